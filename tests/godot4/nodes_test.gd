extends "checks.gd"
## The nodes, live and baked, against the scenes of `furnish generate` in the folder that --expected= names. Each has
## the name of its layout.


func run() -> void:
	for file in DirAccess.get_files_at(option("expected")):
		test_layout(file, JSON.parse_string(FileAccess.get_file_as_string(option("expected").path_join(file))))
	for kind: String in ["entities", "bodies", "lights", "plants", "pieces", "leaves"]:
		expect(counts.get(kind, 0) > 0, "the scenes have no " + kind)


func test_layout(file: String, expected: Dictionary) -> void:
	var dungeon := new_dungeon()
	dungeon.layout = "res://furnish/databases/layouts/" + file
	dungeon.scene_seed = int(expected.seed)
	expect(dungeon.furnish(), dungeon.error)
	expect(dungeon.contents.checksum == expected.checksum, file + ": the checksum")
	expect(dungeon.contents.generator == expected.generator, file + ": the generator")
	compare(dungeon, expected)

	var path := "user://%s.tscn" % file.get_basename()
	expect(dungeon.bake_to(path), dungeon.error)
	var text := FileAccess.get_file_as_string(path)
	expect("addons/" not in text and "Script" not in text, "a baked scene needs nothing of the addon")
	var nodes := dungeon.find_children("*", "", true, false).size()
	dungeon.free()
	var baked: Node3D = load(path).instantiate()
	root.add_child(baked)
	compare(baked, expected)
	expect(baked.find_children("*", "", true, false).size() == nodes, file + ": as many nodes are baked")
	baked.free()


func compare(dungeon: Node3D, expected: Dictionary) -> void:
	expect(dungeon.get_child_count() == expected.rooms.size(), "a node for each room")
	for i: int in expected.rooms.size():
		var node := dungeon.get_child(i)
		var room: Dictionary = expected.rooms[i]
		expect(node.get_meta("furnish").id == room.id, room.id)
		for j: int in room.entities.size():
			compare_entity(node.get_child(j), room.entities[j], expected.parts[room.entities[j].part])
		for j: int in room.get("vegetation", []).size():
			compare_planting(node.get_child(room.entities.size() + j), room.vegetation[j], expected.parts)
		compare_shell(dungeon, node.get_node("Shell"), room.get("shell", []))
		expect(node.has_node("Shell/Body/Faces"), room.id + ": its shell's collider")


func compare_entity(node: Node3D, entity: Dictionary, part: Dictionary) -> void:
	count("entities")
	expect(node.get_meta("furnish").id == entity.id, entity.id)
	expect_transform(node.global_transform, entity.position + entity.rotation + [entity.scale], entity.id)
	if part.has("mesh"):
		var model: String = part.mesh.get_file().get_basename() + ".glb"
		expect(node.get_node("Model").scene_file_path.get_file() == model, entity.id + ": its mesh")
		expect(node.has_node("Body") == (part.get("layer", "solid") == "solid"), entity.id + ": its collider")
	expect(node.has_node("Light") == part.get("components", {}).has("light"), entity.id + ": its light")
	count("bodies", int(node.has_node("Body")))
	count("lights", int(node.has_node("Light")))


func compare_shell(dungeon: Node3D, shell: Node3D, pieces: Array) -> void:
	var next := 0
	for piece: Dictionary in pieces:
		var node: Node3D
		if piece.has("door"):
			count("leaves")
			node = dungeon.find_child(piece.door.validate_node_name(), true, false).get_node("Leaf")
		else:
			count("pieces")
			node = shell.get_child(next)
			next += 1
		expect_transform(node.global_transform, piece.position + piece.rotation + piece.scale, piece.part)
		expect(node.has_node("Model"), piece.part + ": its model")
	for kind: String in ["wall", "floor"]:
		var is_laid := pieces.any(func(piece: Dictionary) -> bool: return piece.piece == kind)
		expect(shell.has_node(kind.capitalize()) != is_laid, "a %s is generated unless it has pieces" % kind)


func compare_planting(node: Node3D, planting: Dictionary, parts: Dictionary) -> void:
	var instance: MultiMeshInstance3D = node.get_child(0)
	expect(instance.multimesh.instance_count == planting.instances.size(), planting.part + ": its count")
	expect((instance.visibility_range_end > 0) == parts[planting.part].has("cull_distance"), planting.part + ": culled")
	var buffer := instance.multimesh.buffer
	for i: int in planting.instances.size():
		count("plants")
		# Without a renderer a MultiMesh keeps only its buffer.
		var is_drawn := DisplayServer.get_name() != "headless"
		var found := instance.multimesh.get_instance_transform(i) if is_drawn else pose_in(buffer, i)
		expect_transform(found, planting.instances[i], planting.part)
