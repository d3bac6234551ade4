#include "placement/shell/bays.hpp"

namespace furnish::placement {
namespace {

constexpr double kShortestBay = 0.005, kMostBays = 2000;
/// The cosine of a turn that is a corner however short its edges are.
constexpr double kSharp = 0.8;

/// Distances round a ring, which go on past its end.
class RingRuler {
 public:
  explicit RingRuler(const Polygon& ring) : ring_(ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      starts_.push_back(perimeter_);
      perimeter_ += length(edge_of(ring, i).b - ring[i]);
    }
  }

  [[nodiscard]] double perimeter() const { return perimeter_; }
  [[nodiscard]] double start_of(std::size_t edge) const { return starts_[edge]; }
  [[nodiscard]] double wrapped(double along) const { return along - std::floor(along / perimeter_) * perimeter_; }
  [[nodiscard]] Vec2 at(double along) const {
    const std::size_t edge = edge_at(along);
    return ring_[edge] + normalized(edge_of(ring_, edge).b - ring_[edge]) * (wrapped(along) - starts_[edge]);
  }

  /// How the ring strays from a chord.
  struct Bulge {
    double outward = 0, most = 0, worst_at = 0;
  };
  [[nodiscard]] Bulge bulge(Range<double> span) const {
    const Vec2 from = at(span.min), outward = side_of(normalized(at(span.max) - from));
    Bulge found;
    for (std::size_t step = 1, first = edge_at(span.min); step <= ring_.size(); ++step) {
      const std::size_t vertex = (first + step) % ring_.size();
      const double along = span.min + wrapped(starts_[vertex] - span.min);
      if (along > span.max - kShortestBay) break;
      const double off = dot(ring_[vertex] - from, outward);
      found.outward = std::max(found.outward, off);
      if (along < span.min + kShortestBay || std::abs(off) <= found.most) continue;
      found.most = std::abs(off);
      found.worst_at = along;
    }
    return found;
  }

 private:
  [[nodiscard]] std::size_t edge_at(double along) const {
    const auto after = std::upper_bound(starts_.begin() + 1, starts_.end(), wrapped(along));
    return static_cast<std::size_t>(after - starts_.begin()) - 1;
  }

  const Polygon& ring_;
  std::vector<double> starts_;
  double perimeter_ = 0;
};

/// What is set out before the plain bays: an opening, or a corner.
struct Fixture {
  Range<double> span;
  const WallOpening* opening = nullptr;
  bool is_whole = false;  ///< it is all of that opening
  Frame frame;
  const Module* corner = nullptr;
  std::size_t vertex = 0;
  Range<double> overhang;  ///< of its frame, past the corner before it and the one after
};

/// As high as the walls' lowest row where its opening then comes near the layout's; else sized by that opening.
std::optional<Range<double>> frame_height(const Module& module, const WallOpening& opening, double row,
                                          double ceiling) {
  constexpr double kWindowSlack = 0.45, kLowestDoor = 0.95, kHighestDoor = 1.2, kDeepestFoot = 0.3;
  const double sill = module.opening.min.y / module.size.y, head = module.opening.max.y / module.size.y;
  if (opening.door) {
    const double top = opening.gap.max;
    if (head * row >= kLowestDoor * top && head * row <= kHighestDoor * top) return {{0, row}};
    if (head * ceiling < std::min(top, kHeadHeight + kStepHeight)) return std::nullopt;
    return {{0, std::min(top / head, ceiling)}};
  }
  if (std::abs(sill * row - opening.gap.min) < kWindowSlack && std::abs(head * row - opening.gap.max) < kWindowSlack)
    return {{0, row}};
  const double size = (opening.gap.max - opening.gap.min) / (head - sill), foot = opening.gap.min - sill * size;
  if (foot < -kDeepestFoot || foot + size > ceiling) return std::nullopt;
  return {{foot, foot + size}};
}

class BayCutter {
 public:
  BayCutter(const ShellSite& site, const Polygon& ring, const FloorEdges& floors)
      : site_(site),
        ring_(ring),
        floors_(floors),
        ruler_(ring),
        thickness_(site.wall_thickness()),
        width_(std::max({leader_of(site.walls).size.x, ruler_.perimeter() / kMostBays, 0.1})),
        most_bulge_(std::clamp(0.6 * thickness_, 0.03, 0.1)) {}

