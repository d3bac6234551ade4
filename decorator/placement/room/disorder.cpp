#include "placement/room/disorder.hpp"

#include "geometry/trig.hpp"

namespace furnish::placement {
namespace {

/// Below this much disorder a room is only lived in: nothing lies on its side or on the floor.
constexpr double kLivedIn = 0.2;

Quat turn_about(Vec3 axis, double degrees) {
  const Vec2 half = facing_of(degrees / 2);
  return {axis.x * half.x, axis.y * half.x, axis.z * half.x, half.z};
}

class Disturbance {
 public:
  Disturbance(const RoomWork& work, const PoseProposal& tidy, double amount, bool stays_upright, std::uint64_t key)
      : work_(work),
        room_(work.empty_room()),
        tidy_(tidy),
        size_(tidy.look->bounds.size() * tidy.pose.scale),
        amount_(amount),
        // A light that lay on its side would still burn.
        violence_(stays_upright || tidy.look->source->components.light
                      ? 0
                      : std::max(amount - kLivedIn, 0.0) / (1 - kLivedIn)),
        random_(key_for(key, Purpose::kDisorder)) {}

  std::optional<PoseProposal> draw() {
    if (tidy_.overturned) return std::nullopt;
    if (tidy_.mount == Mount::kFloor) return on_the_floor();
    if (tidy_.mount == Mount::kWall) return on_a_wall();
    if (tidy_.mount != Mount::kSurface || tidy_.parent == kNoParent) return std::nullopt;
    if (happens(0.5 * violence_)) return fallen();
    if (!is_slender() || tidy_.pose.tilted || !happens(0.6 * violence_)) return std::nullopt;
    return toppled(tidy_);
  }

 private:
  bool happens(double chance) { return random_.unit() < chance; }
  [[nodiscard]] bool is_slender() const {
    return size_.y > 0.95 * std::min(size_.x, size_.z) && size_.y > 0.45 * std::max(size_.x, size_.z);
  }

  [[nodiscard]] PoseProposal standing_at(Vec2 origin, Vec2 facing) const {
    PoseProposal moved =
        pose_standing(room_, {.look = tidy_.look, .scale = tidy_.pose.scale, .hull = tidy_.look->hull}, origin, facing);
    moved.parent = tidy_.parent;
    moved.spot_facing = tidy_.spot_facing;
    moved.strays = true;
    return moved;
  }

  PoseProposal toppled(const PoseProposal& upright) {
    // It goes over its narrower foot.
    const bool sideways = std::abs(size_.x - size_.z) < 0.1 * size_.x ? random_.percent(50) : size_.x < size_.z;
    return overturned(room_, upright,
                      sideways ? turn_about({0, 0, 1}, random_.percent(50) ? 90 : -90) : turn_about({1, 0, 0}, -90));
  }

  std::optional<PoseProposal> on_the_floor() {
    // One hand moves a stool, and it takes two men to shift a wardrobe.
    const double lightness = std::clamp(0.25 / std::max(size_.x * size_.y * size_.z, 1e-6), 0.15, 1.0);
    if (!happens(std::min(1.0, 0.25 + 4 * amount_) * (violence_ > 0 ? 0.9 : lightness * lightness)))
      return std::nullopt;
    const bool falls = is_slender() && size_.y < 2.2 && tidy_.look->source->access == 0 &&
                       happens(violence_ * (0.15 + 0.45 * lightness));
    const double angle = random_.within(falls ? 50 : (6 + 45 * amount_) * std::sqrt(lightness));
    const Vec2 facing = turned(facing_of(angle), tidy_.pose.facing), ahead = tidy_.spot_facing;
    const double push = random_.unit() * (0.05 + 0.55 * amount_) * lightness + (falls ? size_.y / 2 : 0);
    const double slide = random_.within(0.25 * amount_ * lightness);
    // What stands at a wall comes out from it; a seat is pushed back from what it faces.
    const bool at_wall = room_.border_within(tidy_.body.plan, 0.1);
    const double swing = Rect{{}, facing, tidy_.body.plan.half}.reach(ahead) - tidy_.body.plan.reach(ahead);
    const Vec2 shift = ahead * ((std::max(swing, 0.0) + push) * (at_wall || tidy_.parent == kNoParent ? 1 : -1)) +
                       side_of(ahead) * slide;
    const PoseProposal moved = standing_at(plan_of(tidy_.pose.origin) + shift, facing);
    return falls ? toppled(moved) : moved;
  }

  std::optional<PoseProposal> on_a_wall() {
    // Only what is flat hangs from one nail.
    const bool is_flat = size_.z < 0.15 * std::min(size_.x, size_.y) && tidy_.pose.facing == tidy_.spot_facing;
    if (!is_flat || tidy_.wall.run < 0 || room_.walls().run(tidy_.wall.run).edge_count > 1 || !happens(0.8 * violence_))
      return std::nullopt;
    return overturned(room_, tidy_, turn_about({0, 0, 1}, random_.within(18)));
  }

  /// To the floor at the foot of whatever holds it up.
  std::optional<PoseProposal> fallen() {
    const Placed* holder = &work_.placed()[tidy_.parent];
    while (!surface_of(holder->mount) && holder->parent != kNoParent) holder = &work_.placed()[holder->parent];
    const Rect& foot = holder->body.plan;
    const Vec2 local = unturned(tidy_.body.plan.centre - foot.centre, foot.facing);
    const double way = local.z < 0 && !room_.border_within(foot, 0.3) ? -1 : 1, spread = random_.unit();
    const double out = foot.half.z + length(size_) / 2 + 0.02 + 0.9 * spread * spread;
    const Vec2 at = foot.at({local.x + random_.within(0.4), way * out});
    const PoseProposal moved = standing_at(at, facing_of(random_.unit() * 360));
    return is_slender() ? toppled(moved) : moved;
  }

  const RoomWork& work_;
  const EmptyRoom& room_;
  const PoseProposal& tidy_;
  Vec3 size_;
  double amount_, violence_;
  Random random_;
};

}  // namespace

std::optional<PoseProposal> disturbed(const RoomWork& work, const PoseProposal& tidy, double amount, bool stays_upright,
                                      std::uint64_t key) {
  const CatalogLook& look = *tidy.look;
  if (amount <= (tidy.mount == Mount::kFloor ? 0 : kLivedIn) || look.source->fixed || look.is_group || look.area == 0 ||
      work.part(look.part).stage == Stage::kGameplay)
    return std::nullopt;
  return Disturbance(work, tidy, amount, stays_upright, key).draw();
}

}  // namespace furnish::placement
