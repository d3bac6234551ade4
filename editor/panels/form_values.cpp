// The controls of a form's fields that hold one value.

#include "assets/load/load_mesh.hpp"
#include "document/convert.hpp"
#include "document/json_text.hpp"
#include "formats/paths.hpp"
#include "model/lists.hpp"
#include "panels/form.hpp"
// After imgui.h, which it needs but does not include.
#include <imgui_stdlib.h>

namespace furnish::editor {
namespace {

NumberStyle style_of(const Field& field, const Value::List& values) {
  const auto [min, max] = field.typed_range();
  return {field.measure.unit, 0, min, max, field.whole ? 0 : 3, !all_equal(values), !values.front().present()};
}

/// A lone number stands for every one of a list's.
const Value& item_or_lone(const Value& value, std::size_t index) { return value[value.size() > 1 ? index : 0]; }

Value with_number(const Field& field, const Value& old, std::size_t index, double number) {
  const bool range = field.type == FieldType::kRange;
  Value::List items(range ? 2 : field.choices.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    items[i] = field.number_in(item_or_lone(old.present() ? old : field.sample, i));
  const bool may_be_lone = range && field.has(fields::kOneNumber);
  if (may_be_lone && index == 0 && old.size() < 2) return number;
  items[index] = number;
  if (range && items[0].number() > items[1].number()) items[1 - index] = number;
  return may_be_lone && items[0] == items[1] ? items[0] : Value::list(std::move(items));
}

}  // namespace

void Form::number(const Field& field, float width) {
  const Value::List all = values(field);
  Value next;
  if (field.type == FieldType::kFlag) {
    bool on = all.front().flag() && all_equal(all);
    if (ImGui::Checkbox(all_equal(all) ? "##flag" : "mixed##flag", &on)) next = on;
    probe_item("value");
  } else if (field.type == FieldType::kSeed) {
    std::uint64_t seed = std::strtoull(all.front().text().c_str(), nullptr, 10);
    if (seed_box("value", seed, width)) next = Value::whole(seed);
  } else {
    double value = field.number_in(all.front().present() ? all.front() : field.sample);
    if (number_box("value", value, style_of(field, all), width)) next = field.value_for(value);
    // Taking a field that has no value gives it its first one.
    if (!next.present() && !all.front().present() && all_equal(all) && ImGui::IsItemActivated()) next = value;
  }
  if (next.present()) change(field, [&](const Value&) { return next; }, field.type != FieldType::kFlag);
}

void Form::numbers(const Field& field, float width) {
  const Tags names = field.type == FieldType::kRange ? Tags{"least", "most"} : field.choices;
  const Value::List all = values(field);
  const float gap = em(0.2F), each = (width + gap) / static_cast<float>(names.size()) - gap;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Value::List items = transformed(all, [&](const Value& value) { return item_or_lone(value, i); });
    NumberStyle style = style_of(field, items);
    constexpr std::array kAxisColors{color::kRed, color::kGreen, color::kBlue, color::kBlue};
    if (field.along_axes) style.stripe = kAxisColors[names.size() == 2 ? 2 * i : i];
    if (names.size() > 2) style.unit = fields::Unit::kNone;
    double value = field.number_in(items.front().present() ? items.front() : item_or_lone(field.sample, i));
    if (i > 0) ImGui::SameLine(0, gap);
    if (number_box(names[i], value, style, each)) {
      change(field, [&](const Value& old) { return with_number(field, old, i, value); }, true);
    }
    if (ImGui::IsItemHovered()) tooltip(field.label + ", " + names[i] + ": " + field.help, footnote_of(field));
  }
}

void Form::choice(const Field& field, float width) {
  const Value::List all = values(field);
  int chosen = -1;
  float needed = 0;
  for (std::size_t i = 0; i < field.choices.size(); ++i) {
    if (all_equal(all) && same_word(all.front().text(), field.choices[i])) chosen = static_cast<int>(i);
    needed += text_width(field.choices[i]) + em(0.6F);
  }
  const int before = chosen;
  if (needed <= width && field.choices.size() <= 4 && (chosen >= 0 || !all_equal(all))) {
    segments(field.choices, chosen, width);
  } else {
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo("##choice", all_equal(all) ? choice_label(all.front().text()).c_str() : "mixed",
                          ImGuiComboFlags_HeightLarge)) {
      for (int i = 0; i < static_cast<int>(field.choices.size()); ++i) {
        if (!text_row(choice_label(field.choices[i]), i == before)) continue;
        chosen = i;
        ImGui::CloseCurrentPopup();
      }
      ImGui::EndCombo();
    }
    probe_item("value");
  }
  if (chosen != before) change(field, [&](const Value&) { return field.choices[chosen]; }, false);
}

