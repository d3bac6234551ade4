#pragma once

// What a room or a zone asks for: its tags, context and settings once its type is known, and the parts that answer.

#include "placement/catalog/context.hpp"

namespace furnish::placement {

class RoomRequest {
 public:
  RoomRequest() = default;
  RoomRequest(const RoomRequest&) = delete;
  RoomRequest& operator=(const RoomRequest&) = delete;

  /// `type` may be null. `context_key` decides the `context_draws`.
  void reset(const Catalog& catalog, const Room& room, const RoomType* type, const Tags& added_context,
             const Settings& scene_settings, std::uint64_t context_key);
  /// A zone asks with its own tags, and takes those of its room's parts that are counted by zone.
  void reset(const Catalog& catalog, const Zone& zone, const RoomRequest& of_room, std::uint64_t context_key);

  [[nodiscard]] const RoomType* type() const { return type_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const RoomQuery& query() const { return query_; }
  [[nodiscard]] const Context& context() const { return context_; }
  /// The setting, raised by the context.
  [[nodiscard]] double disorder() const { return disorder_; }
  /// The parts with a position that answer one of its queries, in order, whether or not they suit it.
  [[nodiscard]] const std::vector<PartIndex>& candidates() const { return candidates_; }
  /// Those that answer its type's `focus`.
  [[nodiscard]] const std::vector<PartIndex>& focus() const { return focus_; }
  [[nodiscard]] bool asks_for(PartIndex part) const;
  [[nodiscard]] bool asks_for(const CatalogPlant& entry) const;

 private:
  void take_type();
  void draw_context(std::uint64_t key);
  void answer(const Catalog& catalog, bool by_tags);

  const RoomType* type_ = nullptr;
  Settings settings_;
  double disorder_ = 0;
  RoomQuery query_;
  std::vector<TagId> context_tags_;
  Context context_;
  std::vector<PartIndex> candidates_, focus_;
};

}  // namespace furnish::placement
