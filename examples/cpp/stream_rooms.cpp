// stream_rooms DATABASE LAYOUT
#include <furnish/furnish.hpp>
#include <iomanip>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const furnish::Database database({.path = argv[1]});
  const furnish::Layout layout({.path = argv[2]});

  // A game would make one room a frame, or each in a job of its own.
  const furnish::Generator generator(database, layout, {.seed = 42});
  std::vector<furnish::Scene> rooms;
  rooms.reserve(layout.room_count());
  for (std::uint32_t i = 0; i < layout.room_count(); ++i) {
    rooms.push_back(generator.room(i));
    std::cout << layout.room_id(i) << ": " << rooms.back().entities().size() << " entities\n";
  }

  const furnish::Scene scene = generator.join(rooms);
  for (const std::uint32_t lit : scene.find(FURNISH_KEY_COMPONENT, "light")) {
    std::cout << scene.entities()[lit].id << " gives light\n";
  }

  auto player = furnish::sized<furnish_collider>();
  player.position = scene.random_point(player, 1).value();
  player.position = scene.move(player, {2.5, 0});
  std::cout << "the player is at " << player.position.x << ", " << player.position.z << "\n";
  std::cout << "checksum " << std::hex << std::setfill('0') << std::setw(16) << scene.contents().checksum << "\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
