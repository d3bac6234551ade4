extends "checks.gd"
## Rooms from a GridMap that is moved and turned, lies on both sides of its origin, and has its pivots at corners.

const GridReader := preload("res://addons/furnish/grid_reader.gd")
const Tile := FurnishDungeon.Tile
const ITEMS := ["Floor_Tile", "StoneWall", "wall-doorway", "statue", "x17"]
const FLOOR_TOP := 0.25

var grid := GridMap.new()
var dungeon: FurnishDungeon


func run() -> void:
	var names := {"Stairs_Up": Tile.STAIRS_UP, "stairs2": Tile.STAIRS_DOWN, "pillars": Tile.COLUMN, "indoor": -1}
	for name: String in names:
		expect(GridReader.meaning_of(name) == names[name], name)
	paint()
	dungeon = new_dungeon()
	dungeon.grid_map = grid
	dungeon.grid_floor = -1
	dungeon.grid_room_height = 4
	dungeon.grid_legend = {"x17": Tile.PIT}
	var label := add_label(Vector3i(-4, -1, -1))
	label.tags = "kitchen"
	add_label(Vector3i(0, -1, 0)).lock = "brass"
	add_label(Vector3i(-4, 3, -1)).tags = "of_another_storey"
	expect(dungeon.furnish(), dungeon.error)
	test_rooms()
	test_growing_keeps_the_other_rooms()
	test_problems(label)


func paint() -> void:
	grid.name = "Grid"
	grid.cell_size = Vector3(2, 3, 2)
	grid.cell_center_x = false
	grid.cell_center_y = false
	grid.mesh_library = MeshLibrary.new()
	var slab := BoxMesh.new()
	slab.size = Vector3(2, FLOOR_TOP, 2)
	for item in ITEMS.size():
		grid.mesh_library.create_item(item)
		grid.mesh_library.set_item_name(item, ITEMS[item])
		grid.mesh_library.set_item_mesh(item, slab)
		grid.mesh_library.set_item_mesh_transform(item, Transform3D(Basis(), Vector3(-1, FLOOR_TOP / 2, 0)))
	for x in range(-5, 6):
		for z in range(-2, 3):
			grid.set_cell_item(Vector3i(x, -1, z), 0)
			if x == 0:
				grid.set_cell_item(Vector3i(x, 0, z), 2 if z == 0 else 1)
	grid.set_cell_item(Vector3i(3, 0, 1), 3)
	grid.set_cell_item(Vector3i(3, -1, -1), 4)
	grid.transform = Transform3D(Basis(Vector3.UP, 0.7), Vector3(30, 5, -9))
	root.add_child(grid)


## The middle of the top of its slab, in the GridMap's space.
func top_of(cell: Vector3i) -> Vector3:
	return grid.map_to_local(cell) + Vector3(-1, FLOOR_TOP, 0)


func add_label(cell: Vector3i) -> FurnishLabel:
	var label := FurnishLabel.new()
	label.position = top_of(cell)
	grid.add_child(label)
	return label


func place_of(x: int, z: int) -> Vector3:
	return dungeon.to_local(grid.to_global(top_of(Vector3i(x, -1, z))))


func room_of(x: int, z: int) -> Dictionary:
	return dungeon.room_at(place_of(x, z) + Vector3.UP)


func test_rooms() -> void:
	expect(place_of(-5, -2).distance_to(Vector3(-9, 0, -3)) < TOLERANCE, "on the floor: %s" % place_of(-5, -2))
	expect(room_of(-5, -2).tags == ["kitchen"] and room_of(-5, -2).height == 4, "the label and the height")
	expect(room_of(-1, 2) == room_of(-5, -2) and room_of(1, 0) != room_of(-1, 0), "two rooms")
	expect(room_of(0, 1).is_empty() and room_of(6, 0).is_empty(), "walls and empty cells")
	expect(room_of(1, 0).pits.size() == 1, "the legend")
	expect(dungeon.collide(place_of(3, 1), Vector3(), 0.9).is_empty(), "nothing stands in a prop's cell")
	expect(dungeon.collide(place_of(-1, 0), Vector3(4, 0, 0)).blocker == "door", "the locked door")
	var shell: Node = room_of(1, 0).node.get_node("Shell")
	expect(shell.has_node("Ceiling") and not shell.has_node("Wall") and not shell.has_node("Floor"), "the shell")


func poses_in(room: Dictionary) -> Array:
	var own: Array = dungeon.contents.entities.filter(func(each: Dictionary) -> bool: return each.room == room.index)
	return own.map(func(each: Dictionary) -> Array: return [each.id, each.node.global_transform])


func test_growing_keeps_the_other_rooms() -> void:
	var before := poses_in(room_of(1, 0))
	var area: int = room_of(-5, -2).outline.hash()
	for z in range(-2, 3):
		grid.set_cell_item(Vector3i(-6, -1, z), 0)
	expect(dungeon.furnish() and room_of(-6, 0).outline.hash() != area, "the kitchen grows")
	expect(before.size() > 5 and poses_in(room_of(1, 0)) == before, "the other room stays as it was")


func test_problems(label: FurnishLabel) -> void:
	label.name = "Stray"
	label.position.x = 100
	expect(not dungeon.furnish() and '"Stray" where there is no floor' in dungeon.error, dungeon.error)
	label.free()
	dungeon.grid_floor = 7
	expect(not dungeon.furnish() and "no floor in layer 7" in dungeon.error, dungeon.error)
	grid.cell_size.x = 1
	expect(not dungeon.furnish() and "not square" in dungeon.error, dungeon.error)
	grid.reparent(dungeon)
	expect(not dungeon.furnish() and "under the dungeon" in dungeon.error, dungeon.error)
