#include "document/variant_edits.hpp"

#include "document/field_walk.hpp"
#include "model/lists.hpp"
#include "model/part_name.hpp"

namespace furnish::editor {
namespace {

void rename_looks(Snapshot& snapshot, const std::map<std::string, std::string>& names) {
  change_texts(snapshot, [&](const FieldSpec& field, const std::string& text) {
    return field.text == fields::Text::kPartName && names.contains(text) ? names.at(text) : text;
  });
}

/// What is left of a part without its variants and the fields that they may override.
Value shared_fields_of(Value part) {
  for (const std::string& key : variant_keys()) {
    if (is_inherited_by_variants(key)) part = part.with(Path{key}, {});
  }
  return part.with("variants", {});
}

/// `onto`, with the look of a part or a variant. The file's defaults stay unsaid.
Value with_look_of(const Snapshot& snapshot, const Address& holder, Value onto) {
  for (const std::string& key : variant_keys()) {
    const Value& value = inherited(snapshot, holder, {key});
    const bool is_default = value.identity() == snapshot.at({holder.file, {"defaults", key}}).identity();
    if (is_inherited_by_variants(key) && value.present() && !is_default) onto = onto.with(Path{key}, value);
  }
  return onto;
}

}  // namespace

Keys split_variants(Snapshot& snapshot, const std::string& key) {
  const Entries parts(snapshot, Section::kParts);
  const Entry* part = parts.find(key);
  if (part == nullptr || part->value["variants"].size() == 0) throw InputError(key + " has no variants.");
  const Snapshot before = snapshot;
  std::map<std::string, std::string> names;
  Keys ids;
  for (std::size_t i = 0; i < part->value["variants"].size(); ++i) {
    const Address variant = part->address / "variants" / i;
    const std::string& own = before.at(variant / "id").text();
    ids.push_back(
        i == 0 ? key : unused_id(snapshot, Section::kParts, own.starts_with(key) ? own : joined(Keys{key, own}, "_")));
    const Value alone = with_look_of(before, variant, shared_fields_of(part->value).with("id", ids.back()));
    if (i == 0) snapshot.set(part->address, alone);
    if (i > 0) snapshot.append({part->address.file, {"parts"}}, alone);
    names[look_name(key, own)] = ids.back();
  }
  rename_looks(snapshot, names);
  return ids;
}

void merge_as_variants(Snapshot& snapshot, const Keys& keys) {
  const Entries parts(snapshot, Section::kParts);
  const std::vector<const Entry*> merged = transformed(keys, [&](const std::string& key) { return parts.find(key); });
  if (merged.size() < 2 || std::ranges::count(merged, nullptr) > 0) throw InputError("Select two parts or more.");
  const Entry& first = *merged.front();
  std::map<std::string, std::string> names;
  Value::List variants;
  Tags ids;
  for (const Entry* part : merged) {
    if (part->address.file != first.address.file) throw InputError("Only parts of one file can be merged.");
    const std::size_t count = part->value["variants"].size();
    for (std::size_t i = 0; i < std::max<std::size_t>(count, 1); ++i) {
      const Address holder = count == 0 ? part->address : part->address / "variants" / i;
      const std::string own = snapshot.at(holder / "id").text();
      std::string id = own;
      while (has_tag(ids, id)) id += "_2";
      ids.push_back(id);
      variants.push_back(
          with_look_of(snapshot, holder, Value::object({{"id", id}, {"weight", snapshot.at(holder / "weight")}})));
      if (count > 0) names[look_name(part->key, own)] = look_name(first.key, id);
      if (count == 0 || part != &first) names.try_emplace(part->key, look_name(first.key, id));
    }
  }
  snapshot.set(first.address, shared_fields_of(first.value).with("variants", Value::list(std::move(variants))));
  delete_entries(snapshot, Section::kParts, {keys.begin() + 1, keys.end()});
  rename_looks(snapshot, names);
}

void drop_from_variants(Snapshot& snapshot, const Address& part, const PathStep& key) {
  for (std::size_t i = 0; i < snapshot.at(part / "variants").size(); ++i) snapshot.set(part / "variants" / i / key, {});
}

}  // namespace furnish::editor