  std::vector<Bay> cut(const std::vector<WallOpening>& openings) {
    set_out(openings);
    for (std::size_t i = 0; i < fixtures_.size(); ++i) {
      if (fixtures_[i].is_whole) frame(i);
    }
    const Modules corners = site_.matching(PieceKind::kCorner);
    for (std::size_t i = 0; i < fixtures_.size(); ++i) {
      if (fixtures_[i].opening == nullptr) put_corner(i, corners);
    }
    for (std::size_t i = 0; i < fixtures_.size(); ++i) {
      if (const WallOpening* opening = fixtures_[i].opening) {
        add_bay(fixtures_[i].span, fixtures_[i].overhang);
        bays_.back().opening = *opening;
        bays_.back().frame = fixtures_[i].frame;
        if (!fixtures_[i].is_whole) bays_.back().opening->door.reset();
      }
      add_stretch({fixtures_[i].span.max, room_round(i).max});
      const Fixture& next = fixtures_[(i + 1) % fixtures_.size()];
      if (next.corner == nullptr) continue;
      bays_.back().corner = next.corner;
      bays_.back().corner_at = ring_[next.vertex];
    }
    return std::move(bays_);
  }

 private:
  [[nodiscard]] std::pair<Vec2, Vec2> edges_at(std::size_t vertex) const {
    return {ring_[vertex] - ring_[(vertex + ring_.size() - 1) % ring_.size()],
            edge_of(ring_, vertex).b - ring_[vertex]};
  }

  /// A gentle turn between short edges is part of a curve.
  [[nodiscard]] bool is_corner(std::size_t vertex) const {
    const auto [before, after] = edges_at(vertex);
    const double straightness = dot(normalized(before), normalized(after));
    return straightness < kSharp || (straightness < 1 - 1e-8 && std::max(length(before), length(after)) > 0.6 * width_);
  }

  /// Cut at sharp corners, and less what `earlier` openings have taken.
  void add_opening(const WallOpening& opening, std::vector<Fixture>& earlier) const {
    const double width = std::min(opening.width, ruler_.perimeter() / 2);
    const double start = nearest_on(ring_, opening.at).along - width / 2;
    std::vector<double> cuts{0, width};
    const auto cut_at = [&](double along) {
      const double ahead = ruler_.wrapped(along - start);
      if (ahead > kShortestBay && ahead < width - kShortestBay) cuts.push_back(ahead);
    };
    for (const Fixture& other : earlier) {
      cut_at(other.span.min);
      cut_at(other.span.max);
    }
    for (const std::size_t vertex : sharp_corners_) cut_at(ruler_.start_of(vertex));
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
      const double from = ruler_.wrapped(start + cuts[i - 1]), size = cuts[i] - cuts[i - 1];
      const auto has_it = [&](const Fixture& other) {
        return ruler_.wrapped(from + size / 2 - other.span.min) < other.span.max - other.span.min;
      };
      if (size > kShortestBay && std::ranges::none_of(earlier, has_it))
        earlier.push_back({.span = {from, from + size}, .opening = &opening, .is_whole = cuts.size() == 2});
    }
  }

  void set_out(const std::vector<WallOpening>& openings) {
    for (std::size_t vertex = 0; vertex < ring_.size(); ++vertex) {
      const auto [before, after] = edges_at(vertex);
      if (dot(normalized(before), normalized(after)) < kSharp) sharp_corners_.push_back(vertex);
    }
    std::vector<Fixture> wanted;
    for (const WallOpening& opening : openings) add_opening(opening, wanted);
    fixtures_ = wanted;
    for (std::size_t vertex = 0; vertex < ring_.size(); ++vertex) {
      const double along = ruler_.start_of(vertex);
      const auto holds_it = [&](const Fixture& opening) {
        return ruler_.wrapped(along - opening.span.min + kShortestBay) <
               opening.span.max - opening.span.min + 2 * kShortestBay;
      };
      if (is_corner(vertex) && std::ranges::none_of(wanted, holds_it))
        fixtures_.push_back({.span = {along, along}, .vertex = vertex});
    }
    if (fixtures_.empty()) fixtures_.emplace_back();
    std::ranges::stable_sort(fixtures_, {}, [](const Fixture& fixture) { return fixture.span.min; });
  }

