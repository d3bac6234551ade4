// Against real kits. FURNISH_EVERY_MODEL=1 compares every file in place of a sample.

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "assets/fixture.hpp"

namespace furnish::test {
namespace {

TEST(SampleKits, BoundsAgreeWithThoseMeasuredWithoutAssimp) {
  SKIP_WITHOUT_SHARED();
  SKIP_WITHOUT_ASSIMP();
  const bool every_model = std::getenv("FURNISH_EVERY_MODEL") != nullptr;
  int compared = 0;
  for (const auto& kit : std::filesystem::directory_iterator(shared_path("kits"))) {
    std::ifstream table(kit.path() / "bounds.tsv");
    std::string line;
    std::getline(table, line);
    for (int row = 0; std::getline(table, line); ++row) {
      if (!every_model && row % 16 != 0 && kit.path().filename() != "format-cases") continue;
      std::istringstream fields(line);
      std::string name;
      Box box;
      double triangles = 0, unit = 1;
      std::getline(fields, name, '\t');
      fields >> box.min.x >> box.min.y >> box.min.z >> box.max.x >> box.max.y >> box.max.z >> triangles;
      if (!(fields >> unit)) unit = 1;
      SCOPED_TRACE(kit.path() / name);
      const Mesh mesh = load_mesh(path_text(kit.path() / name));
      expect_box(mesh.bounds, {box.min * unit, box.max * unit}, 5e-5);
      if (kit.path().filename() != "format-cases") {
        EXPECT_THAT(mesh.warnings, ::testing::IsEmpty());
      }
      ++compared;
    }
  }
  EXPECT_GT(compared, 50);
  RecordProperty("compared", compared);
}

TEST(SampleKits, EveryAwkwardFileLoadsButThePointCloud) {
  SKIP_WITHOUT_SHARED();
  SKIP_WITHOUT_ASSIMP();
  std::vector<std::string> refusals;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_path("kits/format-cases"))) {
    try {
      if (!model_format(path_text(entry.path())).empty()) load_mesh(path_text(entry.path()));
    } catch (const InputError& error) {
      refusals.emplace_back(error.what());
    }
  }
  EXPECT_THAT(refusals, ::testing::ElementsAre(::testing::EndsWith("point_cloud.obj: has no faces")));
}

}  // namespace
}  // namespace furnish::test
