// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
// The calls' bodies, which need every class.
// SPDX-License-Identifier: MIT OR Apache-2.0
// clang-format off
#pragma once

#include "standin_idioms.hpp"

namespace standin {

inline Result<Nav> detail::NavCalls::create(const StandinNavDef& def) {
    return detail::create<Nav>(standin_nav_create, std::uint32_t{STANDIN_VERSION}, &def);
}

inline Status detail::NavCalls::add_saved(Bytes file) {
    return Status(standin_nav_add_saved, get(), file.data(), file.size());
}

inline Status detail::NavCalls::add_file(const char* path) {
    return Status(standin_nav_add_file, get(), path);
}

inline Result<Buffer> detail::NavCalls::save(std::uint32_t part) const {
    return detail::create<Buffer>(standin_nav_save, get(), part);
}

inline Status detail::NavCalls::remove_part(std::uint32_t part) {
    return Status(standin_nav_remove_part, get(), part);
}

inline Result<bool> detail::NavCalls::prepare(std::uint32_t budget) {
    return detail::read_flag(standin_nav_prepare, get(), budget);
}

inline Result<StandinNavInfo> detail::NavCalls::info() const {
    return detail::read_sized<StandinNavInfo>(standin_nav_info, get());
}

inline Status detail::NavCalls::shift_origin(double x, double y, double z) {
    return Status(standin_nav_shift_origin, get(), x, y, z);
}

inline Result<Route> detail::NavCalls::create_route(const StandinPathDef& def) const {
    return detail::create<Route>(standin_route_create, get(), &def);
}

inline Status detail::RouteCalls::set_def(const StandinPathDef& def) {
    return Status(standin_route_set_def, get(), &def);
}

inline Status detail::RouteCalls::set_rules(Span<const StandinPathRule> rules) {
    return Status(standin_route_set_rules, get(), rules.data(), rules.size());
}

inline Status detail::RouteCalls::set_situation(std::uint32_t bits, float enemy_metres) {
    return Status(standin_route_set_situation, get(), bits, enemy_metres);
}

inline Status detail::RouteCalls::start(const Point& from, const Point& to) {
    return Status(standin_route_start, get(), from.data(), to.data());
}

inline Status detail::RouteCalls::stop() {
    return Status(standin_route_stop, get());
}

inline Result<StandinRouteInfo> detail::RouteCalls::advance(std::uint64_t budget) {
    return detail::read_sized<StandinRouteInfo>(standin_route_advance, get(), budget);
}

inline Result<StandinRouteInfo> detail::RouteCalls::chase(const Point& from, const Point& to, std::uint64_t budget) {
    return detail::read_sized<StandinRouteInfo>(standin_route_chase, get(), from.data(), to.data(), budget);
}

inline Result<Span<const StandinWaypoint>> detail::RouteCalls::waypoints() {
    return detail::borrow<StandinWaypoint>(standin_route_waypoints, get());
}

inline Result<float> detail::RouteCalls::clearance() {
    return detail::read<float>(standin_route_clearance, get());
}

inline Result<StandinSteering> detail::RouteCalls::steer(const Point& feet) {
    return detail::read_sized<StandinSteering>(standin_route_steer, get(), feet.data());
}

inline Result<Span<const std::uint64_t>> detail::NavCalls::regions_near(const Point& position, float radius) {
    return detail::borrow<std::uint64_t>(standin_nav_regions_near, get(), position.data(), radius);
}

inline Result<StandinRegionInfo> detail::NavCalls::region(std::uint64_t id) const {
    return detail::read_sized<StandinRegionInfo>(standin_nav_region_info, get(), id);
}

inline Status detail::NavCalls::set_costs(Span<const std::uint64_t> regions, const StandinRegionCosts& costs) {
    return Status(standin_nav_set_costs, get(), regions.data(), regions.size(), &costs);
}

inline Status detail::NavCalls::set_enemies(Span<const Point> feet) {
    return Status(standin_nav_set_enemies, get(), detail::numbers(feet), feet.size());
}

inline Status detail::NavCalls::record_kill(const std::optional<Point>& killer, const std::optional<Point>& victim) {
    return Status(standin_nav_record_kill, get(), killer ? killer->data() : nullptr, victim ? victim->data() : nullptr);
}

inline Status detail::NavCalls::fade_frags(float kept) {
    return Status(standin_nav_fade_frags, get(), kept);
}

inline Result<Span<const StandinRay>> detail::NavCalls::list_bake_rays(std::uint32_t budget) {
    return detail::borrow<StandinRay>(standin_nav_list_bake_rays, get(), budget);
}

inline Status detail::NavCalls::submit_bake_hits(Span<const StandinHit> hits) {
    return Status(standin_nav_submit_bake_hits, get(), hits.data(), hits.size());
}

inline Result<bool> detail::NavCalls::bake(const Scene& scene, std::uint32_t budget) {
    return detail::read_flag(standin_nav_bake, get(), scene.get(), budget);
}

inline Result<Span<const StandinDebugLine>> detail::NavCalls::debug_lines(std::uint32_t layer) {
    return detail::borrow<StandinDebugLine>(standin_nav_debug_lines, get(), layer);
}

inline Status detail::ContextCalls::find_ways(const Nav& map, const StandinPathDef& def, std::uint64_t budget) {
    return Status(standin_context_find_ways, get(), map.get(), &def, budget);
}

inline Result<Norms> Norms::parse(const char* toml) {
    return detail::create<Norms>(standin_norms_parse, toml);
}

inline Result<Norms> Norms::preset(const char* names) {
    return detail::create<Norms>(standin_norms_preset, names);
}

inline Status detail::SocietyCalls::remove_actor(std::uint64_t actor) {
    return Status(standin_society_remove_actor, get(), actor);
}

inline Status detail::SocietyCalls::set_actor_fact(std::uint64_t actor, const char* name, double value) {
    return Status(standin_society_set_actor_fact, get(), actor, name, value);
}

inline Status detail::SocietyCalls::set_pair_fact(std::uint64_t ahead, std::uint64_t behind, const char* name,
        double value) {
    return Status(standin_society_set_pair_fact, get(), ahead, behind, name, value);
}

inline Status detail::SocietyCalls::set_position(std::uint64_t actor, const Point& feet) {
    return Status(standin_society_set_position, get(), actor, feet.data());
}

inline Status detail::SocietyCalls::request_any(std::uint64_t actor, Span<const std::uint64_t> resources) {
    return Status(standin_society_request, get(), actor, resources.data(), resources.size());
}

inline Status detail::SocietyCalls::leave(std::uint64_t actor) {
    return Status(standin_society_leave, get(), actor);
}

inline Status detail::SocietyCalls::perceive(std::uint64_t viewer, std::uint64_t seen) {
    return Status(standin_society_perceive, get(), viewer, seen);
}

inline Result<StandinActorStatus> detail::SocietyCalls::status(std::uint64_t actor) const {
    return detail::read_sized<StandinActorStatus>(standin_society_status, get(), actor);
}

inline Result<StandinPhaseChange> detail::SocietyCalls::poll_event() {
    return detail::read_sized<StandinPhaseChange>(standin_society_poll_event, get());
}

inline Result<Society> detail::SocietyCalls::create(const StandinSocietyDef& def) {
    return detail::create<Society>(standin_society_create, std::uint32_t{STANDIN_VERSION}, &def);
}

inline Status detail::SocietyCalls::set_resource(std::uint64_t resource, const StandinResourceDef& def) {
    return Status(standin_society_set_resource, get(), resource, &def);
}

inline Status detail::SocietyCalls::remove_resource(std::uint64_t resource) {
    return Status(standin_society_remove_resource, get(), resource);
}

inline Status detail::SocietyCalls::set_resource_fact(std::uint64_t resource, const char* name, double value) {
    return Status(standin_society_set_resource_fact, get(), resource, name, value);
}

inline Status detail::SocietyCalls::step(std::uint64_t elapsed_us) {
    return Status(standin_society_step, get(), elapsed_us);
}

inline Result<Span<const std::uint64_t>> detail::SocietyCalls::queue(std::uint64_t viewer, std::uint64_t resource) {
    return detail::borrow<std::uint64_t>(standin_society_queue, get(), viewer, resource);
}

inline Status load_onnx_runtime(const char* path) {
    return Status(standin_onnx_load_runtime, path);
}

inline Result<Span<const float>> detail::AgentCalls::onnx_output(const char* name) const {
    return detail::borrow<float>(standin_agent_onnx_output, context_, id_, name);
}

inline Result<Schema> detail::SchemaCalls::with_goals() const {
    return detail::create<Schema>(standin_schema_with_goals, get());
}

inline Status detail::AgentCalls::go_to(const Point& place, float radius) const {
    return Status(standin_agent_go_to, context_, id_, place.data(), radius);
}

inline Status detail::AgentCalls::hold(const Point& place, float radius) const {
    return Status(standin_agent_hold, context_, id_, place.data(), radius);
}

inline Status detail::AgentCalls::follow(std::uint64_t entity, float radius) const {
    return Status(standin_agent_follow, context_, id_, entity, radius);
}

inline Status detail::AgentCalls::roam() const {
    return Status(standin_agent_roam, context_, id_);
}

inline Status detail::AgentCalls::stop() const {
    return Status(standin_agent_stop, context_, id_);
}

inline Result<StandinOrderStatus> detail::AgentCalls::order_status() const {
    return detail::read_sized<StandinOrderStatus>(standin_agent_order_status, context_, id_);
}

inline Status write_file(const char* path, Bytes bytes) {
    return Status(standin_write_file, path, bytes.data(), bytes.size());
}

inline Result<Schema> detail::SchemaCalls::preset(const char* name) {
    return detail::create<Schema>(standin_schema_preset, name);
}

inline Result<Schema> detail::SchemaCalls::from_memory(Bytes data) {
    return detail::create<Schema>(standin_schema_from_memory, data.data(), data.size());
}

inline Result<Schema> detail::SchemaCalls::load(const char* path) {
    return detail::create<Schema>(standin_schema_load, path);
}

inline Result<const char*> detail::SchemaCalls::text() const {
    return detail::read<const char*>(standin_schema_text, get());
}

inline Result<StandinSchemaInfo> detail::SchemaCalls::info() const {
    return detail::read_sized<StandinSchemaInfo>(standin_schema_info, get());
}

inline Result<std::uint32_t> detail::SchemaCalls::count(std::uint32_t field) const {
    return detail::read<std::uint32_t>(standin_schema_count, get(), field);
}

inline Result<const char*> detail::SchemaCalls::name(std::uint32_t field, std::uint32_t index) const {
    return detail::read<const char*>(standin_schema_name, get(), field, index);
}

inline Result<std::uint32_t> detail::SchemaCalls::index(std::uint32_t field, const char* name) const {
    return detail::read<std::uint32_t>(standin_schema_index, get(), field, name);
}

inline Result<Span<const float>> detail::SchemaCalls::angles(std::uint32_t which) const {
    return detail::borrow<float>(standin_schema_angles, get(), which);
}

inline Result<StandinAction> detail::SchemaCalls::idle_action() const {
    return detail::read<StandinAction>(standin_schema_idle_action, get());
}

inline Result<Context> detail::ContextCalls::create(const Schema& schema, const StandinContextDef& def) {
    return detail::create<Context>(standin_context_create, std::uint32_t{STANDIN_VERSION}, schema.get(), &def);
}

inline Status detail::ContextCalls::step(std::uint64_t elapsed_us) {
    return Status(standin_context_step, get(), elapsed_us);
}

inline Status detail::ContextCalls::set_caps(std::uint32_t max_decisions_per_frame, std::uint32_t max_rays_per_frame) {
    return Status(standin_context_set_caps, get(), max_decisions_per_frame, max_rays_per_frame);
}

inline Result<std::uint32_t> detail::ContextCalls::kernel() const {
    return detail::read<std::uint32_t>(standin_context_kernel, get());
}

inline Result<StandinCounters> detail::ContextCalls::counters() const {
    return detail::read_sized<StandinCounters>(standin_context_counters, get());
}

inline Result<StandinWarning> detail::ContextCalls::poll_warning() {
    return detail::read<StandinWarning>(standin_context_poll_warning, get());
}

inline Result<Weapons> Weapons::create(const char* settings, std::uint64_t seed) {
    return detail::create<Weapons>(standin_weapons_create, settings, seed);
}

inline Result<Weapons> Weapons::from_memory(Bytes saved) {
    return detail::create<Weapons>(standin_weapons_from_memory, saved.data(), saved.size());
}

inline Result<Buffer> Weapons::save() const {
    return detail::create<Buffer>(standin_weapons_save, get());
}

inline Result<StandinWeaponsInfo> Weapons::info() const {
    return detail::read_sized<StandinWeaponsInfo>(standin_weapons_info, get());
}

inline Result<Lines> Weapons::names() const {
    return detail::create<Lines>(standin_weapons_names, get());
}

inline Result<StandinWeaponChoice> Weapons::choose(Span<const float> state, std::uint64_t in_hand) {
    return detail::read_sized<StandinWeaponChoice>(standin_weapons_choose, get(), state.data(), state.size(), in_hand);
}

inline Status Weapons::reward(std::uint64_t ticket, float reward) {
    return Status(standin_weapons_reward, get(), ticket, reward);
}

inline Status Weapons::observe(Span<const float> state, std::uint32_t option, float reward) {
    return Status(standin_weapons_observe, get(), state.data(), state.size(), option, reward);
}

inline Result<Lines> Weapons::rules() const {
    return detail::create<Lines>(standin_weapons_rules, get());
}

inline Result<float> Weapons::shot_reward(float distance, float damage) {
    return detail::read<float>(standin_weapons_shot_reward, distance, damage);
}

inline Status detail::ContextCalls::set_entities(Span<const StandinEntity> entities) {
    return Status(standin_context_set_entities, get(), entities.data(), entities.size(), sizeof(StandinEntity));
}

inline Status detail::ContextCalls::add_sounds(Span<const StandinSound> sounds) {
    return Status(standin_context_add_sounds, get(), sounds.data(), sounds.size(), sizeof(StandinSound));
}

inline Status detail::AgentCalls::hear(const StandinSound& sound) const {
    return Status(standin_agent_hear, context_, id_, &sound, sizeof(StandinSound));
}

inline Status detail::ContextCalls::submit_hits(std::uint64_t ticket, Span<const StandinHit> hits) {
    return Status(standin_context_submit_hits, get(), ticket, hits.data(), hits.size());
}

inline Status detail::ContextCalls::shift_origin(double x, double y, double z) {
    return Status(standin_context_shift_origin, get(), x, y, z);
}

inline Status detail::AgentCalls::destroy() const {
    return Status(standin_agent_destroy, context_, id_);
}

inline Status detail::AgentCalls::reset() const {
    return Status(standin_agent_reset, context_, id_);
}

inline Status detail::AgentCalls::cut_episode() const {
    return Status(standin_agent_cut_episode, context_, id_);
}

inline Status detail::AgentCalls::set_active(bool active) const {
    return Status(standin_agent_set_active, context_, id_, std::uint32_t{active});
}

inline Status detail::AgentCalls::set_identity(std::uint64_t entity, std::uint32_t team) const {
    return Status(standin_agent_set_identity, context_, id_, entity, team);
}

inline Status detail::AgentCalls::set_decision_interval(std::uint32_t periods) const {
    return Status(standin_agent_set_decision_interval, context_, id_, periods);
}

inline Result<StandinAgentStatus> detail::AgentCalls::status() const {
    return detail::read_sized<StandinAgentStatus>(standin_agent_status, context_, id_);
}

inline Status detail::AgentCalls::set_pose(const StandinPose& pose) const {
    return Status(standin_agent_set_pose, context_, id_, &pose);
}

inline Status detail::AgentCalls::set_feature(std::uint32_t feature, float value) const {
    return Status(standin_agent_set_feature, context_, id_, feature, value);
}

inline Status detail::AgentCalls::set_features(Span<const float> values) const {
    return Status(standin_agent_set_features, context_, id_, values.data(), values.size());
}

inline Status detail::AgentCalls::feed_sight(Span<const float> distances) const {
    return Status(standin_agent_feed_sight, context_, id_, distances.data(), distances.size());
}

inline Status detail::AgentCalls::feed_hearing(Span<const float> distances) const {
    return Status(standin_agent_feed_hearing, context_, id_, distances.data(), distances.size());
}

inline Status detail::AgentCalls::observation(Span<float> values) const {
    return Status(standin_agent_observation, context_, id_, values.data(), values.size());
}

inline Status detail::AgentCalls::set_policy(const Policy& policy) const {
    return Status(standin_agent_set_policy, context_, id_, policy.get());
}

inline Status detail::AgentCalls::replace_policy(const Policy& next) const {
    return Status(standin_agent_replace_policy, context_, id_, next.get());
}

inline Status detail::AgentCalls::set_control(std::uint32_t control) const {
    return Status(standin_agent_set_control, context_, id_, control);
}

inline Status detail::AgentCalls::set_input(const StandinAction& input, std::uint32_t timing) const {
    return Status(standin_agent_set_input, context_, id_, &input, timing);
}

inline Result<StandinFrameAction> detail::AgentCalls::action() const {
    return detail::read_sized<StandinFrameAction>(standin_agent_action, context_, id_);
}

inline Result<StandinFrameAction> detail::AgentCalls::take_action() const {
    return detail::read_sized<StandinFrameAction>(standin_agent_take_action, context_, id_);
}

inline Status detail::AgentCalls::set_handicap(const StandinHandicap& handicap) const {
    return Status(standin_agent_set_handicap, context_, id_, &handicap);
}

inline Status detail::AgentCalls::set_mask(const StandinMask& mask) const {
    return Status(standin_agent_set_mask, context_, id_, &mask);
}

inline Status detail::AgentCalls::set_override(const StandinOverride& dictated) const {
    return Status(standin_agent_set_override, context_, id_, &dictated);
}

inline Result<Policy> detail::PolicyCalls::from_memory(Bytes file) {
    return detail::create<Policy>(standin_policy_from_memory, file.data(), file.size());
}

inline Result<Policy> detail::PolicyCalls::load(const char* path) {
    return detail::create<Policy>(standin_policy_load, path);
}

inline Result<StandinPolicyInfo> detail::PolicyCalls::info() const {
    return detail::read_sized<StandinPolicyInfo>(standin_policy_info, get());
}

inline Result<Schema> detail::PolicyCalls::schema() const {
    return detail::create<Schema>(standin_policy_schema, get());
}

inline Result<Buffer> detail::PolicyCalls::strip(Bytes file) {
    return detail::create<Buffer>(standin_policy_strip, file.data(), file.size());
}

inline Result<float> detail::PolicyCalls::temperature() const {
    return detail::read<float>(standin_policy_temperature, get());
}

inline Result<Buffer> detail::PolicyCalls::with_temperature(Bytes file, float temperature) {
    return detail::create<Buffer>(standin_policy_with_temperature, file.data(), file.size(), temperature);
}

inline Result<Practice> Practice::create(Bytes clone, const char* rewards, const StandinPracticeDef& def) {
    return detail::create<Practice>(standin_practice_create, std::uint32_t{STANDIN_VERSION}, clone.data(),
            clone.size(), rewards, &def);
}

inline Status Practice::resume(Bytes saved) {
    return Status(standin_practice_resume, get(), saved.data(), saved.size());
}

inline Status Practice::begin_round(Span<const Recording> recordings) {
    return Status(standin_practice_begin_round, get(), detail::pointers(recordings), recordings.size());
}

inline Result<StandinPracticeProgress> Practice::advance(std::uint64_t budget_steps) {
    return detail::read_sized<StandinPracticeProgress>(standin_practice_advance, get(), budget_steps);
}

inline Result<Policy> Practice::policy() const {
    return detail::create<Policy>(standin_practice_policy, get());
}

inline Result<Buffer> Practice::save() const {
    return detail::create<Buffer>(standin_practice_save, get());
}

inline Result<std::uint32_t> Practice::round_count() const {
    return detail::read<std::uint32_t>(standin_practice_round_count, get());
}

inline Result<StandinPracticeRound> Practice::round(std::uint32_t index) const {
    return detail::read_sized<StandinPracticeRound>(standin_practice_round, get(), index);
}

inline Result<Lines> Practice::warnings() const {
    return detail::create<Lines>(standin_practice_warnings, get());
}

inline Result<Recorder> detail::ContextCalls::create_recorder(const char* path, const StandinRecorderDef& def) {
    return detail::create<Recorder>(standin_recorder_create, get(), path, &def);
}

inline Status Recorder::flush() const {
    return Status(standin_recorder_flush, get());
}

inline Status Recorder::close() const {
    return Status(standin_recorder_close, get());
}

inline Result<Buffer> Recorder::drain() const {
    return detail::create<Buffer>(standin_recorder_drain, get());
}

inline Result<StandinRecorderStats> Recorder::stats() const {
    return detail::read_sized<StandinRecorderStats>(standin_recorder_stats, get());
}

inline Status detail::AgentCalls::set_recorder(const Recorder& recorder) const {
    return Status(standin_agent_set_recorder, context_, id_, recorder.get());
}

inline Status detail::AgentCalls::set_tag(const char* key, const char* value) const {
    return Status(standin_agent_set_tag, context_, id_, key, value);
}

inline Status detail::AgentCalls::record_event(const char* name, float value) const {
    return Status(standin_agent_record_event, context_, id_, name, value);
}

inline Result<Recording> Recording::from_memory(Bytes file) {
    return detail::create<Recording>(standin_recording_from_memory, file.data(), file.size());
}

inline Result<Recording> Recording::load(const char* path) {
    return detail::create<Recording>(standin_recording_load, path);
}

inline Result<StandinRecordingInfo> Recording::info() const {
    return detail::read_sized<StandinRecordingInfo>(standin_recording_info, get());
}

inline Result<Schema> Recording::schema() const {
    return detail::create<Schema>(standin_recording_schema, get());
}

inline Result<Buffer> detail::DuelCalls::save() const {
    return detail::create<Buffer>(standin_duel_save, get());
}

inline Status detail::DuelCalls::score(bool player_won) {
    return Status(standin_duel_score, get(), std::uint32_t{player_won});
}

inline Status detail::DuelCalls::new_round() {
    return Status(standin_duel_reset, get());
}

inline Result<StandinDuelInfo> detail::DuelCalls::info() const {
    return detail::read_sized<StandinDuelInfo>(standin_duel_info, get());
}

inline Result<Lines> detail::DuelCalls::move_names() const {
    return detail::create<Lines>(standin_duel_move_names, get());
}

inline Result<StandinEpisodeInfo> Recording::episode(std::uint64_t episode) const {
    return detail::read_sized<StandinEpisodeInfo>(standin_episode_info, get(), episode);
}

inline Status Recording::read_steps(std::uint64_t episode, Span<StandinStep> steps) const {
    return Status(standin_episode_steps, get(), episode, steps.data(), steps.size(), sizeof(StandinStep));
}

inline Status Recording::read_observations(std::uint64_t episode, Span<float> values) const {
    return Status(standin_episode_observations, get(), episode, values.data(), values.size());
}

inline Status Recording::read_events(std::uint64_t episode, Span<StandinEvent> events) const {
    return Status(standin_episode_events, get(), episode, events.data(), events.size());
}

inline Status Recording::read_tags(std::uint64_t episode, Span<StandinTag> tags) const {
    return Status(standin_episode_tags, get(), episode, tags.data(), tags.size());
}

inline Result<Lessons> detail::LessonsCalls::create(const Schema& schema, const char* settings) {
    return detail::create<Lessons>(standin_lessons_create, schema.get(), settings);
}

inline Result<Buffer> detail::LessonsCalls::save() const {
    return detail::create<Buffer>(standin_lessons_save, get());
}

inline Result<Schema> detail::LessonsCalls::schema() const {
    return detail::create<Schema>(standin_lessons_schema, get());
}

inline Result<StandinLessonsInfo> detail::LessonsCalls::info() const {
    return detail::read_sized<StandinLessonsInfo>(standin_lessons_info, get());
}

inline Result<StandinLesson> detail::LessonsCalls::at(std::uint64_t index) const {
    return detail::read_sized<StandinLesson>(standin_lessons_get, get(), index);
}

inline Status detail::LessonsCalls::add(const Recording& recording) const {
    return Status(standin_lessons_add_recording, get(), recording.get());
}

inline Status detail::LessonsCalls::set_name(std::uint64_t id, const char* name) const {
    return Status(standin_lessons_set_name, get(), id, name);
}

inline Status detail::LessonsCalls::set_muted(std::uint64_t id, bool muted) const {
    return Status(standin_lessons_set_muted, get(), id, std::uint32_t{muted});
}

inline Status detail::LessonsCalls::remove(std::uint64_t id) const {
    return Status(standin_lessons_remove, get(), id);
}

inline Result<std::uint32_t> detail::LessonsCalls::undo() const {
    return detail::read<std::uint32_t>(standin_lessons_undo, get());
}

inline Result<Lines> detail::LessonsCalls::chosen_cues() const {
    return detail::create<Lines>(standin_lessons_chosen_cues, get());
}

inline Result<LessonImport> LessonImport::create(const Lessons& lessons, const Recording& recording) {
    return detail::create<LessonImport>(standin_lesson_import_create, lessons.get(), recording.get());
}

inline Result<std::uint32_t> LessonImport::advance(std::uint64_t budget_steps) const {
    return detail::read<std::uint32_t>(standin_lesson_import_advance, get(), budget_steps);
}

inline Result<Resensing> Resensing::create(const Recording& recording, const Schema& schema, const char* level) {
    return detail::create<Resensing>(standin_resensing_create, recording.get(), schema.get(), level);
}

inline Result<Span<const StandinRay>> Resensing::list_rays() {
    return detail::borrow<StandinRay>(standin_resensing_list_rays, get());
}

inline Status Resensing::submit_hits(Span<const StandinHit> hits) {
    return Status(standin_resensing_submit_hits, get(), hits.data(), hits.size());
}

inline Result<StandinResensingProgress> Resensing::progress() const {
    return detail::read_sized<StandinResensingProgress>(standin_resensing_progress, get());
}

inline Result<Buffer> Resensing::finish() {
    return detail::create<Buffer>(standin_resensing_finish, get());
}

inline Result<Scene> detail::SceneCalls::create_empty() {
    return detail::create<Scene>(standin_scene_create_empty);
}

inline Status detail::SceneCalls::remove_part(std::uint64_t part) {
    return Status(standin_scene_remove_part, get(), part);
}

inline Status detail::AgentCalls::set_sight_level(std::uint32_t level) const {
    return Status(standin_agent_set_sight_level, context_, id_, level);
}

inline Result<std::uint32_t> detail::AgentCalls::sight_level() const {
    return detail::read<std::uint32_t>(standin_agent_sight_level, context_, id_);
}

inline Result<Buffer> detail::ContextCalls::save() const {
    return detail::create<Buffer>(standin_context_save, get());
}

inline Status detail::ContextCalls::restore(Bytes snapshot, Span<const Policy> policies) {
    return Status(standin_context_restore, get(), snapshot.data(), snapshot.size(), detail::pointers(policies),
            policies.size());
}

inline Result<Buffer> detail::AgentCalls::save() const {
    return detail::create<Buffer>(standin_agent_save, context_, id_);
}

inline Status detail::AgentCalls::restore(Bytes snapshot) const {
    return Status(standin_agent_restore, context_, id_, snapshot.data(), snapshot.size());
}

inline Result<Schema> detail::SchemaCalls::with_styles(const char* key, Span<const Recording> recordings) const {
    return detail::create<Schema>(standin_schema_with_styles, get(), key, detail::pointers(recordings),
            recordings.size());
}

inline Result<Style> Style::named(const char* name) {
    return detail::create<Style>(standin_style_named, name);
}

inline Result<Style> Style::blend(const Style& other, float share) const {
    return detail::create<Style>(standin_style_blend, get(), other.get(), share);
}

inline Result<Style> Style::fit(const Policy& policy, Span<const Recording> recordings) {
    return detail::create<Style>(standin_style_fit, policy.get(), detail::pointers(recordings), recordings.size());
}

inline Result<Style> Style::load(const char* path) {
    return detail::create<Style>(standin_style_load, path);
}

inline Result<Style> Style::from_memory(Bytes data) {
    return detail::create<Style>(standin_style_from_memory, data.data(), data.size());
}

inline Result<Buffer> Style::save() const {
    return detail::create<Buffer>(standin_style_save, get());
}

inline Status detail::AgentCalls::set_style(const Style& style) const {
    return Status(standin_agent_set_style, context_, id_, style.get());
}

inline Status detail::AgentCalls::set_lessons(const Lessons& lessons, std::uint32_t fallback) const {
    return Status(standin_agent_set_lessons, context_, id_, lessons.get(), fallback);
}

inline Status detail::AgentCalls::begin_lesson(std::uint32_t teacher) const {
    return Status(standin_agent_begin_lesson, context_, id_, teacher);
}

inline Result<std::uint64_t> detail::AgentCalls::end_lesson() const {
    return detail::read<std::uint64_t>(standin_agent_end_lesson, context_, id_);
}

inline Result<StandinExplanation> detail::AgentCalls::explain() const {
    return detail::read_sized<StandinExplanation>(standin_agent_explain, context_, id_);
}

inline Result<Trainer> detail::TrainerCalls::create(const Schema& schema, const StandinTrainDef& def,
        Span<const Recording> train, Span<const Recording> validation) {
    return detail::create<Trainer>(standin_trainer_create, std::uint32_t{STANDIN_VERSION}, schema.get(), &def,
            detail::pointers(train), train.size(), detail::pointers(validation), validation.size());
}

inline Result<Trainer> detail::TrainerCalls::from_policy(Bytes file, const StandinTrainDef& def,
        Span<const Recording> train, Span<const Recording> validation) {
    return detail::create<Trainer>(standin_trainer_from_policy, std::uint32_t{STANDIN_VERSION}, file.data(),
            file.size(), &def, detail::pointers(train), train.size(), detail::pointers(validation), validation.size());
}

inline Result<Trainer> detail::TrainerCalls::resume(Bytes checkpoint, std::uint32_t threads,
        Span<const Recording> train, Span<const Recording> validation) {
    return detail::create<Trainer>(standin_trainer_resume, std::uint32_t{STANDIN_VERSION}, checkpoint.data(),
            checkpoint.size(), threads, detail::pointers(train), train.size(), detail::pointers(validation),
            validation.size());
}

inline Result<StandinProgress> detail::TrainerCalls::advance(std::uint64_t budget_steps) {
    return detail::read_sized<StandinProgress>(standin_trainer_advance, get(), budget_steps);
}

inline Result<Buffer> detail::TrainerCalls::policy() const {
    return detail::create<Buffer>(standin_trainer_policy, get());
}

inline Result<Buffer> detail::TrainerCalls::checkpoint() const {
    return detail::create<Buffer>(standin_trainer_checkpoint, get());
}

inline Result<StandinScore> detail::TrainerCalls::score() const {
    return detail::read_sized<StandinScore>(standin_trainer_score, get());
}

inline Result<Lines> detail::TrainerCalls::advice() const {
    return detail::create<Lines>(standin_trainer_advice, get());
}

inline Result<Lines> detail::PolicyCalls::mismatches(Span<const Recording> recordings) const {
    return detail::create<Lines>(standin_policy_mismatches, get(), detail::pointers(recordings), recordings.size());
}

inline Result<StandinScore> detail::PolicyCalls::score(Span<const Recording> recordings) const {
    return detail::read_sized<StandinScore>(standin_policy_score, get(), detail::pointers(recordings),
            recordings.size());
}

inline Result<Dataset> detail::DatasetCalls::create(const Trainer& trainer) {
    return detail::create<Dataset>(standin_dataset_create, trainer.get());
}

inline Result<StandinDatasetInfo> detail::DatasetCalls::info() const {
    return detail::read_sized<StandinDatasetInfo>(standin_dataset_info, get());
}

inline Status detail::DatasetCalls::read_layers(Span<StandinLayer> layers) const {
    return Status(standin_dataset_layers, get(), layers.data(), layers.size());
}

inline Status detail::DatasetCalls::read_heads(Span<StandinHead> heads) const {
    return Status(standin_dataset_heads, get(), heads.data(), heads.size());
}

inline Status detail::DatasetCalls::read_weights(Span<float> weights) const {
    return Status(standin_dataset_weights, get(), weights.data(), weights.size());
}

inline Status detail::DatasetCalls::read(std::uint32_t epoch, std::uint32_t window, std::uint32_t first_lane,
        std::uint32_t lanes, Span<float> sight, Span<float> inputs, Span<float> targets) const {
    return Status(standin_dataset_read, get(), epoch, window, first_lane, lanes, sight.data(), sight.size(),
            inputs.data(), inputs.size(), targets.data(), targets.size());
}

inline Status detail::DatasetCalls::read_shown(std::uint32_t epoch, std::uint32_t window, std::uint32_t first_lane,
        std::uint32_t lanes, Span<float> shown) const {
    return Status(standin_dataset_read_shown, get(), epoch, window, first_lane, lanes, shown.data(), shown.size());
}

inline Result<Buffer> detail::DatasetCalls::policy(Span<const float> weights, std::uint32_t epochs,
        double val_nll) const {
    return detail::create<Buffer>(standin_dataset_policy, get(), weights.data(), weights.size(), epochs, val_nll);
}

inline Result<double> detail::TrainerCalls::read_gradient(Span<float> gradient) const {
    return detail::read<double>(standin_trainer_gradient, get(), gradient.data(), gradient.size());
}

inline Result<StandinLessonsReview> detail::LessonsCalls::review(const Policy& policy,
        Span<const Recording> recordings) const {
    return detail::read_sized<StandinLessonsReview>(standin_lessons_review, get(), policy.get(),
            detail::pointers(recordings), recordings.size());
}

inline Result<Dataset> detail::DatasetCalls::from_practice(const Practice& practice) {
    return detail::create<Dataset>(standin_dataset_from_practice, practice.get());
}

inline Status detail::DatasetCalls::read_practice(std::uint32_t window, std::uint32_t first_lane, std::uint32_t lanes,
        Span<float> terms) const {
    return Status(standin_dataset_read_practice, get(), window, first_lane, lanes, terms.data(), terms.size());
}

inline Status Practice::end_round(Span<const float> weights) {
    return Status(standin_practice_end_round, get(), weights.data(), weights.size());
}

inline Status Practice::read_gradient(Span<float> gradient) const {
    return Status(standin_practice_gradient, get(), gradient.data(), gradient.size());
}

inline Result<Tryout> detail::TryoutCalls::create(const StandinTryoutDef& def) {
    return detail::create<Tryout>(standin_tryout_create, std::uint32_t{STANDIN_VERSION}, &def);
}

inline Status detail::TryoutCalls::add(const char* name, Bytes file) {
    return Status(standin_tryout_add, get(), name, file.data(), file.size());
}

inline Status detail::TryoutCalls::add_trainer(const char* name, const Trainer& trainer) {
    return Status(standin_tryout_add_trainer, get(), name, trainer.get());
}

inline Result<StandinTryoutRound> detail::TryoutCalls::next_round() {
    return detail::read_sized<StandinTryoutRound>(standin_tryout_next_round, get());
}

inline Result<Policy> detail::TryoutCalls::policy(std::uint32_t candidate) const {
    return detail::create<Policy>(standin_tryout_policy, get(), candidate);
}

inline Status detail::TryoutCalls::report(std::uint64_t ticket, double score) {
    return Status(standin_tryout_report, get(), ticket, score);
}

inline Status detail::TryoutCalls::abandon(std::uint64_t ticket) {
    return Status(standin_tryout_abandon, get(), ticket);
}

inline Result<StandinTryoutProgress> detail::TryoutCalls::progress() const {
    return detail::read_sized<StandinTryoutProgress>(standin_tryout_progress, get());
}

inline Result<StandinTryoutStanding> detail::TryoutCalls::standing(std::uint32_t candidate) const {
    return detail::read_sized<StandinTryoutStanding>(standin_tryout_standing, get(), candidate);
}

inline Result<Lines> detail::TryoutCalls::table() const {
    return detail::create<Lines>(standin_tryout_table, get());
}

inline Result<Buffer> detail::TryoutCalls::file(std::uint32_t candidate) const {
    return detail::create<Buffer>(standin_tryout_file, get(), candidate);
}

}  // namespace standin
