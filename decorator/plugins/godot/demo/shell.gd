# A plain floor and walls for a room, standing in for a game's own. Walls face inward only, so the camera sees in.
extends Reference

const FLOOR := Color(0.42, 0.39, 0.36)
const WALL := Color(0.55, 0.52, 0.48)
const PIT := Color(0.02, 0.02, 0.03)

var _room: Dictionary
var _surface := SurfaceTool.new()


func build(room: Dictionary) -> MeshInstance:
	_room = room
	var material := SpatialMaterial.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	_surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	_surface.set_material(material)
	_add_flat(room.outline, 0, FLOOR)
	_add_walls(room.outline, true, room.doors + room.windows)
	for pit in room.pits:
		_add_flat(pit, 0.01, PIT)
	for column in room.columns:
		_add_flat(column, room.height, WALL)
		_add_walls(column, false, [])
	_surface.generate_normals()
	var instance := MeshInstance.new()
	instance.mesh = _surface.commit()
	return instance


func _add_point(plan: Vector2, above: float) -> void:
	var ground: float = _room["floor"] + (plan - _room.outline[0]).dot(_room.gradient)
	_surface.add_vertex(Vector3(plan.x, ground + above, plan.y))


func _add_flat(ring: Array, above: float, color: Color) -> void:
	_surface.add_color(color)
	for index in Geometry.triangulate_polygon(PoolVector2Array(ring)):
		_add_point(ring[index], above)


func _add_walls(ring: Array, inward: bool, openings: Array) -> void:
	var points := PoolVector2Array(ring)
	if Geometry.is_polygon_clockwise(points) != inward:
		points.invert()
	_surface.add_color(WALL)
	for i in points.size():
		_add_wall(points[i], points[(i + 1) % points.size()], openings)


func _add_wall(from: Vector2, to: Vector2, openings: Array) -> void:
	var size := from.distance_to(to)
	var cuts := [0.0, size]
	for opening in openings:
		var along: float = (opening.at - from).dot(to - from) / size
		cuts += [clamp(along - opening.width / 2, 0, size), clamp(along + opening.width / 2, 0, size)]
	cuts.sort()
	for i in range(1, cuts.size()):
		if cuts[i] > cuts[i - 1]:
			_add_piece(from.move_toward(to, cuts[i - 1]), from.move_toward(to, cuts[i]), openings)


func _add_piece(from: Vector2, to: Vector2, openings: Array) -> void:
	var low := 0.0
	for opening in openings:
		if opening.at.distance_to((from + to) / 2) < opening.width / 2:
			_add_quad(from, to, 0, opening.sill)
			low = opening.sill + opening.height
	_add_quad(from, to, low, _room.height)


func _add_quad(from: Vector2, to: Vector2, low: float, high: float) -> void:
	if high > low:
		for corner in [[from, low], [to, low], [to, high], [from, low], [to, high], [from, high]]:
			_add_point(corner[0], corner[1])
