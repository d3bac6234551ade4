extends "checks.gd"
## Rooms from data, prefabs, queries, changes and failures.

const Tile := FurnishDungeon.Tile
const ONE_ROOM := {
	"format": "furnish-layout",
	"version": 1,
	"rooms": [{"id": "箱", "outline": [Vector2(0, 0), [8, 0], [8, 6], [0, 6]], "doors": [{"at": Vector2(4, 0)}]}],
}


func run() -> void:
	await test_queries_agree_with_physics()
	test_failures_keep_the_nodes()
	test_prefabs_and_vetoes()
	test_a_stock_style()
	await test_a_changing_world_of_tiles()


func test_a_stock_style() -> void:
	var cask := {"id": "cask", "tags": ["barrel"], "bounds": {"min": [0, 0, 0], "max": [0.6, 0.9, 0.6]}}
	var kit := {"format": "furnish-database", "version": 1, "style": "castle", "parts": [cask]}
	var dungeon := new_dungeon(write_json("user://kit.json", kit))
	dungeon.layout = "res://furnish/databases/layouts/demo.json"
	expect(dungeon.furnish() and dungeon.with_part("cask").size() > 0, "a stock style places a kit: " + dungeon.error)
	dungeon.free()


func ray(from: Vector3, to: Vector3) -> Dictionary:
	return root.world_3d.direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to))


func settle() -> void:
	await physics_frame
	await physics_frame


func test_queries_agree_with_physics() -> void:
	var dungeon := new_dungeon()
	dungeon.layout = "res://furnish/databases/layouts/demo.json"
	var created := []
	dungeon.entity_created.connect(func(node: Node3D, _entity: Dictionary) -> void: created.append(node))
	expect(dungeon.furnish() and created.size() == dungeon.contents.entities.size(), "a signal for each entity")
	var lit := dungeon.with_component("light")
	expect(lit.size() > 10 and dungeon.with_id(lit[0].id).node.has_node("Light"), "finding entities")
	var feet := dungeon.random_point(1, 0)
	expect(dungeon.room_at(feet).node == dungeon.get_child(0), "the room of a random point")
	expect(dungeon.collide(feet, Vector3()).is_empty(), "a random point is free")
	expect(dungeon.move(feet, Vector3(300, 0, 200)).distance_to(feet) < 100, "walls stop")
	var grid := dungeon.solid_cells(0.5)
	expect(grid.cells.size() == grid.columns * grid.rows and 0 in grid.cells and 1 in grid.cells, "the grid")
	await settle()
	var points := dungeon.random_points(7, 200, 0.5)
	for i in points.size():
		var eye := points[i] + Vector3.UP
		var to := eye + Vector3(cos(i), 0.4 * sin(3 * i), sin(i)) * 30
		var seen := dungeon.sight(eye, to)
		var hit := ray(eye, to)
		if seen and dungeon.room_at(seen.position + seen.normal * 0.01) == dungeon.room_at(eye):
			count("rays at " + seen.blocker)
			expect(hit and hit.position.distance_to(seen.position) < 0.05, "%s, not %s" % [hit, seen.position])
			if hit and seen.entity:
				expect(dungeon.entity_of(hit.collider).get("id") == seen.id, "the entity of a body: " + seen.id)
	for blocker: String in ["wall", "floor", "entity"]:
		expect(counts.get("rays at " + blocker, 0) > 0, "no ray met a " + blocker)
	dungeon.free()


func test_failures_keep_the_nodes() -> void:
	var dungeon := new_dungeon()
	expect(dungeon.with_tag("x").is_empty() and "nothing is furnished" in dungeon.error, "a query comes too early")
	expect(not dungeon.furnish() and "layout" in dungeon.error, "there are no rooms")
	dungeon.layout_data = ONE_ROOM
	expect(dungeon.furnish() and dungeon.furnish() and dungeon.get_child_count() == 1, "furnishing replaces")
	var room := dungeon.get_child(0)
	expect(room.name == "箱", "a room's name")
	dungeon.veto = func() -> bool: return true
	expect(not dungeon.furnish() and "3 arguments" in dungeon.error, "a wrong veto: " + dungeon.error)
	dungeon.veto = Callable()
	dungeon.layout_data = {}
	dungeon.layout = "res://absent.json"
	expect(not dungeon.furnish() and "absent.json" in dungeon.error, "a missing layout is named")
	dungeon.layout_tiles = {"tiles": [1, 1, 1], "columns": 2}
	expect(not dungeon.furnish() and "whole rows" in dungeon.error, "ragged tiles")
	dungeon.layout_tiles = {"tiles": [1, 1], "columns": 2, "labels": [7]}
	expect(not dungeon.furnish() and "7 is not an Array" in dungeon.error, "a wrong label: " + dungeon.error)
	expect(not dungeon.bake_to("res://no/such/folder.tscn") and "folder.tscn" in dungeon.error, "a bake that fails")
	expect(dungeon.get_children() == [room] and dungeon.room_at(Vector3(1, 1, 1)).node == room, "the old room stays")
	dungeon.clear()
	expect(dungeon.get_child_count() == 0 and dungeon.room_at(Vector3(1, 1, 1)).is_empty(), "clearing")
	dungeon.free()


