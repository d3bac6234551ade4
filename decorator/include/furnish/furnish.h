/* Furnish: fills dungeon rooms with furniture, clutter and plants. C99; docs/library.md is the guide.
 *
 * - There is no global state. Handles never change once made, a world aside, so any number of threads may use one at
 *   once. Each keeps alive what it needs: free them in any order.
 * - A function that can fail returns a status, and words it in `error` unless that is NULL. A handle that it was to
 *   make is then NULL. No C++ exception leaves the library.
 * - A struct that begins with `size` may gain fields at its end in later versions. Zero one of your own, then set
 *   `size` to its sizeof: a field that is zero, or that your older header lacks, takes its default. Set it in a
 *   copy of one of the library's too. Other structs never change.
 * - Text is UTF-8. What you pass in is copied. What a handle gives out lives as long as the handle, and its strings are
 *   never NULL.
 * - Positions, rotations and lengths are in the axes and unit that you ask for. Defaults are given here in metres.
 * - Results do not depend on the thread's floating-point mode, which each call gives back as it found it. Callbacks run
 *   in the default mode, and must return: no exception, no longjmp. */

#ifndef FURNISH_FURNISH_H
#define FURNISH_FURNISH_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define FURNISH_API __attribute__((visibility("default")))
#else
#define FURNISH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** The library's version, as "MAJOR.MINOR.PATCH". */
FURNISH_API const char* furnish_version(void);

/* ---- Errors ---- */

typedef int32_t furnish_status;
enum {
  FURNISH_OK = 0,
  FURNISH_BAD_ARGUMENT = 1, /**< a null pointer, a wrong size, an unknown constant, an index out of range */
  FURNISH_BAD_INPUT = 2,    /**< a file, a room or a number that is not valid */
  FURNISH_CANCELLED = 3,
  FURNISH_NOT_FOUND = 4,
  FURNISH_OUT_OF_MEMORY = 5,
  FURNISH_FAILED = 6 /**< the system failed, or the library did */
};

/** Needs no setting up and no freeing. `message` names the file, the room or part, the field and the cause. */
typedef struct furnish_error {
  furnish_status status;
  char message[1020];
} furnish_error;

/* ---- Values ---- */

/** Stands in for an index where there is none. */
#define FURNISH_NONE 0xffffffffU

/** Each makes the change that the engine's glTF importer makes to a model; see docs/axes.md. */
typedef int32_t furnish_axes;
enum {
  FURNISH_AXES_GLTF = 0,   /**< right-handed, Y up, metres */
  FURNISH_AXES_GODOT = 1,  /**< the same */
  FURNISH_AXES_UNITY = 2,  /**< left-handed, Y up, metres */
  FURNISH_AXES_UNREAL = 3, /**< left-handed, Z up, centimetres */
  FURNISH_AXES_BLENDER = 4 /**< right-handed, Z up, metres */
};

typedef int32_t furnish_stage;
enum { FURNISH_STAGE_DECOR = 0, FURNISH_STAGE_GAMEPLAY = 1 };

typedef int32_t furnish_mount;
enum {
  FURNISH_MOUNT_FLOOR = 0,
  FURNISH_MOUNT_WALL = 1,
  FURNISH_MOUNT_CEILING = 2,
  FURNISH_MOUNT_SURFACE = 3, /**< rests on its parent */
  FURNISH_MOUNT_ATTACHED = 4 /**< hangs from its parent */
};

/** A point of the plan: X, and the other horizontal axis (Z where Y is up, Y where Z is up). */
typedef struct furnish_vec2 {
  double u, v;
} furnish_vec2;

typedef struct furnish_vec3 {
  double x, y, z;
} furnish_vec3;

typedef struct furnish_quat {
  double x, y, z, w;
} furnish_quat;

typedef struct furnish_box {
  furnish_vec3 min, max;
} furnish_box;

