# Furnishes the demo, and compares its nodes with the scene file named by --expected=. tools/check-godot runs it.
extends SceneTree

const Dungeon := preload("res://addons/furnish/dungeon.gd")
# Godot's numbers are 32-bit floats.
const TOLERANCE := 0.0001
const ONE_ROOM := {
	"format": "furnish-layout", "version": 1,
	"rooms": [{"id": "box", "outline": [[0, 0], [8, 0], [8, 6], [0, 6]], "doors": [{"at": [4, 0]}]}]
}

var failures := 0
var compared := {"entities": 0, "bodies": 0, "lights": 0, "plants": 0}


func _initialize() -> void:
	var expected := read_expected()
	var dungeon := new_dungeon("res://furnish/databases/stock.json")
	dungeon.layout = "res://furnish/databases/layouts/demo.json"
	dungeon.scene_seed = int(expected["seed"])
	expect(dungeon.furnish(), dungeon.error)
	expect(dungeon.contents.checksum == expected.checksum, "the checksum")
	expect(dungeon.get_child_count() == expected.rooms.size(), "a node for each room")
	for i in expected.rooms.size():
		compare_room(dungeon.get_child(i), expected.rooms[i], expected.parts)
	expect(compared.values().min() > 0, "the demo has some of everything")
	test_queries(dungeon)
	test_pieces(dungeon, expected.rooms)
	test_failure_keeps_the_nodes(dungeon)
	test_the_generated_shell(dungeon)
	test_prefabs_and_vetoes()
	test_a_changing_world_of_tiles()
	print("passed: " if failures == 0 else "FAILED: ", compared)
	quit(1 if failures else 0)


func expect(holds: bool, what: String) -> void:
	if not holds:
		failures += 1
		print("wrong: ", what)


func read_expected() -> Dictionary:
	var file := File.new()
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--expected="):
			file.open(argument.trim_prefix("--expected="), File.READ)
	return parse_json(file.get_as_text())


func new_dungeon(database: String) -> Dungeon:
	var dungeon := Dungeon.new()
	dungeon.furnish_on_ready = false
	dungeon.database = database
	root.add_child(dungeon)
	return dungeon


# From position, rotation and scale, with Godot's own arithmetic.
func expect_transform(found: Transform, n: Array, what: String) -> void:
	var scale: Vector3 = Vector3.ONE * n[7] if n.size() == 8 else Vector3(n[7], n[8], n[9])
	var basis := Basis(Quat(n[3], n[4], n[5], n[6]).normalized()) * Basis().scaled(scale)
	var wanted := Transform(basis, Vector3(n[0], n[1], n[2]))
	for column in 4:
		expect(found[column].distance_to(wanted[column]) < TOLERANCE, "%s: %s, not %s" % [what, found, wanted])


func compare_room(node: Spatial, room: Dictionary, parts: Dictionary) -> void:
	var plantings: Array = room.get("vegetation", [])
	expect(node.get_child_count() == room.entities.size() + plantings.size(), room.id + ": its nodes")
	for i in room.entities.size():
		compare_entity(node.get_child(i), room.entities[i], parts[room.entities[i].part])
	var made := []
	for planting in node.get_parent().contents.plantings:
		if planting.room == node.get_index():
			made.append(planting)
	for i in plantings.size():
		compare_planting(made[i], plantings[i])


func compare_entity(node: Spatial, entity: Dictionary, part: Dictionary) -> void:
	compared.entities += 1
	expect(node.get_meta("furnish").id == entity.id, entity.id)
	expect_transform(node.transform, entity.position + entity.rotation + [entity.scale], entity.id)
	if part.has("mesh"):
		var model: String = part.mesh.get_file().get_basename() + ".glb"
		expect(node.get_child(0).filename.get_file() == model, entity.id + ": its mesh")
		expect(node.has_node("Body") == (part.get("layer", "solid") == "solid"), entity.id + ": its collider")
	expect(node.has_node("Light") == part.get("components", {}).has("light"), entity.id + ": its light")
	compared.bodies += int(node.has_node("Body"))
	compared.lights += int(node.has_node("Light"))


func compare_planting(made: Dictionary, planting: Dictionary) -> void:
	var multimesh: MultiMesh = made.node.get_child(0).multimesh
	expect(made.count == planting.instances.size(), planting.part + ": its count")
	for i in planting.instances.size():
		compared.plants += 1
		var found := Transform()
		if OS.get_name() == "Server":
			# Without a renderer a MultiMesh keeps nothing, so this reads what it was given.
			for cell in 12:
				found[cell % 4][cell / 4] = made.transforms[12 * i + cell]
		else:
			found = multimesh.get_instance_transform(i)
		expect_transform(found, planting.instances[i], planting.part)


func test_queries(dungeon: Dungeon) -> void:
	var lit: Array = dungeon.with_component("light")
	expect(lit.size() == compared.lights and dungeon.with_id(lit[0].id).node == lit[0].node, "finding entities")
	var feet: Vector3 = dungeon.random_point(1, 0)
	expect(dungeon.room_at(feet).node == dungeon.get_child(0), "the room of a random point")
	expect(dungeon.collide(feet, Vector3()).empty(), "a random point is free")
	var contact: Dictionary = dungeon.collide(feet, Vector3(300, 0, 200))
	expect(contact.fraction < 1 and dungeon.move(feet, Vector3(300, 0, 200)).distance_to(feet) < 100, "walls stop")
	expect(dungeon.sight(feet + Vector3.UP, feet + Vector3.DOWN).blocker in ["floor", "entity"], "the floor hides")
	var grid: Dictionary = dungeon.solid_cells(0.5)
	expect(grid.cells.size() == grid.columns * grid.rows and 0 in grid.cells and 1 in grid.cells, "the grid")


