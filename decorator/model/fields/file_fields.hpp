#pragma once

// The fields at the top of the three kinds of file, and of what only a scene holds. It includes every other table.

#include <map>

#include "model/fields/part_fields.hpp"
#include "model/fields/room_fields.hpp"

namespace furnish::fields {

inline constexpr auto kVersionRow = described<int>("version", "`1`. A newer version is refused.", kRequired);

/// A database gathers its entries from several files, so database_reader.cpp reads each of these itself.
template <>
inline constexpr auto kTable<Database> = Table{
    "database",
    described<std::string>("format", "`furnish-database`.", kRequired, kNotInForms),
    kVersionRow,
    described<std::vector<std::string>>(
        "include",
        "Other database files, relative to this one. Each loads once, however often it is named; a cycle is an error. "
        "`stock:databases/stock.json` is the stock database, wherever it is installed.",
        Text::kPath),
    described<std::string>("style",
                           "What furnishes rooms with this file's models, by their roles: `castle`, `house`, or the "
                           "path of a style file.",
                           Text::kStyle),
    described<std::string>("mesh_root",
                           "The folder that this file's `mesh` paths start from, relative to the file. By default, the "
                           "file's own folder. Included files do not inherit it.",
                           Text::kPath, Label{"Mesh folder"}),
    described<Part>(
        "defaults",
        "Any fields of a part but `id` and `variants`, for the parts of this file alone: a kit's `scale`. "
        "A part's own field replaces the default whole; lists are not merged. Plants and shell pieces take none.",
        kDefaults),
    field(&Database::settings, "settings", "Those of an included file are ignored."),
    field(&Database::room_types, "room_types", "In any order.", kUnordered),
    field(&Database::parts, "parts", "In any order.", kUnordered),
    field(&Database::vegetation, "vegetation", "In any order.", kUnordered),
    field(&Database::shell, "shell", "The pieces that rooms are built of, in any order.", kUnordered),
};

template <>
inline constexpr auto kTable<Layout> = Table{
    "layout",
    described<std::string>("format", "`furnish-layout`.", kRequired),
    kVersionRow,
    field(&Layout::seed, "seed", "The seed when none is given.", kNotHashed),
    field(&Layout::context, "context", "Tags added to every room's context: `crypt`."),
    described<std::vector<Room>>("rooms", "The empty rooms.", kRequired),
};

/// These are many, so scene_room_writer.cpp prints the described fields by faster means.
template <>
inline constexpr auto kTable<Entity> = Table{
    "entity",
    described<std::string>(
        "id",
        "Its room's or its parent's id, then `/part/n`, where `n` counts that part there. A pin may have its own.",
        kRequired),
    described<std::string>("part", "A key of `parts`: `part` or `part:variant`.", kRequired),
    described<std::string>("parent", "The id of an earlier entity of the room, or `null`.", kNullable),
    described<Mount>("mount", "What holds it.", kRequired),
    described<bool>("pinned", "`true` for a pin; else absent."),
    DescribedRow<Vec3>{std::get<0>(kTable<Transform>.rows).spec},
    DescribedRow<Quat>{std::get<1>(kTable<Transform>.rows).spec.with(kRequired)},
    DescribedRow<double>{std::get<2>(kTable<Transform>.rows).spec},
    field(&Entity::unlocks, "unlocks", "The lock that it opens.", Text::kWord),
    field(&Entity::components, "components", "In place of its part's: those, with a pin's or a note's laid over them."),
};

template <>
inline constexpr auto kTable<Planting> = Table{
    "planting",
    described<std::string>("part", "A key of `parts`.", kRequired),
    described<std::vector<std::array<double, 8>>>("instances", "Each one's position, rotation and scale.", kRequired),
};

template <>
inline constexpr auto kTable<LaidPiece> = Table{
    "laid piece",
    described<std::string>("part", "A key of `parts`.", kRequired),
    field(&LaidPiece::piece, "piece", "What it is.", kRequired),
    field(&LaidPiece::position, "position", "A vertex `v` of the model goes to `position + rotation * (scale * v)`.",
          std::get<0>(kTable<Transform>.rows).spec.measure, kRequired),
    field(&LaidPiece::rotation, "rotation", "A quaternion.", kRequired),
    field(&LaidPiece::scale, "scale", "Along each of the model's own axes.", kScale, kRequired),
    field(&LaidPiece::door, "door", "The `id` of the door that a leaf closes."),
};

inline constexpr auto kGameplayChecksumRow =
    described<std::uint64_t>("gameplay_checksum", "Of the `gameplay` entities alone.", kHash);

template <>
inline constexpr auto kTable<FurnishedRoom> = Table{
    "furnished room",
    fields_in(&FurnishedRoom::room, "room"),
    described<std::uint64_t>("checksum", "Of what stands in the room.", kHash),
    kGameplayChecksumRow,
    described<std::vector<Entity>>("entities", "Parents come before their children."),
    described<std::vector<Planting>>("vegetation", "The instances of each plant."),
    described<std::vector<LaidPiece>>("shell", "The pieces that it is built of. They count in no checksum."),
};

template <>
inline constexpr auto kTable<Unmet> = Table{
    "unmet count",
    field(&Unmet::part, "part", "The part whose `at_least` was not met, or the key that found no place; else empty.",
          kRequired),
    field(&Unmet::room_type, "room_type", "The room type whose `at_least` was not met."),
    field(&Unmet::lock, "lock", "The lock that got no key."),
    field(&Unmet::scope, "scope", "Which of its counts.", kAlwaysWritten),
    field(&Unmet::where, "where", "The room's id, `ROOM/N` for its zone N, or the level's number."),
    field(&Unmet::wanted, "wanted", "How many were asked for.", kCeiling, kAlwaysWritten),
    field(&Unmet::placed, "placed", "How many there are. For a level or the dungeon, how many a player can reach.",
          kCeiling, kAlwaysWritten),
    field(&Unmet::reason, "reason", "Why there are no more."),
};

inline constexpr Measure kOptionLength{Unit::kMetres, 0, Measure::kEndless, Measure::kAboveZero};

template <>
inline constexpr auto kTable<SceneInputs> = Table{
    "inputs",
    field(&SceneInputs::database, "database", "The database's path.", kUnchecked),
    field(&SceneInputs::database_hash, "database_hash", "Of the database's meaning.", kHash, kAlwaysWritten),
    field(&SceneInputs::layout, "layout", "The layout's path.", kUnchecked),
    field(&SceneInputs::layout_hash, "layout_hash", "Of the layout's meaning.", kHash, kAlwaysWritten),
    field(&SceneInputs::stage, "stage", "The option `--stage`."),
    field(&SceneInputs::cell, "cell", "The option `--cell`.", kOptionLength),
    field(&SceneInputs::corridor_width, "corridor_width", "The option `--corridor-width`.", kDistance),
    field(&SceneInputs::legend, "legend", "Each option `--legend`, on a line of its own.", kUnchecked),
    field(&SceneInputs::walk_width, "walk_width", "The option `--walk-width`.", kOptionLength),
    field(&SceneInputs::room, "room", "The option `--room`.", kUnchecked),
    field(&SceneInputs::context, "context", "The option `--context`."),
    field(&SceneInputs::no_shell, "no_shell", "The option `--no-shell`."),
};

/// A scene is written as its rooms are made, so scene_writer.cpp and scene_reader.cpp handle each of these themselves.
template <>
inline constexpr auto kTable<Scene> = Table{
    "scene",
    described<std::string>("format", "`furnish-scene`.", kRequired),
    kVersionRow,
    described<int>("generator", "Rises with each release in which the same inputs give another scene.",
                   Measure{Unit::kNone, 1}, kRequired),
    described<std::uint64_t>("seed", "Written as a string, since many JSON readers cannot hold 64 bits.", kRequired),
    described<Axes>("axes", "The axes and the unit of length of the file.", kRequired),
    described<std::string>("mesh_root", "The folder that each part's `mesh` is relative to.", Text::kPath),
    described<SceneInputs>("inputs", "What made it, for `furnish check --replay`."),
    described<Settings>("settings", "For every room that does not give its own."),
    described<std::vector<FurnishedRoom>>("rooms", "In the layout's order.", kRequired),
    described<std::map<std::string, ScenePart>>("parts", "Each part, variant, plant and shell piece that is used.",
                                                kRequired),
    described<std::vector<Unmet>>("unmet", "Each `at_least` that could not be met, and each lock that got no key."),
    described<std::uint64_t>("checksum", "Of all the rooms.", kHash, kRequired),
    kGameplayChecksumRow,
};

}  // namespace furnish::fields
