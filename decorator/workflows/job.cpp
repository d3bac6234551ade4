#include "workflows/job.hpp"

#include "inspection/lint/room_tags.hpp"
#include "model/input_hash.hpp"

namespace furnish {

Job::Job(const JobSpec& spec, Warnings& warnings)
    : layout_(load_layout(spec.layout, spec.map, warnings, &map_account_)),
      database_(load_database(spec.database, warnings)) {
  warn_of_unknown_room_tags(database(), layout_, warnings);
  warn_of_cut_off_rooms(layout_, warnings);
  if (spec.context) warn_of_idle_context(database(), *spec.context, warnings);
  record(spec);
}

Job::Job(const JobSpec& spec, PreparedDatabase database, Layout layout)
    : layout_(std::move(layout)), database_(std::move(database)) {
  record(spec);
}

void Job::record(const JobSpec& spec) {
  if (!spec.room.empty()) first_room_ = room_index(layout_, spec.room);
  axes_ = spec.axes;
  inputs_ = {.database = database().file,
             .layout = layout_.file,
             .database_hash = input_hash(database()),
             .layout_hash = input_hash(layout_),
             .stage = spec.stage,
             .cell = spec.map.cell,
             .walk_width = spec.walk_width,
             .corridor_width = spec.map.corridor_width,
             .legend = spec.map.legend,
             .room = spec.room,
             .context = spec.context,
             .no_shell = spec.no_shell};
}

Scene Job::empty_scene(const Generator& generator) const {
  Scene scene = generator.empty_scene();
  scene.inputs = inputs_;
  scene.axes = axes_;
  return scene;
}

}  // namespace furnish
