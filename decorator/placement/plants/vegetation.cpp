#include "placement/plants/vegetation.hpp"

#include "geometry/trig.hpp"
#include "model/error.hpp"
#include "model/limits.hpp"
#include "placement/plants/plant_beds.hpp"

namespace furnish::placement {
namespace {

/// The surface is cut into irregular cells about `patch_size` across, and `patch_cover` percent of them are planted.
class Patches {
 public:
  Patches(const Plant& plant, std::uint64_t key)
      : per_metre_(1 / std::max(plant.patch_size, kSmallest)),
        cover_(plant.patch_size > 0 ? plant.patch_cover / 100 : 1),
        key_(key) {}

  [[nodiscard]] double cover() const { return cover_; }

  bool hold(Vec2 point, Random& random) const {
    constexpr double kRaggedness = 0.15;
    if (cover_ >= 1) return true;
    const double blur_x = random.within(kRaggedness);
    const double blur_z = random.within(kRaggedness);
    const Vec2 p = point * per_metre_ + Vec2{blur_x + 2, blur_z + 2};
    double least = 9;
    std::uint64_t nearest = 0;
    for (int neighbour = 0; neighbour < 4; ++neighbour) {
      const auto column = static_cast<std::int64_t>(p.x - 0.5) + neighbour % 2,
                 row = static_cast<std::int64_t>(p.z - 0.5) + neighbour / 2;
      const std::uint64_t cell = mix(key_, static_cast<std::uint64_t>(column * 0x40000000 + row));
      const Vec2 away = Vec2{static_cast<double>(column) + 0.15 + 0.7 * unit_of(cell),
                             static_cast<double>(row) + 0.15 + 0.7 * unit_of(cell << 20)} -
                        p;
      if (dot(away, away) < least) {
        least = dot(away, away);
        nearest = cell;
      }
    }
    return unit_of(scramble(nearest)) < cover_;
  }

 private:
  static constexpr double kSmallest = 1e-3;
  double per_metre_, cover_;
  std::uint64_t key_;
};

class Scatter {
 public:
  Scatter(const CatalogPlant& plant, double density, std::uint64_t key, SpacingGrid& spacing,
          std::vector<Transform>& instances)
      : entry_(plant),
        plant_(*plant.plant),
        density_(density),
        random_(key),
        spacing_(spacing),
        instances_(instances) {}

  template <class Bed>
  void over(const Bed& bed) {
    const Patches patches(plant_, random_.bits());
    if (patches.cover() <= 0) return;
    const Vec2 size = bed.size();
    const double cell = std::sqrt(patches.cover() / (density_ * bed.oversampling()));
    // Shares are added up, not rolled, so thinning a slope keeps its plants as even as the rest.
    double owed = random_.unit();
    // Each cell has a stream of its own, so that moving a chair moves only the plants beside it.
    Random cells = random_;
    for (double z = -cell * cells.unit(); z < size.z;) {
      for (double x = -cell * cells.unit(); x < size.x;) {
        random_ = Random(cells.bits());
        const double across = random_.unit();
        const double along = random_.unit();
        const Vec2 point{x + across * cell, z + along * cell};
        x += cell;
        if (point.x < 0 || point.z < 0 || point.x > size.x || point.z > size.z || !patches.hold(point, random_))
          continue;
        const double scale = random_.between(plant_.scale.min, plant_.scale.max);
        const Footing footing = bed.footing(point, scale);
        if (footing.space == PlantBlockers::Space::kTaken) continue;
        owed += footing.share;
        if (owed < 1) continue;
        owed -= 1;
        settle_plant(bed, point, footing, scale, cell);
      }
      z += cell;
    }
    random_ = cells;
  }

  /// Keeps an even sample of the instances.
  void thin_to(std::size_t count) {
    if (instances_.size() <= count) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < instances_.size(); ++i) {
      if (random_.below(instances_.size() - i) < count - kept) instances_[kept++] = instances_[i];
    }
    instances_.resize(count);
  }

 private:
  template <class Bed>
  void settle_plant(const Bed& bed, Vec2 point, const Footing& first, double scale, double cell) {
    // Gaps between other plants are worth a long search; a plant that keeps meeting walls and furniture has no room.
    constexpr int kEdgeTries = 8, kTries = 40, kMostBlocked = 10;
    if (plant_.edge > 0 && random_.percent(plant_.edge)) {
      for (int attempt = 0; attempt < kEdgeTries; ++attempt) {
        const std::optional<Vec2> edge = bed.draw_edge(scale, random_);
        if (edge && grow(bed.footing(*edge, scale), bed.surface(), scale)) return;
        if (edge && plant_.edge >= 100 && attempt + 1 == kEdgeTries) return;  // it grows nowhere else
      }
    }
    if (grow(first, bed.surface(), scale)) return;
    const double stride =
        std::max({std::min(cell, 1.0), plant_.spacing, entry_.bounds.max.x * scale, entry_.bounds.max.z * scale});
    for (int attempt = 0, blocked = 0; attempt < kTries && blocked < kMostBlocked; ++attempt) {
      const double reach = stride * (0.6 + 0.06 * attempt + 0.1 * blocked);
      const double x = random_.within(reach);
      const double z = random_.within(reach);
      const Footing footing = bed.footing(point + Vec2{x, z}, scale);
      if (grow(footing, bed.surface(), scale)) return;
      blocked += footing.space == PlantBlockers::Space::kFree ? 0 : 1;
    }
  }

