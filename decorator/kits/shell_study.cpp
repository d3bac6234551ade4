#include "kits/shell_study.hpp"

#include "assets/load/load_mesh.hpp"
#include "assets/measure/openings.hpp"
#include "model/lists.hpp"

namespace furnish {
namespace {

constexpr double kLowestWall = 1, kLowestLeaf = 1.3, kLowestColumn = 1.8;  // metres
/// Of a model that is a cracked or an ornate form of a plainer one.
constexpr double kAccentWeight = 0.08;
constexpr int kSamples = 24;

using Candidates = std::vector<KitModel*>;

bool is_named(const KitModel& model, PieceKind kind) {
  return std::ranges::any_of(model.readings, [&](const NameMeaning& any) { return any.thing->piece == kind; });
}

/// Stairs, fences, traps and junctions name walls and floors too.
bool may_be_shell(const KitModel& model) {
  const auto rules_it_out = [](const NameMeaning& any) { return !any.thing->skip.empty() && !any.thing->piece; };
  const auto skips_it = [](const Modifier* any) { return !any->skip.empty() && !any->piece; };
  return !model.skip.empty() && model.thing != nullptr && model.thing->piece &&
         std::ranges::none_of(model.readings, rules_it_out) && std::ranges::none_of(model.modifiers, skips_it);
}

Vec3 size_of(const KitModel& model) { return model.standing_bounds().size(); }
bool are_within(double a, double b, double share) { return std::abs(a - b) <= share * std::max(a, b); }
ModuleView view_of(const KitModel& model) { return {*model.mesh, model.front, model.up}; }

/// Its name without serials, sizes and the like.
Words telling_words(const KitModel& model) {
  Words words = model.source.words;
  std::erase_if(words, [&](const std::string& word) {
    return is_serial(word) || std::ranges::any_of(model.modifiers, [&](const Modifier* any) {
             return any->neutral && has_tag(any->words, word);
           });
  });
  return words;
}

/// Of the samples that `counts(u, v)` is true for.
double share_where(const auto& counts) {
  double share = 0;
  for_each_sample(kSamples, [&](double u, double v) { share += counts(u, v) ? 1.0 / (kSamples * kSamples) : 0; });
  return share;
}

/// How much of it one can see through, outside `opening`.
double gaps_in(const ModuleView& view, const Box& opening = {}) {
  return share_where([&](double u, double v) {
    return !view.from_front(u, v) && (u < opening.min.x || u > opening.max.x || v < opening.min.y || v > opening.max.y);
  });
}

/// Turns a long side to the front: the one that is modelled, else the one with more to it. False for what is not thin.
bool stand_as_panel(KitModel& model) {
  model.front = Front::kPlusZ;
  const bool sideways = size_of(model).z > size_of(model).x;
  const auto appeal = [&](Front front) {
    model.front = front;
    const ModuleView view = view_of(model);
    const double middle = model.standing_bounds().centre().z;
    const double in_front = std::ranges::count_if(
        model.standing_triangles(), [&](const Corners& triangle) { return bounds_of(triangle).centre().z > middle; });
    return in_front / static_cast<double>(model.mesh->triangles.size()) - 3 * share_where([&](double u, double v) {
                                                                            const auto hit = view.from_front(u, v);
                                                                            return hit && hit->from_behind;
                                                                          });
  };
  const Front usual = sideways ? Front::kPlusX : Front::kPlusZ, other = sideways ? Front::kMinusX : Front::kMinusZ;
  const double lead = appeal(other) - appeal(usual);
  model.front = lead > 0.3 ? other : usual;
  return size_of(model).z < 0.55 * size_of(model).x;
}

bool is_round(const KitModel& model) {
  const Box bounds = model.standing_bounds();
  const Transform standing = model.standing();
  return std::ranges::all_of(model.mesh->positions, [&](Vec3 position) {
    const Vec3 off = standing.apply(position) - bounds.centre();
    return length(Vec2{off.x / bounds.size().x, off.z / bounds.size().z}) < 0.55;
  });
}

/// Flat, whole to its corners, and with little standing up from the level that one would walk on.
bool is_tile(const KitModel& model, bool needs_level_top) {
  constexpr double kHighestBump = 0.04;  // metres
  const Vec3 size = size_of(model);
  if (size.y > 0.3 * std::min(size.x, size.z) || !are_within(size.x, size.z, 0.55)) return false;
  const ModuleView view = view_of(model);
  const auto is_level = [&](double u, double v) {
    const auto hit = view.from_above(u, v);
    return hit && (!needs_level_top || hit->distance * size.y < kHighestBump);
  };
  const auto has_corner = [&](Vec2 p) { return view.from_above(p.x, p.z).has_value(); };
  return share_where([&](double u, double v) { return !view.from_above(u, v); }) < 0.03 &&
         share_where(is_level) > 0.5 &&
         std::ranges::all_of(std::array<Vec2, 4>{{{0.02, 0.03}, {0.02, 0.97}, {0.98, 0.03}, {0.98, 0.97}}}, has_corner);
}

class ShellFinder {
 public:
  ShellFinder(std::vector<KitModel>& kit, const std::string& folder, MeshCache& meshes)
      : folder_(folder), meshes_(meshes) {
    for (KitModel& model : kit) {
      if (may_be_shell(model)) models_.push_back(&model);
    }
    std::ranges::stable_sort(models_, {}, [](const KitModel* model) {
      return std::pair(telling_words(*model).size(), -std::round(model->length() * 10));
    });
  }

