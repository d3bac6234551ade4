#include "maker/obj.hpp"

#include <array>
#include <map>

namespace furnish::meshes {
namespace {

constexpr long kSteps = 10'000;  // to a metre

Vec3 on_grid(Vec3 p) { return {std::round(p.x * kSteps), std::round(p.y * kSteps), std::round(p.z * kSteps)}; }

/// A space and a whole number of steps as a decimal, whatever the locale.
std::string decimal(double steps) {
  const long size = std::lround(std::abs(steps));
  std::string fraction = "." + std::to_string(kSteps + size % kSteps).substr(1);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return (steps < 0 ? " -" : " ") + std::to_string(size / kSteps) + fraction;
}

std::string decimals(Vec3 steps) { return decimal(steps.x) + decimal(steps.y) + decimal(steps.z) + "\n"; }

/// Material colours are linear, as glTF's are.
double linear(std::uint32_t byte) {
  const double value = (byte & 0xff) / 255.0;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

}  // namespace

std::string obj_text(std::string_view name, const Shape& shape) {
  std::string text = "mtllib " + std::string(kPaletteFile) + "\no " + std::string(name) + "\n";
  std::map<std::array<double, 3>, std::size_t> numbers;
  std::map<Paint, std::string> groups;
  for (const Face& face : shape.faces) {
    for (std::size_t i = 2; i < face.corners.size(); ++i) {
      const Vec3 a = on_grid(face.corners[0]), b = on_grid(face.corners[i - 1]), c = on_grid(face.corners[i]);
      if (cross(b - a, c - a) == Vec3{}) continue;
      std::string& group = groups[face.paint];
      group += 'f';
      for (const Vec3 p : {a, b, c}) {
        const auto [entry, is_new] = numbers.try_emplace({p.x, p.y, p.z}, numbers.size() + 1);
        if (is_new) text += "v" + decimals(p);
        group += " " + std::to_string(entry->second);
      }
      group += '\n';
    }
  }
  text += "s off\n";
  for (const auto& [paint, group] : groups) text += "usemtl " + std::string(palette()[paint].name) + "\n" + group;
  return text;
}

std::string mtl_text() {
  std::string text;
  for (const Swatch& swatch : palette()) {
    const Vec3 colour{linear(swatch.srgb >> 16), linear(swatch.srgb >> 8), linear(swatch.srgb)};
    // What glows takes a little light as well, which keeps its facets apart.
    text += "newmtl " + std::string(swatch.name) + "\nKd" + decimals(on_grid(colour * (swatch.glows ? 0.3 : 1)));
    if (swatch.glows) text += "Ke" + decimals(on_grid(colour * 0.9));
    text += "illum 1\n";
  }
  return text;
}

}  // namespace furnish::meshes
