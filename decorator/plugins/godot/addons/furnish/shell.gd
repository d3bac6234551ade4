# A room's shell: the database's pieces, generated faces for what it has none of, and a collider.
extends Reference

const WALL := Color(0.55, 0.52, 0.48)
const COLORS := {
	"floor": Color(0.42, 0.39, 0.36), "wall": WALL, "passage": WALL, "column": WALL, "ceiling": WALL,
	"pit": Color(0.08, 0.075, 0.07), "ground": Color(0.36, 0.31, 0.24), "water": Color(0.2, 0.38, 0.46)
}

var _dungeon: Spatial
var _builder: Reference
var _native: Reference
var _materials := {}


func _init(dungeon: Spatial, builder: Reference, native: Reference) -> void:
	_dungeon = dungeon
	_builder = builder
	_native = native
	for kind in COLORS:
		_materials[kind] = SpatialMaterial.new()
		_materials[kind].albedo_color = COLORS[kind]


func node_of(room: int) -> Spatial:
	var node := Spatial.new()
	node.name = "Shell"
	var shown := []
	for piece in _dungeon.contents.rooms[room].pieces:
		if _lay(piece):
			node.add_child(piece.node)
			shown.append(piece.index)
	var surfaces: Dictionary = _native.generated_shell(room, shown)
	for kind in surfaces:
		if surfaces[kind].vertices:
			node.add_child(_mesh_of(kind, surfaces[kind]))
	if _dungeon.colliders:
		node.add_child(_body_of(_native.generated_shell(room, [])))
	return node


# Gives a piece its node, unless it has no model.
func _lay(piece: Dictionary) -> bool:
	var node: Spatial = _builder.holder_of(piece.part)
	if node.get_child_count() == 0:
		node.free()
		piece.node = null
		return false
	node.name = "%s%d" % [piece.kind, piece.index]
	node.transform = piece.transform
	piece.node = node
	if piece.doorway >= 0:
		_dungeon.contents.doorways[piece.doorway].node = node
	return true


func _mesh_of(kind: String, surface: Dictionary) -> MeshInstance:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PoolVector3Array(surface.vertices)
	arrays[Mesh.ARRAY_NORMAL] = PoolVector3Array(surface.normals)
	arrays[Mesh.ARRAY_TEX_UV] = PoolVector2Array(surface.uvs)
	var instance := MeshInstance.new()
	instance.name = kind.capitalize()
	instance.mesh = ArrayMesh.new()
	instance.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	instance.mesh.surface_set_material(0, _materials[kind])
	return instance


# Flat faces, whatever the room is built of.
func _body_of(surfaces: Dictionary) -> StaticBody:
	var faces := []
	for kind in surfaces:
		if kind != "water":
			faces += surfaces[kind].vertices
	var shape := CollisionShape.new()
	shape.shape = ConcavePolygonShape.new()
	shape.shape.set_faces(PoolVector3Array(faces))
	var body := StaticBody.new()
	body.name = "Body"
	body.collision_layer = _dungeon.collision_layer
	body.add_child(shape)
	return body
