@tool
extends RefCounted
## A room's instances of a plant, as one MultiMesh for each mesh of its model.

const Models := preload("models.gd")

var _models: Models


func _init(models: Models) -> void:
	_models = models


func node_of(planting: Dictionary) -> Node3D:
	var node := Node3D.new()
	node.name = planting.part.name
	var model := _models.instance_of(planting.part)
	if model:
		_add_meshes(node, planting, model, Transform3D())
		model.free()
	return node


static func _add_meshes(node: Node3D, planting: Dictionary, source: Node, above: Transform3D) -> void:
	var within: Transform3D = above * source.transform if source is Node3D else above
	if source is MeshInstance3D and source.mesh:
		var instance := MultiMeshInstance3D.new()
		instance.name = "Mesh%d" % node.get_child_count()
		instance.multimesh = MultiMesh.new()
		instance.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		instance.multimesh.mesh = source.mesh
		instance.multimesh.instance_count = planting.count
		instance.multimesh.buffer = _followed_by(planting.transforms, within)
		instance.material_override = source.material_override
		if planting.part.cull_distance > 0:
			# Godot measures to the middle of them all.
			instance.visibility_range_end = planting.part.cull_distance + _radius_of(planting.transforms)
		node.add_child(instance)
	for child in source.get_children():
		_add_meshes(node, planting, child, within)


static func _followed_by(buffer: PackedFloat32Array, within: Transform3D) -> PackedFloat32Array:
	if within == Transform3D.IDENTITY:
		return buffer
	var product := PackedFloat32Array()
	for first in range(0, buffer.size(), 4):
		var row := Vector3(buffer[first], buffer[first + 1], buffer[first + 2])
		var turned := row * within.basis
		product.append_array([turned.x, turned.y, turned.z, row.dot(within.origin) + buffer[first + 3]])
	return product


static func _radius_of(buffer: PackedFloat32Array) -> float:
	var box := AABB()
	for first in range(0, buffer.size(), 12):
		var at := Vector3(buffer[first + 3], buffer[first + 7], buffer[first + 11])
		box = box.expand(at) if first else AABB(at, Vector3())
	return box.size.length() / 2
