#include "maker/palette.hpp"

#include <array>

namespace furnish::meshes {

std::span<const Swatch> palette() {
  static constexpr std::array<Swatch, kGlowPink + 1> kSwatches{{
      {"oak", 0xb07a45},
      {"oak_shade", 0xa06c3b},
      {"pine", 0xd2a468},
      {"pine_shade", 0xc2945a},
      {"walnut", 0x70452a},
      {"walnut_shade", 0x613a23},
      {"driftwood", 0x8a7863},
      {"driftwood_shade", 0x776754},
      {"stone", 0xa8a399},
      {"stone_shade", 0x959189},
      {"marble", 0xddd6c6},
      {"marble_shade", 0xc9c1b0},
      {"slate", 0x666770},
      {"slate_shade", 0x575860},
      {"brick", 0xb0694a},
      {"brick_shade", 0x9a5a40},
      {"iron", 0x4b505a},
      {"steel", 0xb4bdc8},
      {"gold", 0xf0bc3c},
      {"gold_shade", 0xd39a28},
      {"copper", 0xcc7744},
      {"soot", 0x25211f},
      {"clay", 0xc06a42},
      {"linen", 0xf0e6cc},
      {"bone", 0xe6dcbe},
      {"straw", 0xddb95e},
      {"straw_shade", 0xc29e48},
      {"burlap", 0xbfa577},
      {"leather", 0x85502e},
      {"fur", 0x5e4636},
      {"red", 0xb23530},
      {"red_shade", 0x82262a},
      {"blue", 0x3763ac},
      {"blue_shade", 0x284479},
      {"green", 0x3f8752},
      {"green_shade", 0x2b5e3e},
      {"purple", 0x744596},
      {"teal", 0x2f8c88},
      {"wine", 0x641c32},
      {"crust", 0xce8f45},
      {"cheese", 0xf3ce58},
      {"meat", 0xb5553f},
      {"carrot", 0xe8822e},
      {"leaf", 0x5e9e3e},
      {"leaf_shade", 0x3f7a35},
      {"sprout", 0x8fbc4c},
      {"moss", 0x5b7f36},
      {"moss_shade", 0x4a6c30},
      {"earth", 0x5c4632},
      {"water", 0x4c7f93},
      {"damp", 0x3e4a4a},
      {"web", 0xdadde0},
      {"flame", 0xff8a24, true},
      {"flame_core", 0xffd95e, true},
      {"ember", 0xf2481a, true},
      {"glow_green", 0x6ceb6a, true},
      {"glow_blue", 0x62c8ff, true},
      {"glow_pink", 0xf25ca8, true},
  }};
  return kSwatches;
}

Paint tone(Paint paint, int index) {
  const std::size_t next = paint + std::size_t{1};
  const bool has_shade = next < palette().size() && palette()[next].name.ends_with("_shade");
  return has_shade && index % 2 != 0 ? static_cast<Paint>(next) : paint;
}

}  // namespace furnish::meshes
