extends "res://tests/support.gd"
## What agents sense and do, in each space and on each kind of body.

# Places in an observation.
enum { LEFT, AHEAD, RIGHT, FOE_LEFT, FOE_AHEAD, FOE_RIGHT, HEARING }


func test_both_casters_see_every_kind_of_wall_and_neither_sees_the_agent_itself() -> void:
	var manager := add_manager()
	var agent := add_agent(shaped(CharacterBody3D.new(), CapsuleShape3D.new(), Vector3.ZERO))
	var hull := ConvexPolygonShape3D.new()
	hull.points = BoxMesh.new().get_faces()
	var mesh := ConcavePolygonShape3D.new()
	mesh.set_faces(BoxMesh.new().get_faces())
	var plane := WorldBoundaryShape3D.new()
	plane.plane = Plane(Vector3.LEFT, 0)
	for shape: Shape3D in [BoxShape3D.new(), SphereShape3D.new(), CylinderShape3D.new(), hull, mesh, plane]:
		var wall := shaped(StaticBody3D.new(), shape, Vector3(4.0 if shape == plane else 4.5, 0, 0))
		stage.add_child(wall)
		for caster: int in StandinManager.RayCaster.values():
			manager.ray_caster = caster
			await ticks(8)
			var seen := agent.get_observation()
			check(absf(seen[RIGHT] - 0.4) < 0.005 and seen[LEFT] == 1, [shape, caster, seen])
		wall.free()
	await ticks(8)
	check(agent.get_observation()[RIGHT] == 1, "a freed wall is gone")


func test_a_foe_with_a_collider_is_a_foe_until_it_is_out_of_play() -> void:
	add_manager()
	var agent := add_agent(CharacterBody3D.new())
	var foe := add_agent(shaped(CharacterBody3D.new(), CapsuleShape3D.new(), Vector3(0, 0, -5.5)))
	foe.entity_class = &"foe"
	await ticks(14)
	near(agent.get_observation()[FOE_AHEAD], 0.5)
	check(agent.get_observation()[AHEAD] == 1, "it is no wall")
	for tick: int in 8:
		foe.emit_sound(&"step")
		await ticks(1)
	check(agent.get_observation()[HEARING] > 0 and foe.get_observation()[HEARING] == 0, "only others hear it")
	foe.in_play = false
	await ticks(8)
	check(agent.get_observation()[FOE_AHEAD] == 1, "it is gone")


func test_from_above_right_is_down_the_screen_and_from_the_side_a_flipped_body_looks_left() -> void:
	var manager := add_manager(SIGHT, StandinManager.Space.TOP_DOWN_2D)
	var agent := add_agent(shaped(CharacterBody2D.new(), CircleShape2D.new(), Vector2.ZERO))
	var foe := add_agent(shaped(CharacterBody2D.new(), RectangleShape2D.new(), Vector2(-170, 0)))
	foe.entity_class = &"foe"
	stage.add_child(shaped(StaticBody2D.new(), RectangleShape2D.new(), Vector2(0, 106)))
	agent.show_senses = true
	await ticks(8)
	near(agent.get_observation()[RIGHT], 0.3)
	check(agent._senses_view.ends[1].distance_to(Vector3(0, 96, 0)) < 1, agent._senses_view.ends)
	manager.free()
	agent.body.scale.x = -1
	add_manager(SIGHT, StandinManager.Space.SIDE_ON_2D)
	await ticks(14)
	near(agent.get_observation()[FOE_AHEAD], 0.5)


