// Furnishes the corpus under everything that must not matter, and compares each result with golden.txt.
// It needs no test framework, so that it builds wherever the library does.
//
//     determinism_proof FOLDER COMMA_LOCALE    prove
//     determinism_proof FOLDER --update        rewrite golden.txt

#include <bit>
#include <cinttypes>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "coverage.hpp"
#include "furnish/furnish.hpp"
#include "geometry/random.hpp"
#include "host_modes.hpp"

namespace furnish::proof {
namespace {

std::string file_text(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

struct Corpus {
  std::string database, layout;
};

/// Of the very bits, where a checksum takes numbers as a file rounds them.
struct BitHash {
  std::uint64_t value = 0;

  void add(std::initializer_list<double> numbers) {
    for (const double number : numbers) value = mix(value, std::bit_cast<std::uint64_t>(number));
  }
  void add_point(furnish_vec3 p) { add({p.x, p.y, p.z}); }
  void add_transform(const furnish_transform& t) {
    add_point(t.position);
    add({t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w, t.scale});
  }
  void add_contact(const std::optional<furnish_contact>& contact) {
    value = mix(value, contact ? contact->entity : 0);
    if (contact) add({contact->fraction, contact->normal.x, contact->normal.y, contact->normal.z});
  }
};

std::uint64_t hash_of_transforms(const Scene& scene) {
  BitHash hash;
  for (const furnish_entity& entity : scene.entities()) hash.add_transform(entity.transform);
  for (const furnish_planting& planting : scene.plantings()) {
    for (const furnish_transform& instance : scene.instances(planting)) hash.add_transform(instance);
  }
  return hash.value;
}

/// Its own arithmetic is exact, as it has to be: it runs in the host's mode.
std::uint64_t hash_of_queries(const Scene& scene) {
  BitHash hash;
  Random random(scene.contents().seed);
  const double metre = scene.contents().axes == FURNISH_AXES_UNREAL ? 100 : 1;
  const World world(scene);
  for (std::uint32_t room = 0; room < scene.rooms().size(); ++room) {
    auto walker = sized<furnish_collider>();
    walker.position = scene.random_point(walker, random.bits(), room).value();
    const furnish_vec3 start = walker.position;
    for (int step = 0; step < 12; ++step) {
      const furnish_vec2 delta{random.integer(-64, 64) * metre / 16, random.integer(-64, 64) * metre / 16};
      hash.add_contact(scene.collide(walker, delta));
      walker.position = scene.move(walker, delta);
      hash.add_point(walker.position);
      hash.add_contact(scene.sight(start, walker.position));
    }
    for (const furnish_vec3 end : world.random_points(walker, random.bits(), 2, metre, room)) {
      for (const furnish_vec3 corner : world.path(walker, end)) hash.add_point(corner);
    }
  }
  for (const std::uint8_t cell : scene.grid(0.75 * metre).cells) hash.value = mix(hash.value, cell);
  return hash.value;
}

std::string field(const char* name, std::uint64_t value) {
  std::string text(64, '\0');
  text.resize(std::snprintf(text.data(), text.size(), " %s %016" PRIx64, name, value));
  return text;
}

/// One line for each seed. `placed` gets the names of the parts and plants that appear, or are reported unmet.
std::string results(const Corpus& corpus, std::size_t threads, std::set<std::string>& placed) {
  const Database database({.bytes = corpus.database});
  const Layout layout({.bytes = corpus.layout});
  std::string lines;
  for (const std::uint64_t seed : {0ULL, 1ULL, 2ULL, 3ULL, 4ULL, 5ULL, 1ULL << 40, ~0ULL}) {
    const auto axes = static_cast<furnish_axes>(seed % 5);
    const Scene scene = generate(database, layout, {.seed = seed, .axes = axes, .threads = threads});
    lines += "seed " + std::to_string(seed) + " generator " + std::to_string(scene.contents().generator) +
             field("checksum", scene.contents().checksum) + field("gameplay", scene.contents().gameplay_checksum) +
             field("bits", hash_of_transforms(scene)) + field("json", hash_text(scene.json()));
    // They cost more than furnishing does; these two have the plainest axes and the least plain.
    if (seed == 0 || seed == 3) lines += field("queries", hash_of_queries(scene));
    lines += "\n";
    for (const furnish_entity& entity : scene.entities()) placed.insert(scene.parts()[entity.part]->name);
    for (const furnish_planting& planting : scene.plantings()) placed.insert(scene.parts()[planting.part]->name);
    for (const furnish_piece& piece : scene.pieces()) placed.insert(scene.parts()[piece.part]->name);
    // One part of the corpus fits no room, so that the report of that is compared too.
    for (const furnish_unmet& unmet : scene.unmet()) placed.insert(unmet.part);
  }
  return lines;
}

/// The results in the plainest conditions. A corpus that leaves a feature unused would prove nothing about it.
std::string plain_results(const Corpus& corpus) {
  std::set<std::string> placed;
  std::string lines = results(corpus, 1, placed), faults;
  for (const std::string& gap : gaps_in_corpus(corpus.database, corpus.layout)) faults += "\n  " + gap;
  const Scene scene = generate(Database({.bytes = corpus.database}), Layout({.bytes = corpus.layout}), {});
  for (const furnish_part* part : scene.parts()) {
    if (!placed.contains(part->name)) faults += std::string("\n  no seed places ") + part->name;
  }
  if (!faults.empty()) throw std::runtime_error("the corpus falls short:" + faults);
  return lines;
}

bool agrees(const std::string& conditions, const std::string& found, const std::string& golden) {
  std::cout << (found == golden ? "same bits: " : "DIFFERENT: ") << conditions << "\n";
  if (found != golden) std::cout << found;
  return found == golden;
}

bool prove(const Corpus& corpus, const std::string& golden, const std::string& comma_locale) {
  std::cout << golden;
  bool same = agrees("1 thread", plain_results(corpus), golden);
  const auto run = [&](const std::string& conditions, std::size_t threads, FloatMode mode) {
    std::set<std::string> placed;
    mode.set();
    const bool before = mode.in_force();
    const std::string found = results(corpus, threads, placed);
    const bool after = mode.in_force();
    FloatMode().set();
    if (!before) throw std::runtime_error(conditions + ": the mode could not be set");
    if (!after) throw std::runtime_error(conditions + ": the library did not give the mode back");
    same = agrees(conditions, found, golden) && same;
  };
  run("8 threads", 8, {});
  run("rounding up", 1, {FE_UPWARD});
  run("rounding down, 8 threads", 8, {FE_DOWNWARD});
  run("rounding toward zero, flushing to zero", 1, {FE_TOWARDZERO, true});
  use_decimal_commas(comma_locale);
  run("decimal commas, 8 threads", 8, {});
  if (!same)
    std::cout << "If scenes were meant to change, raise kGenerator and run tools/check-determinism --update.\n";
  return same;
}

}  // namespace
}  // namespace furnish::proof

int main(int count, char** arguments) try {
  using namespace furnish::proof;
  if (count != 3) throw std::runtime_error("usage: determinism_proof FOLDER COMMA_LOCALE|--update");
  const std::string folder = arguments[1], mode = arguments[2];
  const Corpus corpus{file_text(folder + "/database.json"), file_text(folder + "/layout.json")};
  if (mode != "--update") return prove(corpus, file_text(folder + "/golden.txt"), mode) ? 0 : 1;
  const std::string lines = plain_results(corpus);
  return std::ofstream(folder + "/golden.txt", std::ios::binary) << lines << std::flush ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << "\n";
  return 1;
}
