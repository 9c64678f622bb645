extends Node
## A script that plays in a person's place, for tests and for the impatient.

const Garden := preload("garden.gd")

var garden: Garden

var _steering := 0.0


func _init(played: Garden) -> void:
	garden = played
	# After the manager, and before the gardener moves.
	process_physics_priority = -1


func _physics_process(delta: float) -> void:
	var gardener := garden.gardener
	if gardener.agent.control != StandinAgent.Source.SCRIPT:
		return
	var nearest := Vector2.INF
	for firefly: Node3D in garden.fireflies:
		nearest = _seen(firefly) if _seen(firefly).length() < nearest.length() else nearest
	var way := nearest.normalized()
	for bush: Node3D in garden.bushes:
		way += _swerve(_seen(bush), 3.0)
	for slime: Node3D in garden.slimes:
		way += 1.5 * _swerve(_seen(slime), 3.5)
	_steering = lerpf(_steering, clampf(way.angle() * 1.6, -1, 1), minf(1, 15 * delta))
	gardener.steer(_steering, delta)
	gardener.agent.set_button("forward", absf(way.angle()) < 1.1)


# Metres ahead and to the right.
func _seen(thing: Node3D) -> Vector2:
	var own := garden.gardener.to_local(thing.global_position)
	return Vector2(-own.z, own.x)


# Away from the side of a thing that is ahead, and more so the nearer it is.
static func _swerve(thing: Vector2, reach: float) -> Vector2:
	var urgency := maxf(0, 1 - thing.length() / reach) * maxf(0, thing.normalized().x + 0.1)
	return Vector2(0, -signf(thing.y) * 2.5 * urgency)
