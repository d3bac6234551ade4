#pragma once

// The stock kit: every model by name, a theme at a time.

#include <map>
#include <string>

#include "maker/shape.hpp"

namespace furnish::meshes {

struct Piece {
  std::string name;
  Shape shape;
};
using Kit = std::vector<Piece>;

Kit furniture_kit();
Kit bedroom_kit();
Kit kitchen_kit();
Kit tableware_kit();
Kit lights_kit();
Kit library_kit();
Kit arms_kit();
Kit forge_kit();
Kit storage_kit();
Kit alchemy_kit();
Kit crypt_kit();
Kit shrine_kit();
Kit prison_kit();
Kit treasure_kit();
Kit hangings_kit();
Kit camp_kit();
Kit ruin_kit();
Kit plants_kit();
Kit mess_kit();
Kit graves_kit();
Kit cells_kit();
Kit monuments_kit();
Kit statues_kit();
Kit garden_kit();
Kit cavern_kit();
Kit feast_kit();
Kit parlour_kit();
Kit instruments_kit();
Kit haulage_kit();
Kit floors_kit();
Kit building_kit();
Kit cult_kit();
Kit hoards_kit();
Kit catacomb_kit();

Kit whole_kit();

/// The text of each file of meshes/, by its name.
std::map<std::string, std::string> files_of(const Kit& kit);

}  // namespace furnish::meshes
