// A batch spends most of its writing here. Transforms are whole steps, so they are printed with integer arithmetic,
// straight into a buffer.

#include <charconv>
#include <cstring>

#include "formats/field_writers.hpp"
#include "formats/scene/scene_writer.hpp"
#include "model/checksum.hpp"

namespace furnish {
namespace {

static_assert(kPositionSteps == 1e5 && kRotationSteps == 1e6 && kScaleSteps == 1e6, "the decimals printed here");

constexpr std::uint64_t ten_to_the(int power) { return power == 0 ? 1 : 10 * ten_to_the(power - 1); }

constexpr auto kThreeDigits = [] {
  std::array<std::array<char, 3>, 1000> all{};
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = {static_cast<char>('0' + i / 100), static_cast<char>('0' + i / 10 % 10), static_cast<char>('0' + i % 10)};
  return all;
}();

/// One entity's or instance's names and numbers, and the fixed text between them.
class NumberLine {
 public:
  explicit NumberLine(Axes axes) : change_(AxesChange::to(axes)), in_centimetres_(change_.decimal_shift() != 0) {}

  void text(std::string_view piece) {
    std::memcpy(end_, piece.data(), piece.size());
    end_ += piece.size();
  }

  /// No more than three to a line. One that is long or needs escapes goes to `out` at once, after the line so far.
  void name(std::string_view name, std::string& out) {
    if (name.size() > kLongestName || plain_json_run(name) < name.size()) {
      move_to(out);
      return append_json_string(out, name);
    }
    text("\"");
    text(name);
    text("\"");
  }

  void position(Vec3 p, bool is_spaced = true) {
    if (!change_.changes_nothing()) p = change_.direction(p);
    for (const double value : {p.x, p.y, p.z}) {
      const std::int64_t steps = to_steps(value, kPositionSteps);
      in_centimetres_ ? decimal<3>(steps) : decimal<5>(steps);
      comma(is_spaced);
    }
    end_ -= is_spaced ? 2 : 1;
  }

  void rotation(Quat q, bool is_spaced = true) {
    if (!change_.changes_nothing()) q = change_.rotation(q);
    for (const double value : {q.x, q.y, q.z, q.w}) {
      decimal<6>(to_steps(value, kRotationSteps));
      comma(is_spaced);
    }
    end_ -= is_spaced ? 2 : 1;
  }

  void scale(double value) { decimal<6>(to_steps(value, kScaleSteps)); }

  void scales(Vec3 factors) {
    factors = change_.direction(factors);
    for (const double value : {factors.x, factors.y, factors.z}) {
      scale(std::abs(value));
      text(", ");
    }
    end_ -= 2;
  }

  void move_to(std::string& out) {
    out.append(buffer_.data(), static_cast<std::size_t>(end_ - buffer_.data()));
    end_ = buffer_.data();
  }

 private:
  static constexpr std::size_t kLongestWhole = 20, kLongestName = 120, kLongestLine = 400 + 3 * kLongestName;

  void comma(bool is_spaced) {
    text(", ");
    end_ -= is_spaced ? 0 : 1;
  }

  template <int Decimals>
  void decimal(std::int64_t steps) {
    constexpr std::uint64_t kOne = ten_to_the(Decimals);
    if (steps == 0) return text("0");
    char* at = end_;
    *at = '-';
    at += steps < 0 ? 1 : 0;
    const auto size = static_cast<std::uint64_t>(steps < 0 ? -steps : steps);
    const std::uint64_t whole = size / kOne;
    *at = static_cast<char>('0' + whole % 10);
    at = whole < 10 ? at + 1 : std::to_chars(at, at + kLongestWhole, whole).ptr;
    if (auto fraction = static_cast<std::uint32_t>(size % kOne); fraction != 0) {
      *at = '.';
      fraction *= static_cast<std::uint32_t>(ten_to_the(6 - Decimals));
      std::memcpy(at + 1, kThreeDigits[fraction / 1000].data(), 3);
      std::memcpy(at + 4, kThreeDigits[fraction % 1000].data(), 3);
      for (at += Decimals + 1; at[-1] == '0';) --at;
    }
    end_ = at;
  }

