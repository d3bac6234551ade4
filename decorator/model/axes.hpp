#pragma once

// Between glTF's axes and an engine's. Each change is the one that the engine's glTF importer makes to a model, so a
// converted transform applies to the imported asset as it is. docs/axes.md has the table.

#include "model/scene.hpp"

namespace furnish {

class AxesChange {
 public:
  /// From glTF's axes and metres to those of `axes`, and back.
  static AxesChange to(Axes axes) { return {axes, false}; }
  static AxesChange from(Axes axes) { return {axes, true}; }

  [[nodiscard]] bool changes_nothing() const { return axes_ == Axes::kGltf || axes_ == Axes::kGodot; }
  /// By how many places a length's decimal point moves to the right.
  [[nodiscard]] int decimal_shift() const;

  /// Exact in decimal: 0.07 m is 7 cm, not 7.000000000000001.
  [[nodiscard]] double length(double value) const;
  /// Keeps its length.
  [[nodiscard]] Vec3 direction(Vec3 v) const;
  [[nodiscard]] Vec3 point(Vec3 p) const;
  /// A plan point holds the two horizontal axes, in alphabetical order.
  [[nodiscard]] Vec2 plan_point(Vec2 p) const;
  [[nodiscard]] Vec2 plan_direction(Vec2 v) const;
  [[nodiscard]] Box box(const Box& value) const;
  [[nodiscard]] Quat rotation(Quat q) const;
  [[nodiscard]] double yaw(double degrees) const;
  /// Plain arithmetic, for speed: in centimetres its last bit may differ from `point`'s.
  [[nodiscard]] Transform transform(const Transform& t) const;
  [[nodiscard]] LaidPiece piece(LaidPiece laid) const;

  /// model/fields/field_axes.hpp does this for any record.
  void apply(Room& room) const;

 private:
  AxesChange(Axes axes, bool back) : axes_(axes), back_(back) {}
  [[nodiscard]] bool mirrors() const { return axes_ == Axes::kUnity || axes_ == Axes::kUnreal; }

  Axes axes_;
  bool back_;
};

}  // namespace furnish
