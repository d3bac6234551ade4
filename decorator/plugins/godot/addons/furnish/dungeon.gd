# Furnishes a layout from a database and a seed, as children of this node. Positions are in this node's own space.
class_name FurnishDungeon
extends Spatial

signal entity_created(node, entity)
signal furnished

const Native := preload("native.gdns")
const Builder := preload("builder.gd")
const _Shell := preload("shell.gd")
enum Tile { WALL, FLOOR, ROOM, CORRIDOR, DOOR, COLUMN, PIT, KEEP_OUT, STAIRS_UP, STAIRS_DOWN }
enum Key { TAG, COMPONENT, ID, PART, TRAIT, UNLOCKS }

export(String, FILE, "*.json") var database := ""
export(String, FILE, "*.json") var layout := ""
export var scene_seed := 0
export var furnish_on_ready := true
export var gameplay_only := false
export var shell := false
export var colliders := true
export(int, LAYERS_3D_PHYSICS) var collision_layer := 1
export var lights := true
export var energy_per_candela := 0.15

# The contents of a layout file, for rooms made at run time. Unless it is empty, it is used in place of `layout`.
var layout_data := {}
# A map of tiles: `tiles` (Tile values, row by row) and `columns`; optionally `cell`, `first`, `height`, `settings`,
# and `labels` as [column, row, field, value]. Unless it is empty, it is used in place of both.
var layout_tiles := {}
# Called with a part's name, its Transform and its AABB before a decor part is placed. True rejects the pose.
var veto: FuncRef = null
# What was furnished last: rooms, parts, entities, plantings, doorways, unmet, generator and both checksums.
var contents := {}
# Why the last call failed.
var error := ""

var _native: Reference = Native.new()
var _loaded_database := ""
var _scheme := ""
var _builder: Builder = null


func _ready() -> void:
	if furnish_on_ready:
		furnish()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _builder:
		_builder.free_removed()


func _process(_delta: float) -> void:
	var camera := get_viewport().get_camera()
	if _builder and camera:
		_builder.cull_plants(to_local(camera.global_transform.origin))


# Replaces what was furnished before. On failure that stays, and `error` says why.
func furnish() -> bool:
	if database != _loaded_database or database.empty():
		if not _load("load_database", database, "_read_file"):
			return false
		_loaded_database = database
	if not _load_layout():
		return false
	var made = _ask("furnish", [scene_seed, gameplay_only, veto])
	if made == null:
		return false
	if _builder:
		_builder.clear()
	contents = made
	for part in contents.parts:
		if part.mesh:
			part.mesh = _scheme_of(database) + part.mesh
	_builder = Builder.new(self, contents)
	if shell:
		var maker := _Shell.new(self, _builder, _native)
		for i in contents.rooms.size():
			contents.rooms[i].node.add_child(maker.node_of(i))
		_follow_doors(contents.doorways)
	for entity in contents.entities:
		emit_signal("entity_created", entity.node, entity)
	emit_signal("furnished")
	return true


func with_tag(tag: String) -> Array:
	return _find(Key.TAG, tag)


func with_component(component: String) -> Array:
	return _find(Key.COMPONENT, component)


func with_part(part: String) -> Array:
	return _find(Key.PART, part)


func with_trait(wanted: String) -> Array:
	return _find(Key.TRAIT, wanted)


func keys_of(lock: String) -> Array:
	return _find(Key.UNLOCKS, lock)


# Empty when there is none, like the answers of the next three.
func with_id(id: String) -> Dictionary:
	var found := _find(Key.ID, id)
	return found[0] if found else {}


func room_at(point: Vector3) -> Dictionary:
	var index = _ask("room_at", [point])
	return contents.rooms[index] if index != null and index >= 0 else {}


func collide(feet: Vector3, delta: Vector3, radius := 0.3, height := 1.8) -> Dictionary:
	return _contact(_ask("collide", [feet, radius, height, delta]))


func sight(from: Vector3, to: Vector3) -> Dictionary:
	return _contact(_ask("sight", [from, to]))


func move(feet: Vector3, delta: Vector3, radius := 0.3, height := 1.8) -> Vector3:
	var end = _ask("move", [feet, radius, height, delta])
	return feet if end == null else end


# Vector3.INF when there is no such place. `room` is an index; -1 is any.
func random_point(point_seed: int, room := -1, radius := 0.3, height := 1.8) -> Vector3:
	var points := random_points(point_seed, 1, 0, room, radius, height)
	return points[0] if points else Vector3.INF


func random_points(point_seed: int, count: int, apart: float, room := -1, radius := 0.3, height := 1.8) -> Array:
	var points = _ask("random_points", [Vector3(), radius, height, point_seed, room, count, apart])
	return [] if points == null else points


