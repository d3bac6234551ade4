// The reason that a part never appears. The causes are tried in the order in which placement meets them: is it asked
// for, does a room suit it, does it survive its roll, does a pose pass.

#include <unordered_set>

#include "model/fields/rules.hpp"
#include "workflows/askers.hpp"
#include "workflows/explain.hpp"
#include "workflows/wording.hpp"

namespace furnish {
namespace {

constexpr Names<names_of(RejectReason{}).size()> kRejectionClauses{
    "the rooms' kinds, contexts or progress do not suit it",
    "it loses its frequency roll",
    "a limit is reached first",
    "the room's fill or density is met before its turn",
    "the room has no place for it, such as a wall that is long enough or the height to hang at",
    "its arranging rules cannot be met",
    "it is too large for the locations that ask for it",
    "it would be off its parent, or on ground that is too uneven",
    "it would pierce a wall, a column, the floor or the ceiling",
    "it would stand in a doorway",
    "it would stand in a keep-out area or the clear centre",
    "it would stand in front of a window",
    "it would overlap another part or its margin",
    "its access would be blocked, or it would block another part's",
    "it would cut off the walkway",
    "the host vetoes it",
    "it would reach out of its zone",
    "it would stand on a way between doors or zones",
    "it would block a view that must stay open",
    "one of its required members finds no place"};

template <class Entry>
const Entry* entry_named(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.id == id; });
  return found == entries.end() ? nullptr : &*found;
}

Tags lacking(const Tags& carried, const Tags& wanted) {
  const std::unordered_set<std::string_view> known(carried.begin(), carried.end());
  Tags missing;
  std::copy_if(wanted.begin(), wanted.end(), std::back_inserter(missing),
               [&](const std::string& tag) { return !known.contains(tag); });
  return missing;
}

std::string spelling_hint(const Tags& tags, const std::vector<std::string_view>& asked) {
  std::string hint;
  for (std::size_t i = 0; i < tags.size() && hint.empty(); ++i) hint = did_you_mean(tags[i], asked);
  return hint;
}

class AbsenceFinder {
 public:
  AbsenceFinder(const Job& job, const Survey& survey)
      : job_(job), survey_(survey), one_room_(job.room_count() == 1), askers_(job) {}

  /// `depth` counts the parents and targets whose absence has been followed.
  [[nodiscard]] std::string reason(const std::string& id, int depth = 0) const {
    if (survey_.rooms == 0) return "there are no rooms";
    const Part* named = askers_.part_named(id);
    if (named == nullptr) return plant_reason(*entry_named(job_.database().vegetation, id));
    const Part& part = *named;
    if (job_.inputs().stage == Stage::kGameplay && part.effective_stage() == Stage::kDecor) {
      return "it is decor, and only the gameplay stage is placed";
    }
    if (part.limit.room == 0 || part.limit.level == 0 || part.limit.dungeon == 0) return "its limit is 0";
    if (!part.words.empty() && part.weight <= 0)
      return "it only answers notes, and no room that has a place for it has a note that it answers first, by " +
             quoted_list(part.words, "or");
    if (!part.unlocks.empty() && !part.at_least.wider_than_a_room())
      return "a key is placed only for a lock, and none needs it or has a room before it that takes it";
    if (part.weight <= 0) return "its weight is 0";
    Rooms rooms = all_rooms();
    const Askers::Queries& answered = askers_.answered_by(part);
    const bool is_asked_for = std::ranges::any_of(answered, [&](const auto* query) { return query->other_than(part); });
    if (!is_asked_for) {
      if (part.system.positions.empty()) return unasked_reason(part);
      if (std::string why = keep_asking(rooms, part.tags, part.system); !why.empty()) return why;
    }
    if (std::string why = unsuited_reason(rooms, part); !why.empty()) return why;
    const Appearances& seen = survey_.parts.at(id);
    if (seen.candidacies == 0 && is_asked_for) {
      const auto is_its_own = [&](const Location& location) { return location.asks_for(part.id, part.tags); };
      bool asks_itself = false;
      for_each_look(part, [&](const std::string& /*name*/, const Look& look) {
        asks_itself = asks_itself || std::ranges::any_of(look.locations, is_its_own);
      });
      std::string& why = parent_reasons_[{answered, asks_itself ? &part : nullptr, part.effective_stage(), depth}];
      if (why.empty()) why = parent_reason(part, answered, depth);
      return why;
    }
    if (std::string why = target_reason(part, depth); !why.empty()) return why;
    if (std::string why = member_reason(seen); !why.empty()) return why;
    return rejection_reason(part, seen.rejections);
  }

