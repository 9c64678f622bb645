# Generated from include/standin.h by tools/bindings/generate.py. Do not edit.

import ctypes
from typing import Any

U8, U32, U64, SIZE = ctypes.c_uint8, ctypes.c_uint32, ctypes.c_uint64, ctypes.c_size_t
F32, F64, I32, RESULT = ctypes.c_float, ctypes.c_double, ctypes.c_int32, ctypes.c_int32
CHAR, TEXT, POINTER = ctypes.c_char, ctypes.c_char_p, ctypes.c_void_p

MESSAGE_BYTES = 1020
NAV_ALL_PARTS = 4294967295
SEARCH_AUTOMATIC = 0
SEARCH_BEST = 1
SEARCH_WEIGHTED = 2
SEARCH_ANYTIME = 3
SEARCH_INCREMENTAL = 4
PATH_RAW = 0
PATH_STRAIGHT = 1
PATH_SMOOTH = 2
PATH_BY_RULES = 3
SITUATION_UNDER_FIRE = 1
SITUATION_HURRYING = 2
ROUTE_IDLE = 0
ROUTE_SEARCHING = 1
ROUTE_IMPROVING = 2
ROUTE_FOUND = 3
ROUTE_UNREACHABLE = 4
ROUTE_START_OFF_MAP = 5
ROUTE_GOAL_OFF_MAP = 6
MOVEMENT_WALK = 0
MOVEMENT_CROUCH = 1
MOVEMENT_JUMP = 2
DRAW_EDGES = 0
DRAW_REGIONS = 1
DRAW_VISIBILITY = 2
DRAW_EXPOSURE = 3
DRAW_FRAGS = 4
PHASE_IDLE = 0
PHASE_APPROACHING = 1
PHASE_WAITING = 2
PHASE_ENGAGING = 3
PHASE_ENGAGED = 4
WAITING_IN_LINE = 0
WAITING_CROWDING = 1
WAITING_IN_PLACE = 2
ORDER_ROAM = 0
ORDER_GO_TO = 1
ORDER_FOLLOW = 2
ORDER_HOLD = 3
ORDER_STOP = 4
ORDER_STATE_IDLE = 0
ORDER_STATE_UNDER_WAY = 1
ORDER_STATE_ARRIVED = 2
ORDER_STATE_STUCK = 3
ORDER_STATE_NO_WAY = 4
VERSION = 512
CAPABILITY_TRAIN = 1
CAPABILITY_SCENE = 2
CAPABILITY_ALLOCATOR = 4
CAPABILITY_ONNX = 8
CAPABILITY_NAV = 16
CAPABILITY_WEAPONS = 32
CAPABILITY_DUEL = 64
CAPABILITY_NORMS = 128
KERNEL_BEST = 0
KERNEL_SCALAR = 1
KERNEL_AVX2 = 2
KERNEL_AVX_VNNI = 3
KERNEL_AVX512_VNNI = 4
KERNEL_NEON = 5
KERNEL_NEON_DOT = 6
FIELD_CLASS = 0
FIELD_LAYER = 1
FIELD_SOUND = 2
FIELD_BEARING = 3
FIELD_FEATURE = 4
FIELD_BUTTON = 5
FIELD_CHOICE = 6
FIELD_AXIS = 7
FIELD_STYLE = 8
FIELD_OPTIONS = 256
ANGLES_SIGHT_YAW = 0
ANGLES_SIGHT_PITCH = 1
ANGLES_AIM_YAW = 2
ANGLES_AIM_PITCH = 3
POSITIVE_X = 0
NEGATIVE_X = 1
POSITIVE_Y = 2
NEGATIVE_Y = 3
POSITIVE_Z = 4
NEGATIVE_Z = 5
LEFT_HANDED = 0
RIGHT_HANDED = 1
WARNING_NONE = 0
WARNING_UNANSWERED_RAYS = 1
WARNING_LATE_HITS = 2
WARNING_RECORDER_FULL = 3
WARNING_FEATURE_OUT_OF_RANGE = 4
WARNING_DELAY_MISMATCH = 5
WARNING_POLICY_FAILED = 6
WARNING_FAST_TAPS = 7
WARNING_SLOW_FRAMES = 8
WARNING_OWN_COLLIDER = 9
WARNING_SCHEMA_DRIFT = 10
WARNING_UNLIT_SENSE = 11
WARNING_UNROUTED = 12
SHAPE_SPHERE = 0
SHAPE_CAPSULE = 1
SHAPE_BOX = 2
SOURCE_HUMAN = 0
SOURCE_SCRIPT = 1
SOURCE_POLICY = 2
SOURCE_LESSON = 3
AIM_FROM_POSE = 0
AIM_FROM_INPUT = 1
INPUT_BEFORE_MOVEMENT = 0
INPUT_AFTER_MOVEMENT = 1
DIFFICULTY_EASY = 0
DIFFICULTY_NORMAL = 1
DIFFICULTY_HARD = 2
CONTACT_NONE = 0
CONTACT_BLOCKED = 1
CONTACT_TOUCHED = 2
NAME_BYTES = 68
TAG_VALUE_BYTES = 260
SIGHT_LEVEL_FULL = 0
SIGHT_LEVEL_MEDIUM = 1
SIGHT_LEVEL_LOW = 2
FALLBACK_NETWORK = 0
FALLBACK_IDLE = 1
FALLBACK_RANDOM = 2
FALLBACK_HOST = 3
FALLBACK_UNUSED = 255
LAYER_CONVOLUTION = 0
LAYER_ENCODER = 1
LAYER_RELU = 2
LAYER_LSTM = 3
LAYER_HEADS = 4
HEAD_CHOICE = 0
HEAD_BUTTON = 1
HEAD_AXIS = 2
MAX_LAYERS = 8
MAX_TEMPERATURES = 15
MAX_BUTTONS = 64
MAX_CHOICES = 16
MAX_AXES = 64
OK = 0
ERROR_NULL_POINTER = 1
ERROR_INVALID_ARGUMENT = 2
ERROR_STALE_ID = 3
ERROR_WRONG_LENGTH = 4
ERROR_NOT_FINITE = 5
ERROR_UNKNOWN_NAME = 6
ERROR_INVALID_SCHEMA = 7
ERROR_SCHEMA_MISMATCH = 8
ERROR_INVALID_FILE = 9
ERROR_NEWER_VERSION = 10
ERROR_IO = 11
ERROR_UNSUPPORTED = 12
ERROR_BUSY = 13
ERROR_POISONED = 14


class NavDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("forward", U32),
        ("up", U32),
        ("handedness", U32),
        ("units_per_metre", F64),
        ("region_area", F32),
        ("step_height", F32),
        ("weld", F32),
        ("reach", F32),
        ("sight_range", F32),
        ("eye_height", F32),
    ]


class Error(ctypes.Structure):
    _fields_ = [
        ("code", RESULT),
        ("message", CHAR * MESSAGE_BYTES),
    ]


class NavLink(ctypes.Structure):
    _fields_ = [
        ("from", F64 * 3),
        ("to", F64 * 3),
        ("both_ways", U32),
        ("reserved", U32),
    ]


class NavInfo(ctypes.Structure):
    _fields_ = [
        ("parts", U32),
        ("regions", U32),
        ("baked_regions", U32),
        ("skipped_polygons", U32),
        ("loose_links", U32),
    ]


class PathDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("search", U32),
        ("seed", U64),
        ("epsilon", F32),
        ("epsilon_step", F32),
        ("replan_share", F32),
        ("region_weight", F32),
        ("visibility_weight", F32),
        ("exposure_weight", F32),
        ("frag_weight", F32),
        ("has_threat", U32),
        ("threat_yaw_deg", F32),
        ("crouch_cost", F32),
        ("jump_cost", F32),
        ("curvature_cost", F32),
        ("heading_cost", F32),
        ("clearance", F32),
        ("shape", U32),
        ("variation", F32),
        ("lookahead", F32),
        ("reserved", U32),
    ]


class PathRule(ctypes.Structure):
    _fields_ = [
        ("when", U32),
        ("unless", U32),
        ("enemy_within", F32),
        ("smooth", U32),
    ]


class RouteInfo(ctypes.Structure):
    _fields_ = [
        ("expansions", U64),
        ("searches", U64),
        ("status", U32),
        ("bound", F32),
        ("cost", F32),
        ("reserved", U32),
    ]


class Waypoint(ctypes.Structure):
    _fields_ = [
        ("position", F64 * 3),
        ("distance", F32),
        ("movement", U32),
    ]


class Steering(ctypes.Structure):
    _fields_ = [
        ("target", F64 * 3),
        ("direction", F32 * 3),
        ("remaining", F32),
        ("movement", U32),
        ("arrived", U32),
    ]


class RegionCosts(ctypes.Structure):
    _fields_ = [
        ("base", F32),
        ("entry", F32),
        ("no_way", U32),
    ]


class RegionInfo(ctypes.Structure):
    _fields_ = [
        ("center", F64 * 3),
        ("visibility", F32 * 8),
        ("area", F32),
        ("exposure", F32),
        ("danger", F32),
        ("costs", RegionCosts),
        ("crouch", U32),
        ("reserved", U32),
    ]


class Ray(ctypes.Structure):
    _fields_ = [
        ("origin", F64 * 3),
        ("direction", F32 * 3),
        ("length", F32),
        ("viewer", U64),
    ]


class Hit(ctypes.Structure):
    _fields_ = [
        ("ray", U32),
        ("distance", F32),
        ("entity", U64),
    ]


class DebugLine(ctypes.Structure):
    _fields_ = [
        ("from", F64 * 3),
        ("to", F64 * 3),
        ("color", U8 * 4),
        ("reserved", U32),
    ]


class ActorDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("style", U32),
        ("untagged", U32),
    ]


class ActorStatus(ctypes.Structure):
    _fields_ = [
        ("destination", F64 * 3),
        ("resource", U64),
        ("phase", U32),
        ("place", U32),
    ]


class PhaseChange(ctypes.Structure):
    _fields_ = [
        ("actor", U64),
        ("resource", U64),
        ("phase", U32),
        ("reserved", U32),
    ]


class SocietyDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("forward", U32),
        ("up", U32),
        ("handedness", U32),
        ("units_per_metre", F64),
        ("sight_range", F32),
        ("memory", F32),
        ("think_interval", F32),
        ("patience", F32),
        ("turn_limit", F32),
        ("reserved", U32),
    ]


class ResourceDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("capacity", U32),
        ("position", F64 * 3),
        ("yaw_deg", F32),
        ("two_sided", U32),
        ("waiting_radius", F32),
        ("use_radius", F32),
        ("spacing", F32),
        ("reserved", U32),
    ]


class OrderStatus(ctypes.Structure):
    _fields_ = [
        ("goal", F64 * 3),
        ("order", U32),
        ("state", U32),
        ("remaining", F32),
        ("seconds", F32),
        ("has_goal", U32),
        ("reserved", U32),
    ]


class SchemaInfo(ctypes.Structure):
    _fields_ = [
        ("decisions_per_second", F64),
        ("hearing_start", U32),
        ("bearings_start", U32),
        ("velocity_start", U32),
        ("features_start", U32),
        ("observation_length", U32),
        ("hearing_directions", U32),
        ("sight_range", F32),
        ("hearing_range", F32),
        ("previous_action", U32),
        ("reserved", U32),
    ]


class Action(ctypes.Structure):
    _fields_ = [
        ("turn_right_deg", F32),
        ("turn_up_deg", F32),
        ("buttons", U64),
        ("choices", U8 * MAX_CHOICES),
        ("axes", F32 * MAX_AXES),
    ]


class ContextDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("forward", U32),
        ("up", U32),
        ("handedness", U32),
        ("units_per_metre", F64),
        ("sensing_delay_us", U32),
        ("max_decisions_per_frame", U32),
        ("max_rays_per_frame", U32),
        ("kernel", U32),
    ]


