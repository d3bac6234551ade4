#include "kits/kit_study.hpp"

#include <set>

#include "assets/load/load_mesh.hpp"
#include "kits/front.hpp"
#include "kits/identify.hpp"
#include "kits/name_reading.hpp"
#include "kits/shell_study.hpp"

namespace furnish {
namespace {

constexpr double kLongestUnknown = 2.8;  // metres; what is longer and has no name is most likely a piece of building
constexpr double kLongestPart = 6;       // metres

void load_models(const std::string& folder, MeshCache& meshes, KitStudy& study) {
  for (const ModelFiles& source : find_kit_models(folder)) {
    for (const std::string& file : source.files) {
      try {
        study.models.push_back({source, file, meshes.get(mesh_file(folder, file))});
        study.spare_files += source.files.size() - 1 - (&file - source.files.data());
        break;
      } catch (const InputError& error) {
        study.failures.push_back(error.diagnostic());
      }
    }
  }
}

/// Artists stand most models on the plane through their origin, which tells a kit that was exported with Z up.
void find_up_axis(std::vector<KitModel>& kit) {
  std::size_t on_y = 0, on_z = 0;
  for (const KitModel& model : kit) {
    const Box& bounds = model.mesh->bounds;
    const bool y = std::abs(bounds.min.y) < 0.02 * bounds.size().y, z = std::abs(bounds.min.z) < 0.02 * bounds.size().z;
    on_y += y ? 1 : 0;
    on_z += z && !y ? 1 : 0;
  }
  const bool z_up = on_z > 4 * on_y && on_z * 2 > kit.size() && on_z >= 3;
  for (KitModel& model : kit) model.up = z_up ? Up::kZ : Up::kY;
}

/// A lid that a format without child nodes keeps in a file of its own.
bool is_piece(const KitModel& model, const Modifier& modifier, const std::vector<KitModel>& kit) {
  const Words& words = model.source.words;
  const Words whole(words.begin(),
                    std::find_first_of(words.begin(), words.end(), modifier.words.begin(), modifier.words.end()));
  const auto bulk = [](const KitModel& s) {
    const Vec3 size = s.standing_bounds().size();
    return size.x * size.y * size.z;
  };
  return std::ranges::any_of(kit, [&](const KitModel& other) {
    return other.source.words == whole &&
           (bulk(model) < 0.6 * bulk(other) || model.mesh->bounds.min.y != other.mesh->bounds.min.y);
  });
}

std::string reason_to_skip(const KitModel& model, const std::vector<KitModel>& kit) {
  if (!model.thing->skip.empty()) return model.thing->skip;
  for (const Modifier* modifier : model.modifiers) {
    if (!modifier->skip.empty() && (!modifier->piece || is_piece(model, *modifier, kit))) return modifier->skip;
  }
  const bool too_large = model.standing_bounds().size().y > kTallestPart ||
                         model.length() > (model.by_shape ? kLongestUnknown : kLongestPart);
  return too_large ? "too large for a room" : "";
}

void lay_flat(KitModel& model) {
  const Vec3 size = model.standing_bounds().size();
  if (model.thing->lies && size.z < 0.6 * size.y) model.up = model.up == Up::kY ? Up::kZ : Up::kY;
}

void find_fronts(std::vector<KitModel>& kit) {
  std::vector<FrontEvidence> evidence(kit.size());
  FrontEvidence habit{0.5};
  for (std::size_t i = 0; i < kit.size(); ++i) {
    if (!kit[i].skip.empty() || kit[i].thing->front == FrontCue::kNone) continue;
    const FrontCue cue = kit[i].thing->front;
    evidence[i] = weigh_fronts(TriangleTree(kit[i].standing_triangles()), cue, kit[i].thing->hangs);
    if (cue == FrontCue::kLongSide || cue == FrontCue::kShortSide) continue;
    // Evidence for an axis is no evidence for either end of it.
    for (std::size_t way = 0; way < 4; ++way) {
      if (evidence[i][way] > 0) habit[way] += std::clamp(evidence[i][way] - evidence[i][way ^ 1], 0.0, 1.0);
    }
  }
  const Front usual = likeliest_front(habit, Front::kPlusZ);
  for (std::size_t i = 0; i < kit.size(); ++i) kit[i].front = likeliest_front(evidence[i], usual);
}

std::string colour_of(const KitModel& model) {
  if (!model.skip.empty() || !model.thing->livery) return {};
  for (const std::string& word : model.source.words) {
    const auto names_it = [&](const Modifier* any) { return any->colours && has_tag(any->words, word); };
    if (std::ranges::any_of(model.modifiers, names_it)) return word;
  }
  return {};
}

/// A room draws one colour, and a thing that comes in it then comes in no other.
Tags find_liveries(std::vector<KitModel>& kit) {
  std::map<const Thing*, std::set<std::string>> colours;
  for (const KitModel& model : kit) {
    if (const std::string own = colour_of(model); !own.empty()) colours[model.thing].insert(own);
  }
  std::set<std::string> drawn;
  for (KitModel& model : kit) {
    const std::string own = colour_of(model);
    if (own.empty()) continue;
    std::ranges::remove_copy(colours[model.thing], std::back_inserter(model.other_colours), own);
    if (!model.other_colours.empty()) drawn.insert(own);
  }
  return {drawn.begin(), drawn.end()};
}

/// A `torch` beside a `wall_torch` is one to carry, and would hang on nothing. A `banner` that stands has a foot.
void skip_what_has_a_form_for_the_wall(std::vector<KitModel>& kit) {
  const auto says_wall = [](const KitModel& model) { return has_any(model.source.words, {"wall", "mounted"}); };
  const auto stands = [](const KitModel& model) { return std::abs(model.standing_bounds().min.y) < 0.01; };
  for (const KitModel& mounted : kit) {
    if (!mounted.skip.empty() || !mounted.thing->hangs || !says_wall(mounted) || mounted.source.words.size() != 2)
      continue;
    for (KitModel& other : kit) {
      if (!other.skip.empty() || other.thing != mounted.thing || says_wall(other) || other.by_shape ||
          !has_any(other.source.words, mounted.source.words))
        continue;
      other.has_a_foot = !other.thing->standing.empty() && stands(other) && !stands(mounted);
      if (!other.has_a_foot) other.skip = "loose forms of what hangs on a wall";
    }
  }
}

}  // namespace

KitStudy study_kit(const std::string& folder, const KitVocabulary& vocabulary, std::optional<double> scale,
                   MeshCache& meshes) {
  KitStudy study;
  std::vector<KitModel>& kit = study.models;
  load_models(folder, meshes, study);
  find_up_axis(kit);
  read_names(kit, vocabulary);
  study.scale = scale_kit(kit, scale);
  study.style = style_spoken_for(kit);
  identify_things(kit, vocabulary, study.style);
  if (study.scale.is_near_life_size) resize_misfits(kit);
  for (KitModel& model : kit) {
    if (model.skip.empty()) model.skip = reason_to_skip(model, kit);
    if (model.skip.empty()) lay_flat(model);
  }
  skip_what_has_a_form_for_the_wall(kit);
  study.colours = find_liveries(kit);
  find_fronts(kit);
  find_shell(kit, folder, meshes);
  return study;
}

}  // namespace furnish
