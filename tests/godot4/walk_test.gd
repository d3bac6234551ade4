extends "checks.gd"
## In each of the demo's scenes, Godot's own navmesh joins start and goal, and the walker gets there by its keys.

const MOST_STEPS := 6000


func run() -> void:
	for map: String in ["demo", "keep", "grid"]:
		var demo: Node3D = load("res://%s.tscn" % map).instantiate()
		root.add_child(demo)
		await demo.trail_laid
		await take_picture(map + "-start")
		demo.look_from_above(true)
		await take_picture(map + "-above")
		demo.look_from_above(false)
		expect(joins(demo), map + ": the navmesh joins start and goal")
		await test_walking(demo, map)
		for _seed in int(option("seeds")):
			demo.dungeon.scene_seed += 1
			demo.furnish()
			await demo.trail_laid
			expect(joins(demo), "%s, seed %d: the navmesh joins start and goal" % [map, demo.dungeon.scene_seed])
		if map != "demo":
			demo.get_node("Navigation").navigation_mesh.geometry_collision_mask = 3
			demo.furnish()
			await demo.trail_laid
			expect(not joins(demo), map + ": locked doors part a navmesh that has their layer")
		demo.queue_free()
		await demo.tree_exited


# Where there is no way, Godot gives one to the nearest place.
func joins(demo: Node3D) -> bool:
	count("navmeshes")
	var trail: PackedVector3Array = demo.trail
	if trail.is_empty():
		return false
	return trail[0].distance_to(demo.place_in("start")) < 0.4 and trail[-1].distance_to(demo.place_in("goal")) < 0.4


func test_walking(demo: Node3D, map: String) -> void:
	var dungeon: FurnishDungeon = demo.dungeon
	var keys := dungeon.with_trait("key")
	# Each round fetches a key that the open doors lead to, by the library's own path.
	for _round in keys.size():
		for doorway: Dictionary in dungeon.contents.doorways:
			if doorway.beyond >= 0 and doorway.locks.all(demo.has_key):
				dungeon.set_door(doorway, true)
		for key in keys:
			var way := dungeon.find_path(dungeon.to_local(demo.walker.global_position), key.transform.origin, 1.9, 0.4)
			if way and not demo.has_key(key.unlocks):
				await walk(demo, dungeon.global_transform * way)
				break
	for key in keys:
		expect(demo.has_key(key.unlocks) and not key.node.is_inside_tree(), "%s: the key %s" % [map, key.unlocks])
	var goal: Vector3 = demo.place_in("goal")
	var walker: Node3D = demo.walker
	# A key may lie past a gap that a walker fits and a navmesh closes, so Godot's path is taken from the start.
	var start := dungeon.to_local(demo.place_in("start"))
	var way_back := dungeon.find_path(dungeon.to_local(walker.global_position), start, 0, 0.4)
	await walk(demo, dungeon.global_transform * way_back)
	expect(dungeon.to_local(walker.global_position).distance_to(start) < 0.5, map + ": back at the start")
	await walk(demo, NavigationServer3D.map_get_path(root.world_3d.navigation_map, walker.global_position, goal, true))
	expect(walker.global_position.distance_to(goal) < 0.5, "%s: stopped at %s" % [map, walker.global_position])
	walker.face(demo.trail[-2])
	await take_picture(map + "-goal")


func walk(demo: Node3D, corners: PackedVector3Array) -> void:
	var steps := 0
	Input.action_press(&"ui_up")
	for corner in corners:
		while steps < MOST_STEPS and ((corner - demo.walker.global_position) * Vector3(1, 0, 1)).length() > 0.08:
			demo.walker.face(corner)
			await physics_frame
			steps += 1
	Input.action_release(&"ui_up")
	await physics_frame
	count("steps", steps)
