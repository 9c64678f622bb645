extends Node
## Runs the job that follows `--` on the command line: a script of this folder, and its arguments.


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	var job: Node = load("res://tests/%s.gd" % arguments[0]).new()
	await get_tree().process_frame
	# So that it outlasts a change of scene.
	get_tree().current_scene = null
	add_child(job)
	print("RESULT ", JSON.stringify(await job.callv("run", arguments.slice(1))))
	get_tree().quit()
