@tool
extends SceneTree
## What the tests share. tools/check-godot4 runs each, and looks for its last line.

const STOCK := "res://furnish/databases/stock.json"
## Godot's numbers are 32-bit floats.
const TOLERANCE := 0.0001

var failures := 0
var counts := {}


func _initialize() -> void:
	# Only pictures are drawn, which spares a software renderer.
	RenderingServer.render_loop_enabled = false
	await process_frame
	await run()
	print("passed: " if failures == 0 else "FAILED: ", counts)
	quit(1 if failures else 0)


func run() -> void:
	await process_frame
	expect(false, "the test has no run()")


func expect(holds: bool, what: String) -> void:
	count("checks")
	if not holds:
		failures += 1
		print("wrong: ", what)


func count(what: String, more := 1) -> void:
	counts[what] = counts.get(what, 0) + more


## The value of --NAME=, or empty.
func option(name: String) -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % name):
			return argument.trim_prefix("--%s=" % name)
	return ""


func write_json(path: String, value: Dictionary) -> String:
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(value))
	return path


func new_dungeon(database := STOCK) -> FurnishDungeon:
	var dungeon := FurnishDungeon.new()
	dungeon.name = "Dungeon"
	dungeon.furnish_on_ready = false
	dungeon.database = database
	root.add_child(dungeon)
	return dungeon


## From position, rotation and one scale or three, with Godot's own arithmetic.
func expect_transform(found: Transform3D, n: Array, what: String) -> void:
	var scale: Vector3 = Vector3.ONE * n[7] if n.size() == 8 else Vector3(n[7], n[8], n[9])
	var basis := Basis(Quaternion(n[3], n[4], n[5], n[6]).normalized()) * Basis.from_scale(scale)
	var wanted := Transform3D(basis, Vector3(n[0], n[1], n[2]))
	var off := found.origin.distance_to(wanted.origin)
	for axis in 3:
		off = maxf(off, found.basis[axis].distance_to(wanted.basis[axis]))
	expect(off < TOLERANCE, "%s: %s, not %s" % [what, found, wanted])


## From a MultiMesh's buffer.
func pose_in(buffer: PackedFloat32Array, index: int) -> Transform3D:
	var column := func(first: int) -> Vector3: return Vector3(buffer[first], buffer[first + 4], buffer[first + 8])
	var at := 12 * index
	return Transform3D(column.call(at), column.call(at + 1), column.call(at + 2), column.call(at + 3))


## With --pictures=FOLDER, saves the window there.
func take_picture(name: String) -> void:
	if option("pictures"):
		for _frame in 2:
			RenderingServer.force_draw()
			await process_frame
		root.get_texture().get_image().save_png(option("pictures").path_join(name + ".png"))
