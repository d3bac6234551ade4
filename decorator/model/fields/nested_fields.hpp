#pragma once

// The fields of the small records that parts and rooms hold.

#include "model/database.hpp"
#include "model/fields/table.hpp"

namespace furnish::fields {

template <>
inline constexpr auto kTable<Box> = Table{
    "box",
    field(&Box::min, "min", "The box's low corner.", kMeshPoint, kRequired, Label{"Low corner"}),
    field(&Box::max, "max", "The box's high corner.", kMeshPoint, kRequired, Label{"High corner"}),
};

/// Their range is that of the field that holds them.
template <>
inline constexpr auto kTable<Odds> = Table{
    "odds",
    field(&Odds::context, "context", "A tag of the context, such as `crypt`.", Text::kWord, kNamesTypes, kRequired,
          kNotEmpty, kInSummary),
    field(&Odds::times, "times", "The factor, in a room that has the tag.", Measure{Unit::kNone, 0, 1000}, kRequired,
          kInSummary),
};

inline constexpr StartsAs kNewOdds{R"({"context": "crypt", "times": 3})"};
inline constexpr Names<2> kWideScopes{"level", "dungeon"};

template <>
inline constexpr auto kTable<Counts> = Table{
    "counts",
    field(&Counts::zone, "zone", "In each zone. A room that has none is one zone.", StartsAs{"1"}),
    field(&Counts::room, "room", "In each room.", StartsAs{"1"}),
    field(&Counts::level, "level", "On each level.", StartsAs{"1"}),
    field(&Counts::dungeon, "dungeon", "In the whole dungeon.", StartsAs{"1"}),
};

inline constexpr Names<4> kLocationMounts{"surface", "floor", "attached", "wall"};
inline constexpr double kManyTurns = 1e6;

template <>
inline constexpr auto kTable<Location> = Table{
    "location",
    field(&Location::position, "position",
          "Where the child's bottom centre goes. With a `side` it is an offset from there, and may be left out.",
          kMeshPoint, kAlwaysWritten),
    field(&Location::yaw, "yaw", "Turns the child from its parent's front. `size` does not turn.",
          Measure{Unit::kYaw, -kManyTurns, kManyTurns}),
    field(&Location::tags, "tags", "The query: a child must carry every one of these tags.", kAlwaysWritten, kUnordered,
          kNamesTypes, kInSummary, Label{"Asks for"}),
    field(&Location::part, "part", "`part` or `part:variant`, in place of `tags`.", Text::kPartName, kInSummary),
    field(&Location::is_required, "required",
          "The parent stands only where this location gets its least `count`. Nothing is rolled for it."),
    field(&Location::size, "size", "Width, headroom and depth along the upright mesh. The child must fit inside.",
          Measure{Unit::kMeshSize, 0, limits::kMeshCoordinate}, StartsAs{"[0.5, 0.5, 0.5]"}),
    field(&Location::count, "count", "How many children. Each gets a cell of `size`.", kCount, kOneNumber),
    field(&Location::chance, "chance", "Whether the location is used at all.", kPercent),
    field(&Location::mount, "mount",
          "The child rests on the parent, stands beside it, hangs from it, or hangs on the wall behind it.",
          Words{kLocationMounts}, kInSummary),
    field(&Location::match, "match", "Locations of one parent with the same name here share one draw: a set of chairs.",
          Text::kWord),
    field(&Location::rotation, "rotation",
          "A quaternion, in place of `yaw`: a chair on its side. The child still rests on what is under it.",
          StartsAs{"[0, 0, 0.7071, 0.7071]"}),
    field(&Location::required, "requires", "Only where the context holds all of these.", kUnordered, kNamesTypes),
    field(&Location::excluded, "excludes", "Never where the context holds one of these.", kUnordered, kNamesTypes),
    field(&Location::context, "context",
          "Tags added to the context of the child and all that it holds: a table laid for a `meal`.", kUnordered),
    field(&Location::name, "name", "What later locations call this one in `beside`.", Text::kWord),
    field(&Location::beside, "beside",
          "The `name` of an earlier location, whose children the `side` is a side of. Left out, it is the parent's.",
          Text::kWord),
    field(&Location::side, "side",
          "Puts the children against that side, whatever the sizes of the models, and spreads them along it."),
    field(&Location::gap, "gap", "From that side. Below 0, a chair tucks under its table where the `boxes` allow.",
          Measure{Unit::kMetres, -limits::kRoomSize, limits::kRoomSize}),
    field(&Location::align, "align", "Along that side: -1 is flush with its left or back end, and 1 with the other.",
          Measure{Unit::kNone, -1, 1}),
};

inline constexpr double kBrightest = 1e9;

template <>
inline constexpr auto kTable<Light> = Table{
    "light",
    field(&Light::color, "color", "Red, green and blue in sRGB, from 0 to 1, or `\"#rrggbb\"`.",
          Measure{Unit::kColor, 0, kBrightest}, Label{"Light colour"}, StartsAs{"[1, 0.7, 0.4]"}),
    field(&Light::intensity, "intensity", "How bright the light is.", Measure{Unit::kCandela, 0, kBrightest},
          StartsAs{"8"}),
    field(&Light::range, "range", "Where the light ends; 0 has no end.", Measure{Unit::kMetres, 0, kBrightest},
          StartsAs{"6"}),
    field(&Light::position, "position", "Where in the mesh the light is.", kMeshPoint, Label{"Light position"}),
};

inline constexpr Names<2> kGapSides{"side", "front"};

/// Which of these each kind of rule reads, and their defaults, are in rules.cpp.
template <>
inline constexpr auto kTable<Rule> = Table{
    "rule",
    field(&Rule::kind, "rule", "How the part is arranged. No rule outranks a promise.", kRequired, kInSummary),
    field(&Rule::target, "target",
          "A tag or a part's id, which means the entities already in the room; or a landmark such as `@door`.",
          Text::kTarget, kUnchecked, kInSummary),
    field(&Rule::distance, "distance", "Between boxes.", kDistance),
    field(&Rule::count, "count", "How many one turn places. With fewer than the least, it places none.",
          Measure{Unit::kNone, 1, limits::kCount}, kOneNumber, StartsAs{"[2, 4]"}),
    field(&Rule::gap, "gap", "Between neighbours side by side, and front to back. Never less than the part's `margin`.",
          kDistance, kOneNumber, Words{kGapSides}),
    field(&Rule::aisle, "aisle", "Left open down the middle of a `grid`.", kDistance),
    field(&Rule::optional, "optional",
          "Where the rule cannot be met, the part is placed without it, instead of being left out."),
};

}  // namespace furnish::fields
