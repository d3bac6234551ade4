#pragma once

// A scene as furnish.h shows it: plain arrays in the host's axes.

#include "capi/boundary.hpp"
#include "model/lists.hpp"

namespace furnish::capi {

/// Owns whatever the structs given to the host point at. Nothing in it ever moves.
class Keep {
 public:
  template <class Value>
  const Value& operator()(Value value) {
    auto kept = std::make_shared<const Value>(std::move(value));
    kept_.push_back(kept);
    return *kept;
  }

  /// `convert` of each item, as an array.
  template <class Items, class Convert>
  auto each(const Items& items, Convert convert) {
    return items.empty() ? nullptr : (*this)(transformed(items, convert)).data();
  }

  /// `tags` must outlive this.
  const char* const* names(const Tags& tags) {
    return each(tags, [](const std::string& tag) { return tag.c_str(); });
  }

 private:
  std::vector<std::shared_ptr<const void>> kept_;
};

/// All scenes of one generator share it.
class PartTable {
 public:
  PartTable(std::shared_ptr<const SceneParts> parts, Axes axes);
  [[nodiscard]] const std::vector<const furnish_part*>& parts() const { return pointers_; }
  /// By its place in the scene's own list.
  [[nodiscard]] const furnish_part& at(std::uint32_t part) const { return shown_[indices_[part]]; }

 private:
  std::shared_ptr<const SceneParts> source_;
  Keep keep_;
  std::vector<std::uint32_t> indices_;
  std::vector<furnish_part> shown_;
  std::vector<const furnish_part*> pointers_;
};

class Contents {
 public:
  /// `scene` must outlive it.
  Contents(const Scene& scene, std::shared_ptr<const PartTable> parts);
  Contents(const Contents&) = delete;
  Contents& operator=(const Contents&) = delete;

  [[nodiscard]] const furnish_contents& view() const { return view_; }

 private:
  void add_entities(const FurnishedRoom& furnished, const AxesChange& change);
  void add_doorways(const Scene& scene, const AxesChange& change);
  void add_plantings(const FurnishedRoom& furnished, const AxesChange& change);
  void add_pieces(const FurnishedRoom& furnished, const std::uint32_t* own_doorways, const AxesChange& change);

  std::shared_ptr<const PartTable> parts_;
  Keep keep_;
  std::vector<furnish_entity> entities_;
  std::vector<furnish_planting> plantings_;
  std::vector<furnish_transform> instances_;
  std::vector<furnish_piece> pieces_;
  std::vector<const furnish_furnished_room*> rooms_;
  std::vector<const char*> unlocks_, components_;
  std::vector<const furnish_doorway*> doorways_;
  std::vector<std::uint32_t> doorway_of_side_;
  std::vector<std::vector<std::uint32_t>> neighbours_;
  furnish_contents view_{};
};

}  // namespace furnish::capi