void Form::word(const Field& field, float width) {
  const Value::List all = values(field);
  std::string value = all_equal(all) ? all.front().text() : "";
  const auto set = [&](bool continuing) {
    change(
        field, [&](const Value&) { return value.empty() && !field.has(fields::kRequired) ? Value() : value; },
        continuing);
  };
  if (field.choices.empty() && field.type == FieldType::kText) {
    if (text_box("value", value, all_equal(all) ? "" : "mixed", width)) set(true);
    return;
  }
  if (button(!all_equal(all) ? "mixed" : value.empty() ? "choose…" : value, {}, true, width)) ImGui::OpenPopup("words");
  probe_item("value");
  if (!ImGui::BeginPopup("words")) return;
  Tags choices = field.choices;
  if (field.type != FieldType::kText) {
    const bool takes_tags = field.type == FieldType::kTarget;
    if (takes_tags) choices.insert(choices.end(), session_.tags().begin(), session_.tags().end());
    for (const Entry& part : session_.entries(Section::kParts).all()) {
      if (!takes_tags || !has_tag(session_.tags(), part.key)) choices.push_back(part.key);
    }
  }
  if (const auto picked = word_picker(choices, field.label)) {
    value = *picked;
    set(false);
  }
  ImGui::EndPopup();
}

void Form::mesh(const Field& field, float width) {
  const Value::List all = values(field);
  const std::string& path = all.front().text();
  const std::string label = !all_equal(all) ? "mixed" : path.empty() ? "choose…" : file_name(path);
  if (!button(label, path.empty() ? field.help : path, true, width)) return;
  const std::string folder = session_.document.now().mesh_folder(holders_.front().file);
  dialogs_.browse({FileRequest::Mode::kOpen, "Choose a model", "Choose",
                   path.empty() ? folder : folder_of(path_from(folder, path)),
                   [](const std::string& name) { return !model_format(name).empty(); },
                   [&session = session_, holders = holders_](const std::vector<std::string>& paths) {
                     session.edit("Set mesh", [&](Snapshot& snapshot) {
                       for (const Address& holder : holders) set_mesh(snapshot, holder, paths.front());
                     });
                   }});
}

void Form::colour(const Field& field, float width) {
  const Value value = values(field).front();
  const Vec3 rgb = vec3_of(value.present() ? value : field.sample);
  std::array channels{static_cast<float>(rgb.x), static_cast<float>(rgb.y), static_cast<float>(rgb.z)};
  const bool clicked = value.present() ? ImGui::ColorButton("##swatch", {channels[0], channels[1], channels[2], 1},
                                                            ImGuiColorEditFlags_NoTooltip, {width, 0})
                                       : button("add a light", field.help, true, width);
  if (clicked && !value.present()) {
    session_.edit("Add a light", [&](Snapshot& snapshot) {
      for (const Address& holder : holders_) {
        if (!inherited(snapshot, holder, Path(field.key.begin(), field.key.end() - 1)).present()) {
          for (const Field& own : *field.fields) set_field(snapshot, holder, own.key, own.sample);
        }
        set_field(snapshot, holder, field.key, field.sample);
      }
    });
  }
  if (clicked) ImGui::OpenPopup("picker");
  if (!ImGui::BeginPopup("picker")) return;
  if (ImGui::ColorPicker3("##picker", channels.data(), ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_Float)) {
    change(field, [&](const Value&) { return value_of(Vec3{channels[0], channels[1], channels[2]}); }, true);
  }
  ImGui::EndPopup();
}

void Form::json(const Field& field, float width) {
  const Value::List all = values(field);
  const std::string current = printed(all.front().present() ? all.front() : field.sample);
  const std::string label = !all_equal(all) ? "mixed" : all.front().present() ? current.substr(0, 80) : "edit…";
  if (!button(label, field.help, true, width)) return;
  dialogs_.show(field.label, 44, [form = *this, &field, source = current]() mutable {
    wrapped(field.help);
    frame_notes().fonts.need(source);
    ImGui::InputTextMultiline("##json", &source, {-1, em(16)});
    probe_item("json");
    Value value;
    try {
      value = parsed(source, "");
      text(" ");
    } catch (const InputError& error) {
      wrapped(error.what(), color::kRed);
    }
    const int given = dialog_buttons({"Apply", "Cancel"}, value.present());
    if (given == 0) form.change(field, [&](const Value&) { return value.size() > 0 ? value : Value(); }, false);
    return given >= 0;
  });
}

}  // namespace furnish::editor