  /// From the fixture before it to the one after.
  [[nodiscard]] Range<double> room_round(std::size_t i) const {
    return {i == 0 ? fixtures_.back().span.max - ruler_.perimeter() : fixtures_[i - 1].span.max,
            i + 1 == fixtures_.size() ? fixtures_.front().span.min + ruler_.perimeter() : fixtures_[i + 1].span.min};
  }

  /// A frame may run on behind the wall that it meets in a square corner, and a little beyond.
  [[nodiscard]] double spare_past(std::size_t i) const {
    constexpr double kMostBeyond = 0.25;
    const Fixture& other = fixtures_[i % fixtures_.size()];
    const auto [before, after] = edges_at(other.vertex);
    const bool is_square = other.opening == nullptr && cross(normalized(before), normalized(after)) > 0.99;
    return is_square ? thickness_ + kMostBeyond : kShortestBay;
  }

  /// A module's opening is made just as wide as the layout's, and the rest of it must find room.
  void frame(std::size_t i) {
    constexpr double kMostStretch = 2.6;
    Fixture& fixture = fixtures_[i];
    const WallOpening& opening = *fixture.opening;
    if (opening.door && site_.room.doors[*opening.door].kind == DoorKind::kSecret) return;
    const double ceiling = site_.room.height;
    const double row = ceiling / pieces_along(ceiling, std::max(leader_of(site_.walls).size.y, ceiling / kMostRows));
    const auto factor = [&](const Module& module) { return opening.width / module.opening.size().x; };
    const auto span = [&](const Module& module) {
      return Range<double>{fixture.span.min - module.opening.min.x * factor(module),
                           fixture.span.max + (module.size.x - module.opening.max.x) * factor(module)};
    };
    const Range<double> free = room_round(i), spare{spare_past(i + fixtures_.size() - 1), spare_past(i + 1)};
    const auto within = [&](Range<double> own) {
      return Range<double>{std::max(own.min, free.min), std::min(own.max, free.max)};
    };
    Modules modules = site_.matching(opening.door ? PieceKind::kDoorway : PieceKind::kWindow);
    std::erase_if(modules, [&](const Module* module) {
      if (stretch_between(opening.width, module->opening.size().x) > kMostStretch || module->opening.size().y <= 0)
        return true;
      const Range<double> own = span(*module);
      return own.min < free.min - spare.min || own.max > free.max + spare.max ||
             ruler_.bulge(within(own)).most > 2 * most_bulge_ || !frame_height(*module, opening, row, ceiling);
    });
    const Module* drawn = draw_module(modules, mix(site_.key, std::uint64_t{i}),
                                      [&](const Module& module) { return stretch_between(factor(module), 1); });
    if (drawn == nullptr) return;
    fixture.frame = {drawn, frame_height(*drawn, opening, row, ceiling).value_or(Range<double>{})};
    const Range<double> own = span(*drawn);
    fixture.span = within(own);
    fixture.overhang = {fixture.span.min - own.min, own.max - fixture.span.max};
  }

  /// Only where two walls of full thickness meet squarely round the floor, and each has a bay to spare.
  void put_corner(std::size_t i, Modules corners) {
    constexpr double kLeastSpare = 0.3;
    Fixture& fixture = fixtures_[i];
    const auto [before, after] = edges_at(fixture.vertex);
    const Vec2 in = normalized(before), out = normalized(after), at = ring_[fixture.vertex];
    if (cross(in, out) < 1 - 1e-6 || site_.own_mouth_with(at) != nullptr) return;
    const double along = fixture.span.min;
    const Range<double> free = room_round(i);
    std::erase_if(corners, [&](const Module* corner) {
      const Vec2 legs = legs_of(*corner, thickness_);
      return std::min(along - free.min, length(before)) < legs.z + kLeastSpare ||
             std::min(free.max - along, length(after)) < legs.x + kLeastSpare ||
             thickness_for({at - in * legs.z, at + in * thickness_}, 0) < thickness_ ||
             thickness_for({at - out * thickness_, at + out * legs.x}, 0) < thickness_;
    });
    fixture.corner = draw_module(corners, site_.key, [](const Module& /*any*/) { return 1.0; });
    if (fixture.corner == nullptr) return;
    const Vec2 legs = legs_of(*fixture.corner, thickness_);
    fixture.span = {along - legs.z, along + legs.x};
  }

