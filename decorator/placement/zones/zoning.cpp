#include "placement/zones/zoning.hpp"

#include "placement/zones/honour.hpp"

namespace furnish::placement {

void Zoning::reset(const Catalog& catalog, const EmptyRoom& room, std::uint64_t cut_key, std::uint64_t own_key) {
  whole_.cover(room, own_key);
  const Settings& settings = whole_.request.settings();
  const RoomType* type = whole_.request.type();
  const double lane_width = std::max(settings.route_width, settings.walk_width) + 0.3;
  ZonePlan plan{room.room().zones};
  if (plan.zones.empty() && type != nullptr)
    plan = draw_zones(room, type->zones, lane_width, key_for(cut_key, Purpose::kZone));
  is_cut_ = room.room().zones.empty() && !plan.zones.empty();
  zones_ = std::move(plan.zones);
  routes_ = std::move(plan.lanes);
  if (settings.route_width > 0 || !routes_.empty()) {
    add_ways_from_doors(room, settings.route_width > 0 ? settings.route_width : settings.walk_width, routes_);
  }
  whole_.find_pockets(routes_);
  route_index_.reset(room.extent());
  for (const Rect& route : routes_) route_index_.add(route.extent());

  places_of_honour_ = placement::places_of_honour(room);
  honoured_floor_.reset();
  if (settings.route_width > 0 && !places_of_honour_.empty()) {
    const WallPoint wall = room.walls().point_at(places_of_honour_.front());
    const Vec2 half{std::clamp(0.4 * std::sqrt(room.area()), 2.0, 5.0), 0.6};
    honoured_floor_ = Rect{wall.at + wall.normal * half.z, wall.normal, half};
  }
  thresholds_.clear();
  threshold_index_.reset(room.extent());
  for (std::size_t i = 0; i < room.doors().size() && settings.route_width > 0; ++i) {
    const Rect& door = room.doors()[i];
    const double spare = settings.route_width / 6, half_depth = settings.door_clearance / 2 + 0.75 * spare;
    thresholds_.push_back({door.at({0, half_depth}), door.facing, {door.half.x + spare, half_depth}});
    threshold_index_.add(thresholds_.back().extent());
  }
  zone_index_.reset(room.extent());
  for (std::size_t i = 0; i < zones_.size(); ++i) {
    if (i == areas_.size()) areas_.emplace_back();
    areas_[i].request.reset(catalog, zones_[i], whole_.request, mix(cut_key, i));
    areas_[i].cover(room, static_cast<int>(i), zones_[i].outline, mix(key_for(own_key, Purpose::kZone), i));
    areas_[i].find_pockets(routes_);
    zone_index_.add(extent_of(zones_[i].outline));
  }
}

int Zoning::zone_at(Vec2 p) const {
  int found = kNoZone;
  // Where drawn zones overlap, the last is on top.
  zone_index_.each({p, p}, [&](std::size_t i) {
    if (areas_[i].holds(p)) found = std::max(found, static_cast<int>(i));
  });
  return found;
}

std::vector<int> Zoning::zones_within(Vec2 p, double distance) const {
  std::vector<int> found;
  zone_index_.each(Extent{p, p}.grown(distance), [&](std::size_t i) { found.push_back(static_cast<int>(i)); });
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<Zone> Zoning::listed_zones() const {
  std::vector<Zone> listed = zones_;
  if (is_cut_) std::erase_if(listed, [](const Zone& zone) { return zone.tags.empty(); });
  return listed;
}

}  // namespace furnish::placement