/** Takes a point p of the model, as the engine imports it, to `position + rotation * (scale * p)` in the world. In one
 * of your own, a zero rotation is no turn and a zero scale is 1. */
typedef struct furnish_transform {
  furnish_vec3 position;
  furnish_quat rotation;
  double scale;
} furnish_transform;

/* ---- Databases and layouts ---- */

typedef struct furnish_database furnish_database;
typedef struct furnish_layout furnish_layout;

/** Returns the bytes of a file and sets their count, or returns NULL when there is no such file. The bytes need only
 * last until it is next called, or the load ends. */
typedef const void* (*furnish_read_fn)(void* user, const char* path, size_t* byte_count);
/** Hears of what was accepted but deserves a look, such as an unknown field. */
typedef void (*furnish_warn_fn)(void* user, const char* message);

/** Where JSON comes from. Give `path`, `bytes` or both. */
typedef struct furnish_source {
  size_t size;
  const char* path;  /**< read unless there are `bytes`; names them in messages and anchors includes and meshes */
  const void* bytes; /**< need not end with a zero */
  size_t byte_count;
  furnish_read_fn read; /**< serves `path` and a database's includes in place of the disk */
  furnish_warn_fn warn;
  void* user; /**< passed to both */
} furnish_source;

/** Loads a database and its includes. No model is opened, so each part needs the `bounds` of `furnish build`. */
FURNISH_API furnish_status furnish_database_load(const furnish_source* source, furnish_database** database,
                                                 furnish_error* error);
/** Like each function that frees, it takes NULL. */
FURNISH_API void furnish_database_free(furnish_database* database);

/** Any simple polygon, in either winding. */
typedef struct furnish_polygon {
  const furnish_vec2* points;
  size_t point_count;
} furnish_polygon;

typedef struct furnish_door {
  furnish_vec2 at;      /**< its middle, on the outline */
  double width, height; /**< default 1.2 and 2.2 */
} furnish_door;

/** What closes a door. Given on either side, it holds for both. */
typedef struct furnish_door_detail {
  const char* kind;         /**< "open" (the default), "door", "gate", "secret" or "stairs" */
  const char* const* locks; /**< all of them are needed */
  size_t lock_count;
  const char* id; /**< one for both sides; a scene gives every door one */
  const char* to; /**< in a scene, the id of the room beyond, or empty; yours is ignored */
} furnish_door_detail;

typedef struct furnish_window {
  furnish_vec2 at;
  double width, sill, height; /**< `width` and `height` default to 1 and 1.2; `height` counts from the sill */
} furnish_window;

/** Ground that lies at or above the floor, in world space. */
typedef struct furnish_terrain {
  const furnish_vec3* vertices;
  size_t vertex_count;
  const uint32_t* indices; /**< three for each triangle */
  size_t index_count;
  const char* const* channels; /**< none means "pawn" */
  size_t channel_count;
} furnish_terrain;

/** An entity that is placed exactly as given. Only `part` and `transform` are required. */
typedef struct furnish_pin {
  const char* id;
  const char* part;       /**< "part" or "part:variant" */
  const char* parent;     /**< the id of another pin of the room */
  const char* unlocks;    /**< the lock that it opens */
  const char* components; /**< a JSON object, laid over its part's */
  furnish_transform transform;
} furnish_pin;

/** One of the settings of docs/database.md that is a number, such as "fill" or "tile". */
typedef struct furnish_setting {
  const char* name;
  double value;
} furnish_setting;

/** A piece of a room's floor that asks for parts of its own. */
typedef struct furnish_zone {
  furnish_polygon outline;
  const char* const* tags;
  size_t tag_count;
  const char* const* context;
  size_t context_count;
  const furnish_setting* settings;
  size_t setting_count;
} furnish_zone;

