extends Node
## Records the sample's teacher, or plays rounds that were never recorded.

const Garden := preload("res://garden.gd")
const Teacher := preload("res://teacher.gd")


## The player is `recorded`, for this many minutes; or `teacher`, `bot` or `built_in`, for this many rounds.
func run(player: String, count: String) -> Dictionary:
	var garden: Garden = preload("res://garden.tscn").instantiate()
	var agent: StandinAgent = garden.get_node("Gardener/Agent")
	var is_bot := player in ["bot", "built_in"]
	agent.control = StandinAgent.Source.POLICY if is_bot else StandinAgent.Source.SCRIPT
	agent.random_seed = 1
	if is_bot:
		agent.policy = load("res://bot.standin")
	if player == "built_in":
		garden.get_node("Manager").ray_caster = StandinManager.RayCaster.BUILT_IN
	add_child(garden)
	add_child(Teacher.new(garden))
	var is_recorded := player == "recorded"
	garden.recorder.recording = is_recorded
	var rounds := 0
	var wins := 0
	while garden.recorder.get_steps() < 600 * int(count) if is_recorded else rounds < int(count):
		garden.begin_round(2 * rounds + int(not is_recorded))
		wins += int(await garden.round_ended)
		rounds += 1
	return {rounds = rounds, wins = wins}
