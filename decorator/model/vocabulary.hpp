#pragma once

// The fixed words of the formats, as enumerations, with their spelling in files.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace furnish {

enum class RoomKind : std::uint8_t { kAisle, kSlope, kHall, kHanare, kStart, kGoal };
enum class Position : std::uint8_t { kCenter, kWall, kCorner, kFloor, kMounted, kCeiling, kCeilingCorner };
enum class Stage : std::uint8_t { kGameplay, kDecor };
enum class Rotation : std::uint8_t { kNone, kEvery180, kEvery90, kFree };
enum class Front : std::uint8_t { kPlusZ, kMinusZ, kPlusX, kMinusX };
enum class Up : std::uint8_t { kY, kZ };
/// A location's mount is any but the ceiling.
enum class Mount : std::uint8_t { kFloor, kWall, kCeiling, kSurface, kAttached };
enum class Surface : std::uint8_t { kFloor, kWall, kCeiling };
enum class HoleKind : std::uint8_t { kColumn, kPit };
enum class DoorKind : std::uint8_t { kOpen, kDoor, kGate, kSecret, kStairs };
enum class PieceKind : std::uint8_t { kWall, kDoorway, kWindow, kCorner, kColumn, kFloor, kCeiling, kLeaf };
enum class Scope : std::uint8_t { kRoom, kLevel, kDungeon, kZone };
enum class Axes : std::uint8_t { kGltf, kGodot, kUnity, kUnreal, kBlender };
enum class RuleKind : std::uint8_t {
  kNear,
  kAway,
  kFace,
  kOpposite,
  kFlank,
  kRow,
  kGrid,
  kSpaced,
  kCluster,
  kStack,
  kSeen,
  kHidden,
  kRing
};
/// The parts of a room that a rule can aim at, where it does not aim at a tag.
enum class Landmark : std::uint8_t { kDoor, kEntrance, kWindow, kMiddle, kWall, kRoute, kColonnade };
/// Of a part, as seen from its front: left is -X.
enum class Side : std::uint8_t { kFront, kBack, kLeft, kRight };
/// Where in a room a zone lies, as seen from the entrance.
enum class ZonePlace : std::uint8_t { kEntrance, kMiddle, kFar, kSide };

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

/// The names of an enumeration in the order of its values: `names_of(Mount{})`.
constexpr Names<6> names_of(RoomKind /*unused*/) { return {"aisle", "slope", "hall", "hanare", "start", "goal"}; }
constexpr Names<7> names_of(Position /*unused*/) {
  return {"center", "wall", "corner", "floor", "mounted", "ceiling", "ceiling_corner"};
}
constexpr Names<2> names_of(Stage /*unused*/) { return {"gameplay", "decor"}; }
constexpr Names<4> names_of(Rotation /*unused*/) { return {"none", "every_180", "every_90", "free"}; }
constexpr Names<4> names_of(Front /*unused*/) { return {"+z", "-z", "+x", "-x"}; }
constexpr Names<2> names_of(Up /*unused*/) { return {"y", "z"}; }
constexpr Names<5> names_of(Mount /*unused*/) { return {"floor", "wall", "ceiling", "surface", "attached"}; }
constexpr Names<3> names_of(Surface /*unused*/) { return {"floor", "wall", "ceiling"}; }
constexpr Names<2> names_of(HoleKind /*unused*/) { return {"column", "pit"}; }
constexpr Names<5> names_of(DoorKind /*unused*/) { return {"open", "door", "gate", "secret", "stairs"}; }
constexpr Names<8> names_of(PieceKind /*unused*/) {
  return {"wall", "doorway", "window", "corner", "column", "floor", "ceiling", "leaf"};
}
constexpr Names<4> names_of(Scope /*unused*/) { return {"room", "level", "dungeon", "zone"}; }
constexpr Names<5> names_of(Axes /*unused*/) { return {"gltf", "godot", "unity", "unreal", "blender"}; }
constexpr Names<13> names_of(RuleKind /*unused*/) {
  return {"near",   "away",    "face",  "opposite", "flank",  "row", "grid",
          "spaced", "cluster", "stack", "seen",     "hidden", "ring"};
}
constexpr Names<7> names_of(Landmark /*unused*/) {
  return {"@door", "@entrance", "@window", "@middle", "@wall", "@route", "@colonnade"};
}
constexpr Names<4> names_of(Side /*unused*/) { return {"front", "back", "left", "right"}; }
constexpr Names<4> names_of(ZonePlace /*unused*/) { return {"entrance", "middle", "far", "side"}; }

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(Enum{})[static_cast<std::size_t>(value)];
}

/// By its exact spelling.
template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  const auto names = names_of(Enum{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// A set of one enumeration's values.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value);
  }
  constexpr void set(Enum value, bool on = true) { bits_ = on ? bits_ | bit(value) : bits_ & ~bit(value); }
  [[nodiscard]] constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr unsigned bits() const { return bits_; }
  bool operator==(const Flags&) const = default;

 private:
  static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }
  unsigned bits_ = 0;
};

/// Both ends included.
template <class Number>
struct Range {
  Number min{}, max{};
  bool operator==(const Range&) const = default;
  [[nodiscard]] bool holds(Number value) const { return min <= value && value <= max; }
};

/// An aisle or a slope, which only joins other rooms.
constexpr bool is_aisle_or_slope(RoomKind kind) { return kind == RoomKind::kAisle || kind == RoomKind::kSlope; }

/// As a part's `unlocks`: it is a key for any lock that has none of its own.
inline constexpr std::string_view kAnyLock = "*";
inline constexpr std::string_view kSolidLayer = "solid";
/// A walker steps over what is below the first height and passes under what is above the second.
inline constexpr double kStepHeight = 0.15, kHeadHeight = 1.8;
/// A gameplay family is reached when the walker's edge gets this close to its root's box.
inline constexpr double kArmsReach = 0.3;
/// Centimetres: a gap that is narrower is no way for anyone.
inline constexpr int kNarrowestWay = 20;

}  // namespace furnish
