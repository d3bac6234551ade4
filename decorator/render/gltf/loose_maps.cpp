#include "render/gltf/loose_maps.hpp"

#include "render/image.hpp"

namespace furnish {
namespace {

std::optional<Image> image_of(const Texture& texture) {
  if (texture.empty()) return std::nullopt;
  try {
    return decode_image(texture_bytes(texture));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_grey(const Image& image) {
  return std::ranges::all_of(image.pixels, [](Rgba pixel) { return std::abs(pixel.b - pixel.r) < 8; });
}

}  // namespace

Finish packed_for_gltf(Finish finish, const std::string& owner, Warnings& warnings) {
  if (const std::optional<Image> normals = image_of(finish.normal_map); normals && is_grey(*normals)) {
    warnings.push_back({.cause = in_quotes(owner) + " is exported without its bump map: glTF takes only normals"});
    finish.normal_map = {};
  }
  const std::optional<Image> metal = image_of(finish.metal_map);
  if (!metal) {
    finish.metallic = 0;
    if (finish.metal_roughness_map.empty()) finish.metal_roughness_map = finish.metal_map;
    return finish;
  }
  const Image roughness = image_of(finish.metal_roughness_map).value_or(Image({1, 1}, {255, 255, 255}));
  Image packed(
      {std::max(metal->size.width, roughness.size.width), std::max(metal->size.height, roughness.size.height)});
  for (int y = 0; y < packed.size.height; ++y) {
    for (int x = 0; x < packed.size.width; ++x) {
      const auto level_of = [&](const Image& map) {
        return map.at(x * map.size.width / packed.size.width, y * map.size.height / packed.size.height).g;
      };
      packed.at(x, y) = {255, level_of(roughness), level_of(*metal)};
    }
  }
  const std::string png = encode_png(packed);
  finish.metal_roughness_map = {.bytes = {png.begin(), png.end()}};
  return finish;
}

}  // namespace furnish
