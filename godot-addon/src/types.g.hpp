// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
// clang-format off
#pragma once

#include "values.hpp"

namespace gd {

inline const Class LIBRARY{"StandinNative",
    "The engine-free layer's constants and defaults. A call that fails prints why, and returns false or nothing.",
    nullptr};

inline const Class AGENT{"StandinNativeAgent",
    "Names an agent, which its context owns.",
    [](void* raw, StandinAgent agent) { standin_agent_destroy(static_cast<StandinContext*>(raw), agent, nullptr); }};

inline const Class CONTEXT{"StandinNativeContext",
    "The agents of one schema in one world. One thread at a time may use it, and any thread.",
    [](void* raw, StandinAgent) { standin_context_destroy(static_cast<StandinContext*>(raw), nullptr); }};
template <> inline const Class& class_of<StandinContext>() { return CONTEXT; }

inline const Class LESSON_IMPORT{"StandinNativeLessonImport",
    "A recording on its way to becoming lessons. One thread at a time may use it, and any thread.",
    [](void* raw, StandinAgent) { standin_lesson_import_destroy(static_cast<StandinLessonImport*>(raw)); }};
template <> inline const Class& class_of<StandinLessonImport>() { return LESSON_IMPORT; }

inline const Class LESSONS{"StandinNativeLessons",
    "Demonstrations that a bot repeats at once, the newest first. Any number of agents and threads may share them, and a change reaches each agent at its next decision.",
    [](void* raw, StandinAgent) { standin_lessons_destroy(static_cast<StandinLessons*>(raw)); }};
template <> inline const Class& class_of<StandinLessons>() { return LESSONS; }

inline const Class NAV{"StandinNativeNav",
    "Where characters can walk, and what each place costs. One thread at a time may use it and its routes.",
    [](void* raw, StandinAgent) { standin_nav_destroy(static_cast<StandinNav*>(raw)); }};
template <> inline const Class& class_of<StandinNav>() { return NAV; }

inline const Class POLICY{"StandinNativePolicy",
    "A trained network, ready to run. Immutable, and shared by any number of contexts and threads.",
    [](void* raw, StandinAgent) { standin_policy_destroy(static_cast<StandinPolicy*>(raw)); }};
template <> inline const Class& class_of<StandinPolicy>() { return POLICY; }

inline const Class PRACTICE{"StandinNativePractice",
    "Improves a clone from the rewards in its own play, a round at a time. It belongs to no context. One thread at a time may use it, and any thread.",
    [](void* raw, StandinAgent) { standin_practice_destroy(static_cast<StandinPractice*>(raw)); }};
template <> inline const Class& class_of<StandinPractice>() { return PRACTICE; }

inline const Class RECORDER{"StandinNativeRecorder",
    "Collects the steps of any number of agents. Any thread may use it, also while its contexts step.",
    [](void* raw, StandinAgent) { standin_recorder_destroy(static_cast<StandinRecorder*>(raw), nullptr); }};
template <> inline const Class& class_of<StandinRecorder>() { return RECORDER; }

inline const Class RECORDING{"StandinNativeRecording",
    "Demonstrations, read into memory. Immutable, and safe on any number of threads.",
    [](void* raw, StandinAgent) { standin_recording_destroy(static_cast<StandinRecording*>(raw)); }};
template <> inline const Class& class_of<StandinRecording>() { return RECORDING; }

inline const Class RESENSING{"StandinNativeResensing",
    "Makes a recording for another schema, from one whose recorder kept the world. One thread may use it at a time.",
    [](void* raw, StandinAgent) { standin_resensing_destroy(static_cast<StandinResensing*>(raw)); }};
template <> inline const Class& class_of<StandinResensing>() { return RESENSING; }

inline const Class ROUTE{"StandinNativeRoute",
    "One character's way to a goal: a search, and the path that comes of it.",
    [](void* raw, StandinAgent) { standin_route_destroy(static_cast<StandinRoute*>(raw)); }};
template <> inline const Class& class_of<StandinRoute>() { return ROUTE; }

inline const Class SCENE{"StandinNativeScene",
    "Triangles to cast rays against, in place of an engine's ray caster. Safe on any number of threads, also while parts are added and removed: a cast sees the parts that were there when it began.",
    [](void* raw, StandinAgent) { standin_scene_destroy(static_cast<StandinScene*>(raw)); }};
template <> inline const Class& class_of<StandinScene>() { return SCENE; }

inline const Class SCHEMA{"StandinNativeSchema",
    "What a character senses and does. Immutable, and safe on any number of threads.",
    [](void* raw, StandinAgent) { standin_schema_destroy(static_cast<StandinSchema*>(raw)); }};
template <> inline const Class& class_of<StandinSchema>() { return SCHEMA; }

inline const Class STYLE{"StandinNativeStyle",
    "A way for a policy to play. Immutable, and safe on any number of threads.",
    [](void* raw, StandinAgent) { standin_style_destroy(static_cast<StandinStyle*>(raw)); }};
template <> inline const Class& class_of<StandinStyle>() { return STYLE; }

inline const Class TRAINER{"StandinNativeTrainer",
    "Learns a policy from recordings. It belongs to no context. One thread at a time may use it, and any thread.",
    [](void* raw, StandinAgent) { standin_trainer_destroy(static_cast<StandinTrainer*>(raw), nullptr); }};
template <> inline const Class& class_of<StandinTrainer>() { return TRAINER; }

inline const Class TRYOUT{"StandinNativeTryout",
    "Finds the policy and the temperature that score best in the host's game. All candidates meet the same rounds, and the worse half is dropped after each heat. One thread at a time may use it, and any thread.",
    [](void* raw, StandinAgent) { standin_tryout_destroy(static_cast<StandinTryout*>(raw)); }};
template <> inline const Class& class_of<StandinTryout>() { return TRYOUT; }

template <> struct Fields<StandinNavDef> {
    static void init(StandinNavDef& it) { standin_nav_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("forward", it.forward);
        field("up", it.up);
        field("handedness", it.handedness);
        field("units_per_metre", it.units_per_metre);
        field("region_area", it.region_area);
        field("step_height", it.step_height);
        field("weld", it.weld);
        field("reach", it.reach);
        field("sight_range", it.sight_range);
        field("eye_height", it.eye_height);
    }
};

template <> struct Fields<StandinError> {
    static void init(StandinError& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("code", it.code);
        field("message", it.message);
    }
};

template <> struct Fields<StandinNavLink> {
    static void init(StandinNavLink& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("from", it.from);
        field("to", it.to);
        field("both_ways", it.both_ways);
    }
};

template <> struct Fields<StandinNavInfo> {
    static void init(StandinNavInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("parts", it.parts);
        field("regions", it.regions);
        field("baked_regions", it.baked_regions);
        field("skipped_polygons", it.skipped_polygons);
        field("loose_links", it.loose_links);
    }
};

template <> struct Fields<StandinPathDef> {
    static void init(StandinPathDef& it) { standin_path_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("search", it.search);
        field("seed", it.seed);
        field("epsilon", it.epsilon);
        field("epsilon_step", it.epsilon_step);
        field("replan_share", it.replan_share);
        field("region_weight", it.region_weight);
        field("visibility_weight", it.visibility_weight);
        field("exposure_weight", it.exposure_weight);
        field("frag_weight", it.frag_weight);
        field("has_threat", it.has_threat);
        field("threat_yaw_deg", it.threat_yaw_deg);
        field("crouch_cost", it.crouch_cost);
        field("jump_cost", it.jump_cost);
        field("curvature_cost", it.curvature_cost);
        field("heading_cost", it.heading_cost);
        field("clearance", it.clearance);
        field("shape", it.shape);
        field("variation", it.variation);
        field("lookahead", it.lookahead);
    }
};

template <> struct Fields<StandinPathRule> {
    static void init(StandinPathRule& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("when", it.when);
        field("unless", it.unless);
        field("enemy_within", it.enemy_within);
        field("smooth", it.smooth);
    }
};

template <> struct Fields<StandinRouteInfo> {
    static void init(StandinRouteInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("expansions", it.expansions);
        field("searches", it.searches);
        field("status", it.status);
        field("bound", it.bound);
        field("cost", it.cost);
    }
};

template <> struct Fields<StandinWaypoint> {
    static void init(StandinWaypoint& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("position", it.position);
        field("distance", it.distance);
        field("movement", it.movement);
    }
};

template <> struct Fields<StandinSteering> {
    static void init(StandinSteering& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("target", it.target);
        field("direction", it.direction);
        field("remaining", it.remaining);
        field("movement", it.movement);
        field("arrived", it.arrived);
    }
};

template <> struct Fields<StandinRegionCosts> {
    static void init(StandinRegionCosts& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("base", it.base);
        field("entry", it.entry);
        field("no_way", it.no_way);
    }
};

template <> struct Fields<StandinRegionInfo> {
    static void init(StandinRegionInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("center", it.center);
        field("visibility", it.visibility);
        field("area", it.area);
        field("exposure", it.exposure);
        field("danger", it.danger);
        field("costs", it.costs);
        field("crouch", it.crouch);
    }
};

template <> struct Fields<StandinRay> {
    static void init(StandinRay& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("origin", it.origin);
        field("direction", it.direction);
        field("length", it.length);
        field("viewer", it.viewer);
    }
};

template <> struct Fields<StandinHit> {
    static void init(StandinHit& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("ray", it.ray);
        field("distance", it.distance);
        field("entity", it.entity);
    }
};

template <> struct Fields<StandinDebugLine> {
    static void init(StandinDebugLine& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("from", it.from);
        field("to", it.to);
        field("color", it.color);
    }
};

template <> struct Fields<StandinActorStatus> {
    static void init(StandinActorStatus& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("destination", it.destination);
        field("resource", it.resource);
        field("phase", it.phase);
        field("place", it.place);
    }
};

template <> struct Fields<StandinPhaseChange> {
    static void init(StandinPhaseChange& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("actor", it.actor);
        field("resource", it.resource);
        field("phase", it.phase);
    }
};

template <> struct Fields<StandinOrderStatus> {
    static void init(StandinOrderStatus& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("goal", it.goal);
        field("order", it.order);
        field("state", it.state);
        field("remaining", it.remaining);
        field("seconds", it.seconds);
        field("has_goal", it.has_goal);
    }
};

template <> struct Fields<StandinSchemaInfo> {
    static void init(StandinSchemaInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("decisions_per_second", it.decisions_per_second);
        field("hearing_start", it.hearing_start);
        field("bearings_start", it.bearings_start);
        field("velocity_start", it.velocity_start);
        field("features_start", it.features_start);
        field("observation_length", it.observation_length);
        field("hearing_directions", it.hearing_directions);
        field("sight_range", it.sight_range);
        field("hearing_range", it.hearing_range);
        field("previous_action", it.previous_action);
    }
};

template <> struct Fields<StandinAction> {
    static void init(StandinAction& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("turn_right_deg", it.turn_right_deg);
        field("turn_up_deg", it.turn_up_deg);
        field("buttons", it.buttons);
        field("choices", it.choices);
        field("axes", it.axes);
    }
};

template <> struct Fields<StandinContextDef> {
    static void init(StandinContextDef& it) { standin_context_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("forward", it.forward);
        field("up", it.up);
        field("handedness", it.handedness);
        field("units_per_metre", it.units_per_metre);
        field("sensing_delay_us", it.sensing_delay_us);
        field("max_decisions_per_frame", it.max_decisions_per_frame);
        field("max_rays_per_frame", it.max_rays_per_frame);
        field("kernel", it.kernel);
    }
};

template <> struct Fields<StandinCounters> {
    static void init(StandinCounters& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("memory_bytes", it.memory_bytes);
        field("policy_bytes", it.policy_bytes);
        field("agents", it.agents);
        field("rays", it.rays);
        field("decisions", it.decisions);
        field("deferred", it.deferred);
        field("unanswered_rays", it.unanswered_rays);
        field("late_hits", it.late_hits);
    }
};

template <> struct Fields<StandinWarning> {
    static void init(StandinWarning& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("kind", it.kind);
        field("message", it.message);
    }
};

template <> struct Fields<StandinWeaponsInfo> {
    static void init(StandinWeaponsInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("state_count", it.state_count);
        field("option_count", it.option_count);
        field("nodes", it.nodes);
    }
};

template <> struct Fields<StandinWeaponChoice> {
    static void init(StandinWeaponChoice& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("ticket", it.ticket);
        field("option", it.option);
        field("expected", it.expected);
        field("explores", it.explores);
    }
};

template <> struct Fields<StandinEntity> {
    static void init(StandinEntity& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("id", it.id);
        field("center", it.center);
        field("class_index", it.class_index);
        field("team", it.team);
        field("shape", it.shape);
        field("radius", it.radius);
        field("half_height", it.half_height);
        field("half_extents", it.half_extents);
        field("yaw_deg", it.yaw_deg);
    }
};

template <> struct Fields<StandinSound> {
    static void init(StandinSound& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("position", it.position);
        field("source", it.source);
        field("kind", it.kind);
        field("range", it.range);
    }
};

template <> struct Fields<StandinAgentDef> {
    static void init(StandinAgentDef& it) { standin_agent_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("team", it.team);
        field("entity", it.entity);
        field("seed", it.seed);
        field("control", it.control);
        field("aim_source", it.aim_source);
        field("feeds_sight", it.feeds_sight);
        field("phase", it.phase);
    }
};

template <> struct Fields<StandinAgentStatus> {
    static void init(StandinAgentStatus& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("decisions", it.decisions);
        field("control", it.control);
        field("active", it.active);
        field("due", it.due);
        field("recording", it.recording);
    }
};

template <> struct Fields<StandinPose> {
    static void init(StandinPose& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("position", it.position);
        field("eye_offset", it.eye_offset);
        field("velocity", it.velocity);
        field("yaw_deg", it.yaw_deg);
        field("pitch_deg", it.pitch_deg);
    }
};

template <> struct Fields<StandinHandicap> {
    static void init(StandinHandicap& it) { standin_handicap_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("reaction_delay_us", it.reaction_delay_us);
        field("aim_noise_deg", it.aim_noise_deg);
        field("temperature", it.temperature);
    }
};

template <> struct Fields<StandinMask> {
    static void init(StandinMask& it) { standin_mask_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("buttons", it.buttons);
        field("options", it.options);
    }
};

template <> struct Fields<StandinOverride> {
    static void init(StandinOverride& it) { standin_override_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("aim", it.aim);
        field("buttons", it.buttons);
        field("choices", it.choices);
        field("axes", it.axes);
        field("action", it.action);
    }
};

template <> struct Fields<StandinFrameAction> {
    static void init(StandinFrameAction& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("action", it.action);
        field("pressed", it.pressed);
        field("decided", it.decided);
    }
};

template <> struct Fields<StandinPolicyInfo> {
    static void init(StandinPolicyInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("parameters", it.parameters);
        field("fingerprint", it.fingerprint);
        field("memory_bytes", it.memory_bytes);
        field("sensing_delay_us", it.sensing_delay_us);
        field("is_onnx", it.is_onnx);
        field("has_hand", it.has_hand);
    }
};

template <> struct Fields<StandinPracticeDef> {
    static void init(StandinPracticeDef& it) { standin_practice_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("threads", it.threads);
        field("seed", it.seed);
        field("likeness", it.likeness);
        field("half_life_seconds", it.half_life_seconds);
        field("max_kl", it.max_kl);
    }
};

template <> struct Fields<StandinPracticeProgress> {
    static void init(StandinPracticeProgress& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("rounds", it.rounds);
        field("finished", it.finished);
    }
};

template <> struct Fields<StandinPracticeRound> {
    static void init(StandinPracticeRound& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("episodes", it.episodes);
        field("steps", it.steps);
        field("reward", it.reward);
        field("reward_error", it.reward_error);
        field("reward_per_minute", it.reward_per_minute);
        field("distance", it.distance);
    }
};

template <> struct Fields<StandinRecorderDef> {
    static void init(StandinRecorderDef& it) { standin_recorder_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("buffer_bytes", it.buffer_bytes);
        field("overwrite", it.overwrite);
        field("keep_world", it.keep_world);
    }
};

template <> struct Fields<StandinRecorderStats> {
    static void init(StandinRecorderStats& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps", it.steps);
        field("episodes", it.episodes);
        field("dropped_steps", it.dropped_steps);
        field("dropped_events", it.dropped_events);
    }
};

template <> struct Fields<StandinRecordingInfo> {
    static void init(StandinRecordingInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps", it.steps);
        field("episodes", it.episodes);
        field("player_seconds", it.player_seconds);
        field("damaged_bytes", it.damaged_bytes);
        field("dropped_steps", it.dropped_steps);
        field("sensing_delay_us", it.sensing_delay_us);
        field("closed", it.closed);
        field("world_bytes", it.world_bytes);
    }
};

template <> struct Fields<StandinDuelPose> {
    static void init(StandinDuelPose& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("position", it.position);
        field("velocity", it.velocity);
        field("chosen", it.chosen);
        field("wind_up", it.wind_up);
        field("contact", it.contact);
    }
};

template <> struct Fields<StandinDuelInfo> {
    static void init(StandinDuelInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("points_won", it.points_won);
        field("points_lost", it.points_lost);
        field("effort", it.effort);
        field("weighted_states", it.weighted_states);
        field("modelled_states", it.modelled_states);
        field("nodes", it.nodes);
        field("depth", it.depth);
    }
};

template <> struct Fields<StandinEpisodeInfo> {
    static void init(StandinEpisodeInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("agent", it.agent);
        field("steps", it.steps);
        field("events", it.events);
        field("team", it.team);
        field("tags", it.tags);
    }
};

template <> struct Fields<StandinStep> {
    static void init(StandinStep& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("time_us", it.time_us);
        field("position", it.position);
        field("yaw_deg", it.yaw_deg);
        field("pitch_deg", it.pitch_deg);
        field("source", it.source);
        field("action", it.action);
        field("undictated_buttons", it.undictated_buttons);
        field("undictated_choices", it.undictated_choices);
        field("undictated_axes", it.undictated_axes);
        field("undictated_aim", it.undictated_aim);
        field("undictated_source", it.undictated_source);
    }
};

template <> struct Fields<StandinEvent> {
    static void init(StandinEvent& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("time_us", it.time_us);
        field("value", it.value);
        field("name", it.name);
    }
};

template <> struct Fields<StandinTag> {
    static void init(StandinTag& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("key", it.key);
        field("value", it.value);
    }
};

template <> struct Fields<StandinLessonsInfo> {
    static void init(StandinLessonsInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("count", it.count);
        field("revision", it.revision);
    }
};

template <> struct Fields<StandinLesson> {
    static void init(StandinLesson& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("id", it.id);
        field("steps", it.steps);
        field("muted", it.muted);
        field("history", it.history);
        field("finer_levels", it.finer_levels);
        field("name", it.name);
    }
};

template <> struct Fields<StandinResensingProgress> {
    static void init(StandinResensingProgress& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("recorded_steps", it.recorded_steps);
        field("found_steps", it.found_steps);
        field("steps", it.steps);
        field("agreement", it.agreement);
        field("stale", it.stale);
    }
};

template <> struct Fields<StandinExplanation> {
    static void init(StandinExplanation& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("lesson", it.lesson);
        field("decisions", it.decisions);
        field("covered", it.covered);
        field("covered_closely", it.covered_closely);
        field("resolution", it.resolution);
        field("history", it.history);
        field("fallback", it.fallback);
    }
};

template <> struct Fields<StandinTrainDef> {
    static void init(StandinTrainDef& it) { standin_train_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("threads", it.threads);
        field("seed", it.seed);
        field("epochs", it.epochs);
        field("patience", it.patience);
        field("batch", it.batch);
        field("window", it.window);
        field("learning_rate", it.learning_rate);
        field("weight_decay", it.weight_decay);
        field("dropout", it.dropout);
        field("validation_share", it.validation_share);
        field("guidance", it.guidance);
        field("prune", it.prune);
        field("blind", it.blind);
        field("mirror", it.mirror);
        field("learn_from", it.learn_from);
        field("filters", it.filters);
        field("state_encoder", it.state_encoder);
        field("hearing_encoder", it.hearing_encoder);
        field("bearing_encoder", it.bearing_encoder);
        field("before", it.before);
        field("lstm", it.lstm);
        field("after", it.after);
        field("updates", it.updates);
        field("previous_action", it.previous_action);
        field("action_noise", it.action_noise);
        field("temperature", it.temperature);
        field("standardise", it.standardise);
        field("unfitted", it.unfitted);
        field("coarse_sight", it.coarse_sight);
        field("hand", it.hand);
    }
};

template <> struct Fields<StandinProgress> {
    static void init(StandinProgress& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps_trained", it.steps_trained);
        field("train_nll", it.train_nll);
        field("val_nll", it.val_nll);
        field("best_val_nll", it.best_val_nll);
        field("fraction", it.fraction);
        field("finished", it.finished);
        field("epochs", it.epochs);
        field("best_epoch", it.best_epoch);
    }
};

template <> struct Fields<StandinScore> {
    static void init(StandinScore& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps", it.steps);
        field("nll", it.nll);
        field("marginal_nll", it.marginal_nll);
        field("repeat_nll", it.repeat_nll);
    }
};

template <> struct Fields<StandinDatasetInfo> {
    static void init(StandinDatasetInfo& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps", it.steps);
        field("windows", it.windows);
        field("validation_windows", it.validation_windows);
        field("fingerprint", it.fingerprint);
        field("parameters", it.parameters);
        field("twin_parameters", it.twin_parameters);
        field("epochs", it.epochs);
        field("patience", it.patience);
        field("lanes", it.lanes);
        field("window", it.window);
        field("weight_decay", it.weight_decay);
        field("dropout", it.dropout);
        field("seed", it.seed);
        field("sight_rows", it.sight_rows);
        field("sight_columns", it.sight_columns);
        field("sight_layers", it.sight_layers);
        field("inputs", it.inputs);
        field("heads", it.heads);
        field("layers", it.layers);
        field("slack", it.slack);
        field("recurrent_decay", it.recurrent_decay);
        field("max_kl", it.max_kl);
    }
};

template <> struct Fields<StandinLayer> {
    static void init(StandinLayer& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("kind", it.kind);
        field("inputs", it.inputs);
        field("outputs", it.outputs);
        field("first_input", it.first_input);
        field("dropout", it.dropout);
        field("twin", it.twin);
        field("name", it.name);
    }
};

template <> struct Fields<StandinHead> {
    static void init(StandinHead& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("kind", it.kind);
        field("classes", it.classes);
        field("outputs", it.outputs);
        field("name", it.name);
    }
};

template <> struct Fields<StandinLessonsReview> {
    static void init(StandinLessonsReview& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("steps", it.steps);
        field("answered", it.answered);
        field("overruled", it.overruled);
        field("nearer", it.nearer);
        field("farther", it.farther);
        field("worst_lesson", it.worst_lesson);
    }
};

template <> struct Fields<StandinTryoutDef> {
    static void init(StandinTryoutDef& it) { standin_tryout_def_init(&it, sizeof it); }
    template <class It, class Field> static void each(It& it, Field field) {
        field("rounds", it.rounds);
        field("seed", it.seed);
        field("temperature_count", it.temperature_count);
        field("temperatures", it.temperatures);
    }
};

template <> struct Fields<StandinTryoutRound> {
    static void init(StandinTryoutRound& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("ticket", it.ticket);
        field("candidate", it.candidate);
        field("number", it.number);
        field("seed", it.seed);
    }
};

template <> struct Fields<StandinTryoutProgress> {
    static void init(StandinTryoutProgress& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("candidates", it.candidates);
        field("rounds", it.rounds);
        field("played", it.played);
        field("best", it.best);
        field("finished", it.finished);
    }
};

template <> struct Fields<StandinTryoutStanding> {
    static void init(StandinTryoutStanding& it) { it = {}; }
    template <class It, class Field> static void each(It& it, Field field) {
        field("score", it.score);
        field("score_error", it.score_error);
        field("lead", it.lead);
        field("lead_error", it.lead_error);
        field("temperature", it.temperature);
        field("rounds", it.rounds);
        field("dropped", it.dropped);
        field("name", it.name);
    }
};

}  // namespace gd