/** An empty room; docs/layout.md explains the fields. Only `id` and `outline` are required. */
typedef struct furnish_room {
  size_t size;
  const char* id;
  furnish_polygon outline;
  const char* kind; /**< "aisle", "slope", "hall" (the default), "hanare", "start" or "goal" */
  const char* const* tags;
  size_t tag_count;
  const char* const* context;
  size_t context_count;
  const furnish_door* doors;
  size_t door_count;
  const furnish_window* windows;
  size_t window_count;
  const furnish_polygon* columns;
  size_t column_count;
  const furnish_polygon* pits;
  size_t pit_count;
  const furnish_polygon* keep_out;
  size_t keep_out_count;
  const furnish_vec2* reach;
  size_t reach_count;
  const furnish_terrain* terrain;
  size_t terrain_count;
  const double* progress; /**< 0 to 1; without it, the room passes every `progress` range */
  double floor, height;   /**< `height` defaults to 3.2 */
  furnish_vec2 gradient;  /**< the floor's rise along each axis of the plan, from the outline's first point */
  int32_t level;
  uint32_t entrance; /**< into `doors` */
  uint64_t seed;
  const furnish_door_detail* door_details; /**< one for each of `doors`, or NULL */
  const furnish_pin* pins;
  size_t pin_count;
  const furnish_zone* zones;
  size_t zone_count;
  const furnish_setting* settings;
  size_t setting_count;
  const char* const* notes;
  size_t note_count;
} furnish_room;

/** What a tile is; docs/maps.md says what becomes of each. */
enum {
  FURNISH_TILE_WALL = 0,
  FURNISH_TILE_FLOOR = 1, /**< of a room where it is wide, else of a corridor */
  FURNISH_TILE_ROOM = 2,
  FURNISH_TILE_CORRIDOR = 3,
  FURNISH_TILE_DOOR = 4,
  FURNISH_TILE_COLUMN = 5,
  FURNISH_TILE_PIT = 6,
  FURNISH_TILE_KEEP_OUT = 7,
  FURNISH_TILE_STAIRS_UP = 8,  /**< its room is the start */
  FURNISH_TILE_STAIRS_DOWN = 9 /**< its room is the goal */
};

/** Sets a field of the room that a tile lies in, as a map's legend does, in metres: "tags" to "kitchen". On a door,
 * "kind" and "lock" are the door's. The field "pin" stands the part that `value` names in the tile's middle. */
typedef struct furnish_label {
  uint32_t column, row;
  const char* field;
  const char* value;
} furnish_label;

/** A map of square tiles. Columns run along the plan's `u`, and rows along its `v`. */
typedef struct furnish_tiles {
  size_t size;
  const uint8_t* tiles; /**< `columns * rows` FURNISH_TILE_ constants, row by row */
  uint32_t columns, rows;
  double cell; /**< a tile's width; default 1.5 */
  const furnish_label* labels;
  size_t label_count;
  const furnish_setting* settings; /**< for every room */
  size_t setting_count;
  int32_t first_column, first_row; /**< how many tiles from the origin the map begins. Rooms are named by their place,
                                      so they keep their furniture when it grows. Labels count from its own corner */
  double height;                   /**< of each room that no label gives one; default 3.2 */
} furnish_tiles;

/** Loads a layout, which is always in metres and glTF's axes. `furnish convert` makes one from another tool's map. */
FURNISH_API furnish_status furnish_layout_load(const furnish_source* source, furnish_layout** layout,
                                               furnish_error* error);
/** Makes a layout of rooms given in `axes`. All of `rooms` have one `size`, which is also their stride. */
FURNISH_API furnish_status furnish_layout_create(const furnish_room* rooms, size_t room_count, furnish_axes axes,
                                                 furnish_layout** layout, furnish_error* error);
/** Finds the rooms, corridors and doors of a map of tiles that is given in `axes`. */
FURNISH_API furnish_status furnish_layout_from_tiles(const furnish_tiles* tiles, furnish_axes axes,
                                                     furnish_layout** layout, furnish_error* error);
