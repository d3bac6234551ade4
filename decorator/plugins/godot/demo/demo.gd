# Walk through a furnished dungeon with the arrow keys. Space furnishes it from the next seed.
extends Spatial

const METRES_PER_SECOND := 4.0

onready var dungeon := $Dungeon


func _ready() -> void:
	dungeon.connect("entity_created", self, "on_entity_created")
	furnish()


# Godot lights a mesh with eight lamps at most, so a room's floor and walls must not spend them on the neighbours'.
func layer_of(room: int) -> int:
	return 2 << room % 19


func on_entity_created(node: Spatial, entity: Dictionary) -> void:
	if node.has_node("Light"):
		node.get_node("Light").light_cull_mask = 1 | layer_of(entity.room)


func furnish() -> void:
	if dungeon.furnish():
		for room in dungeon.contents.rooms:
			for surface in room.node.get_node("Shell").get_children():
				if surface is MeshInstance:
					surface.layers = layer_of(room.node.get_index())
		var spawn: Vector3 = dungeon.random_point(dungeon.scene_seed)
		if spawn != Vector3.INF:
			$Walker.translation = spawn
	else:
		$Status.text = dungeon.error
		set_process(false)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		dungeon.scene_seed += 1
		furnish()


func _process(seconds: float) -> void:
	var across := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var down := Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	var delta := Vector3(across, 0, down).normalized() * METRES_PER_SECOND * seconds
	$Walker.translation = dungeon.move($Walker.translation, delta)
	var room: Dictionary = dungeon.room_at($Walker.translation)
	var place: String = "%s %s" % [room.id, room.tags] if room else "between rooms"
	$Status.text = "Seed %d, checksum %s: %s\nArrows walk. Space furnishes anew." % [
		dungeon.scene_seed, dungeon.contents.checksum, place
	]
