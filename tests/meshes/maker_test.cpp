#include <gtest/gtest.h>

#include <fstream>
#include <regex>
#include <set>
#include <sstream>

#include "maker/kit.hpp"
#include "maker/obj.hpp"
#include "maker/solids.hpp"
#include "support/paths.hpp"

namespace furnish::meshes {
namespace {

/// Negative when the faces look inward; it changes with the shape's position when the surface has a gap.
double volume_of(const Shape& shape) {
  double sum = 0;
  for (const Face& face : shape.faces) {
    for (std::size_t i = 2; i < face.corners.size(); ++i) {
      sum += dot(face.corners[0], cross(face.corners[i - 1], face.corners[i])) / 6;
    }
  }
  return sum;
}

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

TEST(Solids, EncloseTheirVolumeWhereverTheyAreMoved) {
  const Outline ell{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
  const std::vector<std::pair<Shape, double>> cases{{block(kOak, 1, 2, 3), 6},
                                                    {box(kOak, 1, 1, 1, 0.1), 1 - 12 * 0.8 * 0.005 - 8 * 0.001 * 5 / 6},
                                                    {taper(kOak, 1, 3, 1, 0), 1},
                                                    {cylinder(kOak, 1, 3, 4), 6},
                                                    {hoop(kOak, 2, 1, 1, 4), 6},
                                                    {extrude(kOak, ell, 2), 8},
                                                    {extrude_up(kOak, {ell.rbegin(), ell.rend()}, 2), 8},
                                                    {rod(kOak, {0, 0, 0}, {3, 4, 0}, 1, 4), 10},
                                                    {block(kOak, 1, 1, 1).at(2, 0, 2).four_corners().across(3, 10), 12},
                                                    {sheet(kOak, {{0, 0, 0}, {1, 0, 0}, {1, 1, 0.2}, {0, 1, 0}}), 0}};
  for (const auto& [shape, volume] : cases) {
    EXPECT_NEAR(volume_of(shape), volume, 1e-9);
    EXPECT_NEAR(volume_of(shape.turned(20).pitched(50).rolled(70).at(5, -3, 8)), volume, 1e-9);
  }
}

TEST(Solids, AreWrittenAsSharedVerticesAndTriangles) {
  const Shape triangle = sheet(kIron, {{0, 0, 0}, {10, 0, -0.00001}, {-0.25, 1.00104, 0}, {0, 0, 0}});
  EXPECT_EQ(obj_text("flag", triangle),
            "mtllib palette.mtl\no flag\nv 0 0 0\nv 10 0 0\nv -0.25 1.001 0\ns off\nusemtl iron\nf 1 2 3\nf 1 3 2\n");
}

TEST(StockKit, ModelsAreClosedFaceOutwardAndAreOfAHumanScale) {
  const Kit kit = whole_kit();
  EXPECT_GE(kit.size(), 100U);
  // Only these, made for great halls, may be larger than furniture. They still fit under a ceiling of 3 m.
  const std::set<std::string> tall{"chancel", "dais",        "dread_altar", "great_statue", "mausoleum",
                                   "obelisk", "rock_pillar", "ruined_arch", "small_tree"};
  const std::map<std::string, double> widths{
      {"chancel", 6.1},      {"dais", 7.1},          {"fire_pit", 3.7}, {"great_carpet", 4.7}, {"great_paving", 4.3},
      {"large_cell", 3.7},   {"long_carpet", 7.2},   {"mausoleum", 5},  {"mosaic", 3.7},       {"pool", 3.7},
      {"ritual_floor", 3.4}, {"sparring_ring", 3.7}, {"sun_floor", 4},  {"vast_hoard", 4.2}};
  const std::regex livery("_(red|blue|green)$");
  for (const auto& [name, shape] : kit) {
    SCOPED_TRACE(name);
    EXPECT_GT(volume_of(shape), -1e-12);
    EXPECT_NEAR(volume_of(shape.at(3, 5, 7)), volume_of(shape), 1e-9);
    const Box bounds = shape.bounds();
    EXPECT_NEAR(bounds.min.y, 0, 0.005);
    const std::string model = std::regex_replace(name, livery, "");
    const bool reaches_the_ceiling = name.starts_with("cave_wall") || name == "round_column" || name == "square_column";
    EXPECT_LT(bounds.max.y, reaches_the_ceiling ? 3.5 : tall.contains(model) ? 3 : 2.4);
    EXPECT_LT(std::max(bounds.size().x, bounds.size().z), widths.contains(model) ? widths.at(model) : 3);
  }
}

TEST(StockKit, FloorDecalsAreFlatAndWayCarpetsTile) {
  std::map<std::string, Vec3> sizes;
  for (const auto& [name, shape] : whole_kit()) sizes[name] = shape.bounds().size();
  for (const char* name : {"blood_stain", "mosaic", "soot", "sparring_ring", "way_carpet_red", "wood_chips"}) {
    EXPECT_LT(sizes.at(name).y, 0.02) << name;
  }
  EXPECT_NEAR(sizes.at("way_carpet_red").z, 1, 1e-9);
}

TEST(StockKit, CommittedFilesAreCurrent) {
  std::size_t bytes = 0;
  const auto files = files_of(whole_kit());
  for (const auto& [name, text] : files) {
    EXPECT_TRUE(text_of(test::source_path("meshes") / name) == text) << name << " is stale: run furnish-meshes meshes";
    bytes += text.size();
  }
  for (const auto& entry : std::filesystem::directory_iterator(test::source_path("meshes"))) {
    if (entry.path().extension() != ".obj") continue;
    EXPECT_TRUE(files.contains(entry.path().filename().string())) << "no theme makes " << entry.path();
  }
  EXPECT_LT(bytes, 6'000'000U);
}

}  // namespace
}  // namespace furnish::meshes
