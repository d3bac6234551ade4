#include "render/gltf/palette.hpp"

#include "geometry/random.hpp"
#include "model/checksum.hpp"
#include "model/tags.hpp"
#include "render/color.hpp"

namespace furnish {
namespace {

constexpr int kSwatchesAcross = 16;
/// A block of an engine's texture compression, which so never mixes two colours.
constexpr int kSwatchPixels = 4;

Rgba stored_color(Vec3 linear) { return rgba_of(srgb_of(within_unit(linear))); }

/// Exporters write these three extensions on materials that are only a colour.
bool is_plain(const Finish& finish) {
  return finish.metallic <= 0 && std::ranges::all_of(finish.extensions, [](const MaterialExtension& any) {
           return has_tag({"KHR_materials_specular", "KHR_materials_ior", "KHR_materials_unlit"}, any.name);
         });
}

}  // namespace

std::optional<Floats2> Palette::swatch_of(const Material& material) {
  if (material.has_textures() || material.opacity < 1 || (material.finish && !is_plain(*material.finish)))
    return std::nullopt;
  const Swatch swatch{stored_color(material.color), stored_color(material.emissive)};
  const auto index = static_cast<int>(std::ranges::find(swatches_, swatch) - swatches_.begin());
  if (index == kSwatchesAcross * kSwatchesAcross) return std::nullopt;
  if (index == std::ssize(swatches_)) swatches_.push_back(swatch);
  const auto middle = [](int cell) { return (static_cast<float>(cell) + 0.5F) / kSwatchesAcross; };
  return Floats2{middle(index % kSwatchesAcross), middle(index / kSwatchesAcross)};
}

std::string Palette::name() const {
  std::uint64_t hash = 0;
  for (const Swatch& swatch : swatches_) {
    for (const Rgba color : {swatch.color, swatch.glow}) hash = mix(mix(mix(hash, color.r), color.g), color.b);
  }
  return "palette_" + hex_text(hash);
}

std::optional<Image> Palette::glows() const {
  if (std::ranges::all_of(swatches_, [](const Swatch& swatch) { return swatch.glow == Rgba{}; })) return std::nullopt;
  return picture_of(&Swatch::glow);
}

Image Palette::picture_of(Rgba Swatch::* channel) const {
  Image picture({kSwatchesAcross * kSwatchPixels, kSwatchesAcross * kSwatchPixels});
  for (int y = 0; y < picture.size.height; ++y) {
    for (int x = 0; x < picture.size.width; ++x) {
      const int index = y / kSwatchPixels * kSwatchesAcross + x / kSwatchPixels;
      if (index < std::ssize(swatches_)) picture.at(x, y) = swatches_[index].*channel;
    }
  }
  return picture;
}

}  // namespace furnish