/** 0 for NULL. */
FURNISH_API uint32_t furnish_layout_room_count(const furnish_layout* layout);
/** NULL when there is no such room. */
FURNISH_API const char* furnish_layout_room_id(const furnish_layout* layout, uint32_t room);
FURNISH_API void furnish_layout_free(furnish_layout* layout);

/* ---- Scenes ---- */

typedef struct furnish_scene furnish_scene;

typedef struct furnish_light {
  furnish_vec3 color;    /**< red, green and blue, 0 to 1 */
  furnish_vec3 position; /**< in the model's space */
  double intensity;      /**< candela */
  double range;          /**< 0 has no end */
} furnish_light;

/** One look of a part, a plant or a shell piece. */
typedef struct furnish_part {
  size_t size;
  const char* name;       /**< "part" or "part:variant" */
  const char* mesh;       /**< from the scene's `mesh_root`; may be empty */
  const char* prefab;     /**< as the database gave it; may be empty */
  const char* layer;      /**< only "solid" stops a walker */
  const char* components; /**< a JSON object, as the database gave it */
  const char* const* tags;
  size_t tag_count;
  const furnish_box* boxes; /**< to collide with, in the model's space: the part's own, or else its bounds */
  size_t box_count;
  const furnish_light* light; /**< NULL when it has none */
  furnish_box bounds;
  double fade_distance, cull_distance; /**< of a plant; 0 turns one off */
  furnish_stage stage;
  uint32_t index; /**< in the scene's `parts`; the same in all scenes generated from one database, also once they are
                     written and loaded */
  uint32_t group; /**< 1 when it has no substance, and only holds its children together */
  uint32_t major; /**< 1 when it is one */
} furnish_part;

/** Parents come before their children, and every transform is in world space. */
typedef struct furnish_entity {
  furnish_transform transform;
  const char* id;
  uint32_t part, room;
  uint32_t parent, first_child, next_sibling; /**< into `entities`, or FURNISH_NONE */
  furnish_mount mount;
  uint32_t pinned; /**< 0 or 1 */
  uint32_t reserved;
} furnish_entity;

/** The instances of one plant in one room: one instanced draw. */
typedef struct furnish_planting {
  uint32_t part, room;
  uint32_t first_instance, instance_count;
} furnish_planting;

typedef int32_t furnish_piece_kind;
enum {
  FURNISH_PIECE_WALL = 0,
  FURNISH_PIECE_DOORWAY = 1,
  FURNISH_PIECE_WINDOW = 2,
  FURNISH_PIECE_CORNER = 3,
  FURNISH_PIECE_COLUMN = 4,
  FURNISH_PIECE_FLOOR = 5,
  FURNISH_PIECE_CEILING = 6,
  FURNISH_PIECE_LEAF = 7 /**< what closes a door, shut */
};

/** A piece of a room's shell; see docs/shell.md. It is no entity, and no query meets it. A point p of its model goes to
 * `position + rotation * (scale * p)`, where `scale` multiplies each axis by its own number. */
typedef struct furnish_piece {
  furnish_vec3 position;
  furnish_quat rotation;
  furnish_vec3 scale;
  uint32_t part, room;
  furnish_piece_kind kind;
  uint32_t doorway; /**< of a leaf, into `doorways`; else FURNISH_NONE */
} furnish_piece;

typedef struct furnish_furnished_room {
  size_t size;
  const furnish_room* room; /**< as it was used: with its drawn tags, and its doors on the wall */
  uint32_t first_entity, entity_count;
  uint32_t first_planting, planting_count;
  uint64_t checksum, gameplay_checksum;
  const uint32_t* doorways;   /**< into `doorways`, one for each of the room's doors */
  const uint32_t* neighbours; /**< the rooms that its doors lead to, corridors included */
  size_t neighbour_count;
  uint32_t first_piece, piece_count; /**< into `pieces` */
} furnish_furnished_room;

