#pragma once

#include "render/gl/staged_room.hpp"

namespace furnish::gl {

/// The rooms that a renderer shows, kept from one scene to the next where they did not change.
class Stage {
 public:
  void set_scene(const Scene& scene, const RoomChoice& choice, ModelStore& models);
  /// Raises and lowers walls for the camera. Cheap while its angles and the highlights stay.
  void arrange(const Camera& camera, Walls walls, std::span<const Highlight> highlights = {});

  [[nodiscard]] const std::vector<StagedRoom>& rooms() const { return rooms_; }
  /// The corners of what was arranged, for framing it.
  [[nodiscard]] std::vector<Vec3> silhouette() const;

 private:
  struct Arrangement {
    double yaw = 0, pitch = 0;
    Walls walls = Walls::kFull;
    std::vector<std::pair<std::string, std::string>> highlighted;
    bool operator==(const Arrangement&) const = default;
  };

  std::vector<StagedRoom> rooms_;
  std::shared_ptr<const SceneParts> parts_;
  std::string mesh_root_;
  std::optional<Arrangement> arrangement_;
};

/// Null when there is no such entity, or it belongs to another room.
const Prop* find_prop(const StagedRoom& staged, std::string_view room, std::string_view entity);

}  // namespace furnish::gl
