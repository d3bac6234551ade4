#include "workflows/survey.hpp"

#include <unordered_map>

#include "placement/in_order.hpp"

namespace furnish {
namespace {

void add_rejections(RejectionCounts& sum, const auto& rejections) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += static_cast<std::uint64_t>(rejections[i]);
}

/// Of each part and plant among Survey::parts, by its id.
using PartNumbers = std::unordered_map<std::string_view, std::size_t>;

/// One scene's share of a survey.
struct SceneSurvey {
  Survey rooms;                    ///< without its parts
  std::vector<Appearances> parts;  ///< by PartNumbers
};

void add_room(SceneSurvey& scene, const FurnishedRoom& furnished, const RoomTrace& trace, const SceneParts& parts,
              const PartNumbers& numbers) {
  ++scene.rooms.rooms;
  scene.rooms.room_tags.insert(furnished.room.tags);
  scene.rooms.queries.insert(trace.asked.begin(), trace.asked.end());
  std::vector<bool> is_present(scene.parts.size()), is_candidate(scene.parts.size());
  const auto count = [&](const ScenePart& part, std::size_t placed) {
    const std::string_view id = part.part_id();
    const std::size_t number = numbers.at(id);
    Appearances& seen = scene.parts[number];
    seen.scenes = 1;
    seen.placed += placed;
    if (part.name != id) seen.variants[part.name.substr(id.size() + 1)] += placed;
    if (!is_present[number]) ++seen.rooms;
    is_present[number] = true;
  };
  for (const Entity& entity : furnished.entities) count(parts[entity.part], 1);
  for (const Planting& planting : furnished.vegetation) {
    if (!planting.instances.empty()) count(parts[planting.part], planting.instances.size());
  }
  for (const QueryTrace& query : trace.queries) {
    for (const CandidateTrace& candidate : query.candidates) {
      const std::size_t number = numbers.at(candidate.part);
      Appearances& seen = scene.parts[number];
      add_rejections(seen.rejections, candidate.rejections);
      for (const auto& [member, times] : candidate.failed_members)
        seen.failed_members[member] += static_cast<std::uint64_t>(times);
      if (!is_candidate[number]) ++seen.candidacies;
      is_candidate[number] = true;
    }
  }
}

void add_scene(Survey& total, SceneSurvey& scene) {
  ++total.scenes;
  total.rooms += scene.rooms.rooms;
  total.queries.merge(scene.rooms.queries);
  total.room_tags.merge(scene.rooms.room_tags);
  for (std::size_t number = 0; auto& [id, sum] : total.parts) {
    const Appearances& seen = scene.parts[number++];
    sum.scenes += seen.scenes;
    sum.rooms += seen.rooms;
    sum.placed += seen.placed;
    sum.candidacies += seen.candidacies;
    add_rejections(sum.rejections, seen.rejections);
    for (const auto& [member, times] : seen.failed_members) sum.failed_members[member] += times;
    for (const auto& [variant, placed] : seen.variants) sum.variants[variant] += placed;
  }
}

}  // namespace

Survey survey(const Job& job, const SurveyOptions& options) {
  Survey total;
  for (const Part& part : job.database().parts) total.parts[part.id];
  for (const Plant& plant : job.database().vegetation) total.parts[plant.id];
  PartNumbers numbers;
  for (const auto& [id, seen] : total.parts) numbers.emplace(id, numbers.size());
  const InOrder order(options.seeds, thread_count(options.threads));
  std::vector<Workspace> workspaces(order.threads());
  std::vector<SceneSurvey> scenes(order.slots());
  const auto furnish_scene = [&](std::uint64_t seed, std::size_t slot, std::size_t thread) {
    const Generator generator = job.generator(seed);
    scenes[slot].rooms = {};
    scenes[slot].parts.assign(numbers.size(), {});
    for (std::size_t i = 0; i < job.room_count(); ++i) {
      RoomTrace trace;
      const FurnishedRoom furnished = generator.furnish(job.first_room() + i, workspaces[thread], &trace);
      add_room(scenes[slot], furnished, trace, *job.prepared().parts(), numbers);
    }
  };
  const double seeds = static_cast<double>(options.seeds.max - options.seeds.min) + 1;
  std::ignore = order.run(furnish_scene, [&](std::uint64_t /*seed*/, std::size_t slot) {
    add_scene(total, scenes[slot]);
    return !options.progress || options.progress(static_cast<double>(total.scenes) / seeds);
  });
  return total;
}

}  // namespace furnish
