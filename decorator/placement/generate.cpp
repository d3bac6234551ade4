#include "placement/generate.hpp"

#include "geometry/float_mode.hpp"
#include "model/checksum.hpp"
#include "model/lists.hpp"
#include "model/origin.hpp"
#include "placement/room/room_furnisher.hpp"
#include "placement/shell/shell_builder.hpp"

namespace furnish {
namespace {

void require_loaded_terrain(const Layout& layout) {
  for (const Room& room : layout.rooms) {
    for (const Terrain& terrain : room.terrain) {
      if (terrain.shape) continue;
      throw placement::room_error(
          layout, room, "terrain",
          "the mesh " + in_quotes(terrain.mesh) +
              " has not been loaded; run `furnish convert` on the layout to store its triangles");
    }
  }
}

}  // namespace

PreparedDatabase::PreparedDatabase(Database database) {
  const DefaultFloatMode mode;
  catalog_ = std::make_shared<const placement::Catalog>(std::move(database));
}

const Database& PreparedDatabase::database() const { return catalog_->database; }
const std::shared_ptr<const SceneParts>& PreparedDatabase::parts() const { return catalog_->scene_parts; }

Workspace::Workspace() : furnisher_(std::make_unique<placement::RoomFurnisher>()) {}
Workspace::~Workspace() = default;

Generator::Generator(PreparedDatabase database, const Layout& layout, GenerateOptions options)
    : database_(std::move(database)), layout_(layout), options_(std::move(options)) {
  const DefaultFloatMode mode;
  require_loaded_terrain(layout);
  Settings settings = database_.database().settings;
  settings.walk_width = options_.walk_width.value_or(settings.walk_width);
  plan_ = std::make_unique<const placement::Plan>(
      draw_plan(database_.catalog(), layout, options_.seed, settings, options_.context.value_or(layout.context)));
  if (!options_.no_shell && !database_.catalog().modules.empty())
    shell_ = std::make_unique<const placement::ShellBuilder>(database_.catalog().modules, layout);
}

Generator::~Generator() = default;

Scene Generator::empty_scene() const {
  Scene scene;
  scene.seed = options_.seed;
  scene.settings = plan_->settings;
  scene.mesh_root = database_.database().mesh_root;
  scene.parts = database_.parts();
  scene.unmet = plan_->unmet;
  return scene;
}

const std::vector<KeyTrace>& Generator::keys() const { return plan_->keys; }

FurnishedRoom Generator::furnish(std::size_t room, Workspace& workspace, RoomTrace* trace) const {
  const DefaultFloatMode mode;
  FurnishedRoom furnished = workspace.furnisher_->furnish(database_.catalog(), layout_, *plan_, room, options_, trace);
  if (!shell_) return furnished;
  std::vector<const Room*> beyond(furnished.room.doors.size());
  for (std::size_t door = 0; door < beyond.size(); ++door) {
    if (const auto side = plan_->map.doors.beyond({room, door})) beyond[door] = &layout_.rooms[side->room];
  }
  furnished.shell = shell_->build(furnished.room, beyond, options_.seed);
  return furnished;
}

SceneInputs inputs_of(const Database& database, std::uint64_t database_hash, const Layout& layout,
                      std::uint64_t layout_hash, const GenerateOptions& options) {
  return {.database = database.file,
          .layout = layout.file,
          .database_hash = database_hash,
          .layout_hash = layout_hash,
          .stage = options.last_stage,
          .walk_width = options.walk_width,
          .context = options.context,
          .no_shell = options.no_shell};
}

void warn_of_cut_off_rooms(const Layout& layout, Warnings& warnings) {
  constexpr std::size_t kMostNamed = 8;
  const placement::DungeonMap map(layout);
  std::vector<std::string> cut_off;
  for (std::size_t i = 0; i < layout.rooms.size(); ++i) {
    const Room& room = layout.rooms[i];
    if (map.rooms[i].access == placement::Access::kCutOff) cut_off.push_back(in_short_quotes(room.id));
    if (map.is_open(i) || room.kind != RoomKind::kGoal) continue;
    const bool is_secret = map.rooms[i].access == placement::Access::kSecret;
    add_warning(warnings, {layout.file,
                           {"room", room.id},
                           "",
                           is_secret ? "it is the goal, but only a secret door leads to it"
                                     : "it is the goal, but no way leads to it"});
  }
  if (cut_off.empty()) return;
  const std::size_t more = cut_off.size() - std::min(cut_off.size(), kMostNamed);
  cut_off.resize(cut_off.size() - more);
  add_warning(warnings,
              {.file = layout.file,
               .cause = std::string("no way leads from the start to the room") + (cut_off.size() > 1 ? "s " : " ") +
                        joined(cut_off) + (more > 0 ? " and " + std::to_string(more) + " more" : "") +
                        "; nothing that the dungeon must have is put there"});
}

Scene generate(const PreparedDatabase& database, const Layout& layout, const GenerateOptions& options) {
  const Generator generator(database, layout, options);
  Scene scene = generator.empty_scene();
  scene.rooms.reserve(layout.rooms.size());
  Workspace workspace;
  for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
    account_for(scene, scene.rooms.emplace_back(generator.furnish(room, workspace)));
  }
  return scene;
}

}  // namespace furnish