# Corners for `move` to follow, to the nearest place within `reach` of `to`. Empty when there is no way.
func find_path(feet: Vector3, to: Vector3, reach := 0.0, radius := 0.3, height := 1.8) -> Array:
	var points = _ask("path", [feet, radius, height, to, reach])
	return [] if points == null else points


func solid_cells(cell: float, level := 0, radius := 0.0) -> Dictionary:
	var grid = _ask("grid", [cell, level, radius])
	return {} if grid == null else grid


# Moves an entity and its children, nodes included, or brings them back. Its scale must be uniform.
func place_entity(entity: Dictionary, to: Transform) -> void:
	if _ask("place", [entity.index, _parts_of(to)]):
		_follow_family(entity)


func remove_entity(entity: Dictionary) -> void:
	if _ask("place", [entity.index, null]):
		_follow_family(entity)


# Adds a solid box to the queries, or replaces the one with that id. It gets no node.
func block(id: String, box: AABB, at := Transform()) -> void:
	_ask("block", [id, box.position, box.end, _parts_of(at)])


func unblock(id: String) -> void:
	_ask("block", [id, Vector3(), Vector3(), null])


func set_door(doorway: Dictionary, open: bool) -> void:
	if _ask("set_door", [doorway.index, open]):
		_follow_doors([doorway])


func is_open(doorway: Dictionary) -> bool:
	return true if _ask("is_open", [doorway.index]) else false


func save_changes() -> String:
	var text = _ask("save_changes", [])
	return "" if text == null else text


# Undoes every change, then makes those that `save_changes` gave.
func load_changes(text: String) -> bool:
	if not _ask("load_changes", [text]):
		return false
	for entity in contents.entities:
		_builder.follow(entity, _native.transform(entity.index))
	_follow_doors(contents.doorways)
	return true


static func _parts_of(pose: Transform) -> Array:
	var turn := pose.basis.get_rotation_quat()
	return [pose.origin, Vector3(turn.x, turn.y, turn.z), turn.w, pose.basis.x.length()]


func _follow_family(entity: Dictionary) -> void:
	_builder.follow(entity, _native.transform(entity.index))
	for child in entity.children:
		_follow_family(child)


func _follow_doors(doorways: Array) -> void:
	for doorway in doorways:
		if doorway.has("node") and is_instance_valid(doorway.node):
			doorway.node.visible = not is_open(doorway)


func _load_layout() -> bool:
	if layout_tiles.empty():
		if layout_data.empty():
			return _load("load_layout", layout, "_read_file")
		return _load("load_layout", "layout_data", "_read_data")
	var settings := []
	for setting in layout_tiles.get("settings", {}):
		settings.append([setting, layout_tiles.settings[setting]])
	var tiles := PoolByteArray(layout_tiles.get("tiles", []))
	var size := [layout_tiles.get("columns", 0), layout_tiles.get("cell", 0.0)]
	var first: Vector2 = layout_tiles.get("first", Vector2())
	var place := [first.x, first.y, layout_tiles.get("height", 0.0)]
	return _ask("load_tiles", [tiles] + size + [layout_tiles.get("labels", []), settings] + place) != null


func _ask(method: String, arguments: Array):
	var answer = _native.callv(method, arguments)
	error = _native.take_error()
	if error:
		push_error("Furnish: " + error)
	return answer


func _find(key: int, value: String) -> Array:
	var indices = _ask("find", [key, value])
	var found := []
	for index in indices if indices else []:
		found.append(contents.entities[index])
	return found


func _contact(contact) -> Dictionary:
	if contact == null:
		return {}
	contact.room = contents.rooms[contact.room]
	contact.entity = contents.entities[contact.entity] if contact.entity >= 0 else null
	return contact


# The library tidies paths as a file system would, so it is given them without their "res://" or "user://".
func _load(method: String, path: String, reader: String) -> bool:
	_scheme = _scheme_of(path)
	return _ask(method, [path.trim_prefix(_scheme), funcref(self, reader)]) != null


static func _scheme_of(path: String) -> String:
	return path.left(path.find("://") + 3) if "://" in path else ""


# Through Godot, which also reads an exported game's pack.
func _read_file(path: String):
	var file := File.new()
	var place: String = path.replace("stock:", "res://addons/furnish/") if path.begins_with("stock:") else _scheme + path
	if file.open(place, File.READ) != OK:
		return null
	return file.get_buffer(file.get_len())


func _read_data(_path: String) -> PoolByteArray:
	return to_json(layout_data).to_utf8()