/** A door, once for both of its sides. */
typedef struct furnish_doorway {
  size_t size;
  const char* id;
  const char* kind;
  const char* const* locks;
  size_t lock_count;
  furnish_vec3 position;  /**< the middle of its sill */
  furnish_vec3 direction; /**< out of `room` */
  double width, height;
  uint32_t room, beyond; /**< `beyond` is FURNISH_NONE where it leads to no room of this scene */
} furnish_doorway;

/** An `at_least` that could not be met. */
typedef struct furnish_unmet {
  const char* part;
  const char* scope; /**< "zone", "room", "level" or "dungeon" */
  const char* where; /**< the room's id, ROOM/N for its zone N, or the level's number */
  const char* reason;
  uint32_t wanted, placed;
} furnish_unmet;

/** All that a scene holds. Structs that may grow are listed by pointer; the rest are flat arrays. */
typedef struct furnish_contents {
  size_t size;
  const furnish_entity* entities;
  size_t entity_count;
  const furnish_planting* plantings;
  size_t planting_count;
  const furnish_transform* instances;
  size_t instance_count;
  const furnish_part* const* parts; /**< may hold more than the rooms use; in a loaded scene those have no name */
  size_t part_count;
  const furnish_furnished_room* const* rooms;
  size_t room_count;
  const furnish_unmet* unmet;
  size_t unmet_count;
  const char* mesh_root;
  uint64_t seed;
  uint64_t checksum, gameplay_checksum; /**< the same in all axes: what peers compare */
  furnish_axes axes;
  uint32_t generator; /**< rises when a release gives other scenes for the same inputs */
  const furnish_doorway* const* doorways;
  size_t doorway_count;
  const char* const* unlocks;    /**< for each entity, the lock that it opens; mostly empty */
  const char* const* components; /**< for each entity, a JSON object: its part's, with a pin's or a note's over it */
  const furnish_piece* pieces;   /**< the shell of every room */
  size_t piece_count;
} furnish_contents;

/** NULL for NULL. */
FURNISH_API const furnish_contents* furnish_scene_contents(const furnish_scene* scene);

/** Loads a scene file. Its contents and queries are in the axes that it was written in. */
FURNISH_API furnish_status furnish_scene_load(const furnish_source* source, furnish_scene** scene,
                                              furnish_error* error);

/** Takes the next piece of a text. Returning anything but 0 stops the writing with FURNISH_CANCELLED. */
typedef int (*furnish_write_fn)(void* user, const char* bytes, size_t byte_count);

/** Writes the JSON of `furnish generate`. `path` is where it will lie, for the paths in it to start from, or NULL. */
FURNISH_API furnish_status furnish_scene_write(const furnish_scene* scene, const char* path, furnish_write_fn write,
                                               void* user, furnish_error* error);
FURNISH_API void furnish_scene_free(furnish_scene* scene);

/* ---- Generating ---- */

typedef struct furnish_generator furnish_generator;

/** Where a decor part is about to go. It lasts only for the call. */
typedef struct furnish_pose {
  size_t size;
  const char* room_id;
  const furnish_part* part;
  furnish_transform transform;
  furnish_mount mount;
} furnish_pose;

/** Returns 0 to keep a pose that has passed every other test, 1 to reject it, or -1 to cancel. It is not asked about
 * gameplay parts, pins or plants, and no answer moves a gameplay entity. */
typedef int (*furnish_veto_fn)(void* user, const furnish_pose* pose);
/** Asked before each room, with how many were started before it. Returning anything but 0 cancels. */
typedef int (*furnish_cancel_fn)(void* user, uint32_t rooms_started, uint32_t room_count);