func test_prefabs_and_vetoes() -> void:
	var held: Array[PackedScene] = []
	var blade := MeshInstance3D.new()
	blade.mesh = BoxMesh.new()
	blade.transform = Transform3D(Basis(Vector3.RIGHT, 1), Vector3(0.1, 0.2, 0.3))
	var within := blade.transform
	for model: Node in [Marker3D.new(), blade]:
		held.append(PackedScene.new())
		held[-1].pack(model)
		held[-1].take_over_path("res://%s.tscn" % model.get_class())
		model.free()
	var bounds := {"min": [-0.3, 0, -0.3], "max": [0.3, 1, 0.3]}
	var part := {"id": "marker", "prefab": "res://Marker3D.tscn", "system_tags": ["floor"], "bounds": bounds}
	part.components = {"loot": {"gold": 3}}
	var plant := {"id": "grass", "prefab": "res://MeshInstance3D.tscn", "system_tags": ["common"], "bounds": bounds}
	plant.density = 1
	var database := {"format": "furnish-database", "version": 1, "parts": [part], "vegetation": [plant]}
	var dungeon := new_dungeon(write_json("user://markers.json", database))
	dungeon.layout_data = ONE_ROOM
	dungeon.veto = func(_part: String, pose: Transform3D, _bounds: AABB) -> bool: return pose.origin.x > 3
	expect(dungeon.furnish() and dungeon.contents.entities.size() > 0, "markers are placed " + dungeon.error)
	for entity: Dictionary in dungeon.contents.entities:
		expect(entity.node.get_child(0) is Marker3D and not entity.node.has_node("Body"), "a prefab stands alone")
		expect(entity.node.position.x <= 3 and entity.components.loot.gold == 3, "the veto and components")
	var planting: Dictionary = dungeon.contents.plantings[0]
	var wanted := pose_in(planting.transforms, 0) * within
	var found := pose_in(planting.node.get_child(0).multimesh.buffer, 0)
	expect(found.is_equal_approx(wanted), "a mesh's place in its plant")
	dungeon.free()


func test_a_changing_world_of_tiles() -> void:
	var tiles := []
	for i in 9 * 4:
		tiles.append(Tile.WALL if i % 9 == 4 else Tile.ROOM)
	tiles[9 + 4] = Tile.DOOR
	var dungeon := new_dungeon()
	var labels := [[4, 1, "lock", "brass"], [7, 2, "pin", "stores:barrel"]]
	dungeon.layout_tiles = {"tiles": tiles, "columns": 9, "labels": labels, "settings": {"tile": 1.5}}
	expect(dungeon.furnish(), dungeon.error)
	var door: Dictionary = dungeon.contents.doorways.filter(func(each: Dictionary) -> bool: return each.locks != [])[0]
	expect(door.locks == ["brass"] and dungeon.keys_of("brass").size() == 1, "the lock and its key")
	var feet := Vector3(5.5, 0, 2.25)
	var beyond := Vector3(8, 0, 2.25)
	await settle()
	expect(dungeon.collide(feet, beyond - feet).id == door.id and not dungeon.find_path(feet, beyond), "a lock shuts")
	expect(door.node.visible and ray(feet + Vector3.UP, beyond + Vector3.UP).collider.get_parent() == door.node, "shut")
	dungeon.set_door(door, true)
	await settle()
	expect(dungeon.is_open(door) and dungeon.find_path(feet, beyond)[-1] == beyond, "a path through the open door")
	expect(not door.node.visible and ray(feet + Vector3.UP, beyond + Vector3.UP).is_empty(), "an open door's node")
	dungeon.block("boulder", AABB(Vector3(6.5, 0, 2), Vector3(0.5, 2, 0.5)))
	expect(dungeon.collide(feet, beyond - feet).blocker == "added", "a blocker")
	var is_pinned := func(each: Dictionary) -> bool: return each.transform.origin == Vector3(11.25, 0, 3.75)
	var barrel: Dictionary = dungeon.with_part("stores").filter(is_pinned)[0]
	dungeon.place_entity(barrel, Transform3D(Basis(Vector3.UP, 1), Vector3(2, 0, 2)))
	var saved := dungeon.save_changes()
	dungeon.remove_entity(barrel)
	dungeon.unblock("boulder")
	expect(barrel.node.get_parent() == null and dungeon.find_path(feet, beyond), "removing")
	dungeon.set_door(door, false)
	expect(dungeon.load_changes(saved) and barrel.node.get_parent() and not door.node.visible, "loading")
	expect_transform(barrel.node.transform, [2, 0, 2, 0, sin(0.5), 0, cos(0.5), 1], "the barrel")
	dungeon.remove_entity(barrel)
	dungeon.free()
	await settle()
	expect(not is_instance_valid(barrel.node), "a removed node is freed with its dungeon")
