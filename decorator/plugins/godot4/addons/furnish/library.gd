@tool
extends RefCounted
## The native library, with Godot's files behind it.

enum Search { TAG, COMPONENT, ID, PART, TRAIT, UNLOCKS }

const NATIVE_CLASS := &"FurnishNative"
const MISSING := "the native library in addons/furnish is not loaded: build it for this system, and restart Godot"

## Why the last call failed.
var error := ""
## Each file that was asked for, with the time at which it had last been changed.
var files: Dictionary[String, int] = {}

var _native: RefCounted = ClassDB.instantiate(NATIVE_CLASS) if ClassDB.class_exists(NATIVE_CLASS) else null
var _database := ""


## The inspector gives a file by its uid.
static func path_of(file: String) -> String:
	if file.begins_with("uid://") and ResourceUID.has_id(ResourceUID.text_to_id(file)):
		return ResourceUID.get_id_path(ResourceUID.text_to_id(file))
	return file


## A transform as the native methods take it.
static func parts_of(pose: Transform3D) -> Array:
	var turn := pose.basis.get_rotation_quaternion()
	return [pose.origin, Vector3(turn.x, turn.y, turn.z), turn.w, pose.basis.x.length()]


## Always false.
func fail(why: String) -> bool:
	error = why
	push_error("Furnish: " + why)
	return false


## [param otherwise] stands in for a failure, and for an answer of null.
func ask(method: StringName, arguments: Array, otherwise: Variant = null) -> Variant:
	var answer: Variant = _native.callv(method, arguments) if _native else null
	error = _native.call(&"take_error") if _native else MISSING
	if error:
		fail(error)
	return otherwise if answer == null else answer


## A game reads it once, and the editor each time.
func load_database(file: String) -> bool:
	var path := path_of(file)
	if path.is_empty():
		return fail("set `database`")
	if path == _database and not Engine.is_editor_hint():
		return true
	files.clear()
	if not _load_file(&"load_database", path):
		return false
	_database = path
	return true


func load_layout(file: String) -> bool:
	return _load_file(&"load_layout", path_of(file)) if file else fail("set `layout` or `grid_map`")


func load_data(layout: Dictionary) -> bool:
	var bytes := JSON.stringify(_plain(layout), "", false, true).to_utf8_buffer()
	return ask(&"load_layout", ["layout_data", func(_path: String) -> PackedByteArray: return bytes], false)


func load_tiles(map: Dictionary) -> bool:
	var settings := []
	for setting: String in map.get("settings", {}):
		settings.append([setting, map.settings[setting]])
	var first := Vector2i(map.get("first", Vector2i()))
	var tiles := [map.get("tiles", []), map.get("columns", 0), map.get("cell", 0.0), map.get("labels", [])]
	return ask(&"load_tiles", tiles + [settings, first.x, first.y, map.get("height", 0.0)], false)


## The scene's contents, linked to each other; empty on failure.
func furnish(scene_seed: int, gameplay_only: bool, veto: Callable) -> Dictionary:
	var made: Dictionary = ask(&"furnish", [scene_seed, gameplay_only, null if veto.is_null() else veto], {})
	if made.is_empty():
		return made
	for part: Dictionary in made.parts:
		part.components = JSON.parse_string(part.components)
		if part.mesh:
			part.mesh = _scheme_of(_database) + part.mesh
	for i: int in made.doorways.size():
		made.doorways[i].index = i
	for i: int in made.rooms.size():
		var room: Dictionary = made.rooms[i]
		room.index = i
		for piece: Dictionary in room.pieces:
			piece.part = made.parts[piece.part]
			piece.node = null
		room.doorways = room.doorways.map(func(index: int) -> Dictionary: return made.doorways[index])
	for entity: Dictionary in made.entities:
		entity.part = made.parts[entity.part]
		entity.components = JSON.parse_string(entity.components)
		entity.children = []
		if entity.parent >= 0:
			made.entities[entity.parent].children.append(entity)
	for planting: Dictionary in made.plantings:
		planting.part = made.parts[planting.part]
	return made


func forget_scene() -> void:
	if _native:
		_native.call(&"forget_scene")


static func _scheme_of(path: String) -> String:
	return path.left(path.find("://") + 3) if "://" in path else ""


static func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return [value.x, value.y, value.z]
		TYPE_QUATERNION:
			return [value.x, value.y, value.z, value.w]
		TYPE_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			return Array(value).map(_plain)
		TYPE_DICTIONARY:
			var copy := {}
			for key: Variant in value:
				copy[key] = _plain(value[key])
			return copy
	return value


# The library tidies paths as a file system would, so it is given them without their "res://" or "user://".
func _load_file(method: StringName, path: String) -> bool:
	var scheme := _scheme_of(path)
	if not FileAccess.file_exists(path):
		files[path] = 0
		return fail("%s: there is no such file" % path)
	return ask(method, [path.trim_prefix(scheme), _read.bind(scheme)], false)


# Through Godot, which also reads an exported game's pack.
func _read(path: String, scheme: String) -> Variant:
	var place := path.replace("stock:", "res://addons/furnish/") if path.begins_with("stock:") else scheme + path
	var file := FileAccess.open(place, FileAccess.READ)
	if Engine.is_editor_hint():
		files[place] = FileAccess.get_modified_time(place) if file else 0
	return file.get_buffer(file.get_length()) if file else null