  /// Empty when some room suits the look.
  [[nodiscard]] std::string look_reason(const Look& look) const {
    Rooms rooms = all_rooms();
    return keep_suiting(rooms, look);
  }

 private:
  using Rooms = std::vector<const RoomQuery*>;

  [[nodiscard]] Rooms all_rooms() const {
    Rooms rooms;
    for (const RoomQuery& query : survey_.queries) rooms.push_back(&query);
    return rooms;
  }

  [[nodiscard]] bool appears(const Part& part) const { return survey_.parts.at(part.id).placed > 0; }

  template <class Test>
  static bool keep(Rooms& rooms, Test test) {
    std::erase_if(rooms, [&](const RoomQuery* room) { return !test(*room); });
    return !rooms.empty();
  }

  // Each keep_ function drops the rooms that fail its test, and gives the reason when none is left.

  std::string keep_asking(Rooms& rooms, const Tags& tags, const SystemTags& system) const {
    const Rooms before = rooms;
    if (keep(rooms, [&](const RoomQuery& room) { return room.asks_for(tags, system); })) return {};
    std::set<std::string> asked;
    for (const RoomQuery* room : before) {
      const Tags missing = lacking(tags, room->tags);
      if (missing.size() < room->tags.size()) {
        return "a room asks for " + quoted_list(room->tags, "and") + " together, and it lacks " +
               quoted_list(missing, "and");
      }
      asked.insert(room->tags.begin(), room->tags.end());
    }
    if (tags.empty()) return "it is not common and has no tags for a room to ask for";
    return std::string("it is not common, and ") + (one_room_ ? "the room never" : "no room") + " asks for " +
           quoted_list(tags, "or") + spelling_hint(tags, {asked.begin(), asked.end()});
  }

  std::string keep_of_kind(Rooms& rooms, const SystemTags& system) const {
    const std::string none = none_of(rooms);
    if (keep(rooms, [&](const RoomQuery& room) { return system.suits(room.kind); })) return {};
    std::vector<std::string> kinds;
    for (const std::string_view name : names_of(RoomKind{})) {
      if (system.kinds.has(*named<RoomKind>(name))) kinds.emplace_back(name);
    }
    return "it suits only the kind " + quoted_list(kinds, "or") + ", which " + none + " has";
  }

  std::string keep_suiting(Rooms& rooms, Look model) const {
    // What a location adds to the context, no room needs to have.
    std::erase_if(model.required, [&](const std::string& tag) { return askers_.adds_to_context(tag); });
    const auto keep_passing = [&](Mismatch test) {
      return keep(rooms, [&](const RoomQuery& room) { return room.mismatch(model) != test; });
    };
    std::string none = none_of(rooms);
    if (!keep_passing(Mismatch::kRequires)) {
      return "it requires " + quoted_list(model.required, "and") + ", which " + none + " has in its context";
    }
    none = none_of(rooms);
    if (!keep_passing(Mismatch::kExcludes)) {
      return "it excludes " + quoted_list(model.excluded, "and") + ", which " + none + " is free of";
    }
    none = none_of(rooms);
    if (!keep_passing(Mismatch::kProgress)) {
      return "it needs a progress from " + number_text(model.progress.min) + " to " + number_text(model.progress.max) +
             ", which " + none + " has";
    }
    none = none_of(rooms);
    if (!keep_passing(Mismatch::kArea)) {
      return "it needs a floor of " + number_text(model.room_area->min) + " to " + number_text(model.room_area->max) +
             " m², which " + none + " has";
    }
    return {};
  }

  [[nodiscard]] std::string none_of(const Rooms& rooms) const {
    if (one_room_) return "the room never";
    return rooms.size() == survey_.queries.size() ? "no room" : "no room that would otherwise take it";
  }

  /// The first look's reason, when no room suits any look.
  std::string unsuited_reason(Rooms& rooms, const Part& part) const {
    if (std::string why = keep_of_kind(rooms, part.system); !why.empty()) return why;
    std::vector<std::string> reasons;
    for_each_look(part, [&](const std::string& /*name*/, const Look& look) {
      Rooms left = rooms;
      reasons.push_back(keep_suiting(left, look));
    });
    return std::count(reasons.begin(), reasons.end(), "") > 0 ? "" : reasons.front();
  }

