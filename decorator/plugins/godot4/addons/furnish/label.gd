@tool
class_name FurnishLabel
extends Marker3D
## As a child of a dungeon's GridMap, it says more of the room or the door in the cell where it stands.

## The room's type or tags, with commas between: "kitchen".
@export var tags := ""
## Of a room: start, goal, hall or hanare. Of a door: open, door, gate, secret or stairs.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, "start,goal,hall,hanare,open,door,gate,secret,stairs") var kind := ""
## The name of the door's lock.
@export var lock := ""
## A part to stand in the middle of the cell: "part" or "part:variant".
@export var pin := ""
## Any other fields of the room, such as context, seed, height and fill.
@export var fields: Dictionary[String, String] = {}


## Each field that is set, with its value.
func _given() -> Dictionary:
	var all := {"tags": tags, "kind": kind, "lock": lock, "pin": pin}
	for field: String in all.keys():
		if all[field].is_empty():
			all.erase(field)
	return all.merged(fields)
