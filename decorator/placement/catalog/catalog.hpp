#pragma once

// A database indexed for placement. Parts, variants, plants and room types are in the order of their ids, so the
// order of the files cannot matter, and a query costs nothing for the parts that do not answer it.

#include <map>
#include <span>

#include "model/fields/rules.hpp"
#include "model/tag_index.hpp"
#include "placement/catalog/catalog_look.hpp"
#include "placement/shell/modules.hpp"

namespace furnish::placement {

/// A rule with its defaults filled in and its target looked up.
struct CatalogRule {
  RuleKind kind = RuleKind::kNear;
  std::optional<Landmark> landmark;
  std::optional<std::uint32_t> target;  ///< which of the catalog's targets, where it aims at entities
  double distance = 0;
  Range<int> count{1, 1};
  Vec2 gap;
  double aisle = 0;
  bool optional = false;

  [[nodiscard]] const RuleSpec& spec() const { return spec_of(kind); }
  [[nodiscard]] bool needs_target() const { return spec().target == TargetUse::kNeeded; }
  [[nodiscard]] bool needs_entities() const { return target && needs_target(); }
};

struct CatalogPart {
  const Part* part = nullptr;
  PartIndex index = 0;
  std::uint64_t key = 0;  ///< of its id
  Stage stage = Stage::kDecor;
  Flags<Position> positions;  ///< a group only stands
  bool counted_by_zone = false;
  bool gets_context = false;  ///< some location adds a tag that one of its looks requires
  std::vector<CatalogLook> looks;
  bool unconditional = false;  ///< some look suits every context and progress
  std::vector<CatalogRule> rules;
  Flags<RuleKind> rule_kinds;
  std::vector<std::uint32_t> targets;  ///< those that its entities are
  std::vector<std::uint32_t> shunned;  ///< those of its `away` rules that are not optional
  double repelled_within = 0;          ///< the farthest that any `away` rule keeps it off
  /// The parts with a location where it may sit. Known for parts that are demanded, and for their hosts in turn.
  /// Parts that answer the same locations share one list.
  std::span<const PartIndex> hosts;
  std::vector<std::pair<TagId, double>> odds;

  /// A key that carries no tags needs no room to ask for it.
  [[nodiscard]] bool is_key_for_any_room() const {
    return !part->unlocks.empty() && part->tags.empty() && !positions.empty();
  }
  [[nodiscard]] bool spans_the_room() const {
    return std::any_of(rules.begin(), rules.end(),
                       [](const CatalogRule& rule) { return rule.spec().pattern == Pattern::kRoomWide; });
  }
  [[nodiscard]] bool hangs() const {
    return !positions.empty() && !positions.has(Position::kCenter) && !positions.has(Position::kWall) &&
           !positions.has(Position::kCorner) && !positions.has(Position::kFloor);
  }
};

struct CatalogPlant : Upright {
  const Plant* plant = nullptr;
  std::uint32_t scene_part = 0;
  std::uint64_t key = 0;
  Conditions conditions;
};

/// A room type's `near` and `away`, looked up. `away` holds both ways.
struct TypeTies {
  std::uint64_t key = 0;  ///< of its id
  std::vector<const RoomType*> wanted, shunned;
};

struct Catalog {
  explicit Catalog(Database source);
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  [[nodiscard]] const CatalogPart* find_part(std::string_view id) const;
  /// By `part` or `part:variant`; null when there is none. A part that is named without a variant gives its first.
  [[nodiscard]] const CatalogLook* find_look(std::string_view name) const;
  /// The first room type whose id is among the tags; null when there is none.
  [[nodiscard]] const RoomType* type_named(const Tags& room_tags) const;
  [[nodiscard]] const TypeTies& ties_of(const RoomType& type) const {
    return ties_[static_cast<std::size_t>(&type - database.room_types.data())];
  }
  /// Nothing for a tag on which no look, location or part's odds depend.
  [[nodiscard]] std::optional<TagId> condition_id(std::string_view tag) const;
  /// Fills in what a location needs of the rest of the database. `candidates` must outlive it.
  void resolve(CatalogLocation& location, std::vector<PartIndex>& candidates) const;

  Database database;
  std::vector<CatalogPart> parts;
  TagIndex tags;  ///< of `parts`
  std::vector<CatalogPlant> plants;
  std::vector<Module> modules;
  std::vector<const RoomType*> room_types;
  std::vector<PartIndex> common;          ///< with a position
  std::vector<PartIndex> planned;         ///< with a `limit` or `at_least` wider than a room
  std::vector<PartIndex> needed_by_room;  ///< with an `at_least` for rooms or zones
  std::vector<PartIndex> keys, with_words;
  std::vector<std::vector<PartIndex>> targets;  ///< for each target of a rule, the parts that are it
  std::uint32_t layer_count = 0;
  std::shared_ptr<const SceneParts> scene_parts;

 private:
  struct LocationQuery {
    std::vector<PartIndex> candidates, askers;
  };

  /// `tag` must be the database's own string.
  TagId add_condition(const std::string& tag);
  Conditions conditions_of(const Tags& required, const Tags& excluded);
  void add_parts(SceneParts& described);
  void add_plants(SceneParts& described);
  void answer_locations();
  void prepare_rules();
  void find_hosts();
  void tie_types();

  std::unordered_map<std::string_view, TagId> condition_ids_;  // only looked up, never walked
  std::map<std::string, const RoomType*> types_by_tag_;
  std::map<std::pair<Stage, std::vector<const LocationQuery*>>, std::vector<PartIndex>> hosts_;  // never walked
  std::vector<TypeTies> ties_;  ///< as the database lists its types
  std::map<std::pair<const Tags&, const std::string&>, LocationQuery> location_queries_;  ///< by `tags` and `part`
};

}  // namespace furnish::placement
