// A form's groups and rows, and its way to the document.

#include "panels/form.hpp"

#include "document/convert.hpp"
#include "document/field_walk.hpp"
#include "document/json_text.hpp"
#include "document/variant_edits.hpp"
#include "model/lists.hpp"

namespace furnish::editor {

std::string footnote_of(const Field& field) {
  std::string note = joined(field.key, ".", [](const PathStep& step) { return std::get<std::string>(step); });
  if (!field.unit_name().empty()) note.append("  ·  ").append(field.unit_name());
  if (const auto [min, max] = field.typed_range(); max <= 360)
    note += "  ·  " + number_text(min) + " to " + number_text(max);
  if (field.fallback.present()) note += "  ·  default " + printed(field.fallback);
  return note;
}

std::string choice_label(const std::string& word) {
  return word == name_of(RoomKind::kHanare) ? word + " (dead end)" : word;
}

bool all_equal(const Value::List& values) {
  return std::adjacent_find(values.begin(), values.end(), std::not_equal_to<>()) == values.end();
}

Value Form::value_in(const Snapshot& snapshot, const Address& holder, const Field& field) const {
  const Path key = prefix_ / field.key;
  const Value& own = inherited(snapshot, holder, key);
  return own.present() ? own : fallbacks_.at(key).present() ? fallbacks_.at(key) : field.fallback;
}

Value::List Form::values(const Field& field) const {
  return transformed(holders_, [&](const Address& holder) { return value_in(session_.document.now(), holder, field); });
}

bool Form::is_set(const Field& field) const {
  return std::ranges::any_of(holders_, [&](const Address& holder) {
    const Value& own = session_.document.now().at(holder / prefix_ / field.key);
    return field.type != FieldType::kToggles
               ? own.present()
               : std::ranges::any_of(field.choices, [&](const auto& name) { return holds_word(own, name); });
  });
}

bool Form::wanted_in_view(const Field& field) const {
  const Path& wish = session_.selection.reveal_field;
  return !wish.empty() && !field.key.empty() && wish.front() == field.key.front();
}

void Form::change(const Field& field, const Update& update, bool continuing, const char* verb) {
  const auto apply = [&](Snapshot& snapshot) {
    const Path key = prefix_ / field.key;
    for (const Address& holder : holders_) {
      Value next = update(value_in(snapshot, holder, field));
      if (key.size() > 1 && !inherited(snapshot, holder, {key.front()}).present()) {
        snapshot.set(holder / key.front(), fallbacks_[key.front()]);
      }
      set_field(snapshot, holder, key, next);
    }
  };
  std::string label = verb + (" " + normal_tag(field.label));
  if (holders_.size() > 1) label += " (" + std::to_string(holders_.size()) + ")";
  if (continuing) {
    session_.drag(std::move(label), apply);
  } else {
    session_.edit(std::move(label), apply);
  }
}

void Form::draw(const Fields& fields) {
  bool open = true;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    if (field.type == FieldType::kHeading) {
      open = heading(fields, i);
    } else if (open && field.type == FieldType::kRecords) {
      records(field);
    } else if (open && (!field.only_when_set || is_set(field))) {
      row(field);
      note_variants(field);
    }
  }
}

bool Form::heading(const Fields& fields, std::size_t index) {
  const Field& group = fields[index];
  const bool nested = holders_.front().path.size() > 2;
  const ImGuiID id = ImGui::GetID(group.label.c_str());
  bool open = ImGui::GetStateStorage()->GetBool(id, !group.folded && !nested);
  std::size_t set = 0;
  for (std::size_t i = index + 1; i < fields.size() && fields[i].type != FieldType::kHeading; ++i) {
    open = open || wanted_in_view(fields[i]);
    if (is_set(fields[i])) set += fields[i].type == FieldType::kRecords ? values(fields[i]).front().size() : 1;
  }
  const bool only_list = index + 1 < fields.size() && fields[index + 1].type == FieldType::kRecords;
  if (index > 0) ImGui::Dummy({0, open ? em(0.1F) : 0});
  const NameScope scope("group");
  if (fold_row(group.label, open || set == 0 ? "" : std::to_string(set) + (only_list ? "" : " set"), open, true))
    open = !open;
  ImGui::GetStateStorage()->SetBool(id, open);
  return open;
}

void Form::row(const Field& field) {
  const NameScope scope(field.label);
  const bool set = is_set(field);
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float whole = ImGui::GetContentRegionAvail().x, label_width = std::clamp(whole * 0.335F, em(4.5F), em(8));
  if (wanted_in_view(field)) {
    ImGui::SetScrollHereY(0.3F);
    session_.selection.reveal_field.clear();
  }
  ImGui::InvisibleButton("label", {label_width, ImGui::GetFrameHeight()});
  probe_item("label");
  if (ImGui::IsItemHovered()) tooltip(field.label + ": " + field.help, footnote_of(field));
  draw_text(start + ImVec2(0, ImGui::GetStyle().FramePadding.y), label_width - em(0.2F), field.label,
            set ? color::kText : color::kDim);
  ImGui::SameLine(0, 0);
  ImGui::BeginGroup();
  control(field, whole - label_width - em(1.1F));
  ImGui::EndGroup();
  if (!set || field.has(fields::kRequired) || field.type == FieldType::kToggles) return;
  ImGui::SameLine(0, 0);
  ImGui::SetCursorScreenPos({start.x + whole - em(1.1F), start.y});
  if (cross_button("reset", "Back to the default")) change(field, [](const Value&) { return Value(); }, false, "Reset");
}

void Form::note_variants(const Field& field) {
  if (!prefix_.empty() || field.key.empty()) return;
  const PathStep& key = field.key.front();
  std::size_t overriding = 0, all = 0;
  for (const Address& holder : holders_) {
    for (const Value& variant : session_.document.now().at(holder / "variants").items()) {
      ++all;
      if (variant[key].present()) ++overriding;
    }
  }
  const bool is_their_model = field.type == FieldType::kMesh || part_field_spec(key).has(fields::kMeasured);
  if (overriding == 0 || is_their_model || !is_inherited_by_variants(key)) return;
  const NameScope scope(field.label);
  ImGui::AlignTextToFramePadding();
  text(std::to_string(overriding) + " of " + counted(all, "variant") + " ignore this.", color::kAccent);
  if (!flowing_button("Use for all",
                      "They have a value of their own. This removes it, so that they follow the part's."))
    return;
  session_.edit("Use " + normal_tag(field.label) + " for all variants", [&](Snapshot& snapshot) {
    for (const Address& holder : holders_) drop_from_variants(snapshot, holder, key);
  });
}

void Form::control(const Field& field, float width) {
  using enum FieldType;
  switch (field.type) {
    case kNumber:
    case kSeed:
    case kFlag:
      number(field, width);
      break;
    case kRange:
    case kNumbers:
      return numbers(field, width);
    case kChoice:
      choice(field, width);
      break;
    case kText:
    case kTarget:
    case kPartName:
      word(field, width);
      break;
    case kMesh:
      return mesh(field, width);
    case kColor:
      return colour(field, width);
    case kJson:
      return json(field, width);
    case kToggles:
      return toggles(field, width);
    case kTags:
      return tags(field, width);
    case kTagLists:
      return tag_lists(field, width);
    case kHeading:
    case kRecords:
      return;
  }
  if (ImGui::IsItemHovered()) tooltip(field.help, footnote_of(field));
}

}  // namespace furnish::editor
