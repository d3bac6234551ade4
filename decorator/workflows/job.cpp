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
  inputs_ = inputs_of(
      database(), input_hash(database()), layout_, input_hash(layout_),
      {.last_stage = spec.stage, .walk_width = spec.walk_width, .context = spec.context, .no_shell = spec.no_shell});
  spec.map.record_in(inputs_);
  inputs_.room = spec.room;
}

Scene Job::empty_scene(const Generator& generator) const {
  Scene scene = generator.empty_scene();
  scene.inputs = inputs_;
  scene.axes = axes_;
  return scene;
}

}  // namespace furnish
