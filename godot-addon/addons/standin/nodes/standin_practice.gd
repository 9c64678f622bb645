@tool
class_name StandinPractice
extends Node
## Improves a clone from its rewards, while the game runs.
##
## Every bot that plays [member clone] is recorded, and takes each policy that is learned from that. Give rewards with
## [method StandinAgent.record_event]. The learning is done on a thread of its own.

## A round has been learned and saved.
signal round_learned

const RecordingFile := preload("recording_file.gd")
const SLICE_STEPS := 2000

## Clearing it loses the round under way. A failure clears it, and prints why.
@export var practising := true:
	set(value):
		practising = value
		if not value:
			_close()
## The policy to improve. It is never changed. To practise in an exported game, import it without stripping.
@export var clone: StandinPolicy:
	set(value):
		_close()
		clone = value
		update_configuration_warnings()
## What each event is worth, as in kill=1,death=-1.
@export var rewards := "reward=1"
## The penalty for straying from the clone. More stays more like it, and less grows stronger.
@export_range(0, 1, 0.001, "or_greater") var likeness := 0.02
## The play in each round, over all the bots.
@export_range(0.1, 120, 0.1, "or_greater") var round_minutes := 20.0
## Names the file that practice is kept in, and goes on from.
@export var label := "practised":
	set(value):
		_close()
		label = value

## The policy that the bots play. Null until the first of them runs.
var newest: StandinPolicy
## The reward curve, with the fields of StandinPracticeRound. The first is the clone's own play.
var rounds: Array[Dictionary] = []

var _native: StandinNativePractice
var _recording: RecordingFile
var _recordings := 0
var _steps_per_minute := 0.0
var _recorded: Dictionary[int, StandinNativeAgent] = {}
var _thread: Thread
var _is_stopping := false
var _learned := PackedByteArray()


func _init() -> void:
	process_physics_priority = -1001


func _exit_tree() -> void:
	_close()


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint() or not practising or clone == null:
		return
	var problem := ""
	var has_learned := _thread and not _thread.is_alive()
	if has_learned:
		problem = _thread.wait_to_finish()
		_thread = null
	if has_learned and not problem:
		_hand_out()
	var full := _recording if _thread == null and get_fraction() >= 1 else null
	if full:
		_recording = null
	for entity: StandinEntity in get_tree().get_nodes_in_group(StandinEntity.GROUP):
		if not problem and entity is StandinAgent and entity.native:
			problem = _enrol(entity)
	if full:
		full.close()
		_thread = Thread.new()
		_thread.start(Standin.attempt.bind(_learn.bind(full.path, get_file_path())))
	if problem:
		Standin.complain(self, "practice stopped: " + problem)
		practising = false
	elif has_learned:
		round_learned.emit()
	elif _recording:
		_recording.flush_if_due()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if clone else ["It needs a clone to improve."]


## Copy it into the project to keep the result, or delete it to start again.
func get_file_path() -> String:
	return Standin.FOLDER.path_join("practice").path_join(label.validate_filename() + ".standin")


## How much of this round has been played, from 0 to 1.
func get_fraction() -> float:
	return minf(1, _recording.get_steps() / maxf(1, round_minutes * _steps_per_minute)) if _recording else 0.0


# Returns why it could not.
func _enrol(agent: StandinAgent) -> String:
	var key := agent.get_instance_id()
	var plays_it: bool = (
		agent.policy and (agent.policy == clone or agent.policy.get_meta(&"clone", 0) == clone.get_instance_id())
	)
	if not (plays_it and agent._has_policy and agent.control == StandinAgent.Source.POLICY):
		if _recorded.erase(key):
			agent.native.set_recorder(null)
		return ""
	if agent.policy == newest and _recording and _recorded.get(key) == agent.native:
		return ""
	if agent.get_children().any(func(it: Node) -> bool: return it is StandinRecorder and it.recording):
		return "%s has a recorder of its own; clear its Recording" % agent.get_path()
	var problem := _open() if _native == null else ""
	return problem if problem else Standin.attempt(_record.bind(agent))


func _open() -> String:
	var settings := {likeness = likeness, threads = clampi(OS.get_processor_count() - 1, 1, 4)}
	var problem := Standin.attempt(
		func() -> void: _native = StandinNativePractice.create(clone.read_whole_file(), rewards, settings)
	)
	if _native and FileAccess.file_exists(get_file_path()):
		problem = Standin.attempt(_native.resume.bind(FileAccess.get_file_as_bytes(get_file_path())))
		if problem:
			return "cannot go on from %s; delete it or change the label: %s" % [get_file_path(), problem]
	if _native:
		_learned = _native.save()
		_hand_out()
	return problem


func _record(agent: StandinAgent) -> void:
	if _recording == null:
		# The round before is still being read.
		_recordings += 1
		var path := "%s-%d.rec" % [get_file_path().get_basename(), _recordings % 2]
		_recording = RecordingFile.new(agent.manager.context, path, {overwrite = true, buffer_bytes = 16 << 20})
		_steps_per_minute = 60 * agent.manager.native_schema.info().decisions_per_second
		_recorded.clear()
	agent._go_on_with(newest)
	if _recording.native and agent.native.set_recorder(_recording.native):
		_recorded[agent.get_instance_id()] = agent.native


func _learn(played: String, saved: String) -> void:
	var recordings := StandinTraining.load_recordings([played])
	var goes_on := recordings and _native.begin_round(recordings)
	while goes_on and not _is_stopping:
		var progress := _native.advance(SLICE_STEPS)
		goes_on = progress and not progress.finished
		if progress and progress.finished:
			_learned = _native.save()
			Standin.write_file(saved, _learned)


func _hand_out() -> void:
	newest = StandinPolicy.from_bytes(StandinNativePolicy.strip(_learned))
	newest.set_meta(&"clone", clone.get_instance_id())
	rounds.assign(range(_native.round_count()).map(_native.round))
	if _native.warnings():
		push_warning("Standin: " + _native.warnings())


func _close() -> void:
	_is_stopping = true
	if _thread:
		_thread.wait_to_finish()
	for key: int in _recorded:
		var agent := instance_from_id(key) as StandinAgent
		if agent and agent.native:
			agent.native.set_recorder(null)
	if _recording:
		_recording.close()
	_recorded.clear()
	_is_stopping = false
	_thread = null
	_recording = null
	_native = null
