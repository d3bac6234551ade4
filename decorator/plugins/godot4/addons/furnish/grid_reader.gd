@tool
extends RefCounted
## One storey of a GridMap as a map of tiles.

const Tile := FurnishDungeon.Tile
const MOST_CELLS := 4_194_304
## An item is the first of these that a word of its name says.
const WORDS := {
	Tile.DOOR: ["door", "doorway", "gate", "archway", "portcullis"],
	Tile.STAIRS_DOWN: ["stair", "staircase"],
	Tile.WALL: ["wall", "rock", "solid"],
	Tile.COLUMN: ["column", "pillar"],
	Tile.PIT: ["pit", "hole", "chasm"],
	Tile.CORRIDOR: ["corridor", "aisle", "hallway"],
	Tile.ROOM: ["room"],
	Tile.FLOOR: ["floor", "ground"],
}
const PLAIN := [Tile.FLOOR, Tile.ROOM, Tile.CORRIDOR]

## For FurnishDungeon.layout_tiles.
var map := {}
## The world's transform of the tiles' origin, on top of the floor.
var frame := Transform3D()
## The shell's surfaces that the GridMap shows itself.
var drawn := ["floor", "pit", "column"]
## Why it cannot be read.
var problem := ""

var _grid: GridMap
var _layer: int
var _meanings: Dictionary[int, int] = {}
var _tiles: Dictionary[Vector2i, int] = {}


## Changes whenever the rooms may.
static func fingerprint_of(grid: GridMap) -> int:
	if not grid.is_inside_tree():
		return 0
	var all := [grid.get(&"data"), grid.global_transform, grid.map_to_local(Vector3i.ONE), grid.cell_size]
	for item in grid.mesh_library.get_item_list() if grid.mesh_library else PackedInt32Array():
		all.append(grid.mesh_library.get_item_name(item))
	for label in _labels_of(grid):
		all.append([label.global_position, label._given()])
	return hash(all)


## A Tile, or -1 when the name says nothing.
static func meaning_of(item_name: String) -> int:
	var words := item_name.to_snake_case().replace("-", "_").replace(".", "_").split("_")
	for tile: int in WORDS:
		if WORDS[tile].any(func(word: String) -> bool: return word in words or word + "s" in words):
			return Tile.STAIRS_UP if tile == Tile.STAIRS_DOWN and "up" in words else tile
	return -1


static func _labels_of(grid: GridMap) -> Array[FurnishLabel]:
	var labels: Array[FurnishLabel] = []
	for node in grid.find_children("*", "Marker3D", true, false):
		if node is FurnishLabel:
			labels.append(node)
	return labels


func _init(dungeon: FurnishDungeon) -> void:
	_grid = dungeon.grid_map
	_layer = dungeon.grid_floor
	problem = _problem_of(dungeon)
	if not problem:
		problem = _read(dungeon)
	if problem:
		problem = 'the GridMap "%s" %s' % [_grid.name, problem]


func _problem_of(dungeon: FurnishDungeon) -> String:
	if not _grid.is_inside_tree() or not dungeon.is_inside_tree():
		return "and the dungeon must be in the scene tree"
	if dungeon.is_ancestor_of(_grid):
		return "must not be under the dungeon, which moves onto it"
	if not _grid.mesh_library:
		return "has no mesh library"
	if not is_equal_approx(_grid.cell_size.x, _grid.cell_size.z):
		return "has cells that are not square"
	return ""


