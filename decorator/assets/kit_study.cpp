#include "assets/kit_study.hpp"

#include "assets/front.hpp"
#include "assets/load_mesh.hpp"
#include "assets/name_reading.hpp"
#include "assets/surfaces.hpp"

namespace furnish {
namespace {

constexpr double kTallestPart = 3.15, kLongestPart = 6;  // metres; a room is 3.2 high unless it says otherwise

void load_specimens(const std::string& folder, MeshCache& meshes, KitStudy& study) {
  for (const KitModel& model : find_kit_models(folder)) {
    for (const std::string& file : model.files) {
      try {
        study.specimens.push_back({model, file, meshes.get(mesh_file(folder, file))});
        study.spare_files += model.files.size() - 1 - (&file - model.files.data());
        break;
      } catch (const InputError& error) {
        study.failures.emplace_back(error.what());
      }
    }
  }
}

/// Artists stand most models on the plane through their origin, which tells a kit that was exported with Z up.
void find_up_axis(std::vector<Specimen>& kit) {
  std::size_t on_y = 0, on_z = 0;
  for (const Specimen& specimen : kit) {
    const Box& bounds = specimen.mesh->bounds;
    const bool y = std::abs(bounds.min.y) < 0.02 * bounds.size().y, z = std::abs(bounds.min.z) < 0.02 * bounds.size().z;
    on_y += y ? 1 : 0;
    on_z += z && !y ? 1 : 0;
  }
  const bool z_up = on_z > 4 * on_y && on_z * 2 > kit.size() && on_z >= 3;
  for (Specimen& specimen : kit) specimen.up = z_up || specimen.mesh->z_up ? Up::kZ : Up::kY;
}

/// 0 at a thing's typical size, and rising once a side is half as much again.
double misfit(const Specimen& specimen, const Thing& thing) {
  const auto apart = [](double size, double typical) {
    const double distance = std::abs(std::log((size + 0.03) / (typical + 0.03)));
    return 0.2 * distance + std::max(0.0, distance - 0.4);
  };
  double height = apart(specimen.standing_bounds().size().y, thing.height);
  if (!thing.holds.empty()) height = std::min(height, apart(specimen.working_height(), thing.height));
  return thing.lies ? apart(longest_side(specimen.standing_bounds()), thing.length)
                    : (apart(specimen.length(), thing.length) + height) * 0.7;
}

Shape shape_of(const Specimen& specimen) {
  const Box bounds = specimen.standing_bounds();
  const Vec3 size = bounds.size();
  const double length = specimen.length(), thickness = std::min(size.x, size.z);
  if (longest_side(bounds) < 0.5) return Shape::kSmall;
  if (length > 0.9 && size.y < 0.08 * thickness + 0.05) return Shape::kSlab;
  if (size.y > 2.2 && length > 1.4 && thickness < 0.3 * length) return Shape::kPanel;
  if (thickness < 0.2 * std::min(length, size.y)) return Shape::kPlaque;

  const TriangleTree tree(specimen.standing_triangles());
  std::vector<Level> levels = levels_of(tree.triangles(), 0.01);
  std::erase_if(levels, [&](Level level) { return level.area < 0.45 * size.x * size.z; });
  const Vec3 knee{bounds.centre().x, bounds.min.y + size.y / 2, bounds.centre().z};
  const auto overhead = tree.cast(knee, {0, 1, 0});
  const bool hollow = overhead && !overhead->from_behind;
  if (levels.size() >= 3 && size.y > 1) return Shape::kShelves;
  const double top = levels.empty() ? 0 : levels.front().height - bounds.min.y;
  if (hollow && top > 0.6 && top < 1.1 && top > 0.9 * size.y && thickness > 0.55) return Shape::kTable;
  if (top > 0.33 && top < 0.6 && size.y > top * 1.5 && length < 0.85) return Shape::kSeat;
  return Shape::kOther;
}

void identify(Specimen& specimen, const KitVocabulary& vocabulary) {
  double best = 0;
  for (const Reading& reading : specimen.readings) {
    const double score = reading.score - misfit(specimen, *reading.thing);
    if (specimen.thing != nullptr && score <= best) continue;
    specimen.thing = reading.thing;
    best = score;
  }
  if (specimen.thing != nullptr) return;
  if (specimen.mesh->rigged) {
    specimen.skip = "characters";
    return;
  }
  const Shape shape = shape_of(specimen);
  for (const Thing& thing : vocabulary.things) specimen.thing = thing.shape == shape ? &thing : specimen.thing;
  if (specimen.thing == nullptr) specimen.skip = "not recognised";
}

bool reads_as(const Specimen& specimen, const Thing* thing) {
  return std::any_of(specimen.readings.begin(), specimen.readings.end(), [&](Reading r) { return r.thing == thing; });
}

/// `wall_shelves` is a wall, not shelves for one, when it has the length and height of the kit's plain walls.
void find_modules(std::vector<Specimen>& kit) {
  const auto alike = [](double a, double b) { return std::abs(a - b) < 0.06 * std::max(a, b); };
  for (const Specimen& module : kit) {
    if (module.thing == nullptr || !module.thing->weak) continue;
    const Vec3 size = module.standing_bounds().size();
    for (Specimen& other : kit) {
      if (other.thing == nullptr || other.thing->weak || !reads_as(other, module.thing)) continue;
      const Vec3 own = other.standing_bounds().size();
      const int same = (alike(size.x, own.x) ? 1 : 0) + (alike(size.y, own.y) ? 1 : 0) + (alike(size.z, own.z) ? 1 : 0);
      if (same >= 2 && alike(module.length(), other.length())) other.skip = module.thing->skip;
    }
  }
}

/// A lid that a format without child nodes keeps in a file of its own.
bool is_piece(const Specimen& specimen, const Modifier& modifier, const std::vector<Specimen>& kit) {
  const Words& words = specimen.model.words;
  const Words whole(words.begin(),
                    std::find_first_of(words.begin(), words.end(), modifier.words.begin(), modifier.words.end()));
  const auto bulk = [](const Specimen& s) {
    const Vec3 size = s.standing_bounds().size();
    return size.x * size.y * size.z;
  };
  return std::any_of(kit.begin(), kit.end(), [&](const Specimen& other) {
    return other.model.words == whole &&
           (bulk(specimen) < 0.6 * bulk(other) || specimen.mesh->bounds.min.y != other.mesh->bounds.min.y);
  });
}

std::string reason_to_skip(const Specimen& specimen, const std::vector<Specimen>& kit) {
  if (!specimen.thing->skip.empty()) return specimen.thing->skip;
  for (const Modifier* modifier : specimen.modifiers) {
    if (!modifier->skip.empty() && (!modifier->piece || is_piece(specimen, *modifier, kit))) return modifier->skip;
  }
  const bool too_large = specimen.standing_bounds().size().y > kTallestPart || specimen.length() > kLongestPart;
  return too_large ? "too large for a room" : "";
}

void lay_flat(Specimen& specimen) {
  const Vec3 size = specimen.standing_bounds().size();
  if (specimen.thing->lies && size.z < 0.6 * size.y) specimen.up = specimen.up == Up::kY ? Up::kZ : Up::kY;
}

void find_fronts(std::vector<Specimen>& kit) {
  std::vector<FrontEvidence> evidence(kit.size());
  FrontEvidence habit{0.5};
  for (std::size_t i = 0; i < kit.size(); ++i) {
    if (!kit[i].skip.empty() || kit[i].thing->front == FrontCue::kNone) continue;
    const FrontCue cue = kit[i].thing->front;
    evidence[i] = weigh_fronts(TriangleTree(kit[i].standing_triangles()), cue, kit[i].has("mounted"));
    if (cue == FrontCue::kLongSide || cue == FrontCue::kShortSide) continue;
    // Evidence for an axis is no evidence for either end of it.
    for (std::size_t way = 0; way < 4; ++way) {
      if (evidence[i][way] > 0) habit[way] += std::clamp(evidence[i][way] - evidence[i][way ^ 1], 0.0, 1.0);
    }
  }
  const Front usual = likeliest_front(habit, Front::kPlusZ);
  for (std::size_t i = 0; i < kit.size(); ++i) kit[i].front = likeliest_front(evidence[i], usual);
}

}  // namespace

KitStudy study_kit(const std::string& folder, const KitVocabulary& vocabulary, std::optional<double> scale,
                   MeshCache& meshes) {
  KitStudy study;
  std::vector<Specimen>& kit = study.specimens;
  load_specimens(folder, meshes, study);
  find_up_axis(kit);
  read_names(kit, vocabulary);
  study.scale = scale_kit(kit, scale);
  for (Specimen& specimen : kit) identify(specimen, vocabulary);
  find_modules(kit);
  for (Specimen& specimen : kit) {
    if (specimen.skip.empty()) specimen.skip = reason_to_skip(specimen, kit);
    if (specimen.skip.empty()) lay_flat(specimen);
  }
  find_fronts(kit);
  return study;
}

}  // namespace furnish
