@tool
extends RefCounted
## Finds the resource that shows a part. Each is looked for once.

const Library := preload("library.gd")

var _found: Dictionary[String, Resource] = {}


## Its prefab when that is a resource of this project, else its mesh, else null.
func resource_of(part: Dictionary) -> Resource:
	var key: String = part.prefab + "\n" + part.mesh
	if not _found.has(key):
		_found[key] = _load(part)
	return _found[key]


## A prefab brings its own colliders and lights.
func is_prefab(part: Dictionary) -> bool:
	var model := resource_of(part)
	return model is PackedScene and model.resource_path == Library.path_of(part.prefab)


## Null when it has no model.
func instance_of(part: Dictionary) -> Node:
	var model := resource_of(part)
	var instance: Node = null
	if model is PackedScene:
		instance = model.instantiate()
	elif model is Mesh:
		instance = MeshInstance3D.new()
		instance.mesh = model
	if instance:
		instance.name = "Model"
	return instance


static func _load(part: Dictionary) -> Resource:
	var prefab := Library.path_of(part.prefab)
	if prefab.begins_with("res://") or prefab.begins_with("uid://"):
		if ResourceLoader.exists(prefab):
			return load(prefab)
		push_warning('Furnish: part "%s": there is no prefab %s' % [part.name, prefab])
	var mesh: String = part.mesh
	# The stock models are also installed as .glb, which keeps their glow.
	if mesh.ends_with(".obj") and ResourceLoader.exists(mesh.get_basename() + ".glb"):
		mesh = mesh.get_basename() + ".glb"
	if mesh and ResourceLoader.exists(mesh):
		return load(mesh)
	if mesh:
		push_warning('Furnish: part "%s": %s is not an imported resource' % [part.name, mesh])
	return null