func test_pieces(dungeon: Dungeon, rooms: Array) -> void:
	dungeon.shell = true
	expect(dungeon.furnish(), dungeon.error)
	compared.pieces = 0
	for i in rooms.size():
		var pieces: Array = rooms[i].get("shell", [])
		for j in pieces.size():
			var node: Spatial = dungeon.get_child(i).get_node("Shell").get_child(j)
			expect_transform(node.transform, pieces[j].position + pieces[j].rotation + pieces[j].scale, pieces[j].part)
			compared.pieces += 1
	expect(compared.pieces > 0, "the demo has shell pieces")


func test_failure_keeps_the_nodes(dungeon: Dungeon) -> void:
	var rooms := dungeon.get_child_count()
	dungeon.layout = "res://absent.json"
	expect(not dungeon.furnish() and "absent.json" in dungeon.error, "a missing layout is named")
	expect(dungeon.get_child_count() == rooms, "a failure keeps the old rooms")
	dungeon.layout_data = ONE_ROOM
	expect(dungeon.furnish() and dungeon.get_child_count() == 1, "furnishing again replaces them")


func test_the_generated_shell(dungeon: Dungeon) -> void:
	var faces: PoolVector3Array = dungeon.get_node("box/Shell/Body").get_child(0).shape.get_faces()
	var box := AABB()
	for corner in faces:
		box = box.expand(corner)
	expect(box.end.distance_to(Vector3(8, 3.2, 6)) < TOLERANCE and dungeon.has_node("box/Shell/Wall"), "the shell")


func east_of_three(_part: String, pose: Transform, _bounds: AABB) -> bool:
	return pose.origin.x > 3


func test_prefabs_and_vetoes() -> void:
	var model := Position3D.new()
	var prefab := PackedScene.new()
	prefab.pack(model)
	model.free()
	prefab.take_over_path("res://marker.tscn")
	var part := {
		"id": "marker", "prefab": "res://marker.tscn", "system_tags": ["floor"],
		"bounds": {"min": [-0.3, 0, -0.3], "max": [0.3, 1, 0.3]}, "components": {"loot": {"gold": 3}}
	}
	var file := File.new()
	file.open("user://markers.json", File.WRITE)
	file.store_string(to_json({"format": "furnish-database", "version": 1, "parts": [part]}))
	file.close()
	var dungeon := new_dungeon("user://markers.json")
	dungeon.layout_data = ONE_ROOM
	dungeon.veto = funcref(self, "east_of_three")
	expect(dungeon.furnish() and dungeon.contents.entities.size() > 0, "markers are placed " + dungeon.error)
	for entity in dungeon.contents.entities:
		expect(entity.node.get_child(0) is Position3D and not entity.node.has_node("Body"), "a prefab stands alone")
		expect(entity.node.translation.x <= 3 and entity.part.components.loot.gold == 3, "the veto and components")


func test_a_changing_world_of_tiles() -> void:
	var tiles := []
	for i in 9 * 4:
		tiles.append(Dungeon.Tile.WALL if i % 9 == 4 else Dungeon.Tile.ROOM)
	tiles[9 + 4] = Dungeon.Tile.DOOR
	var dungeon := new_dungeon("res://furnish/databases/stock.json")
	var labels := [[4, 1, "lock", "brass"], [7, 2, "pin", "stores:barrel"]]
	dungeon.layout_tiles = {"tiles": tiles, "columns": 9, "labels": labels, "settings": {"tile": 1.5}}
	dungeon.shell = true
	expect(dungeon.furnish(), dungeon.error)
	var door := {}
	for each in dungeon.contents.doorways:
		door = each if each.locks else door
	expect(door.locks == ["brass"] and door.beyond in dungeon.contents.rooms[door.room].neighbours, "the doorway")
	var feet := Vector3(5.5, 0, 2.25)
	var beyond := Vector3(8, 0, 2.25)
	expect(dungeon.collide(feet, beyond - feet).id == door.id and not dungeon.find_path(feet, beyond), "a lock shuts")
	expect(door.node.visible, "a shut door's leaf shows")
	dungeon.set_door(door, true)
	expect(not door.node.visible, "an open door's leaf does not")
	expect(dungeon.is_open(door) and dungeon.find_path(feet, beyond).back() == beyond, "a path through the open door")
	dungeon.block("boulder", AABB(Vector3(6.5, 0, 2), Vector3(0.5, 2, 0.5)))
	expect(dungeon.collide(feet, beyond - feet).blocker == "added", "a blocker")
	var barrel := {}
	for each in dungeon.with_part("stores"):
		barrel = each if each.transform.origin == Vector3(11.25, 0, 3.75) else barrel
	dungeon.place_entity(barrel, Transform(Basis(Vector3.UP, 1), Vector3(2, 0, 2)))
	var saved := dungeon.save_changes()
	dungeon.remove_entity(barrel)
	dungeon.unblock("boulder")
	expect(barrel.node.get_parent() == null and dungeon.find_path(feet, beyond), "removing")
	expect(dungeon.load_changes(saved) and barrel.node.get_parent() != null, "loading brings the node back")
	expect_transform(barrel.node.transform, [2, 0, 2, 0, sin(0.5), 0, cos(0.5), 1], "the barrel")
	expect(dungeon.random_points(1, 3, 1.0).size() == 3 and dungeon.with_trait("decor").size() > 10, "points and traits")
