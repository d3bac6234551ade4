// Furnishes maps with the stock database, seed after seed, and audits every room.
//
//     furnish_soak ROOMS MAP...

#include <atomic>
#include <iostream>
#include <mutex>
#include <thread>

#include "inspection/audit/audit.hpp"
#include "model/lists.hpp"
#include "placement/generate.hpp"
#include "workflows/load.hpp"

namespace furnish {
namespace {

/// Each round of the maps has the next of these.
std::optional<Tags> context_of_round(std::size_t round) {
  const std::array<std::optional<Tags>, 7> contexts{
      std::nullopt,   Tags{"ransacked"},    Tags{"crypt", "abandoned"}, Tags{"fortress"}, Tags{"temple", "ransacked"},
      Tags{"prison"}, Tags{"ruined", "wet"}};
  return contexts[round % contexts.size()];
}

int soak(std::size_t wanted, const std::vector<std::string>& maps) {
  Warnings warnings;
  const PreparedDatabase database(load_database({}, warnings));
  std::vector<Layout> layouts;
  layouts.reserve(maps.size());
  for (const std::string& map : maps) layouts.push_back(load_layout(map, {}, warnings));

  std::atomic<std::size_t> next{0}, rooms{0}, entities{0}, faults{0};
  std::mutex printing;
  const auto work = [&] {
    while (rooms < wanted) {
      const std::size_t seed = next++;
      const Layout& layout = layouts[seed % layouts.size()];
      const std::optional<Tags> context = context_of_round(seed / layouts.size());
      const Scene scene = generate(database, layout, {.seed = seed, .context = context});
      rooms += scene.rooms.size();
      for (const FurnishedRoom& room : scene.rooms) entities += room.entities.size();
      for (const Fault& fault : audit(scene)) {
        const std::lock_guard lock(printing);
        if (++faults <= 20)
          std::cerr << layout.file << " --seed " << seed << (context ? " --context " + joined(*context, ",") : "")
                    << ": " << describe(fault) << '\n';
      }
    }
  };
  std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
  std::cout << rooms << " rooms of " << next << " scenes, " << entities << " entities, " << faults << " faults\n";
  return faults == 0 ? 0 : 1;
}

}  // namespace
}  // namespace furnish

int main(int argc, char** argv) {
  try {
    if (argc < 3) throw std::invalid_argument("usage: furnish_soak ROOMS MAP...");
    return furnish::soak(std::stoull(argv[1]), {argv + 2, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
