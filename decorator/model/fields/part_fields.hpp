#pragma once

// The fields of parts and plants, and those of them that reach a scene.

#include "model/fields/nested_fields.hpp"
#include "model/scene.hpp"

namespace furnish::fields {

template <>
inline constexpr auto kTable<Model> = Table{
    "model",
    Group::kModel,
    field(&Model::mesh, "mesh",
          "A model file. Without one, a part is a marker, or a group if it has `required` locations.", Text::kMesh,
          kOwnReader, kNotHashed),
    field(&Model::scale, "scale", "Each copy draws a scale from this range. Children do not inherit it.", kScale,
          kOneNumber),
    field(&Model::front, "front", "Where the upright model faces."),
    field(&Model::up, "up", "The model's upward axis. With `z`, (x, y, z) is taken as (x, z, -y)."),
    field(&Model::prefab, "prefab", "The engine's class or asset path, passed on as it is.", kNotHashed),
    Group::kBounds,
    field(&Model::bounds, "bounds",
          "The box round the mesh. A database may leave it to be measured, or have `furnish build` store it, so that "
          "generating loads no mesh.",
          kMeasured),
    field(&Model::mesh_hash, "mesh_hash",
          "Stored by `furnish build`, so that a changed mesh is noticed. Bounds without it count as typed.", kUnchecked,
          kNotHashed, kMeasured, kNotInForms),
    Group::kWhere,
    field(&Model::required, "requires", "Only in rooms whose kind, `tags` and `context` hold all of these.", kUnordered,
          kNamesTypes),
    field(&Model::excluded, "excludes", "Never in rooms whose kind, `tags` or `context` hold one of these.", kUnordered,
          kNamesTypes),
};

inline constexpr Names<3> kUsualLayers{kSolidLayer, "rug", "cobweb"};

template <>
inline constexpr auto kTable<Look> = Table{
    "look",
    fields_of_base<Model>("model"),
    Group::kWhere,
    field(&Look::progress, "progress", "Only in rooms whose `progress` lies in this range.", kShare),
    field(&Look::room_area, "room_area", "Only in rooms whose floor is this large.",
          Measure{Unit::kSquareMetres, 0, limits::kLargestLimit}, StartsAs{"[12, 60]"}),
    Group::kPose,
    field(&Look::rotation, "rotation", "A random turn, added to the way that its spot faces."),
    field(&Look::jitter, "jitter",
          "How far it may stray from the centre toward the edge of the location's `size`, else of its own box.",
          kPercent),
    field(&Look::margin, "margin", "The gap kept from other families in its layer. Of two margins, the larger holds.",
          kDistance),
    field(&Look::access, "access", "The depth in front of it that stays free and reachable.", kDistance),
    field(&Look::height, "height", "Of the underside of a `mounted` part, above the floor.", kDistance),
    field(&Look::layer, "layer", "Any name. Parts collide only within a layer, and only `solid` stops the walker.",
          Text::kWord, kNotEmpty, Words{kUsualLayers}),
    field(&Look::overlap_check, "overlap_check",
          "When false, it and other parts ignore each other. Walls and walkways still bind it.", Label{"Collides"}),
    field(&Look::footing, "footing", "How much terrain may rise and fall under it.", kDistance),
    field(&Look::fixed, "fixed", "Disorder leaves it as it is: a hearth, a tomb, a fountain."),
    Group::kBounds,
    field(&Look::boxes, "boxes",
          "Boxes that together enclose the mesh more tightly, so that chairs tuck under. They are cut to `bounds`.",
          kMeasured, StartsAs{R"({"min": [-0.5, 0, -0.5], "max": [0.5, 1, 0.5]})"}),
    Group::kComponents,
    field(&Look::components, "components",
          "Free JSON for the engine. It reaches the scene with its keys sorted and its values unchanged."),
    Group::kLocations,
    field(&Look::locations, "locations", "Places for children: a table top, a shelf, a seat's spot.",
          MostItems{limits::kLocations}),
};

template <>
inline constexpr auto kTable<Variant> = Table{
    "variant",
    field(&Variant::id, "id", "A scene calls this look `part:id`.", Text::kId, kRequired, kInSummary, Label{"Name"}),
    field(&Variant::weight, "weight", "Its odds among the part's variants.", kWeight),
    fields_in(&Variant::look, "look"),
};

inline constexpr Names<2> kPartTraits{"major", "common"};

/// The kinds of room, the positions and the traits.
constexpr auto system_tag_names() {
  constexpr auto kKinds = names_of(RoomKind{});
  constexpr auto kPositions = names_of(Position{});
  Names<kKinds.size() + kPositions.size() + kPartTraits.size()> names;
  std::ranges::copy(kPartTraits, std::ranges::copy(kPositions, std::ranges::copy(kKinds, names.begin()).out).out);
  return names;
}

inline constexpr std::string_view kModelIdHelp = "Unique among all parts, plants and shell pieces. Letter case counts.";

template <>
inline constexpr auto kTable<Part> = Table{
    "part",
    field(&Part::id, "id", kModelIdHelp, Text::kId, kRequired, kNoDefault, kOwnReader, kNotInForms),
    Group::kWhere,
    field(&Part::tags, "tags", "It answers a room's or a location's query when it has all of the query's tags.",
          kUnordered, kNamesTypes),
    field(&Part::system, "system_tags", "The kinds of room that it suits, its positions and its traits."),
    field(&Part::frequency, "frequency", "Its chance to take part, rolled once for a room or for a spot of a location.",
          kPercentFromOne),
    field(&Part::weight, "weight", "Its odds against the others that take part. With 0 it is never drawn.", kWeight),
    field(&Part::odds, "odds", "Contexts that multiply its `weight` and its `frequency`.", kNewOdds),
    Group::kCounts,
    field(&Part::stage, "stage", "A `gameplay` part is placed first, and never moved by a change to decor."),
    field(&Part::limit, "limit", "The most there may be.", kCeiling, Label{"Most a"}),
    field(&Part::at_least, "at_least", "The fewest. A count by level or dungeon makes the part `gameplay`.", kCount,
          Label{"Least a"}),
    field(&Part::unlocks, "unlocks",
          "It is the key of this lock; with `*`, of each lock that has no key of its own. That makes it `gameplay`.",
          Text::kWord),
    field(&Part::words, "words", "It answers a room's note that has one of these. That makes it `gameplay`.",
          kUnordered),
    Group::kRules,
    field(&Part::rules, "rules", "How a room arranges it: in rows, facing something, near a door.",
          StartsAs{R"({"rule": "near", "target": "@wall"})"}),
    fields_in(&Part::look, "look"),
    Group::kVariants,
    field(&Part::variants, "variants", "Looks that share the part's tags, roll, weight, limits and rules.",
          MostItems{limits::kVariants}, kNoDefault, kOwnReader, StartsAs{R"({"id": "variant"})"}),
};

inline constexpr Names<1> kPlantRoles{"common"};
inline constexpr Names<1> kUsualChannels{"pawn"};
inline constexpr Names<2> kFadeEnds{"fade", "end"};
inline constexpr double kSmallestPatch = 0.01;

template <>
inline constexpr auto kTable<Plant> = Table{
    "plant",
    field(&Plant::id, "id", kModelIdHelp, Text::kId, kRequired, kNotInForms),
    Group::kWhere,
    field(&Plant::tags, "tags", "It grows in rooms whose tags it all carries.", kUnordered, kNamesTypes),
    field(&Plant::system, "system_tags", "The kinds of room that it suits, and whether it is `common`.",
          Words{kPlantRoles}),
    fields_of_base<Model>("model"),
    Group::kGrowth,
    field(&Plant::density, "density", "Instances for each square metre of surface.",
          Measure{Unit::kPerSquareMetre, 0, limits::kDensity}),
    field(&Plant::surfaces, "surfaces", "What it grows on.", kNotEmpty),
    field(&Plant::spacing, "spacing", "The least distance between two instances.", kDistance),
    field(&Plant::max_count, "max_count", "The most in one room.", kCeiling, Label{"Most a room"}, StartsAs{"100"}),
    field(&Plant::patch_size, "patch_size", "The width of the patches that it grows in. 0 spreads it everywhere.",
          Measure{Unit::kMetres, kSmallestPatch, limits::kRoomSize, Measure::kOrZero}),
    field(&Plant::patch_cover, "patch_cover", "How much of the surface the patches take.", kPercentFromOne),
    field(&Plant::edge, "edge", "How many of those on a floor or ceiling gather along the walls.", kPercent,
          Label{"Along walls"}),
    field(&Plant::channel, "channel", "It grows on terrain that has this channel, and on the floor.", Text::kWord,
          kNotEmpty, Words{kUsualChannels}),
    field(&Plant::slope, "slope", "The floors and terrain that it grows on, from horizontal.",
          Measure{Unit::kDegrees, 0, 90}),
    Group::kPose,
    field(&Plant::align_to_normal, "align_to_normal", "It leans with its surface. When false, it stands upright.",
          Label{"Leans"}),
    field(&Plant::random_yaw, "random_yaw", "When false while it leans, its +X points downhill.", Label{"Random turn"}),
    field(&Plant::sink, "sink", "How far it is pushed into the surface.", kDistance),
    field(&Plant::cull_distance, "cull_distance",
          "Where it starts to fade, and where it is gone; 0 turns either off. One number is the end.",
          Measure{Unit::kMetres, 0, limits::kCoordinate}, kFadeRange, Words{kFadeEnds}),
};

template <>
inline constexpr auto kTable<ShellPiece> = Table{
    "shell piece",
    field(&ShellPiece::id, "id", kModelIdHelp, Text::kId, kRequired, kNotInForms),
    field(&ShellPiece::piece, "piece", "What it is.", kRequired),
    Group::kWhere,
    field(&ShellPiece::tags, "tags",
          "It is for rooms whose tags it all carries, and there goes before pieces with none.", kUnordered),
    field(&ShellPiece::weight, "weight", "Its odds among those that fit. With 0 it is never drawn.", kWeight),
    field(&ShellPiece::set, "set",
          "Pieces that go together. A room draws one set of walls, one of floors and one of ceilings.", Text::kWord),
    fields_of_base<Model>("model"),
    Group::kBounds,
    field(&ShellPiece::opening, "opening",
          "The hole in a doorway or a window, or the inside of an L-shaped corner. `furnish build` measures it."),
    field(&ShellPiece::round, "round",
          "A column that stays within the cylinder in its bounds, and so fills a round hole."),
};

template <class Owner, class Value, class SceneValue>
struct CopiedRow : MemberRow<ScenePart, SceneValue> {
  using Source = Owner;
  Value Owner::* source;
};

/// A field declared above that reaches the scene, as `member`.
template <class Owner, class Value, class SceneValue>
constexpr CopiedRow<Owner, Value, SceneValue> copied(Value Owner::* source, SceneValue ScenePart::* member,
                                                     auto... properties) {
  std::optional<FieldSpec> declared;
  for_each_row<Owner>([&]<class Row>(const Row& row) {
    if constexpr (std::is_same_v<Row, MemberRow<Owner, Value>>) {
      if (row.member == source) declared = row.spec;
    }
  });
  declared.value().traits.set(kOwnReader, false);
  return {{declared->with(properties...), member}, source};
}

template <>
inline constexpr auto kTable<ScenePart> = Table{
    "scene part",
    copied(&Model::mesh, &ScenePart::mesh),
    copied(&Model::prefab, &ScenePart::prefab, kUnchecked),
    copied(&Part::tags, &ScenePart::tags),
    copied(&Part::stage, &ScenePart::stage),
    copied(&Model::bounds, &ScenePart::bounds, kRequired),
    copied(&Look::boxes, &ScenePart::boxes),
    copied(&Model::front, &ScenePart::front),
    copied(&Model::up, &ScenePart::up),
    copied(&Look::layer, &ScenePart::layer),
    copied(&Look::overlap_check, &ScenePart::overlap_check),
    copied(&Look::margin, &ScenePart::margin),
    copied(&Look::access, &ScenePart::access),
    copied(&Plant::cull_distance, &ScenePart::cull_distance),
    copied(&Plant::sink, &ScenePart::sink),
    copied(&Plant::spacing, &ScenePart::spacing),
    copied(&Look::components, &ScenePart::components),
    field(&ScenePart::group, "group", "It has no substance, and only holds its members together."),
    field(&ScenePart::major, "major", "It has the system tag `major`."),
    field(&ScenePart::required, "required", "The fewest children that it stands with.", kCeiling),
    field(&ScenePart::at_least, "at_least", "The fewest that a player must be able to reach.", kCount,
          Words{kWideScopes}),
    field(&ScenePart::index, "index", "Its `furnish_part.index`, which loading the scene keeps.", kCeiling),
};

}  // namespace furnish::fields
