@tool
class_name StandinAgent
extends StandinEntity
## A character that a person, a script or a policy plays.
##
## Move its parent in [method Node._physics_process], by [method get_button] and [method get_axis]. They answer for
## whoever is in control. A person's controls come from the input actions of the same names.

## A bot has made a new decision.
signal decided
## A button has gone down for a bot or a person.
signal button_pressed(button: StringName)
## A handler may give the next order.
signal order_state_changed(state: OrderState)

enum Source { HUMAN, SCRIPT, POLICY }
enum SightLevel { FULL, MEDIUM, LOW }
enum Difficulty { EASY, NORMAL, HARD }
enum OrderState { IDLE, UNDER_WAY, ARRIVED, STUCK, NO_WAY }

const InputBindings := preload("input_bindings.gd")
const SensesView := preload("senses_view.gd")

@export var control := Source.POLICY:
	set = _set_control
## It also runs under a person, so that it can stand in with its memory warm.
@export var policy: StandinPolicy:
	set = _set_policy
## The eyes, such as the camera: a child that pitches. Without one, the parent is the eyes.
@export var view: Node
## Lets a bot turn its parent and pitch the view. Otherwise apply [method get_turn] yourself.
@export var apply_turn := true
## Records a person's aim from [method add_turn], where recoil or vehicles also move the view. Set it before play.
@export var aim_from_input := false
## Where there are several managers, it joins the one with this schema.
@export var schema: StandinSchema
## For a control whose input action has another name. An axis reads NAME_negative and NAME_positive, or NAME.
## A choice reads NAME_OPTION.
@export var input_actions: Dictionary[StringName, StringName] = {}
## 0 takes a different one each time.
@export var random_seed := 0
## Draws what it sees and hears.
@export var show_senses := false

@export_group("Style and lessons")
## One of the styles that its policy learned.
@export var style_name := "":
	set(value):
		style_name = value
		_apply_style()
## One that was fitted to a person's play. It outranks the name.
@export var style: StandinStyle:
	set(value):
		style = value
		_apply_style()
## The bot follows these before its policy, and each take-over adds one.
@export var lessons: StandinLessons:
	set(value):
		let_go()
		lessons = value
		_apply_lessons()

@export_group("Difficulty and cost")
@export_range(0, 2, 0.01) var reaction_seconds := 0.0
@export_range(0, 20, 0.1) var aim_noise_degrees := 0.0
## Multiplies the policy's own temperature.
@export_range(0, 3, 0.01) var temperature := 1.0
## Raise it for distant bots.
@export_range(1, 64) var decision_interval := 1
## Below Full, walls are filled in from a few rays. Entities are seen all the same.
@export var sight_level := SightLevel.LOW

## The manager that runs it, or null.
var manager: StandinManager
## The engine-free layer, for masks, overrides, tags and snapshots. Null while it has no manager.
var native: StandinNativeAgent
## How its order stands.
var order_state := OrderState.IDLE

var _bindings: InputBindings
var _senses_view: SensesView
var _buttons := PackedStringArray()
# The settings that the library has.
var _applied := []
var _last_place: Variant
# Buttons that were set between two ticks. The next takes them, so that it sees each press.
var _between_ticks: Array[Callable] = []
var _input_turn := Vector2.ZERO
# Takes the native agent. It is given again with each new policy or manager.
var _order := Callable()
var _has_policy := false
var _is_being_taught := false
var _idle_seconds := 0.0
var _tags: Dictionary[String, String] = {}


func _ready() -> void:
	if body and not Engine.is_editor_hint():
		for candidate: StandinManager in get_tree().get_nodes_in_group(StandinManager.GROUP):
			_join(candidate)


func _exit_tree() -> void:
	_leave()


func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint() or _idle_seconds > 1 or manager and (policy or lessons or control != Source.POLICY):
		return
	_idle_seconds += delta
	# An override can play a bot too.
	if native and (native.get_buttons() or native.get_turn()):
		_idle_seconds = INF
	elif _idle_seconds > 1:
		var lack := "no policy" if manager else "no working StandinManager for its world and its schema"
		push_warning("Standin: %s has %s, so it is idle" % [get_path(), lack])


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if control == Source.POLICY and policy == null and lessons == null:
		warnings.append("A bot needs a policy. To record one's play, set Control to Human.")
	for it: StandinManager in get_tree().get_nodes_in_group(StandinManager.GROUP):
		if policy and it.schema and schema in [null, it.schema] and not Standin.attempt(it.schema.open):
			var trial := StandinNativeContext.create(it.schema.open()).create_agent()
			var problem := Standin.attempt(func() -> void: trial.set_policy(policy.open()))
			if problem:
				warnings.append("The policy does not fit the manager's schema: " + problem)
	return warnings


func get_button(button: StringName) -> bool:
	var index := _find(StandinNative.FIELD_BUTTON, button)
	return index >= 0 and native.get_buttons() & 1 << index != 0


## Whether it went down in this tick.
func get_button_pressed(button: StringName) -> bool:
	var index := _find(StandinNative.FIELD_BUTTON, button)
	return index >= 0 and native.get_pressed() & 1 << index != 0


