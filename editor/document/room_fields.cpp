// The fields of settings, room types and rooms.

#include "document/convert.hpp"
#include "document/field_builder.hpp"
#include "model/limits.hpp"
#include "model/settings.hpp"

namespace furnish::editor {
namespace {

using enum FieldType;

Describe plan_point(std::string_view key, std::string label, std::string help) {
  return Describe(kNumbers, key, std::move(label), std::move(help)).of({"x", "z"}).range(-1e7, 1e7, "m");
}

Fields room_query_fields() {
  return {
      Describe(kTags, "context", "Context", "Tags that parts may require or exclude: ruined, wet, overgrown."),
      Describe(kTagLists, "queries", "More queries", "Further sets of tags whose parts the room also draws from."),
  };
}

const Fields& door_fields() {
  static const Fields fields{
      plan_point("at", "At", "The middle of the opening, on the outline.").required(),
      Describe(kNumber, "width", "Width", "Of the opening.").metres(0.01).otherwise(1.2),
      Describe(kNumber, "height", "Height", "Of the opening.").metres(0.01).otherwise(2.2),
      Describe(kFlag, "entrance", "Entrance", "Where no door says so, the first is the entrance.").otherwise(false),
  };
  return fields;
}

const Fields& window_fields() {
  static const Fields fields{
      plan_point("at", "At", "The middle of the opening, on the outline.").required(),
      Describe(kNumber, "width", "Width", "Of the opening.").metres(0.01).otherwise(1),
      Describe(kNumber, "sill", "Sill", "Its height above the floor.").metres().otherwise(1),
      Describe(kNumber, "height", "Height", "Of the opening, above the sill.").metres(0.01).otherwise(1.2),
  };
  return fields;
}

const Fields& pin_fields() {
  static const Fields fields{
      Describe(kText, "id", "Name", "The entity's id in the scene."),
      Describe(kTarget, "part", "Part", "A part's id, or part:variant.").required(),
      Describe(kNumbers, "position", "Position", "Of the mesh's origin.")
          .of({"x", "y", "z"})
          .range(-1e7, 1e7, "m")
          .required(),
      Describe(kNumbers, "rotation", "Rotation", "A quaternion; the ring in the preview is an easier way to turn it.")
          .of({"x", "y", "z", "w"})
          .range(-1, 1)
          .otherwise(value_of(Quat{})),
      Describe(kNumber, "scale", "Scale", "Multiplies the mesh's size.").range(0.0001, 1e4, "×", 4).otherwise(1),
      Describe(kText, "parent", "Parent", "The name of another pin of this room."),
  };
  return fields;
}

Fields shape_of_room_fields() {
  const Value none = Value::list();
  return {
      heading("Shape").folded(),
      Describe(kNumber, "height", "Height", "From floor to ceiling.").metres(0.1).otherwise(3.2),
      Describe(kNumber, "floor", "Floor", "The floor's height in the world.").range(-1e7, 1e7, "m").otherwise(0),
      Describe(kNumbers, "gradient", "Gradient", "The floor's rise for a metre along X and along Z.")
          .of({"x", "z"})
          .range(-10, 10)
          .otherwise(0, 0),
      Describe(kJson, "outline", "Outline", "Its corners, in metres. The Shape tool drags them.").required(),
      Describe(kJson, "holes", "Holes", "Polygons of columns and pits, in metres.").starts_as(none),
      Describe(kJson, "keep_out", "Keep out", "Polygons that stay clear, in metres.").starts_as(none),
      Describe(kJson, "reach", "Reach", "Points that stay connected like doors, in metres.").starts_as(none),
      Describe(kJson, "terrain", "Terrain", "Meshes of uneven ground, with their channels.").starts_as(none),
  };
}

}  // namespace

const Fields& setting_fields() {
  const Settings usual;
  static const Fields fields{
      Describe(kNumber, "fill", "Fill", "The share of the floor that each layer aims to cover.")
          .range(0, 1)
          .otherwise(usual.fill),
      Describe(kNumber, "wall_density", "Wall density", "Mounted parts along a metre of wall.")
          .range(0, 100, "/m")
          .otherwise(usual.wall_density),
      Describe(kNumber, "ceiling_density", "Ceiling density", "Hanging parts on a square metre of ceiling.")
          .range(0, 100, "/m²")
          .otherwise(usual.ceiling_density),
      Describe(kNumber, "walk_width", "Walk width", "A walker this wide can still get from door to door.")
          .metres()
          .otherwise(usual.walk_width),
      Describe(kNumber, "door_clearance", "Door clearance", "The depth kept free in front of a door.")
          .metres()
          .otherwise(usual.door_clearance),
      Describe(kNumber, "clear_center", "Clear centre", "The radius round the middle kept free of solid parts.")
          .metres()
          .otherwise(usual.clear_center),
      Describe(kNumber, "max_depth", "Most levels", "Levels of children below a root: table, tray, goblet.")
          .whole(0, limits::kMaxDepth)
          .otherwise(usual.max_depth),
      Describe(kTagLists, "context_draws", "Context draws", "A room draws one context tag from each list."),
  };
  return fields;
}

const Fields& room_type_fields() {
  static const Fields fields = joined({
      {heading("Which rooms take it"),
       Describe(kToggles, "kinds", "Room kinds", "The kinds of room that can draw it; none means all.").of<RoomKind>(),
       Describe(kRange, "area", "Area", "Only rooms whose floor is this large.")
           .range(0, 4e6, "m²", 1)
           .starts_as(Value::list({12, 60})),
       Describe(kRange, "progress", "Progress", "Only rooms this far into the dungeon: 0 is the start, 1 the end.")
           .range(0, 1)
           .otherwise(0, 1),
       Describe(kNumber, "weight", "Weight", "Its odds among the types that fit.").range(0.001, 1e6).otherwise(1),
       Describe(kNumber, "limit/level", "Most a level", "No more such rooms on one storey.")
           .whole(0, limits::kCount)
           .starts_as(1),
       Describe(kNumber, "limit/dungeon", "Most a dungeon", "No more such rooms in all.")
           .whole(0, limits::kCount)
           .starts_as(1),
       heading("What its rooms ask for")},
      room_query_fields(),
      {heading("Settings")},
      setting_fields(),
  });
  return fields;
}

const Fields& room_fields() {
  static const Fields fields = joined({
      {heading("What it asks for"),
       Describe(kChoice, "kind", "Kind", "A hall is passed through; a hanare is a detached, dead-end room.")
           .of<RoomKind>()
           .otherwise("hall"),
       Describe(kTags, "tags", "Tags", "Its parts must carry all of these. With none, it draws a room type.")},
      room_query_fields(),
      {Describe(kNumber, "level", "Storey", "The level that it counts toward.").whole(-1000, 1000).otherwise(0),
       Describe(kNumber, "progress", "Progress", "How far in it lies: 0 is the start, 1 the end.")
           .range(0, 1)
           .starts_as(0.5),
       Describe(kSeed, "seed", "Room seed", "Mixed with the scene's seed: re-rolls this room alone.").otherwise(0),
       heading("Doors and windows"),
       Describe(kRecords, "doors", "Door", "An opening on the outline.").each(door_fields(), {}),
       Describe(kRecords, "windows", "Window", "Tall parts keep off it.").each(window_fields(), {}),
       heading("Pins and locations").folded(),
       Describe(kRecords, "pinned", "Pin", "An entity placed as given. Drag one in the preview to pin it.")
           .each(pin_fields(), {}),
       Describe(kRecords, "locations", "Location", "A place for a part, in world space.").each(location_fields(), {})},
      shape_of_room_fields(),
      {heading("Settings").folded()},
      setting_fields(),
  });
  return fields;
}

}  // namespace furnish::editor
