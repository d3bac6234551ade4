# Runs the demo for a few frames, and saves it to the file named by --picture=.
extends SceneTree


func _initialize() -> void:
	root.add_child(load("res://demo.tscn").instance())
	for _frame in 3:
		yield(VisualServer, "frame_post_draw")
	var picture := root.get_texture().get_data()
	picture.flip_y()
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--picture="):
			picture.save_png(argument.trim_prefix("--picture="))
	quit()
