@tool
class_name StandinEntity
extends Node
## Lets agents sense its parent, a Node3D or a Node2D.
##
## It has the outline of the parent's first collision shape, or else a ball of [member radius]. A ray that hits the
## parent reads as this entity, and not as a wall.

const Body := preload("body.gd")
const GROUP := &"standin_entities"

## One of the schema's classes. Without one it is not sensed.
@export var entity_class := &"":
	set(value):
		entity_class = value
		update_configuration_warnings()
## Entities of a viewer's team are its friends. Team 0 has none.
@export_range(0, 64, 1, "or_greater") var team := 0
## In metres, for a parent without a collision shape.
@export_range(0, 10, 0.01, "or_greater") var radius := 0.4
## Clear it while the character is dead or the thing is gone.
@export var in_play := true

## Its parent. Null if that has no place in the world.
var body: Node
## Its parent's instance id.
var id := 0

var _world: Resource
var _collider: Node


func _enter_tree() -> void:
	body = get_parent() if get_parent() is Node3D or get_parent() is Node2D else null
	if Engine.is_editor_hint():
		return
	if body == null:
		_world = null
		Standin.complain(self, "its parent must be a Node3D or a Node2D")
		return
	id = body.get_instance_id()
	_world = get_viewport().find_world_3d() if body is Node3D else get_viewport().find_world_2d()
	_collider = null
	for child: Node in body.get_children():
		if _collider == null and (child is CollisionShape3D or child is CollisionShape2D):
			_collider = child
	add_to_group(GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if body == null:
		warnings.append("Its parent must be a Node3D or a Node2D.")
	var schemas := get_tree().get_nodes_in_group(StandinManager.GROUP).map(
		func(it: Node) -> Variant: return it.list_names(StandinNative.FIELD_CLASS)
	)
	if (
		entity_class
		and schemas
		and not schemas.any(func(names: PackedStringArray) -> bool: return entity_class in names)
	):
		warnings.append("The schema has no class `%s`. It has: %s." % [entity_class, ", ".join(schemas[0])])
	return warnings


## Makes a sound here, which this entity's own agent does not hear. A range of 0 is as far as the schema hears.
func emit_sound(kind: StringName, range_metres := 0.0) -> void:
	for manager: StandinManager in get_tree().get_nodes_in_group(StandinManager.GROUP):
		if manager._world == _world:
			manager.emit_sound(kind, body.global_position, range_metres, id)


func _list(manager: StandinManager, class_index: int) -> void:
	var shape: Resource = _collider.shape if is_instance_valid(_collider) else null
	var holder := _collider if shape else body
	var kind := StandinNative.SHAPE_SPHERE
	var half := Vector3.ONE * radius * manager._units_per_metre
	var yaw := 0.0
	if shape is SphereShape3D or shape is CircleShape2D:
		half = Vector3.ONE * shape.radius
	elif shape is CapsuleShape3D or shape is CapsuleShape2D and manager.space == Body.Space.SIDE_ON_2D:
		kind = StandinNative.SHAPE_CAPSULE
		half = Vector3(shape.radius, shape.height / 2, 0)
	elif shape:
		kind = StandinNative.SHAPE_BOX
		half = _half_size(shape)
		yaw = Body.view_of(holder, manager.space).x
	if shape and holder is Node3D:
		half *= holder.global_basis.get_scale().abs()
	elif shape:
		half *= Vector3(holder.global_scale.x, holder.global_scale.y, 1).abs()
	manager.context.list_entity(id, class_index, team, kind, Body.point(holder.global_position), half, yaw)


static func _half_size(shape: Resource) -> Vector3:
	if shape is Shape2D:
		var size: Vector2 = shape.get_rect().size
		return Vector3(size.x, size.y, maxf(size.x, size.y)) / 2
	return (shape.size if shape is BoxShape3D else shape.get_debug_mesh().get_aabb().size) / 2
