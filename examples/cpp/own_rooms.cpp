// own_rooms DATABASE: a room from plain arrays, in Unreal's axes and centimetres, with a veto.
#include <furnish/furnish.hpp>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  const furnish_vec2 outline[] = {{0, 0}, {800, 0}, {800, 600}, {0, 600}};
  const furnish_door door{.at = {400, 0}, .width = 140, .height = 230};
  const char* const tag = "kitchen";

  auto room = furnish::sized<furnish_room>();
  room.id = "galley";
  room.outline = {outline, std::size(outline)};
  room.doors = &door;
  room.door_count = 1;
  room.tags = &tag;
  room.tag_count = 1;

  // The game's own physics would answer here.
  const auto flooded = [](const furnish_pose& pose) { return pose.transform.position.y > 500; };
  const furnish::Scene scene =
      furnish::generate(furnish::Database({.path = argv[1]}), furnish::Layout({&room, 1}, FURNISH_AXES_UNREAL),
                        {.seed = 7, .axes = FURNISH_AXES_UNREAL, .veto = flooded});
  std::cout << scene.entities().size() << " entities\n";
  return scene.entities().empty() ? 1 : 0;
} catch (const furnish::Error& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
