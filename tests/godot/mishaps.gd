extends "res://tests/support.gd"
## Pauses, changes of scene, freed bots and bad files. It needs the trained bot.

const GARDEN := preload("res://garden.tscn")

var policy: StandinPolicy = load("res://bot.standin")
var schema: StandinSchema = load("res://fireflies.standinschema")


func add_bot() -> StandinAgent:
	var bot := add_agent(CharacterBody3D.new(), Source.POLICY)
	bot.policy = policy
	return bot


func test_a_paused_bot_decides_nothing_and_goes_on_afterwards() -> void:
	add_manager(schema.toml)
	var bot := add_bot()
	await ticks(30)
	var before: int = bot.native.status().decisions
	get_tree().paused = true
	await ticks(60)
	check(bot.native.status().decisions <= before + 1, "paused")
	get_tree().paused = false
	await ticks(60)
	near(bot.native.status().decisions - before, 10, 1)
	bot.body.process_mode = PROCESS_MODE_DISABLED
	await ticks(2)
	check(not bot.native.status().active, "a disabled bot is out of play")


func test_a_bot_keeps_to_the_time_of_the_game_at_any_scale() -> void:
	add_manager()
	for scale: float in [0.25, 4]:
		Engine.time_scale = scale
		var bot := add_agent(Node3D.new())
		dictate(bot, 9)
		await ticks(int(120 / scale))
		near(wrapf(-bot.body.rotation_degrees.y, 0, 360), 172, 10)
	Engine.time_scale = 0
	await ticks(5)
	Engine.time_scale = 1


func test_a_change_of_scene_closes_the_recording_and_the_next_scene_plays() -> void:
	var paths := []
	for visit: int in 2:
		get_tree().change_scene_to_packed(GARDEN)
		await get_tree().scene_changed
		var garden := get_tree().current_scene
		garden.gardener.agent.policy = policy
		garden.gardener.agent.control = Source.POLICY
		garden.recorder.recording = true
		garden.begin_round(visit)
		await ticks(90)
		check(garden.gardener.position.length() > 1, "it moves")
		paths.append(garden.recorder.file_path)
	get_tree().unload_current_scene()
	for path: String in paths:
		var info: Dictionary = StandinTraining.load_recordings([path])[0].info()
		check(info.closed and info.steps >= 13, info)
		DirAccess.remove_absolute(path)


func test_a_bot_or_the_manager_may_go_in_the_middle_of_a_tick() -> void:
	var manager := add_manager(schema.toml)
	var bots := range(4).map(func(_at: int) -> StandinAgent: return add_bot())
	await ticks(12)
	bots[0].decided.connect(bots[1].body.free, CONNECT_ONE_SHOT)
	bots[2].decided.connect(stage.remove_child.bind(bots[2].body), CONNECT_ONE_SHOT)
	await ticks(12)
	check(manager.context.counters().agents == 2 and bots[2].native == null, manager.context.counters())
	stage.add_child(bots[2].body)
	bots[0].decided.connect(stage.remove_child.bind(manager), CONNECT_ONE_SHOT)
	await ticks(12)
	check(not bots[3].get_button(&"forward") and bots[3].manager == null, "idle without a manager")
	stage.add_child(manager)
	await ticks(12)
	check(bots[2].native.status().decisions > 0, "it has joined again")


func test_a_missing_or_mismatched_policy_says_so_once() -> void:
	var manager := add_manager()
	var bot := add_agent(Node3D.new(), Source.POLICY)
	await ticks(150)
	logged("has no policy")
	check(StandinPolicy.load_file("user://absent.standin") == null, "absent")
	logged("cannot read user://absent.standin")
	check(StandinPolicy.from_bytes(policy.file.slice(0, 999)) == null, "cut short")
	logged("Standin: ")
	bot.policy = policy
	await ticks(30)
	logged(str(bot.get_path()))
	check(bot.body.rotation == Vector3.ZERO, "idle")
	manager.free()
	add_manager("decisions_per_second = 'ten'")
	await ticks(5)
	logged("line 1")


func test_the_native_classes_refuse_what_is_not_theirs() -> void:
	check(StandinNativeContext.create(schema.open(), {unit_per_metre = 2}) == null, "a misspelt key")
	logged("units_per_metre")
	check(not StandinNativeAgent.new().reset(), "an empty object")
	logged("null")
	var agent := StandinNativeContext.create(schema.open()).create_agent()
	check(not agent.call("set_policy", self), "another class")
	logged("must be StandinNativePolicy")
	check(not agent.set_sight_level(-1) and agent.reset(), "it outlives its context's last name")
	logged("not negative")