func test_a_bot_turns_every_kind_of_body_as_far_and_senses_its_motion() -> void:
	for space: int in [StandinManager.Space.THREE_D, StandinManager.Space.TOP_DOWN_2D]:
		var manager := add_manager(SIGHT, space)
		var flat := space == StandinManager.Space.TOP_DOWN_2D
		var bodies := [CharacterBody2D.new(), RigidBody2D.new()] if flat else [CharacterBody3D.new(), RigidBody3D.new()]
		var agents := bodies.map(
			func(body: Node) -> StandinAgent:
				return add_agent(shaped(body, CircleShape2D.new() if flat else SphereShape3D.new(), body.position))
		)
		bodies[1].collision_mask = 0
		bodies[1].gravity_scale = 0
		bodies[1].lock_rotation = true
		bodies[1].linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
		bodies[1].linear_velocity = Vector2(64, 0) if flat else Vector3(0, 0, -2)
		for agent: StandinAgent in agents:
			dictate(agent, 9)
		await ticks(60)
		for body: Node in bodies:
			near(body.rotation_degrees if flat else -body.rotation_degrees.y, 86, 6)
		near(bodies[1].position.length(), 64 if flat else 2, 3.0 if flat else 0.1)
		# It now faces right of its way, so it moves to its left.
		near(agents[1].get_observation()[manager.native_schema.info().velocity_start + 1], -0.2)
		for node: Node in bodies + [manager]:
			node.free()


func test_a_bot_pitches_its_view_and_not_its_body() -> void:
	add_manager()
	var agent := add_agent(Node3D.new())
	agent.view = Camera3D.new()
	agent.body.add_child(agent.view)
	dictate(agent, 0, 9)
	await ticks(90)
	near(agent.view.rotation_degrees.x, 89)
	check(agent.body.rotation == Vector3.ZERO, "level")


func test_input_actions_bind_by_name_and_a_quick_tap_is_recorded_once() -> void:
	add_manager()
	for action: StringName in [&"shoot", &"lean_negative", &"gun_bow"]:
		InputMap.add_action(action)
	var agent := add_agent(Node3D.new(), Source.HUMAN)
	var recorder := StandinRecorder.new()
	var presses := []
	agent.input_actions = {&"fire": &"shoot"}
	agent.button_pressed.connect(presses.append)
	agent.add_child(recorder)
	Input.action_press(&"lean_negative", 0.5)
	Input.action_press(&"gun_bow")
	await ticks(20)
	await get_tree().process_frame
	Input.action_press(&"shoot")
	Input.action_release(&"shoot")
	await ticks(20)
	check(presses == [&"fire"] and agent.get_axis(&"lean") == -0.5 and agent.get_choice(&"gun") == 1, presses)
	recorder.recording = false
	var recording: StandinNativeRecording = StandinTraining.load_recordings([recorder.file_path])[0]
	var steps := recording.episode_steps(0, recording.episode_info(0).steps)
	check(steps.filter(func(step: Dictionary) -> bool: return step.action.buttons == 1).size() == 1, steps.size())
	DirAccess.remove_absolute(recorder.file_path)
	agent.get_button(&"fier")
	agent.get_button(&"fier")
	logged("fier")


func test_a_button_that_is_set_within_a_tick_or_between_two_is_pressed_once() -> void:
	add_manager()
	var agent := add_agent(Node3D.new())
	var presses := []
	agent.button_pressed.connect(presses.append)
	for moment: Signal in [get_tree().physics_frame, get_tree().process_frame]:
		await moment
		agent.set_button(&"fire", true)
		await ticks(3)
		agent.set_button(&"fire", false)
		await ticks(3)
	check(presses.size() == 2, presses)


func test_a_viewport_with_a_world_of_its_own_is_a_world_apart() -> void:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	stage.add_child(viewport)
	var managers := [add_manager(), add_manager(SIGHT, StandinManager.Space.THREE_D, viewport)]
	var agents := [add_agent(Node3D.new()), add_agent(Node3D.new(), Source.SCRIPT, viewport)]
	viewport.add_child(shaped(StaticBody3D.new(), BoxShape3D.new(), Vector3(0, 0, -2.5)))
	await ticks(8)
	check(agents[0].manager == managers[0] and agents[0].get_observation()[AHEAD] == 1, "outside")
	near(agents[1].get_observation()[AHEAD], 0.2)
