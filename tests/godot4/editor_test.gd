@tool
extends "checks.gd"
## In Godot's editor: the preview follows the inspector, the GridMap and files, is not saved, and bakes.

const MOST_MILLISECONDS := 120_000
const FOLDER := "res://editor_test"

var dungeon: FurnishDungeon


func run() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await until(func() -> bool: return files.get_filesystem().get_file_count() and not files.is_scanning(), "a scan")
	DirAccess.make_dir_absolute(FOLDER)
	DirAccess.copy_absolute("res://grid.tscn", FOLDER + "/grid.tscn")
	EditorInterface.open_scene_from_path(FOLDER + "/grid.tscn")
	await until(func() -> bool: return EditorInterface.get_edited_scene_root() != null, "the scene opens")
	dungeon = EditorInterface.get_edited_scene_root().get_node("Navigation/Dungeon")
	await until(func() -> bool: return dungeon.contents != {}, "a preview appears")
	expect(dungeon.find_children("Model", "", true, false).size() > 100, "the preview has models")
	await show_the_dungeon()

	await changes_it(func() -> void: dungeon.scene_seed = 5, "a seed")
	await changes_it(func() -> void: dungeon.grid_map.set_cell_item(Vector3i(-8, 0, -5), 0), "a cell")
	await changes_it(func() -> void: dungeon.grid_map.get_node("Kitchen").tags = "forge", "a label")
	test_saving_and_copying()
	await test_files()
	dungeon.preview = false
	await until(func() -> bool: return dungeon.get_child_count(true) == 0, "the preview goes")


func until(holds: Callable, what: String) -> void:
	var end := Time.get_ticks_msec() + MOST_MILLISECONDS
	while not holds.call() and Time.get_ticks_msec() < end:
		await process_frame
	expect(holds.call(), what)


func changes_it(edit: Callable, what: String) -> void:
	var before: String = dungeon.contents.checksum
	var old_room: WeakRef = weakref(dungeon.contents.rooms[0].node)
	edit.call()
	await until(func() -> bool: return dungeon.contents.checksum != before, what + " changes the preview")
	await until(func() -> bool: return old_room.get_ref() == null, "the old preview is freed")


func show_the_dungeon() -> void:
	EditorInterface.set_main_screen_editor("3D")
	EditorInterface.edit_node(dungeon)
	for _frame in 10:
		await process_frame
	var camera := EditorInterface.get_editor_viewport_3d().get_camera_3d()
	camera.look_at_from_position(Vector3(2, 18, 13), Vector3(0.8, 0, 2))
	await take_picture("editor")


func test_saving_and_copying() -> void:
	EditorInterface.save_scene_as(FOLDER + "/grid.tscn", false)
	var text := FileAccess.get_file_as_string(FOLDER + "/grid.tscn")
	expect("scene_seed = 5" in text and ".glb" not in text and "Shell" not in text, "the preview is not saved")
	var copy := dungeon.duplicate()
	expect(copy.get_child_count(true) == 0, "the preview is not copied")
	copy.free()
	dungeon.bake_path = FOLDER + "/baked.tscn"
	dungeon.bake_button.call()
	var baked: Node = load(dungeon.bake_path).instantiate()
	expect(baked.find_children("Model").size() == dungeon.find_children("Model", "", true, false).size(), "the button")
	baked.free()
	expect(not dungeon.bake_to(FOLDER + "/grid.tscn"), "a bake does not overwrite its own scene")


func test_files() -> void:
	var path := FOLDER + "/layout.json"
	dungeon.grid_map = null
	dungeon.layout = path
	await until(func() -> bool: return "layout.json" in "".join(dungeon._get_configuration_warnings()), "a warning")
	var rooms := [{"id": "only", "outline": [[0, 0], [8, 0], [8, 6], [0, 6]]}]
	await changes_it(write_json.bind(path, {"format": "furnish-layout", "version": 1, "rooms": rooms}), "a file")
	expect(dungeon.get_child_count(true) == 1 and dungeon._get_configuration_warnings().is_empty(), "the warning goes")
