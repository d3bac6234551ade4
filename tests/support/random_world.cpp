#include "support/random_world.hpp"

#include "geometry/trig.hpp"
#include "model/room_shape.hpp"

namespace furnish::test {
namespace {

Vec3 random_vector(Random& random, double low, double high) {
  const double x = random.between(low, high);
  const double y = random.between(low, high);
  const double z = random.between(low, high);
  return {x, y, z};
}

Polygon outline_of(RoomForm form, double w, double d, Random& random) {
  const double arm = random.between(0.93, 1.6);
  switch (form) {
    case RoomForm::kL:
      return {{0, 0}, {w, 0}, {w, d / 2}, {w / 2, d / 2}, {w / 2, d}, {0, d}};
    case RoomForm::kU:
      return {{0, 0}, {w, 0}, {w, d}, {w * 0.7, d}, {w * 0.7, d * 0.4}, {w * 0.3, d * 0.4}, {w * 0.3, d}, {0, d}};
    case RoomForm::kRound:
      return circle({w / 2, w / 2}, w / 2, random.integer(12, 40));
    case RoomForm::kCorridor:
      return rectangle(0, 0, w + 3, arm);
    case RoomForm::kBentCorridor:
      return {{0, 0}, {w, 0}, {w, arm}, {arm, arm}, {arm, d}, {0, d}};
    case RoomForm::kStar: {
      Polygon star;
      const int points = random.integer(5, 10);
      for (int i = 0; i < points; ++i)
        star.push_back(Vec2{w / 2, w / 2} + facing_of(360.0 * i / points) * random.between(w / 4, w * 0.7));
      return star;
    }
    default:
      return rectangle(0, 0, w, d);
  }
}

void add_features(Room& room, RoomForm form, double w, double d, Random& random) {
  if (form == RoomForm::kColonnade) {
    for (const double x : {w / 4, 3 * w / 4}) {
      room.holes.push_back({rectangle(x - 0.25, d / 4, 0.5, 0.5)});
      if (d > 6) room.holes.push_back({rectangle(x - 0.2, d / 2, 0.4, 0.4)});
      room.holes.push_back({circle({x, 3 * d / 4}, 0.3, 12), random.percent(30) ? HoleKind::kPit : HoleKind::kColumn});
    }
  }
  if (form == RoomForm::kRectangle && random.percent(40)) room.keep_out.push_back(rectangle(w / 3, d / 3, 1.2, 0.8));
  if (form == RoomForm::kRectangle && random.percent(40)) room.reach.push_back({w * 0.7, d * 0.6});
  const double perimeter = perimeter_of(room.outline);
  for (int doors = random.integer(1, 4); doors > 0; --doors) {
    const Vec2 at = point_along(room.outline, random.unit() * perimeter);
    const double width = random.between(0.8, 1.8);
    room.doors.push_back({at, width, random.between(1.9, 2.4)});
  }
  if (random.percent(15)) room.zones.push_back({rectangle(0, 0, w / 2, d), {"large"}});
  if (random.percent(40)) room.windows.push_back({point_along(room.outline, random.unit() * perimeter)});
}

/// The upright size, pivot and boxes are drawn first, then stored as some artist's mesh space would have them.
Look random_look(Random& random, double smallest, double largest) {
  Look look;
  const Vec3 size = random_vector(random, smallest, largest);
  const Vec3 corner = random.percent(50) ? random_vector(random, -2, 2) : Vec3{-size.x / 2, 0, -size.z / 2};
  look.bounds = Box{corner, corner + size};
  if (random.percent(30)) {
    look.boxes = {{corner, corner + Vec3{size.x * 0.3, size.y, size.z}},
                  {corner + Vec3{0, size.y * 0.8, 0}, corner + Vec3{size.x, size.y, size.z * 0.6}}};
  }
  look.front = static_cast<Front>(random.below(4));
  look.up = random.percent(25) ? Up::kZ : Up::kY;
  look.scale.min = random.percent(50) ? 1 : random.between(0.6, 1.3);
  look.scale.max = look.scale.min * (random.percent(50) ? 1 : 1.3);
  look.jitter = random.percent(50) ? 0 : random.between(0, 100);
  look.rotation = static_cast<Rotation>(random.below(4));
  look.margin = random.percent(30) ? random.between(0, 0.5) : 0;
  look.overlap_check = !random.percent(10);
  if (random.percent(15)) look.layer = "soft";
  look.access = random.percent(25) ? random.between(0.2, 1) : 0;
  look.height.min = random.between(0.3, 2);
  look.height.max = look.height.min + 0.3;
  return look;
}

Quat random_turn(Random& random) {
  const Vec3 axis = random_vector(random, -1, 1);
  return normalized(Quat{axis.x, axis.y, axis.z, random.within(1)});
}

void add_locations(Look& look, Random& random) {
  const Box upright = upright_box(*look.bounds, Front::kPlusZ, look.up);
  const auto in_mesh_space = [&](Vec3 p) { return look.up == Up::kZ ? Vec3{p.x, -p.z, p.y} : p; };
  for (int count = random.integer(0, 3); count > 0; --count) {
    Location location;
    location.tags = {random.percent(70) ? "small" : "seat"};
    location.yaw = random.percent(50) ? 0 : random.between(-180, 180);
    location.count = {1, random.integer(1, 4)};
    location.mount = std::array{Mount::kSurface, Mount::kSurface, Mount::kFloor, Mount::kAttached}[random.below(4)];
    Vec3 at = at_height(plan_of(upright.centre()), upright.max.y);
    if (location.mount == Mount::kFloor) at.z = upright.max.z + random.between(0, 0.5);
    if (location.mount == Mount::kAttached) at = {upright.max.x, upright.centre().y, at.z};
    location.position = in_mesh_space(at);
    if (random.percent(60)) location.size = Vec3{upright.size().x * 1.2, 1, upright.size().z};
    if (random.percent(30)) location.match = "set";
    location.is_required = random.percent(15);
    if (location.mount != Mount::kAttached && location.yaw == 0 && random.percent(15))
      location.rotation = random_turn(random);
    look.locations.push_back(std::move(location));
  }
}

Rule random_rule(Random& random) {
  Rule rule{static_cast<RuleKind>(random.below(names_of(RuleKind{}).size()))};
  if (rule.kind == RuleKind::kRing) rule.target = random.percent(50) ? "large" : "@middle";
  if (rule.kind == RuleKind::kSpaced && random.percent(50)) rule.target = random.percent(60) ? "@route" : "@colonnade";
  if (rule.kind <= RuleKind::kFlank)
    rule.target = std::array{"large", "@door", "@entrance", "@window",
                             "@middle"}[random.below(rule.kind < RuleKind::kOpposite ? 5 : 4)];
  rule.optional = random.percent(40);
  return rule;
}

/// The later ones may hold the earlier.
Part random_group(int number, Random& random) {
  Part group;
  group.id = "group" + std::to_string(number);
  group.tags = {"large", "set"};
  group.system.positions = {static_cast<Position>(random.below(4))};
  group.system.major = random.percent(50);
  group.look.rotation = static_cast<Rotation>(random.below(4));
  group.look.margin = random.percent(50) ? 0.3 : 0;
  group.look.access = random.percent(30) ? 0.6 : 0;
  if (random.percent(40)) group.rules.push_back(random_rule(random));
  for (int member = random.integer(1, 4); member > 0; --member) {
    Location location{.mount = Mount::kFloor, .is_required = group.look.locations.empty() || random.percent(50)};
    if (group.look.locations.empty()) {
      location.name = "first";
      location.position = at_height(plan_of(random_vector(random, -0.5, 0.5)), 0);
    } else {
      location.beside = "first";
      location.side = static_cast<Side>(random.below(4));
      location.gap = random.between(-0.1, 0.4);
      location.align = random.within(1);
      location.count = {1, random.integer(1, 2)};
      if (random.percent(20)) location.mount = Mount::kWall;
    }
    location.yaw = 45.0 * random.integer(0, 7);
    if (number > 0 && random.percent(20)) {
      location.part = "group" + std::to_string(number - 1);
    } else {
      location.tags = {random.percent(70) ? "seat" : "small"};
    }
    group.look.locations.push_back(std::move(location));
  }
  return group;
}

RoomType random_type(std::string id, Random& random) {
  RoomType type{std::move(id)};
  type.queries = {{"large"}};
  if (random.percent(60)) type.focus = {"set"};
  for (int zone = random.integer(0, 3); zone > 0; --zone) {
    const double least = random.between(3, 15);
    type.zones.push_back(
        {.tags = {random.percent(50) ? "large" : "set"}, .area = {least, least * random.between(1.2, 3)}});
    if (random.percent(50)) type.zones.back().at = static_cast<ZonePlace>(random.below(4));
    if (random.percent(30)) type.zones.back().count = Range<int>{1, 1};
    if (random.percent(30)) type.zones.back().settings.disorder = 1;
  }
  return type;
}

Plant random_plant(int number, Random& random) {
  Plant plant;
  plant.id = "plant" + std::to_string(number);
  plant.bounds = Box{{-0.1, -0.05, -0.1}, random_vector(random, 0.05, 0.3)};
  plant.scale = {0.7, 1.2};
  plant.density = random.between(0.05, 0.5);
  plant.surfaces = {static_cast<Surface>(random.below(3)), Surface::kFloor};
  plant.align_to_normal = random.percent(50);
  plant.random_yaw = random.percent(50);
  plant.spacing = random.percent(50) ? 0.4 : 0;
  plant.sink = random.percent(50) ? 0.03 : 0;
  plant.edge = random.percent(50) ? 40 : 0;
  return plant;
}

}  // namespace

Room random_room(std::string id, RoomForm form, Random& random) {
  const double width = random.between(4, 11);
  const double depth = random.between(4, 9);
  Room room;
  room.id = std::move(id);
  room.outline = outline_of(form, width, depth, random);
  add_features(room, form, width, depth, random);
  room.floor = random.between(-5, 5);
  room.height = random.between(2.5, 4);
  if (random.percent(25)) room.gradient = plan_of(random_vector(random, -0.25, 0.25));
  if (random.percent(15)) room.settings.clear_center = 1.2;

  const Vec2 facing = facing_of(random.percent(30) ? 0 : random.between(0, 360));
  const Vec2 shift = plan_of(random_vector(random, -500, 500));
  const auto move = [&](Vec2& p) { p = turned(p, facing) + shift; };
  std::for_each(room.outline.begin(), room.outline.end(), move);
  for (Hole& hole : room.holes) std::for_each(hole.outline.begin(), hole.outline.end(), move);
  for (Polygon& area : room.keep_out) std::for_each(area.begin(), area.end(), move);
  for (Zone& zone : room.zones) std::for_each(zone.outline.begin(), zone.outline.end(), move);
  std::for_each(room.reach.begin(), room.reach.end(), move);
  for (Door& door : room.doors) move(door.at);
  for (Window& window : room.windows) move(window.at);
  if (random.percent(50)) std::reverse(room.outline.begin(), room.outline.end());
  return room;
}

Layout random_layout(Random& random) {
  Layout layout;
  for (int form = 0; form < kRoomForms; ++form)
    layout.rooms.push_back(random_room("r" + std::to_string(form), static_cast<RoomForm>(form), random));
  return layout;
}

Database random_database(Random& random) {
  Database database;
  database.settings.fill = random.between(0.2, 0.7);
  database.settings.walk_width = random.percent(60) ? 0.9 : random.between(0.5, 1.3);
  database.settings.door_clearance = random.percent(60) ? 1 : random.between(0, 1.5);
  database.settings.ceiling_density = 0.08;
  database.settings.max_depth = 2;
  for (int number = 0; number < 20; ++number) {
    Part part;
    part.id = "part" + std::to_string(number);
    const bool root = number < 14;
    part.tags = {root ? "large" : number < 18 ? "small" : "seat"};
    part.look = root ? random_look(random, 0.3, 1.5) : random_look(random, 0.08, number < 18 ? 0.3 : 0.6);
    add_locations(part.look, random);
    if (root) {
      part.system.positions = {static_cast<Position>(number % 7)};
      if (random.percent(30)) part.system.positions.set(static_cast<Position>(random.below(7)));
      part.system.major = random.percent(20);
      if (random.percent(40)) part.rules.push_back(random_rule(random));
    }
    part.frequency = random.between(50, 100);
    part.weight = random.between(0.2, 3);
    if (random.percent(20)) {
      part.stage = Stage::kGameplay;
      part.limit.room = 2;
      if (random.percent(40)) part.at_least.dungeon = 2;
    } else if (random.percent(15)) {
      part.limit.dungeon = 5;
    }
    if (random.percent(20)) part.variants = {{"a", 1, part.look}, {"b", 2, random_look(random, 0.2, 1)}};
    database.parts.push_back(std::move(part));
  }
  for (int number = 0; number < 3; ++number) database.parts.push_back(random_group(number, random));
  if (random.percent(30)) database.parts.back().at_least.dungeon = 1;
  for (Part& part : database.parts) {
    if (random.percent(15)) part.limit.zone = 2;
    if (random.percent(8)) part.at_least.room = 2;
    if (random.percent(4)) part.at_least.zone = 1;
  }
  if (random.percent(60)) database.room_types = {random_type("one", random), random_type("other", random)};
  database.settings.disorder = random.percent(50) ? 0 : random.unit();
  database.settings.route_width = random.percent(50) ? 0 : 0.8;
  database.settings.gather = random.percent(50) ? 0 : 0.7;
  if (random.percent(40)) database.settings.passage_width = random.between(1, 2.5);
  if (random.percent(30)) database.settings.tile = random.percent(50) ? 0.5 : random.between(0.3, 1.2);
  for (int number = 0; number < 2; ++number) database.vegetation.push_back(random_plant(number, random));
  return database;
}

Terrain height_field(double width, double depth, int cells, double (*height)(Vec2), Tags channels) {
  auto mesh = std::make_shared<TerrainMesh>();
  const auto side = static_cast<std::uint32_t>(cells) + 1;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      const Vec2 p{width * column / cells, depth * row / cells};
      mesh->vertices.push_back(at_height(p, height(p)));
      if (row == 0 || column == 0) continue;
      const std::uint32_t at = row * side + column;
      mesh->triangles.push_back({at, at - 1, at - side});
      mesh->triangles.push_back({at - 1, at - side - 1, at - side});
    }
  }
  return {"", std::move(mesh), std::move(channels)};
}

}  // namespace furnish::test
