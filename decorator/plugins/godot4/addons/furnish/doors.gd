@tool
extends RefCounted
## What closes a doorway: a node on the middle of its sill, whose +Z points out of its room.

const ShellBuilder := preload("shell.gd")
const THICKNESS := 0.08
const BAR := 0.04
const BETWEEN_BARS := 0.18

var _dungeon: FurnishDungeon
var _shell: ShellBuilder
var _wood := ShellBuilder.painted(Color(0.38, 0.25, 0.15))
var _iron := ShellBuilder.painted(Color(0.17, 0.17, 0.19), 0.5)
var _leaves: Dictionary[int, Dictionary] = {}
var _meshes: Dictionary[Array, Mesh] = {}


static func set_open(node: Node3D, open: bool) -> void:
	node.visible = not open
	for shape: CollisionShape3D in node.find_children("*", "CollisionShape3D", true, false):
		# A game may open a door from an Area3D's signal, while physics allows no change.
		if Engine.is_in_physics_frame() and shape.is_inside_tree():
			shape.set_deferred(&"disabled", open)
		else:
			shape.disabled = open


func _init(dungeon: FurnishDungeon, shell: ShellBuilder) -> void:
	_dungeon = dungeon
	_shell = shell
	for room: Dictionary in dungeon.contents.rooms:
		for piece: Dictionary in room.pieces:
			if piece.doorway >= 0:
				_leaves[piece.doorway] = piece


func node_of(doorway: Dictionary) -> Node3D:
	var node := Node3D.new()
	node.name = doorway.id
	node.transform = Transform3D(Basis.looking_at(-doorway.direction), doorway.position)
	node.set_meta(&"furnish", {"id": doorway.id, "kind": doorway.kind, "locks": doorway.locks})
	var size := Vector3(doorway.width, doorway.height, THICKNESS)
	var leaf: Dictionary = _leaves.get(doorway.index, {})
	if leaf and _shell.lay(leaf):
		leaf.node.name = "Leaf"
		leaf.node.transform = node.transform.affine_inverse() * leaf.transform
		node.add_child(leaf.node)
	else:
		node.add_child(_plain_leaf(doorway.kind, size))
	if _dungeon.colliders:
		node.add_child(_body_of(size))
	return node


func _plain_leaf(kind: String, size: Vector3) -> MeshInstance3D:
	if not _meshes.has([kind, size]):
		_meshes[[kind, size]] = _bars(size) if kind == "gate" else _slab(kind, size)
	var leaf := MeshInstance3D.new()
	leaf.name = "Leaf"
	leaf.mesh = _meshes[[kind, size]]
	leaf.position.y = size.y / 2
	return leaf


func _slab(kind: String, size: Vector3) -> Mesh:
	var slab := BoxMesh.new()
	# A secret door lies flush with its wall.
	slab.size = Vector3(size.x, size.y, 0.004) if kind == "secret" else size
	slab.material = _shell.materials.wall if kind == "secret" else _wood
	return slab


func _bars(size: Vector3) -> Mesh:
	var upright := BoxMesh.new()
	upright.size = Vector3(BAR, size.y, BAR)
	var rail := BoxMesh.new()
	rail.size = Vector3(size.x, 2 * BAR, 1.5 * BAR)
	var tool := SurfaceTool.new()
	var count := ceili(size.x / BETWEEN_BARS)
	for i in count:
		tool.append_from(upright, 0, Transform3D(Basis(), Vector3.RIGHT * size.x * ((i + 0.5) / count - 0.5)))
	for share: float in [-0.35, 0.0, 0.35]:
		tool.append_from(rail, 0, Transform3D(Basis(), Vector3.UP * size.y * share))
	tool.set_material(_iron)
	return tool.commit()


func _body_of(size: Vector3) -> StaticBody3D:
	var shape := CollisionShape3D.new()
	shape.name = "Box"
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	shape.position.y = size.y / 2
	var body := StaticBody3D.new()
	body.name = "Body"
	body.collision_layer = _dungeon.door_layer
	body.add_child(shape)
	return body
