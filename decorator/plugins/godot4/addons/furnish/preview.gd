@tool
extends RefCounted
## Keeps a dungeon in the editor up to date. It looks for changes, since a GridMap tells nobody of its cells.

const Library := preload("library.gd")
const GridReader := preload("grid_reader.gd")
const MILLISECONDS_BETWEEN_LOOKS := 300

## Why there is no preview, or only an old one.
var problem := ""

var _next_look := 0
var _shown := []


func refresh(dungeon: FurnishDungeon, library: Library) -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	var inputs := _inputs_of(dungeon)
	if inputs != _shown or library.files.keys().any(_has_changed.bind(library)):
		_shown = inputs
		library.files.clear()
		problem = _show(dungeon)
		dungeon.update_configuration_warnings()
	_next_look = Time.get_ticks_msec() + MILLISECONDS_BETWEEN_LOOKS


static func _has_changed(path: String, library: Library) -> bool:
	return library.files[path] != (FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0)


static func _inputs_of(dungeon: FurnishDungeon) -> Array:
	var inputs := [dungeon.layout_data.hash(), dungeon.layout_tiles.hash()]
	for property in dungeon.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_STORAGE:
			inputs.append(hash(dungeon.get(property.name)))
	if dungeon.grid_map:
		inputs.append(GridReader.fingerprint_of(dungeon.grid_map))
	return inputs


static func _show(dungeon: FurnishDungeon) -> String:
	var has_rooms: bool = dungeon.grid_map or dungeon.layout or dungeon.layout_data or dungeon.layout_tiles
	if dungeon.preview and dungeon.database and has_rooms:
		return "" if dungeon.furnish() else dungeon.error
	dungeon.clear()
	if not dungeon.database:
		return "Set a database."
	return "Set a layout or a grid map, unless a script gives the rooms." if dungeon.preview else ""
