#include <map>
#include <set>

#include "model/fields/field_checker.hpp"
#include "model/fields/rules.hpp"
#include "model/room_shape.hpp"
#include "model/validate.hpp"
#include "model/validate_locations.hpp"

namespace furnish {
namespace {

void check_scaled_bounds(const FieldChecker& check, const Model& model) {
  if (!model.bounds) return;
  const Vec3 far = highest(model.bounds->max, -model.bounds->min) * model.scale.max;
  if (std::max({far.x, far.y, far.z}) > limits::kCoordinate) {
    check.fail("bounds", "once scaled, they reach past the limit of " + number_text(limits::kCoordinate) + " m");
  }
}

/// Both enclose the mesh, so what they share does too; and a test on the bounds can then stand in for the boxes.
void clip_box(const FieldChecker& check, Box& box, const Box& bounds) {
  const Box inside{highest(box.min, bounds.min), lowest(box.max, bounds.max)};
  if (highest(inside.min, inside.max) != inside.max) check.fail("", "lies outside the part's bounds");
  constexpr double kRounding = 1e-3;
  if (length(box.size() - inside.size()) > kRounding)
    check.warn("", "reaches past the part's bounds, and is cut to them");
  box = inside;
}

void check_bounds(const FieldChecker& check, Look& look) {
  if (!look.bounds && look.mesh.empty()) {
    for (const Box& box : look.boxes) look.bounds = merged(look.bounds.value_or(box), box);
  }
  if (!look.bounds) return;
  for (std::size_t i = 0; i < look.boxes.size(); ++i) clip_box(check.within("boxes", i), look.boxes[i], *look.bounds);
  check_scaled_bounds(check, look);
}

void warn_of_high_locations(const FieldChecker& check, const Look& look) {
  if (!look.bounds) return;
  const double top = upright_box(*look.bounds, look.front, look.up).max.y;
  for (std::size_t i = 0; i < look.locations.size(); ++i) {
    const double above = upright_point(look.locations[i].position, look.front, look.up).y - top;
    constexpr double kUnnoticed = 1e-3;
    if (look.locations[i].mount == Mount::kSurface && above * look.scale.max > kUnnoticed) {
      check.within("locations", i)
          .warn("position", "is " + number_text(above) + " above the part's bounds, so it is lowered onto them");
    }
  }
}

void check_variants(const FieldChecker& check, std::vector<Variant>& variants) {
  std::set<std::string_view> ids;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const FieldChecker own = check.within("variants", i);
    if (!ids.insert(variants[i].id).second) own.fail("id", in_quotes(variants[i].id) + " is used twice in this part");
    check_bounds(own, variants[i].look);
    check_locations(own, variants[i].look.locations);
    warn_of_high_locations(own, variants[i].look);
  }
}

void check_target(const FieldChecker& check, Rule& rule) {
  const RuleSpec& spec = spec_of(rule.kind);
  const std::string kind = in_quotes(name_of(rule.kind));
  rule.target = normal_tag(rule.target);
  if (spec.default_target && rule.target.empty()) rule.target = name_of(*spec.default_target);
  if (spec.target == TargetUse::kNone) {
    if (!rule.target.empty()) check.warn("target", "is ignored: " + kind + " has no target");
    rule.target.clear();
    return;
  }
  if (rule.target.empty() && spec.target == TargetUse::kAllowed) return;
  if (rule.target.empty())
    check.fail("target", kind + " needs one: a tag, a part's id, or a landmark such as \"@door\"");
  check.name("target", rule.target);
  if (rule.target.front() != '@' && spec.target == TargetUse::kAllowed) {
    check.warn("target", "is ignored: " + kind + " aims at no part");
    return rule.target.clear();
  }
  if (rule.target.front() != '@') return;
  const auto landmark = named<Landmark>(rule.target);
  const auto known = names_of(Landmark{});
  if (!landmark) {
    check.fail("target",
               in_quotes(rule.target) + " is no landmark" + did_you_mean(rule.target, {known.begin(), known.end()}));
  }
  if (spec.landmarks.has(*landmark)) return;
  if (spec.target != TargetUse::kAllowed) check.fail("target", kind + " cannot aim at " + in_quotes(rule.target));
  check.warn("target", "is ignored: " + kind + " cannot aim at " + in_quotes(rule.target));
  rule.target.clear();
}

void check_rule(const FieldChecker& check, Rule& rule) {
  const RuleSpec& spec = spec_of(rule.kind);
  check_target(check, rule);
  if (spec.distance_above_zero && rule.distance) check.number("distance", *rule.distance, fields::kPositiveLength);
  fields::for_each_field(
      [&](const FieldSpec& field, const auto& value, const auto& usual) {
        if (value == usual || spec.reads(field.name)) return;
        check.warn(field.name, "is ignored by the rule " + in_quotes(name_of(rule.kind)));
      },
      rule, fields::defaults_of<Rule>());
}

void check_rules(const FieldChecker& check, std::vector<Rule>& rules) {
  const Rule* pattern = nullptr;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    const FieldChecker own = check.within("rules", i);
    check_rule(own, rules[i]);
    if (spec_of(rules[i].kind).pattern == Pattern::kNone) continue;
    if (pattern != nullptr) {
      own.fail("rule", "a part takes at most one rule that makes a pattern, and it has " +
                           in_quotes(name_of(pattern->kind)) + " already");
    }
    pattern = &rules[i];
  }
}

