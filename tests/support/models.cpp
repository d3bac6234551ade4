#include "support/models.hpp"

#include <locale>
#include <sstream>

namespace furnish::test {
namespace {

Blocks on_four_legs(Blocks top, Vec2 reach, double thickness) {
  const double height = top.front().min.y, half = thickness / 2;
  for (const double x : {-reach.x, reach.x}) {
    for (const double z : {-reach.z, reach.z}) top.push_back({{x - half, 0, z - half}, {x + half, height, z + half}});
  }
  return top;
}

}  // namespace

Blocks block_model(Vec3 size) { return {{{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}}}; }

Blocks table_model() { return on_four_legs({{{-0.8, 0.72, -0.45}, {0.8, 0.78, 0.45}}}, {0.72, 0.37}, 0.08); }

Blocks chair_model() {
  return on_four_legs({{{-0.22, 0.41, -0.22}, {0.22, 0.45, 0.22}}, {{-0.22, 0.45, -0.22}, {0.22, 0.95, -0.18}}},
                      {0.19, 0.19}, 0.05);
}

Blocks bookcase_model() {
  Blocks blocks{{{-0.6, 0, -0.18}, {0.6, 1.9, -0.16}},
                {{-0.6, 0, -0.16}, {-0.56, 1.9, 0.18}},
                {{0.56, 0, -0.16}, {0.6, 1.9, 0.18}}};
  for (const double top : {0.1, 0.55, 1.0, 1.45, 1.9})
    blocks.push_back({{-0.56, top - 0.04, -0.16}, {0.56, top, 0.18}});
  return blocks;
}

Blocks moved(Blocks blocks, const Transform& turn) {
  for (Box& box : blocks) {
    const Vec3 a = turn.apply(box.min), b = turn.apply(box.max);
    box = {lowest(a, b), highest(a, b)};
  }
  return blocks;
}

std::string obj_text(const Blocks& blocks) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << std::fixed;
  for (const Box& box : blocks) {
    for (int i = 0; i < 8; ++i)
      text << "v " << box.corner(i).x << ' ' << box.corner(i).y << ' ' << box.corner(i).z << '\n';
    text << "f -8 -4 -2 -6\nf -7 -5 -1 -3\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -6 -5 -7\nf -4 -3 -1 -2\n";
  }
  return text.str();
}

}  // namespace furnish::test