  void find() {
    find_walls();
    if (!leaders_.empty()) {
      find_pierced(PieceKind::kDoorway);
      find_pierced(PieceKind::kWindow);
      find_corners();
    }
    find_leaves();
    find_columns();
    find_tiles(PieceKind::kCeiling);
    find_tiles(PieceKind::kFloor);
  }

 private:
  /// Those that are nothing else yet, the plainest names first.
  [[nodiscard]] Candidates named(std::initializer_list<PieceKind> kinds) const {
    Candidates found = models_;
    std::erase_if(found, [&](const KitModel* model) {
      return !model->pieces.empty() ||
             std::ranges::none_of(kinds, [&](PieceKind kind) { return is_named(*model, kind); });
    });
    return found;
  }

  static std::string set_of(const KitModel& leader) { return joined_words(telling_words(leader)); }

  /// The first of `leaders` whose name its own only adds to.
  static const KitModel* plainer_form(const KitModel& model, const Candidates& leaders) {
    const auto found = std::ranges::find_if(
        leaders, [&](const KitModel* leader) { return has_all(telling_words(model), telling_words(*leader)); });
    return found == leaders.end() ? nullptr : *found;
  }

  static double weight_beside(const KitModel& model, const KitModel& plainest) {
    return telling_words(model).size() > telling_words(plainest).size() ? kAccentWeight : 1;
  }

  /// The plain wall that it is as high as: of its own name, if there is one.
  [[nodiscard]] const KitModel* wall_for(const KitModel& model) const {
    Candidates alike = leaders_;
    std::erase_if(alike, [&](const KitModel* wall) { return !are_within(size_of(*wall).y, size_of(model).y, 0.06); });
    const KitModel* own = plainer_form(model, alike);
    return own != nullptr || alike.empty() ? own : alike.front();
  }

  void find_walls() {
    for (KitModel* model : named({PieceKind::kWall})) {
      const bool is_more = std::ranges::any_of(model->readings, [](const NameMeaning& any) {
        return any.thing->piece && any.thing->piece != PieceKind::kWall;
      });
      if (is_more || !stand_as_panel(*model) || size_of(*model).y < kLowestWall || gaps_in(view_of(*model)) > 0.03)
        continue;
      const KitModel* leader = plainer_form(*model, leaders_);
      if (leader == nullptr) {
        leaders_.push_back(model);
        model->pieces.push_back({.piece = PieceKind::kWall, .set = set_of(*model)});
        model->pieces.push_back({{.required = {"secret"}}, {}, {}, {}, PieceKind::kLeaf, 1, set_of(*model)});
      } else if (wall_for(*model) == leader && are_within(size_of(*model).z, size_of(*leader).z, 0.25)) {
        model->pieces.push_back(
            {.piece = PieceKind::kWall, .weight = weight_beside(*model, *leader), .set = set_of(*leader)});
      }
    }
  }

  static bool is_pierced(KitModel& model, PieceKind kind) {
    if (!stand_as_panel(model)) return false;
    const ModuleView view = view_of(model);
    const std::optional<Box> opening = view.opening(kind);
    return opening && gaps_in(view, *opening) < 0.02;
  }

  bool is_pierced_in_some_format(KitModel& model, PieceKind kind) {
    for (const std::string& file : model.source.files) {
      KitModel other = model;
      try {
        other.mesh = meshes_.get(mesh_file(folder_, other.file = file));
      } catch (const InputError&) {
        continue;
      }
      if (!are_within(size_of(other).y, size_of(model).y, 0.01) || !is_pierced(other, kind)) continue;
      model = std::move(other);
      return true;
    }
    return false;
  }