func get_axis(axis: StringName) -> float:
	var index := _find(StandinNative.FIELD_AXIS, axis)
	return native.get_axis(index) if index >= 0 else 0.0


## The index of its option.
func get_choice(choice: StringName) -> int:
	var index := _find(StandinNative.FIELD_CHOICE, choice)
	return native.get_choice(index) if index >= 0 else 0


## A bot's turn for this tick, in degrees right (x) and up (y).
func get_turn() -> Vector2:
	return native.get_turn() if native else Vector2.ZERO


## For a script, or for a person's control that has no input action. It stands until it is set again. A bot ignores it.
func set_button(button: StringName, down: bool) -> void:
	var index := _find(StandinNative.FIELD_BUTTON, button)
	if index < 0 or control == Source.POLICY:
		return
	if not Engine.is_in_physics_frame():
		_between_ticks.append(native.set_button.bind(index, down))
		return
	var was_down := get_button(button)
	native.set_button(index, down)
	if down and not was_down:
		button_pressed.emit(button)


## Like [method set_button].
func set_axis(axis: StringName, value: float) -> void:
	var index := _find(StandinNative.FIELD_AXIS, axis)
	if index >= 0 and control != Source.POLICY:
		native.set_axis(index, value)


## Like [method set_button].
func set_choice(choice: StringName, option: int) -> void:
	var index := _find(StandinNative.FIELD_CHOICE, choice)
	if index >= 0 and control != Source.POLICY:
		native.set_choice(index, option)


## Adds to a person's turn, in degrees right and up. It needs [member aim_from_input], and turns nothing.
func add_turn(degrees: Vector2) -> void:
	_input_turn += degrees


func set_feature(feature: StringName, value: float) -> void:
	var index := _find(StandinNative.FIELD_FEATURE, feature)
	if index >= 0:
		native.set_feature(index, value)


## Points a bearing at a Vector3 or a Vector2. Null gives it back to the nearest entity of its classes.
func set_target(bearing: StringName, place: Variant) -> void:
	var index := _find(StandinNative.FIELD_BEARING, bearing)
	if index >= 0:
		native.set_target(index, null if place == null else Body.point(place))


## What it sensed for its latest decision, laid out as its manager's native schema says.
func get_observation() -> PackedFloat32Array:
	return native.observation(manager.native_schema.info().observation_length) if native else PackedFloat32Array()


## Marks a moment in its recording. Practice takes its rewards from these.
func record_event(event: String, value := 1.0) -> void:
	if native:
		native.record_event(event, value)


## Labels its recorded episodes from now on, as with "player" and a name. An empty value removes the tag.
func set_recording_tag(key: String, value: String) -> void:
	_tags[key] = value
	if native:
		native.set_tag(key, value)


## Call it after a respawn or a teleport. It clears a bot's memory.
func reset_episode() -> void:
	_last_place = null
	if native:
		native.reset()


## Sets the reaction time, the aim noise and the temperature.
func set_difficulty(difficulty: Difficulty) -> void:
	var preset := StandinNative.handicap_of(difficulty)
	reaction_seconds = preset.reaction_delay_us / 1e6
	aim_noise_degrees = preset.aim_noise_deg
	temperature = preset.temperature


## Sends it to within some metres of a Vector3 or a Vector2; 0 is one and a half. Its policy must have learned goals.
func go_to(place: Variant, metres := 0.0) -> void:
	_give(func() -> void: native.go_to(Body.point(place), metres * manager._units_per_metre))


## Like [method go_to], but it is under way again whenever it has left.
func hold(place: Variant, metres := 0.0) -> void:
	_give(func() -> void: native.hold(Body.point(place), metres * manager._units_per_metre))


## Keeps it near an entity. While that is out of play or has no class, there is no way.
func follow(leader: StandinEntity, metres := 0.0) -> void:
	var leader_id := leader.id
	_give(func() -> void: native.follow(leader_id, metres * manager._units_per_metre))


## Has it do nothing until its next order.
func stop() -> void:
	_give(func() -> void: native.stop())


## Ends its order, so that it goes wherever its policy likes.
func roam() -> void:
	_give(Callable())


## Hands the bot to a person or a script, whose play becomes its newest lesson. It needs [member lessons].
func take_over(teacher := Source.HUMAN) -> void:
	if native and not _is_being_taught and Standin.attempt_for(self, native.begin_lesson.bind(teacher)):
		control = teacher
		_is_being_taught = true


## Hands it back, and saves the lessons. Returns the lesson's id, or 0 if no decision was shown.
func let_go() -> int:
	if not _is_being_taught:
		return 0
	_is_being_taught = false
	var lesson := native.end_lesson()
	control = Source.POLICY
	lessons.save()
	return lesson


func _set_control(value: Source) -> void:
	if value == Source.POLICY:
		let_go()
	if native and value != control and native.set_control(value):
		native.release_controls(manager.native_schema)
	control = value
	update_configuration_warnings()


func _set_policy(value: StandinPolicy) -> void:
	if value != policy:
		policy = value
		_apply_policy()
		update_configuration_warnings()


