#include <map>
#include <mutex>

#include "capi/handles.hpp"
#include "model/checksum.hpp"
#include "model/validate.hpp"
#include "placement/in_order.hpp"

namespace furnish::capi {
namespace {

/// Rooms by their index in the layout.
using RoomsByIndex = std::map<std::uint32_t, FurnishedRoom>;

std::function<bool(const ProposedPose&)> veto_of(const furnish_options& host, const PartTable& table) {
  if (host.veto == nullptr) return {};
  return [host, &table, change = AxesChange::to(axes_of(host.axes))](const ProposedPose& proposed) {
    const furnish_pose pose{sizeof pose, proposed.room.id.c_str(), table.parts()[proposed.part],
                            to_host(change.transform(proposed.transform)), static_cast<furnish_mount>(proposed.mount)};
    const int answer = call_host(host.veto, host.user, &pose);
    if (answer < 0) throw Refusal(FURNISH_CANCELLED, "the host's veto callback cancelled");
    return answer > 0;
  };
}

GenerateOptions options_of(const furnish_options& host, const PartTable& table) {
  if (host.last_stage != FURNISH_STAGE_DECOR && host.last_stage != FURNISH_STAGE_GAMEPLAY) {
    refuse_argument("options.last_stage", "is no FURNISH_STAGE_ constant");
  }
  if (host.reserved != 0) refuse_argument("options.reserved", "must be 0");
  GenerateOptions options{.seed = host.seed,
                          .last_stage = host.last_stage == FURNISH_STAGE_GAMEPLAY ? Stage::kGameplay : Stage::kDecor,
                          .veto = veto_of(host, table),
                          .no_shell = host.no_shell != 0};
  if (host.walk_width != 0) {
    Settings settings{.walk_width = AxesChange::from(axes_of(host.axes)).length(host.walk_width)};
    Warnings unheard;
    validate(settings, unheard, "options");
    options.walk_width = settings.walk_width;
  }
  return options;
}

}  // namespace

/// Lends each thread that furnishes a room the scratch memory of one that has finished.
class WorkspacePool {
 public:
  std::unique_ptr<Workspace> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Workspace>();
    std::unique_ptr<Workspace> workspace = std::move(idle_.back());
    idle_.pop_back();
    return workspace;
  }
  void give_back(std::unique_ptr<Workspace> workspace) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(workspace));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace furnish::capi

namespace capi = furnish::capi;

struct furnish_generator {
  furnish_generator(const furnish_database& database, const furnish_layout& rooms, const furnish_options* given)
      : host(given != nullptr ? capi::copy_in(given, "options") : furnish_options{}),
        layout(rooms.layout),
        parts(std::make_shared<const capi::PartTable>(database.prepared.parts(), capi::axes_of(host.axes))),
        options(capi::options_of(host, *parts)),
        generator(database.prepared, *layout, options),
        inputs(inputs_of(database.prepared.database(), database.hash, *layout, rooms.hash, options)) {}

  [[nodiscard]] std::unique_ptr<furnish_scene> scene_of(capi::RoomsByIndex rooms) const {
    furnish::Scene scene = generator.empty_scene();
    scene.axes = capi::axes_of(host.axes);
    scene.inputs = inputs;
    if (rooms.size() == 1 && layout->rooms.size() > 1) scene.inputs.room = rooms.begin()->second.room.id;
    std::vector<std::uint32_t> indices;
    for (auto& [index, room] : rooms) {
      furnish::account_for(scene, room);
      scene.rooms.push_back(std::move(room));
      indices.push_back(index);
    }
    auto handle = std::make_unique<furnish_scene>(std::move(scene), parts);
    handle->layout_rooms = std::move(indices);
    return handle;
  }

  const furnish_options host;
  const std::shared_ptr<const furnish::Layout> layout;
  const std::shared_ptr<const capi::PartTable> parts;
  const furnish::GenerateOptions options;
  const furnish::Generator generator;
  const furnish::SceneInputs inputs;
  mutable capi::WorkspacePool workspaces;
};

