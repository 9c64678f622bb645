class_name StandinRewardCurve
extends Control
## Draws how a practice is going: an episode's reward in each round, over a line at no reward.

@export var practice: StandinPractice


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if practice == null or practice.rounds.size() < 2:
		return
	var rewards := practice.rounds.map(func(it: Dictionary) -> float: return it.reward)
	var least := minf(0, rewards.min())
	var most := maxf(least + 1e-6, maxf(0, rewards.max()))
	var points := PackedVector2Array()
	for at: int in rewards.size():
		points.append(Vector2(size.x * at / (rewards.size() - 1), remap(rewards[at], least, most, size.y, 0)))
	var level := remap(0, least, most, size.y, 0)
	draw_line(Vector2(0, level), Vector2(size.x, level), Color.GRAY)
	draw_polyline(points, Color.GREEN, 2, true)
	draw_string(get_theme_default_font(), Vector2(4, 18), "Round %d: %.2f" % [rewards.size(), rewards.back()])
