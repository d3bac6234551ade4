extends Node3D
## A walk through a furnished dungeon. Godot's own navmesh lays a trail to the goal, and keys open their doors.

signal trail_laid

const HELP := "W A S D and the mouse walk. Tab: from above. Space: the next seed. M: the next map."
const MAPS := ["res://demo.tscn", "res://keep.tscn", "res://grid.tscn"]
const REACH := 2.0
const METRES_BETWEEN_DOTS := 0.7

## From the start to the goal, in the world's space.
var trail := PackedVector3Array()

var _keys: Array[String] = []
var _loose_keys: Array[Dictionary] = []
var _is_busy := false

@onready var dungeon: FurnishDungeon = $Navigation/Dungeon
@onready var walker: CharacterBody3D = $Walker


func _ready() -> void:
	furnish()


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo() or _is_busy:
		return
	match event.physical_keycode:
		KEY_SPACE:
			dungeon.scene_seed += 1
			furnish()
		KEY_TAB:
			look_from_above(not $Above.current)
		KEY_M:
			get_tree().change_scene_to_file(MAPS[(MAPS.find(scene_file_path) + 1) % MAPS.size()])


func _physics_process(_seconds: float) -> void:
	if dungeon.contents.is_empty():
		return
	var feet := dungeon.to_local(walker.global_position)
	_take_keys(feet)
	_open_doors(feet)
	var room := dungeon.room_at(feet + Vector3.UP)
	var place: String = ", ".join([room.id] + room.tags) if room else "between rooms"
	var carried := "\nKeys: " + ", ".join(_keys) if _keys else ""
	$Status.text = "Seed %d: %s%s\n%s" % [dungeon.scene_seed, place, carried, HELP]


func furnish() -> void:
	if not dungeon.furnish():
		$Status.text = dungeon.error
		return
	_keys.clear()
	_loose_keys = dungeon.with_trait("key")
	for room: Dictionary in dungeon.contents.rooms:
		_keep_light_in(room)
	for doorway: Dictionary in dungeon.contents.doorways:
		for mesh: GeometryInstance3D in doorway.node.find_children("*", "GeometryInstance3D", true, false):
			mesh.layers = 1
		if doorway.beyond < 0:
			dungeon.set_door(doorway, false)
	walker.global_position = place_in("start")
	walker.velocity = Vector3.ZERO
	_lay_trail()


## A free place in the room of that kind, far from its last door, in the world's space.
func place_in(kind: String) -> Vector3:
	var rooms: Array = dungeon.contents.rooms
	var room: Dictionary = rooms[rooms.find_custom(func(each: Dictionary) -> bool: return each.kind == kind)]
	var door: Vector3 = room.doorways[-1].position
	var farthest := door
	for point in dungeon.random_points(dungeon.scene_seed, 8, 0.5, room.index, 0.6):
		if point.distance_to(door) > farthest.distance_to(door):
			farthest = point
	return dungeon.to_global(farthest)


func look_from_above(above: bool) -> void:
	($Above if above else walker.eyes).make_current()
	walker.get_node(^"Figure").visible = above
	$Sun.visible = above
	var box := AABB(walker.global_position, Vector3.ZERO)
	for room: Dictionary in dungeon.contents.get("rooms", []):
		for corner: Vector2 in room.outline:
			box = box.expand(dungeon.to_global(Vector3(corner.x, room.floor, corner.y)))
	$Above.look_at_from_position(box.get_center() + Vector3(0, 0.8, 0.52) * box.size.length(), box.get_center())


# Without shadows a lamp shines through walls, so each room's lamps and meshes get a render layer of their own.
func _keep_light_in(room: Dictionary) -> void:
	var layer := _layer_of(room.index)
	for mesh: GeometryInstance3D in room.node.find_children("*", "GeometryInstance3D", true, false):
		mesh.layers = layer
	var lit := 1 | layer
	for neighbour: int in room.neighbours:
		if dungeon.contents.rooms[neighbour].kind == "aisle":
			lit |= _layer_of(neighbour)
	for light: Light3D in room.node.find_children("*", "Light3D", true, false):
		light.light_cull_mask = lit


static func _layer_of(room: int) -> int:
	return 2 << room % 19


func _lay_trail() -> void:
	_is_busy = true
	var map := get_world_3d().navigation_map
	var start := walker.global_position
	var goal := place_in("goal")
	var region: NavigationRegion3D = $Navigation
	# A GridMap has no colliders until the end of its first frame.
	await get_tree().process_frame
	region.navigation_mesh = region.navigation_mesh.duplicate()
	region.bake_navigation_mesh()
	await region.bake_finished
	# With project.godot's async iterations off, the map takes the new navmesh in one whole step of physics.
	await get_tree().physics_frame
	await get_tree().physics_frame
	trail = NavigationServer3D.map_get_path(map, start, goal, true)
	_show_trail()
	_is_busy = false
	trail_laid.emit()


func _show_trail() -> void:
	var places: Array[Vector3] = []
	var ahead := METRES_BETWEEN_DOTS
	for i in range(1, trail.size()):
		var stretch := trail[i - 1].distance_to(trail[i])
		while ahead < stretch:
			places.append(trail[i - 1].move_toward(trail[i], ahead))
			ahead += METRES_BETWEEN_DOTS
		ahead -= stretch
	var dots: MultiMesh = $Trail.multimesh
	dots.instance_count = places.size()
	for i in places.size():
		dots.set_instance_transform(i, Transform3D(Basis(), places[i]))
	if places:
		walker.face(places[mini(8, places.size() - 1)])


func _take_keys(feet: Vector3) -> void:
	for key: Dictionary in _loose_keys.duplicate():
		if _is_near(feet, key.transform.origin) and dungeon.room_at(feet + Vector3.UP).get("index") == key.room:
			_keys.append(key.unlocks)
			_loose_keys.erase(key)
			dungeon.remove_entity(key)


func _open_doors(feet: Vector3) -> void:
	for doorway: Dictionary in dungeon.contents.doorways:
		if doorway.beyond >= 0 and _is_near(feet, doorway.position) and doorway.locks.all(has_key):
			dungeon.set_door(doorway, true)


func has_key(lock: String) -> bool:
	return lock in _keys


static func _is_near(feet: Vector3, point: Vector3) -> bool:
	return Vector2(feet.x - point.x, feet.z - point.z).length() < REACH and absf(feet.y - point.y) < 3
