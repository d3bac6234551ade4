#include "bench/baseline.hpp"

#include "geometry/rect.hpp"
#include "geometry/trig.hpp"
#include "placement/streams.hpp"

namespace furnish::bench {
namespace {

class PlainDecorator {
 public:
  PlainDecorator(const Database& database, const Room& room, std::uint64_t seed)
      : database_(database),
        room_(room),
        settings_(overridden(database.settings, room.settings)),
        extent_(extent_of(room.outline)),
        random_(mix(seed, room.id)),
        counts_(database.parts.size()) {}

  std::vector<Transform> run() {
    const double area = area_of(room_.outline);
    std::array<double, 3> budgets{settings_.fill * area, settings_.wall_density * perimeter_of(room_.outline),
                                  settings_.ceiling_density * area};
    std::vector<const Part*> survivors = roll([&](const Part& part) {
      const auto answers = [&](const Tags& query) { return has_all(part.tags, query); };
      return !part.system.positions.empty() && (part.system.common || answers(room_.tags) ||
                                                std::any_of(room_.queries.begin(), room_.queries.end(), answers));
    });
    while (!survivors.empty()) {
      const std::size_t drawn = draw(survivors);
      const Part& part = *survivors[drawn];
      const Flags<Position> at = part.system.positions;
      const std::size_t surface = at.has(Position::kMounted)                                       ? 1
                                  : at.has(Position::kCeiling) || at.has(Position::kCeilingCorner) ? 2
                                                                                                   : 0;
      const Vec3 size = size_of(part);
      if (budgets[surface] > 0 && place_root(part, surface)) {
        budgets[surface] -= surface > 0 ? 1 : part.look.layer == kSolidLayer ? std::max(size.x * size.z, 0.01) : 0;
      } else {
        survivors.erase(survivors.begin() + static_cast<std::ptrdiff_t>(drawn));
      }
    }
    return transforms_;
  }

 private:
  struct PlainBox {
    Rect plan;
    double low, high;
    const Look* look;
    std::size_t family;
  };

  static const Look& look_of(const Part& part) {
    return part.variants.empty() ? part.look : part.variants.front().look;
  }
  static Vec3 size_of(const Part& part) {
    return look_of(part).bounds.value_or(Box{}).size() * look_of(part).scale.min;
  }
  int& count_of(const Part& part) { return counts_[static_cast<std::size_t>(&part - database_.parts.data())]; }

  template <class Asks>
  std::vector<const Part*> roll(Asks asks) {
    std::vector<const Part*> survivors;
    for (const Part& part : database_.parts) {
      if (asks(part) && part.weight > 0 && part.system.suits(room_.kind) &&
          has_all(room_.context, part.look.required) && random_.percent(part.frequency)) {
        survivors.push_back(&part);
      }
    }
    return survivors;
  }

  std::size_t draw(const std::vector<const Part*>& survivors) {
    return placement::draw_by_weight(survivors, random_, [](const Part* part) { return part->weight; });
  }

  bool place_root(const Part& part, std::size_t surface) {
    const Vec3 size = size_of(part);
    const double low = surface == 0 ? 0 : surface == 1 ? look_of(part).height.min : room_.height - size.y;
    const bool on_wall =
        surface == 1 || part.system.positions.has(Position::kWall) || part.system.positions.has(Position::kCorner);
    for (int attempt = 0; attempt < 10; ++attempt) {
      const Vec2 facing = facing_of(90.0 * static_cast<double>(random_.below(4)));
      const double x = random_.between(extent_.min.x, extent_.max.x);
      const double z = random_.between(extent_.min.z, extent_.max.z);
      Vec2 at{x, z};
      if (on_wall) {
        const double wall = std::min(dot(extent_.min, facing), dot(extent_.max, facing));
        at = at + facing * (wall + size.z / 2 + 1e-6 - dot(at, facing));
      }
      if (place(part, at_height(at, low), facing, boxes_.size(), 0)) return true;
    }
    return false;
  }

  bool place(const Part& part, Vec3 at, Vec2 facing, std::size_t family, int depth) {
    const Look& look = look_of(part);
    const Vec3 size = size_of(part);
    const PlainBox box{{plan_of(at), facing, plan_of(size) * 0.5}, at.y, at.y + size.y, &look, family};
    const Extent reach = box.plan.extent();
    if (count_of(part) >= part.limit.room.value_or(1 << 30) || reach.min.x < extent_.min.x ||
        reach.min.z < extent_.min.z || reach.max.x > extent_.max.x || reach.max.z > extent_.max.z) {
      return false;
    }
    for (const PlainBox& other : boxes_) {
      if (other.family != family && other.low < box.high && box.low < other.high &&
          separation(other.plan, box.plan) < 0 && other.look->layer == look.layer) {
        return false;
      }
    }
    ++count_of(part);
    boxes_.push_back(box);
    transforms_.push_back({at, yaw_to(facing), look.scale.min});
    if (depth < settings_.max_depth) {
      for (const Location& location : look.locations) fill(location, at, facing, family, depth);
    }
    return true;
  }

  void fill(const Location& location, Vec3 parent, Vec2 facing, std::size_t family, int depth) {
    if (!random_.percent(location.chance)) return;
    for (int spot = random_.integer(location.count.min, location.count.max); spot > 0; --spot) {
      const std::vector<const Part*> survivors =
          roll([&](const Part& part) { return has_all(part.tags, location.tags); });
      if (survivors.empty()) continue;
      const Vec2 offset =
          turned(plan_of(location.position) + Vec2{random_.within(location.size.value_or(Vec3{}).x / 2), 0}, facing);
      place(*survivors[draw(survivors)], parent + at_height(offset, location.position.y),
            turned(facing_of(location.yaw), facing), family, depth + 1);
    }
  }

  const Database& database_;
  const Room& room_;
  Settings settings_;
  Extent extent_;
  Random random_;
  std::vector<int> counts_;
  std::vector<PlainBox> boxes_;
  std::vector<Transform> transforms_;
};

}  // namespace

std::vector<Transform> furnish_plainly(const Database& database, const Room& room, std::uint64_t seed) {
  return PlainDecorator(database, room, seed).run();
}

}  // namespace furnish::bench