  bool grow(const Footing& footing, Surface surface, double scale) {
    if (footing.space != PlantBlockers::Space::kFree || spacing_.crowded(footing.at)) return false;
    spacing_.add(footing.at);
    instances_.push_back(transform_of(entry_, pose_at(footing, surface, scale)));
    return true;
  }

  Pose pose_at(const Footing& footing, Surface surface, double scale) {
    Pose pose{footing.at, {0, 1}, scale};
    const Vec2 downhill = plan_of(footing.normal);
    if (plant_.random_yaw) pose.facing = facing_of(random_.unit() * 360);
    if (plant_.align_to_normal) {
      pose.origin = footing.at - footing.normal * plant_.sink;
      pose.tilted = footing.normal.y < 1;
      if (pose.tilted) pose.tilt = tilt_to(footing.normal);
      if (!plant_.random_yaw && downhill != Vec2{}) pose.facing = -side_of(normalized(downhill));
      return pose;
    }
    const Vec3 reach = entry_.bounds.max * scale;
    if (surface == Surface::kWall) {
      pose.facing = downhill;
      pose.origin = footing.at + footing.normal * (reach.z - plant_.sink) - Vec3{0, reach.y / 2, 0};
    } else {
      pose.origin.y += surface == Surface::kFloor ? -plant_.sink : plant_.sink - reach.y;
    }
    return pose;
  }

  const CatalogPlant& entry_;
  const Plant& plant_;
  double density_;
  Random random_;
  SpacingGrid& spacing_;
  std::vector<Transform>& instances_;
};

/// The area of the beds as laid flat, which for an L-shaped room is more than its floor.
double bed_area(const EmptyRoom& empty_room, const Plant& plant) {
  const double level = 4 * empty_room.frame().half.x * empty_room.frame().half.z;
  double walls = 0;
  for (const Walls::Run& run : empty_room.walls().runs()) walls += run.length * empty_room.room().height;
  return (plant.surfaces.has(Surface::kFloor) ? level : 0) + (plant.surfaces.has(Surface::kCeiling) ? level : 0) +
         (plant.surfaces.has(Surface::kWall) ? walls : 0);
}

/// Scattering more than `spacing` or `max_count` could ever keep would only cost time.
double useful_density(const Plant& plant, double floor_area) {
  constexpr double kTightestPacking = 1.155, kAmpleSurplus = 50;
  double density = plant.density;
  if (plant.spacing > 0) density = std::min(density, kTightestPacking / (plant.spacing * plant.spacing));
  if (plant.max_count) density = std::min(density, kAmpleSurplus * (*plant.max_count + 10.0) / floor_area);
  return density;
}

}  // namespace

std::vector<Planting> Gardener::plant(const RoomWork& work) {
  std::vector<Planting> plantings;
  double expected_in_room = 0;
  bool prepared = false;
  for (const CatalogPlant& entry : work.catalog().plants) {
    const Plant& plant = *entry.plant;
    if (plant.density <= 0 || plant.max_count == 0 || !work.request().asks_for(entry)) continue;
    const double density = useful_density(plant, work.empty_room().area()),
                 expected = density * bed_area(work.empty_room(), plant);
    expected_in_room += expected / (plant.patch_size > 0 && plant.patch_cover > 0 ? plant.patch_cover / 100 : 1);
    if (expected_in_room > static_cast<double>(limits::kInstancesPerRoom)) {
      work.refuse("more than " + std::to_string(limits::kInstancesPerRoom) +
                  " plants to scatter; lower the density of " + in_quotes(plant.id) + " or give it a max_count");
    }
    if (!(density > 1e-200)) continue;
    if (!prepared) blockers_.reset(work);
    prepared = true;
    spacing_.reset(work.empty_room().extent(), plant.spacing, expected);

    Planting planting{entry.scene_part};
    planting.instances.reserve(static_cast<std::size_t>(expected * 1.05));
    Scatter scatter(entry, density, mix(key_for(work.keys().own, Purpose::kVegetation), entry.key), spacing_,
                    planting.instances);
    for (const Surface surface : {Surface::kFloor, Surface::kCeiling}) {
      if (plant.surfaces.has(surface)) scatter.over(LevelBed(work, blockers_, entry, surface));
    }
    for (std::size_t run = 0; plant.surfaces.has(Surface::kWall) && run < work.empty_room().walls().runs().size();
         ++run) {
      scatter.over(WallBed(work, blockers_, entry, static_cast<int>(run)));
    }
    if (plant.max_count) scatter.thin_to(static_cast<std::size_t>(*plant.max_count));
    if (!planting.instances.empty()) plantings.push_back(std::move(planting));
  }
  return plantings;
}

}  // namespace furnish::placement