func _read(dungeon: FurnishDungeon) -> String:
	for item in _grid.mesh_library.get_item_list():
		var item_name := _grid.mesh_library.get_item_name(item)
		_meanings[item] = dungeon.grid_legend.get(item_name, meaning_of(item_name))
	var sample: Variant = _read_cells()
	if sample == null:
		return "has no floor in layer %d" % _layer
	var extent := Rect2i(sample.x, sample.z, 0, 0)
	for at in _tiles:
		extent = extent.expand(at).expand(at + Vector2i.ONE)
	if extent.size.x * extent.size.y > MOST_CELLS:
		return "spans %d by %d cells; the limit is %d in all" % [extent.size.x, extent.size.y, MOST_CELLS]
	var tiles := PackedByteArray()
	tiles.resize(extent.get_area())
	for at in _tiles:
		tiles[(at.y - extent.position.y) * extent.size.x + at.x - extent.position.x] = _tiles[at]
	frame = _grid.global_transform.translated_local(_origin_by(sample))
	map = {"tiles": tiles, "columns": extent.size.x, "first": extent.position, "cell": _rounded(_grid.cell_size.x)}
	map.height = dungeon.grid_room_height
	if Tile.WALL in _tiles.values():
		drawn += ["wall", "passage"]
	return _read_labels()


# Godot keeps 1.2 as a float, which is 1.2000000477.
static func _rounded(metres: float) -> float:
	return roundf(metres * 1e5) / 1e5


# Gives a cell of the commonest item of plain floor, or null.
func _read_cells() -> Variant:
	var floors: Dictionary[int, Array] = {}
	var cells := _grid.get_used_cells()
	for cell in cells:
		if cell.y == _layer:
			var item := _grid.get_cell_item(cell)
			var tile: int = Tile.FLOOR if _meanings.get(item, -1) < 0 else _meanings[item]
			_tiles[Vector2i(cell.x, cell.z)] = tile
			if tile in PLAIN:
				floors.get_or_add(item, []).append(cell)
	for cell in cells:
		if cell.y == _layer + 1:
			_stand(Vector2i(cell.x, cell.z), _meanings.get(_grid.get_cell_item(cell), -1))
	var commonest := []
	for item in _grid.mesh_library.get_item_list():
		if floors.get(item, []).size() > commonest.size():
			commonest = floors[item]
	return commonest.min()


# What stands in the layer above the floor. A floor there is another storey's, and an unknown item is a prop.
func _stand(at: Vector2i, tile: int) -> void:
	var below: int = _tiles.get(at, Tile.WALL)
	if tile == Tile.WALL and below != Tile.DOOR:
		_tiles[at] = tile
	elif below in PLAIN and tile not in PLAIN:
		_tiles[at] = Tile.KEEP_OUT if tile < 0 else tile


# Where cell (0, 0) begins in the GridMap's space, judged by the mesh in one cell of floor, wherever its pivot is.
func _origin_by(cell: Vector3i) -> Vector3:
	var item := _grid.get_cell_item(cell)
	var mesh := _grid.mesh_library.get_item_mesh(item)
	var size := _grid.cell_size
	if not mesh:
		return Vector3(0, _layer * size.y, 0)
	var placed := Transform3D(_grid.get_cell_item_basis(cell) * _grid.cell_scale, _grid.map_to_local(cell))
	var box := placed * _grid.mesh_library.get_item_mesh_transform(item) * mesh.get_aabb()
	var corner := box.get_center() - (Vector3(cell) + Vector3(0.5, 0, 0.5)) * size
	return Vector3(snappedf(corner.x, size.x / 2), box.end.y, snappedf(corner.z, size.z / 2))


func _read_labels() -> String:
	map.labels = []
	for label in _labels_of(_grid):
		var place: Vector3 = frame.affine_inverse() * label.global_position
		# It belongs to another storey.
		if place.y < -_grid.cell_size.y / 2 or place.y >= map.height - 0.01:
			continue
		var at := Vector2i((Vector2(place.x, place.z) / map.cell).floor())
		if _tiles.get(at, Tile.WALL) == Tile.WALL:
			return 'has its label "%s" where there is no floor' % label.name
		var given := label._given()
		for field: String in given:
			map.labels.append([at.x - map.first.x, at.y - map.first.y, field, given[field]])
	return ""