typedef struct furnish_options {
  size_t size;
  uint64_t seed;
  furnish_axes axes;
  furnish_stage last_stage; /**< FURNISH_STAGE_GAMEPLAY leaves out decor and plants, solid decor too */
  double walk_width;        /**< defaults to the database's setting */
  size_t threads;           /**< for furnish_generate, the caller's included; 0 or 1 starts none */
  furnish_veto_fn veto;     /**< called on whichever thread furnishes the room */
  furnish_cancel_fn cancel; /**< likewise; for furnish_generate */
  void* user;               /**< passed to both */
  uint32_t no_shell;        /**< 1 leaves out the shell's pieces */
  uint32_t reserved;
} furnish_options;

/** Furnishes every room. `options` may be NULL. */
FURNISH_API furnish_status furnish_generate(const furnish_database* database, const furnish_layout* layout,
                                            const furnish_options* options, furnish_scene** scene,
                                            furnish_error* error);

/** Draws the plan, so that rooms can be furnished one by one. `options` may be NULL; its `user` must outlive this. */
FURNISH_API furnish_status furnish_generator_create(const furnish_database* database, const furnish_layout* layout,
                                                    const furnish_options* options, furnish_generator** generator,
                                                    furnish_error* error);
/** A scene of one room of the layout, just as furnish_generate would furnish it. Any order, any thread. */
FURNISH_API furnish_status furnish_generator_room(const furnish_generator* generator, uint32_t room,
                                                  furnish_scene** scene, furnish_error* error);
/** One scene of copies of the rooms of `scenes`, in the layout's order. All must come from `generator`, and no room
 * twice. With every room, it is the scene of furnish_generate. */
FURNISH_API furnish_status furnish_generator_join(const furnish_generator* generator,
                                                  const furnish_scene* const* scenes, size_t scene_count,
                                                  furnish_scene** scene, furnish_error* error);
FURNISH_API void furnish_generator_free(furnish_generator* generator);

/* ---- Queries: the same answers on every machine. The first on a scene builds its index. ---- */

typedef int32_t furnish_key;
enum {
  FURNISH_KEY_TAG = 0,
  FURNISH_KEY_COMPONENT = 1,
  FURNISH_KEY_ID = 2,
  FURNISH_KEY_PART = 3,   /**< "part", for all of its variants, or "part:variant" */
  FURNISH_KEY_TRAIT = 4,  /**< "major", "group", "key", "gameplay" or "decor" */
  FURNISH_KEY_UNLOCKS = 5 /**< a lock's name */
};

/** Finds entities. Sets `count` to how many there are, and stores the first `capacity` of their indices. */
FURNISH_API furnish_status furnish_scene_find(const furnish_scene* scene, furnish_key key, const char* value,
                                              uint32_t* entities, size_t capacity, size_t* count, furnish_error* error);

/** The number at a path of an entity's components, such as "loot.gold" or "drops.0.count", or FURNISH_NOT_FOUND.
 * True is 1 and false is 0. */
FURNISH_API furnish_status furnish_scene_number(const furnish_scene* scene, uint32_t entity, const char* path,
                                                double* number, furnish_error* error);
/** The same for a string. */
FURNISH_API furnish_status furnish_scene_text(const furnish_scene* scene, uint32_t entity, const char* path,
                                              const char** text, furnish_error* error);

/** Sets `room` to the one that holds `point` between its floor and its ceiling, or to FURNISH_NONE. */
FURNISH_API furnish_status furnish_scene_room_at(const furnish_scene* scene, furnish_vec3 point, uint32_t* room,
                                                 furnish_error* error);

/** An upright cylinder that stands on the ground. */
typedef struct furnish_collider {
  size_t size;
  furnish_vec3 position; /**< the middle of its underside */
  double radius, height; /**< default 0.3 and 1.8 */
  double step;           /**< it passes over parts that are no higher; default 0.15 */
} furnish_collider;

