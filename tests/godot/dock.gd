@tool
extends EditorPlugin
## In the editor: presses Train in the dock, and looks at the import and at the nodes' warnings.


func _ready() -> void:
	if "dock" not in OS.get_cmdline_user_args():
		return
	var files := EditorInterface.get_resource_filesystem()
	await get_tree().create_timer(2).timeout
	var dock: Control = (
		get_tree()
		. root
		. find_children("*", "EditorDock", true, false)
		. filter(func(it: EditorDock) -> bool: return it.title == "Standin")[0]
		. get_child(0)
	)
	dock.get_parent().make_visible()
	dock.train.pressed.emit()
	await dock.saved
	while not FileAccess.file_exists("res://bot.standin.import") or files.is_scanning():
		await get_tree().create_timer(0.2).timeout
	var policy: StandinPolicy = load("res://bot.standin")

	EditorInterface.open_scene_from_path("res://garden.tscn")
	await get_tree().create_timer(1).timeout
	var scene := EditorInterface.get_edited_scene_root()
	var agent: StandinAgent = scene.get_node("Gardener/Agent")
	var warnings := [agent._get_configuration_warnings()]
	agent.control = StandinAgent.Source.POLICY
	warnings.append(agent._get_configuration_warnings())
	agent.policy = policy
	agent.entity_class = &"slug"
	scene.get_node("Manager").schema = StandinSchema.from_preset("deathmatch")
	warnings.append(agent._get_configuration_warnings())
	scene.get_node("Manager").schema = StandinSchema.from_toml("decisions_per_second = 0")
	warnings.append(scene.get_node("Manager")._get_configuration_warnings())
	print(
		"RESULT ",
		JSON.stringify(
			{
				report = dock.report.text,
				stripped = policy.file.size() < policy.read_whole_file().size() / 3.0,
				warnings = warnings
			}
		)
	)
	get_tree().quit()
