@tool
extends RefCounted
## A room's floor, walls and ceiling, and their collider.

const Library := preload("library.gd")
const Models := preload("models.gd")
const STONE := preload("stone.gdshader")
## Which of FurnishDungeon.Shell each generated surface belongs to.
const FLAGS := {"floor": 1, "pit": 1, "ground": 1, "water": 1, "wall": 2, "passage": 2, "column": 2, "ceiling": 4}
## The pieces that go with the surface "wall". Others have their surface's name.
const OF_WALLS := ["doorway", "window", "corner"]

var materials: Dictionary[String, Material] = {}

var _dungeon: FurnishDungeon
var _library: Library
var _models: Models
var _drawn: Array
# A copy has no path, so a baked scene holds it and does not point into the addon.
var _stone := Shader.new()


static func painted(color: Color, roughness := 1.0) -> Material:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.roughness = roughness
	return material


func _init(dungeon: FurnishDungeon, library: Library, models: Models, drawn: Array) -> void:
	_dungeon = dungeon
	_library = library
	_models = models
	_drawn = drawn
	_stone.code = STONE.code
	var wall := _given_or_stone(dungeon.wall_material, Color(0.56, 0.53, 0.49), Vector2(0.75, 0.4))
	materials = {
		"floor": _given_or_stone(dungeon.floor_material, Color(0.47, 0.44, 0.41), Vector2(0.75, 0.75)),
		"ceiling": _given_or_stone(dungeon.ceiling_material, Color(0.4, 0.38, 0.36), Vector2(1.5, 0.75)),
		"wall": wall,
		"passage": wall,
		"column": wall,
		"pit": painted(Color(0.08, 0.075, 0.07)),
		"ground": painted(Color(0.36, 0.31, 0.24)),
		"water": painted(Color(0.2, 0.38, 0.46), 0.1),
	}


func node_of(room: Dictionary) -> Node3D:
	var node := Node3D.new()
	node.name = "Shell"
	var shown := []
	for piece: Dictionary in room.pieces:
		if piece.kind != "leaf" and _is_wanted("wall" if piece.kind in OF_WALLS else piece.kind) and lay(piece):
			piece.node.name = "%s%d" % [piece.kind, shown.size()]
			node.add_child(piece.node)
			shown.append(piece.index)
	var surfaces := _surfaces_of(room, shown)
	for kind: String in surfaces:
		node.add_child(_mesh_of(kind, surfaces[kind]))
	if _dungeon.colliders:
		_add_body(node, _surfaces_of(room, []) if shown else surfaces)
	return node


## Gives a piece its node, unless it has no model.
func lay(piece: Dictionary) -> bool:
	var model := _models.instance_of(piece.part)
	if model:
		piece.node = Node3D.new()
		piece.node.transform = piece.transform
		piece.node.add_child(model)
	return model != null


func _surfaces_of(room: Dictionary, shown_pieces: Array) -> Dictionary:
	var surfaces: Dictionary = _library.ask(&"generated_shell", [room.index, shown_pieces], {})
	for kind: String in surfaces.keys():
		if not _is_wanted(kind) or surfaces[kind].vertices.is_empty():
			surfaces.erase(kind)
	return surfaces


func _is_wanted(kind: String) -> bool:
	return _dungeon.shell & FLAGS[kind] and kind not in _drawn


func _given_or_stone(given: Material, color: Color, stone_size: Vector2) -> Material:
	if given:
		return given
	var material := ShaderMaterial.new()
	material.shader = _stone
	material.set_shader_parameter(&"color", color)
	material.set_shader_parameter(&"stone_size", stone_size)
	return material


func _mesh_of(kind: String, surface: Dictionary) -> MeshInstance3D:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array(surface.vertices)
	arrays[Mesh.ARRAY_NORMAL] = PackedVector3Array(surface.normals)
	arrays[Mesh.ARRAY_TEX_UV] = PackedVector2Array(surface.uvs)
	var tool := SurfaceTool.new()
	tool.create_from_arrays(arrays)
	tool.generate_tangents()
	tool.set_material(materials[kind])
	var instance := MeshInstance3D.new()
	instance.name = kind.capitalize()
	instance.mesh = tool.commit()
	return instance


# Flat faces, whatever the room is built of.
func _add_body(node: Node3D, surfaces: Dictionary) -> void:
	var faces := PackedVector3Array()
	for kind: String in surfaces:
		if kind != "water":
			faces.append_array(surfaces[kind].vertices)
	if faces.is_empty():
		return
	var shape := CollisionShape3D.new()
	shape.name = "Faces"
	shape.shape = ConcavePolygonShape3D.new()
	shape.shape.set_faces(faces)
	shape.shape.backface_collision = true
	var body := StaticBody3D.new()
	body.name = "Body"
	body.collision_layer = _dungeon.collision_layer
	body.add_child(shape)
	node.add_child(body)
