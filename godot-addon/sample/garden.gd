extends Node3D
## Catch eight fireflies before the time is up, and keep clear of the slimes.

signal round_ended(won: bool)

const Gardener := preload("gardener.gd")
const SECONDS := 25.0
const TO_CATCH := 8

var bushes: Array[Node3D] = []
var slimes: Array[Node3D] = []
var fireflies: Array[Node3D] = []
var caught := 0
var seconds_left := 0.0

var _random := RandomNumberGenerator.new()

@onready var gardener: Gardener = $Gardener
@onready var recorder: StandinRecorder = $Gardener/Agent/Recorder


func _ready() -> void:
	_add(bushes, preload("bush.tscn"), 8)
	_add(slimes, preload("slime.tscn"), 3)
	_add(fireflies, preload("firefly.tscn"), 2)


func _physics_process(delta: float) -> void:
	if seconds_left <= 0:
		return
	seconds_left -= delta
	for firefly: Node3D in fireflies:
		if firefly.position.distance_to(gardener.position) < 1:
			caught += 1
			gardener.agent.record_event("catch")
			_place(firefly, 0.8)
	var is_slimed := slimes.any(
		func(slime: Node3D) -> bool: return slime.position.distance_to(gardener.position) < 0.85
	)
	if caught >= TO_CATCH:
		gardener.agent.record_event("win")
	if caught >= TO_CATCH or is_slimed or seconds_left <= 0:
		seconds_left = 0
		round_ended.emit(caught >= TO_CATCH)


## The same seed gives the same garden.
func begin_round(layout: int) -> void:
	_random.seed = hash(layout)
	caught = 0
	seconds_left = SECONDS
	gardener.transform = Transform3D(Basis(Vector3.UP, _random.randf() * TAU), Vector3(0, 0.6, 0))
	gardener.velocity = Vector3.ZERO
	gardener.reset_physics_interpolation()
	gardener.agent.reset_episode()
	for bush: Node3D in bushes:
		bush.position = Vector3.ZERO
	for bush: Node3D in bushes:
		_place(bush, 0, 3.4)
	for slime: CharacterBody3D in slimes:
		_place(slime, 0.6)
		slime.velocity = Vector3.RIGHT.rotated(Vector3.UP, _random.randf() * TAU) * 1.5
	for firefly: Node3D in fireflies:
		_place(firefly, 0.8)
	$Manager.refresh_scenery()


func _add(all: Array[Node3D], scene: PackedScene, count: int) -> void:
	for each: int in count:
		all.append(scene.instantiate())
		add_child(all.back())


# Away from the gardener and from every bush.
func _place(thing: Node3D, height: float, clearance := 2.2) -> void:
	var is_clear := false
	while not is_clear:
		thing.position = Vector3(_random.randf_range(-7.8, 7.8), height, _random.randf_range(-7.8, 7.8))
		is_clear = thing.position.distance_to(gardener.position) > 4
		for bush: Node3D in bushes:
			is_clear = is_clear and (bush == thing or bush.position.distance_to(thing.position) > clearance)
	thing.reset_physics_interpolation()