func _eyes() -> Node:
	return view if is_instance_valid(view) else body


func _find(field: int, wanted: StringName) -> int:
	return manager._find(field, wanted) if manager else -1


# Whether this manager runs it.
func _join(candidate: StandinManager) -> bool:
	if manager or candidate.context == null or candidate._world != _world or schema not in [null, candidate.schema]:
		return manager == candidate
	var aim := StandinNative.AIM_FROM_INPUT if aim_from_input else StandinNative.AIM_FROM_POSE
	var own_seed := random_seed if random_seed else RandomNumberGenerator.new().randi()
	native = candidate.context.create_agent({entity = id, seed = own_seed, control = control, aim_source = aim})
	manager = candidate
	native.release_controls(manager.native_schema)
	_buttons = manager.list_names(StandinNative.FIELD_BUTTON)
	for key: String in _tags:
		native.set_tag(key, _tags[key])
	_apply_policy()
	_apply_lessons()
	return true


func _leave() -> void:
	let_go()
	if native:
		native.destroy()
	native = null
	manager = null
	_bindings = null
	_between_ticks.clear()
	_last_place = null
	_applied = []


func _apply_policy() -> void:
	if native == null:
		return
	# A policy that is refused must not leave the one before it playing.
	native.set_policy(null)
	_has_policy = policy and Standin.attempt_for(self, func() -> void: native.set_policy(policy.open()))
	_apply_style()
	_give(_order)


# Takes a policy like its own, and keeps its memory, its order and its style.
func _go_on_with(next: StandinPolicy) -> void:
	if next != policy and native.replace_policy(next.open()):
		var own := native
		native = null
		policy = next
		native = own


func _apply_style() -> void:
	if native and _has_policy and native.set_style(null) and (style or style_name):
		Standin.attempt_for(
			self, func() -> void: native.set_style(style.open() if style else StandinNativeStyle.named(style_name))
		)


func _apply_lessons() -> void:
	if native:
		Standin.attempt_for(
			self, func() -> void: native.set_lessons(lessons.open(manager.native_schema) if lessons else null)
		)


func _give(order: Callable) -> void:
	_order = order
	# It may be back in the same state by the next tick, as when it arrives at once.
	order_state = OrderState.IDLE
	if native and native.roam() and order and _has_policy and not Standin.attempt_for(self, order):
		_order = Callable()
		order_state = OrderState.NO_WAY
		order_state_changed.emit.call_deferred(order_state)


func _report(delta: float) -> void:
	var is_active := in_play and can_process()
	var settings := [is_active, team, sight_level, decision_interval, reaction_seconds, aim_noise_degrees, temperature]
	if settings != _applied:
		_applied = settings
		Standin.attempt_for(self, _apply_settings.bind(is_active))
	var eyes := _eyes()
	var place := Body.point(body.global_position)
	var velocity: Vector3 = (place - _last_place) / delta if _last_place != null and delta > 0 else Vector3.ZERO
	var angles := Body.view_of(eyes, manager.space)
	_last_place = place if is_active else null
	native.place(place, Body.point(eyes.global_position) - place, velocity, angles.x, angles.y)
	if control != Source.POLICY:
		native.send_controls(_input_turn.x, _input_turn.y)
	_input_turn = Vector2.ZERO


func _apply_settings(is_active: bool) -> void:
	native.set_active(is_active)
	native.set_identity(id, team)
	native.set_sight_level(sight_level)
	native.set_decision_interval(decision_interval)
	native.set_handicap(
		{
			reaction_delay_us = roundi(reaction_seconds * 1e6),
			aim_noise_deg = aim_noise_degrees,
			temperature = temperature
		}
	)


func _act() -> void:
	var is_new := control == Source.POLICY and native.fetch_controls()
	if control == Source.POLICY and apply_turn:
		Body.turn(body, _eyes(), manager.space, native.get_turn())
	elif control == Source.HUMAN:
		_read_input()
	for change: Callable in _between_ticks if control != Source.POLICY else []:
		change.call()
	_between_ticks.clear()
	if show_senses or _senses_view:
		_draw_senses()
	var pressed := native.get_pressed()
	for index: int in _buttons.size() if pressed else 0:
		if pressed & 1 << index:
			button_pressed.emit(StringName(_buttons[index]))
	if is_new:
		decided.emit()
	if _order and native and native.order_status().state != order_state:
		order_state = native.order_status().state
		order_state_changed.emit(order_state)


func _read_input() -> void:
	if _bindings == null:
		_bindings = InputBindings.new(manager, input_actions)
		if _bindings.unbound:
			print(
				(
					"Standin: %s has no input action for %s; set them from a script"
					% [get_path(), ", ".join(_bindings.unbound)]
				)
			)
	_bindings.read(native)


func _draw_senses() -> void:
	if not show_senses:
		_senses_view.queue_free()
		_senses_view = null
		return
	if _senses_view == null:
		_senses_view = SensesView.new(body is Node2D)
		add_child(_senses_view)
	_senses_view.show_senses(self)
