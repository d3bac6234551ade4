// The generator at work in a room that is dressed by hand. Declared in dressing.hpp.

#include "document/dressing.hpp"
#include "geometry/random.hpp"
#include "model/lists.hpp"

namespace furnish::editor {
namespace {

/// For each entity that is re-rolled. The draw that is nearest to it in place and size wins.
constexpr std::uint64_t kRerollTrials = 6;

/// The dungeon counts it, so taking one here would take one from another room.
bool belongs_to_the_plan(const Preview& preview, const FurnishedRoom& furnished, std::size_t head) {
  const std::vector<bool> family = families_of(furnished, {head});
  for (std::size_t i = head; i < family.size(); ++i) {
    const Part* part =
        family[i] ? preview.compiled->part(preview.scene.part(furnished.entities[i].part).name) : nullptr;
    if (part != nullptr && (part->is_demanded() || part->limit.wider_than_a_room())) return true;
  }
  return false;
}

/// In metres, roughly.
double difference_between(const Clipping& a, const Clipping& b) {
  return length(a.origin.position - b.origin.position) + 1.5 * std::abs(length(a.box.size()) - length(b.box.size()));
}

}  // namespace

FurnishedRoom Dressing::trial(std::uint64_t salt, Indices& origins) const {
  Layout layout = preview_.compiled->layout;
  Room& open = *find_item(layout.rooms, furnished_.room.id, &Room::id);
  open.frozen = false;
  open.tags = furnished_.room.tags;
  open.context = furnished_.room.context;
  open.zones = furnished_.room.zones;
  open.notes.clear();
  open.pinned.clear();
  // By what is in the room, so that asking again gives another answer.
  open.seed = mix(furnished_.checksum, salt);
  origins.clear();
  for (std::size_t i = 0; i < fates_.size(); ++i) {
    const Entity& entity = furnished_.entities[i];
    if (fates_[i] == Fate::kRemoved) continue;
    const std::string parent = entity.parent == kNoParent ? "" : furnished_.entities[entity.parent].id;
    open.pinned.push_back(
        {entity.id, scene().part(entity.part).name, entity.transform, parent, entity.mount, {}, entity.unlocks});
    origins.push_back(i);
  }
  Workspace workspace;
  return Generator(preview_.compiled->database, layout, {.seed = preview_.request.seed, .no_shell = true})
      .furnish(static_cast<std::size_t>(&open - layout.rooms.data()), workspace);
}

std::size_t Dressing::take_family(const FurnishedRoom& drawn, const Indices& origins, std::size_t head) {
  const std::vector<bool> family = families_of(drawn, {head});
  Indices places = origins;
  places.resize(family.size());
  for (std::size_t i = head; i < family.size(); ++i) {
    if (!family[i]) continue;
    Entity entity = drawn.entities[i];
    if (entity.parent != kNoParent) entity.parent = static_cast<int>(places[entity.parent]);
    places[i] = append(std::move(entity), Fate::kFreed);
  }
  return places[head];
}

Indices Dressing::reroll(const Indices& chosen) {
  Indices results;
  for (const std::size_t head : heads(chosen)) {
    if (belongs_to_the_plan(preview_, furnished_, head)) continue;
    const Entity old = furnished_.entities[head];
    const Clipping was = clipping_of(scene(), furnished_, {head});
    const std::vector<Fate> before = fates_;
    const std::vector<bool> family = families_of(furnished_, {head});
    for (std::size_t i = 0; i < family.size(); ++i) fates_[i] = family[i] ? Fate::kRemoved : fates_[i];
    Indices origins;
    FurnishedRoom best;
    std::optional<std::pair<double, std::size_t>> nearest;
    for (std::uint64_t attempt = 0; attempt < kRerollTrials; ++attempt) {
      const FurnishedRoom drawn = trial(mix(head, attempt), origins);
      const auto before_it = nearest;
      for (std::size_t i = origins.size(); i < drawn.entities.size(); ++i) {
        const Entity& fresh = drawn.entities[i];
        const bool same_parent =
            fresh.parent == kNoParent
                ? old.parent == kNoParent
                : old.parent != kNoParent && drawn.entities[fresh.parent].id == furnished_.entities[old.parent].id;
        const bool is_the_same =
            fresh.part == old.part && length(fresh.transform.position - old.transform.position) < 0.01;
        if (!same_parent || fresh.mount != old.mount || is_the_same || belongs_to_the_plan(preview_, drawn, i))
          continue;
        const std::pair rank(difference_between(was, clipping_of(scene(), drawn, {i})), i);
        nearest = std::min(nearest.value_or(rank), rank);
      }
      if (nearest != before_it) best = drawn;
    }
    if (nearest) {
      results.push_back(take_family(best, origins, nearest->second));
    } else {
      fates_ = before;
    }
  }
  return results;
}

Indices Dressing::fill_gaps() {
  Indices origins, added;
  const FurnishedRoom drawn = trial(0, origins);
  // A table that is laid has no gaps, though the generator would lay it again round what is on it.
  std::vector<bool> is_laid(origins.size());
  for (std::size_t i = 0; i < origins.size(); ++i) {
    if (drawn.entities[i].parent != kNoParent) is_laid[drawn.entities[i].parent] = true;
  }
  for (std::size_t i = origins.size(); i < drawn.entities.size(); ++i) {
    const int parent = drawn.entities[i].parent;
    const bool is_head = parent == kNoParent || (static_cast<std::size_t>(parent) < origins.size() && !is_laid[parent]);
    if (is_head && !belongs_to_the_plan(preview_, drawn, i)) added.push_back(take_family(drawn, origins, i));
  }
  return added;
}

}  // namespace furnish::editor
