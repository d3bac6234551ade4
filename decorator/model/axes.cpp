#include "model/axes.hpp"

#include <charconv>

#include "model/decimal.hpp"
#include "model/fields/field_axes.hpp"

namespace furnish {
namespace {

/// The number whose shortest decimal is that of `value` with the point moved.
double with_point_moved(double value, int places) {
  if (places == 0 || value == 0 || !std::isfinite(value)) return value;
  std::array<char, 32> buffer{};
  const char* end =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::scientific).ptr;
  const std::string_view text(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
  return decimal_value(text, places).value_or(std::copysign(HUGE_VAL, value));
}

/// Never -0.
double negated(double value) { return 0 - value; }

}  // namespace

int AxesChange::decimal_shift() const {
  if (axes_ != Axes::kUnreal) return 0;
  return back_ ? -2 : 2;
}

double AxesChange::length(double value) const { return with_point_moved(value, decimal_shift()); }

Vec3 AxesChange::direction(Vec3 v) const {
  switch (axes_) {
    case Axes::kUnity:
      return {negated(v.x), v.y, v.z};
    case Axes::kUnreal:
      return {v.x, v.z, v.y};
    case Axes::kBlender:
      return back_ ? Vec3{v.x, v.z, negated(v.y)} : Vec3{v.x, negated(v.z), v.y};
    default:
      return v;
  }
}

Vec3 AxesChange::point(Vec3 p) const { return direction({length(p.x), length(p.y), length(p.z)}); }

Vec2 AxesChange::plan_direction(Vec2 v) const {
  return {axes_ == Axes::kUnity ? negated(v.x) : v.x, axes_ == Axes::kBlender ? negated(v.z) : v.z};
}

Vec2 AxesChange::plan_point(Vec2 p) const { return plan_direction({length(p.x), length(p.z)}); }

Box AxesChange::box(const Box& value) const {
  const Vec3 a = point(value.min), b = point(value.max);
  return {lowest(a, b), highest(a, b)};
}

Quat AxesChange::rotation(Quat q) const {
  // A mirror reverses the sense of every turn.
  const Vec3 axis = direction({q.x, q.y, q.z});
  return mirrors() ? Quat{negated(axis.x), negated(axis.y), negated(axis.z), q.w} : Quat{axis.x, axis.y, axis.z, q.w};
}

Transform AxesChange::transform(const Transform& t) const {
  Vec3 p = direction(t.position);
  if (axes_ == Axes::kUnreal) p = back_ ? Vec3{p.x / 100, p.y / 100, p.z / 100} : p * 100;
  return {p, rotation(t.rotation), t.scale};
}

LaidPiece AxesChange::piece(LaidPiece laid) const {
  const Vec3 scale = direction(laid.scale);
  laid.position = point(laid.position);
  laid.rotation = rotation(laid.rotation);
  laid.scale = highest(scale, -scale);
  return laid;
}

double AxesChange::yaw(double degrees) const { return mirrors() ? negated(degrees) : degrees; }

void AxesChange::apply(Room& room) const { fields::change_axes(*this, room); }

}  // namespace furnish
