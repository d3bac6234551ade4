#include "formats/scene/scene_writer.hpp"

#include "formats/field_writers.hpp"
#include "formats/paths.hpp"
#include "geometry/float_mode.hpp"
#include "model/checksum.hpp"

namespace furnish {
namespace {

constexpr std::string_view kRootLine = "\n  ", kEntryLine = "\n    ";

std::string scene_head(const Scene& scene, std::string_view file) {
  std::string out =
      "{\n  \"format\": \"furnish-scene\", \"version\": 1, \"generator\": " + std::to_string(scene.generator) +
      ", \"seed\": \"" + std::to_string(scene.seed) + "\", \"axes\": ";
  append_json_string(out, name_of(scene.axes));
  if (!scene.mesh_root.empty()) append_json_string(out += ",\n  \"mesh_root\": ", recorded_path(scene.mesh_root, file));
  SceneInputs inputs = scene.inputs;
  for (std::string* path : {&inputs.database, &inputs.layout}) *path = recorded_path(*path, file);
  append_record(out += ",\n  \"inputs\": ", inputs);
  append_record(out += ",\n  \"settings\": ", scene.settings, AxesChange::to(scene.axes));
  return out += ",\n  \"rooms\": [";
}

void append_used_parts(std::string& out, const Scene& scene, const std::vector<bool>& used,
                       std::vector<std::string>& texts) {
  texts.resize(used.size());
  std::vector<const ScenePart*> parts;
  for (std::uint32_t i = 0; i < used.size(); ++i) {
    if (used[i]) parts.push_back(&scene.part(i));
  }
  std::sort(parts.begin(), parts.end(), [](const ScenePart* a, const ScenePart* b) { return a->name < b->name; });
  const AxesChange change = AxesChange::to(scene.axes);
  for (const ScenePart* part : parts) {
    (out += part == parts.front() ? "" : ",") += kEntryLine;
    std::string& text = texts[static_cast<std::size_t>(part - scene.parts->data())];
    if (text.empty()) {
      append_json_string(text, part->name);
      append_record(text += ": ", *part, change);
    }
    out += text;
  }
}

}  // namespace

SceneWriter::SceneWriter(const Scene& scene, Sink sink, std::string_view file)
    : scene_(scene), sink_(std::move(sink)), used_(scene.parts->size()) {
  const DefaultFloatMode float_mode;
  sink_(scene_head(scene, file));
}

SceneWriter::SceneWriter(const Scene& scene, OutputFile& output)
    : SceneWriter(scene, [&output](std::string_view bytes) { output.write(bytes); }, output.file()) {}

void SceneWriter::add(const FormattedRoom& room) {
  if (has_rooms_) sink_(",");
  has_rooms_ = true;
  sink_(room.text);
  for (const std::uint32_t part : room.parts) used_[part] = true;
}

void SceneWriter::finish(std::vector<std::string>* part_texts) {
  const DefaultFloatMode float_mode;
  std::string out = "\n  ],\n  \"parts\": {";
  std::vector<std::string> own_texts;
  append_used_parts(out, scene_, used_, part_texts != nullptr ? *part_texts : own_texts);
  out += "\n  },\n  \"unmet\": [";
  for (const Unmet& unmet : scene_.unmet) {
    append_record((out += &unmet == scene_.unmet.data() ? "" : ",") += kEntryLine, unmet);
  }
  if (!scene_.unmet.empty()) out += kRootLine;
  out += "],\n  \"checksum\": \"" + hex_text(scene_.checksum) + "\", \"gameplay_checksum\": \"" +
         hex_text(scene_.gameplay_checksum) + "\"\n}\n";
  sink_(out);
}

void write_scene(const Scene& scene, SceneWriter::Sink sink, std::string_view file) {
  SceneWriter writer(scene, std::move(sink), file);
  FormattedRoom room;
  for (const FurnishedRoom& furnished : scene.rooms) {
    format_room(scene, furnished, room);
    writer.add(room);
  }
  writer.finish();
}

std::string scene_text(const Scene& scene, std::string_view file) {
  std::string text;
  write_scene(scene, [&](std::string_view bytes) { text += bytes; }, file);
  return text;
}

}  // namespace furnish