  AxesChange change_;
  bool in_centimetres_;
  std::array<char, kLongestLine> buffer_;
  char* end_ = buffer_.data();
};

void append_entities(std::string& out, const Scene& scene, const std::vector<Entity>& entities) {
  NumberLine line(scene.axes);
  out += '[';
  for (const Entity& entity : entities) {
    if (&entity != entities.data()) line.text("},");
    line.text("\n      {\"id\": ");
    line.name(entity.id, out);
    line.text(", \"part\": ");
    line.name(scene.part(entity.part).name, out);
    line.text(", \"parent\": ");
    if (entity.parent == kNoParent) {
      line.text("null");
    } else {
      line.name(entities[static_cast<std::size_t>(entity.parent)].id, out);
    }
    line.text(", \"mount\": \"");
    line.text(name_of(entity.mount));
    line.text(entity.pinned ? "\", \"pinned\": true, \"position\": [" : "\", \"position\": [");
    line.position(entity.transform.position);
    line.text("], \"rotation\": [");
    line.rotation(entity.transform.rotation);
    line.text("], \"scale\": ");
    line.scale(entity.transform.scale);
    line.move_to(out);
    ObjectWriter::resumed(out).fields_of(entity);
  }
  out += entities.empty() ? "]" : "}]";
}

void append_planting(std::string& out, const Scene& scene, const Planting& planting) {
  NumberLine line(scene.axes);
  ObjectWriter object(out += "\n      ");
  object.field("part", scene.part(planting.part).name);
  object.key("instances") += '[';
  for (const Transform& instance : planting.instances) {
    line.text("\n[");
    line.position(instance.position, false);
    line.text(",");
    line.rotation(instance.rotation, false);
    line.text(",");
    line.scale(instance.scale);
    line.text("],");
    line.move_to(out);
  }
  if (!planting.instances.empty()) out.pop_back();
  out += ']';
  object.close();
}

void append_shell(std::string& out, const Scene& scene, const std::vector<LaidPiece>& shell) {
  NumberLine line(scene.axes);
  for (const LaidPiece& laid : shell) {
    out += &laid == shell.data() ? std::string_view("[\n      {\"part\": ") : "},\n      {\"part\": ";
    append_json_string(out, scene.part(laid.part).name);
    line.text(", \"piece\": \"");
    line.text(name_of(laid.piece));
    line.text("\", \"position\": [");
    line.position(laid.position);
    line.text("], \"rotation\": [");
    line.rotation(laid.rotation);
    line.text("], \"scale\": [");
    line.scales(laid.scale);
    line.text("]");
    line.move_to(out);
    if (!laid.door.empty()) append_json_string(out += ", \"door\": ", laid.door);
  }
  out += "}]";
}

}  // namespace

void format_room(const Scene& scene, const FurnishedRoom& furnished, FormattedRoom& out) {
  constexpr std::string_view kNewLine = "\n     ";
  out.text = "\n    ";
  ObjectWriter object(out.text);
  object.fields_of(furnished, AxesChange::to(scene.axes));
  append_json_string(object.key("checksum", kNewLine), hex_text(furnished.checksum));
  object.field("gameplay_checksum", hex_text(furnished.gameplay_checksum));
  append_entities(object.key("entities", kNewLine), scene, furnished.entities);
  object.key("vegetation", kNewLine) += '[';
  for (const Planting& planting : furnished.vegetation) {
    if (&planting != furnished.vegetation.data()) out.text += ',';
    append_planting(out.text, scene, planting);
  }
  out.text += ']';
  if (!furnished.shell.empty()) append_shell(object.key("shell", kNewLine), scene, furnished.shell);
  object.close();

  out.parts.clear();
  for (const Entity& entity : furnished.entities) out.parts.push_back(entity.part);
  for (const Planting& planting : furnished.vegetation) out.parts.push_back(planting.part);
  for (const LaidPiece& laid : furnished.shell) out.parts.push_back(laid.part);
}

}  // namespace furnish
