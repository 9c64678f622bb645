extends RefCounted
## A Node3D or a Node2D as the library sees it: in three dimensions, with a yaw to the right and a pitch up.

const Space := StandinManager.Space
const MOST_PITCH := deg_to_rad(89.0)
## By space: forward, right and up.
const AXES: Array[Basis] = [
	Basis(Vector3.FORWARD, Vector3.RIGHT, Vector3.UP),
	Basis(Vector3.RIGHT, Vector3.UP, Vector3.BACK),
	Basis(Vector3.RIGHT, Vector3.FORWARD, Vector3.DOWN),
]


## The axes of a context's definition.
static func axes_of(space: Space) -> Dictionary:
	if space == Space.THREE_D:
		return {
			forward = StandinNative.NEGATIVE_Z, up = StandinNative.POSITIVE_Y, handedness = StandinNative.RIGHT_HANDED
		}
	var up := StandinNative.POSITIVE_Z if space == Space.TOP_DOWN_2D else StandinNative.NEGATIVE_Y
	return {forward = StandinNative.POSITIVE_X, up = up, handedness = StandinNative.LEFT_HANDED}


## Of a Vector2 or a Vector3.
static func point(place: Variant) -> Vector3:
	return Vector3(place.x, place.y, 0) if place is Vector2 else place


## Degrees right and up.
static func view_of(eyes: Node, space: Space) -> Vector2:
	var ahead: Vector3 = -eyes.global_basis.z if space == Space.THREE_D else point(eyes.global_transform.x)
	var own := ahead * AXES[space]
	return Vector2(atan2(own.y, own.x), atan2(own.z, Vector2(own.x, own.y).length())) * (180 / PI)


## The direction that lies these degrees right and up of a view.
static func direction(space: Space, view: Vector2, offset: Vector2) -> Vector3:
	var way := Vector3.RIGHT
	for turn: Vector2 in [offset, view]:
		way = way.rotated(Vector3.DOWN, deg_to_rad(turn.y)).rotated(Vector3.BACK, deg_to_rad(turn.x))
	return AXES[space] * way


## Seen from the side, the game flips a body instead.
static func turn(body: Node, eyes: Node, space: Space, degrees: Vector2) -> void:
	var radians := degrees * (PI / 180)
	if radians.x and space == Space.THREE_D:
		body.global_rotate(Vector3.UP, -radians.x)
	elif radians.x and space == Space.TOP_DOWN_2D:
		body.global_rotation += radians.x
	if radians.y and eyes != body and space == Space.THREE_D:
		eyes.rotation.x = clampf(eyes.rotation.x + radians.y, -MOST_PITCH, MOST_PITCH)
	elif radians.y and eyes != body and space == Space.SIDE_ON_2D:
		eyes.rotation = clampf(eyes.rotation - radians.y, -MOST_PITCH, MOST_PITCH)
