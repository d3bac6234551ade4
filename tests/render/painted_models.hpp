#pragma once

#include "render/image.hpp"
#include "support/models.hpp"
#include "support/paths.hpp"

namespace furnish::test {

/// Writes NAME.obj, a box, with `material` as the lines of its only material.
inline void write_block(const TempFolder& folder, const std::string& name, Vec3 size, const std::string& material) {
  folder.write(name + ".mtl", "newmtl paint\n" + material + "\n");
  folder.write(name + ".obj", "mtllib " + name + ".mtl\nusemtl paint\n" + obj_text(block_model(size)));
}

/// Writes NAME.obj, a level square 2 m across and 0.1 m up, whose texture is green toward -Z and blue toward +Z.
inline void write_textured_square(const TempFolder& folder, const std::string& name) {
  Image image({8, 8}, {0, 0, 255});
  std::fill_n(image.pixels.begin(), 32, Rgba{0, 255, 0});
  folder.write("stripes.png", encode_png(image));
  folder.write("stripes.mtl", "newmtl stripes\nKd 1 1 1\nmap_Kd stripes.png\n");
  folder.write(name + ".obj",
               "mtllib stripes.mtl\nusemtl stripes\nv -1 0.1 1\nv 1 0.1 1\nv 1 0.1 -1\nv -1 0.1 -1\n"
               "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
}

}  // namespace furnish::test