  [[nodiscard]] double thickness_for(Segment face, double moved) const {
    return distance_to_floor(floors_, face, side_of(normalized(face.b - face.a)), 2 * thickness_, moved) / 2;
  }

  /// Cut first where a neighbour's floor begins or ends, unless that would leave a scrap.
  void add_stretch(Range<double> span) {
    if (span.max - span.min < kShortestBay) return;
    std::vector<double> changes;
    const Vec2 from = ruler_.at(span.min), along = normalized(ruler_.at(span.max) - from);
    if (ruler_.bulge(span).most < kShortestBay) {
      for (const Segment& edge : floors_) {
        const double behind = dot(edge.a - from, side_of(along));
        if (behind > -0.02 && behind < 2 * thickness_) changes.push_back(dot(edge.a - from, along));
      }
    }
    std::ranges::sort(changes);
    const double scrap = std::min(0.3 * width_, 0.7);
    double done = 0;
    for (const double change : changes) {
      if (change < done + scrap || change > span.max - span.min - scrap) continue;
      const Vec2 at = from + along * change, step = along * 0.05;
      if (std::abs(thickness_for({at - step, at}, 0) - thickness_for({at, at + step}, 0)) < 0.01) continue;
      divide({span.min + done, span.min + change});
      done = change;
    }
    divide({span.min + done, span.max});
  }

  void divide(Range<double> span) {
    const double size = span.max - span.min;
    int count = pieces_along(size, width_);
    const auto part = [&](int i) {
      return Range<double>{span.min + size * i / count, span.min + size * (i + 1) / count};
    };
    const auto strays = [&] {
      for (int i = 0; i < count; ++i) {
        if (ruler_.bulge(part(i)).most > most_bulge_) return true;
      }
      return false;
    };
    // Even bays suit a smooth curve, and a ragged one is cut at its own points.
    for (const int most = 3 * count; count < most && strays();) count += 1 + count / 16;
    for (int i = 0; i < count; ++i) add_chords(part(i));
  }

  void add_chords(Range<double> span) {
    for (std::vector<Range<double>> left{span}; !left.empty();) {
      const Range<double> own = left.back();
      left.pop_back();
      const RingRuler::Bulge bulge = ruler_.bulge(own);
      if (bulge.most <= most_bulge_) {
        add_bay(own);
      } else {
        left.insert(left.end(), {{bulge.worst_at, own.max}, {own.min, bulge.worst_at}});
      }
    }
  }

  void add_bay(Range<double> span, Range<double> overhang = {}) {
    Bay bay{ruler_.at(span.min), ruler_.at(span.max)};
    bay.moved = ruler_.bulge(span).outward;
    const Vec2 shift = bay.outward() * bay.moved, along = bay.along();
    bay.a = bay.a + shift - along * overhang.min;
    bay.b = bay.b + shift + along * overhang.max;
    bay.thickness = thickness_for({bay.a, bay.b}, bay.moved);
    bays_.push_back(bay);
  }

  const ShellSite& site_;
  const Polygon& ring_;
  const FloorEdges& floors_;
  RingRuler ruler_;
  double thickness_, width_, most_bulge_;
  std::vector<std::size_t> sharp_corners_;
  std::vector<Fixture> fixtures_;  ///< in their order round the ring
  std::vector<Bay> bays_;
};

}  // namespace

std::vector<Bay> bays_of(const ShellSite& site, const Polygon& ring, const FloorEdges& floors,
                         const std::vector<WallOpening>& openings) {
  return BayCutter(site, ring, floors).cut(openings);
}

Vec2 legs_of(const Module& corner, double thickness) {
  const Vec3 notch = corner.opening.size();
  const auto leg = [&](double open, double whole) { return open * thickness / std::max(whole - open, 1e-3); };
  return {leg(notch.x, corner.size.x), leg(notch.z, corner.size.z)};
}

}  // namespace furnish::placement
