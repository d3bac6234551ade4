# Makes the nodes of one furnished scene, and links its Dictionaries to them and to each other.
extends Reference

# Godot's lights need a range; this one stands in for "no end".
const LONGEST_LIGHT := 30.0

var _dungeon: Spatial
var _rooms := []
var _resources := {}
var _shapes := {}
var _culled := []
var _removed := {}


func _init(dungeon: Spatial, contents: Dictionary) -> void:
	_dungeon = dungeon
	_rooms = contents.rooms
	for part in contents.parts:
		part.components = parse_json(part.components)
	for i in contents.doorways.size():
		contents.doorways[i].index = i
	for room in _rooms:
		for i in room.doorways.size():
			room.doorways[i] = contents.doorways[room.doorways[i]]
		for piece in room.pieces:
			piece.part = contents.parts[piece.part]
		room.node = Spatial.new()
		room.node.name = _node_name(room.id)
	for entity in contents.entities:
		entity.part = contents.parts[entity.part]
		entity.components = parse_json(entity.components)
		entity.children = []
		if entity.parent >= 0:
			contents.entities[entity.parent].children.append(entity)
		entity.node = _entity_node(entity)
		_rooms[entity.room].node.add_child(entity.node)
	for planting in contents.plantings:
		planting.part = contents.parts[planting.part]
		planting.node = _planting_node(planting)
		_rooms[planting.room].node.add_child(planting.node)
	for room in _rooms:
		dungeon.add_child(room.node)


# Puts an entity's node where the entity now is. With null, the node leaves the tree until the entity comes back.
func follow(entity: Dictionary, pose) -> void:
	if not is_instance_valid(entity.node):
		return
	if pose == null:
		if entity.node.get_parent():
			entity.node.get_parent().remove_child(entity.node)
			_removed[entity.index] = entity.node
		return
	entity.transform = pose
	entity.node.transform = pose
	if _removed.erase(entity.index):
		_rooms[entity.room].node.add_child(entity.node)


func free_removed() -> void:
	for node in _removed.values():
		if is_instance_valid(node):
			node.free()
	_removed.clear()


func clear() -> void:
	free_removed()
	for room in _rooms:
		if is_instance_valid(room.node):
			_dungeon.remove_child(room.node)
			room.node.queue_free()


# Godot 3 has no visibility ranges, so a room's plants go when all of them are past their cull distance.
func cull_plants(eye: Vector3) -> void:
	for planting in _culled:
		if is_instance_valid(planting.node):
			var box: AABB = planting.node.get_child(0).get_aabb()
			planting.node.visible = box.grow(planting.part.cull_distance).has_point(eye)


static func _node_name(id: String) -> String:
	for reserved in ["/", ":", ".", "@", '"']:
		id = id.replace(reserved, "_")
	return id


# A part's prefab when that is a resource of this project, else its mesh, else null. Each is looked for once.
func _model_of(part: Dictionary) -> Resource:
	if not _resources.has(part.name):
		var path: String = part.prefab
		if not path.begins_with("res://") or not ResourceLoader.exists(path):
			path = part.mesh
		# Godot shows an OBJ's colours too dark, so a .glb of the same name comes first.
		if path.ends_with(".obj") and ResourceLoader.exists(path.get_basename() + ".glb"):
			path = path.get_basename() + ".glb"
		_resources[part.name] = load(path) if path and ResourceLoader.exists(path) else null
		if path and not _resources[part.name]:
			push_warning('Furnish: part "%s": %s is not an imported resource' % [part.name, path])
	return _resources[part.name]


# A node that holds the part's model, if it has one.
func holder_of(part: Dictionary) -> Spatial:
	var model := _model_of(part)
	var node := Spatial.new()
	if model is PackedScene:
		node.add_child(model.instance())
	elif model is Mesh:
		var instance := MeshInstance.new()
		instance.mesh = model
		node.add_child(instance)
	return node


func _entity_node(entity: Dictionary) -> Spatial:
	var part: Dictionary = entity.part
	var model := _model_of(part)
	var node := holder_of(part)
	# A prefab brings its own colliders and lights.
	if not (model is PackedScene and model.resource_path == part.prefab):
		if _dungeon.colliders and part.layer == "solid" and not part.bounds.has_no_area():
			node.add_child(_body_of(part))
		if _dungeon.lights and part.light:
			node.add_child(_light_of(part.light, entity.transform.basis.x.length()))
	node.name = _node_name(entity.id.substr(entity.id.find("/") + 1, entity.id.length()))
	node.transform = entity.transform
	node.set_meta("furnish", entity)
	return node


func _body_of(part: Dictionary) -> StaticBody:
	var body := StaticBody.new()
	body.name = "Body"
	body.collision_layer = _dungeon.collision_layer
	for box in part.boxes:
		if not _shapes.has(box.size):
			_shapes[box.size] = BoxShape.new()
			_shapes[box.size].extents = box.size / 2
		var shape := CollisionShape.new()
		shape.shape = _shapes[box.size]
		shape.translation = box.position + box.size / 2
		body.add_child(shape)
	return body


func _light_of(light: Dictionary, scale: float) -> OmniLight:
	var node := OmniLight.new()
	node.name = "Light"
	# The entity's scale would otherwise stretch the light's range.
	node.transform = Transform(Basis().scaled(Vector3.ONE / scale), light.position)
	node.light_color = Color(light.color.x, light.color.y, light.color.z)
	node.light_energy = light.intensity * _dungeon.energy_per_candela
	node.omni_range = light.range if light.range > 0 else LONGEST_LIGHT
	return node


func _planting_node(planting: Dictionary) -> Spatial:
	var node := Spatial.new()
	node.name = _node_name(planting.part.name)
	var model := _model_of(planting.part)
	if model is PackedScene:
		var root: Node = model.instance()
		_add_multimeshes(node, planting, root, Transform())
		root.free()
	elif model is Mesh:
		node.add_child(_multimesh_of(planting, model, Transform()))
	if planting.part.cull_distance > 0 and node.get_child_count() > 0:
		_culled.append(planting)
	return node


# One for each mesh of an imported scene.
func _add_multimeshes(node: Spatial, planting: Dictionary, source: Node, above: Transform) -> void:
	var within: Transform = above * source.transform if source is Spatial else above
	if source is MeshInstance and source.mesh:
		node.add_child(_multimesh_of(planting, source.mesh, within))
	for child in source.get_children():
		_add_multimeshes(node, planting, child, within)


static func _multimesh_of(planting: Dictionary, mesh: Mesh, within: Transform) -> MultiMeshInstance:
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = mesh
	multimesh.instance_count = planting.count
	multimesh.set_as_bulk_array(planting.transforms)
	if within != Transform():
		for i in planting.count:
			multimesh.set_instance_transform(i, multimesh.get_instance_transform(i) * within)
	var instance := MultiMeshInstance.new()
	instance.multimesh = multimesh
	return instance