  [[nodiscard]] std::string plant_reason(const Plant& plant) const {
    if (job_.inputs().stage == Stage::kGameplay) return "only the gameplay stage is placed";
    Rooms rooms = all_rooms();
    std::string why = keep_asking(rooms, plant.tags, plant.system);
    if (why.empty()) why = keep_of_kind(rooms, plant.system);
    if (why.empty()) why = keep_suiting(rooms, Look{plant});
    if (!why.empty()) return why;
    if (plant.max_count == 0) return "its max_count is 0";
    return "at a density of " + number_text(plant.density) + " it finds no free surface that has a slope from " +
           number_text(plant.slope.min) + " to " + number_text(plant.slope.max) + " degrees and room for it";
  }

  [[nodiscard]] std::string unasked_reason(const Part& part) const {
    const std::string start = "it names no position, so only a location can ask for it, and ";
    if (part.tags.empty()) return start + "it has no tags";
    const Asker* nearest = nullptr;
    Tags fewest;
    std::vector<std::string_view> asked;
    for (const Askers::Query& other : askers_.queries()) {
      const Asker* asker = other.other_than(part);
      if (asker == nullptr) continue;
      const Tags& query = asker->location->tags;
      asked.insert(asked.end(), query.begin(), query.end());
      Tags missing = lacking(part.tags, query);
      if (missing.size() == query.size() || (nearest && missing.size() >= fewest.size())) continue;
      nearest = asker;
      fewest = std::move(missing);
    }
    if (nearest) {
      return start + "it lacks " + quoted_list(fewest, "and") +
             " for the nearest: " + (nearest->parent != nullptr ? in_quotes(nearest->parent->id) : "a room") +
             " asks for " + quoted_list(nearest->location->tags, "and") + " together";
    }
    return start + "none asks for " + quoted_list(part.tags, "or") + spelling_hint(part.tags, asked);
  }

  [[nodiscard]] std::string absent_too(const std::vector<std::string>& ids, int depth) const {
    constexpr int kDeepest = 2;
    if (ids.size() > 1) return quoted_list(ids, "or") + ", none of which appears";
    const std::string text = in_quotes(ids.front()) + ", which never appears";
    return depth >= kDeepest ? text : text + ": " + reason(ids.front(), depth + 1);
  }

  [[nodiscard]] std::string parent_reason(const Part& part, const Askers::Queries& answered, int depth) const {
    std::set<std::string> absent, present;
    bool gameplay_parent = false;
    for (const Askers::Query* query : answered) {
      for (const auto& [parent, location] : query->askers) {
        if (parent == nullptr || parent == &part) continue;
        (appears(*parent) ? present : absent).insert(parent->id);
        gameplay_parent = gameplay_parent || (appears(*parent) && parent->effective_stage() == Stage::kGameplay);
      }
    }
    if (present.empty() && !absent.empty()) {
      return "it is asked for only by " + absent_too({absent.begin(), absent.end()}, depth);
    }
    const std::string parents = present.empty() ? "the room" : quoted_list({present.begin(), present.end()}, "and");
    if (part.effective_stage() == Stage::kGameplay && !present.empty() && !gameplay_parent) {
      return "it is gameplay, which sits only on gameplay parents, and it is asked for by the decor " + parents;
    }
    return "the locations of " + parents +
           " that ask for it are never used: they lose their chance, lie deeper than max_depth, or are in rooms that "
           "do not suit it";
  }

  /// The parts that a rule's target names, and whether any of them appears.
  struct Target {
    std::vector<std::string> parts;
    bool met = false;
  };

  [[nodiscard]] const Target& target_named(const std::string& name) const {
    const auto [known, is_new] = targets_.try_emplace(name);
    if (!is_new) return known->second;
    for (const Part& other : job_.database().parts) {
      if (normal_tag(other.id) != name && !has_tag(other.tags, name)) continue;
      known->second.parts.push_back(other.id);
      known->second.met = known->second.met || appears(other);
    }
    return known->second;
  }

  /// Empty unless a rule that binds it aims at what is never there.
  [[nodiscard]] std::string target_reason(const Part& part, int depth) const {
    if (survey_.parts.at(part.id).rejections[static_cast<std::size_t>(RejectReason::kRule)] == 0) return {};
    for (const Rule& rule : part.rules) {
      if (!waits_for_entity(rule)) continue;
      const auto& [targets, met] = target_named(rule.target);
      if (met) continue;
      const std::string start = "its rule " + in_quotes(name_of(rule.kind)) + " needs ";
      return start +
             (targets.empty() ? in_quotes(rule.target) + ", which no part is or carries" : absent_too(targets, depth));
    }
    return {};
  }

