extends "res://tests/support.gd"
## Take-overs, orders, styles and practice, with small networks.

const CUE := "decisions_per_second = 10\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]"
const SMALL := {epochs = 20, before = [128], lstm = [], after = [128], temperature = 1}


## Of a script that each player has played for forty seconds, firing with their own chance.
func clone_of(chances: Dictionary, training: StandinTraining) -> StandinPolicy:
	var teacher := add_agent(Node3D.new())
	var recorder := StandinRecorder.new()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	teacher.add_child(recorder)
	for player: String in chances:
		teacher.set_recording_tag("player", player)
		for turn: int in 100:
			teacher.set_button(&"fire", random.randf() < chances[player])
			teacher.set_feature(&"cue", random.randf())
			teacher.body.position.x += 1
			await ticks(24)
	var path := recorder.file_path
	teacher.body.free()
	training.settings = SMALL
	stage.add_child(training)
	training.start([path], "user://small.standin")
	var clone: StandinPolicy = await training.finished
	DirAccess.remove_absolute(path)
	return clone


func firing(bot: StandinAgent) -> float:
	var down := 0
	for tick: int in 600:
		await ticks(1)
		down += int(bot.get_button(&"fire"))
	return down / 600.0


func test_a_take_over_is_repeated_and_kept() -> void:
	add_manager(CUE)
	var bot := add_agent(Node3D.new(), Source.POLICY)
	bot.lessons = StandinLessons.new()
	bot.take_over(Source.SCRIPT)
	for cue: int in [0, 1, 0, 1]:
		bot.set_feature(&"cue", cue)
		bot.set_button(&"fire", cue == 1)
		await ticks(120)
	bot.control = Source.POLICY
	for cue: int in 2:
		bot.set_feature(&"cue", cue)
		near(await firing(bot), cue, 0.2)
	var other := add_agent(Node3D.new(), Source.POLICY)
	other.lessons = StandinLessons.new()
	other.take_over(Source.SCRIPT)
	await ticks(30)
	other.let_go()
	var kept := StandinNativeLessons.load(ProjectSettings.globalize_path(bot.lessons.get_file_path()))
	check(kept.info().count == 2, "the file has both")
	DirAccess.remove_absolute(bot.lessons.get_file_path())


func test_a_bot_plays_in_a_style_and_takes_an_order_around_a_corner() -> void:
	var manager := add_manager(CUE)
	var training := StandinTraining.new()
	training.learn_goals = true
	training.style_tag = "player"
	var clone := await clone_of({"eager": 0.95, "shy": 0.05}, training)
	var bot := add_agent(Node3D.new(), Source.POLICY)
	var states := []
	bot.order_state_changed.connect(states.append)
	bot.style_name = "eager"
	bot.go_to(Vector3(9, 0, 0))
	bot.policy = clone
	manager.navigation_region = NavigationRegion3D.new()
	stage.add_child(manager.navigation_region)
	var mesh := NavigationMesh.new()
	# A U, whose two ends are 9 m apart.
	mesh.vertices = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 8), Vector2(-1, 10), Vector2(8, 8), Vector2(10, 10), Vector2(8, -1), Vector2(10, -1)].map(
		func(it: Vector2) -> Vector3: return Vector3(it.x, 0, it.y)
	)
	for polygon: PackedInt32Array in [[0, 1, 2, 3], [2, 4, 5, 3], [4, 6, 7, 5]]:
		mesh.add_polygon(polygon)
	manager.navigation_region.navigation_mesh = mesh
	await ticks(20)
	near(bot.native.order_status().remaining, 23, 2)
	bot.body.position = Vector3(9, 0, 0)
	await ticks(20)
	check(states == [StandinAgent.OrderState.UNDER_WAY, StandinAgent.OrderState.ARRIVED], states)
	bot.roam()
	var eager := await firing(bot)
	bot.style_name = "shy"
	var shy := await firing(bot)
	check(eager > shy + 0.5, [eager, shy])
	bot.style_name = "sly"
	logged("sly")


func test_bots_learn_to_hold_their_fire_as_they_play() -> void:
	add_manager(CUE)
	var practice := StandinPractice.new()
	practice.clone = await clone_of({"anyone": 0.5}, StandinTraining.new())
	practice.rewards = "shot=-1"
	practice.round_minutes = 2
	var curve := StandinRewardCurve.new()
	curve.practice = practice
	var bots := range(16).map(func(_at: int) -> StandinAgent: return add_agent(Node3D.new(), Source.POLICY))
	for bot: StandinAgent in bots:
		bot.policy = practice.clone
	stage.add_child(practice)
	stage.add_child(curve)
	while practice.practising and practice.rounds.size() < 25:
		for decision: int in 4:
			await ticks(6)
			for bot: StandinAgent in bots.filter(func(it: StandinAgent) -> bool: return it.get_button(&"fire")):
				bot.record_event("shot")
		for bot: StandinAgent in bots:
			bot.set_feature(&"cue", randf())
			bot.reset_episode()
	check(
		practice.rounds[0].reward < -1 and practice.rounds[24].reward > practice.rounds[0].reward / 2,
		practice.rounds.map(func(it: Dictionary) -> float: return it.reward)
	)
	check(bots[0].policy == practice.newest, "they play the newest")
	practice.practising = false
	practice.rounds.clear()
	practice.practising = true
	await ticks(2)
	check(practice.rounds.size() >= 25, "it goes on from its file")
	practice.practising = false
	Standin.write_file(practice.get_file_path(), [1, 2, 3])
	practice.practising = true
	await ticks(2)
	logged("delete it or change the label")
	DirAccess.remove_absolute(practice.get_file_path())


func test_training_without_recordings_says_why() -> void:
	var training := StandinTraining.new()
	stage.add_child(training)
	for paths: PackedStringArray in [[], ["user://absent.rec"]]:
		training.start(paths, "user://none.standin")
		check(
			await training.finished == null and ("absent.rec" if paths else "no recordings") in training.problem,
			training.problem
		)