typedef int32_t furnish_blocker;
enum {
  FURNISH_BLOCKER_NONE = 0,
  FURNISH_BLOCKER_WALL = 1,
  FURNISH_BLOCKER_COLUMN = 2,
  FURNISH_BLOCKER_PIT = 3,
  FURNISH_BLOCKER_ENTITY = 4,
  FURNISH_BLOCKER_FLOOR = 5,
  FURNISH_BLOCKER_CEILING = 6,
  FURNISH_BLOCKER_DOOR = 7, /**< one that a world has shut */
  FURNISH_BLOCKER_ADDED = 8 /**< by furnish_world_block */
};

/** Set `size` before the call. With FURNISH_BLOCKER_NONE, `fraction` is 1 and the vectors are zero. */
typedef struct furnish_contact {
  size_t size;
  furnish_blocker blocker;
  uint32_t room, entity; /**< or FURNISH_NONE */
  uint32_t reserved;
  double fraction;       /**< 0 to 1: how much of the way was free */
  furnish_vec3 position; /**< where the collider, or the line, had got to */
  furnish_vec3 normal;   /**< away from the blocker */
  const char* id;        /**< of the entity, the door or what was added, else empty; a change of the world ends it */
} furnish_contact;

/** The first wall, column, pit or solid part on the collider's straight way; doors are open. What it already overlaps
 * stops it only from going deeper. With a zero `delta`, that overlap is the answer. */
FURNISH_API furnish_status furnish_scene_collide(const furnish_scene* scene, const furnish_collider* collider,
                                                 furnish_vec2 delta, furnish_contact* contact, furnish_error* error);

/** Where the collider ends up. It goes straight until it meets something, then slides along that. It never tunnels, and
 * it follows ramps and terrain. */
FURNISH_API furnish_status furnish_scene_move(const furnish_scene* scene, const furnish_collider* collider,
                                              furnish_vec2 delta, furnish_vec3* position, furnish_error* error);

/** What hides `to` from `from`. Sight passes through doors and windows, over pits, and out of a part it starts in. */
FURNISH_API furnish_status furnish_scene_sight(const furnish_scene* scene, furnish_vec3 from, furnish_vec3 to,
                                               furnish_contact* contact, furnish_error* error);

/** A place where a collider of this size stands free and can walk to a door of its room, or FURNISH_NOT_FOUND.
 * With FURNISH_NONE for `room`, rooms are drawn by area. The collider's position is ignored. */
FURNISH_API furnish_status furnish_scene_random_point(const furnish_scene* scene, const furnish_collider* collider,
                                                      uint32_t room, uint64_t seed, furnish_vec3* point,
                                                      furnish_error* error);

/** Square cells over one storey. Columns run along the plan's `u`, and rows along its `v`. */
typedef struct furnish_grid {
  size_t size;
  double cell;   /**< you set it: a cell's width */
  int32_t level; /**< you set it: the storey */
  uint32_t columns, rows;
  uint32_t reserved;
  furnish_vec2 origin; /**< the first cell's least corner, a whole multiple of `cell` */
  double radius;       /**< you may set it: that of a collider which steps from the middle of one cell to the next */
} furnish_grid;

/** The bits of a cell. Walls have no thickness, so one that runs between two free cells has a bit of its own. */
enum { FURNISH_CELL_SOLID = 1, FURNISH_CELL_WALL_TO_NEXT_COLUMN = 2, FURNISH_CELL_WALL_TO_NEXT_ROW = 4 };

/** Fills in `grid` and, unless `cells` is NULL, `columns * rows` cells, row by row. A cell is solid when it is off the
 * floor, or anything that stops a walker reaches into it. With a `radius`, it is solid when that collider cannot stand
 * in its middle, and has a wall where it cannot step to the next. */
FURNISH_API furnish_status furnish_scene_grid(const furnish_scene* scene, furnish_grid* grid, uint8_t* cells,
                                              size_t capacity, furnish_error* error);

/* ---- Worlds: a scene as a game changes it. docs/world.md is the guide. ---- */

/** The one handle that changes. Any number of threads may ask it at once, but none while one changes it. Entities,
 * rooms and doorways are those of its scene's contents. A change that fails changes nothing. */