class Counters(ctypes.Structure):
    _fields_ = [
        ("memory_bytes", U64),
        ("policy_bytes", U64),
        ("agents", U32),
        ("rays", U32),
        ("decisions", U32),
        ("deferred", U32),
        ("unanswered_rays", U32),
        ("late_hits", U32),
    ]


class Warning(ctypes.Structure):
    _fields_ = [
        ("kind", U32),
        ("message", CHAR * MESSAGE_BYTES),
    ]


class WeaponsInfo(ctypes.Structure):
    _fields_ = [
        ("state_count", U32),
        ("option_count", U32),
        ("nodes", U32),
    ]


class WeaponChoice(ctypes.Structure):
    _fields_ = [
        ("ticket", U64),
        ("option", U32),
        ("expected", F32),
        ("explores", U32),
        ("reserved", U32),
    ]


class Entity(ctypes.Structure):
    _fields_ = [
        ("id", U64),
        ("center", F64 * 3),
        ("class_index", U32),
        ("team", U32),
        ("shape", U32),
        ("radius", F32),
        ("half_height", F32),
        ("half_extents", F32 * 3),
        ("yaw_deg", F32),
        ("reserved", U32),
    ]


class Sound(ctypes.Structure):
    _fields_ = [
        ("position", F64 * 3),
        ("source", U64),
        ("kind", U32),
        ("range", F32),
    ]


class AgentDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("team", U32),
        ("entity", U64),
        ("seed", U64),
        ("control", U32),
        ("aim_source", U32),
        ("feeds_sight", U32),
        ("phase", F32),
    ]


class AgentStatus(ctypes.Structure):
    _fields_ = [
        ("decisions", U64),
        ("control", U32),
        ("active", U32),
        ("due", U32),
        ("recording", U32),
    ]


class Pose(ctypes.Structure):
    _fields_ = [
        ("position", F64 * 3),
        ("eye_offset", F32 * 3),
        ("velocity", F32 * 3),
        ("yaw_deg", F32),
        ("pitch_deg", F32),
    ]


class Handicap(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("reaction_delay_us", U32),
        ("aim_noise_deg", F32),
        ("temperature", F32),
    ]


class Mask(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("reserved", U32),
        ("buttons", U64),
        ("options", U64 * MAX_CHOICES),
    ]


class Override(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("aim", U32),
        ("buttons", U64),
        ("choices", U64),
        ("axes", U64),
        ("action", Action),
    ]


class FrameAction(ctypes.Structure):
    _fields_ = [
        ("action", Action),
        ("pressed", U64),
        ("decided", U32),
        ("reserved", U32),
    ]


class PolicyInfo(ctypes.Structure):
    _fields_ = [
        ("parameters", U64),
        ("fingerprint", U64),
        ("memory_bytes", U64),
        ("sensing_delay_us", U32),
        ("is_onnx", U32),
        ("has_hand", U32),
        ("reserved", U32),
    ]


class PracticeDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("threads", U32),
        ("seed", U64),
        ("likeness", F32),
        ("half_life_seconds", F32),
        ("max_kl", F32),
        ("reserved", U32),
    ]


class PracticeProgress(ctypes.Structure):
    _fields_ = [
        ("rounds", U32),
        ("finished", U32),
    ]


class PracticeRound(ctypes.Structure):
    _fields_ = [
        ("episodes", U64),
        ("steps", U64),
        ("reward", F64),
        ("reward_error", F64),
        ("reward_per_minute", F64),
        ("distance", F64),
    ]


class RecorderDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("buffer_bytes", U32),
        ("overwrite", U32),
        ("keep_world", U32),
    ]


class RecorderStats(ctypes.Structure):
    _fields_ = [
        ("steps", U64),
        ("episodes", U64),
        ("dropped_steps", U64),
        ("dropped_events", U64),
    ]


class RecordingInfo(ctypes.Structure):
    _fields_ = [
        ("steps", U64),
        ("episodes", U64),
        ("player_seconds", F64),
        ("damaged_bytes", U64),
        ("dropped_steps", U64),
        ("sensing_delay_us", U32),
        ("closed", U32),
        ("world_bytes", U64),
    ]


class DuelDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("forward", U32),
        ("up", U32),
        ("handedness", U32),
        ("units_per_metre", F64),
        ("seed", U64),
    ]


class DuelPose(ctypes.Structure):
    _fields_ = [
        ("position", F64 * 3),
        ("velocity", F32 * 3),
        ("chosen", U32),
        ("wind_up", F32),
        ("contact", U32),
    ]


class DuelInfo(ctypes.Structure):
    _fields_ = [
        ("points_won", U64),
        ("points_lost", U64),
        ("effort", F32),
        ("weighted_states", U32),
        ("modelled_states", U32),
        ("nodes", U32),
        ("depth", U32),
        ("reserved", U32),
    ]


class EpisodeInfo(ctypes.Structure):
    _fields_ = [
        ("agent", U64),
        ("steps", U64),
        ("events", U64),
        ("team", U32),
        ("tags", U32),
    ]


class Step(ctypes.Structure):
    _fields_ = [
        ("time_us", U64),
        ("position", F64 * 3),
        ("yaw_deg", F32),
        ("pitch_deg", F32),
        ("source", U32),
        ("reserved", U32),
        ("action", Action),
        ("undictated_buttons", U64),
        ("undictated_choices", U64),
        ("undictated_axes", U64),
        ("undictated_aim", U32),
        ("undictated_source", U32),
    ]


class Event(ctypes.Structure):
    _fields_ = [
        ("time_us", U64),
        ("value", F32),
        ("name", CHAR * NAME_BYTES),
    ]


class Tag(ctypes.Structure):
    _fields_ = [
        ("key", CHAR * NAME_BYTES),
        ("value", CHAR * TAG_VALUE_BYTES),
    ]


class LessonsInfo(ctypes.Structure):
    _fields_ = [
        ("count", U64),
        ("revision", U64),
    ]


