extends RefCounted
## Reads a person's controls from the input actions that have their names.

## The controls that no action serves.
var unbound := PackedStringArray()

var _buttons: Dictionary[int, StringName] = {}
# Each has the negative action and the positive one.
var _axes: Dictionary[int, Array] = {}
# By choice, the action of each option that has one.
var _choices: Dictionary[int, Dictionary] = {}


func _init(manager: StandinManager, renamed: Dictionary[StringName, StringName]) -> void:
	var find := func(control: String) -> StringName:
		var action: StringName = renamed.get(StringName(control), StringName(control))
		return action if InputMap.has_action(action) else &""
	var buttons := manager.list_names(StandinNative.FIELD_BUTTON)
	for at: int in buttons.size():
		_bind(_buttons, at, buttons[at], find.call(buttons[at]))
	var axes := manager.list_names(StandinNative.FIELD_AXIS)
	for at: int in axes.size():
		var pair := [find.call(axes[at] + "_negative"), find.call(axes[at] + "_positive")]
		pair[1] = pair[1] if pair[1] else find.call(axes[at])
		_bind(_axes, at, axes[at], pair if pair[0] or pair[1] else [])
	var choices := manager.list_names(StandinNative.FIELD_CHOICE)
	for at: int in choices.size():
		var options := manager.list_names(StandinNative.FIELD_OPTIONS + at)
		var actions := {}
		for option: int in options.size():
			var action: StringName = find.call(choices[at] + "_" + options[option])
			if action:
				actions[option] = action
		_bind(_choices, at, choices[at], actions)


func read(agent: StandinNativeAgent) -> void:
	for at: int in _buttons:
		agent.set_button(at, _is_down(_buttons[at]))
	for at: int in _axes:
		agent.set_axis(at, _strength(_axes[at][1]) - _strength(_axes[at][0]))
	for at: int in _choices:
		# Without an action of its own, the first option means that no key is down.
		if not _choices[at].has(0):
			agent.set_choice(at, 0)
		for option: int in _choices[at]:
			if _is_down(_choices[at][option]):
				agent.set_choice(at, option)


func _bind(all: Dictionary, at: int, control: String, actions: Variant) -> void:
	if actions:
		all[at] = actions
	else:
		unbound.append(control)


# A tap may begin and end between two ticks.
static func _is_down(action: StringName) -> bool:
	return Input.is_action_pressed(action) or Input.is_action_just_pressed(action)


static func _strength(action: StringName) -> float:
	return Input.get_action_strength(action) if action else 0.0
