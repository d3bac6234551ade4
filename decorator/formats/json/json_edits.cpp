#include "formats/json/json_edits.hpp"

#include <nlohmann/json.hpp>

namespace furnish {

void set_field(Json& object, std::string_view name, Json value) {
  Json* field = find_field(object, name);
  (field != nullptr ? *field : object[std::string(name)]) = std::move(value);
}

void erase_field(Json& object, std::string_view name) {
  for (auto field = object.begin(); field != object.end(); ++field) {
    if (!same_word(field.key(), name)) continue;
    object.erase(field);
    return;
  }
}

std::vector<Json*> entries_in(Json& object, std::string_view list) {
  Json* field = find_field(object, list);
  if (field == nullptr) return {};
  if (field->is_object()) return {field};
  std::vector<Json*> entries;
  for (Json& entry : *field) entries.push_back(&entry);
  return entries;
}

Json vector_json(Vec3 v) { return Json::array({v.x, v.y, v.z}); }

Json box_json(const Box& box) { return {{"min", vector_json(box.min)}, {"max", vector_json(box.max)}}; }

}  // namespace furnish