  /// Bare frames serve only a kit that has no lengths of wall with the opening in them.
  void find_pierced(PieceKind kind) {
    Candidates found = named({kind, kind == PieceKind::kDoorway ? PieceKind::kLeaf : kind});
    std::erase_if(found, [&](KitModel* model) { return !is_pierced_in_some_format(*model, kind); });
    // One that is much deeper than its wall has another wall branching off it.
    std::erase_if(found, [&](const KitModel* model) {
      const KitModel* wall = wall_for(*model);
      return wall != nullptr && size_of(*model).z > std::max(2 * size_of(*wall).z, 0.5);
    });
    const auto is_bare = [&](const KitModel* model) { return wall_for(*model) == nullptr; };
    if (!std::ranges::all_of(found, is_bare)) std::erase_if(found, is_bare);
    for (KitModel* model : found) {
      const KitModel* wall = wall_for(*model);
      model->pieces.push_back({.piece = kind,
                               .weight = weight_beside(*model, *found.front()),
                               .set = wall != nullptr ? set_of(*wall) : ""});
    }
  }

  /// The plainest for each set of walls.
  void find_corners() {
    Tags served;
    for (KitModel* model : named({PieceKind::kCorner})) {
      const KitModel* wall = wall_for(*model);
      if (wall == nullptr || has_tag(served, set_of(*wall))) continue;
      for (const Front front : {Front::kPlusZ, Front::kMinusZ, Front::kPlusX, Front::kMinusX}) {
        model->front = front;
        const ModuleView view = view_of(*model);
        if (!view.opening(PieceKind::kCorner) || gaps_in(view) > 0.03) continue;
        model->pieces.push_back({.piece = PieceKind::kCorner, .set = served.emplace_back(set_of(*wall))});
        break;
      }
    }
  }

  /// What one can see through is a gate. A kit with only one of the two has it for both.
  void find_leaves() {
    Candidates doors, gates;
    for (KitModel* model : named({PieceKind::kLeaf, PieceKind::kDoorway})) {
      if (!stand_as_panel(*model) || size_of(*model).y < kLowestLeaf) continue;
      const ModuleView view = view_of(*model);
      const bool is_set_in_a_wall = wall_for(*model) != nullptr && is_named(*model, PieceKind::kWall);
      if (is_set_in_a_wall || view.opening(PieceKind::kDoorway)) continue;
      // A generated doorway is square, and would gape above an arch.
      if (leaders_.empty() &&
          share_where([&](double u, double v) { return view.from_front(0.15 * u, 0.85 + 0.15 * v).has_value(); }) == 0)
        continue;
      const double gaps =
          share_where([&](double u, double v) { return !view.from_front(0.2 + 0.6 * u, 0.1 + 0.6 * v); });
      if (gaps < 0.95) (gaps > 0.3 ? gates : doors).push_back(model);
    }
    for (const Candidates* own : {&doors, &gates}) {
      for (KitModel* model : *own) {
        ShellPiece leaf{.piece = PieceKind::kLeaf, .weight = weight_beside(*model, *own->front())};
        leaf.excluded = {"secret"};
        if (own == &gates && !doors.empty()) leaf.required = {"gate"};
        if (own == &doors && !gates.empty()) leaf.excluded.emplace_back("gate");
        model->pieces.push_back(std::move(leaf));
      }
    }
  }

  void find_columns() {
    Candidates found = named({PieceKind::kColumn});
    std::erase_if(found, [](const KitModel* model) {
      const Vec3 size = size_of(*model);
      return size.y < std::max(kLowestColumn, 2 * model->length()) || !are_within(size.x, size.z, 0.15);
    });
    for (KitModel* model : found) {
      if (weight_beside(*model, *found.front()) == 1)
        model->pieces.push_back({.piece = PieceKind::kColumn, .round = is_round(*model)});
    }
  }

  /// Each name is a set, such as `floor_wood`. Its damaged forms are among it, now and then.
  void find_tiles(PieceKind kind) {
    for (KitModel* model : named({kind})) {
      model->front = Front::kPlusZ;
      if (!is_tile(*model, kind == PieceKind::kFloor)) continue;
      Words words = telling_words(*model);
      const std::size_t damage = std::erase_if(words, [&](const std::string& word) {
        return std::ranges::any_of(model->modifiers,
                                   [&](const Modifier* any) { return any->bare && has_tag(any->words, word); });
      });
      model->pieces.push_back({.piece = kind, .weight = damage > 0 ? kAccentWeight : 1, .set = joined_words(words)});
    }
  }

  const std::string& folder_;
  MeshCache& meshes_;
  Candidates models_;
  Candidates leaders_;  ///< the plainest wall of each set
};

}  // namespace

void find_shell(std::vector<KitModel>& kit, const std::string& folder, MeshCache& meshes) {
  ShellFinder(kit, folder, meshes).find();
}

}  // namespace furnish
