@tool
class_name FurnishDungeon
extends Node3D
## Furnishes rooms from a database and a seed, as children of this node.
##
## The rooms come from the first that is set of [member grid_map], [member layout_tiles], [member layout_data] and
## [member layout]. Positions are in this node's own space.

## For each entity, once all nodes are made.
signal entity_created(node: Node3D, entity: Dictionary)
signal furnished

enum Tile { WALL, FLOOR, ROOM, CORRIDOR, DOOR, COLUMN, PIT, KEEP_OUT, STAIRS_UP, STAIRS_DOWN }
enum Shell { FLOORS = 1, WALLS = 2, CEILINGS = 4, DOORS = 8 }

const _Baker := preload("baker.gd")
const _Builder := preload("builder.gd")
const _Library := preload("library.gd")
const _GridReader := preload("grid_reader.gd")
const _Preview := preload("preview.gd")

## What may be placed.
@export_file("*.json") var database := ""
## The empty rooms.
@export_file("*.json") var layout := ""
## The same seed gives the same scene.
@export var scene_seed := 0
## Otherwise the game calls [method furnish].
@export var furnish_on_ready := true
## Shows the scene in the editor. A preview is not saved.
@export var preview := true
## Leaves out decor and plants.
@export var gameplay_only := false

@export_group("Grid map", "grid_")
## Its cells are the rooms, and its [FurnishLabel] children say more of them. This node moves onto its floor.
@export var grid_map: GridMap
## The layer of cells that holds the floor.
@export var grid_floor := 0
## From floor to ceiling.
@export_range(2, 10, 0.1, "or_greater", "suffix:m") var grid_room_height := 3.2
## What items are, by name, where their names do not say.
@export var grid_legend: Dictionary[String, Tile] = {}

@export_group("Shell")
## What to build round the furniture.
@export_flags("Floors", "Walls", "Ceilings", "Doors") var shell := 15
## For what the database has no pieces for. One unit of UV is 3 m.
@export var floor_material: Material
@export var wall_material: Material
@export var ceiling_material: Material

@export_group("Physics")
@export var colliders := true
@export_flags_3d_physics var collision_layer := 1
## Of shut doors. Keep it out of a navmesh's mask, and the navmesh goes through them.
@export_flags_3d_physics var door_layer := 1

@export_group("Lighting")
@export var lights := true
@export var energy_per_candela := 0.15
@export var shadows := false

@export_group("Baking")
@export_file("*.tscn", "*.scn") var bake_path := "res://baked_dungeon.tscn"
@export_tool_button("Bake", "Bake") var bake_button := _bake_in_editor

## The contents of a layout file. Vectors may stand for lists of numbers.
var layout_data := {}
## [code]tiles[/code] ([enum Tile] values, row by row) and [code]columns[/code]; optionally [code]cell[/code],
## [code]first[/code], [code]height[/code], [code]settings[/code], and [code]labels[/code] as
## [column, row, field, value].
var layout_tiles := {}
## Called with a part's name, its Transform3D and its AABB before a decor part is placed. True rejects the pose.
var veto := Callable()
## What was furnished last: rooms, parts, entities, plantings, doorways, unmet, generator and both checksums.
var contents := {}
## Why the last call failed.
var error: String:
	get:
		return _library.error

var _library := _Library.new()
var _builder: _Builder = null
var _preview := _Preview.new()


func _ready() -> void:
	if furnish_on_ready and not Engine.is_editor_hint():
		furnish()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		set_process(true)
	elif what == NOTIFICATION_PROCESS and Engine.is_editor_hint():
		_preview.refresh(self, _library)
	elif what == NOTIFICATION_PREDELETE and _builder:
		_builder.free_removed()


func _get_configuration_warnings() -> PackedStringArray:
	return [_preview.problem] if _preview.problem else []


## Replaces what was furnished before. On failure that stays, and [member error] says why.
func furnish() -> bool:
	var grid := _GridReader.new(self) if grid_map else null
	if not _library.load_database(database) or not _load_rooms(grid):
		return false
	var made := _library.furnish(scene_seed, gameplay_only, veto)
	if made.is_empty():
		return false
	_remove_nodes()
	if grid:
		global_transform = grid.frame
	contents = made
	_builder = _Builder.new(self, _library, grid.drawn if grid else [])
	for entity: Dictionary in made.entities:
		entity_created.emit(entity.node, entity)
	furnished.emit()
	return true


## Removes what was furnished.
func clear() -> void:
	_remove_nodes()
	contents = {}
	_library.forget_scene()


## The nodes as they stand, as a scene that needs nothing of this addon. Null when nothing is furnished.
func bake() -> PackedScene:
	if contents.is_empty():
		_library.fail("nothing is furnished yet")
		return null
	return _Baker.pack(self)


## Saves [method bake] as a .tscn or .scn file.
func bake_to(path: String) -> bool:
	path = _Library.path_of(path)
	if owner and path == owner.scene_file_path or path and path == scene_file_path:
		return _library.fail("%s is the scene that holds this node; bake to another file" % path)
	var scene := bake()
	if not scene:
		return false
	var status := ResourceSaver.save(scene, path)
	return status == OK or _library.fail('cannot save "%s": %s' % [path, error_string(status)])


