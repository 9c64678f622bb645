@tool
class_name StandinTraining
extends Node
## Trains a policy on a thread of its own, in the editor or in a running game.

## [param policy] is null after a failure, which [member problem] then explains.
signal finished(policy: StandinPolicy)

const SLICE_STEPS := 1000

## The policy's schema. Without one, it is that of the last recording.
@export var schema: StandinSchema
## Learns from where the players went, so that the policy takes orders.
@export var learn_goals := false
## Learns a style for each value of this recording tag, such as "player".
@export var style_tag := ""
## Any fields of StandinTrainDef, such as [code]{"epochs": 10}[/code]. The rest are fitted to the recordings.
@export var settings := {}

## From 0 to 1.
var fraction := 0.0
## What would make a better bot, a line for each thing. It is set as training finishes.
var advice := ""
var problem := ""

var _thread: Thread
var _is_stopping := false
var _file := PackedByteArray()


# Not on leaving the tree, since the editor moves its docks.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _thread:
		_is_stopping = true
		_thread.wait_to_finish()
		_thread = null


func _process(_delta: float) -> void:
	if _thread and not _thread.is_alive():
		problem = _thread.wait_to_finish()
		_thread = null
		finished.emit(StandinPolicy.from_bytes(_file) if _file else null)


## Empty if any cannot be read.
static func load_recordings(paths: PackedStringArray) -> Array:
	var recordings := Array(paths).map(
		func(path: String) -> StandinNativeRecording:
			return StandinNativeRecording.load(ProjectSettings.globalize_path(path))
	)
	return recordings if recordings.all(is_instance_valid) else []


func is_running() -> bool:
	return _thread != null


## Learns from these recordings, and writes the policy to [param output], such as "user://bot.standin".
func start(paths: PackedStringArray, output: String) -> void:
	if _thread:
		Standin.complain(self, "it is training already")
		return
	fraction = 0
	advice = ""
	_file = PackedByteArray()
	_is_stopping = false
	_thread = Thread.new()
	_thread.start(_run.bind(paths, output))


## Ends soon, with the best so far. So does freeing it, which still writes the policy.
func stop_early() -> void:
	_is_stopping = true


func _run(paths: PackedStringArray, output: String) -> String:
	return Standin.attempt(_train.bind(paths, output)) if paths else "there are no recordings to train on"


func _train(paths: PackedStringArray, output: String) -> void:
	var recordings := load_recordings(paths)
	if recordings.is_empty():
		return
	var own: StandinNativeSchema = schema.open() if schema else recordings.back().schema()
	own = own.with_goals() if own and learn_goals else own
	own = own.with_styles(style_tag, recordings) if own and style_tag else own
	var threads := clampi(OS.get_processor_count() - 1, 1, 4)
	var trainer := StandinNativeTrainer.create(own, settings.merged({"threads": threads}), recordings) if own else null
	while trainer:
		var progress := trainer.advance(SLICE_STEPS)
		if progress.is_empty():
			return
		fraction = progress.fraction
		if progress.finished or _is_stopping:
			advice = trainer.advice()
			_file = trainer.policy()
			if _file:
				Standin.write_file(output, _file)
			return
