# A room's floor and walls, and their collider.
extends Reference

const WALL := Color(0.55, 0.52, 0.48)
const COLORS := {
	"floor": Color(0.42, 0.39, 0.36), "wall": WALL, "passage": WALL, "column": WALL, "ceiling": WALL,
	"pit": Color(0.08, 0.075, 0.07), "ground": Color(0.36, 0.31, 0.24), "water": Color(0.2, 0.38, 0.46)
}

var _dungeon: Spatial
var _materials := {}


func _init(dungeon: Spatial) -> void:
	_dungeon = dungeon
	for kind in COLORS:
		_materials[kind] = SpatialMaterial.new()
		_materials[kind].albedo_color = COLORS[kind]


func node_of(surfaces: Dictionary) -> Spatial:
	var node := Spatial.new()
	node.name = "Shell"
	var solid := []
	for kind in surfaces:
		if surfaces[kind].vertices:
			node.add_child(_mesh_of(kind, surfaces[kind]))
		if kind != "water":
			solid += surfaces[kind].vertices
	if _dungeon.colliders:
		node.add_child(_body_of(solid))
	return node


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


func _body_of(faces: Array) -> StaticBody:
	var shape := CollisionShape.new()
	shape.shape = ConcavePolygonShape.new()
	shape.shape.set_faces(PoolVector3Array(faces))
	var body := StaticBody.new()
	body.name = "Body"
	body.collision_layer = _dungeon.collision_layer
	body.add_child(shape)
	return body
