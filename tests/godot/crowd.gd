extends "res://tests/support.gd"
## What 64 bots cost a tick, in milliseconds. The same characters play without Standin, in turn with the others.

const TICKS := 120
const Gardener := preload("res://gardener.gd")


class Walker:
	extends CharacterBody3D
	var agent: StandinAgent

	func _physics_process(delta: float) -> void:
		# All walk alike whatever they decide, so that physics costs the same.
		if agent:
			agent.get_button(&"fire")
		rotate_y(delta)
		velocity = -basis.z * Gardener.SPEED
		move_and_slide()


func run() -> Dictionary:
	var times := {without = [], built_in = [], jolt = [], built_in_full = [], jolt_full = []}
	for turn: int in 3:
		for kind: String in times:
			times[kind].append(await measure(kind))
	for kind: String in times:
		times[kind].sort()
		times[kind] = snappedf(times[kind][1], 0.01)
	return times


func measure(kind: String) -> float:
	var garden: Node = preload("res://garden.tscn").instantiate()
	garden.get_node("Manager").schema = StandinSchema.from_preset("tactical-shooter")
	add_child(garden)
	garden.begin_round(0)
	garden.seconds_left = 0
	for thing: Node in garden.slimes + garden.fireflies + [garden.gardener]:
		thing.free()
	garden.get_node("Manager").ray_caster = int(kind.begins_with("built_in"))
	if kind == "without":
		garden.get_node("Manager").free()
	for at: int in 64:
		var walker: Walker = shaped(Walker.new(), CapsuleShape3D.new(), Vector3(at % 8 * 2 - 7, 0.6, (at >> 3) * 2 - 7))
		walker.collision_layer = 2
		garden.add_child(walker)
		if kind != "without":
			walker.agent = StandinAgent.new()
			walker.agent.policy = load("res://untrained.standin")
			walker.agent.entity_class = &"player"
			walker.agent.team = 1 + at % 2
			if kind.ends_with("full"):
				walker.agent.sight_level = StandinAgent.SightLevel.FULL
			walker.agent.apply_turn = false
			walker.add_child(walker.agent)
	await ticks(30)
	var began := Time.get_ticks_usec()
	await ticks(TICKS)
	var milliseconds := (Time.get_ticks_usec() - began) / 1000.0 / TICKS
	garden.free()
	return milliseconds
