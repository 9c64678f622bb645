extends CharacterBody3D
## Moves by what its agent says, whoever is playing.

const SPEED := 5.0
const TURN_DEGREES_PER_SECOND := 180.0

@onready var agent: StandinAgent = $Agent


func _physics_process(delta: float) -> void:
	# A bot turns by itself.
	if agent.control == StandinAgent.Source.HUMAN:
		steer(Input.get_axis("turn_left", "turn_right"), delta)
	var push := float(agent.get_button("forward")) - 0.6 * float(agent.get_button("back"))
	velocity = velocity.move_toward(-basis.z * SPEED * push, 30 * delta)
	move_and_slide()


## From -1 for left to 1 for right.
func steer(right: float, delta: float) -> void:
	rotate_y(-right * deg_to_rad(TURN_DEGREES_PER_SECOND) * delta)
