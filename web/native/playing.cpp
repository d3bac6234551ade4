// A world's queries and changes, each through its function of furnish.h.

#include "bridge.hpp"

namespace furnish::web {
namespace {

/// False for FURNISH_NOT_FOUND.
template <class Function, class... Arguments>
bool call(Function function, Arguments... arguments) {
  furnish_error error;
  const furnish_status status = function(arguments..., &error);
  if (status == FURNISH_BAD_INPUT || status == FURNISH_BAD_ARGUMENT) throw InputError(error.message);
  if (status != FURNISH_OK && status != FURNISH_NOT_FOUND) throw SystemError(error.message);
  return status == FURNISH_OK;
}

furnish_world* world_of(JsonFields& request) { return &held<HeldScene>(request, "world").world; }
const furnish_scene* scene_of(JsonFields& request) { return &held<HeldScene>(request, "world").scene; }

template <class Numbers>
Numbers numbers_of(JsonValue list) {
  std::array<double, sizeof(Numbers) / sizeof(double)> numbers{};
  if (list.size() != numbers.size()) list.fail("must be a list of " + std::to_string(numbers.size()) + " numbers");
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = list.item(i).number();
  return std::bit_cast<Numbers>(numbers);
}

furnish_vec3 point_of(JsonFields& fields, std::string_view name) {
  return numbers_of<furnish_vec3>(fields.require(name));
}

double number_or_zero(JsonFields& fields, std::string_view name) {
  const auto value = fields.find(name);
  return value ? value->number() : 0;
}

std::uint32_t index_of(JsonFields& request, std::string_view name) {
  const auto value = request.find(name);
  return value ? static_cast<std::uint32_t>(value->integer()) : FURNISH_NONE;
}

furnish_collider collider_of(JsonFields& request) {
  JsonFields fields(request.require("collider"));
  return {sizeof(furnish_collider), point_of(fields, "position"), number_or_zero(fields, "radius"),
          number_or_zero(fields, "height"), number_or_zero(fields, "step")};
}

furnish_transform transform_of(JsonFields& request) {
  JsonFields fields(request.require("transform"));
  const auto rotation = fields.find("rotation");
  return {point_of(fields, "position"), rotation ? numbers_of<furnish_quat>(*rotation) : furnish_quat{},
          number_or_zero(fields, "scale")};
}

Json point_json(furnish_vec3 p) { return {p.x, p.y, p.z}; }

Json contact_json(const furnish_contact& contact) {
  constexpr std::array kBlockers{"", "wall", "column", "pit", "entity", "floor", "ceiling", "door", "added"};
  if (contact.blocker == FURNISH_BLOCKER_NONE) return nullptr;
  return {{"blocker", kBlockers.at(contact.blocker)},
          {"id", contact.id},
          {"fraction", contact.fraction},
          {"position", point_json(contact.position)},
          {"normal", point_json(contact.normal)}};
}

/// All that a function gives, which stores the first `capacity` items and counts the rest.
template <class Item, class Function, class... Arguments>
std::vector<Item> listed(Function function, Arguments... arguments) {
  std::vector<Item> items(256);
  std::size_t count = 0;
  call(function, arguments..., items.data(), items.size(), &count);
  const bool whole = count <= items.size();
  items.resize(count);
  if (!whole) call(function, arguments..., items.data(), items.size(), &count);
  return items;
}

Json find(JsonFields& request) {
  constexpr std::array<std::string_view, 6> kKeys{"tag", "component", "id", "part", "trait", "unlocks"};
  const auto key = static_cast<furnish_key>(request.require("key").choice(kKeys));
  const std::string value = request.require("value").text();
  return listed<std::uint32_t>(furnish_scene_find, scene_of(request), key, value.c_str());
}

Json room_at(JsonFields& request) {
  std::uint32_t room = FURNISH_NONE;
  call(furnish_scene_room_at, scene_of(request), point_of(request, "point"), &room);
  return room;
}

Json collide(JsonFields& request) {
  const furnish_collider collider = collider_of(request);
  furnish_contact contact{sizeof contact};
  call(furnish_world_collide, world_of(request), &collider, numbers_of<furnish_vec2>(request.require("delta")),
       &contact);
  return contact_json(contact);
}

Json move(JsonFields& request) {
  const furnish_collider collider = collider_of(request);
  furnish_vec3 end{};
  call(furnish_world_move, world_of(request), &collider, numbers_of<furnish_vec2>(request.require("delta")), &end);
  return point_json(end);
}

Json sight(JsonFields& request) {
  furnish_contact contact{sizeof contact};
  call(furnish_world_sight, world_of(request), point_of(request, "from"), point_of(request, "to"), &contact);
  return contact_json(contact);
}

Json path(JsonFields& request) {
  const furnish_collider collider = collider_of(request);
  return transformed(listed<furnish_vec3>(furnish_world_path, world_of(request), &collider, point_of(request, "to"),
                                          number_or_zero(request, "reach")),
                     point_json);
}

Json random_points(JsonFields& request) {
  constexpr int kMost = 1'000'000;
  const furnish_collider collider = collider_of(request);
  const JsonValue wanted = request.require("count");
  if (wanted.integer() < 0 || wanted.integer() > kMost) wanted.fail("must be from 0 to " + std::to_string(kMost));
  std::vector<furnish_vec3> points(wanted.integer());
  std::size_t count = 0;
  call(furnish_world_random_points, world_of(request), &collider, index_of(request, "room"),
       request.require("seed").unsigned_integer(), number_or_zero(request, "apart"), points.data(), points.size(),
       &count);
  points.resize(count);
  return transformed(points, point_json);
}

Json grid(JsonFields& request) {
  furnish_grid plan{.size = sizeof plan,
                    .cell = request.require("cell").number(),
                    .level = request.require("level").integer(),
                    .radius = number_or_zero(request, "radius")};
  call(furnish_world_grid, world_of(request), &plan, nullptr, 0);
  std::vector<std::uint8_t> cells(std::size_t{plan.columns} * plan.rows);
  call(furnish_world_grid, world_of(request), &plan, cells.data(), cells.size());
  return {{"columns", plan.columns},
          {"rows", plan.rows},
          {"origin", {plan.origin.u, plan.origin.v}},
          {"cells", attached(cells)}};
}

Json place(JsonFields& request) {
  const furnish_transform transform = transform_of(request);
  return call(furnish_world_place, world_of(request), index_of(request, "entity"), &transform);
}

Json remove(JsonFields& request) { return call(furnish_world_remove, world_of(request), index_of(request, "entity")); }

Json where(JsonFields& request) {
  furnish_transform now{};
  if (!call(furnish_world_transform, world_of(request), index_of(request, "entity"), &now)) return nullptr;
  return {{"position", point_json(now.position)},
          {"rotation", {now.rotation.x, now.rotation.y, now.rotation.z, now.rotation.w}},
          {"scale", now.scale}};
}

Json block(JsonFields& request) {
  const std::string id = request.require("id").text();
  const auto given = request.find("box");
  if (!given) return call(furnish_world_block, world_of(request), id.c_str(), nullptr, nullptr);
  JsonFields corners(*given);
  const furnish_box box{point_of(corners, "min"), point_of(corners, "max")};
  const furnish_transform transform = request.find("transform") ? transform_of(request) : furnish_transform{};
  return call(furnish_world_block, world_of(request), id.c_str(), &box, &transform);
}

Json set_door(JsonFields& request) {
  return call(furnish_world_set_door, world_of(request), index_of(request, "door"), request.require("open").boolean());
}

Json is_open(JsonFields& request) {
  std::uint32_t open = 0;
  call(furnish_world_is_open, world_of(request), index_of(request, "door"), &open);
  return open != 0;
}

Json save(JsonFields& request) {
  std::string text;
  const furnish_write_fn append = [](void* user, const char* bytes, std::size_t count) {
    static_cast<std::string*>(user)->append(bytes, count);
    return 0;
  };
  call(furnish_world_write, world_of(request), append, &text);
  return text;
}

Json load(JsonFields& request) {
  const std::string text = request.require("changes").text();
  std::vector<std::string> warnings;
  const furnish_source source{
      .size = sizeof source,
      .bytes = text.data(),
      .byte_count = text.size(),
      .warn = [](void* user, const char* message) { static_cast<decltype(warnings)*>(user)->emplace_back(message); },
      .user = &warnings};
  call(furnish_world_load, world_of(request), &source);
  return warnings;
}

}  // namespace

Operations world_operations() {
  return {{"find", find},        {"roomAt", room_at},  {"collide", collide},
          {"move", move},        {"sight", sight},     {"randomPoints", random_points},
          {"path", path},        {"grid", grid},       {"place", place},
          {"remove", remove},    {"transform", where}, {"block", block},
          {"setDoor", set_door}, {"isOpen", is_open},  {"save", save},
          {"load", load}};
}

}  // namespace furnish::web