func with_tag(tag: String) -> Array[Dictionary]:
	return _find(_Library.Search.TAG, tag)


func with_component(component: String) -> Array[Dictionary]:
	return _find(_Library.Search.COMPONENT, component)


func with_part(part: String) -> Array[Dictionary]:
	return _find(_Library.Search.PART, part)


func with_trait(wanted: String) -> Array[Dictionary]:
	return _find(_Library.Search.TRAIT, wanted)


func keys_of(lock: String) -> Array[Dictionary]:
	return _find(_Library.Search.UNLOCKS, lock)


## Empty when there is none, like the answers of the next four.
func with_id(id: String) -> Dictionary:
	var found := _find(_Library.Search.ID, id)
	return found[0] if found else {}


## The entity that a node belongs to, such as the body that a ray has hit.
func entity_of(node: Node) -> Dictionary:
	return _builder.entity_of(node) if _builder else {}


func room_at(point: Vector3) -> Dictionary:
	var index: int = _library.ask("room_at", [point], -1)
	return contents.rooms[index] if index >= 0 else {}


func collide(feet: Vector3, delta: Vector3, radius := 0.3, height := 1.8) -> Dictionary:
	return _linked(_library.ask("collide", [feet, radius, height, delta], {}))


func sight(from: Vector3, to: Vector3) -> Dictionary:
	return _linked(_library.ask("sight", [from, to], {}))


func move(feet: Vector3, delta: Vector3, radius := 0.3, height := 1.8) -> Vector3:
	return _library.ask("move", [feet, radius, height, delta], feet)


## [constant Vector3.INF] when there is no such place. [param room] is an index; -1 is any.
func random_point(point_seed: int, room := -1, radius := 0.3, height := 1.8) -> Vector3:
	var points := random_points(point_seed, 1, 0, room, radius, height)
	return points[0] if points else Vector3.INF


func random_points(
	point_seed: int, count: int, apart: float, room := -1, radius := 0.3, height := 1.8
) -> PackedVector3Array:
	return _library.ask("random_points", [Vector3(), radius, height, point_seed, room, count, apart], [])


## Corners for [method move] to follow, to the nearest place within [param reach] of [param to]. Empty when there is
## no way.
func find_path(feet: Vector3, to: Vector3, reach := 0.0, radius := 0.3, height := 1.8) -> PackedVector3Array:
	return _library.ask("path", [feet, radius, height, to, reach], [])


func solid_cells(cell: float, level := 0, radius := 0.0) -> Dictionary:
	return _library.ask("grid", [cell, level, radius], {})


## Moves an entity and its children, nodes included, or brings them back. Its scale must be uniform.
func place_entity(entity: Dictionary, to: Transform3D) -> void:
	if _library.ask("place", [entity.index, _Library.parts_of(to)]):
		_builder.follow_family(entity)


func remove_entity(entity: Dictionary) -> void:
	if _library.ask("place", [entity.index, null]):
		_builder.follow_family(entity)


## Adds a solid box to the queries, or replaces the one with that id. It gets no node.
func block(id: String, box: AABB, at := Transform3D()) -> void:
	_library.ask("block", [id, box.position, box.end, _Library.parts_of(at)])


func unblock(id: String) -> void:
	_library.ask("block", [id, Vector3(), Vector3(), null])


## A door's node shows and collides while it is shut.
func set_door(doorway: Dictionary, open: bool) -> void:
	if _library.ask("set_door", [doorway.index, open]):
		_builder.follow_door(doorway)


func is_open(doorway: Dictionary) -> bool:
	return _library.ask("is_open", [doorway.index], false)


func save_changes() -> String:
	return _library.ask("save_changes", [], "")


## Undoes every change, then makes those that [method save_changes] gave.
func load_changes(text: String) -> bool:
	if not _library.ask("load_changes", [text]):
		return false
	contents.entities.map(_builder.follow)
	contents.doorways.map(_builder.follow_door)
	return true


func _load_rooms(grid: _GridReader) -> bool:
	if grid:
		return _library.fail(grid.problem) if grid.problem else _library.load_tiles(grid.map)
	if layout_tiles:
		return _library.load_tiles(layout_tiles)
	return _library.load_data(layout_data) if layout_data else _library.load_layout(layout)


func _remove_nodes() -> void:
	if _builder:
		_builder.clear()
	_builder = null


func _bake_in_editor() -> void:
	if furnish() and bake_to(bake_path):
		print("Furnish: baked ", _Library.path_of(bake_path))
	if not preview:
		clear()


func _find(key: int, value: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for index: int in _library.ask("find", [key, value], []):
		found.append(contents.entities[index])
	return found


func _linked(contact: Dictionary) -> Dictionary:
	if contact:
		contact.room = contents.rooms[contact.room] if contact.room >= 0 else null
		contact.entity = contents.entities[contact.entity] if contact.entity >= 0 else null
	return contact