typedef struct furnish_world furnish_world;

/** Locked and secret doors start shut, and all others open. */
FURNISH_API furnish_status furnish_world_create(const furnish_scene* scene, furnish_world** world,
                                                furnish_error* error);
FURNISH_API void furnish_world_free(furnish_world* world);

/** Moves an entity, or brings a removed one back. Its children follow, but for those that were themselves placed or
 * removed. Nothing tests the new place. */
FURNISH_API furnish_status furnish_world_place(furnish_world* world, uint32_t entity,
                                               const furnish_transform* transform, furnish_error* error);
/** Removes an entity, and the children that follow it. */
FURNISH_API furnish_status furnish_world_remove(furnish_world* world, uint32_t entity, furnish_error* error);
/** Where an entity is now; FURNISH_NOT_FOUND when it is removed. */
FURNISH_API furnish_status furnish_world_transform(const furnish_world* world, uint32_t entity,
                                                   furnish_transform* transform, furnish_error* error);

/** Adds a solid box of your own, or replaces the one with that id. A NULL `box` removes it, and with a NULL `transform`
 * the box is in world space. */
FURNISH_API furnish_status furnish_world_block(furnish_world* world, const char* id, const furnish_box* box,
                                               const furnish_transform* transform, furnish_error* error);

/** Opens a doorway, or with 0 shuts it. It asks for no key. A shut gate lets sight through. */
FURNISH_API furnish_status furnish_world_set_door(furnish_world* world, uint32_t doorway, uint32_t open,
                                                  furnish_error* error);
FURNISH_API furnish_status furnish_world_is_open(const furnish_world* world, uint32_t doorway, uint32_t* open,
                                                 furnish_error* error);

/** Writes all in which it differs from a new world, as a list of JSON that is keyed by id. */
FURNISH_API furnish_status furnish_world_write(const furnish_world* world, furnish_write_fn write, void* user,
                                               furnish_error* error);
/** Undoes every change, then makes those of such a list. An id that the scene lacks gets a warning. */
FURNISH_API furnish_status furnish_world_load(furnish_world* world, const furnish_source* source, furnish_error* error);

/** These four are a scene's queries, on the world as it is now. */
FURNISH_API furnish_status furnish_world_collide(const furnish_world* world, const furnish_collider* collider,
                                                 furnish_vec2 delta, furnish_contact* contact, furnish_error* error);
FURNISH_API furnish_status furnish_world_move(const furnish_world* world, const furnish_collider* collider,
                                              furnish_vec2 delta, furnish_vec3* position, furnish_error* error);
FURNISH_API furnish_status furnish_world_sight(const furnish_world* world, furnish_vec3 from, furnish_vec3 to,
                                               furnish_contact* contact, furnish_error* error);
FURNISH_API furnish_status furnish_world_grid(const furnish_world* world, furnish_grid* grid, uint8_t* cells,
                                              size_t capacity, furnish_error* error);

/** The corners of a short way from the collider's position to `to`, both included, which furnish_world_move can follow.
 * Where the collider cannot get to `to`, the way ends at the nearest place of that room within `reach` that it can.
 * Sets `count` to how many corners there are, 0 when there is no way, and stores the first `capacity`. */
FURNISH_API furnish_status furnish_world_path(const furnish_world* world, const furnish_collider* collider,
                                              furnish_vec3 to, double reach, furnish_vec3* points, size_t capacity,
                                              size_t* count, furnish_error* error);

/** Up to `capacity` places like that of furnish_scene_random_point, each at least `apart` from the others. Sets `count`
 * to how many it found. */
FURNISH_API furnish_status furnish_world_random_points(const furnish_world* world, const furnish_collider* collider,
                                                       uint32_t room, uint64_t seed, double apart, furnish_vec3* points,
                                                       size_t capacity, size_t* count, furnish_error* error);

#ifdef __cplusplus
}
#endif

#endif
