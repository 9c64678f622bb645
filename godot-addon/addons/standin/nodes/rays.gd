extends RefCounted
## Answers a context's rays from the physics server, which has no call for a batch.


## `listed` has the ids of the entities that were reported.
static func cast(context: StandinNativeContext, world: Resource, mask: int, listed: Dictionary) -> void:
	var ends := context.list_rays()
	if ends.is_empty():
		return
	var viewers := context.list_viewers()
	var shares := PackedFloat32Array()
	var entities := PackedInt64Array()
	shares.resize(viewers.size())
	shares.fill(-1)
	entities.resize(viewers.size())
	var is_flat := world is World2D
	var space: Variant = world.direct_space_state
	var query: Variant = PhysicsRayQueryParameters2D.new() if is_flat else PhysicsRayQueryParameters3D.new()
	query.collision_mask = mask
	for ray: int in viewers.size():
		if ray == 0 or viewers[ray] != viewers[ray - 1]:
			query.exclude = _colliders_of(instance_from_id(viewers[ray]))
		var from: Variant = Vector2(ends[2 * ray].x, ends[2 * ray].y) if is_flat else ends[2 * ray]
		var to: Variant = Vector2(ends[2 * ray + 1].x, ends[2 * ray + 1].y) if is_flat else ends[2 * ray + 1]
		query.from = from
		query.to = to
		var hit: Dictionary = space.intersect_ray(query)
		if hit:
			shares[ray] = from.distance_to(hit.position) / from.distance_to(to)
			entities[ray] = hit.collider_id if listed.has(hit.collider_id) else 0
	context.answer_rays(shares, entities)


# Its own, or that of whatever it is mounted on.
static func _colliders_of(body: Node) -> Array[RID]:
	while body and not (body is CollisionObject3D or body is CollisionObject2D):
		body = body.get_parent()
	var own: Array[RID] = []
	if body:
		own.append(body.get_rid())
	return own
