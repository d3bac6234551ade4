#pragma once

// The fields of room types, of rooms, and of what a room holds.

#include "model/fields/nested_fields.hpp"
#include "model/fields/setting_fields.hpp"
#include "model/layout.hpp"

namespace furnish::fields {

inline constexpr std::string_view kQueriesHelp = R"(Further tag sets whose parts a room takes: `[["storeroom"]]`.)";

inline constexpr std::string_view kZoneTagsHelp =
    "The zone's query. Where they name a room type, the zone takes that type's focus, context, queries and settings.";
inline constexpr std::string_view kZoneContextHelp = "Tags added to the context that it has from its room.";

template <>
inline constexpr auto kTable<ZoneType> = Table{
    "zone type",
    field(&ZoneType::tags, "tags", kZoneTagsHelp, kNamesTypes, kRequired, kNotEmpty, kInSummary),
    field(&ZoneType::area, "area", "How large each is.", Measure{Unit::kSquareMetres, 1, limits::kLargestLimit}),
    field(&ZoneType::count, "count", "How many a room has, where its floor holds them. Left out, any number.", kCount,
          kOneNumber, StartsAs{"1"}),
    field(&ZoneType::at, "at", "Where it lies, as seen from the entrance. Left out, anywhere.", kInSummary),
    field(&ZoneType::weight, "weight", "Its odds among those that fit a piece of the floor.", kWeight),
    field(&ZoneType::context, "context", kZoneContextHelp),
    fields_in(&ZoneType::settings, "settings"),
};

template <>
inline constexpr auto kTable<Zone> = Table{
    "zone",
    field(&Zone::outline, "outline", "A polygon. What lies outside the room is not used.", kWorldPoint, kRequired,
          MostItems{}),
    field(&Zone::tags, "tags", kZoneTagsHelp, kNamesTypes, kAlwaysWritten, kInSummary),
    field(&Zone::context, "context", kZoneContextHelp),
    fields_in(&Zone::settings, "settings"),
};

template <>
inline constexpr auto kTable<RoomType> = Table{
    "room type",
    field(&RoomType::id, "id", "The tag that its rooms take.", Text::kId, kRequired, kUnchecked, kNotInForms),
    Group::kWhichRooms,
    field(&RoomType::kinds, "kinds", "The kinds of room that it fits; none means all. A `hanare` is a dead end.",
          Label{"Room kinds"}),
    field(&RoomType::area, "area", "Only rooms whose floor is this large.",
          Measure{Unit::kSquareMetres, 0, limits::kLargestLimit}, StartsAs{"[12, 60]"}),
    field(&RoomType::progress, "progress", "Only rooms whose `progress` lies in this range.", kShare),
    field(&RoomType::required, "requires", "Only rooms whose kind and `context` hold all of these.", kUnordered),
    field(&RoomType::excluded, "excludes", "No rooms whose kind or `context` hold one of these.", kUnordered),
    field(&RoomType::weight, "weight", "Its odds among the types that fit.", kWeight),
    field(&RoomType::odds, "odds", "Contexts that multiply its `weight`.", kNewOdds),
    field(&RoomType::doors, "doors", "Only rooms with this many doors.", kCount, StartsAs{"[0, 1]"}),
    field(&RoomType::near_types, "near", "Ids of types, one of which it should have as a neighbour.", kUnordered,
          kNamesTypes),
    field(&RoomType::away_types, "away", "Ids of types that it should not have as neighbours.", kUnordered,
          kNamesTypes),
    field(&RoomType::at_least, "at_least", "The fewest such rooms. One number counts in the dungeon.", kCount,
          Words{kWideScopes}, kOneNumber, Label{"Least a"}),
    field(&RoomType::limit, "limit", "The most such rooms. One number counts in the dungeon.", kCeiling,
          Words{kWideScopes}, kOneNumber, Label{"Most a"}),
    Group::kAsksFor,
    field(&RoomType::context, "context", "Tags added to its rooms' context."),
    field(&RoomType::aisle_context, "aisle_context", "Tags added to the context of the aisles that lead to its rooms."),
    field(&RoomType::queries, "queries", kQueriesHelp, kNamesTypes, Label{"More queries"}),
    field(&RoomType::focus, "focus",
          "The query for the one part or group that defines it. A room where none can stand draws another type.",
          kNamesTypes),
    field(&RoomType::zones, "zones", "Its rooms are cut into as many of these as the floor holds.",
          StartsAs{R"({"tags": ["zone"]})"}),
    Group::kSettings,
    fields_in(&RoomType::settings, "settings"),
};

inline constexpr std::string_view kOpeningHelp =
    "The opening's middle. Up to 0.3 m from the outline, it is moved onto it; further off is an error.";

// An opening's sizes are always written, since in an engine's units no default would hold.
template <>
inline constexpr auto kTable<Door> = Table{
    "door",
    field(&Door::at, "at", kOpeningHelp, kWorldPoint, kRequired, kInSummary),
    field(&Door::width, "width", "Along the wall.", kPositiveLength, kAlwaysWritten),
    field(&Door::height, "height", "Of the opening.", kPositiveLength, kAlwaysWritten),
    field(&Door::entrance, "entrance",
          "The door that the rule target `@entrance` means. Where no door says so, it is the first."),
    field(&Door::kind, "kind", "What closes it. Given on either side, it holds for both.", kInSummary),
    field(&Door::lock, "lock", "A name, or several that are all needed. Given on either side, it holds for both.",
          kOneName, kUnordered),
    field(&Door::id, "id",
          "One for both sides; a scene gives each door one. In a layout it joins two doors that are not at one point, "
          "such as the ends of a stair."),
    field(&Door::to, "to", "In a scene, the id of the room beyond, or `null`. A layout's is ignored.", kNullable,
          kNotHashed, kNotInForms),
};

template <>
inline constexpr auto kTable<Window> = Table{
    "window",
    field(&Window::at, "at", kOpeningHelp, kWorldPoint, kRequired, kInSummary),
    field(&Window::width, "width", "Along the wall.", kPositiveLength, kAlwaysWritten),
    field(&Window::sill, "sill", "From the floor to the window's lower edge.", kDistance, kAlwaysWritten),
    field(&Window::height, "height", "Of the opening, above the sill.", kPositiveLength, kAlwaysWritten),
};

template <>
inline constexpr auto kTable<Hole> = Table{
    "hole",
    field(&Hole::outline, "outline", "A polygon inside the room's outline, which it may touch.", kWorldPoint, kRequired,
          MostItems{}),
    field(&Hole::kind, "kind", "A `pit` has no walls."),
};

template <>
inline constexpr auto kTable<Terrain> = Table{
    "terrain",
    field(&Terrain::channels, "channels",
          "The plants' channels that it is ground for. The floor itself answers every channel.", kUnordered,
          kAlwaysWritten),
    described<std::vector<Vec3>>("vertices", "The corners of `triangles`. A flat list of numbers is read too.",
                                 kWorldPoint),
    described<std::vector<std::array<std::uint32_t, 3>>>(
        "triangles", "Three of `vertices` each, counted from 0. A flat list of numbers is read too.",
        Measure{Unit::kNone, 0, limits::kTerrainTriangles}),
    field(&Terrain::mesh, "mesh",
          "In place of those two, a model file, relative to the layout. The engine library loads no models: `furnish "
          "convert` writes the triangles in.",
          Text::kMesh, kNotHashed),
};

/// A pivot may lie as far from its room as the room does from the origin.
inline constexpr double kFarthestPivot = 3 * limits::kCoordinate;

template <>
inline constexpr auto kTable<Transform> = Table{
    "transform",
    field(&Transform::position, "position", "A vertex `v` of the model goes to `position + rotation * (scale * v)`.",
          Measure{Unit::kMetres, -kFarthestPivot, kFarthestPivot}, kRequired),
    field(&Transform::rotation, "rotation", "A quaternion, whose length must be within 5% of 1."),
    field(&Transform::scale, "scale", "Multiplies the model's size.", kScale),
};

template <>
inline constexpr auto kTable<Pin> = Table{
    "pin",
    field(&Pin::id, "id", "The entity's id, unique among the room's pins. Left out, it is `ROOM/PART/N`.", kInSummary,
          Label{"Name"}),
    field(&Pin::part, "part", "`part` or `part:variant`.", Text::kPartName, kRequired, kNotEmpty),
    field(&Pin::parent, "parent", "The `id` of another pin of the room, before or after it in the list.", kNullable),
    field(&Pin::mount, "mount", "What holds it. Left out, that is worked out from its place.", kInSummary),
    field(&Pin::unlocks, "unlocks", "The lock that it opens, in place of its part's.", Text::kWord),
    field(&Pin::components, "components", "Laid over its part's, name by name."),
    described<bool>("pinned", "Ignored, so that an entity can be pasted in from a scene.", kNotInForms),
    fields_in(&Pin::transform, "transform"),
};

template <>
inline constexpr auto kTable<Room> = Table{
    "room",
    field(&Room::id, "id", "Unique. It seeds the room, so renaming a room re-rolls it.", Text::kId, kRequired,
          kNotInForms),
    Group::kAsksFor,
    field(&Room::kind, "kind", "A `hall` is passed through, and a `hanare` (Japanese for an annex) is a dead end.",
          kAlwaysWritten),
    field(&Room::tags, "tags", "The room's query. Without tags, it draws a room type.", kNamesTypes),
    field(&Room::context, "context", "Tags that only `requires` and `excludes` look at: `wet`, `ruined`."),
    field(&Room::queries, "queries", kQueriesHelp, kNamesTypes, Label{"More queries"}),
    field(&Room::notes, "notes", "The map's own words about it. Parts answer them by their `words`.", Text::kProse,
          kEditedAsJson),
    field(&Room::level, "level", "The storey, for counts by level.",
          Measure{Unit::kNone, -limits::kLevel, limits::kLevel}, Label{"Storey"}),
    field(&Room::progress, "progress",
          "0 at the start of the dungeon to 1 at its end. A room without it passes every `progress` range.", kShare,
          StartsAs{"0.5"}),
    field(&Room::seed, "seed", "Mixed with the scene's seed, to re-roll this room alone.", Label{"Room seed"}),
    Group::kShape,
    field(&Room::outline, "outline",
          "A polygon that does not cross or touch itself, in either winding. Repeated points are dropped, the closing "
          "one included.",
          kWorldPoint, kRequired, MostItems{}),
    field(&Room::holes, "holes", "Columns and pits. A column may be given as its polygon alone.", MostItems{},
          kEditedAsJson),
    field(&Room::keep_out, "keep_out",
          "Polygons where nothing stands or lies, up to 1.8 m above the floor. Markers with no size may.", kWorldPoint,
          MostItems{}),
    field(&Room::zones, "zones", "Pieces of the floor with queries of their own, in place of those of its type.",
          MostItems{limits::kEntitiesPerRoom}, StartsAs{R"({"outline": [[0, 0], [2, 0], [2, 2], [0, 2]]})"}),
    field(&Room::floor, "floor", "The floor's height at the outline's first point.", kWorldPoint, kAlwaysInScenes),
    field(&Room::height, "height", "From floor to ceiling.", kPositiveLength, kAlwaysInScenes),
    field(&Room::gradient, "gradient", "A ramp's rise for a metre along X and along Z. The ceiling runs parallel.",
          Measure{Unit::kGradient, -limits::kGradient, limits::kGradient}),
    Group::kOpenings,
    field(&Room::doors, "doors", "The openings that one walks through."),
    field(&Room::windows, "windows", "Parts keep out of the space in front of them."),
    Group::kShape,
    field(&Room::reach, "reach", "Points inside the outline that stay connected like doors: a stair in mid-room.",
          kWorldPoint),
    Group::kSettings,
    fields_in(&Room::settings, "settings"),
    Group::kPins,
    field(&Room::frozen, "frozen", "It holds its pins and nothing else, and the plan asks nothing of it.", kNotInForms),
    field(&Room::frozen_as, "frozen_as",
          "The type that a frozen room without `tags` keeps, whatever the seed. Its neighbours draw theirs as before.",
          Text::kWord, kNamesTypes, kNotInForms),
    field(&Room::plants_grow, "plants_grow", "Vegetation still grows round the pins of a frozen room."),
    field(&Room::pinned, "pinned", "Entities that are placed exactly as given.", MostItems{limits::kEntitiesPerRoom}),
    field(&Room::locations, "locations", "Places for parts, as a part has for its children, but in world space.",
          MostItems{limits::kLocations}),
    Group::kShape,
    field(&Room::terrain, "terrain", "Uneven ground.", kEditedAsJson),
};

}  // namespace furnish::fields
