#pragma once

#include "model/scene.hpp"

namespace furnish {

/// Which rooms of a scene to show. Left empty, it means all of them.
struct RoomChoice {
  std::vector<std::string> rooms;  ///< ids
  std::optional<int> level;
  bool operator==(const RoomChoice&) const = default;
};

/// In the scene's order. Throws InputError for an id or a level that the scene lacks.
std::vector<const FurnishedRoom*> chosen_rooms(const Scene& scene, const RoomChoice& choice);

/// Its id and its tags, as plans and pictures name it.
std::string room_title(const Room& room);

/// The storeys that have rooms, in rising order.
std::vector<int> levels_of(const Scene& scene);

}  // namespace furnish
