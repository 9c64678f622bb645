extends CharacterBody3D
## Slides along, and bounces off whatever it meets.


func _physics_process(delta: float) -> void:
	var hit := move_and_collide(velocity * delta)
	if hit:
		velocity = velocity.bounce((hit.get_normal() * Vector3(1, 0, 1)).normalized())
