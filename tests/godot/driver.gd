extends Node
## Runs the job that follows `--` on the command line: a script of this folder, and its arguments.


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	var job: Node = load("res://tests/%s.gd" % arguments[0]).new()
	# Beside the scene, so that it outlasts a change of that.
	get_tree().root.add_child.call_deferred(job)
	await job.ready
	print("RESULT ", JSON.stringify(await job.callv("run", arguments.slice(1))))
	get_tree().quit()
