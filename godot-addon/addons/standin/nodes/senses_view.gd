extends Node
## Draws what an agent senses: white for walls, red for entities, yellow for sounds and green for its turn.

const Body := preload("body.gd")

## The two ends of each line, and its colour.
var ends := PackedVector3Array()
var colors := PackedColorArray()

var _mesh := ImmediateMesh.new()
var _canvas: Node2D


func _init(is_flat: bool) -> void:
	if is_flat:
		_canvas = Node2D.new()
		_canvas.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
		_canvas.draw.connect(_draw_flat)
		add_child(_canvas)
		return
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	var lines := MeshInstance3D.new()
	lines.mesh = _mesh
	lines.material_override = material
	lines.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(lines)


func show_senses(agent: StandinAgent) -> void:
	_list(agent)
	if _canvas:
		_canvas.queue_redraw()
		return
	_mesh.clear_surfaces()
	_mesh.surface_begin(Mesh.PRIMITIVE_LINES)
	for at: int in ends.size():
		_mesh.surface_set_color(colors[at >> 1])
		_mesh.surface_add_vertex(ends[at])
	_mesh.surface_end()


func _list(agent: StandinAgent) -> void:
	var manager := agent.manager
	var info := manager.native_schema.info()
	var seen := agent.get_observation()
	var eye := Body.point(agent._eyes().global_position)
	var view := Body.view_of(agent._eyes(), manager.space)
	var add := func(from: Vector2, offset: Vector2, metres: float, color: Color) -> void:
		ends.append_array([eye, eye + Body.direction(manager.space, from, offset) * metres * manager._units_per_metre])
		colors.append(color)
	ends.clear()
	colors.clear()
	var yaws := manager.native_schema.angles(StandinNative.ANGLES_SIGHT_YAW)
	var pitches := manager.native_schema.angles(StandinNative.ANGLES_SIGHT_PITCH)
	for at: int in info.hearing_start:
		var row := floori(float(at) / yaws.size())
		if seen[at] < 1:
			var offset := Vector2(yaws[at % yaws.size()], pitches[row % pitches.size()])
			add.call(view, offset, seen[at] * info.sight_range, Color.WHITE if row < pitches.size() else Color.RED)
	for at: int in info.bearings_start - info.hearing_start:
		if seen[info.hearing_start + at] > 0:
			add.call(
				Vector2(view.x, 0),
				Vector2(360.0 * at / info.hearing_directions, 0),
				2 * seen[info.hearing_start + at],
				Color.YELLOW
			)
	add.call(view, agent.get_turn() * Engine.physics_ticks_per_second / info.decisions_per_second, 3, Color.GREEN)


func _draw_flat() -> void:
	for at: int in colors.size():
		_canvas.draw_line(
			Vector2(ends[2 * at].x, ends[2 * at].y), Vector2(ends[2 * at + 1].x, ends[2 * at + 1].y), colors[at]
		)
