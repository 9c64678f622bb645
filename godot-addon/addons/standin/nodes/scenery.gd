extends RefCounted
## Copies of a level's static colliders and its navigation mesh, made as they are needed.

var _scene: StandinNativeScene
var _mask := 0
var _map: StandinNativeNav
var _mapped: NavigationMesh
var _polygons := 0


func forget() -> void:
	_scene = null
	_mapped = null


## Of a node that has come or gone.
func notice(node: Node) -> void:
	if _is_static(node) or node is CollisionShape3D and _is_static(node.get_parent()):
		_scene = null


func get_scene(manager: StandinManager) -> StandinNativeScene:
	if _scene == null or _mask != manager.sight_mask:
		_mask = manager.sight_mask
		_scene = _copy(manager)
	return _scene


## Null while the region has no mesh.
func get_map(region: NavigationRegion3D) -> StandinNativeNav:
	var mesh := region.navigation_mesh
	if mesh == null or mesh.get_polygon_count() == 0:
		return null
	if mesh != _mapped or mesh.get_polygon_count() != _polygons:
		_mapped = mesh
		_polygons = mesh.get_polygon_count()
		var indices := PackedInt32Array()
		var sizes := PackedInt32Array()
		for polygon: int in _polygons:
			indices.append_array(mesh.get_polygon(polygon))
			sizes.append(mesh.get_polygon(polygon).size())
		_map = StandinNativeNav.create(StandinManager.Body.axes_of(StandinManager.Space.THREE_D))
		_map.add_mesh(0, region.global_transform * mesh.get_vertices(), indices, sizes)
	return _map


static func _is_static(node: Node) -> bool:
	if node is AnimatableBody3D or not (node is StaticBody3D or node is CSGShape3D or node is GridMap):
		return false
	return not node.get_children().any(
		func(it: Node) -> bool: return it is StandinEntity and not it.entity_class.is_empty()
	)


# Godot's navigation already turns every kind of collider into triangles.
func _copy(manager: StandinManager) -> StandinNativeScene:
	var wanted := NavigationMesh.new()
	wanted.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	wanted.geometry_source_geometry_mode = NavigationMesh.SOURCE_GEOMETRY_GROUPS_EXPLICIT
	wanted.geometry_source_group_name = &"standin_scenery"
	wanted.geometry_collision_mask = _mask
	var everything := manager.get_tree().root.find_children("*", "Node3D", true, false)
	var blockers := everything.filter(
		func(it: Node3D) -> bool: return _is_static(it) and it.get_world_3d() == manager._world
	)
	for node: Node in blockers:
		node.add_to_group(wanted.geometry_source_group_name)
	var found := NavigationMeshSourceGeometryData3D.new()
	NavigationServer3D.parse_source_geometry_data(wanted, found, manager)
	var scene := StandinNativeScene.create_empty()
	for node: Node in blockers:
		node.remove_from_group(wanted.geometry_source_group_name)
		for child: Node in node.get_children():
			if (
				child is CollisionShape3D
				and child.shape is WorldBoundaryShape3D
				and not child.disabled
				and node.collision_layer & _mask
			):
				_add_plane(scene, child.global_transform * child.shape.plane)
	if found.has_data():
		scene.add_part(found.get_vertices().to_byte_array().to_vector3_array(), found.get_indices())
	return scene


static func _add_plane(scene: StandinNativeScene, plane: Plane) -> void:
	var across := Basis(Quaternion(Vector3.UP, plane.normal)).scaled(Vector3.ONE * 1000)
	var corners := [across.x + across.z, across.x - across.z, -across.x - across.z, across.z - across.x]
	scene.add_part(corners.map(func(it: Vector3) -> Vector3: return plane.get_center() + it), [0, 1, 2, 0, 2, 3])
