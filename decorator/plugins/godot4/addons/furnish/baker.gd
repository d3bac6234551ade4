@tool
extends RefCounted
## A dungeon's nodes as a plain scene.

const WITHOUT_SIGNALS := Node.DUPLICATE_GROUPS | Node.DUPLICATE_SCRIPTS | Node.DUPLICATE_USE_INSTANTIATION


static func pack(dungeon: FurnishDungeon) -> PackedScene:
	var root := Node3D.new()
	root.name = dungeon.name
	root.transform = dungeon.transform
	root.set_meta(&"furnish", {"checksum": dungeon.contents.checksum})
	for room: Dictionary in dungeon.contents.rooms:
		if is_instance_valid(room.node):
			root.add_child(room.node.duplicate(WITHOUT_SIGNALS))
	# What lies inside an instanced scene has its owner already, and is saved as a reference to that scene.
	for node in root.find_children("*", "", true, false):
		if not node.owner:
			node.owner = root
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene
