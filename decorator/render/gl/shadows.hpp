#pragma once

#include "render/gl/frame.hpp"

namespace furnish::gl {

/// A lamp as shaders take it: position and one over its range, then colour and the number of its shadow map.
std::array<std::array<float, 4>, 2> lamp_texels(const Lamp& lamp, Vec3 origin, std::size_t map = 0);

/// The sun's shadow map, and the table of each room's lamps with an atlas of maps for the brightest.
class Shadows {
 public:
  void draw(const Frame& frame, RoomDrawer& drawer);
  /// Gives the lighting program, which is in use, what was drawn. Takes three texture units.
  void bind(const Program& lighting, int first_unit) const;

 private:
  struct Map {
    Texture2d texture;
    Framebuffer framebuffer;
    int side = 0;

    void begin(int wanted_side);
  };

  void draw_sun(const Frame& frame, RoomDrawer& drawer);
  void draw_lamps(const Frame& frame, RoomDrawer& drawer);

  SurfacePrograms sun_programs_ = sun_shadow_programs();
  Program lamp_program_ = lamp_shadow_program();
  Map sun_, lamps_;
  Texture2d lamp_table_;
  std::array<float, 16> sun_matrix_{};
  Vec3 sun_texel_;
  int tiles_across_ = 1;
};

}  // namespace furnish::gl
