// The fields of parts and plants, and of what they hold.

#include <algorithm>
#include <map>

#include "document/convert.hpp"
#include "document/field_builder.hpp"
#include "model/limits.hpp"

namespace furnish::editor {
namespace {

using enum FieldType;

Describe mesh_point(std::string_view key, std::string label, std::string help) {
  return Describe(kNumbers, key, std::move(label), std::move(help)).of({"x", "y", "z"}).range(-1e7, 1e7, "mesh units");
}

Fields model_fields() {
  return {
      Describe(kMesh, "mesh", "Mesh", "The model file. Without one, this is a marker or a group."),
      Describe(kRange, "scale", "Scale", "Multiplies the mesh's size. Each copy draws a scale between the two.")
          .range(0.0001, 1e4, "×", 4)
          .otherwise(1),
      Describe(kChoice, "front", "Front", "The side of the mesh that faces the room.").of<Front>().otherwise("+z"),
      Describe(kChoice, "up", "Up", "The axis of the mesh that points up.").of<Up>().otherwise("y"),
      Describe(kText, "prefab", "Prefab", "The engine's own class or asset path, passed through untouched."),
  };
}

Fields bounds_fields() {
  return {
      heading("Bounds").folded(),
      mesh_point("bounds/min", "Low corner", "Of the box round the mesh. Left out, it is measured.").required(),
      mesh_point("bounds/max", "High corner", "Of the box round the mesh. Left out, it is measured.").required(),
  };
}

Fields context_fields() {
  return {
      Describe(kTags, "requires", "Requires", "Only in rooms whose kind, tags and context hold all of these."),
      Describe(kTags, "excludes", "Excludes", "Never in rooms whose kind, tags or context hold one of these."),
  };
}

Field kinds_field() {
  return Describe(kToggles, "system_tags", "Room kinds",
                  "The kinds of room that it suits; none means all. A hall is passed through, a hanare is a dead end.")
      .of<RoomKind>();
}

Field progress_field() {
  return Describe(kRange, "progress", "Progress", "Only in rooms this far into the dungeon: 0 is the start, 1 the end.")
      .range(0, 1)
      .otherwise(0, 1);
}

Fields query_fields() {
  return {
      heading("Where it appears"),
      Describe(kTags, "tags", "Tags", "It is a candidate when it carries every tag that a room or location asks for."),
      Describe(kToggles, "system_tags", "Position",
               "Where a room may put it. With none, it appears only at the locations of other parts.")
          .of<Position>(),
      Describe(kToggles, "system_tags", "Role",
               "A major part gets a turn before the others. A common part suits a room whatever the room's tags.")
          .of({"major", "common"}),
      kinds_field(),
      Describe(kNumber, "frequency", "Frequency", "The chance to take part in a draw: once a room, or once a spot.")
          .percent(1)
          .otherwise(100),
      Describe(kNumber, "weight", "Weight", "Its odds against the other parts that passed their roll.")
          .range(0.001, 1e6)
          .otherwise(1),
  };
}

Fields pose_fields() {
  return {
      heading("Pose"),
      Describe(kChoice, "rotation", "Rotation", "A random turn, added to the way that its spot faces.")
          .of<Rotation>()
          .otherwise("none"),
      Describe(kNumber, "jitter", "Jitter", "How far it may stray from its spot's centre toward the edge.")
          .percent()
          .otherwise(0),
      Describe(kNumber, "margin", "Margin", "The gap that other families keep from it.").metres().otherwise(0),
      Describe(kNumber, "access", "Access", "The depth in front that stays free and reachable.").metres().otherwise(0),
      Describe(kRange, "height", "Height", "Of a mounted part's underside, above the floor.")
          .metres()
          .otherwise(1.5, 1.9),
      Describe(kText, "layer", "Layer", "Parts collide within their layer only, and only solid stops a walker.")
          .of({"solid", "rug", "cobweb"})
          .otherwise("solid"),
      Describe(kFlag, "overlap_check", "Collides", "Off: it ignores other parts, and they ignore it.").otherwise(true),
      Describe(kNumber, "footing", "Footing", "How much the terrain under it may rise and fall.")
          .metres()
          .otherwise(0.08),
  };
}

Fields count_fields() {
  Fields fields{heading("Counts and stage").folded(),
                Describe(kChoice, "stage", "Stage", "Gameplay parts are placed first, and decor never moves them.")
                    .of<Stage>()
                    .otherwise("decor")};
  for (const auto& [key, label] : {std::pair{"limit/", "Most a "}, std::pair{"at_least/", "Least a "}}) {
    for (const std::string_view name : names_of(Scope{})) {
      const std::string scope(name);
      const std::string help = (key[0] == 'l' ? "No more than this many in a " : "At least this many in a ") + scope;
      fields.push_back(Describe(kNumber, key + scope, label + scope, help + ".").whole(0, limits::kCount).starts_as(1));
    }
  }
  return fields;
}

Fields component_fields() {
  return {
      heading("Light and components").folded(),
      Describe(kColor, "components/light/color", "Light colour", "Setting any light field makes it shine.")
          .starts_as(Value::list({1, 0.7, 0.4})),
      Describe(kNumber, "components/light/intensity", "Intensity", "How bright the light is.")
          .range(0, 1e6, "cd", 2)
          .starts_as(8),
      Describe(kNumber, "components/light/range", "Range", "Where the light ends; 0 has no end.").metres().starts_as(6),
      mesh_point("components/light/position", "Light position", "Where in the mesh the light is."),
      Describe(kJson, "components", "Components", "Free JSON that reaches the engine untouched.")
          .starts_as(Value::object()),
  };
}

Fields shape_fields() {
  static const Fields box{mesh_point("min", "Low corner", "Of this box.").required(),
                          mesh_point("max", "High corner", "Of this box.").required()};
  return joined({bounds_fields(),
                 {Describe(kRecords, "boxes", "Box", "Boxes that enclose the mesh more tightly, so chairs tuck under.")
                      .each(box, {{"min", value_of(Vec3{-0.5, 0, -0.5})}, {"max", value_of(Vec3{0.5, 1, 0.5})}})}});
}

Fields locations_field() {
  return {heading("Locations"),
          Describe(kRecords, "locations", "Location", "A place for children: a table top, a shelf, a seat's spot.")
              .each(location_fields(), {{"position", value_of(Vec3{})}, {"tags", value_of(Tags{"clutter"})}})};
}

Fields rules_field() {
  return {heading("Rules").folded(),
          Describe(kRecords, "rules", "Rule", "How a room arranges it: in rows, facing something, near a door.")
              .each(rule_fields(), {{"rule", "near"}, {"target", "@wall"}})};
}

Fields growth_fields() {
  return {
      heading("Growth"),
      Describe(kNumber, "density", "Density", "Plants on a square metre of surface.").range(0, 1e4, "/m²").otherwise(1),
      Describe(kToggles, "surfaces", "Surfaces", "What it grows on.").of<Surface>().otherwise(value_of(Tags{"floor"})),
      Describe(kNumber, "spacing", "Spacing", "The least distance between two of them.").metres().otherwise(0),
      Describe(kNumber, "max_count", "Most a room", "No more than this many in one room.")
          .whole(0, limits::kInstancesPerRoom)
          .starts_as(100),
      Describe(kNumber, "patch_size", "Patch size", "Across one patch; 0 spreads it everywhere.").metres().otherwise(0),
      Describe(kNumber, "patch_cover", "Patch cover", "The share of the surface in patches.").percent(1).otherwise(40),
      Describe(kNumber, "edge", "Along walls", "The share of the plants that gather at walls.").percent().otherwise(0),
      Describe(kText, "channel", "Channel", "The terrain that it grows on.").of({"pawn"}).otherwise("pawn"),
      Describe(kRange, "slope", "Slope", "The ground that it grows on, from horizontal.")
          .range(0, 90, "°", 1)
          .otherwise(0, 45),
      heading("Pose"),
      Describe(kFlag, "align_to_normal", "Leans", "It leans with the ground. Off: it stands upright.").otherwise(true),
      Describe(kFlag, "random_yaw", "Random turn", "Off while leaning: its +X points downhill.").otherwise(true),
      Describe(kNumber, "sink", "Sink", "How deep it sits in the surface.").metres().otherwise(0),
      Describe(kNumbers, "cull_distance", "Cull distance", "Where it starts to fade, and is gone; 0 turns one off.")
          .of({"fade", "end"})
          .metres()
          .otherwise(0, 0),
  };
}

}  // namespace

const Fields& location_fields() {
  static const Fields fields{
      Describe(kTags, "tags", "Asks for", "A child must carry every one of these tags.").required(),
      mesh_point("position", "Position", "Where the child's bottom centre goes.").required(),
      mesh_point("size", "Size", "Width, headroom and depth. The child must fit within it.")
          .range(0, 1e7, "mesh units")
          .starts_as(value_of(Vec3{0.5, 0.5, 0.5})),
      Describe(kNumber, "yaw", "Yaw", "Turns the child from its parent's front.").range(-360, 360, "°", 1).otherwise(0),
      Describe(kChoice, "mount", "Mount", "The child rests on the parent, stands beside it, or hangs from it.")
          .of({"surface", "floor", "attached"})
          .otherwise("surface"),
      Describe(kRange, "count", "Count", "How many children; each gets a cell of the size.")
          .whole(0, limits::kCount)
          .otherwise(1),
      Describe(kNumber, "chance", "Chance", "Whether the location is used at all.").percent().otherwise(100),
      Describe(kText, "match", "Match", "Locations with the same name here share one draw: matching chairs."),
  };
  return fields;
}

const Fields& rule_fields() {
  static const Fields fields{
      Describe(kChoice, "rule", "Rule", "How it is arranged. No rule outranks a promise.").of<RuleKind>().required(),
      Describe(kTarget, "target", "Target", "A tag, a part's id, or a feature of the room.").of<Landmark>(),
      Describe(kNumber, "distance", "Distance", "Between boxes.").metres().starts_as(1),
      Describe(kRange, "count", "Count", "How many one turn places; with fewer than the least, it places none.")
          .whole(1, limits::kCount)
          .starts_as(Value::list({2, 4})),
      Describe(kNumbers, "gap", "Gap", "Between neighbours: side by side, and front to back.")
          .of({"side", "front"})
          .metres()
          .starts_as(0.3),
      Describe(kNumber, "aisle", "Aisle", "Left open down the middle of the grid.").metres().otherwise(0),
      Describe(kFlag, "optional", "Optional", "Where the rule cannot be met, place it anyway.").otherwise(false),
  };
  return fields;
}

bool rule_reads(std::string_view rule, std::string_view key) {
  static const std::map<std::string_view, Tags> readers{
      {"target", {"near", "away", "face", "opposite", "flank"}},
      {"distance", {"near", "away", "opposite", "grid", "spaced"}},
      {"count", {"row", "grid", "cluster", "stack"}},
      {"gap", {"flank", "row", "grid", "cluster"}},
      {"aisle", {"grid"}},
  };
  const auto found = readers.find(key);
  return found == readers.end() || has_tag(found->second, normal_tag(rule));
}

const Fields& variant_fields() {
  static const Fields fields = joined({
      {Describe(kText, "id", "Name", "A scene calls this look part:name.").required(),
       Describe(kNumber, "weight", "Weight", "Its odds among the part's variants.").range(0.001, 1e6).otherwise(1)},
      model_fields(),
      context_fields(),
      {progress_field()},
      pose_fields(),
      locations_field(),
      component_fields(),
      shape_fields(),
  });
  return fields;
}

const Fields& default_fields() {
  static const Fields fields = joined({query_fields(),
                                       context_fields(),
                                       {progress_field(), heading("Model")},
                                       model_fields(),
                                       pose_fields(),
                                       count_fields(),
                                       component_fields()});
  return fields;
}

const Fields& file_fields() {
  static const Fields fields{
      Describe(kText, "mesh_root", "Mesh folder", "Where this file's mesh paths start. Left out, beside the file.")};
  return fields;
}

const Fields& part_fields() {
  static const Fields fields = joined({
      query_fields(),
      context_fields(),
      {progress_field()},
      locations_field(),
      {heading("Model")},
      model_fields(),
      pose_fields(),
      rules_field(),
      {heading("Variants").folded(),
       Describe(kRecords, "variants", "Variant", "A look that shares the part's roll, weight and limits.")
           .each(variant_fields(), {{"id", "variant"}})},
      count_fields(),
      component_fields(),
      shape_fields(),
  });
  return fields;
}

const Fields& plant_fields() {
  static const Fields fields = joined({
      {heading("Where it appears"), Describe(kTags, "tags", "Tags", "It grows in rooms whose tags it all carries."),
       Describe(kToggles, "system_tags", "Role", "A common plant suits a room whatever its tags.").of({"common"}),
       kinds_field()},
      context_fields(),
      growth_fields(),
      {heading("Model")},
      model_fields(),
      bounds_fields(),
  });
  return fields;
}

}  // namespace furnish::editor
