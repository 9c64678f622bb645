extends Node
## What the checks share. Each method whose name starts with `test_` is one, and runs on an empty stage.

const Source := StandinAgent.Source
const SIGHT := """decisions_per_second = 10
classes = ["foe"]
sounds = [{ name = "step" }]
velocity = { range = 10 }
aim = { yaws = [-9, 0, 9], pitches = [-9, 0, 9] }
buttons = [{ name = "fire" }]
axes = [{ name = "lean" }]
choices = [{ name = "gun", options = ["same", "bow"] }]
sight = { yaws = [-90, 0, 90], range = 10, layers = [{ name = "world" }, { name = "foe", classes = ["foe"] }] }
"""


class Log:
	extends Logger
	var lines := PackedStringArray()

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		lines.append(code + rationale)


var stage: Node
var failures := PackedStringArray()
var _log := Log.new()
var _test := ""


func run() -> Dictionary:
	OS.add_logger(_log)
	var tests := get_method_list().filter(func(it: Dictionary) -> bool: return it.name.begins_with("test_"))
	for test: Dictionary in tests:
		_test = test.name
		stage = Node.new()
		add_child(stage)
		await call(_test)
		await ticks(1)
		stage.free()
		check(_log.lines.is_empty(), "it logged " + " | ".join(_log.lines))
		_log.lines.clear()
	OS.remove_logger(_log)
	return {tests = tests.size(), failures = failures}


func check(holds: bool, what: Variant) -> void:
	if not holds:
		failures.append("%s: %s" % [_test, what])


func near(found: float, wanted: float, within := 0.02) -> void:
	check(absf(found - wanted) <= within, "%s is not %s" % [found, wanted])


## Exactly one thing was logged, with these words.
func logged(words: String) -> void:
	check(_log.lines.size() == 1 and words in _log.lines[0], "wanted `%s` in %s" % [words, _log.lines])
	_log.lines.clear()


func ticks(count: int) -> void:
	for tick: int in count:
		await get_tree().physics_frame


func add_manager(toml := SIGHT, space := StandinManager.Space.THREE_D, parent := stage) -> StandinManager:
	var manager := StandinManager.new()
	manager.schema = StandinSchema.from_toml(toml)
	manager.space = space
	parent.add_child(manager)
	return manager


func add_agent(body: Node, control := Source.SCRIPT, parent := stage) -> StandinAgent:
	var agent := StandinAgent.new()
	agent.control = control
	agent.random_seed = 1 + parent.get_child_count()
	body.add_child(agent)
	parent.add_child(body)
	return agent


func shaped(body: Node, shape: Resource, place: Variant) -> Node:
	var collider: Node = CollisionShape3D.new() if body is Node3D else CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	return body


## Has a bot turn by these degrees in each decision.
func dictate(agent: StandinAgent, right: float, up := 0.0) -> void:
	agent.control = Source.POLICY
	agent.native.set_override({aim = true, action = {turn_right_deg = right, turn_up_deg = up}})
