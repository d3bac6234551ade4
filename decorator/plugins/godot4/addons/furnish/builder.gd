@tool
extends RefCounted
## Makes the nodes of one furnished scene, and keeps them in step with its changes.

const Doors := preload("doors.gd")
const Library := preload("library.gd")
const Models := preload("models.gd")
const Plants := preload("plants.gd")
const ShellBuilder := preload("shell.gd")
## Godot's lights need a range; this one stands in for "no end".
const LONGEST_LIGHT := 30.0

var _dungeon: FurnishDungeon
var _library: Library
var _rooms: Array
var _models := Models.new()
var _shapes: Dictionary[Vector3, BoxShape3D] = {}
var _entities: Dictionary[int, Dictionary] = {}
var _removed: Array = []


## [param drawn] names the shell's surfaces that a GridMap already shows.
func _init(dungeon: FurnishDungeon, library: Library, drawn: Array) -> void:
	_dungeon = dungeon
	_library = library
	_rooms = dungeon.contents.rooms
	for room: Dictionary in _rooms:
		room.node = Node3D.new()
		room.node.name = room.id
		room.node.set_meta(&"furnish", {"id": room.id, "kind": room.kind, "tags": room.tags})
	for entity: Dictionary in dungeon.contents.entities:
		entity.node = _entity_node(entity)
		_entities[entity.node.get_instance_id()] = entity
		_rooms[entity.room].node.add_child(entity.node, true)
	var plants := Plants.new(_models)
	for planting: Dictionary in dungeon.contents.plantings:
		planting.node = plants.node_of(planting)
		_rooms[planting.room].node.add_child(planting.node, true)
	_add_shell(ShellBuilder.new(dungeon, library, _models, drawn))
	# The editor neither saves nor copies internal nodes.
	var mode := Node.INTERNAL_MODE_BACK if Engine.is_editor_hint() else Node.INTERNAL_MODE_DISABLED
	for room: Dictionary in _rooms:
		dungeon.add_child(room.node, true, mode)


func entity_of(node: Node) -> Dictionary:
	while node and not _entities.has(node.get_instance_id()):
		node = node.get_parent()
	return _entities[node.get_instance_id()] if node else {}


## Puts an entity's node where the entity now is. That of a removed one leaves the tree until it comes back.
func follow(entity: Dictionary) -> void:
	if not is_instance_valid(entity.node):
		return
	var node: Node3D = entity.node
	var pose: Variant = _library.ask(&"transform", [entity.index])
	if pose == null:
		if node.get_parent():
			node.get_parent().remove_child(node)
			_removed.append(node)
		return
	entity.transform = pose
	node.transform = pose
	if node in _removed:
		_removed.erase(node)
		_rooms[entity.room].node.add_child(node, true)


func follow_family(entity: Dictionary) -> void:
	follow(entity)
	entity.children.map(follow_family)


func follow_door(doorway: Dictionary) -> void:
	if is_instance_valid(doorway.node):
		Doors.set_open(doorway.node, _library.ask(&"is_open", [doorway.index], false))


func free_removed() -> void:
	for node: Variant in _removed:
		if is_instance_valid(node):
			node.queue_free()
	_removed.clear()


func clear() -> void:
	free_removed()
	for room: Dictionary in _rooms:
		if is_instance_valid(room.node):
			room.node.queue_free()
			if room.node.get_parent():
				room.node.get_parent().remove_child(room.node)


func _add_shell(shell: ShellBuilder) -> void:
	if _dungeon.shell & ~FurnishDungeon.Shell.DOORS:
		for room: Dictionary in _rooms:
			room.node.add_child(shell.node_of(room), true)
	var doors := Doors.new(_dungeon, shell)
	for doorway: Dictionary in _dungeon.contents.doorways:
		doorway.node = doors.node_of(doorway) if _dungeon.shell & FurnishDungeon.Shell.DOORS else null
		if doorway.node:
			_rooms[doorway.room].node.add_child(doorway.node, true)
			follow_door(doorway)


func _entity_node(entity: Dictionary) -> Node3D:
	var part: Dictionary = entity.part
	var node := Node3D.new()
	node.name = entity.id.substr(entity.id.find("/") + 1)
	node.transform = entity.transform
	var about := {"id": entity.id, "part": part.name, "tags": part.tags, "components": entity.components}
	node.set_meta(&"furnish", about.merged({"unlocks": entity.unlocks}))
	var model := _models.instance_of(part)
	if model:
		node.add_child(model)
	if not _models.is_prefab(part):
		if _dungeon.colliders and part.layer == "solid" and not part.group and part.bounds.has_volume():
			node.add_child(_body_of(part))
		if _dungeon.lights and part.light:
			node.add_child(_light_of(part.light))
	return node


func _body_of(part: Dictionary) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.name = "Body"
	body.collision_layer = _dungeon.collision_layer
	for box: AABB in part.boxes:
		if not _shapes.has(box.size):
			_shapes[box.size] = BoxShape3D.new()
			_shapes[box.size].size = box.size
		var shape := CollisionShape3D.new()
		shape.name = "Box%d" % body.get_child_count()
		shape.shape = _shapes[box.size]
		shape.position = box.get_center()
		body.add_child(shape)
	return body


func _light_of(light: Dictionary) -> OmniLight3D:
	var node := OmniLight3D.new()
	node.name = "Light"
	node.position = light.position
	node.light_color = Color(light.color.x, light.color.y, light.color.z)
	node.light_energy = light.intensity * _dungeon.energy_per_candela
	node.omni_range = light.range if light.range > 0 else LONGEST_LIGHT
	node.shadow_enabled = _dungeon.shadows
	return node
