@tool
class_name StandinManager
extends Node
## Runs the agents of one schema, in its own world.
##
## At the start of each physics tick it senses, steps and hands out the actions. Your scripts then move the characters.

enum Space {
	THREE_D,  ## A character faces along -z.
	TOP_DOWN_2D,  ## A character faces along its x axis.
	SIDE_ON_2D,  ## A character faces right, or left where it is flipped.
}
enum RayCaster {
	PHYSICS,  ## The physics server casts every ray.
	BUILT_IN,  ## Standin casts them against a copy of the static colliders, which costs far less. For 3D.
}

const Body := preload("body.gd")
const Rays := preload("rays.gd")
const Scenery := preload("scenery.gd")
const GROUP := &"standin_managers"

## What agents sense and do. It is read as the manager enters the tree, as are the next two.
@export var schema: StandinSchema:
	set(value):
		schema = value
		update_configuration_warnings()
@export var space := Space.THREE_D
## For 2D, since a schema is in metres.
@export_range(1, 256, 1, "or_greater") var pixels_per_metre := 32.0
## The collision layers that block sight. Areas never do.
@export_flags_3d_physics var sight_mask := 0xFFFFFFFF
## Record and play with the same one.
@export var ray_caster := RayCaster.PHYSICS
## Orders and routed bearings lead around walls by its mesh. Without one, bots head straight there.
@export var navigation_region: NavigationRegion3D
## About how many states the searches for ways expand in a tick. A longer one goes on in the next.
@export var way_budget := 2000
## Puts decisions off to later ticks. 0 is no cap.
@export var max_decisions_per_tick := 0
## The same, by their rays.
@export var max_rays_per_tick := 0

## The engine-free layer, for counters and snapshots. Null if the schema is at fault.
var context: StandinNativeContext
var native_schema: StandinNativeSchema

var _world: Resource
var _units_per_metre := 1.0
# By field, each name's index. One that has been complained of has -1.
var _indices: Dictionary[int, Dictionary] = {}
var _scenery := Scenery.new()


func _init() -> void:
	process_physics_priority = -1000


func _enter_tree() -> void:
	add_to_group(GROUP)
	if Engine.is_editor_hint():
		return
	if schema == null:
		Standin.complain(self, "it has no schema, so no agent runs")
	else:
		Standin.attempt_for(self, _open)
	_world = get_viewport().find_world_3d() if space == Space.THREE_D else get_viewport().find_world_2d()
	get_tree().node_added.connect(_scenery.notice)
	get_tree().node_removed.connect(_scenery.notice)


func _exit_tree() -> void:
	if Engine.is_editor_hint():
		return
	get_tree().node_added.disconnect(_scenery.notice)
	get_tree().node_removed.disconnect(_scenery.notice)
	context = null
	_scenery.forget()
	for entity: StandinEntity in get_tree().get_nodes_in_group(StandinEntity.GROUP):
		if entity is StandinAgent and entity.manager == self:
			entity._leave()


func _physics_process(delta: float) -> void:
	if context == null:
		return
	var agents: Array[StandinAgent] = []
	var listed: Dictionary[int, bool] = {}
	for entity: StandinEntity in get_tree().get_nodes_in_group(StandinEntity.GROUP):
		if entity._world != _world:
			continue
		if entity is StandinAgent and entity._join(self):
			entity._report(delta)
			agents.append(entity)
		var class_index := _find(StandinNative.FIELD_CLASS, entity.entity_class) if entity.entity_class else -1
		if class_index >= 0 and entity.in_play and (entity is not StandinAgent or entity.can_process()):
			entity._list(self, class_index)
			listed[entity.id] = true
	context.send_entities()
	context.set_caps(maxi(max_decisions_per_tick, 0), maxi(max_rays_per_tick, 0))
	if navigation_region and _scenery.get_map(navigation_region):
		context.find_ways(_scenery.get_map(navigation_region), {}, way_budget)
	if ray_caster == RayCaster.BUILT_IN and space == Space.THREE_D:
		context.cast_rays(_scenery.get_scene(self))
	else:
		Rays.cast(context, _world, sight_mask, listed)
	context.step(roundi(delta * 1e6))
	var warning := context.poll_warning()
	if warning.kind != StandinNative.WARNING_NONE:
		push_warning("Standin: " + warning.message)
	# A handler may free any agent, or change the scene.
	for agent: Variant in agents:
		if is_instance_valid(agent) and agent.manager:
			agent._act()


func _get_configuration_warnings() -> PackedStringArray:
	var problem := Standin.attempt(schema.open) if schema else "It needs a schema."
	if ray_caster == RayCaster.BUILT_IN and space != Space.THREE_D:
		problem = "The built-in caster is for 3D. The physics server casts the rays instead."
	return [problem] if problem else []


## Makes a sound at a Vector3 or a Vector2. A range of 0 is as far as the schema hears.
func emit_sound(kind: StringName, place: Variant, range_metres := 0.0, source_id := 0) -> void:
	var index := _find(StandinNative.FIELD_SOUND, kind) if context else -1
	if index >= 0:
		context.add_sounds(
			[{position = Body.point(place), source = source_id, kind = index, range = range_metres * _units_per_metre}]
		)


## Copies the static colliders and the navigation mesh again. Call it after moving or changing any. Adding or removing
## a collider does so by itself.
func refresh_scenery() -> void:
	_scenery.forget()


## The schema's names for one of StandinNative's FIELD constants.
func list_names(field: int) -> PackedStringArray:
	var opened := native_schema
	if opened == null and schema and not Standin.attempt(schema.open):
		opened = schema.open()
	return range(opened.count(field) if opened else 0).map(func(at: int) -> String: return opened.name(field, at))


func _open() -> void:
	_indices.clear()
	_units_per_metre = 1.0 if space == Space.THREE_D else pixels_per_metre
	native_schema = schema.open()
	if native_schema:
		context = StandinNativeContext.create(
			native_schema, Body.axes_of(space).merged({units_per_metre = _units_per_metre})
		)


# A name that the schema lacks gives -1, and one error. A class or a sound may belong to another manager's.
func _find(field: int, wanted: StringName) -> int:
	var known: Dictionary = _indices.get_or_add(field, {})
	if not known.has(wanted):
		known[wanted] = list_names(field).find(wanted)
		var is_shared := field in [StandinNative.FIELD_CLASS, StandinNative.FIELD_SOUND]
		var managers: Array = get_tree().get_nodes_in_group(GROUP) if is_shared else [self]
		if not managers.any(func(it: StandinManager) -> bool: return wanted in it.list_names(field)):
			Standin.attempt_for(self, native_schema.index.bind(field, wanted))
	return known[wanted]
