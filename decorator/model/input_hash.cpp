#include "model/input_hash.hpp"

#include <bit>

#include "geometry/random.hpp"

namespace furnish {
namespace {

class InputHasher {
 public:
  template <class... Values>
  static std::uint64_t of(const Values&... values) {
    InputHasher hasher;
    hasher.all(values...);
    return hasher.hash_;
  }

  /// The same in any order.
  template <class Item>
  static std::uint64_t of_set(const std::vector<Item>& items) {
    std::uint64_t sum = 0;
    for (const Item& item : items) sum += of(item);
    return sum;
  }

 private:
  template <class... Values>
  void all(const Values&... values) {
    (add(values), ...);
  }

  template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void add(Whole value) {
    hash_ = mix(hash_, static_cast<std::uint64_t>(value));
  }
  void add(double value) { add(std::bit_cast<std::uint64_t>(value == 0 ? 0.0 : value)); }
  void add(const std::string& text) { hash_ = mix(hash_, text); }
  template <class Enum>
  void add(Flags<Enum> flags) {
    add(flags.bits());
  }
  template <class Number>
  void add(Range<Number> range) {
    all(range.min, range.max);
  }
  template <class Value>
  void add(const std::optional<Value>& value) {
    add(value.has_value());
    if (value) add(*value);
  }
  template <class Item>
  void add(const std::vector<Item>& items) {
    add(items.size());
    for (const Item& item : items) add(item);
  }

  void add(Vec2 p) { all(p.x, p.z); }
  void add(Vec3 p) { all(p.x, p.y, p.z); }
  void add(Quat q) { all(q.x, q.y, q.z, q.w); }
  void add(const Box& box) { all(box.min, box.max); }
  void add(const Counts& counts) { all(counts.room, counts.level, counts.dungeon); }
  void add(const SystemTags& tags) { all(tags.kinds, tags.positions, tags.major, tags.common); }
  void add(const Rule& r) { all(r.kind, r.target, r.distance, r.count, r.gap, r.aisle, r.optional); }
  void add(const Location& l) { all(l.position, l.yaw, of_set(l.tags), l.size, l.count, l.chance, l.mount, l.match); }
  template <class Holder>
    requires std::is_same_v<Holder, Settings> || std::is_same_v<Holder, SettingOverrides>
  void add(const Holder& settings) {
    for_each_setting([this](const char* /*name*/, const auto& value) { this->add(value); }, settings);
  }

  void add_model(const Model& m) { all(m.bounds, m.scale, m.front, m.up, of_set(m.required), of_set(m.excluded)); }
  void add(const Look& l) {
    add_model(l);
    all(l.boxes, l.progress, l.jitter, l.rotation, l.margin, l.overlap_check, l.layer, l.access, l.height, l.footing,
        input_hash(l.components), l.locations);
  }
  void add(const Variant& variant) { all(variant.id, variant.weight, variant.look); }
  void add(const Part& p) {
    all(p.id, of_set(p.tags), p.system, p.stage, p.frequency, p.weight, p.limit, p.at_least, p.rules, p.variants);
    if (p.variants.empty()) add(p.look);
  }
  void add(const Plant& p) {
    add_model(p);
    all(p.id, of_set(p.tags), p.system, p.density, p.surfaces, p.channel, p.slope, p.align_to_normal, p.random_yaw,
        p.cull_distance, p.spacing, p.max_count, p.sink, p.patch_size, p.patch_cover, p.edge);
  }
  void add(const RoomType& t) {
    all(t.id, t.kinds, t.area, t.progress, t.weight, t.limit, t.context, t.queries, t.settings);
  }

  void add(const Door& door) { all(door.at, door.width, door.height, door.entrance); }
  void add(const Window& window) { all(window.at, window.width, window.sill, window.height); }
  void add(const Hole& hole) { all(hole.outline, hole.kind); }
  void add(const std::array<std::uint32_t, 3>& triangle) { all(triangle[0], triangle[1], triangle[2]); }
  void add(const Terrain& terrain) {
    add(of_set(terrain.channels));
    if (terrain.shape) all(terrain.shape->vertices, terrain.shape->triangles);
  }
  void add(const Pin& p) {
    all(p.id, p.part, p.transform.position, p.transform.rotation, p.transform.scale, p.parent, p.mount);
  }
  void add(const Room& r) {
    all(r.id, r.kind, r.tags, r.context, r.queries, r.outline, r.holes, r.keep_out, r.floor, r.height, r.gradient,
        r.doors, r.windows, r.reach, r.level, r.progress, r.terrain, r.seed, r.pinned, r.locations, r.settings);
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t input_hash(const Components& components) {
  const std::string& json = components.json;
  if (json.find(".0") == std::string::npos) return hash_text(json);
  std::string plain;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    if (!in_string && json.compare(i, 2, ".0") == 0 && (json[i + 2] < '0' || json[i + 2] > '9')) {
      ++i;
      continue;
    }
    if (json[i] == '"') in_string = !in_string;
    if (json[i] == '\\') plain += json[i++];
    plain += json[i];
  }
  return hash_text(plain);
}

std::uint64_t input_hash(const Database& database) {
  return InputHasher::of(database.settings, InputHasher::of_set(database.room_types),
                         InputHasher::of_set(database.parts), InputHasher::of_set(database.vegetation));
}

std::uint64_t input_hash(const Layout& layout) { return InputHasher::of(InputHasher::of_set(layout.rooms)); }

std::uint64_t input_hash(const Room& room) { return InputHasher::of(room); }

}  // namespace furnish
