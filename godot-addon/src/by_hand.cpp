// The calls that are not routine, and quicker forms of those that are made in every tick.
#include "types.g.hpp"

namespace gd {
namespace {

const Parameter DONE{"", GD_TYPE(BOOL)};
const Parameter INDEX{"index", GD_TYPE(INT)};

struct ContextState {
    std::vector<StandinEntity> entities;
    std::uint64_t ticket = 0;
    /// A copy, since the library's own lasts only until it next steps.
    std::vector<StandinRay> rays;
    std::vector<StandinHit> hits;
};

/// The controls of whoever plays an agent.
struct AgentState {
    StandinFrameAction now{};
    std::uint64_t taps = 0;
};

bool list_rays(Call& call) {
    auto& state = call.state<ContextState>();
    const StandinRay* rays = nullptr;
    std::size_t count = 0;
    const bool listed =
        call.did(standin_context_list_rays(call.raw<StandinContext>(), &state.ticket, &rays, &count, &call.error));
    state.rays.assign(rays, rays + count);
    state.hits.resize(count);
    return listed;
}

bool submit_hits(Call& call) {
    const auto& state = call.state<ContextState>();
    return call.did(standin_context_submit_hits(call.raw<StandinContext>(), state.ticket, state.hits.data(),
                                                state.hits.size(), &call.error));
}

void add_context() {
    add({&CONTEXT,
         false,
         "create_agent",
         {{"def", GD_TYPE(DICTIONARY), nullptr, Variant::make(GD_TYPE(DICTIONARY))}},
         {"", GD_TYPE(OBJECT), &AGENT},
         "Adds a character, until the result is freed.",
         [](Call& call) {
             StandinAgentDef def;
             StandinAgent id = 0;
             if (!call.read(def) || !call.did(standin_agent_create(call.raw<StandinContext>(), &def, &id, &call.error)))
                 return Variant();
             Variant made = adopt(AGENT, call.self->raw);
             Instance& agent = *instance_of(made, AGENT);
             agent.agent = id, agent.owner = Variant::of(GD_TYPE(OBJECT), &call.self->self);
             return made;
         }});
    add({&CONTEXT,
         false,
         "list_entity",
         {{"id", GD_TYPE(INT)},
          {"class_index", GD_TYPE(INT)},
          {"team", GD_TYPE(INT)},
          {"shape", GD_TYPE(INT)},
          {"center", GD_TYPE(VECTOR3)},
          {"half_size", GD_TYPE(VECTOR3)},
          {"yaw_deg", GD_TYPE(FLOAT)}},
         DONE,
         "Adds to the list that [method send_entities] sends. A sphere has its radius in x, and a capsule half its "
         "height in y too.",
         [](Call& call) {
             StandinEntity it{};
             if (!call.read(it.id, it.class_index, it.team, it.shape, it.center, it.half_extents, it.yaw_deg))
                 return Variant();
             it.radius = it.half_extents[0], it.half_height = it.half_extents[1];
             call.state<ContextState>().entities.push_back(it);
             return wrap(true);
         }});
    add({&CONTEXT,
         false,
         "send_entities",
         {},
         DONE,
         "Replaces the entities with those listed, and empties the list.",
         [](Call& call) {
             auto& all = call.state<ContextState>().entities;
             const bool sent = call.did(standin_context_set_entities(call.raw<StandinContext>(), all.data(), all.size(),
                                                                     sizeof all[0], &call.error));
             all.clear();
             return wrap(sent);
         }});
    add({&CONTEXT,
         false,
         "list_rays",
         {},
         {"", GD_TYPE(PACKED_VECTOR3_ARRAY)},
         "The start and the end of each ray to cast in this frame.",
         [](Call& call) {
             std::vector<Vector3> ends;
             list_rays(call);
             for (const StandinRay& ray : call.state<ContextState>().rays) {
                 for (const double length : {0.f, ray.length}) {
                     const auto along = [&](int axis) {
                         return float(ray.origin[axis] + length * ray.direction[axis]);
                     };
                     ends.push_back({along(0), along(1), along(2)});
                 }
             }
             return Variant::packed(GD_TYPE(PACKED_VECTOR3_ARRAY), ends.data(), ends.size());
         }});
    add({&CONTEXT,
         false,
         "list_viewers",
         {},
         {"", GD_TYPE(PACKED_INT64_ARRAY)},
         "The entity that each listed ray is cast for.",
         [](Call& call) {
             std::vector<std::uint64_t> viewers;
             for (const StandinRay& ray : call.state<ContextState>().rays) viewers.push_back(ray.viewer);
             return Variant::packed(GD_TYPE(PACKED_INT64_ARRAY), viewers.data(), viewers.size());
         }});
    add({&CONTEXT,
         false,
         "answer_rays",
         {{"shares", GD_TYPE(PACKED_FLOAT32_ARRAY)}, {"entities", GD_TYPE(PACKED_INT64_ARRAY)}},
         DONE,
         "For each listed ray, the share of its length at which it hit, or a negative number; and the entity that it "
         "hit, or 0.",
         [](Call& call) {
             auto& state = call.state<ContextState>();
             Bytes shares, entities;
             if (!call.read(shares, entities)) return Variant();
             if (!expect(shares.size == state.rays.size() && entities.size == shares.size, "shares",
                         "as long as `entities` and the listed rays"))
                 return Variant();
             for (std::uint32_t ray = 0; ray < shares.size; ray++) {
                 state.hits[ray] = {ray, static_cast<const float*>(shares.data)[ray] * state.rays[ray].length,
                                    static_cast<const std::uint64_t*>(entities.data)[ray]};
             }
             return wrap(submit_hits(call));
         }});
    add({&CONTEXT,
         false,
         "cast_rays",
         {{"scene", GD_TYPE(OBJECT), &SCENE}},
         DONE,
         "Lists this frame's rays, and answers them from a scene.",
         [](Call& call) {
             auto& state = call.state<ContextState>();
             const StandinScene* scene = nullptr;
             return wrap(call.read(scene) && list_rays(call) &&
                         call.did(standin_scene_cast(scene, state.rays.data(), state.rays.size(), state.hits.data(),
                                                     &call.error)) &&
                         submit_hits(call));
         }});
}

bool read_index(Call& call, std::uint32_t& index, std::uint32_t count) {
    return call.read(index) && expect(index < count, "index", "that of one of the schema's controls");
}

void add_agent() {
    add({&AGENT,
         false,
         "place",
         {{"position", GD_TYPE(VECTOR3)},
          {"eye_offset", GD_TYPE(VECTOR3)},
          {"velocity", GD_TYPE(VECTOR3)},
          {"yaw_deg", GD_TYPE(FLOAT)},
          {"pitch_deg", GD_TYPE(FLOAT)}},
         DONE,
         "Like [method set_pose], without a Dictionary.",
         [](Call& call) {
             StandinPose pose{};
             return wrap(
                 call.read(pose.position, pose.eye_offset, pose.velocity, pose.yaw_deg, pose.pitch_deg) &&
                 call.did(standin_agent_set_pose(call.raw<StandinContext>(), call.self->agent, &pose, &call.error)));
         }});
    add({&AGENT,
         false,
         "set_target",
         {{"bearing", GD_TYPE(INT)}, {"target", GD_TYPE(NIL)}},
         DONE,
         "Points a bearing at a place. Null gives it back to the nearest entity of its classes.",
         [](Call& call) {
             std::uint32_t bearing = 0;
             std::optional<Point> target;
             return wrap(call.read(bearing, target) &&
                         call.did(standin_agent_set_target(call.raw<StandinContext>(), call.self->agent, bearing,
                                                           target ? target->data() : nullptr, &call.error)));
         }});
    add({&AGENT,
         false,
         "fetch_controls",
         {},
         DONE,
         "Sets its controls to the bot's action for this frame, and returns whether that is a new decision.",
         [](Call& call) {
             auto& now = call.state<AgentState>().now;
             return wrap(call.did(standin_agent_action(call.raw<StandinContext>(), call.self->agent, &now, sizeof now,
                                                       &call.error)) &&
                         now.decided);
         }});
    add({&AGENT,
         false,
         "send_controls",
         {{"turn_right_deg", GD_TYPE(FLOAT)}, {"turn_up_deg", GD_TYPE(FLOAT)}},
         DONE,
         "Reports its controls as the input that its pose already shows, with any button that was down in between.",
         [](Call& call) {
             auto& state = call.state<AgentState>();
             StandinAction input = state.now.action;
             input.buttons |= state.taps;
             state.taps = state.now.pressed = 0;
             return wrap(call.read(input.turn_right_deg, input.turn_up_deg) &&
                         call.did(standin_agent_set_input(call.raw<StandinContext>(), call.self->agent, &input,
                                                          STANDIN_INPUT_AFTER_MOVEMENT, &call.error)));
         }});
    add({&AGENT,
         false,
         "release_controls",
         {{"schema", GD_TYPE(OBJECT), &SCHEMA}},
         DONE,
         "Sets its controls to the schema's idle action.",
         [](Call& call) {
             const StandinSchema* schema = nullptr;
             auto& state = call.state<AgentState>() = {};
             return wrap(call.read(schema) &&
                         call.did(standin_schema_idle_action(schema, &state.now.action, &call.error)));
         }});
    add({&AGENT, false, "get_buttons", {}, {"", GD_TYPE(INT)}, "A bit for each button that is down.", [](Call& call) {
             return wrap(call.state<AgentState>().now.action.buttons);
         }});
    add({&AGENT,
         false,
         "get_pressed",
         {},
         {"", GD_TYPE(INT)},
         "A bit for each button that went down in this frame.",
         [](Call& call) { return wrap(call.state<AgentState>().now.pressed); }});
    add({&AGENT,
         false,
         "get_turn",
         {},
         {"", GD_TYPE(VECTOR2)},
         "A bot's degrees right and up in this frame.",
         [](Call& call) {
             const StandinAction& action = call.state<AgentState>().now.action;
             const float turn[] = {action.turn_right_deg, action.turn_up_deg};
             return Variant::of(GD_TYPE(VECTOR2), turn);
         }});
    add({&AGENT, false, "get_choice", {INDEX}, {"", GD_TYPE(INT)}, "The option that a choice has.", [](Call& call) {
             std::uint32_t index = 0;
             return read_index(call, index, STANDIN_MAX_CHOICES)
                        ? wrap(call.state<AgentState>().now.action.choices[index])
                        : Variant();
         }});
    add({&AGENT, false, "get_axis", {INDEX}, {"", GD_TYPE(FLOAT)}, "The value that an axis has.", [](Call& call) {
             std::uint32_t index = 0;
             return read_index(call, index, STANDIN_MAX_AXES) ? wrap(call.state<AgentState>().now.action.axes[index])
                                                              : Variant();
         }});
    add({&AGENT,
         false,
         "set_button",
         {INDEX, {"down", GD_TYPE(BOOL)}},
         DONE,
         "For [method send_controls].",
         [](Call& call) {
             std::uint32_t index = 0;
             std::uint64_t down = 0;
             if (!read_index(call, index, STANDIN_MAX_BUTTONS) || !call.read(index, down)) return Variant();
             auto& [now, taps] = call.state<AgentState>();
             now.pressed |= down << index & ~now.action.buttons, taps |= now.pressed;
             now.action.buttons = (now.action.buttons & ~(std::uint64_t{1} << index)) | down << index;
             return wrap(true);
         }});
    add({&AGENT,
         false,
         "set_choice",
         {INDEX, {"option", GD_TYPE(INT)}},
         DONE,
         "For [method send_controls].",
         [](Call& call) {
             std::uint32_t index = 0;
             return wrap(read_index(call, index, STANDIN_MAX_CHOICES) &&
                         call.read(index, call.state<AgentState>().now.action.choices[index]));
         }});
    add({&AGENT,
         false,
         "set_axis",
         {INDEX, {"value", GD_TYPE(FLOAT)}},
         DONE,
         "For [method send_controls].",
         [](Call& call) {
             std::uint32_t index = 0;
             return wrap(read_index(call, index, STANDIN_MAX_AXES) &&
                         call.read(index, call.state<AgentState>().now.action.axes[index]));
         }});
}

void add_geometry() {
    const Parameter vertices{"vertices", GD_TYPE(PACKED_VECTOR3_ARRAY)},
        indices{"indices", GD_TYPE(PACKED_INT32_ARRAY)};
    add({&SCENE,
         false,
         "add_part",
         {vertices, indices},
         {"", GD_TYPE(INT)},
         "Adds triangles, and returns their id for [method remove_part].",
         [](Call& call) {
             std::vector<Point> points;
             std::vector<std::uint32_t> corners;
             std::uint64_t part = 0;
             return call.read(points, corners) && expect(corners.size() % 3 == 0, "indices", "in threes") &&
                            call.did(standin_scene_add_part(call.raw<StandinScene>(), numbers(points), points.size(),
                                                            corners.data(), corners.size() / 3, &part, &call.error))
                        ? wrap(part)
                        : Variant();
         }});
    add({&NAV,
         false,
         "add_mesh",
         {{"part", GD_TYPE(INT)},
          vertices,
          indices,
          {"sizes", GD_TYPE(PACKED_INT32_ARRAY)},
          {"links", GD_TYPE(ARRAY), nullptr, Variant::make(GD_TYPE(ARRAY))}},
         DONE,
         "Adds convex polygons, each with as many indices as its size says, or replaces that part.",
         [](Call& call) {
             std::uint32_t part = 0;
             std::vector<Point> points;
             std::vector<std::uint32_t> corners, sizes;
             std::vector<StandinNavLink> links;
             return wrap(call.read(part, points, corners, sizes, links) &&
                         call.did(standin_nav_add_mesh(call.raw<StandinNav>(), part, numbers(points), points.size(),
                                                       corners.data(), corners.size(), sizes.data(), sizes.size(),
                                                       nullptr, nullptr, links.data(), links.size(), &call.error)));
         }});
    add({&NAV,
         false,
         "nearest_point",
         {{"position", GD_TYPE(VECTOR3)}},
         {"", GD_TYPE(NIL)},
         "On the ground, or null if none is within reach.",
         [](Call& call) {
             Point position, nearest;
             std::uint32_t found = 0;
             return call.read(position) &&
                            call.did(standin_nav_nearest_point(call.raw<StandinNav>(), position.data(), nearest.data(),
                                                               &found, &call.error)) &&
                            found
                        ? wrap(nearest)
                        : Variant();
         }});
    add({&ROUTE,
         false,
         "set_heading",
         {{"yaw_deg", GD_TYPE(NIL)}},
         DONE,
         "The way that the character faces, or null.",
         [](Call& call) {
             std::optional<float> yaw;
             return wrap(call.read(yaw) && call.did(standin_route_set_heading(call.raw<StandinRoute>(),
                                                                              yaw ? &*yaw : nullptr, &call.error)));
         }});
}

void add_others() {
    const Parameter record{"", GD_TYPE(DICTIONARY)};
    add({&LIBRARY,
         true,
         "last_error",
         {},
         {"", GD_TYPE(STRING)},
         "Why the latest call that failed on this thread did.",
         [](Call&) { return Variant::text(last_failure()); }});
    add({&LIBRARY,
         true,
         "set_quiet",
         {{"quiet", GD_TYPE(BOOL)}},
         DONE,
         "Has this thread keep its errors without printing them, and forgets its last.",
         [](Call& call) {
             bool quiet = false;
             return wrap(call.read(quiet) && (set_quiet(quiet), true));
         }});
    add({&LIBRARY, true, "version", {}, {"", GD_TYPE(INT)}, "The library's.", [](Call&) {
             return wrap(standin_version());
         }});
    add({&LIBRARY, true, "capabilities", {}, {"", GD_TYPE(INT)}, "The CAPABILITY bits of this build.", [](Call&) {
             return wrap(standin_capabilities());
         }});
    add({&LIBRARY,
         true,
         "handicap_of",
         {{"difficulty", GD_TYPE(INT)}},
         record,
         "That of one of the DIFFICULTY constants.",
         [](Call& call) {
             StandinHandicap def;
             std::uint32_t difficulty = 0;
             Fields<StandinHandicap>::init(def);
             return call.read(difficulty) && call.did(standin_handicap_set_difficulty(&def, difficulty, &call.error))
                        ? wrap(def)
                        : Variant();
         }});
    add({&LIBRARY,
         true,
         "training_of",
         {{"size", GD_TYPE(STRING)}},
         record,
         "The default settings, with the widths of a network from A to F.",
         [](Call& call) {
             StandinTrainDef def;
             std::string size;
             Fields<StandinTrainDef>::init(def);
             return call.read(size) && expect(size.size() == 1, "size", "one letter") &&
                            call.did(standin_train_def_set_network(&def, std::uint32_t(size[0]), &call.error))
                        ? wrap(def)
                        : Variant();
         }});
    add({&LIBRARY,
         true,
         "tactical_path",
         {},
         record,
         "The settings of a path that keeps out of sight where that is cheap.",
         [](Call& call) {
             StandinPathDef def;
             Fields<StandinPathDef>::init(def);
             return call.did(standin_path_def_set_tactical(&def, &call.error)) ? wrap(def) : Variant();
         }});
    add({&POLICY,
         false,
         "diagnose",
         {{"shown", GD_TYPE(ARRAY)}, {"played", GD_TYPE(ARRAY)}},
         {"", GD_TYPE(STRING)},
         "A report on why it plays as it does, from the recordings that it learned from and those of its own play.",
         [](Call& call) {
             std::vector<const StandinRecording*> shown, played;
             StandinBuffer *text = nullptr, *json = nullptr;
             if (!call.read(shown, played) ||
                 !call.did(standin_policy_diagnose(call.raw<StandinPolicy>(), shown.data(), shown.size(), played.data(),
                                                   played.size(), &text, &json, &call.error)))
                 return Variant();
             standin_buffer_destroy(json);
             return take(text, true);
         }});
}

}  // namespace

void add_by_hand() { add_context(), add_agent(), add_geometry(), add_others(); }

}  // namespace gd
