@tool
extends VBoxContainer
## Lists the project's recordings, and trains a policy from those that are ticked.

## A policy has been written into the project.
signal saved

var recordings := Tree.new()
var goals := CheckBox.new()
var styles := CheckBox.new()
var output := LineEdit.new()
var train := Button.new()
var report := RichTextLabel.new()

var _bar := ProgressBar.new()
var _training := StandinTraining.new()
var _written := ""
# By path: when the file was changed, and its minutes of play.
var _lengths: Dictionary[String, Array] = {}


func _init() -> void:
	recordings.hide_root = true
	goals.text = "Learn goals, to take orders"
	styles.text = "Learn a style for each `player` tag"
	output.text = "res://bot.standin"
	output.tooltip_text = "A policy that is there already is kept, and this one gets a number."
	train.text = "Train"
	train.pressed.connect(_press)
	report.selection_enabled = true
	_training.finished.connect(_finish)
	for part: Node in [recordings, goals, styles, output, train, _bar, report, _training]:
		add_child(part)
	for part: Control in [recordings, report]:
		part.size_flags_vertical = SIZE_EXPAND_FILL
	visibility_changed.connect(refresh)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_READY, NOTIFICATION_APPLICATION_FOCUS_IN]:
		refresh()


func _process(_delta: float) -> void:
	if _training.is_running():
		_bar.value = 100 * _training.fraction


func refresh() -> void:
	if not is_visible_in_tree():
		return
	var unticked := _paths(false)
	recordings.clear()
	var root := recordings.create_item()
	for path: String in Standin.find_recordings():
		if _minutes(path) == 0:
			continue
		var item := root.create_child()
		item.set_cell_mode(0, TreeItem.CELL_MODE_CHECK)
		item.set_editable(0, true)
		item.set_checked(0, path not in unticked)
		item.set_metadata(0, path)
		item.set_text(0, "%.1f min  %s" % [_minutes(path), path.get_file()])
	if root.get_child_count() == 0:
		report.text = "Give a StandinAgent a StandinRecorder, and play for about fifteen minutes."


func _paths(ticked: bool) -> PackedStringArray:
	var paths := PackedStringArray()
	for item: TreeItem in recordings.get_root().get_children() if recordings.get_root() else []:
		if item.is_checked(0) == ticked:
			paths.append(item.get_metadata(0))
	return paths


func _minutes(path: String) -> float:
	var changed := FileAccess.get_modified_time(path)
	if _lengths.get(path, [0])[0] != changed:
		var loaded := StandinTraining.load_recordings([path])
		_lengths[path] = [changed, loaded[0].info().player_seconds / 60 if loaded else 0.0]
	return _lengths[path][1]


func _press() -> void:
	if _training.is_running():
		_training.stop_early()
		return
	refresh()
	var stem := output.text.trim_suffix(".standin")
	_written = stem + ".standin"
	var number := 1
	while FileAccess.file_exists(_written):
		number += 1
		_written = "%s-%d.standin" % [stem, number]
	_training.learn_goals = goals.button_pressed
	_training.style_tag = "player" if styles.button_pressed else ""
	_training.start(_paths(true), _written)
	train.text = "Stop, and keep the best so far"
	report.text = ""


func _finish(_policy: StandinPolicy) -> void:
	train.text = "Train"
	_bar.value = 0
	report.text = _training.problem
	if not _training.problem:
		report.text = (
			"Wrote %s. Give it to an agent as its Policy.\n\n%s" % [_written, _training.advice.replace("\n", "\n\n")]
		)
		saved.emit()
