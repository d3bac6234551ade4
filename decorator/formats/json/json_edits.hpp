#pragma once

// Changes to a database's JSON that leave the user's order and spelling alone.

#include <vector>

#include "formats/json/json.hpp"
#include "geometry/vec.hpp"

namespace furnish {

/// In the place of the field that the readers take for `name`, else at the end.
void set_field(Json& object, std::string_view name, Json value);
void erase_field(Json& object, std::string_view name);

/// The objects of a list field, or the lone object that stands for one.
std::vector<Json*> entries_in(Json& object, std::string_view list);

Json vector_json(Vec3 v);
Json box_json(const Box& box);

}  // namespace furnish
