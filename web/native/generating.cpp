// Databases, maps and scenes. The files that a request names lie in Emscripten's file system, which is in memory.

#include "bridge.hpp"
#include "formats/database/database_reader.hpp"
#include "formats/layout/layout_file.hpp"
#include "formats/paths.hpp"
#include "formats/scene/scene_writer.hpp"
#include "inspection/lint/room_tags.hpp"
#include "maps/recognise.hpp"
#include "model/input_hash.hpp"

namespace furnish::web {
namespace {

struct HeldDatabase : Held {
  explicit HeldDatabase(Database database) : hash(input_hash(database)), prepared(std::move(database)) {}

  std::uint64_t hash;
  PreparedDatabase prepared;
};

Json load_database(JsonFields& request) {
  const auto file = request.find("file");
  Warnings warnings;
  auto loaded = std::make_unique<HeldDatabase>(read_database(file ? file->text() : stock_database_path(), warnings));
  const auto types = transformed(loaded->prepared.database().room_types, [](const RoomType& type) { return type.id; });
  return {{"handle", hold(std::move(loaded))}, {"roomTypes", types}, {"warnings", texts_of(warnings)}};
}

std::optional<double> positive_number(JsonFields& request, std::string_view name, bool may_be_zero = false) {
  const auto value = request.find(name);
  if (!value) return std::nullopt;
  if (value->number() < 0 || (value->number() == 0 && !may_be_zero))
    value->fail(may_be_zero ? "must not be negative" : "must be above 0");
  return value->number();
}

struct ReadMap {
  explicit ReadMap(JsonFields& request)
      : options{positive_number(request, "cell"), positive_number(request, "corridorWidth", true)} {
    for (const JsonValue line : request.items("legend"))
      options.legend += (options.legend.empty() ? "" : "\n") + line.text();
    const std::string file = request.require("file").text();
    try {
      layout = layout_from_any(read_file(file), file, options, warnings, &account);
    } catch (const InputError& error) {
      // They may hold the cause, such as a tileset that is missing.
      std::string message = error.what();
      for (const std::string& warning : texts_of(warnings)) message += "\n" + warning;
      throw InputError(message);
    }
  }

  MapOptions options;
  Layout layout;
  Warnings warnings;
  std::string account;
};

Json read_map(JsonFields& request) {
  const ReadMap map(request);
  return {{"text", attached(layout_text(map.layout))}, {"account", map.account}, {"warnings", texts_of(map.warnings)}};
}

GenerateOptions options_of(JsonFields& request, const Layout& layout) {
  GenerateOptions options{.seed = layout.seed.value_or(0)};
  if (const auto seed = request.find("seed")) options.seed = seed->unsigned_integer();
  if (const auto stage = request.find("stage")) options.last_stage = stage->word<Stage>();
  if (const auto shell = request.find("shell")) options.no_shell = !shell->boolean();
  Warnings unheard;
  if (const auto width = request.find("walkWidth")) {
    Settings settings{.walk_width = width->number()};
    validate(settings, unheard, "walkWidth");
    options.walk_width = settings.walk_width;
  }
  if (const auto context = request.find("context")) {
    Layout holder{.file = "context"};
    holder.context = transformed(context->items(), [](JsonValue tag) { return tag.text(); });
    validate(holder, unheard);
    options.context = holder.context;
  }
  return options;
}

Json doorways_of(const furnish_contents& contents) {
  Json list = Json::array();
  const auto id_of = [&](std::uint32_t room) {
    return room == FURNISH_NONE ? Json() : Json(contents.rooms[room]->room->id);
  };
  for (const furnish_doorway* door : std::span(contents.doorways, contents.doorway_count)) {
    list.push_back({{"id", door->id},
                    {"kind", door->kind},
                    {"locks", std::vector<std::string>(door->locks, door->locks + door->lock_count)},
                    {"position", {door->position.x, door->position.y, door->position.z}},
                    {"direction", {door->direction.x, door->direction.y, door->direction.z}},
                    {"width", door->width},
                    {"height", door->height},
                    {"room", id_of(door->room)},
                    {"beyond", id_of(door->beyond)}});
  }
  return list;
}

Json generate_scene(JsonFields& request) {
  const HeldDatabase& stock = held<HeldDatabase>(request, "database");
  const Database& database = stock.prepared.database();
  ReadMap map(request);
  const GenerateOptions options = options_of(request, map.layout);
  warn_of_unknown_room_tags(database, map.layout, map.warnings);
  warn_of_cut_off_rooms(map.layout, map.warnings);
  if (options.context) warn_of_idle_context(database, *options.context, map.warnings);
  Scene scene = generate(stock.prepared, map.layout, options);
  scene.inputs = inputs_of(database, stock.hash, map.layout, input_hash(map.layout), options);
  map.options.record_in(scene.inputs);
  Json reply{{"text", attached(scene_text(scene, "scene.json"))}, {"warnings", texts_of(map.warnings)}};
  auto kept = std::make_unique<HeldScene>(std::move(scene));
  reply["doorways"] = doorways_of(kept->scene.contents.view());
  reply["handle"] = hold(std::move(kept));
  return reply;
}

}  // namespace

Operations generating_operations() {
  return {{"loadDatabase", load_database}, {"readMap", read_map}, {"generate", generate_scene}};
}

}  // namespace furnish::web
