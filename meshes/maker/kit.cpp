#include "maker/kit.hpp"

#include <stdexcept>

#include "maker/obj.hpp"

namespace furnish::meshes {

Kit whole_kit() {
  Kit kit;
  for (const auto theme :
       {furniture_kit, bedroom_kit, kitchen_kit,  tableware_kit, lights_kit, library_kit, arms_kit,
        forge_kit,     storage_kit, alchemy_kit,  crypt_kit,     shrine_kit, prison_kit,  treasure_kit,
        hangings_kit,  camp_kit,    ruin_kit,     plants_kit,    mess_kit,   graves_kit,  cells_kit,
        monuments_kit, statues_kit, garden_kit,   cavern_kit,    feast_kit,  parlour_kit, instruments_kit,
        haulage_kit,   floors_kit,  building_kit, cult_kit,      hoards_kit, catacomb_kit}) {
    for (Piece& piece : theme()) kit.push_back(std::move(piece));
  }
  return kit;
}

std::map<std::string, std::string> files_of(const Kit& kit) {
  std::map<std::string, std::string> files{{std::string(kPaletteFile), mtl_text()}};
  for (const Piece& piece : kit) {
    if (!files.emplace(piece.name + ".obj", obj_text(piece.name, piece.shape)).second) {
      throw std::invalid_argument("two models are named " + piece.name);
    }
  }
  return files;
}

}  // namespace furnish::meshes
