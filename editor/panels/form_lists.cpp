// The controls of a form's fields that hold lists: toggles, tags and records.

#include <sstream>
#include <utility>

#include "document/convert.hpp"
#include "document/location_edits.hpp"
#include "model/lists.hpp"
#include "panels/form.hpp"

namespace furnish::editor {
namespace {

ToggleState state_for(const Value::List& values, const std::string& word) {
  const auto holding = std::ranges::count_if(values, [&](const Value& v) { return holds_word(v, word); });
  return holding == 0                                         ? ToggleState::kOff
         : static_cast<std::size_t>(holding) == values.size() ? ToggleState::kOn
                                                              : ToggleState::kMixed;
}

using TagChange = std::function<Value(const Value&)>;

/// Chips for the tags of all `values`, and one that adds. Gives what the user wants done to each.
TagChange tag_chips(const Value::List& values, EditSession& session, float width) {
  const float left = ImGui::GetCursorScreenPos().x;
  TagChange wish;
  Tags shown;
  for (const Value& value : values) {
    for (const std::string& tag : tags_of(value)) {
      if (has_tag(shown, tag)) continue;
      if (!shown.empty()) flow(tag, left, left + width, true);
      shown.push_back(tag);
      if (chip(tag, state_for(values, tag), true)) wish = [tag](const Value& old) { return with_tag(old, tag, false); };
    }
  }
  if (!shown.empty()) flow("+ tag", left, left + width);
  if (chip("+ tag", ToggleState::kOff)) ImGui::OpenPopup("tags");
  if (!ImGui::BeginPopup("tags")) return wish;
  Tags choices = session.tags();
  std::erase_if(choices, [&](const std::string& tag) {
    return has_tag(shown, tag) && state_for(values, tag) == ToggleState::kOn;
  });
  if (const auto typed = word_picker(choices, "Tags, with commas between")) {
    wish = [words = *typed](Value tags) {
      std::istringstream list(words);
      for (std::string tag; std::getline(list, tag, ',');) tags = with_tag(tags, tag, true);
      return tags;
    };
  }
  ImGui::EndPopup();
  return wish;
}

std::string summary_of(const Value& record, const Fields& rows) {
  std::string summary;
  for (const Field& row : rows) {
    if (!row.has(fields::kInSummary)) continue;
    std::string lead = row.type == FieldType::kNumbers ? normal_tag(row.label) + " " : "";
    for (const Value& word : record.at(row.key).as_list()) {
      summary += (summary.empty() ? "" : ", ") + std::exchange(lead, {}) +
                 (word.is(Value::Kind::kNumber) ? number_text(rounded(word.number(), 2)) : word.text());
    }
  }
  return summary;
}

}  // namespace

void Form::toggles(const Field& field, float width) {
  const Value::List all = values(field);
  const float left = ImGui::GetCursorScreenPos().x;
  for (const std::string& name : field.choices) {
    const std::string label = choice_label(name);
    if (&name != &field.choices.front()) flow(label, left, left + width);
    const ToggleState state = state_for(all, name);
    if (chip(label, state)) {
      change(field, [&](const Value& old) { return with_tag(old, name, state != ToggleState::kOn); }, false);
    }
    tooltip(field.help);
  }
}

void Form::tags(const Field& field, float width) {
  if (const TagChange wish = tag_chips(values(field), session_, width)) change(field, wish, false);
}

void Form::tag_lists(const Field& field, float width) {
  const Value::List all = values(field);
  std::size_t lists = 0;
  for (const Value& value : all) lists = std::max(lists, value.as_list().size());
  // The row past the end starts a new list.
  for (std::size_t i = 0; i <= lists; ++i) {
    const NameScope scope(std::to_string(i + 1));
    const Value::List rows = transformed(all, [&](const Value& value) { return value[i]; });
    if (const TagChange wish = tag_chips(rows, session_, width)) {
      change(field, [&](const Value& old) { return old.with({i}, wish(old[i])); }, false);
    }
  }
}

void Form::add_record(const Field& field, const Value& copy_of) {
  const Value& holder = session_.document.now().at(holders_.front());
  Value added = copy_of.present() ? copy_of : field.sample;
  const Polygon outline = polygon_of(holder["outline"]);
  const std::size_t count = values(field).front().as_list().size();
  if (field.role == RecordRole::kVariant)
    added = added.with("id", added["id"].text() + "_" + std::to_string(count + 1));
  if (!copy_of.present() && field.role == RecordRole::kLocation) {
    const Box bounds{vec3_of(fallbacks_["bounds"]["min"]), vec3_of(fallbacks_["bounds"]["max"])};
    const Vec3 top = outline.size() < 3 ? at_height(plan_of(bounds.centre()), bounds.max.y)
                                        : at_height(centroid_of(outline), holder["floor"].number());
    added = new_location(session_.entries(Section::kParts), top, outline.size() < 3 ? Mount::kSurface : Mount::kFloor);
  } else if (!copy_of.present() && field.role == RecordRole::kOpening && outline.size() >= 3) {
    const Segment wall = edge_of(outline, count % outline.size());
    added = Value::object({{"at", value_of((wall.a + wall.b) * 0.5)}});
  }
  change(field, [&](const Value& old) { return old.with({old.as_list().size()}, added); }, false, "Add");
}

void Form::record(const Field& field, std::size_t index) {
  Form inner = *this;
  if (field.role == RecordRole::kVariant) {
    // A variant inherits by itself, field by field.
    for (Address& holder : inner.holders_) holder = holder / field.key / index;
    inner.fallbacks_ = {};
  } else {
    inner.prefix_ = prefix_ / field.key / index;
  }
  ImGui::Indent(em(0.5F));
  const bool is_rule = field.role == RecordRole::kRule;
  inner.draw(is_rule ? rule_fields(inner.values(field.fields->front()).front().text()) : *field.fields);
  ImGui::Unindent(em(0.5F));
}

void Form::records(const Field& field) {
  const Value::List all = values(field);
  const std::string noun = normal_tag(field.label);
  const Value::List items = all.front().as_list();
  const bool alike = std::ranges::all_of(all, [&](const Value& v) { return v.as_list().size() == items.size(); });
  // The part view shows and picks the open variant and location.
  int* shared = field.role == RecordRole::kVariant    ? &session_.selection.variant
                : field.role == RecordRole::kLocation ? &session_.selection.location
                                                      : nullptr;
  const ImGuiID id = ImGui::GetID(noun.c_str());
  int open = shared != nullptr ? *shared : ImGui::GetStateStorage()->GetInt(id, -1);
  Path& wish = session_.selection.reveal_field;
  const bool reveal = wanted_in_view(field);
  const auto* wished = wish.size() > 1 ? std::get_if<std::size_t>(&wish[1]) : nullptr;
  if (reveal) open = wished != nullptr ? static_cast<int>(*wished) : 0;
  const Value& variants = session_.document.now().at(holders_.front() / "variants");
  if (std::ranges::any_of(variants.items(), [&](const Value& own) { return own.at(field.key).present(); })) {
    wrapped("Some variants have their own; see Variants below.");
  }
  if (!alike) wrapped("These have different numbers of " + noun + " entries; select fewer to edit them.");
  for (int i = 0; alike && i < static_cast<int>(items.size()); ++i) {
    const std::string name = field.label + " " + std::to_string(i + 1);
    const NameScope scope(name);
    const auto index = static_cast<std::size_t>(i);
    if (reveal && i == open) {
      ImGui::SetScrollHereY(0.15F);
      wish = field.role == RecordRole::kVariant && wish.size() > 2 ? Path(wish.begin() + 2, wish.end()) : Path();
    }
    if (fold_row(name, summary_of(items[index], *field.fields), i == open, false,
                 ImGui::GetContentRegionAvail().x - em(1.1F))) {
      open = i == open ? -1 : i;
    }
    ImGui::SameLine(0, 0);
    if (cross_button("remove", "Remove this " + noun)) {
      session_.edit("Remove " + noun, [&](Snapshot& snapshot) {
        for (const Address& holder : holders_) set_field(snapshot, holder, prefix_ / field.key / index, {});
      });
      open = -1;
      break;
    }
    if (i == open) record(field, index);
  }
  const bool can_add = field.role != RecordRole::kPin,
             copies = alike && open >= 0 && open < static_cast<int>(items.size());
  if (!can_add && items.empty()) wrapped("Select an entity in the preview, and press P to pin it.");
  const bool add = can_add && button("Add " + noun, field.help);
  if (can_add && copies) ImGui::SameLine();
  const bool copy = can_add && copies && button("Duplicate " + noun);
  if (add || copy) {
    add_record(field, copy ? items[open] : Value());
    open = static_cast<int>(items.size());
  }
  if (shared != nullptr) *shared = open;
  ImGui::GetStateStorage()->SetInt(id, open);
}

}  // namespace furnish::editor