void warn_of_hopeless_counts(const FieldChecker& check, const Counts& at_least, const Counts& limit) {
  // A limit binds every scope within its own.
  int needed = 0;
  for (const auto scope : {&Counts::zone, &Counts::room, &Counts::level, &Counts::dungeon}) {
    needed = std::max(needed, (at_least.*scope).value_or(0));
    if (needed > (limit.*scope).value_or(needed)) check.warn("at_least", "is above its limit, so it cannot be met");
  }
}

/// Remembers where each id was first used.
class IdRegister {
 public:
  void add(std::string key, const Origin& origin) {
    const auto [first, fresh] = seen_.emplace(std::move(key), origin);
    if (fresh) return;
    const std::string_view file = first->second.file;
    throw InputError(origin.diagnostic(
        "id", "is used twice: the " + std::string(first->second.noun) + " " + in_quotes(first->second.id) +
                  (file == origin.file ? " above" : " in " + plain_text(file)) + " has it too"));
  }

 private:
  std::map<std::string, Origin> seen_;
};

Origin origin_of(const Part& part, ListIndex index = {}) { return {part.file, "part", part.id, "parts", index}; }
Origin origin_of(const Plant& plant, ListIndex index = {}) {
  return {plant.file, "plant", plant.id, "vegetation", index};
}
Origin origin_of(const ShellPiece& piece, ListIndex index = {}) {
  return {piece.file, "shell piece", piece.id, "shell", index};
}
Origin origin_of(const RoomType& type, ListIndex index = {}) {
  return {type.file, "room type", type.id, "room_types", index};
}

/// Counts each entry's place within its own file, so that messages are those of the reader.
template <class Entry>
void validate_entries(std::vector<Entry>& entries, Warnings& warnings) {
  std::map<std::string_view, std::size_t> counts;
  for (Entry& entry : entries) validate(entry, warnings, counts[entry.file]++);
}

}  // namespace

void validate(Part& part, Warnings& warnings, ListIndex index) {
  const Origin origin = origin_of(part, index);
  const FieldChecker check(origin, warnings);
  check.record(part);
  warn_of_hopeless_counts(check, part.at_least, part.limit);
  check_rules(check, part.rules);
  check_bounds(check, part.look);
  check_locations(check, part.look.locations);
  if (part.variants.empty()) warn_of_high_locations(check, part.look);
  check_variants(check, part.variants);
}

void validate(Plant& plant, Warnings& warnings, ListIndex index) {
  const Origin origin = origin_of(plant, index);
  const FieldChecker check(origin, warnings);
  check.record(plant);
  check_scaled_bounds(check, plant);
  if (const auto [fade, end] = plant.cull_distance; end != 0) check.in_order("cull_distance", fade, end);
}

void validate(ShellPiece& piece, Warnings& warnings, ListIndex index) {
  const Origin origin = origin_of(piece, index);
  const FieldChecker check(origin, warnings);
  check.record(piece);
  check_scaled_bounds(check, piece);
  if (piece.mesh.empty() && !piece.bounds) check.fail("bounds", "a piece needs them, or a `mesh` to measure");
  if (piece.scale.min != piece.scale.max) check.warn("scale", "is a range, of which a piece takes the upper end");
  if (!piece.bounds) return;
  const Vec3 size = upright_box(*piece.bounds, piece.front, piece.up).size();
  const bool lies = piece.piece == PieceKind::kFloor || piece.piece == PieceKind::kCeiling;
  if (size.x <= 0 || (lies ? size.z : size.y) <= 0) {
    check.fail("bounds", std::string("once upright, a ") + std::string(name_of(piece.piece)) + " needs a width and a " +
                             (lies ? "depth" : "height"));
  }
}

void validate(RoomType& type, Warnings& warnings, ListIndex index) {
  const Origin origin = origin_of(type, index);
  const FieldChecker check(origin, warnings);
  check.id("id", normal_tag(type.id));
  check.record(type);
  warn_of_hopeless_counts(check, type.at_least, type.limit);
  for (const std::string& other : type.near_types) {
    if (has_tag(type.away_types, other)) check.fail("away", in_quotes(other) + " is in `near` too");
  }
}

void validate(Settings& settings, Warnings& warnings, std::string_view file) {
  const Origin origin{file};
  FieldChecker(origin, warnings).within("settings").record(settings);
}

void require_unique_ids(const Database& database) {
  IdRegister models, types;
  for (const Part& part : database.parts) models.add(part.id, origin_of(part));
  for (const Plant& plant : database.vegetation) models.add(plant.id, origin_of(plant));
  for (const ShellPiece& piece : database.shell) models.add(piece.id, origin_of(piece));
  for (const RoomType& type : database.room_types) types.add(normal_tag(type.id), origin_of(type));
}

void validate(Database& database, Warnings& warnings) {
  validate(database.settings, warnings, database.file);
  validate_entries(database.room_types, warnings);
  validate_entries(database.parts, warnings);
  validate_entries(database.vegetation, warnings);
  validate_entries(database.shell, warnings);
  require_unique_ids(database);
}

}  // namespace furnish
