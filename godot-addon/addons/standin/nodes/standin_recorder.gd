@tool
class_name StandinRecorder
extends Node
## Records its parent, a [StandinAgent], to a new file in user://standin.

const RecordingFile := preload("recording_file.gd")

## Clearing it closes the file. Setting it again starts another.
@export var recording := true:
	set(value):
		recording = value
		if not value:
			_close()
## Starts each file's name.
@export var label := "play"
## Lets a recording be sensed again with other sensors, and makes it larger. It applies from the next file.
@export var keep_world := true

## The file being written, or the last one.
var file_path := ""

var _file: RecordingFile
var _recorded: StandinNativeAgent


func _init() -> void:
	process_physics_priority = -1001


func _exit_tree() -> void:
	_close()


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint() or not recording:
		return
	var agent := get_parent() as StandinAgent
	if agent == null:
		Standin.complain(self, "its parent must be a StandinAgent")
		recording = false
	elif agent.native != _recorded:
		_close()
		if agent.native and not Standin.attempt_for(self, _open.bind(agent)):
			recording = false
	elif _file:
		_file.flush_if_due()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is StandinAgent else ["Its parent must be a StandinAgent."]


## The decisions in the file being written.
func get_steps() -> int:
	return _file.get_steps() if _file else 0


func _open(agent: StandinAgent) -> void:
	var when := Time.get_datetime_string_from_system().replace(":", "")
	var unique := RandomNumberGenerator.new().randi() % 0x1000000
	file_path = Standin.FOLDER.path_join("%s-%s-%06x.rec" % [label.validate_filename(), when, unique])
	_file = RecordingFile.new(agent.manager.context, file_path, {keep_world = keep_world})
	if _file.native and agent.native.set_recorder(_file.native):
		_recorded = agent.native
		if get_tree().current_scene and not agent._tags.has("level"):
			_recorded.set_tag("level", get_tree().current_scene.name)


func _close() -> void:
	var agent := get_parent() as StandinAgent
	if _recorded and agent and agent.native == _recorded:
		_recorded.set_recorder(null)
	if _file:
		_file.close()
	_file = null
	_recorded = null
