// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
// clang-format off
#include "types.g.hpp"

void gd::add_generated() {
    add(LIBRARY);
    add(AGENT);
    add(CONTEXT);
    add(LESSON_IMPORT);
    add(LESSONS);
    add(NAV);
    add(POLICY);
    add(PRACTICE);
    add(RECORDER);
    add(RECORDING);
    add(RESENSING);
    add(ROUTE);
    add(SCENE);
    add(SCHEMA);
    add(STYLE);
    add(TRAINER);
    add(TRYOUT);
    add_constant(LIBRARY, "MESSAGE_BYTES", STANDIN_MESSAGE_BYTES);
    add_constant(LIBRARY, "NAV_ALL_PARTS", STANDIN_NAV_ALL_PARTS);
    add_constant(LIBRARY, "SEARCH_AUTOMATIC", STANDIN_SEARCH_AUTOMATIC);
    add_constant(LIBRARY, "SEARCH_BEST", STANDIN_SEARCH_BEST);
    add_constant(LIBRARY, "SEARCH_WEIGHTED", STANDIN_SEARCH_WEIGHTED);
    add_constant(LIBRARY, "SEARCH_ANYTIME", STANDIN_SEARCH_ANYTIME);
    add_constant(LIBRARY, "SEARCH_INCREMENTAL", STANDIN_SEARCH_INCREMENTAL);
    add_constant(LIBRARY, "PATH_RAW", STANDIN_PATH_RAW);
    add_constant(LIBRARY, "PATH_STRAIGHT", STANDIN_PATH_STRAIGHT);
    add_constant(LIBRARY, "PATH_SMOOTH", STANDIN_PATH_SMOOTH);
    add_constant(LIBRARY, "PATH_BY_RULES", STANDIN_PATH_BY_RULES);
    add_constant(LIBRARY, "SITUATION_UNDER_FIRE", STANDIN_SITUATION_UNDER_FIRE);
    add_constant(LIBRARY, "SITUATION_HURRYING", STANDIN_SITUATION_HURRYING);
    add_constant(LIBRARY, "ROUTE_IDLE", STANDIN_ROUTE_IDLE);
    add_constant(LIBRARY, "ROUTE_SEARCHING", STANDIN_ROUTE_SEARCHING);
    add_constant(LIBRARY, "ROUTE_IMPROVING", STANDIN_ROUTE_IMPROVING);
    add_constant(LIBRARY, "ROUTE_FOUND", STANDIN_ROUTE_FOUND);
    add_constant(LIBRARY, "ROUTE_UNREACHABLE", STANDIN_ROUTE_UNREACHABLE);
    add_constant(LIBRARY, "ROUTE_START_OFF_MAP", STANDIN_ROUTE_START_OFF_MAP);
    add_constant(LIBRARY, "ROUTE_GOAL_OFF_MAP", STANDIN_ROUTE_GOAL_OFF_MAP);
    add_constant(LIBRARY, "MOVEMENT_WALK", STANDIN_MOVEMENT_WALK);
    add_constant(LIBRARY, "MOVEMENT_CROUCH", STANDIN_MOVEMENT_CROUCH);
    add_constant(LIBRARY, "MOVEMENT_JUMP", STANDIN_MOVEMENT_JUMP);
    add_constant(LIBRARY, "DRAW_EDGES", STANDIN_DRAW_EDGES);
    add_constant(LIBRARY, "DRAW_REGIONS", STANDIN_DRAW_REGIONS);
    add_constant(LIBRARY, "DRAW_VISIBILITY", STANDIN_DRAW_VISIBILITY);
    add_constant(LIBRARY, "DRAW_EXPOSURE", STANDIN_DRAW_EXPOSURE);
    add_constant(LIBRARY, "DRAW_FRAGS", STANDIN_DRAW_FRAGS);
    add_constant(LIBRARY, "PHASE_IDLE", STANDIN_PHASE_IDLE);
    add_constant(LIBRARY, "PHASE_APPROACHING", STANDIN_PHASE_APPROACHING);
    add_constant(LIBRARY, "PHASE_WAITING", STANDIN_PHASE_WAITING);
    add_constant(LIBRARY, "PHASE_ENGAGING", STANDIN_PHASE_ENGAGING);
    add_constant(LIBRARY, "PHASE_ENGAGED", STANDIN_PHASE_ENGAGED);
    add_constant(LIBRARY, "WAITING_IN_LINE", STANDIN_WAITING_IN_LINE);
    add_constant(LIBRARY, "WAITING_CROWDING", STANDIN_WAITING_CROWDING);
    add_constant(LIBRARY, "WAITING_IN_PLACE", STANDIN_WAITING_IN_PLACE);
    add_constant(LIBRARY, "ORDER_ROAM", STANDIN_ORDER_ROAM);
    add_constant(LIBRARY, "ORDER_GO_TO", STANDIN_ORDER_GO_TO);
    add_constant(LIBRARY, "ORDER_FOLLOW", STANDIN_ORDER_FOLLOW);
    add_constant(LIBRARY, "ORDER_HOLD", STANDIN_ORDER_HOLD);
    add_constant(LIBRARY, "ORDER_STOP", STANDIN_ORDER_STOP);
    add_constant(LIBRARY, "ORDER_STATE_IDLE", STANDIN_ORDER_STATE_IDLE);
    add_constant(LIBRARY, "ORDER_STATE_UNDER_WAY", STANDIN_ORDER_STATE_UNDER_WAY);
    add_constant(LIBRARY, "ORDER_STATE_ARRIVED", STANDIN_ORDER_STATE_ARRIVED);
    add_constant(LIBRARY, "ORDER_STATE_STUCK", STANDIN_ORDER_STATE_STUCK);
    add_constant(LIBRARY, "ORDER_STATE_NO_WAY", STANDIN_ORDER_STATE_NO_WAY);
    add_constant(LIBRARY, "VERSION", STANDIN_VERSION);
    add_constant(LIBRARY, "CAPABILITY_TRAIN", STANDIN_CAPABILITY_TRAIN);
    add_constant(LIBRARY, "CAPABILITY_SCENE", STANDIN_CAPABILITY_SCENE);
    add_constant(LIBRARY, "CAPABILITY_ALLOCATOR", STANDIN_CAPABILITY_ALLOCATOR);
    add_constant(LIBRARY, "CAPABILITY_ONNX", STANDIN_CAPABILITY_ONNX);
    add_constant(LIBRARY, "CAPABILITY_NAV", STANDIN_CAPABILITY_NAV);
    add_constant(LIBRARY, "CAPABILITY_WEAPONS", STANDIN_CAPABILITY_WEAPONS);
    add_constant(LIBRARY, "CAPABILITY_DUEL", STANDIN_CAPABILITY_DUEL);
    add_constant(LIBRARY, "CAPABILITY_NORMS", STANDIN_CAPABILITY_NORMS);
    add_constant(LIBRARY, "KERNEL_BEST", STANDIN_KERNEL_BEST);
    add_constant(LIBRARY, "KERNEL_SCALAR", STANDIN_KERNEL_SCALAR);
    add_constant(LIBRARY, "KERNEL_AVX2", STANDIN_KERNEL_AVX2);
    add_constant(LIBRARY, "KERNEL_AVX_VNNI", STANDIN_KERNEL_AVX_VNNI);
    add_constant(LIBRARY, "KERNEL_AVX512_VNNI", STANDIN_KERNEL_AVX512_VNNI);
    add_constant(LIBRARY, "KERNEL_NEON", STANDIN_KERNEL_NEON);
    add_constant(LIBRARY, "KERNEL_NEON_DOT", STANDIN_KERNEL_NEON_DOT);
    add_constant(LIBRARY, "FIELD_CLASS", STANDIN_FIELD_CLASS);
    add_constant(LIBRARY, "FIELD_LAYER", STANDIN_FIELD_LAYER);
    add_constant(LIBRARY, "FIELD_SOUND", STANDIN_FIELD_SOUND);
    add_constant(LIBRARY, "FIELD_BEARING", STANDIN_FIELD_BEARING);
    add_constant(LIBRARY, "FIELD_FEATURE", STANDIN_FIELD_FEATURE);
    add_constant(LIBRARY, "FIELD_BUTTON", STANDIN_FIELD_BUTTON);
    add_constant(LIBRARY, "FIELD_CHOICE", STANDIN_FIELD_CHOICE);
    add_constant(LIBRARY, "FIELD_AXIS", STANDIN_FIELD_AXIS);
    add_constant(LIBRARY, "FIELD_STYLE", STANDIN_FIELD_STYLE);
    add_constant(LIBRARY, "FIELD_OPTIONS", STANDIN_FIELD_OPTIONS);
    add_constant(LIBRARY, "ANGLES_SIGHT_YAW", STANDIN_ANGLES_SIGHT_YAW);
    add_constant(LIBRARY, "ANGLES_SIGHT_PITCH", STANDIN_ANGLES_SIGHT_PITCH);
    add_constant(LIBRARY, "ANGLES_AIM_YAW", STANDIN_ANGLES_AIM_YAW);
    add_constant(LIBRARY, "ANGLES_AIM_PITCH", STANDIN_ANGLES_AIM_PITCH);
    add_constant(LIBRARY, "POSITIVE_X", STANDIN_POSITIVE_X);
    add_constant(LIBRARY, "NEGATIVE_X", STANDIN_NEGATIVE_X);
    add_constant(LIBRARY, "POSITIVE_Y", STANDIN_POSITIVE_Y);
    add_constant(LIBRARY, "NEGATIVE_Y", STANDIN_NEGATIVE_Y);
    add_constant(LIBRARY, "POSITIVE_Z", STANDIN_POSITIVE_Z);
    add_constant(LIBRARY, "NEGATIVE_Z", STANDIN_NEGATIVE_Z);
    add_constant(LIBRARY, "LEFT_HANDED", STANDIN_LEFT_HANDED);
    add_constant(LIBRARY, "RIGHT_HANDED", STANDIN_RIGHT_HANDED);
    add_constant(LIBRARY, "WARNING_NONE", STANDIN_WARNING_NONE);
    add_constant(LIBRARY, "WARNING_UNANSWERED_RAYS", STANDIN_WARNING_UNANSWERED_RAYS);
    add_constant(LIBRARY, "WARNING_LATE_HITS", STANDIN_WARNING_LATE_HITS);
    add_constant(LIBRARY, "WARNING_RECORDER_FULL", STANDIN_WARNING_RECORDER_FULL);
    add_constant(LIBRARY, "WARNING_FEATURE_OUT_OF_RANGE", STANDIN_WARNING_FEATURE_OUT_OF_RANGE);
    add_constant(LIBRARY, "WARNING_DELAY_MISMATCH", STANDIN_WARNING_DELAY_MISMATCH);
    add_constant(LIBRARY, "WARNING_POLICY_FAILED", STANDIN_WARNING_POLICY_FAILED);
    add_constant(LIBRARY, "WARNING_FAST_TAPS", STANDIN_WARNING_FAST_TAPS);
    add_constant(LIBRARY, "WARNING_SLOW_FRAMES", STANDIN_WARNING_SLOW_FRAMES);
    add_constant(LIBRARY, "WARNING_OWN_COLLIDER", STANDIN_WARNING_OWN_COLLIDER);
    add_constant(LIBRARY, "WARNING_SCHEMA_DRIFT", STANDIN_WARNING_SCHEMA_DRIFT);
    add_constant(LIBRARY, "WARNING_UNLIT_SENSE", STANDIN_WARNING_UNLIT_SENSE);
    add_constant(LIBRARY, "WARNING_UNROUTED", STANDIN_WARNING_UNROUTED);
    add_constant(LIBRARY, "SHAPE_SPHERE", STANDIN_SHAPE_SPHERE);
    add_constant(LIBRARY, "SHAPE_CAPSULE", STANDIN_SHAPE_CAPSULE);
    add_constant(LIBRARY, "SHAPE_BOX", STANDIN_SHAPE_BOX);
    add_constant(LIBRARY, "SOURCE_HUMAN", STANDIN_SOURCE_HUMAN);
    add_constant(LIBRARY, "SOURCE_SCRIPT", STANDIN_SOURCE_SCRIPT);
    add_constant(LIBRARY, "SOURCE_POLICY", STANDIN_SOURCE_POLICY);
    add_constant(LIBRARY, "SOURCE_LESSON", STANDIN_SOURCE_LESSON);
    add_constant(LIBRARY, "AIM_FROM_POSE", STANDIN_AIM_FROM_POSE);
    add_constant(LIBRARY, "AIM_FROM_INPUT", STANDIN_AIM_FROM_INPUT);
    add_constant(LIBRARY, "INPUT_BEFORE_MOVEMENT", STANDIN_INPUT_BEFORE_MOVEMENT);
    add_constant(LIBRARY, "INPUT_AFTER_MOVEMENT", STANDIN_INPUT_AFTER_MOVEMENT);
    add_constant(LIBRARY, "DIFFICULTY_EASY", STANDIN_DIFFICULTY_EASY);
    add_constant(LIBRARY, "DIFFICULTY_NORMAL", STANDIN_DIFFICULTY_NORMAL);
    add_constant(LIBRARY, "DIFFICULTY_HARD", STANDIN_DIFFICULTY_HARD);
    add_constant(LIBRARY, "CONTACT_NONE", STANDIN_CONTACT_NONE);
    add_constant(LIBRARY, "CONTACT_BLOCKED", STANDIN_CONTACT_BLOCKED);
    add_constant(LIBRARY, "CONTACT_TOUCHED", STANDIN_CONTACT_TOUCHED);
    add_constant(LIBRARY, "NAME_BYTES", STANDIN_NAME_BYTES);
    add_constant(LIBRARY, "TAG_VALUE_BYTES", STANDIN_TAG_VALUE_BYTES);
    add_constant(LIBRARY, "SIGHT_LEVEL_FULL", STANDIN_SIGHT_LEVEL_FULL);
    add_constant(LIBRARY, "SIGHT_LEVEL_MEDIUM", STANDIN_SIGHT_LEVEL_MEDIUM);
    add_constant(LIBRARY, "SIGHT_LEVEL_LOW", STANDIN_SIGHT_LEVEL_LOW);
    add_constant(LIBRARY, "FALLBACK_NETWORK", STANDIN_FALLBACK_NETWORK);
    add_constant(LIBRARY, "FALLBACK_IDLE", STANDIN_FALLBACK_IDLE);
    add_constant(LIBRARY, "FALLBACK_RANDOM", STANDIN_FALLBACK_RANDOM);
    add_constant(LIBRARY, "FALLBACK_HOST", STANDIN_FALLBACK_HOST);
    add_constant(LIBRARY, "FALLBACK_UNUSED", STANDIN_FALLBACK_UNUSED);
    add_constant(LIBRARY, "LAYER_CONVOLUTION", STANDIN_LAYER_CONVOLUTION);
    add_constant(LIBRARY, "LAYER_ENCODER", STANDIN_LAYER_ENCODER);
    add_constant(LIBRARY, "LAYER_RELU", STANDIN_LAYER_RELU);
    add_constant(LIBRARY, "LAYER_LSTM", STANDIN_LAYER_LSTM);
    add_constant(LIBRARY, "LAYER_HEADS", STANDIN_LAYER_HEADS);
    add_constant(LIBRARY, "HEAD_CHOICE", STANDIN_HEAD_CHOICE);
    add_constant(LIBRARY, "HEAD_BUTTON", STANDIN_HEAD_BUTTON);
    add_constant(LIBRARY, "HEAD_AXIS", STANDIN_HEAD_AXIS);
    add_constant(LIBRARY, "MAX_LAYERS", STANDIN_MAX_LAYERS);
    add_constant(LIBRARY, "MAX_TEMPERATURES", STANDIN_MAX_TEMPERATURES);
    add_constant(LIBRARY, "MAX_BUTTONS", STANDIN_MAX_BUTTONS);
    add_constant(LIBRARY, "MAX_CHOICES", STANDIN_MAX_CHOICES);
    add_constant(LIBRARY, "MAX_AXES", STANDIN_MAX_AXES);
    add_constant(LIBRARY, "OK", STANDIN_OK);
    add_constant(LIBRARY, "ERROR_NULL_POINTER", STANDIN_ERROR_NULL_POINTER);
    add_constant(LIBRARY, "ERROR_INVALID_ARGUMENT", STANDIN_ERROR_INVALID_ARGUMENT);
    add_constant(LIBRARY, "ERROR_STALE_ID", STANDIN_ERROR_STALE_ID);
    add_constant(LIBRARY, "ERROR_WRONG_LENGTH", STANDIN_ERROR_WRONG_LENGTH);
    add_constant(LIBRARY, "ERROR_NOT_FINITE", STANDIN_ERROR_NOT_FINITE);
    add_constant(LIBRARY, "ERROR_UNKNOWN_NAME", STANDIN_ERROR_UNKNOWN_NAME);
    add_constant(LIBRARY, "ERROR_INVALID_SCHEMA", STANDIN_ERROR_INVALID_SCHEMA);
    add_constant(LIBRARY, "ERROR_SCHEMA_MISMATCH", STANDIN_ERROR_SCHEMA_MISMATCH);
    add_constant(LIBRARY, "ERROR_INVALID_FILE", STANDIN_ERROR_INVALID_FILE);
    add_constant(LIBRARY, "ERROR_NEWER_VERSION", STANDIN_ERROR_NEWER_VERSION);
    add_constant(LIBRARY, "ERROR_IO", STANDIN_ERROR_IO);
    add_constant(LIBRARY, "ERROR_UNSUPPORTED", STANDIN_ERROR_UNSUPPORTED);
    add_constant(LIBRARY, "ERROR_BUSY", STANDIN_ERROR_BUSY);
    add_constant(LIBRARY, "ERROR_POISONED", STANDIN_ERROR_POISONED);
    add({&NAV, true, "create", {{"def", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}}, {"",
            GD_TYPE(OBJECT), &NAV},
        "Creates a map with no parts.",
        [](Call& call) {
            StandinNavDef def{};
            if (!call.read(def)) return Variant();
            StandinNav* out{};
            return call.did(standin_nav_create(STANDIN_VERSION, &def, &out, &call.error)) ? adopt(NAV, out) : Variant();
        }});
    add({&NAV, false, "add_grid", {{"part", GD_TYPE(INT), nullptr}, {"origin", GD_TYPE(VECTOR3), nullptr}, {"cell_size",
            GD_TYPE(FLOAT), nullptr}, {"columns", GD_TYPE(INT), nullptr}, {"cells", GD_TYPE(ARRAY), nullptr}, {"links",
            GD_TYPE(ARRAY), nullptr, Variant::make(GD_TYPE(ARRAY))}}, {"", GD_TYPE(BOOL), nullptr},
        "Adds level square cells as a part. A map holds either meshes, or grids of one cell size. [code]origin[/code] is a point: the outer corner of the first cell. Columns run along the host's first horizontal axis, and rows along its second. A cell of 0 is blocked, 1 is open, and 2 must be crouched through.",
        [](Call& call) {
            uint32_t part{};
            Point origin{};
            double cell_size{};
            uint32_t columns{};
            std::vector<uint8_t> cells{};
            std::vector<StandinNavLink> links{};
            if (!call.read(part, origin, cell_size, columns, cells, links)) return Variant();
            return call.did(standin_nav_add_grid(call.raw<StandinNav>(), part, origin.data(), cell_size, columns,
                    cells.data(), cells.size(), links.data(), links.size(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "add_saved", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Adds the parts in the bytes of a [code].navmap[/code] file, under the ids that they were saved with.",
        [](Call& call) {
            Bytes file{};
            if (!call.read(file)) return Variant();
            return call.did(standin_nav_add_saved(call.raw<StandinNav>(), file.data, file.size,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "add_file", {{"path", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Adds the parts in a [code].navmap[/code] file.",
        [](Call& call) {
            std::string path{};
            if (!call.read(path)) return Variant();
            return call.did(standin_nav_add_file(call.raw<StandinNav>(), path.c_str(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "save", {{"part", GD_TYPE(INT), nullptr, wrap(uint32_t(STANDIN_NAV_ALL_PARTS))}}, {"",
            GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "The bytes of a [code].navmap[/code] file with one part or [code]STANDIN_NAV_ALL_PARTS[/code]: its ground, its baked visibility, its costs and its frags.",
        [](Call& call) {
            uint32_t part{};
            if (!call.read(part)) return Variant();
            StandinBuffer* out{};
            return call.did(standin_nav_save(call.raw<StandinNav>(), part, &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&NAV, false, "remove_part", {{"part", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Takes a part away, with its costs and its frags.",
        [](Call& call) {
            uint32_t part{};
            if (!call.read(part)) return Variant();
            return call.did(standin_nav_remove_part(call.raw<StandinNav>(), part, &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "prepare", {{"budget", GD_TYPE(INT), nullptr, wrap(uint32_t(-1))}}, {"", GD_TYPE(BOOL), nullptr},
        "Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round from [code]budget[/code] corners. The result is true when nothing is left. Call it after parts change, and once there are costs.",
        [](Call& call) {
            uint32_t budget{};
            if (!call.read(budget)) return Variant();
            uint32_t out{};
            return call.did(standin_nav_prepare(call.raw<StandinNav>(), budget, &out,
                    &call.error)) ? wrap(out != 0) : Variant();
        }});
    add({&NAV, false, "info", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a map.",
        [](Call& call) {
            StandinNavInfo out{};
            return call.did(standin_nav_info(call.raw<StandinNav>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&NAV, false, "shift_origin", {{"x", GD_TYPE(FLOAT), nullptr}, {"y", GD_TYPE(FLOAT), nullptr}, {"z",
            GD_TYPE(FLOAT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Says that the host's origin has moved to this point, given in the old coordinates.",
        [](Call& call) {
            double x{};
            double y{};
            double z{};
            if (!call.read(x, y, z)) return Variant();
            return call.did(standin_nav_shift_origin(call.raw<StandinNav>(), x, y, z,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, true, "create", {{"nav", GD_TYPE(OBJECT), &NAV}, {"def", GD_TYPE(DICTIONARY), nullptr,
            Variant::make(GD_TYPE(DICTIONARY))}}, {"", GD_TYPE(OBJECT), &ROUTE},
        "Creates a route with no goal.",
        [](Call& call) {
            const StandinNav* nav{};
            StandinPathDef def{};
            if (!call.read(nav, def)) return Variant();
            StandinRoute* out{};
            return call.did(standin_route_create(nav, &def, &out, &call.error)) ? adopt(ROUTE, out) : Variant();
        }});
    add({&ROUTE, false, "set_def", {{"def", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Changes what is wanted. If that differs, the next advance searches again.",
        [](Call& call) {
            StandinPathDef def{};
            if (!call.read(def)) return Variant();
            return call.did(standin_route_set_def(call.raw<StandinRoute>(), &def, &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, false, "set_rules", {{"rules", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Replaces the table for [code]STANDIN_PATH_BY_RULES[/code]. The usual one is straight under fire, in a hurry, or within 8 m of an enemy.",
        [](Call& call) {
            std::vector<StandinPathRule> rules{};
            if (!call.read(rules)) return Variant();
            return call.did(standin_route_set_rules(call.raw<StandinRoute>(), rules.data(), rules.size(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, false, "set_situation", {{"bits", GD_TYPE(INT), nullptr}, {"enemy_metres", GD_TYPE(FLOAT), nullptr,
            wrap(float(-1))}}, {"", GD_TYPE(BOOL), nullptr},
        "Gives the rules their facts: [code]STANDIN_SITUATION_*[/code] bits, and how many metres away the nearest enemy is, or a negative number for none.",
        [](Call& call) {
            uint32_t bits{};
            float enemy_metres{};
            if (!call.read(bits, enemy_metres)) return Variant();
            return call.did(standin_route_set_situation(call.raw<StandinRoute>(), bits, enemy_metres,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, false, "start", {{"from", GD_TYPE(VECTOR3), nullptr}, {"to", GD_TYPE(VECTOR3), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Sets out for a goal. Each end is a point. Nothing is searched until the route advances.",
        [](Call& call) {
            Point from{};
            Point to{};
            if (!call.read(from, to)) return Variant();
            return call.did(standin_route_start(call.raw<StandinRoute>(), from.data(), to.data(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, false, "stop", {}, {"", GD_TYPE(BOOL), nullptr},
        "Forgets the goal and the path.",
        [](Call& call) {
            return call.did(standin_route_stop(call.raw<StandinRoute>(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&ROUTE, false, "advance", {{"budget", GD_TYPE(INT), nullptr, wrap(uint64_t(-1))}}, {"", GD_TYPE(DICTIONARY),
            nullptr},
        "Does about the work of expanding [code]budget[/code] states. If the map's parts or costs have changed, it starts again from where the character was last steered, once it has a path to keep meanwhile. Call it each frame; with nothing to do it costs next to nothing.",
        [](Call& call) {
            uint64_t budget{};
            if (!call.read(budget)) return Variant();
            StandinRouteInfo out{};
            return call.did(standin_route_advance(call.raw<StandinRoute>(), budget, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&ROUTE, false, "chase", {{"from", GD_TYPE(VECTOR3), nullptr}, {"to", GD_TYPE(VECTOR3), nullptr}, {"budget",
            GD_TYPE(INT), nullptr, wrap(uint64_t(-1))}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Call it each frame in place of starting and advancing, for a target that moves. It searches again only once [code]replan_share[/code] of the path is walked, or the target has gone that far.",
        [](Call& call) {
            Point from{};
            Point to{};
            uint64_t budget{};
            if (!call.read(from, to, budget)) return Variant();
            StandinRouteInfo out{};
            return call.did(standin_route_chase(call.raw<StandinRoute>(), from.data(), to.data(), budget, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&ROUTE, false, "waypoints", {}, {"", GD_TYPE(ARRAY), nullptr},
        "Copies the best path so far, from its start.",
        [](Call& call) {
            const StandinWaypoint* out{};
            size_t length{};
            return call.did(standin_route_waypoints(call.raw<StandinRoute>(), &out, &length, &call.error)) ? wrap_all(out,
                    length) : Variant();
        }});
    add({&ROUTE, false, "clearance", {}, {"", GD_TYPE(FLOAT), nullptr},
        "How near the path comes to the ground's edge, in metres, or the clearance asked for if that is less. It falls short only where the search found no wider way.",
        [](Call& call) {
            float out{};
            return call.did(standin_route_clearance(call.raw<StandinRoute>(), &out, &call.error)) ? wrap(out) : Variant();
        }});
    add({&ROUTE, false, "steer", {{"feet", GD_TYPE(VECTOR3), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Says what a character should do, with its feet at a point. If it has lost its path, the next advance searches again from there.",
        [](Call& call) {
            Point feet{};
            if (!call.read(feet)) return Variant();
            StandinSteering out{};
            return call.did(standin_route_steer(call.raw<StandinRoute>(), feet.data(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&NAV, false, "regions_near", {{"position", GD_TYPE(VECTOR3), nullptr}, {"radius", GD_TYPE(FLOAT), nullptr,
            wrap(float(0))}}, {"", GD_TYPE(ARRAY), nullptr},
        "Copies the ids of the region under a point, and of every one whose centre is within [code]radius[/code]. An id names its region for as long as the part is loaded.",
        [](Call& call) {
            Point position{};
            float radius{};
            if (!call.read(position, radius)) return Variant();
            const uint64_t* out{};
            size_t length{};
            return call.did(standin_nav_regions_near(call.raw<StandinNav>(), position.data(), radius, &out, &length,
                    &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&NAV, false, "region", {{"id", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a region.",
        [](Call& call) {
            uint64_t id{};
            if (!call.read(id)) return Variant();
            StandinRegionInfo out{};
            return call.did(standin_nav_region_info(call.raw<StandinNav>(), id, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&NAV, false, "set_costs", {{"regions", GD_TYPE(ARRAY), nullptr}, {"costs", GD_TYPE(DICTIONARY), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Sets the costs of some regions. Routes that are under way search again at their next advance.",
        [](Call& call) {
            std::vector<uint64_t> regions{};
            StandinRegionCosts costs{};
            if (!call.read(regions, costs)) return Variant();
            return call.did(standin_nav_set_costs(call.raw<StandinNav>(), regions.data(), regions.size(), &costs,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "set_enemies", {{"feet", GD_TYPE(PACKED_VECTOR3_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Says where the known enemies stand, with a point for each. What they see comes from the baked visibility.",
        [](Call& call) {
            std::vector<Point> feet{};
            if (!call.read(feet)) return Variant();
            return call.did(standin_nav_set_enemies(call.raw<StandinNav>(), numbers(feet), feet.size(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "record_kill", {{"killer", GD_TYPE(NIL), nullptr}, {"victim", GD_TYPE(NIL), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Adds to the frag map where a killer stood and where the victim died. Each is a point, or null.",
        [](Call& call) {
            std::optional<Point> killer{};
            std::optional<Point> victim{};
            if (!call.read(killer, victim)) return Variant();
            return call.did(standin_nav_record_kill(call.raw<StandinNav>(), killer ? killer->data() : nullptr,
                    victim ? victim->data() : nullptr, &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "fade_frags", {{"kept", GD_TYPE(FLOAT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Keeps this share of every count in the frag map. 0 clears it.",
        [](Call& call) {
            float kept{};
            if (!call.read(kept)) return Variant();
            return call.did(standin_nav_fade_frags(call.raw<StandinNav>(), kept, &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "list_bake_rays", {{"budget", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(ARRAY), nullptr},
        "Copies the next rays to cast against the level, to bake visibility: about [code]budget[/code]. The count is 0 once all is baked.",
        [](Call& call) {
            uint32_t budget{};
            if (!call.read(budget)) return Variant();
            const StandinRay* out{};
            size_t length{};
            return call.did(standin_nav_list_bake_rays(call.raw<StandinNav>(), budget, &out, &length,
                    &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&NAV, false, "submit_bake_hits", {{"hits", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Takes one answer for each ray that was last listed, in any order.",
        [](Call& call) {
            std::vector<StandinHit> hits{};
            if (!call.read(hits)) return Variant();
            return call.did(standin_nav_submit_bake_hits(call.raw<StandinNav>(), hits.data(), hits.size(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&NAV, false, "bake", {{"scene", GD_TYPE(OBJECT), &SCENE}, {"budget", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL),
            nullptr},
        "Bakes about [code]budget[/code] rays' worth against a scene. The result is true when all is baked.",
        [](Call& call) {
            const StandinScene* scene{};
            uint32_t budget{};
            if (!call.read(scene, budget)) return Variant();
            uint32_t out{};
            return call.did(standin_nav_bake(call.raw<StandinNav>(), scene, budget, &out,
                    &call.error)) ? wrap(out != 0) : Variant();
        }});
    add({&NAV, false, "debug_lines", {{"layer", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(ARRAY), nullptr},
        "Copies the lines of one of [code]STANDIN_DRAW_*[/code].",
        [](Call& call) {
            uint32_t layer{};
            if (!call.read(layer)) return Variant();
            const StandinDebugLine* out{};
            size_t length{};
            return call.did(standin_nav_debug_lines(call.raw<StandinNav>(), layer, &out, &length,
                    &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&CONTEXT, false, "find_ways", {{"map", GD_TYPE(OBJECT), &NAV}, {"def", GD_TYPE(DICTIONARY), nullptr,
            Variant::make(GD_TYPE(DICTIONARY))}, {"budget", GD_TYPE(INT), nullptr, wrap(uint64_t(-1))}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Searches a map for the agents' ways: to where their orders send them, and to the targets of their routed bearings. Call it in each frame, after reporting and before listing the rays. It does about the work of expanding [code]budget[/code] states, and a longer search goes on in the next call. Each way is searched twice a second if the budget allows, and is followed meanwhile. The map is in the context's axes and units.",
        [](Call& call) {
            const StandinNav* map{};
            StandinPathDef def{};
            uint64_t budget{};
            if (!call.read(map, def, budget)) return Variant();
            return call.did(standin_context_find_ways(call.raw<StandinContext>(), map, &def, budget,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&LIBRARY, true, "onnx_load_runtime", {{"path", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Opens ONNX Runtime's shared library, 1.17 or later, for the whole process and for good. Call it before loading a policy that was imported from another trainer; no other needs it. Calling it again with the same file does nothing.",
        [](Call& call) {
            std::string path{};
            if (!call.read(path)) return Variant();
            return call.did(standin_onnx_load_runtime(path.c_str(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "onnx_output", {{"name", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr},
        "Copies one of the outputs that an agent's imported graph gave for its latest decision, before any sampling. It may be any that the policy's mapping reads, recurrent state included.",
        [](Call& call) {
            std::string name{};
            if (!call.read(name)) return Variant();
            const float* out{};
            size_t length{};
            return call.did(standin_agent_onnx_output(call.raw<StandinContext>(), call.self->agent, name.c_str(), &out,
                    &length, &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&SCHEMA, false, "with_goals", {}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates the same schema with [code]goals = true[/code]. A policy that is trained with it gains a bearing named \"goal\", which is labelled from where each player really went next, and so takes orders.",
        [](Call& call) {
            StandinSchema* out{};
            return call.did(standin_schema_with_goals(call.raw<StandinSchema>(), &out, &call.error)) ? adopt(SCHEMA,
                    out) : Variant();
        }});
    add({&AGENT, false, "go_to", {{"place", GD_TYPE(VECTOR3), nullptr}, {"radius", GD_TYPE(FLOAT), nullptr,
            wrap(float(0))}}, {"", GD_TYPE(BOOL), nullptr},
        "Sends a bot to within [code]radius[/code] of a point, in the host's units; 0 is a metre and a half. Once there, it counts as arrived for good, and stays near. Its policy needs the bearing \"goal\", and the context's schema need not have that.",
        [](Call& call) {
            Point place{};
            float radius{};
            if (!call.read(place, radius)) return Variant();
            return call.did(standin_agent_go_to(call.raw<StandinContext>(), call.self->agent, place.data(), radius,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "hold", {{"place", GD_TYPE(VECTOR3), nullptr}, {"radius", GD_TYPE(FLOAT), nullptr,
            wrap(float(0))}}, {"", GD_TYPE(BOOL), nullptr},
        "Has a bot keep within [code]radius[/code] of a point, and go back whenever it has left. A radius of 0 is a metre and a half.",
        [](Call& call) {
            Point place{};
            float radius{};
            if (!call.read(place, radius)) return Variant();
            return call.did(standin_agent_hold(call.raw<StandinContext>(), call.self->agent, place.data(), radius,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "follow", {{"entity", GD_TYPE(INT), nullptr}, {"radius", GD_TYPE(FLOAT), nullptr, wrap(float(0))}},
            {"", GD_TYPE(BOOL), nullptr},
        "Has a bot keep within [code]radius[/code] of the reported entity with this id. A radius of 0 is a metre and a half.",
        [](Call& call) {
            uint64_t entity{};
            float radius{};
            if (!call.read(entity, radius)) return Variant();
            return call.did(standin_agent_follow(call.raw<StandinContext>(), call.self->agent, entity, radius,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "roam", {}, {"", GD_TYPE(BOOL), nullptr},
        "Ends a bot's order, so that it goes wherever its policy likes.",
        [](Call& call) {
            return call.did(standin_agent_roam(call.raw<StandinContext>(), call.self->agent,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "stop", {}, {"", GD_TYPE(BOOL), nullptr},
        "Has a bot do nothing until its next order. It goes on sensing.",
        [](Call& call) {
            return call.did(standin_agent_stop(call.raw<StandinContext>(), call.self->agent,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "order_status", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads how a bot's order stands.",
        [](Call& call) {
            StandinOrderStatus out{};
            return call.did(standin_agent_order_status(call.raw<StandinContext>(), call.self->agent, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&LIBRARY, true, "write_file", {{"path", GD_TYPE(STRING), nullptr}, {"bytes", GD_TYPE(PACKED_BYTE_ARRAY),
            nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Writes a whole file under a temporary name and renames it, so that a crash or a full disk never damages an older file at [code]path[/code].",
        [](Call& call) {
            std::string path{};
            Bytes bytes{};
            if (!call.read(path, bytes)) return Variant();
            return call.did(standin_write_file(path.c_str(), bytes.data, bytes.size, &call.error)) ? wrap(true) : Variant();
        }});
    add({&SCHEMA, true, "preset", {{"name", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates one of the schemas that come with the library: \"tactical-shooter\" or \"deathmatch\".",
        [](Call& call) {
            std::string name{};
            if (!call.read(name)) return Variant();
            StandinSchema* out{};
            return call.did(standin_schema_preset(name.c_str(), &out, &call.error)) ? adopt(SCHEMA, out) : Variant();
        }});
    add({&SCHEMA, true, "from_memory", {{"data", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates a schema from bytes of TOML, with or without a terminator.",
        [](Call& call) {
            Bytes data{};
            if (!call.read(data)) return Variant();
            StandinSchema* out{};
            return call.did(standin_schema_from_memory(data.data, data.size, &out, &call.error)) ? adopt(SCHEMA,
                    out) : Variant();
        }});
    add({&SCHEMA, false, "text", {}, {"", GD_TYPE(STRING), nullptr},
        "The schema's TOML, valid as long as the schema.",
        [](Call& call) {
            const char* out{};
            return call.did(standin_schema_text(call.raw<StandinSchema>(), &out, &call.error)) ? wrap(out) : Variant();
        }});
    add({&SCHEMA, false, "info", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a schema.",
        [](Call& call) {
            StandinSchemaInfo out{};
            return call.did(standin_schema_info(call.raw<StandinSchema>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&SCHEMA, false, "count", {{"field", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(INT), nullptr},
        "The length of the list that [code]field[/code], one of [code]STANDIN_FIELD_*[/code], names.",
        [](Call& call) {
            uint32_t field{};
            if (!call.read(field)) return Variant();
            uint32_t out{};
            return call.did(standin_schema_count(call.raw<StandinSchema>(), field, &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&SCHEMA, false, "name", {{"field", GD_TYPE(INT), nullptr}, {"index", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(STRING), nullptr},
        "The name at an index of a list, valid as long as the schema.",
        [](Call& call) {
            uint32_t field{};
            uint32_t index{};
            if (!call.read(field, index)) return Variant();
            const char* out{};
            return call.did(standin_schema_name(call.raw<StandinSchema>(), field, index, &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&SCHEMA, false, "index", {{"field", GD_TYPE(INT), nullptr}, {"name", GD_TYPE(STRING), nullptr}}, {"",
            GD_TYPE(INT), nullptr},
        "The index of a name in a list. Look names up once, and keep the indices.",
        [](Call& call) {
            uint32_t field{};
            std::string name{};
            if (!call.read(field, name)) return Variant();
            uint32_t out{};
            return call.did(standin_schema_index(call.raw<StandinSchema>(), field, name.c_str(), &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&SCHEMA, false, "angles", {{"which", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr},
        "The rising degrees that [code]which[/code], one of [code]STANDIN_ANGLES_*[/code], names. They are valid as long as the schema, and there are none if it has no sight or no aim.",
        [](Call& call) {
            uint32_t which{};
            if (!call.read(which)) return Variant();
            const float* out{};
            size_t length{};
            return call.did(standin_schema_angles(call.raw<StandinSchema>(), which, &out, &length,
                    &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&SCHEMA, false, "idle_action", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "The action with no turn and every control at its default.",
        [](Call& call) {
            StandinAction out{};
            return call.did(standin_schema_idle_action(call.raw<StandinSchema>(), &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&CONTEXT, true, "create", {{"schema", GD_TYPE(OBJECT), &SCHEMA}, {"def", GD_TYPE(DICTIONARY), nullptr,
            Variant::make(GD_TYPE(DICTIONARY))}}, {"", GD_TYPE(OBJECT), &CONTEXT},
        "Creates an empty context.",
        [](Call& call) {
            const StandinSchema* schema{};
            StandinContextDef def{};
            if (!call.read(schema, def)) return Variant();
            StandinContext* out{};
            return call.did(standin_context_create(STANDIN_VERSION, schema, &def, &out, &call.error)) ? adopt(CONTEXT,
                    out) : Variant();
        }});
    add({&CONTEXT, false, "step", {{"elapsed_us", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Ends the frame, which lasts [code]elapsed_us[/code] microseconds: agents whose senses are ready decide, and every bot gets its action for the frame. 0 is a pause. It allocates nothing and touches no file.",
        [](Call& call) {
            uint64_t elapsed_us{};
            if (!call.read(elapsed_us)) return Variant();
            return call.did(standin_context_step(call.raw<StandinContext>(), elapsed_us,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&CONTEXT, false, "set_caps", {{"max_decisions_per_frame", GD_TYPE(INT), nullptr}, {"max_rays_per_frame",
            GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Changes the two caps of [code]StandinContextDef[/code]. 0 is no cap.",
        [](Call& call) {
            uint32_t max_decisions_per_frame{};
            uint32_t max_rays_per_frame{};
            if (!call.read(max_decisions_per_frame, max_rays_per_frame)) return Variant();
            return call.did(standin_context_set_caps(call.raw<StandinContext>(), max_decisions_per_frame,
                    max_rays_per_frame, &call.error)) ? wrap(true) : Variant();
        }});
    add({&CONTEXT, false, "kernel", {}, {"", GD_TYPE(INT), nullptr},
        "Which of [code]STANDIN_KERNEL_*[/code] runs the context's networks.",
        [](Call& call) {
            uint32_t out{};
            return call.did(standin_context_kernel(call.raw<StandinContext>(), &out, &call.error)) ? wrap(out) : Variant();
        }});
    add({&CONTEXT, false, "counters", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads the counters.",
        [](Call& call) {
            StandinCounters out{};
            return call.did(standin_context_counters(call.raw<StandinContext>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&CONTEXT, false, "poll_warning", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Takes the next warning, or one of kind [code]STANDIN_WARNING_NONE[/code]. Each kind comes at most once in ten seconds of play.",
        [](Call& call) {
            StandinWarning out{};
            return call.did(standin_context_poll_warning(call.raw<StandinContext>(), &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&CONTEXT, false, "set_entities", {{"entities", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Replaces all entities. They stand until the next call.",
        [](Call& call) {
            std::vector<StandinEntity> entities{};
            if (!call.read(entities)) return Variant();
            return call.did(standin_context_set_entities(call.raw<StandinContext>(), entities.data(), entities.size(),
                    sizeof(StandinEntity), &call.error)) ? wrap(true) : Variant();
        }});
    add({&CONTEXT, false, "add_sounds", {{"sounds", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Adds sounds. Each agent keeps what it hears until its next decision.",
        [](Call& call) {
            std::vector<StandinSound> sounds{};
            if (!call.read(sounds)) return Variant();
            return call.did(standin_context_add_sounds(call.raw<StandinContext>(), sounds.data(), sounds.size(),
                    sizeof(StandinSound), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "hear", {{"sound", GD_TYPE(DICTIONARY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Has one agent hear a sound, from its last pose. This suits a host that decides who hears what.",
        [](Call& call) {
            StandinSound sound{};
            if (!call.read(sound)) return Variant();
            return call.did(standin_agent_hear(call.raw<StandinContext>(), call.self->agent, &sound, sizeof(StandinSound),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&CONTEXT, false, "shift_origin", {{"x", GD_TYPE(FLOAT), nullptr}, {"y", GD_TYPE(FLOAT), nullptr}, {"z",
            GD_TYPE(FLOAT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Says that the host's origin has moved to this point, given in the old coordinates. What was reported before stays where it was, and recorded positions do not jump.",
        [](Call& call) {
            double x{};
            double y{};
            double z{};
            if (!call.read(x, y, z)) return Variant();
            return call.did(standin_context_shift_origin(call.raw<StandinContext>(), x, y, z,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "destroy", {}, {"", GD_TYPE(BOOL), nullptr},
        "Removes an agent, ending its episode.",
        [](Call& call) {
            return call.did(standin_agent_destroy(call.raw<StandinContext>(), call.self->agent,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "reset", {}, {"", GD_TYPE(BOOL), nullptr},
        "Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and planned. Call it before reporting the new episode's first input or buffers.",
        [](Call& call) {
            return call.did(standin_agent_reset(call.raw<StandinContext>(), call.self->agent,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "cut_episode", {}, {"", GD_TYPE(BOOL), nullptr},
        "Resets an agent whose game could have gone on, as when a practice level is changed on a timer. Practice then counts on the rewards that were still to come, which it does not after any other reset.",
        [](Call& call) {
            return call.did(standin_agent_cut_episode(call.raw<StandinContext>(), call.self->agent,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_active", {{"active", GD_TYPE(BOOL), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Takes an agent out of play with false, as when it dies, or puts it back. A change resets it.",
        [](Call& call) {
            uint32_t active{};
            if (!call.read(active)) return Variant();
            return call.did(standin_agent_set_active(call.raw<StandinContext>(), call.self->agent, active,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_identity", {{"entity", GD_TYPE(INT), nullptr}, {"team", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Gives an agent another body or team. A change of team starts a new episode in its recording.",
        [](Call& call) {
            uint64_t entity{};
            uint32_t team{};
            if (!call.read(entity, team)) return Variant();
            return call.did(standin_agent_set_identity(call.raw<StandinContext>(), call.self->agent, entity, team,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_decision_interval", {{"periods", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Has a distant bot decide only every [code]periods[/code] periods, from 1 to 64. A recorded agent decides in every period all the same.",
        [](Call& call) {
            uint32_t periods{};
            if (!call.read(periods)) return Variant();
            return call.did(standin_agent_set_decision_interval(call.raw<StandinContext>(), call.self->agent, periods,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "status", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads what an agent is doing.",
        [](Call& call) {
            StandinAgentStatus out{};
            return call.did(standin_agent_status(call.raw<StandinContext>(), call.self->agent, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&AGENT, false, "set_pose", {{"pose", GD_TYPE(DICTIONARY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Places an agent. The pose stands until the next call.",
        [](Call& call) {
            StandinPose pose{};
            if (!call.read(pose)) return Variant();
            return call.did(standin_agent_set_pose(call.raw<StandinContext>(), call.self->agent, &pose,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_feature", {{"feature", GD_TYPE(INT), nullptr}, {"value", GD_TYPE(FLOAT), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Sets one feature, in the units of its range. It stands until it is set again.",
        [](Call& call) {
            uint32_t feature{};
            float value{};
            if (!call.read(feature, value)) return Variant();
            return call.did(standin_agent_set_feature(call.raw<StandinContext>(), call.self->agent, feature, value,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_features", {{"values", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Sets every feature, in the schema's order.",
        [](Call& call) {
            std::vector<float> values{};
            if (!call.read(values)) return Variant();
            return call.did(standin_agent_set_features(call.raw<StandinContext>(), call.self->agent, values.data(),
                    values.size(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "feed_sight", {{"distances", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Hands over a finished sight buffer for an agent created with [code]feeds_sight[/code]: distances in the host's units by layer, pitch and yaw, and negative for nothing. It serves one decision.",
        [](Call& call) {
            std::vector<float> distances{};
            if (!call.read(distances)) return Variant();
            return call.did(standin_agent_feed_sight(call.raw<StandinContext>(), call.self->agent, distances.data(),
                    distances.size(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "feed_hearing", {{"distances", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr}}, {"", GD_TYPE(BOOL),
            nullptr},
        "Adds a finished audio buffer to what an agent has heard since its last decision: distances in the host's units by sound and direction, clockwise from ahead, and negative for silence.",
        [](Call& call) {
            std::vector<float> distances{};
            if (!call.read(distances)) return Variant();
            return call.did(standin_agent_feed_hearing(call.raw<StandinContext>(), call.self->agent, distances.data(),
                    distances.size(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "observation", {{"count", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr},
        "Copies out the observation of an agent's latest decision, laid out as [code]StandinSchemaInfo[/code] says. The array's length must be its [code]observation_length[/code].",
        [](Call& call) {
            uint32_t count{};
            if (!call.read(count)) return Variant();
            std::vector<float> values(count);
            return call.did(standin_agent_observation(call.raw<StandinContext>(), call.self->agent, values.data(),
                    values.size(), &call.error)) ? wrap_all(values.data(), values.size()) : Variant();
        }});
    add({&AGENT, false, "set_policy", {{"policy", GD_TYPE(OBJECT), &POLICY}}, {"", GD_TYPE(BOOL), nullptr},
        "Gives an agent a policy, or takes it away with null. A change clears the agent's memory. The policy also runs while a person or a script is in control, so that it can stand in with its memory warm.",
        [](Call& call) {
            const StandinPolicy* policy{};
            if (!call.read(policy)) return Variant();
            return call.did(standin_agent_set_policy(call.raw<StandinContext>(), call.self->agent, policy,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "replace_policy", {{"next", GD_TYPE(OBJECT), &POLICY}}, {"", GD_TYPE(BOOL), nullptr},
        "Has an agent go on with a policy that has the schema and the widths of its own, as practice gives. Its memory and its style stay as they are.",
        [](Call& call) {
            const StandinPolicy* next{};
            if (!call.read(next)) return Variant();
            return call.did(standin_agent_replace_policy(call.raw<StandinContext>(), call.self->agent, next,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_control", {{"control", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Hands an agent to one of [code]STANDIN_SOURCE_*[/code]. A policy that takes over holds the last input until its first decision.",
        [](Call& call) {
            uint32_t control{};
            if (!call.read(control)) return Variant();
            return call.did(standin_agent_set_control(call.raw<StandinContext>(), call.self->agent, control,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_input", {{"input", GD_TYPE(DICTIONARY), nullptr}, {"timing", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Reports a person's or a script's input for this frame. Its controls stand until the next call, and several calls in one frame add up. Its turn must be 0 unless the agent has [code]STANDIN_AIM_FROM_INPUT[/code]. [code]timing[/code] is one of [code]STANDIN_INPUT_*[/code].",
        [](Call& call) {
            StandinAction input{};
            uint32_t timing{};
            if (!call.read(input, timing)) return Variant();
            return call.did(standin_agent_set_input(call.raw<StandinContext>(), call.self->agent, &input, timing,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "action", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads what a bot does in this frame, as of the last step. It is idle under a person or a script.",
        [](Call& call) {
            StandinFrameAction out{};
            return call.did(standin_agent_action(call.raw<StandinContext>(), call.self->agent, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&AGENT, false, "take_action", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads what a bot has done since the last call, for a host that acts at another rate than it steps, as in fixed physics steps. Turns add up, each press is given once, and a tap is held for one call. The first call gives this frame's action.",
        [](Call& call) {
            StandinFrameAction out{};
            return call.did(standin_agent_take_action(call.raw<StandinContext>(), call.self->agent, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&AGENT, false, "set_handicap", {{"handicap", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}},
            {"", GD_TYPE(BOOL), nullptr},
        "Weakens a bot from its next decision on.",
        [](Call& call) {
            StandinHandicap handicap{};
            if (!call.read(handicap)) return Variant();
            return call.did(standin_agent_set_handicap(call.raw<StandinContext>(), call.self->agent, &handicap,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_mask", {{"mask", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Forbids actions from the next step on, until another mask is set.",
        [](Call& call) {
            StandinMask mask{};
            if (!call.read(mask)) return Variant();
            return call.did(standin_agent_set_mask(call.raw<StandinContext>(), call.self->agent, &mask,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_override", {{"dictated", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}},
            {"", GD_TYPE(BOOL), nullptr},
        "Dictates parts of a bot's action from the next step on, until it is cleared. The bot goes on sensing and remembering, and its steps are recorded as a script's, with the parts that were left to it.",
        [](Call& call) {
            StandinOverride dictated{};
            if (!call.read(dictated)) return Variant();
            return call.did(standin_agent_set_override(call.raw<StandinContext>(), call.self->agent, &dictated,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&POLICY, true, "from_memory", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(OBJECT), &POLICY},
        "Reads the bytes of a [code].standin[/code] file.",
        [](Call& call) {
            Bytes file{};
            if (!call.read(file)) return Variant();
            StandinPolicy* out{};
            return call.did(standin_policy_from_memory(file.data, file.size, &out, &call.error)) ? adopt(POLICY,
                    out) : Variant();
        }});
    add({&POLICY, false, "info", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a policy.",
        [](Call& call) {
            StandinPolicyInfo out{};
            return call.did(standin_policy_info(call.raw<StandinPolicy>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&POLICY, false, "schema", {}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates the schema that it was trained with.",
        [](Call& call) {
            StandinSchema* out{};
            return call.did(standin_policy_schema(call.raw<StandinPolicy>(), &out, &call.error)) ? adopt(SCHEMA,
                    out) : Variant();
        }});
    add({&POLICY, true, "strip", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Copies the bytes of a [code].standin[/code] file without its float weights: a fifth of the size and the same play, but no further training.",
        [](Call& call) {
            Bytes file{};
            if (!call.read(file)) return Variant();
            StandinBuffer* out{};
            return call.did(standin_policy_strip(file.data, file.size, &out, &call.error)) ? take(out, false) : Variant();
        }});
    add({&POLICY, false, "temperature", {}, {"", GD_TYPE(FLOAT), nullptr},
        "Reads the temperature that it plays at, which an agent's handicap multiplies.",
        [](Call& call) {
            float out{};
            return call.did(standin_policy_temperature(call.raw<StandinPolicy>(), &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&POLICY, true, "with_temperature", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"temperature", GD_TYPE(FLOAT),
            nullptr}}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Copies the bytes of a [code].standin[/code] file, to play at [code]temperature[/code], from 0 to 100. At 1 a bot acts as variously as its teacher did. Below 1 it keeps more to its likeliest actions, and so slips less.",
        [](Call& call) {
            Bytes file{};
            float temperature{};
            if (!call.read(file, temperature)) return Variant();
            StandinBuffer* out{};
            return call.did(standin_policy_with_temperature(file.data, file.size, temperature, &out,
                    &call.error)) ? take(out, false) : Variant();
        }});
    add({&PRACTICE, true, "create", {{"clone", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"rewards", GD_TYPE(STRING), nullptr},
            {"def", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}}, {"", GD_TYPE(OBJECT), &PRACTICE},
        "Starts to practise from the bytes of a [code].standin[/code] file that has not been stripped. [code]rewards[/code] says what each event is worth, times its value, as in \"kill=1,death=-1\".",
        [](Call& call) {
            Bytes clone{};
            std::string rewards{};
            StandinPracticeDef def{};
            if (!call.read(clone, rewards, def)) return Variant();
            StandinPractice* out{};
            return call.did(standin_practice_create(STANDIN_VERSION, clone.data, clone.size, rewards.c_str(), &def, &out,
                    &call.error)) ? adopt(PRACTICE, out) : Variant();
        }});
    add({&PRACTICE, false, "resume", {{"saved", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Goes on from the bytes that [code]standin_practice_save[/code] gave for the same clone. Other rewards start a new list of rounds.",
        [](Call& call) {
            Bytes saved{};
            if (!call.read(saved)) return Variant();
            return call.did(standin_practice_resume(call.raw<StandinPractice>(), saved.data, saved.size,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&PRACTICE, false, "begin_round", {{"recordings", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Begins a round with the bot's own play. Steps count if the newest policy drew them, or the one before it.",
        [](Call& call) {
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(recordings)) return Variant();
            return call.did(standin_practice_begin_round(call.raw<StandinPractice>(), recordings.data(), recordings.size(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&PRACTICE, false, "advance", {{"budget_steps", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Works for about as long as training on [code]budget_steps[/code] takes, and on at least one batch. A whole round is about six times its steps.",
        [](Call& call) {
            uint64_t budget_steps{};
            if (!call.read(budget_steps)) return Variant();
            StandinPracticeProgress out{};
            return call.did(standin_practice_advance(call.raw<StandinPractice>(), budget_steps, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&PRACTICE, false, "policy", {}, {"", GD_TYPE(OBJECT), &POLICY},
        "The policy to play, as the last whole round left it. Hand it to [code]standin_agent_replace_policy[/code].",
        [](Call& call) {
            StandinPolicy* out{};
            return call.did(standin_practice_policy(call.raw<StandinPractice>(), &out, &call.error)) ? adopt(POLICY,
                    out) : Variant();
        }});
    add({&PRACTICE, false, "save", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Gives the bytes of a [code].standin[/code] file with that policy, and with all that [code]standin_practice_resume[/code] needs.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_practice_save(call.raw<StandinPractice>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&PRACTICE, false, "round_count", {}, {"", GD_TYPE(INT), nullptr},
        "The number of rounds that are done.",
        [](Call& call) {
            uint32_t out{};
            return call.did(standin_practice_round_count(call.raw<StandinPractice>(), &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&PRACTICE, false, "round", {{"index", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads a point of the reward curve. Round 0 is the clone's own play.",
        [](Call& call) {
            uint32_t index{};
            if (!call.read(index)) return Variant();
            StandinPracticeRound out{};
            return call.did(standin_practice_round(call.raw<StandinPractice>(), index, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&PRACTICE, false, "warnings", {}, {"", GD_TYPE(STRING), nullptr},
        "Says what was amiss in the last round, such as a reward that never occurred.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_practice_warnings(call.raw<StandinPractice>(), &out, &call.error)) ? take(out,
                    true) : Variant();
        }});
    add({&CONTEXT, false, "create_recorder", {{"path", GD_TYPE(STRING), nullptr}, {"def", GD_TYPE(DICTIONARY), nullptr,
            Variant::make(GD_TYPE(DICTIONARY))}}, {"", GD_TYPE(OBJECT), &RECORDER},
        "Creates a recorder for contexts like this one. It writes a [code].rec[/code] file at [code]path[/code], or with a null [code]path[/code] keeps its bytes for [code]standin_recorder_drain[/code].",
        [](Call& call) {
            std::string path{};
            StandinRecorderDef def{};
            if (!call.read(path, def)) return Variant();
            StandinRecorder* out{};
            return call.did(standin_recorder_create(call.raw<StandinContext>(), path.empty() ? nullptr : path.c_str(),
                    &def, &out, &call.error)) ? adopt(RECORDER, out) : Variant();
        }});
    add({&RECORDER, false, "flush", {}, {"", GD_TYPE(BOOL), nullptr},
        "Compresses what has been recorded and writes it out, but for each agent's last two seconds. Call it about once a second. After a failed write nothing is lost, and a later flush tries again.",
        [](Call& call) {
            return call.did(standin_recorder_flush(call.raw<StandinRecorder>(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&RECORDER, false, "close", {}, {"", GD_TYPE(BOOL), nullptr},
        "Flushes everything and ends the recording. Stop recording each agent first, or its last decision is left out. Closing twice is harmless.",
        [](Call& call) {
            return call.did(standin_recorder_close(call.raw<StandinRecorder>(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&RECORDER, false, "drain", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Takes the bytes that flushes have finished, from a recorder without a file. Joined in order, they are a [code].rec[/code] file.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_recorder_drain(call.raw<StandinRecorder>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&RECORDER, false, "stats", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads a recorder's counts.",
        [](Call& call) {
            StandinRecorderStats out{};
            return call.did(standin_recorder_stats(call.raw<StandinRecorder>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&AGENT, false, "set_recorder", {{"recorder", GD_TYPE(OBJECT), &RECORDER}}, {"", GD_TYPE(BOOL), nullptr},
        "Starts recording an agent, or stops with null.",
        [](Call& call) {
            const StandinRecorder* recorder{};
            if (!call.read(recorder)) return Variant();
            return call.did(standin_agent_set_recorder(call.raw<StandinContext>(), call.self->agent, recorder,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_tag", {{"key", GD_TYPE(STRING), nullptr}, {"value", GD_TYPE(STRING), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Labels an agent's recorded episodes from now on, as with \"side\" and \"attack\". A change starts a new episode in the recording, and an empty value removes the tag.",
        [](Call& call) {
            std::string key{};
            std::string value{};
            if (!call.read(key, value)) return Variant();
            return call.did(standin_agent_set_tag(call.raw<StandinContext>(), call.self->agent, key.c_str(), value.c_str(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "record_event", {{"name", GD_TYPE(STRING), nullptr}, {"value", GD_TYPE(FLOAT), nullptr,
            wrap(float(1))}}, {"", GD_TYPE(BOOL), nullptr},
        "Adds a named event, such as \"kill\", to an agent's recording if it has one.",
        [](Call& call) {
            std::string name{};
            float value{};
            if (!call.read(name, value)) return Variant();
            return call.did(standin_agent_record_event(call.raw<StandinContext>(), call.self->agent, name.c_str(), value,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&RECORDING, true, "from_memory", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(OBJECT),
            &RECORDING},
        "Reads the bytes of a [code].rec[/code] file. Damage after its header is no error: see [code]damaged_bytes[/code].",
        [](Call& call) {
            Bytes file{};
            if (!call.read(file)) return Variant();
            StandinRecording* out{};
            return call.did(standin_recording_from_memory(file.data, file.size, &out, &call.error)) ? adopt(RECORDING,
                    out) : Variant();
        }});
    add({&RECORDING, true, "load", {{"path", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(OBJECT), &RECORDING},
        "Reads a [code].rec[/code] file.",
        [](Call& call) {
            std::string path{};
            if (!call.read(path)) return Variant();
            StandinRecording* out{};
            return call.did(standin_recording_load(path.c_str(), &out, &call.error)) ? adopt(RECORDING, out) : Variant();
        }});
    add({&RECORDING, false, "info", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a recording.",
        [](Call& call) {
            StandinRecordingInfo out{};
            return call.did(standin_recording_info(call.raw<StandinRecording>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&RECORDING, false, "schema", {}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates the schema that it was recorded with.",
        [](Call& call) {
            StandinSchema* out{};
            return call.did(standin_recording_schema(call.raw<StandinRecording>(), &out, &call.error)) ? adopt(SCHEMA,
                    out) : Variant();
        }});
    add({&RECORDING, false, "episode_info", {{"episode", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes an episode. They are numbered from 0, in the order in which they began.",
        [](Call& call) {
            uint64_t episode{};
            if (!call.read(episode)) return Variant();
            StandinEpisodeInfo out{};
            return call.did(standin_episode_info(call.raw<StandinRecording>(), episode, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&RECORDING, false, "episode_steps", {{"episode", GD_TYPE(INT), nullptr}, {"count", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(ARRAY), nullptr},
        "Copies all of an episode's steps. The array's length must be their number.",
        [](Call& call) {
            uint64_t episode{};
            uint32_t count{};
            if (!call.read(episode, count)) return Variant();
            std::vector<StandinStep> steps(count);
            return call.did(standin_episode_steps(call.raw<StandinRecording>(), episode, steps.data(), steps.size(),
                    sizeof(StandinStep), &call.error)) ? wrap_all(steps.data(), steps.size()) : Variant();
        }});
    add({&RECORDING, false, "episode_observations", {{"episode", GD_TYPE(INT), nullptr}, {"count", GD_TYPE(INT), nullptr}},
            {"", GD_TYPE(PACKED_FLOAT32_ARRAY), nullptr},
        "Copies the observation that each step answered, as [code]standin_agent_observation[/code] gives them. The array's length is the number of steps times the schema's [code]observation_length[/code].",
        [](Call& call) {
            uint64_t episode{};
            uint32_t count{};
            if (!call.read(episode, count)) return Variant();
            std::vector<float> values(count);
            return call.did(standin_episode_observations(call.raw<StandinRecording>(), episode, values.data(),
                    values.size(), &call.error)) ? wrap_all(values.data(), values.size()) : Variant();
        }});
    add({&RECORDING, false, "episode_events", {{"episode", GD_TYPE(INT), nullptr}, {"count", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(ARRAY), nullptr},
        "Copies all of an episode's events, in order. The array's length must be their number.",
        [](Call& call) {
            uint64_t episode{};
            uint32_t count{};
            if (!call.read(episode, count)) return Variant();
            std::vector<StandinEvent> events(count);
            return call.did(standin_episode_events(call.raw<StandinRecording>(), episode, events.data(), events.size(),
                    &call.error)) ? wrap_all(events.data(), events.size()) : Variant();
        }});
    add({&RECORDING, false, "episode_tags", {{"episode", GD_TYPE(INT), nullptr}, {"count", GD_TYPE(INT), nullptr}}, {"",
            GD_TYPE(ARRAY), nullptr},
        "Copies all of an episode's tags, in the order of their keys. The array's length must be their number.",
        [](Call& call) {
            uint64_t episode{};
            uint32_t count{};
            if (!call.read(episode, count)) return Variant();
            std::vector<StandinTag> tags(count);
            return call.did(standin_episode_tags(call.raw<StandinRecording>(), episode, tags.data(), tags.size(),
                    &call.error)) ? wrap_all(tags.data(), tags.size()) : Variant();
        }});
    add({&LESSONS, true, "create", {{"schema", GD_TYPE(OBJECT), &SCHEMA}, {"settings", GD_TYPE(STRING), nullptr,
            Variant::make(GD_TYPE(STRING))}}, {"", GD_TYPE(OBJECT), &LESSONS},
        "Creates an empty set. [code]settings[/code] is TOML text that names the cues and their bins, or null to have them chosen.",
        [](Call& call) {
            const StandinSchema* schema{};
            std::string settings{};
            if (!call.read(schema, settings)) return Variant();
            StandinLessons* out{};
            return call.did(standin_lessons_create(schema, settings.empty() ? nullptr : settings.c_str(), &out,
                    &call.error)) ? adopt(LESSONS, out) : Variant();
        }});
    add({&LESSONS, true, "from_memory", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"schema", GD_TYPE(OBJECT),
            &SCHEMA, Variant()}, {"settings", GD_TYPE(STRING), nullptr, Variant::make(GD_TYPE(STRING))}}, {"",
            GD_TYPE(OBJECT), &LESSONS},
        "Reads the bytes of a [code].lessons[/code] file. [code]schema[/code] and [code]settings[/code] may be null, for the file's own. A schema carries the lessons over to a later version of theirs, and other settings bin them afresh.",
        [](Call& call) {
            Bytes file{};
            const StandinSchema* schema{};
            std::string settings{};
            if (!call.read(file, schema, settings)) return Variant();
            StandinLessons* out{};
            return call.did(standin_lessons_from_memory(file.data, file.size, schema,
                    settings.empty() ? nullptr : settings.c_str(), &out, &call.error)) ? adopt(LESSONS, out) : Variant();
        }});
    add({&LESSONS, true, "load", {{"path", GD_TYPE(STRING), nullptr}, {"schema", GD_TYPE(OBJECT), &SCHEMA, Variant()},
            {"settings", GD_TYPE(STRING), nullptr, Variant::make(GD_TYPE(STRING))}}, {"", GD_TYPE(OBJECT), &LESSONS},
        "Reads a [code].lessons[/code] file, as [code]standin_lessons_from_memory[/code] does.",
        [](Call& call) {
            std::string path{};
            const StandinSchema* schema{};
            std::string settings{};
            if (!call.read(path, schema, settings)) return Variant();
            StandinLessons* out{};
            return call.did(standin_lessons_load(path.c_str(), schema, settings.empty() ? nullptr : settings.c_str(), &out,
                    &call.error)) ? adopt(LESSONS, out) : Variant();
        }});
    add({&LESSONS, false, "save", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "The bytes of a [code].lessons[/code] file.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_lessons_save(call.raw<StandinLessons>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&LESSONS, false, "schema", {}, {"", GD_TYPE(OBJECT), &SCHEMA},
        "Creates the schema that agents must have to follow them.",
        [](Call& call) {
            StandinSchema* out{};
            return call.did(standin_lessons_schema(call.raw<StandinLessons>(), &out, &call.error)) ? adopt(SCHEMA,
                    out) : Variant();
        }});
    add({&LESSONS, false, "info", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes a set.",
        [](Call& call) {
            StandinLessonsInfo out{};
            return call.did(standin_lessons_info(call.raw<StandinLessons>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&LESSONS, false, "at", {{"index", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Describes the lesson at [code]index[/code], counted from the oldest. The calls that change one take its id.",
        [](Call& call) {
            uint64_t index{};
            if (!call.read(index)) return Variant();
            StandinLesson out{};
            return call.did(standin_lessons_get(call.raw<StandinLessons>(), index, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&LESSONS, false, "add_recording", {{"recording", GD_TYPE(OBJECT), &RECORDING}}, {"", GD_TYPE(BOOL), nullptr},
        "Makes a lesson of each unbroken run of a person's or a script's steps in a recording. Agents on other threads do not wait for it. [code]standin_lesson_import_create[/code] spreads the same work over frames.",
        [](Call& call) {
            const StandinRecording* recording{};
            if (!call.read(recording)) return Variant();
            return call.did(standin_lessons_add_recording(call.raw<StandinLessons>(), recording,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&LESSONS, false, "set_name", {{"id", GD_TYPE(INT), nullptr}, {"name", GD_TYPE(STRING), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Renames a lesson, with at most 64 bytes.",
        [](Call& call) {
            uint64_t id{};
            std::string name{};
            if (!call.read(id, name)) return Variant();
            return call.did(standin_lessons_set_name(call.raw<StandinLessons>(), id, name.c_str(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&LESSONS, false, "set_muted", {{"id", GD_TYPE(INT), nullptr}, {"muted", GD_TYPE(BOOL), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "True has bots ignore a lesson.",
        [](Call& call) {
            uint64_t id{};
            uint32_t muted{};
            if (!call.read(id, muted)) return Variant();
            return call.did(standin_lessons_set_muted(call.raw<StandinLessons>(), id, muted,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&LESSONS, false, "remove", {{"id", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Removes a lesson.",
        [](Call& call) {
            uint64_t id{};
            if (!call.read(id)) return Variant();
            return call.did(standin_lessons_remove(call.raw<StandinLessons>(), id, &call.error)) ? wrap(true) : Variant();
        }});
    add({&LESSONS, false, "undo", {}, {"", GD_TYPE(BOOL), nullptr},
        "Takes back the latest change: a new lesson, a name, a mute or a removal. It goes back 64 changes, but not past loading. The result is false if there was none.",
        [](Call& call) {
            uint32_t out{};
            return call.did(standin_lessons_undo(call.raw<StandinLessons>(), &out,
                    &call.error)) ? wrap(out != 0) : Variant();
        }});
    add({&LESSONS, false, "chosen_cues", {}, {"", GD_TYPE(STRING), nullptr},
        "Names the cues that corrections of a policy go by, the weightiest first. It has a line for each. It is empty where the settings name cues.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_lessons_chosen_cues(call.raw<StandinLessons>(), &out, &call.error)) ? take(out,
                    true) : Variant();
        }});
    add({&LESSON_IMPORT, true, "create", {{"lessons", GD_TYPE(OBJECT), &LESSONS}, {"recording", GD_TYPE(OBJECT),
            &RECORDING}}, {"", GD_TYPE(OBJECT), &LESSON_IMPORT},
        "Begins to do in slices what [code]standin_lessons_add_recording[/code] does. It keeps the set and the recording.",
        [](Call& call) {
            const StandinLessons* lessons{};
            const StandinRecording* recording{};
            if (!call.read(lessons, recording)) return Variant();
            StandinLessonImport* out{};
            return call.did(standin_lesson_import_create(lessons, recording, &out, &call.error)) ? adopt(LESSON_IMPORT,
                    out) : Variant();
        }});
    add({&LESSON_IMPORT, false, "advance", {{"budget_steps", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Does about as much work as reading [code]budget_steps[/code] steps, and at least some. The last slice adds all the lessons as one change, and from then on the result is true.",
        [](Call& call) {
            uint64_t budget_steps{};
            if (!call.read(budget_steps)) return Variant();
            uint32_t out{};
            return call.did(standin_lesson_import_advance(call.raw<StandinLessonImport>(), budget_steps, &out,
                    &call.error)) ? wrap(out != 0) : Variant();
        }});
    add({&RESENSING, true, "create", {{"recording", GD_TYPE(OBJECT), &RECORDING}, {"schema", GD_TYPE(OBJECT), &SCHEMA},
            {"level", GD_TYPE(STRING), nullptr, Variant::make(GD_TYPE(STRING))}}, {"", GD_TYPE(OBJECT), &RESENSING},
        "Starts sensing a recording again with [code]schema[/code]. It takes the episodes whose tag \"level\" has the value [code]level[/code]. For a recording of one level, [code]level[/code] may be null.",
        [](Call& call) {
            const StandinRecording* recording{};
            const StandinSchema* schema{};
            std::string level{};
            if (!call.read(recording, schema, level)) return Variant();
            StandinResensing* out{};
            return call.did(standin_resensing_create(recording, schema, level.empty() ? nullptr : level.c_str(), &out,
                    &call.error)) ? adopt(RESENSING, out) : Variant();
        }});
    add({&RESENSING, false, "list_rays", {}, {"", GD_TYPE(ARRAY), nullptr},
        "Lists the rays of the next observation, in the recorded game's axes and units, and around its first origin. They are lent until the next call on [code]resensing[/code]. At the end there are none.",
        [](Call& call) {
            const StandinRay* out{};
            size_t length{};
            return call.did(standin_resensing_list_rays(call.raw<StandinResensing>(), &out, &length,
                    &call.error)) ? wrap_all(out, length) : Variant();
        }});
    add({&RESENSING, false, "submit_hits", {{"hits", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Answers every listed ray, in any order. Cast them against the level alone: entities come from the recording.",
        [](Call& call) {
            std::vector<StandinHit> hits{};
            if (!call.read(hits)) return Variant();
            return call.did(standin_resensing_submit_hits(call.raw<StandinResensing>(), hits.data(), hits.size(),
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&RESENSING, false, "progress", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Reads how far it has come.",
        [](Call& call) {
            StandinResensingProgress out{};
            return call.did(standin_resensing_progress(call.raw<StandinResensing>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&RESENSING, false, "finish", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Takes the bytes of the new [code].rec[/code] file, once no rays are left. That file does not hold the world.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_resensing_finish(call.raw<StandinResensing>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&SCENE, true, "create_empty", {}, {"", GD_TYPE(OBJECT), &SCENE},
        "Creates a scene that blocks nothing until parts are added.",
        [](Call& call) {
            StandinScene* out{};
            return call.did(standin_scene_create_empty(&out, &call.error)) ? adopt(SCENE, out) : Variant();
        }});
    add({&SCENE, false, "remove_part", {{"part", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Removes a mesh that [code]standin_scene_add_part[/code] added. To move one, add it anew and remove the old.",
        [](Call& call) {
            uint64_t part{};
            if (!call.read(part)) return Variant();
            return call.did(standin_scene_remove_part(call.raw<StandinScene>(), part,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_sight_level", {{"level", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Sets how many rays an agent's sight costs, as one of [code]STANDIN_SIGHT_LEVEL_*[/code]. Below full, the world is filled in from a few rays, and foes are still seen exactly. A person or a script that is being recorded, or is giving a lesson, gets every ray all the same.",
        [](Call& call) {
            uint32_t level{};
            if (!call.read(level)) return Variant();
            return call.did(standin_agent_set_sight_level(call.raw<StandinContext>(), call.self->agent, level,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "sight_level", {}, {"", GD_TYPE(INT), nullptr},
        "Reads an agent's sight level as it was last set, which is one of [code]STANDIN_SIGHT_LEVEL_*[/code].",
        [](Call& call) {
            uint32_t out{};
            return call.did(standin_agent_sight_level(call.raw<StandinContext>(), call.self->agent, &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&CONTEXT, false, "save", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Saves every agent, the schedule and the reported world. Call it between frames. The snapshot names policies but does not hold them.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_context_save(call.raw<StandinContext>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&CONTEXT, false, "restore", {{"snapshot", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"policies", GD_TYPE(ARRAY),
            nullptr, Variant::make(GD_TYPE(ARRAY))}}, {"", GD_TYPE(BOOL), nullptr},
        "Goes back to a saved state, with the same agent ids, and from there repeats it bit for bit. The agents' policies are found among [code]policies[/code] and those that the context has now. An agent that exists both now and then keeps its recorder and tags, in a new episode.",
        [](Call& call) {
            Bytes snapshot{};
            std::vector<const StandinPolicy*> policies{};
            if (!call.read(snapshot, policies)) return Variant();
            return call.did(standin_context_restore(call.raw<StandinContext>(), snapshot.data, snapshot.size,
                    policies.data(), policies.size(), &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "save", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Saves one agent: its memory, its random stream and all that it has sensed and planned.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_agent_save(call.raw<StandinContext>(), call.self->agent, &out,
                    &call.error)) ? take(out, false) : Variant();
        }});
    add({&AGENT, false, "restore", {{"snapshot", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Puts a saved agent's state into [code]agent[/code], in any context of the same schema. That agent must already have the saved one's policy, and keeps its own entity, team and recorder.",
        [](Call& call) {
            Bytes snapshot{};
            if (!call.read(snapshot)) return Variant();
            return call.did(standin_agent_restore(call.raw<StandinContext>(), call.self->agent, snapshot.data,
                    snapshot.size, &call.error)) ? wrap(true) : Variant();
        }});
    add({&SCHEMA, false, "with_styles", {{"key", GD_TYPE(STRING), nullptr}, {"recordings", GD_TYPE(ARRAY), nullptr}}, {"",
            GD_TYPE(OBJECT), &SCHEMA},
        "Creates the same schema with a style for each value that the tag [code]key[/code] has in the recordings. A policy that is trained with it can play in each, in a blend, or in none.",
        [](Call& call) {
            std::string key{};
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(key, recordings)) return Variant();
            StandinSchema* out{};
            return call.did(standin_schema_with_styles(call.raw<StandinSchema>(), key.c_str(), recordings.data(),
                    recordings.size(), &out, &call.error)) ? adopt(SCHEMA, out) : Variant();
        }});
    add({&STYLE, true, "named", {{"name", GD_TYPE(STRING), nullptr}}, {"", GD_TYPE(OBJECT), &STYLE},
        "Creates one of the styles that a policy's schema lists.",
        [](Call& call) {
            std::string name{};
            if (!call.read(name)) return Variant();
            StandinStyle* out{};
            return call.did(standin_style_named(name.c_str(), &out, &call.error)) ? adopt(STYLE, out) : Variant();
        }});
    add({&STYLE, false, "blend", {{"other", GD_TYPE(OBJECT), &STYLE}, {"share", GD_TYPE(FLOAT), nullptr}}, {"",
            GD_TYPE(OBJECT), &STYLE},
        "Creates the style that lies [code]share[/code] of the way from this one to [code]other[/code], from 0 to 1. To weaken a style, [code]other[/code] may be null.",
        [](Call& call) {
            const StandinStyle* other{};
            float share{};
            if (!call.read(other, share)) return Variant();
            StandinStyle* out{};
            return call.did(standin_style_blend(call.raw<StandinStyle>(), other, share, &out, &call.error)) ? adopt(STYLE,
                    out) : Variant();
        }});
    add({&STYLE, true, "fit", {{"policy", GD_TYPE(OBJECT), &POLICY}, {"recordings", GD_TYPE(ARRAY), nullptr}}, {"",
            GD_TYPE(OBJECT), &STYLE},
        "Creates the style in which a policy best predicts the person or the script in the recordings. Two minutes of play are enough, and take about a second, so call it on a worker. The policy may be stripped, and stays as it is.",
        [](Call& call) {
            const StandinPolicy* policy{};
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(policy, recordings)) return Variant();
            StandinStyle* out{};
            return call.did(standin_style_fit(policy, recordings.data(), recordings.size(), &out,
                    &call.error)) ? adopt(STYLE, out) : Variant();
        }});
    add({&STYLE, true, "from_memory", {{"data", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"", GD_TYPE(OBJECT), &STYLE},
        "Reads the bytes of a [code].style[/code] file.",
        [](Call& call) {
            Bytes data{};
            if (!call.read(data)) return Variant();
            StandinStyle* out{};
            return call.did(standin_style_from_memory(data.data, data.size, &out, &call.error)) ? adopt(STYLE,
                    out) : Variant();
        }});
    add({&STYLE, false, "save", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "Gives the bytes of a [code].style[/code] file, which are a few hundred.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_style_save(call.raw<StandinStyle>(), &out, &call.error)) ? take(out, false) : Variant();
        }});
    add({&AGENT, false, "set_style", {{"style", GD_TYPE(OBJECT), &STYLE}}, {"", GD_TYPE(BOOL), nullptr},
        "Has a bot play in a style from its next decision on, or in none with null. Set its policy first: another policy starts in no style.",
        [](Call& call) {
            const StandinStyle* style{};
            if (!call.read(style)) return Variant();
            return call.did(standin_agent_set_style(call.raw<StandinContext>(), call.self->agent, style,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "set_lessons", {{"lessons", GD_TYPE(OBJECT), &LESSONS}, {"fallback", GD_TYPE(INT), nullptr,
            wrap(uint32_t(STANDIN_FALLBACK_NETWORK))}}, {"", GD_TYPE(BOOL), nullptr},
        "Has a bot follow [code]lessons[/code] before anything else, or stops that with null. They must have the context's schema. [code]fallback[/code] is one of [code]STANDIN_FALLBACK_*[/code]. Its policy's memory keeps running under a lesson. With no cues named and a policy to fall back on, lessons answer only where they overrule that policy.",
        [](Call& call) {
            const StandinLessons* lessons{};
            uint32_t fallback{};
            if (!call.read(lessons, fallback)) return Variant();
            return call.did(standin_agent_set_lessons(call.raw<StandinContext>(), call.self->agent, lessons, fallback,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "begin_lesson", {{"teacher", GD_TYPE(INT), nullptr, wrap(uint32_t(STANDIN_SOURCE_HUMAN))}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Hands an agent that has lessons to [code]STANDIN_SOURCE_HUMAN[/code] or [code]STANDIN_SOURCE_SCRIPT[/code]. Their input becomes its newest lesson, however the take-over ends.",
        [](Call& call) {
            uint32_t teacher{};
            if (!call.read(teacher)) return Variant();
            return call.did(standin_agent_begin_lesson(call.raw<StandinContext>(), call.self->agent, teacher,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&AGENT, false, "end_lesson", {}, {"", GD_TYPE(INT), nullptr},
        "Hands an agent back to its bot, which follows the new lesson from its next decision. The result is the lesson's id, or 0 if no decision was shown.",
        [](Call& call) {
            uint64_t out{};
            return call.did(standin_agent_end_lesson(call.raw<StandinContext>(), call.self->agent, &out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&AGENT, false, "explain", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Says why a bot with lessons made its latest decision.",
        [](Call& call) {
            StandinExplanation out{};
            return call.did(standin_agent_explain(call.raw<StandinContext>(), call.self->agent, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRAINER, true, "create", {{"schema", GD_TYPE(OBJECT), &SCHEMA}, {"def", GD_TYPE(DICTIONARY), nullptr}, {"train",
            GD_TYPE(ARRAY), nullptr}, {"validation", GD_TYPE(ARRAY), nullptr, Variant::make(GD_TYPE(ARRAY))}}, {"",
            GD_TYPE(OBJECT), &TRAINER},
        "Creates a trainer that starts from random weights. The policy gets [code]schema[/code], which the recordings must match by name. With no [code]validation[/code] recordings, some of [code]train[/code]'s episodes are held out.",
        [](Call& call) {
            const StandinSchema* schema{};
            StandinTrainDef def{};
            std::vector<const StandinRecording*> train{};
            std::vector<const StandinRecording*> validation{};
            if (!call.read(schema, def, train, validation)) return Variant();
            StandinTrainer* out{};
            return call.did(standin_trainer_create(STANDIN_VERSION, schema, &def, train.data(), train.size(),
                    validation.data(), validation.size(), &out, &call.error)) ? adopt(TRAINER, out) : Variant();
        }});
    add({&TRAINER, true, "distil", {{"lessons", GD_TYPE(OBJECT), &LESSONS}, {"data", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
            {"def", GD_TYPE(DICTIONARY), nullptr}, {"played", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(OBJECT), &TRAINER},
        "Creates a trainer that teaches a network what [code]lessons[/code] do, with nothing held out. [code]played[/code] should show the lessons playing. [code]data[/code] is null, or a [code].standin[/code] file to fold them into, which then rehearses what it knows on [code]played[/code]: any play, and best its training data. The run cannot be resumed from a checkpoint.",
        [](Call& call) {
            const StandinLessons* lessons{};
            Bytes data{};
            StandinTrainDef def{};
            std::vector<const StandinRecording*> played{};
            if (!call.read(lessons, data, def, played)) return Variant();
            StandinTrainer* out{};
            return call.did(standin_trainer_distil(STANDIN_VERSION, lessons, data.data, data.size, &def, played.data(),
                    played.size(), &out, &call.error)) ? adopt(TRAINER, out) : Variant();
        }});
    add({&TRAINER, true, "from_policy", {{"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"def", GD_TYPE(DICTIONARY),
            nullptr}, {"train", GD_TYPE(ARRAY), nullptr}, {"validation", GD_TYPE(ARRAY), nullptr,
            Variant::make(GD_TYPE(ARRAY))}}, {"", GD_TYPE(OBJECT), &TRAINER},
        "Like [code]standin_trainer_create[/code], but starts from the bytes of a [code].standin[/code] file that has not been stripped, and keeps its schema and its widths.",
        [](Call& call) {
            Bytes file{};
            StandinTrainDef def{};
            std::vector<const StandinRecording*> train{};
            std::vector<const StandinRecording*> validation{};
            if (!call.read(file, def, train, validation)) return Variant();
            StandinTrainer* out{};
            return call.did(standin_trainer_from_policy(STANDIN_VERSION, file.data, file.size, &def, train.data(),
                    train.size(), validation.data(), validation.size(), &out, &call.error)) ? adopt(TRAINER,
                    out) : Variant();
        }});
    add({&TRAINER, true, "resume", {{"checkpoint", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}, {"threads", GD_TYPE(INT),
            nullptr}, {"train", GD_TYPE(ARRAY), nullptr}, {"validation", GD_TYPE(ARRAY), nullptr,
            Variant::make(GD_TYPE(ARRAY))}}, {"", GD_TYPE(OBJECT), &TRAINER},
        "Creates a trainer that goes on from a checkpoint's bytes, with the same recordings in the same order.",
        [](Call& call) {
            Bytes checkpoint{};
            uint32_t threads{};
            std::vector<const StandinRecording*> train{};
            std::vector<const StandinRecording*> validation{};
            if (!call.read(checkpoint, threads, train, validation)) return Variant();
            StandinTrainer* out{};
            return call.did(standin_trainer_resume(STANDIN_VERSION, checkpoint.data, checkpoint.size, threads,
                    train.data(), train.size(), validation.data(), validation.size(), &out, &call.error)) ? adopt(TRAINER,
                    out) : Variant();
        }});
    add({&TRAINER, false, "advance", {{"budget_steps", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Works through about [code]budget_steps[/code] recorded steps, and at least one batch of them. Size A does roughly ten thousand a second on one thread.",
        [](Call& call) {
            uint64_t budget_steps{};
            if (!call.read(budget_steps)) return Variant();
            StandinProgress out{};
            return call.did(standin_trainer_advance(call.raw<StandinTrainer>(), budget_steps, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRAINER, false, "policy", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "The bytes of a [code].standin[/code] file: the best epoch so far, or the weights as they stand if none has been validated.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_trainer_policy(call.raw<StandinTrainer>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&TRAINER, false, "checkpoint", {}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "The trainer's whole state, for [code]standin_trainer_resume[/code].",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_trainer_checkpoint(call.raw<StandinTrainer>(), &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
    add({&TRAINER, false, "score", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Scores the trainer's policy as a game would run it: on the held-out episodes, or on the training ones if none are held out.",
        [](Call& call) {
            StandinScore out{};
            return call.did(standin_trainer_score(call.raw<StandinTrainer>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRAINER, false, "advice", {}, {"", GD_TYPE(STRING), nullptr},
        "Says what is wrong with the policy, its recordings or its training, each with the change to make. It has a line for each finding, and is empty if all is well. It takes seconds.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_trainer_advice(call.raw<StandinTrainer>(), &out, &call.error)) ? take(out,
                    true) : Variant();
        }});
    add({&POLICY, false, "mismatches", {{"recordings", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(STRING), nullptr},
        "Names each setting that differs between a policy and some recordings, and that changes what their steps mean to it, such as the sensing delay or a layer's team.",
        [](Call& call) {
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(recordings)) return Variant();
            StandinBuffer* out{};
            return call.did(standin_policy_mismatches(call.raw<StandinPolicy>(), recordings.data(), recordings.size(),
                    &out, &call.error)) ? take(out, true) : Variant();
        }});
    add({&POLICY, false, "score", {{"recordings", GD_TYPE(ARRAY), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Scores a policy on every step of some recordings, with memory kept through each episode.",
        [](Call& call) {
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(recordings)) return Variant();
            StandinScore out{};
            return call.did(standin_policy_score(call.raw<StandinPolicy>(), recordings.data(), recordings.size(), &out,
                    sizeof out, &call.error)) ? wrap(out) : Variant();
        }});
    add({&LESSONS, false, "review", {{"policy", GD_TYPE(OBJECT), &POLICY}, {"recordings", GD_TYPE(ARRAY), nullptr}}, {"",
            GD_TYPE(DICTIONARY), nullptr},
        "Asks a policy and the lessons at every step of some recordings, as a bot with both would. Give it the policy's training data, where the policy needs little correction. It needs a build with training.",
        [](Call& call) {
            const StandinPolicy* policy{};
            std::vector<const StandinRecording*> recordings{};
            if (!call.read(policy, recordings)) return Variant();
            StandinLessonsReview out{};
            return call.did(standin_lessons_review(call.raw<StandinLessons>(), policy, recordings.data(),
                    recordings.size(), &out, sizeof out, &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRYOUT, true, "create", {{"def", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}}, {"",
            GD_TYPE(OBJECT), &TRYOUT},
        "Creates a tryout with no candidates yet.",
        [](Call& call) {
            StandinTryoutDef def{};
            if (!call.read(def)) return Variant();
            StandinTryout* out{};
            return call.did(standin_tryout_create(STANDIN_VERSION, &def, &out, &call.error)) ? adopt(TRYOUT,
                    out) : Variant();
        }});
    add({&TRYOUT, false, "add", {{"name", GD_TYPE(STRING), nullptr}, {"file", GD_TYPE(PACKED_BYTE_ARRAY), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Adds the bytes of a [code].standin[/code] file, as one candidate for each temperature. Any that is there already is left out. The first policy, as it was given, is the default. Add all before the first round.",
        [](Call& call) {
            std::string name{};
            Bytes file{};
            if (!call.read(name, file)) return Variant();
            return call.did(standin_tryout_add(call.raw<StandinTryout>(), name.c_str(), file.data, file.size,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&TRYOUT, false, "add_trainer", {{"name", GD_TYPE(STRING), nullptr}, {"trainer", GD_TYPE(OBJECT), &TRAINER}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Adds a trainer's policy, and then its other checkpoints. [code]name[/code] comes before their own names, and may be empty.",
        [](Call& call) {
            std::string name{};
            const StandinTrainer* trainer{};
            if (!call.read(name, trainer)) return Variant();
            return call.did(standin_tryout_add_trainer(call.raw<StandinTryout>(), name.c_str(), trainer,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&TRYOUT, false, "next_round", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Hands out a round. Several may be played at once. The ticket is 0 when the tryout has finished, or while the last rounds of a heat await their scores.",
        [](Call& call) {
            StandinTryoutRound out{};
            return call.did(standin_tryout_next_round(call.raw<StandinTryout>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRYOUT, false, "policy", {{"candidate", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(OBJECT), &POLICY},
        "A candidate, ready to play at its temperature.",
        [](Call& call) {
            uint32_t candidate{};
            if (!call.read(candidate)) return Variant();
            StandinPolicy* out{};
            return call.did(standin_tryout_policy(call.raw<StandinTryout>(), candidate, &out, &call.error)) ? adopt(POLICY,
                    out) : Variant();
        }});
    add({&TRYOUT, false, "report", {{"ticket", GD_TYPE(INT), nullptr}, {"score", GD_TYPE(FLOAT), nullptr}}, {"",
            GD_TYPE(BOOL), nullptr},
        "Says how a round went. Higher is better.",
        [](Call& call) {
            uint64_t ticket{};
            double score{};
            if (!call.read(ticket, score)) return Variant();
            return call.did(standin_tryout_report(call.raw<StandinTryout>(), ticket, score,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&TRYOUT, false, "abandon", {{"ticket", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(BOOL), nullptr},
        "Gives back a round that could not be played, to be handed out again.",
        [](Call& call) {
            uint64_t ticket{};
            if (!call.read(ticket)) return Variant();
            return call.did(standin_tryout_abandon(call.raw<StandinTryout>(), ticket,
                    &call.error)) ? wrap(true) : Variant();
        }});
    add({&TRYOUT, false, "progress", {}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Says how far it has come, and which candidate is best.",
        [](Call& call) {
            StandinTryoutProgress out{};
            return call.did(standin_tryout_progress(call.raw<StandinTryout>(), &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRYOUT, false, "standing", {{"candidate", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(DICTIONARY), nullptr},
        "Says how a candidate has done.",
        [](Call& call) {
            uint32_t candidate{};
            if (!call.read(candidate)) return Variant();
            StandinTryoutStanding out{};
            return call.did(standin_tryout_standing(call.raw<StandinTryout>(), candidate, &out, sizeof out,
                    &call.error)) ? wrap(out) : Variant();
        }});
    add({&TRYOUT, false, "table", {}, {"", GD_TYPE(STRING), nullptr},
        "The standings as a table, and the verdict on a last line.",
        [](Call& call) {
            StandinBuffer* out{};
            return call.did(standin_tryout_table(call.raw<StandinTryout>(), &out, &call.error)) ? take(out,
                    true) : Variant();
        }});
    add({&TRYOUT, false, "file", {{"candidate", GD_TYPE(INT), nullptr}}, {"", GD_TYPE(PACKED_BYTE_ARRAY), nullptr},
        "The bytes of a candidate's [code].standin[/code] file, with its temperature stored.",
        [](Call& call) {
            uint32_t candidate{};
            if (!call.read(candidate)) return Variant();
            StandinBuffer* out{};
            return call.did(standin_tryout_file(call.raw<StandinTryout>(), candidate, &out, &call.error)) ? take(out,
                    false) : Variant();
        }});
}
