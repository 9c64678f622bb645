extends Node
## Play, press Train, and watch your clone.

const Garden := preload("garden.gd")
const Teacher := preload("teacher.gd")
const Source := StandinAgent.Source
const CLONE := "user://clone.standin"
const NOTES := [
	"Steer with WASD or the arrows. You are being recorded; fifteen minutes make a good clone.",
	"A script is playing, and is being recorded.",
	"Your clone is playing. Hold Shift to take over and correct it.",
]

var _rounds := 0
var _wins := 0

@onready var _garden: Garden = $Garden
@onready var _agent := _garden.gardener.agent
@onready var _training: StandinTraining = $Training


func _ready() -> void:
	add_child(Teacher.new(_garden))
	_agent.lessons = StandinLessons.new()
	if FileAccess.file_exists(CLONE):
		_agent.policy = StandinPolicy.load_file(CLONE)
	%Play.pressed.connect(_hand_to.bind(Source.HUMAN))
	%Script.pressed.connect(_hand_to.bind(Source.SCRIPT))
	%Watch.pressed.connect(_hand_to.bind(Source.POLICY))
	%Train.pressed.connect(_train)
	%Senses.toggled.connect(func(on: bool) -> void: _agent.show_senses = on)
	_training.finished.connect(_take_clone)
	_garden.round_ended.connect(_end_round)
	_hand_to(Source.HUMAN)


func _process(_delta: float) -> void:
	%Watch.disabled = _agent.policy == null
	%Train.disabled = _training.is_running()
	%Train.text = "Training: %d%%" % (100 * _training.fraction) if _training.is_running() else "Train"
	%Score.text = (
		"Fireflies %d of %d    %d s left    Won %d of %d"
		% [_garden.caught, Garden.TO_CATCH, _garden.seconds_left, _wins, _rounds]
	)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("take_over") and _agent.control == Source.POLICY:
		_agent.take_over()
	elif event.is_action_released("take_over"):
		_agent.let_go()


func _hand_to(player: Source) -> void:
	_agent.let_go()
	_agent.control = player
	_garden.recorder.recording = player != Source.POLICY
	_rounds = 0
	_wins = 0
	%Note.text = NOTES[player]
	_garden.begin_round(randi())


func _end_round(won: bool) -> void:
	_rounds += 1
	_wins += int(won)
	_garden.begin_round(randi())


func _train() -> void:
	_garden.recorder.recording = false
	_training.start(Standin.find_recordings(), CLONE)


func _take_clone(policy: StandinPolicy) -> void:
	if policy:
		_agent.policy = policy
	_hand_to(Source.POLICY if policy else Source.HUMAN)
	%Note.text += "\n" + (_training.advice if policy else _training.problem)
