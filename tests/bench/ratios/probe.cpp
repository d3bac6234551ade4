// What a game pays, through the public API alone, so that it builds against any release.
//   probe DATABASE LOADS [LAYOUT SCENES]

#include <cstdio>
#include <furnish/furnish.hpp>

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  std::optional<furnish::Database> database;
  for (int load = 0; load < std::stoi(words.at(2)); ++load) database.emplace(furnish::Source{.path = words[1]});
  if (!database || words.size() < 5) return 0;
  const furnish::Layout layout(furnish::Source{.path = words[3]});
  std::size_t entities = 0;
  for (std::uint64_t seed = 0; seed < std::stoull(words[4]); ++seed)
    entities += furnish::generate(*database, layout, {.seed = seed}).entities().size();
  std::printf("%zu entities\n", entities);
}