namespace furnish::capi {
namespace {

RoomsByIndex furnish_every_room(const furnish_generator& source) {
  constexpr std::size_t kMostThreads = 256;
  const furnish_options& host = source.host;
  const auto count = static_cast<std::uint32_t>(source.layout->rooms.size());
  if (count == 0) return {};
  const InOrder order({0, count - 1}, std::clamp<std::size_t>(host.threads, 1, kMostThreads));
  std::vector<Workspace> workspaces(order.threads());
  std::vector<FurnishedRoom> furnished(count);
  order.run_all([&](std::uint64_t /*task*/, std::size_t room, std::size_t thread) {
    const DefaultFloatMode mode;
    if (host.cancel != nullptr && call_host(host.cancel, host.user, static_cast<std::uint32_t>(room), count) != 0) {
      throw Refusal(FURNISH_CANCELLED, "the host's cancel callback cancelled");
    }
    furnished[room] = source.generator.furnish(room, workspaces[thread]);
  });
  RoomsByIndex rooms;
  for (std::uint32_t room = 0; room < count; ++room) rooms.emplace_hint(rooms.end(), room, std::move(furnished[room]));
  return rooms;
}

}  // namespace
}  // namespace furnish::capi

furnish_status furnish_generate(const furnish_database* database, const furnish_layout* layout,
                                const furnish_options* options, furnish_scene** scene, furnish_error* error) {
  return capi::make_handle(scene, error, [&] {
    const furnish_generator generator(capi::required(database, "database"), capi::required(layout, "layout"), options);
    return generator.scene_of(capi::furnish_every_room(generator));
  });
}

furnish_status furnish_generator_create(const furnish_database* database, const furnish_layout* layout,
                                        const furnish_options* options, furnish_generator** generator,
                                        furnish_error* error) {
  return capi::make_handle(generator, error, [&] {
    return std::make_unique<furnish_generator>(capi::required(database, "database"), capi::required(layout, "layout"),
                                               options);
  });
}

furnish_status furnish_generator_room(const furnish_generator* generator, uint32_t room, furnish_scene** scene,
                                      furnish_error* error) {
  return capi::make_handle(scene, error, [&] {
    const furnish_generator& source = capi::required(generator, "generator");
    if (room >= source.layout->rooms.size())
      capi::refuse_argument("room", std::to_string(room) + " is not in the layout");
    // A workspace that an exception interrupts is dropped, not given back.
    std::unique_ptr<furnish::Workspace> workspace = source.workspaces.take();
    capi::RoomsByIndex rooms;
    rooms.emplace(room, source.generator.furnish(room, *workspace));
    source.workspaces.give_back(std::move(workspace));
    return source.scene_of(std::move(rooms));
  });
}

furnish_status furnish_generator_join(const furnish_generator* generator, const furnish_scene* const* scenes,
                                      size_t scene_count, furnish_scene** scene, furnish_error* error) {
  return capi::make_handle(scene, error, [&] {
    const furnish_generator& source = capi::required(generator, "generator");
    capi::RoomsByIndex rooms;
    for (const furnish_scene* each : capi::array_of(scenes, scene_count, "scenes")) {
      const furnish_scene& piece = capi::required(each, "one of the scenes");
      if (piece.parts != source.parts) capi::refuse_argument("one of the scenes", "is not from this generator");
      for (std::size_t i = 0; i < piece.layout_rooms.size(); ++i) {
        if (rooms.emplace(piece.layout_rooms[i], piece.scene.rooms[i]).second) continue;
        capi::refuse_argument("scenes", "hold the room " + furnish::in_quotes(piece.scene.rooms[i].room.id) + " twice");
      }
    }
    return source.scene_of(std::move(rooms));
  });
}

void furnish_generator_free(furnish_generator* generator) { delete generator; }
