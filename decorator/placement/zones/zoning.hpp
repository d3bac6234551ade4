#pragma once

#include <deque>

#include "placement/zones/area.hpp"
#include "placement/zones/zone_plan.hpp"

namespace furnish::placement {

/// A room's areas, and the routes between them and its doors. No part has any say in these.
class Zoning {
 public:
  /// The whole room's request, which is set before the rest.
  [[nodiscard]] RoomRequest& request() { return whole_.request; }
  /// `cut_key` decides the zones, and `own_key` what is drawn in them.
  void reset(const Catalog& catalog, const EmptyRoom& room, std::uint64_t cut_key, std::uint64_t own_key);

  [[nodiscard]] int zone_count() const { return static_cast<int>(zones_.size()); }
  /// The whole room for kNoZone.
  [[nodiscard]] const Area& area(int zone) const {
    return zone == kNoZone ? whole_ : areas_[static_cast<std::size_t>(zone)];
  }
  [[nodiscard]] int zone_at(Vec2 p) const;
  /// In order.
  [[nodiscard]] std::vector<int> zones_within(Vec2 p, double distance) const;
  /// Whether some floor, other than lanes, is in no zone. That floor counts as one more zone.
  [[nodiscard]] bool has_unzoned_floor() const { return !is_cut_; }
  [[nodiscard]] const std::vector<Rect>& routes() const { return routes_; }
  [[nodiscard]] const std::vector<Rect>& thresholds() const { return thresholds_; }
  [[nodiscard]] bool on_route(const Rect& rect) const {
    return route_index_.any(rect.extent(), [&](std::size_t i) { return separation(rect, routes_[i]) < -kContact; });
  }
  /// Whether it crowds a door: it is in the door's zone, or just beside or beyond it. Never where there are no routes.
  [[nodiscard]] bool on_threshold(const Rect& rect) const {
    return threshold_index_.any(rect.extent(),
                                [&](std::size_t i) { return separation(rect, thresholds_[i]) < -kContact; });
  }
  [[nodiscard]] const std::vector<WallSpot>& places_of_honour() const { return places_of_honour_; }
  /// Whether it is at the best of them. Never where there are no routes.
  [[nodiscard]] bool on_place_of_honour(const Rect& rect) const {
    return honoured_floor_ && separation(rect, *honoured_floor_) < -kContact;
  }
  /// As a scene lists them.
  [[nodiscard]] std::vector<Zone> listed_zones() const;

 private:
  Area whole_;
  std::vector<Zone> zones_;
  std::deque<Area> areas_;  ///< never shrinks, since entities point at their contexts
  SpatialIndex zone_index_, route_index_, threshold_index_;
  std::vector<Rect> routes_, thresholds_;
  std::vector<WallSpot> places_of_honour_;
  std::optional<Rect> honoured_floor_;
  bool is_cut_ = false;
};

}  // namespace furnish::placement
