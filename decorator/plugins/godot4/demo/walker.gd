extends CharacterBody3D
## Walks with W, A, S and D or the arrows, on Godot's own physics, and looks with the mouse.

const METRES_PER_SECOND := 3.5
const RADIANS_PER_SECOND := 2.2
const RADIANS_PER_PIXEL := 0.003

@onready var eyes: Camera3D = $Eyes


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotate_y(-event.relative.x * RADIANS_PER_PIXEL)
		eyes.rotation.x = clampf(eyes.rotation.x - event.relative.y * RADIANS_PER_PIXEL, -1.4, 1.4)


func _physics_process(seconds: float) -> void:
	rotate_y(Input.get_axis(&"ui_right", &"ui_left") * RADIANS_PER_SECOND * seconds)
	var wish := Vector3(_held(KEY_D) - _held(KEY_A), 0, _held(KEY_S) - _held(KEY_W))
	wish.z += Input.get_axis(&"ui_up", &"ui_down")
	var falling := Vector3.ZERO if is_on_floor() else Vector3.UP * velocity.y + get_gravity() * seconds
	velocity = basis * wish.limit_length() * METRES_PER_SECOND + falling
	move_and_slide()


func face(point: Vector3) -> void:
	rotation.y = atan2(global_position.x - point.x, global_position.z - point.z)


static func _held(key: Key) -> float:
	return float(Input.is_physical_key_pressed(key))