  /// Empty unless some pose of it passed, but for a member.
  [[nodiscard]] static std::string member_reason(const Appearances& seen) {
    const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    const auto worst = std::max_element(seen.failed_members.begin(), seen.failed_members.end(), is_rarer);
    if (worst == seen.failed_members.end()) return {};
    return "its required " + worst->first + " is never filled (" + rejections_text(seen.rejections) + ")";
  }

  /// A part that gets as far as a pose is stopped by the pose, however many rolls it lost on the way.
  [[nodiscard]] static std::string rejection_reason(const Part& part, const RejectionCounts& rejections) {
    const auto index = [](RejectReason reason) { return static_cast<std::ptrdiff_t>(reason); };
    auto worst = std::max_element(rejections.begin() + index(RejectReason::kNoPlace), rejections.end());
    for (const RejectReason earlier :
         {RejectReason::kFull, RejectReason::kLimit, RejectReason::kRoll, RejectReason::kContext}) {
      if (*worst == 0) worst = rejections.begin() + index(earlier);
    }
    if (*worst == 0) return "other candidates are always drawn before it, at its weight of " + number_text(part.weight);
    std::string text(kRejectionClauses[static_cast<std::size_t>(worst - rejections.begin())]);
    if (worst - rejections.begin() == index(RejectReason::kRoll)) text += " of " + number_text(part.frequency) + "%";
    return text + " (" + rejections_text(rejections) + ")";
  }

  const Job& job_;
  const Survey& survey_;
  bool one_room_;
  Askers askers_;
  // Thousands of parts may share these.
  mutable std::map<std::tuple<Askers::Queries, const Part*, Stage, int>, std::string> parent_reasons_;
  mutable std::map<std::string, Target> targets_;
};

std::vector<std::string> explainable_names(const Database& database) {
  std::vector<std::string> names;
  for (const Part& part : database.parts) {
    names.push_back(part.id);
    for (const Variant& variant : part.variants) names.push_back(look_name(part.id, variant.id));
  }
  for (const Plant& plant : database.vegetation) names.push_back(plant.id);
  return names;
}

}  // namespace

std::map<std::string, std::string> why_absent(const Job& job, const Survey& survey,
                                              const std::function<bool(const std::string& id)>& is_wanted) {
  const AbsenceFinder finder(job, survey);
  std::map<std::string, std::string> reasons;
  for (const auto& [id, seen] : survey.parts) {
    if (seen.placed == 0 && (!is_wanted || is_wanted(id))) reasons.emplace(id, finder.reason(id));
  }
  return reasons;
}

void require_part(const Database& database, const std::string& name) {
  const std::vector<std::string> names = explainable_names(database);
  if (std::find(names.begin(), names.end(), name) != names.end()) return;
  throw InputError(database.file,
                   "there is no part " + in_quotes(name) + did_you_mean(name, {names.begin(), names.end()}));
}

std::string part_sentence(const Job& job, const Survey& survey, const std::string& name) {
  require_part(job.database(), name);
  const std::string id(part_id_of(name));
  const Appearances& seen = survey.parts.at(id);
  const std::string never = in_quotes(name) + " never appears in " + counted(survey.scenes, "seed") + ", because ";
  if (seen.placed == 0) return never + AbsenceFinder(job, survey).reason(id) + ".";
  if (id == name) {
    std::string text =
        in_quotes(id) + " appears with " + grouped(seen.scenes) + " of " + counted(survey.scenes, "seed");
    if (survey.rooms > survey.scenes) text += ", in " + percent_text(seen.rooms, survey.rooms) + " of the rooms";
    return text + ", " + grouped(seen.placed) + " in all.";
  }
  const std::string variant = name.substr(id.size() + 1),
                    of_all = " of the " + grouped(seen.placed) + " " + in_quotes(id);
  if (const auto found = seen.variants.find(variant); found != seen.variants.end()) {
    return in_quotes(name) + " is " + grouped(found->second) + of_all + " in " + counted(survey.scenes, "seed") + ".";
  }
  const Look& look = entry_named(entry_named(job.database().parts, id)->variants, variant)->look;
  const std::string why = AbsenceFinder(job, survey).look_reason(look);
  return never + (why.empty() ? "other variants are drawn, or fit, for all" + of_all : why) + ".";
}

}  // namespace furnish