class Lesson(ctypes.Structure):
    _fields_ = [
        ("id", U64),
        ("steps", U64),
        ("muted", U32),
        ("history", U32),
        ("finer_levels", U32),
        ("name", CHAR * NAME_BYTES),
    ]


class ResensingProgress(ctypes.Structure):
    _fields_ = [
        ("recorded_steps", U64),
        ("found_steps", U64),
        ("steps", U64),
        ("agreement", F64),
        ("stale", U32),
        ("reserved", U32),
    ]


class Explanation(ctypes.Structure):
    _fields_ = [
        ("lesson", U64),
        ("decisions", U64),
        ("covered", U64),
        ("covered_closely", U64),
        ("resolution", I32),
        ("history", U32),
        ("fallback", U32),
        ("reserved", U32),
    ]


class TrainDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("threads", U32),
        ("seed", U64),
        ("epochs", U32),
        ("patience", U32),
        ("batch", U32),
        ("window", U32),
        ("learning_rate", F32),
        ("weight_decay", F32),
        ("dropout", F32),
        ("validation_share", F32),
        ("guidance", F32),
        ("reserved", U32),
        ("prune", F32),
        ("blind", U32),
        ("mirror", U32),
        ("learn_from", U32),
        ("filters", U32),
        ("state_encoder", U32),
        ("hearing_encoder", U32),
        ("bearing_encoder", U32),
        ("before", U32 * MAX_LAYERS),
        ("lstm", U32 * MAX_LAYERS),
        ("after", U32 * MAX_LAYERS),
        ("updates", U32),
        ("previous_action", U32),
        ("action_noise", F32),
        ("temperature", F32),
        ("standardise", U32),
        ("unfitted", U32),
        ("coarse_sight", F32),
        ("hand", U32),
    ]


class Progress(ctypes.Structure):
    _fields_ = [
        ("steps_trained", U64),
        ("train_nll", F64),
        ("val_nll", F64),
        ("best_val_nll", F64),
        ("fraction", F32),
        ("finished", U32),
        ("epochs", U32),
        ("best_epoch", U32),
    ]


class Score(ctypes.Structure):
    _fields_ = [
        ("steps", U64),
        ("nll", F64),
        ("marginal_nll", F64),
        ("repeat_nll", F64),
    ]


class DatasetInfo(ctypes.Structure):
    _fields_ = [
        ("steps", U64),
        ("windows", U64),
        ("validation_windows", U64),
        ("fingerprint", U64),
        ("parameters", U64),
        ("twin_parameters", U64),
        ("epochs", U32),
        ("patience", U32),
        ("lanes", U32),
        ("window", U32),
        ("weight_decay", F32),
        ("dropout", F32),
        ("seed", U64),
        ("sight_rows", U32),
        ("sight_columns", U32),
        ("sight_layers", U32),
        ("inputs", U32),
        ("heads", U32),
        ("layers", U32),
        ("slack", F32),
        ("recurrent_decay", F32),
        ("max_kl", F32),
        ("reserved", U32),
    ]


class Layer(ctypes.Structure):
    _fields_ = [
        ("kind", U32),
        ("inputs", U32),
        ("outputs", U32),
        ("first_input", U32),
        ("dropout", U32),
        ("twin", U32),
        ("name", CHAR * NAME_BYTES),
    ]


class Head(ctypes.Structure):
    _fields_ = [
        ("kind", U32),
        ("classes", U32),
        ("outputs", U32),
        ("name", CHAR * NAME_BYTES),
    ]


class LessonsReview(ctypes.Structure):
    _fields_ = [
        ("steps", U64),
        ("answered", U64),
        ("overruled", U64),
        ("nearer", U64),
        ("farther", U64),
        ("worst_lesson", U64),
    ]


class TryoutDef(ctypes.Structure):
    _fields_ = [
        ("size", U32),
        ("rounds", U32),
        ("seed", U64),
        ("temperature_count", U32),
        ("temperatures", F32 * MAX_TEMPERATURES),
    ]


class TryoutRound(ctypes.Structure):
    _fields_ = [
        ("ticket", U64),
        ("candidate", U32),
        ("number", U32),
        ("seed", U32),
        ("reserved", U32),
    ]


class TryoutProgress(ctypes.Structure):
    _fields_ = [
        ("candidates", U32),
        ("rounds", U32),
        ("played", U32),
        ("best", U32),
        ("finished", U32),
    ]


class TryoutStanding(ctypes.Structure):
    _fields_ = [
        ("score", F64),
        ("score_error", F64),
        ("lead", F64),
        ("lead_error", F64),
        ("temperature", F32),
        ("rounds", U32),
        ("dropped", U32),
        ("name", CHAR * NAME_BYTES),
    ]


SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "standin_nav_def_init": (RESULT, [POINTER, SIZE]),
    "standin_nav_create": (RESULT, [U32, POINTER, POINTER, POINTER]),
    "standin_nav_destroy": (None, ["nav"]),
    "standin_nav_add_mesh": (
        RESULT,
        ["nav", U32, POINTER, SIZE, POINTER, SIZE, POINTER, SIZE, POINTER, POINTER, POINTER, SIZE, POINTER],
    ),
    "standin_nav_add_grid": (RESULT, ["nav", U32, POINTER, F64, U32, POINTER, SIZE, POINTER, SIZE, POINTER]),
    "standin_nav_add_saved": (RESULT, ["nav", POINTER, SIZE, POINTER]),
    "standin_nav_add_file": (RESULT, ["nav", TEXT, POINTER]),
    "standin_nav_save": (RESULT, ["nav", U32, POINTER, POINTER]),
    "standin_nav_remove_part": (RESULT, ["nav", U32, POINTER]),
    "standin_nav_prepare": (RESULT, ["nav", U32, POINTER, POINTER]),
    "standin_nav_info": (RESULT, ["nav", POINTER, SIZE, POINTER]),
    "standin_nav_shift_origin": (RESULT, ["nav", F64, F64, F64, POINTER]),
    "standin_nav_nearest_point": (RESULT, ["nav", POINTER, POINTER, POINTER, POINTER]),
    "standin_path_def_init": (RESULT, [POINTER, SIZE]),
    "standin_path_def_set_tactical": (RESULT, [POINTER, POINTER]),
    "standin_route_create": (RESULT, ["nav", POINTER, POINTER, POINTER]),
    "standin_route_destroy": (None, ["route"]),
    "standin_route_set_def": (RESULT, ["route", POINTER, POINTER]),
    "standin_route_set_heading": (RESULT, ["route", POINTER, POINTER]),
    "standin_route_set_rules": (RESULT, ["route", POINTER, SIZE, POINTER]),
    "standin_route_set_situation": (RESULT, ["route", U32, F32, POINTER]),
    "standin_route_start": (RESULT, ["route", POINTER, POINTER, POINTER]),
    "standin_route_stop": (RESULT, ["route", POINTER]),
    "standin_route_advance": (RESULT, ["route", U64, POINTER, SIZE, POINTER]),
    "standin_route_chase": (RESULT, ["route", POINTER, POINTER, U64, POINTER, SIZE, POINTER]),
    "standin_route_waypoints": (RESULT, ["route", POINTER, POINTER, POINTER]),
    "standin_route_clearance": (RESULT, ["route", POINTER, POINTER]),
    "standin_route_steer": (RESULT, ["route", POINTER, POINTER, SIZE, POINTER]),
    "standin_nav_regions_near": (RESULT, ["nav", POINTER, F32, POINTER, POINTER, POINTER]),
    "standin_nav_region_info": (RESULT, ["nav", U64, POINTER, SIZE, POINTER]),
    "standin_nav_set_costs": (RESULT, ["nav", POINTER, SIZE, POINTER, POINTER]),
    "standin_nav_set_enemies": (RESULT, ["nav", POINTER, SIZE, POINTER]),
    "standin_nav_record_kill": (RESULT, ["nav", POINTER, POINTER, POINTER]),
    "standin_nav_fade_frags": (RESULT, ["nav", F32, POINTER]),
    "standin_nav_list_bake_rays": (RESULT, ["nav", U32, POINTER, POINTER, POINTER]),
    "standin_nav_submit_bake_hits": (RESULT, ["nav", POINTER, SIZE, POINTER]),
    "standin_nav_bake": (RESULT, ["nav", "scene", U32, POINTER, POINTER]),
    "standin_nav_debug_lines": (RESULT, ["nav", U32, POINTER, POINTER, POINTER]),
    "standin_context_find_ways": (RESULT, ["context", "nav", POINTER, U64, POINTER]),
    "standin_norms_parse": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_norms_preset": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_norms_destroy": (None, ["norms"]),
    "standin_actor_def_init": (RESULT, [POINTER, SIZE]),
    "standin_society_set_actor": (RESULT, ["society", U64, "norms", POINTER, POINTER]),
    "standin_society_remove_actor": (RESULT, ["society", U64, POINTER]),
    "standin_society_set_actor_fact": (RESULT, ["society", U64, TEXT, F64, POINTER]),
    "standin_society_set_pair_fact": (RESULT, ["society", U64, U64, TEXT, F64, POINTER]),
    "standin_society_set_position": (RESULT, ["society", U64, POINTER, POINTER]),
    "standin_society_request": (RESULT, ["society", U64, POINTER, SIZE, POINTER]),
    "standin_society_leave": (RESULT, ["society", U64, POINTER]),
    "standin_society_perceive": (RESULT, ["society", U64, U64, POINTER]),
    "standin_society_status": (RESULT, ["society", U64, POINTER, SIZE, POINTER]),
    "standin_society_poll_event": (RESULT, ["society", POINTER, SIZE, POINTER]),
    "standin_society_def_init": (RESULT, [POINTER, SIZE]),
    "standin_resource_def_init": (RESULT, [POINTER, SIZE]),
    "standin_society_create": (RESULT, [U32, POINTER, POINTER, POINTER]),
    "standin_society_destroy": (None, ["society"]),
    "standin_society_set_resource": (RESULT, ["society", U64, POINTER, POINTER]),
    "standin_society_remove_resource": (RESULT, ["society", U64, POINTER]),
    "standin_society_set_resource_fact": (RESULT, ["society", U64, TEXT, F64, POINTER]),
    "standin_society_step": (RESULT, ["society", U64, POINTER]),
    "standin_society_queue": (RESULT, ["society", U64, U64, POINTER, POINTER, POINTER]),
    "standin_onnx_load_runtime": (RESULT, [TEXT, POINTER]),
    "standin_onnx_import": (RESULT, [POINTER, SIZE, TEXT, "schema", POINTER, POINTER, POINTER]),
    "standin_agent_onnx_output": (RESULT, ["context", U64, TEXT, POINTER, POINTER, POINTER]),
    "standin_schema_with_goals": (RESULT, ["schema", POINTER, POINTER]),
    "standin_agent_go_to": (RESULT, ["context", U64, POINTER, F32, POINTER]),
    "standin_agent_hold": (RESULT, ["context", U64, POINTER, F32, POINTER]),
    "standin_agent_follow": (RESULT, ["context", U64, U64, F32, POINTER]),
    "standin_agent_roam": (RESULT, ["context", U64, POINTER]),
    "standin_agent_stop": (RESULT, ["context", U64, POINTER]),
    "standin_agent_order_status": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_version": (U32, []),
    "standin_capabilities": (U32, []),
    "standin_result_name": (TEXT, [RESULT]),
    "standin_kernel_name": (TEXT, [U32]),
    "standin_set_allocator": (RESULT, [POINTER, POINTER, POINTER, POINTER]),
    "standin_buffer_data": (POINTER, ["buffer"]),
    "standin_buffer_size": (SIZE, ["buffer"]),
    "standin_buffer_destroy": (None, ["buffer"]),
    "standin_write_file": (RESULT, [TEXT, POINTER, SIZE, POINTER]),
    "standin_schema_preset": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_schema_from_memory": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_schema_load": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_schema_destroy": (None, ["schema"]),
    "standin_schema_text": (RESULT, ["schema", POINTER, POINTER]),
    "standin_schema_info": (RESULT, ["schema", POINTER, SIZE, POINTER]),
    "standin_schema_count": (RESULT, ["schema", U32, POINTER, POINTER]),
    "standin_schema_name": (RESULT, ["schema", U32, U32, POINTER, POINTER]),
    "standin_schema_index": (RESULT, ["schema", U32, TEXT, POINTER, POINTER]),
    "standin_schema_angles": (RESULT, ["schema", U32, POINTER, POINTER, POINTER]),
    "standin_schema_idle_action": (RESULT, ["schema", POINTER, POINTER]),
    "standin_context_def_init": (RESULT, [POINTER, SIZE]),
    "standin_context_create": (RESULT, [U32, "schema", POINTER, POINTER, POINTER]),
    "standin_context_destroy": (RESULT, ["context", POINTER]),
    "standin_context_step": (RESULT, ["context", U64, POINTER]),
    "standin_context_set_caps": (RESULT, ["context", U32, U32, POINTER]),
    "standin_context_kernel": (RESULT, ["context", POINTER, POINTER]),
    "standin_context_counters": (RESULT, ["context", POINTER, SIZE, POINTER]),
    "standin_context_poll_warning": (RESULT, ["context", POINTER, POINTER]),
    "standin_weapons_create": (RESULT, [TEXT, U64, POINTER, POINTER]),
    "standin_weapons_from_memory": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_weapons_destroy": (None, ["weapons"]),
    "standin_weapons_save": (RESULT, ["weapons", POINTER, POINTER]),
    "standin_weapons_info": (RESULT, ["weapons", POINTER, SIZE, POINTER]),
    "standin_weapons_names": (RESULT, ["weapons", POINTER, POINTER]),
    "standin_weapons_choose": (RESULT, ["weapons", POINTER, SIZE, U64, POINTER, SIZE, POINTER]),
    "standin_weapons_reward": (RESULT, ["weapons", U64, F32, POINTER]),
    "standin_weapons_observe": (RESULT, ["weapons", POINTER, SIZE, U32, F32, POINTER]),
    "standin_weapons_rules": (RESULT, ["weapons", POINTER, POINTER]),
    "standin_weapons_shot_reward": (RESULT, [F32, F32, POINTER, POINTER]),
    "standin_context_set_entities": (RESULT, ["context", POINTER, SIZE, SIZE, POINTER]),
    "standin_context_add_sounds": (RESULT, ["context", POINTER, SIZE, SIZE, POINTER]),
    "standin_agent_hear": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_context_list_rays": (RESULT, ["context", POINTER, POINTER, POINTER, POINTER]),
    "standin_context_submit_hits": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_context_shift_origin": (RESULT, ["context", F64, F64, F64, POINTER]),
    "standin_agent_def_init": (RESULT, [POINTER, SIZE]),
    "standin_agent_create": (RESULT, ["context", POINTER, POINTER, POINTER]),
    "standin_agent_destroy": (RESULT, ["context", U64, POINTER]),
    "standin_agent_reset": (RESULT, ["context", U64, POINTER]),
    "standin_agent_cut_episode": (RESULT, ["context", U64, POINTER]),
    "standin_agent_set_active": (RESULT, ["context", U64, U32, POINTER]),
    "standin_agent_set_identity": (RESULT, ["context", U64, U64, U32, POINTER]),
    "standin_agent_set_decision_interval": (RESULT, ["context", U64, U32, POINTER]),
    "standin_agent_status": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_set_pose": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_agent_set_feature": (RESULT, ["context", U64, U32, F32, POINTER]),
    "standin_agent_set_features": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_set_target": (RESULT, ["context", U64, U32, POINTER, POINTER]),
    "standin_agent_feed_sight": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_feed_hearing": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_observation": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_handicap_init": (RESULT, [POINTER, SIZE]),
    "standin_handicap_set_difficulty": (RESULT, [POINTER, U32, POINTER]),
    "standin_mask_init": (RESULT, [POINTER, SIZE]),
    "standin_override_init": (RESULT, [POINTER, SIZE]),
    "standin_agent_set_policy": (RESULT, ["context", U64, "policy", POINTER]),
    "standin_agent_replace_policy": (RESULT, ["context", U64, "policy", POINTER]),
    "standin_agent_set_control": (RESULT, ["context", U64, U32, POINTER]),
    "standin_agent_set_input": (RESULT, ["context", U64, POINTER, U32, POINTER]),
    "standin_agent_action": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_take_action": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_agent_set_handicap": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_agent_set_mask": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_agent_set_override": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_policy_from_memory": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_policy_load": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_policy_destroy": (None, ["policy"]),
    "standin_policy_info": (RESULT, ["policy", POINTER, SIZE, POINTER]),
    "standin_policy_schema": (RESULT, ["policy", POINTER, POINTER]),
    "standin_policy_strip": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_policy_temperature": (RESULT, ["policy", POINTER, POINTER]),
    "standin_policy_with_temperature": (RESULT, [POINTER, SIZE, F32, POINTER, POINTER]),
    "standin_practice_def_init": (RESULT, [POINTER, SIZE]),
    "standin_practice_create": (RESULT, [U32, POINTER, SIZE, TEXT, POINTER, POINTER, POINTER]),
    "standin_practice_destroy": (None, ["practice"]),
    "standin_practice_resume": (RESULT, ["practice", POINTER, SIZE, POINTER]),
    "standin_practice_begin_round": (RESULT, ["practice", POINTER, SIZE, POINTER]),
    "standin_practice_advance": (RESULT, ["practice", U64, POINTER, SIZE, POINTER]),
    "standin_practice_policy": (RESULT, ["practice", POINTER, POINTER]),
    "standin_practice_save": (RESULT, ["practice", POINTER, POINTER]),
    "standin_practice_round_count": (RESULT, ["practice", POINTER, POINTER]),
    "standin_practice_round": (RESULT, ["practice", U32, POINTER, SIZE, POINTER]),
    "standin_practice_warnings": (RESULT, ["practice", POINTER, POINTER]),
    "standin_recorder_def_init": (RESULT, [POINTER, SIZE]),
    "standin_recorder_create": (RESULT, ["context", TEXT, POINTER, POINTER, POINTER]),
    "standin_recorder_destroy": (RESULT, ["recorder", POINTER]),
    "standin_recorder_flush": (RESULT, ["recorder", POINTER]),
    "standin_recorder_close": (RESULT, ["recorder", POINTER]),
    "standin_recorder_drain": (RESULT, ["recorder", POINTER, POINTER]),
    "standin_recorder_stats": (RESULT, ["recorder", POINTER, SIZE, POINTER]),
    "standin_agent_set_recorder": (RESULT, ["context", U64, "recorder", POINTER]),
    "standin_agent_set_tag": (RESULT, ["context", U64, TEXT, TEXT, POINTER]),
    "standin_agent_record_event": (RESULT, ["context", U64, TEXT, F32, POINTER]),
    "standin_recording_from_memory": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_recording_load": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_recording_destroy": (None, ["recording"]),
    "standin_recording_info": (RESULT, ["recording", POINTER, SIZE, POINTER]),
    "standin_recording_schema": (RESULT, ["recording", POINTER, POINTER]),
    "standin_duel_def_init": (RESULT, [POINTER, SIZE]),
    "standin_duel_create": (RESULT, [U32, POINTER, TEXT, POINTER, POINTER]),
    "standin_duel_from_memory": (RESULT, [U32, POINTER, POINTER, SIZE, POINTER, POINTER]),
    "standin_duel_destroy": (None, ["duel"]),
    "standin_duel_save": (RESULT, ["duel", POINTER, POINTER]),
    "standin_duel_step": (RESULT, ["duel", POINTER, POINTER, F32, POINTER, SIZE, U64, POINTER, SIZE, POINTER]),
    "standin_duel_score": (RESULT, ["duel", U32, POINTER]),
    "standin_duel_reset": (RESULT, ["duel", POINTER]),
    "standin_duel_set_player_success": (RESULT, ["duel", F32, POINTER]),
    "standin_duel_info": (RESULT, ["duel", POINTER, SIZE, POINTER]),
    "standin_duel_move_names": (RESULT, ["duel", POINTER, POINTER]),
    "standin_episode_info": (RESULT, ["recording", U64, POINTER, SIZE, POINTER]),
    "standin_episode_steps": (RESULT, ["recording", U64, POINTER, SIZE, SIZE, POINTER]),
    "standin_episode_observations": (RESULT, ["recording", U64, POINTER, SIZE, POINTER]),
    "standin_episode_events": (RESULT, ["recording", U64, POINTER, SIZE, POINTER]),
    "standin_episode_tags": (RESULT, ["recording", U64, POINTER, SIZE, POINTER]),
    "standin_lessons_create": (RESULT, ["schema", TEXT, POINTER, POINTER]),
    "standin_lessons_from_memory": (RESULT, [POINTER, SIZE, "schema", TEXT, POINTER, POINTER]),
    "standin_lessons_load": (RESULT, [TEXT, "schema", TEXT, POINTER, POINTER]),
    "standin_lessons_destroy": (None, ["lessons"]),
    "standin_lessons_save": (RESULT, ["lessons", POINTER, POINTER]),
    "standin_lessons_schema": (RESULT, ["lessons", POINTER, POINTER]),
    "standin_lessons_info": (RESULT, ["lessons", POINTER, SIZE, POINTER]),
    "standin_lessons_get": (RESULT, ["lessons", U64, POINTER, SIZE, POINTER]),
    "standin_lessons_add_recording": (RESULT, ["lessons", "recording", POINTER]),
    "standin_lessons_set_name": (RESULT, ["lessons", U64, TEXT, POINTER]),
    "standin_lessons_set_muted": (RESULT, ["lessons", U64, U32, POINTER]),
    "standin_lessons_remove": (RESULT, ["lessons", U64, POINTER]),
    "standin_lessons_undo": (RESULT, ["lessons", POINTER, POINTER]),
    "standin_lessons_chosen_cues": (RESULT, ["lessons", POINTER, POINTER]),
    "standin_lesson_import_create": (RESULT, ["lessons", "recording", POINTER, POINTER]),
    "standin_lesson_import_advance": (RESULT, ["lessonimport", U64, POINTER, POINTER]),
    "standin_lesson_import_destroy": (None, ["lessonimport"]),
    "standin_resensing_create": (RESULT, ["recording", "schema", TEXT, POINTER, POINTER]),
    "standin_resensing_destroy": (None, ["resensing"]),
    "standin_resensing_list_rays": (RESULT, ["resensing", POINTER, POINTER, POINTER]),
    "standin_resensing_submit_hits": (RESULT, ["resensing", POINTER, SIZE, POINTER]),
    "standin_resensing_progress": (RESULT, ["resensing", POINTER, SIZE, POINTER]),
    "standin_resensing_finish": (RESULT, ["resensing", POINTER, POINTER]),
    "standin_scene_create": (RESULT, [POINTER, SIZE, POINTER, SIZE, POINTER, POINTER]),
    "standin_scene_create_empty": (RESULT, [POINTER, POINTER]),
    "standin_scene_add_part": (RESULT, ["scene", POINTER, SIZE, POINTER, SIZE, POINTER, POINTER]),
    "standin_scene_remove_part": (RESULT, ["scene", U64, POINTER]),
    "standin_scene_destroy": (None, ["scene"]),
    "standin_scene_cast": (RESULT, ["scene", POINTER, SIZE, POINTER, POINTER]),
    "standin_agent_set_sight_level": (RESULT, ["context", U64, U32, POINTER]),
    "standin_agent_sight_level": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_context_save": (RESULT, ["context", POINTER, POINTER]),
    "standin_context_restore": (RESULT, ["context", POINTER, SIZE, POINTER, SIZE, POINTER]),
    "standin_agent_save": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_agent_restore": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_schema_with_styles": (RESULT, ["schema", TEXT, POINTER, SIZE, POINTER, POINTER]),
    "standin_style_named": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_style_blend": (RESULT, ["style", "style", F32, POINTER, POINTER]),
    "standin_style_fit": (RESULT, ["policy", POINTER, SIZE, POINTER, POINTER]),
    "standin_style_load": (RESULT, [TEXT, POINTER, POINTER]),
    "standin_style_from_memory": (RESULT, [POINTER, SIZE, POINTER, POINTER]),
    "standin_style_save": (RESULT, ["style", POINTER, POINTER]),
    "standin_style_destroy": (None, ["style"]),
    "standin_agent_set_style": (RESULT, ["context", U64, "style", POINTER]),
    "standin_agent_set_lessons": (RESULT, ["context", U64, "lessons", U32, POINTER]),
    "standin_agent_begin_lesson": (RESULT, ["context", U64, U32, POINTER]),
    "standin_agent_end_lesson": (RESULT, ["context", U64, POINTER, POINTER]),
    "standin_agent_explain": (RESULT, ["context", U64, POINTER, SIZE, POINTER]),
    "standin_trainer_create": (RESULT, [U32, "schema", POINTER, POINTER, SIZE, POINTER, SIZE, POINTER, POINTER]),
    "standin_trainer_distil": (RESULT, [U32, "lessons", POINTER, SIZE, POINTER, POINTER, SIZE, POINTER, POINTER]),
    "standin_trainer_from_policy": (
        RESULT,
        [U32, POINTER, SIZE, POINTER, POINTER, SIZE, POINTER, SIZE, POINTER, POINTER],
    ),
    "standin_trainer_resume": (RESULT, [U32, POINTER, SIZE, U32, POINTER, SIZE, POINTER, SIZE, POINTER, POINTER]),
    "standin_trainer_destroy": (RESULT, ["trainer", POINTER]),
    "standin_trainer_advance": (RESULT, ["trainer", U64, POINTER, SIZE, POINTER]),
    "standin_trainer_policy": (RESULT, ["trainer", POINTER, POINTER]),
    "standin_trainer_checkpoint": (RESULT, ["trainer", POINTER, POINTER]),
    "standin_trainer_score": (RESULT, ["trainer", POINTER, SIZE, POINTER]),
    "standin_trainer_advice": (RESULT, ["trainer", POINTER, POINTER]),
    "standin_policy_mismatches": (RESULT, ["policy", POINTER, SIZE, POINTER, POINTER]),
    "standin_policy_score": (RESULT, ["policy", POINTER, SIZE, POINTER, SIZE, POINTER]),
    "standin_dataset_create": (RESULT, ["trainer", POINTER, POINTER]),
    "standin_dataset_destroy": (None, ["dataset"]),
    "standin_dataset_info": (RESULT, ["dataset", POINTER, SIZE, POINTER]),
    "standin_dataset_layers": (RESULT, ["dataset", POINTER, SIZE, POINTER]),
    "standin_dataset_heads": (RESULT, ["dataset", POINTER, SIZE, POINTER]),
    "standin_dataset_weights": (RESULT, ["dataset", POINTER, SIZE, POINTER]),
    "standin_dataset_read": (
        RESULT,
        ["dataset", U32, U32, U32, U32, POINTER, SIZE, POINTER, SIZE, POINTER, SIZE, POINTER],
    ),
    "standin_dataset_read_shown": (RESULT, ["dataset", U32, U32, U32, U32, POINTER, SIZE, POINTER]),
    "standin_dataset_schedule": (RESULT, ["dataset", U64, POINTER, POINTER, POINTER]),
    "standin_dataset_policy": (RESULT, ["dataset", POINTER, SIZE, U32, F64, POINTER, POINTER]),
    "standin_trainer_gradient": (RESULT, ["trainer", POINTER, SIZE, POINTER, POINTER]),
    "standin_train_def_init": (RESULT, [POINTER, SIZE]),
    "standin_train_def_set_network": (RESULT, [POINTER, U32, POINTER]),
    "standin_policy_diagnose": (RESULT, ["policy", POINTER, SIZE, POINTER, SIZE, POINTER, POINTER, POINTER]),
    "standin_lessons_review": (RESULT, ["lessons", "policy", POINTER, SIZE, POINTER, SIZE, POINTER]),
    "standin_dataset_from_practice": (RESULT, ["practice", POINTER, POINTER]),
    "standin_dataset_read_practice": (RESULT, ["dataset", U32, U32, U32, POINTER, SIZE, POINTER]),
    "standin_practice_end_round": (RESULT, ["practice", POINTER, SIZE, POINTER]),
    "standin_practice_gradient": (RESULT, ["practice", POINTER, SIZE, POINTER]),
    "standin_tryout_def_init": (RESULT, [POINTER, SIZE]),
    "standin_tryout_create": (RESULT, [U32, POINTER, POINTER, POINTER]),
    "standin_tryout_destroy": (None, ["tryout"]),
    "standin_tryout_add": (RESULT, ["tryout", TEXT, POINTER, SIZE, POINTER]),
    "standin_tryout_add_trainer": (RESULT, ["tryout", TEXT, "trainer", POINTER]),
    "standin_tryout_next_round": (RESULT, ["tryout", POINTER, SIZE, POINTER]),
    "standin_tryout_policy": (RESULT, ["tryout", U32, POINTER, POINTER]),
    "standin_tryout_report": (RESULT, ["tryout", U64, F64, POINTER]),
    "standin_tryout_abandon": (RESULT, ["tryout", U64, POINTER]),
    "standin_tryout_progress": (RESULT, ["tryout", POINTER, SIZE, POINTER]),
    "standin_tryout_standing": (RESULT, ["tryout", U32, POINTER, SIZE, POINTER]),
    "standin_tryout_table": (RESULT, ["tryout", POINTER, POINTER]),
    "standin_tryout_file": (RESULT, ["tryout", U32, POINTER, POINTER]),
}
