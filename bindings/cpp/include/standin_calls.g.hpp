// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
// Each object's calls.
// SPDX-License-Identifier: MIT OR Apache-2.0
// clang-format off
#pragma once

#include "standin_base.hpp"

namespace standin {

class Agent;
class Context;
class Dataset;
class Duel;
class LessonImport;
class Lessons;
class Nav;
class Norms;
class Policy;
class Practice;
class Recorder;
class Recording;
class Resensing;
class Route;
class Scene;
class Schema;
class Society;
class Style;
class Trainer;
class Tryout;
class Weapons;

namespace detail {
template <> inline void destroy(StandinContext* raw) { standin_context_destroy(raw, nullptr); }
template <> inline void destroy(StandinDataset* raw) { standin_dataset_destroy(raw); }
template <> inline void destroy(StandinDuel* raw) { standin_duel_destroy(raw); }
template <> inline void destroy(StandinLessonImport* raw) { standin_lesson_import_destroy(raw); }
template <> inline void destroy(StandinLessons* raw) { standin_lessons_destroy(raw); }
template <> inline void destroy(StandinNav* raw) { standin_nav_destroy(raw); }
template <> inline void destroy(StandinNorms* raw) { standin_norms_destroy(raw); }
template <> inline void destroy(StandinPolicy* raw) { standin_policy_destroy(raw); }
template <> inline void destroy(StandinPractice* raw) { standin_practice_destroy(raw); }
template <> inline void destroy(StandinRecorder* raw) { standin_recorder_destroy(raw, nullptr); }
template <> inline void destroy(StandinRecording* raw) { standin_recording_destroy(raw); }
template <> inline void destroy(StandinResensing* raw) { standin_resensing_destroy(raw); }
template <> inline void destroy(StandinRoute* raw) { standin_route_destroy(raw); }
template <> inline void destroy(StandinScene* raw) { standin_scene_destroy(raw); }
template <> inline void destroy(StandinSchema* raw) { standin_schema_destroy(raw); }
template <> inline void destroy(StandinSociety* raw) { standin_society_destroy(raw); }
template <> inline void destroy(StandinStyle* raw) { standin_style_destroy(raw); }
template <> inline void destroy(StandinTrainer* raw) { standin_trainer_destroy(raw, nullptr); }
template <> inline void destroy(StandinTryout* raw) { standin_tryout_destroy(raw); }
template <> inline void destroy(StandinWeapons* raw) { standin_weapons_destroy(raw); }
template <> inline void init(StandinNavDef& def) { standin_nav_def_init(&def, sizeof def); }
template <> inline void init(StandinPathDef& def) { standin_path_def_init(&def, sizeof def); }
template <> inline void init(StandinActorDef& def) { standin_actor_def_init(&def, sizeof def); }
template <> inline void init(StandinSocietyDef& def) { standin_society_def_init(&def, sizeof def); }
template <> inline void init(StandinResourceDef& def) { standin_resource_def_init(&def, sizeof def); }
template <> inline void init(StandinContextDef& def) { standin_context_def_init(&def, sizeof def); }
template <> inline void init(StandinAgentDef& def) { standin_agent_def_init(&def, sizeof def); }
template <> inline void init(StandinHandicap& def) { standin_handicap_init(&def, sizeof def); }
template <> inline void init(StandinMask& def) { standin_mask_init(&def, sizeof def); }
template <> inline void init(StandinOverride& def) { standin_override_init(&def, sizeof def); }
template <> inline void init(StandinPracticeDef& def) { standin_practice_def_init(&def, sizeof def); }
template <> inline void init(StandinRecorderDef& def) { standin_recorder_def_init(&def, sizeof def); }
template <> inline void init(StandinDuelDef& def) { standin_duel_def_init(&def, sizeof def); }
template <> inline void init(StandinTrainDef& def) { standin_train_def_init(&def, sizeof def); }
template <> inline void init(StandinTryoutDef& def) { standin_tryout_def_init(&def, sizeof def); }
}  // namespace detail

/// Opens ONNX Runtime's shared library, 1.17 or later, for the whole process and for good. Call it before loading a
/// policy that was imported from another trainer; no other needs it. Calling it again with the same file does
/// nothing.
Status load_onnx_runtime(const char* path);

/// Writes a whole file under a temporary name and renames it, so that a crash or a full disk never damages an older
/// file at `path`.
Status write_file(const char* path, Bytes bytes);

namespace detail {
/// Names an agent, which its context owns.
class AgentCalls : public detail::AgentId {
public:
    using AgentId::AgentId;

    /// Lends one of the outputs that an agent's imported graph gave for its latest decision, before any sampling. It
    /// may be any that the policy's mapping reads, recurrent state included. The values last until the next call that
    /// changes the context.
    Result<Span<const float>> onnx_output(const char* name) const;

    /// Sends a bot to within `radius` of a point, in the host's units; 0 is a metre and a half. Once there, it counts
    /// as arrived for good, and stays near. Its policy needs the bearing "goal", and the context's schema need not have
    /// that.
    Status go_to(const Point& place, float radius = 0) const;

    /// Has a bot keep within `radius` of a point, and go back whenever it has left. A radius of 0 is a metre and a
    /// half.
    Status hold(const Point& place, float radius = 0) const;

    /// Has a bot keep within `radius` of the reported entity with this id. A radius of 0 is a metre and a half.
    Status follow(std::uint64_t entity, float radius = 0) const;

    /// Ends a bot's order, so that it goes wherever its policy likes.
    Status roam() const;

    /// Has a bot do nothing until its next order. It goes on sensing.
    Status stop() const;

    /// Reads how a bot's order stands.
    Result<StandinOrderStatus> order_status() const;

    /// Has one agent hear a sound, from its last pose. This suits a host that decides who hears what.
    Status hear(const StandinSound& sound) const;

    /// Removes an agent, ending its episode.
    Status destroy() const;

    /// Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and planned. Call it
    /// before reporting the new episode's first input or buffers.
    Status reset() const;

    /// Resets an agent whose game could have gone on, as when a practice level is changed on a timer. Practice then
    /// counts on the rewards that were still to come, which it does not after any other reset.
    Status cut_episode() const;

    /// Takes an agent out of play with false, as when it dies, or puts it back. A change resets it.
    Status set_active(bool active) const;

    /// Gives an agent another body or team. A change of team starts a new episode in its recording.
    Status set_identity(std::uint64_t entity, std::uint32_t team) const;

    /// Has a distant bot decide only every `periods` periods, from 1 to 64. A recorded agent decides in every period
    /// all the same.
    Status set_decision_interval(std::uint32_t periods) const;

    /// Reads what an agent is doing.
    Result<StandinAgentStatus> status() const;

    /// Places an agent. The pose stands until the next call.
    Status set_pose(const StandinPose& pose) const;

    /// Sets one feature, in the units of its range. It stands until it is set again.
    Status set_feature(std::uint32_t feature, float value) const;

    /// Sets every feature, in the schema's order.
    Status set_features(Span<const float> values) const;

    /// Hands over a finished sight buffer for an agent created with `feeds_sight`: distances in the host's units by
    /// layer, pitch and yaw, and negative for nothing. It serves one decision.
    Status feed_sight(Span<const float> distances) const;

    /// Adds a finished audio buffer to what an agent has heard since its last decision: distances in the host's units
    /// by sound and direction, clockwise from ahead, and negative for silence.
    Status feed_hearing(Span<const float> distances) const;

    /// Copies out the observation of an agent's latest decision, laid out as `StandinSchemaInfo` says. The array's
    /// length must be its `observation_length`.
    Status observation(Span<float> values) const;

    /// Gives an agent a policy, or takes it away with null. A change clears the agent's memory. The policy also runs
    /// while a person or a script is in control, so that it can stand in with its memory warm. An empty handle is null.
    Status set_policy(const Policy& policy) const;

    /// Has an agent go on with a policy that has the schema and the widths of its own, as practice gives. Its memory
    /// and its style stay as they are.
    Status replace_policy(const Policy& next) const;

    /// Hands an agent to one of `STANDIN_SOURCE_*`. A policy that takes over holds the last input until its first
    /// decision.
    Status set_control(std::uint32_t control) const;

    /// Reports a person's or a script's input for this frame. Its controls stand until the next call, and several calls
    /// in one frame add up. Its turn must be 0 unless the agent has `STANDIN_AIM_FROM_INPUT`. `timing` is one of
    /// `STANDIN_INPUT_*`.
    Status set_input(const StandinAction& input, std::uint32_t timing) const;

    /// Reads what a bot does in this frame, as of the last step. It is idle under a person or a script.
    Result<StandinFrameAction> action() const;

    /// Reads what a bot has done since the last call, for a host that acts at another rate than it steps, as in fixed
    /// physics steps. Turns add up, each press is given once, and a tap is held for one call. The first call gives this
    /// frame's action.
    Result<StandinFrameAction> take_action() const;

    /// Weakens a bot from its next decision on.
    Status set_handicap(const StandinHandicap& handicap) const;

    /// Forbids actions from the next step on, until another mask is set.
    Status set_mask(const StandinMask& mask) const;

    /// Dictates parts of a bot's action from the next step on, until it is cleared. The bot goes on sensing and
    /// remembering, and its steps are recorded as a script's, with the parts that were left to it.
    Status set_override(const StandinOverride& dictated) const;

    /// Starts recording an agent, or stops with null. An empty handle is null.
    Status set_recorder(const Recorder& recorder) const;

    /// Labels an agent's recorded episodes from now on, as with "side" and "attack". A change starts a new episode in
    /// the recording, and an empty value removes the tag.
    Status set_tag(const char* key, const char* value) const;

    /// Adds a named event, such as "kill", to an agent's recording if it has one.
    Status record_event(const char* name, float value = 1) const;

    /// Sets how many rays an agent's sight costs, as one of `STANDIN_SIGHT_LEVEL_*`. Below full, the world is filled in
    /// from a few rays, and foes are still seen exactly. A person or a script that is being recorded, or is giving a
    /// lesson, gets every ray all the same.
    Status set_sight_level(std::uint32_t level) const;

    /// Reads an agent's sight level as it was last set, which is one of `STANDIN_SIGHT_LEVEL_*`.
    Result<std::uint32_t> sight_level() const;

    /// Saves one agent: its memory, its random stream and all that it has sensed and planned.
    Result<Buffer> save() const;

    /// Puts a saved agent's state into `agent`, in any context of the same schema. That agent must already have the
    /// saved one's policy, and keeps its own entity, team and recorder.
    Status restore(Bytes snapshot) const;

    /// Has a bot play in a style from its next decision on, or in none with null. Set its policy first: another policy
    /// starts in no style. An empty handle is null.
    Status set_style(const Style& style) const;

    /// Has a bot follow `lessons` before anything else, or stops that with null. They must have the context's schema.
    /// `fallback` is one of `STANDIN_FALLBACK_*`. Its policy's memory keeps running under a lesson. With no cues named
    /// and a policy to fall back on, lessons answer only where they overrule that policy. An empty handle is null.
    Status set_lessons(const Lessons& lessons, std::uint32_t fallback = STANDIN_FALLBACK_NETWORK) const;

    /// Hands an agent that has lessons to `STANDIN_SOURCE_HUMAN` or `STANDIN_SOURCE_SCRIPT`. Their input becomes its
    /// newest lesson, however the take-over ends.
    Status begin_lesson(std::uint32_t teacher = STANDIN_SOURCE_HUMAN) const;

    /// Hands an agent back to its bot, which follows the new lesson from its next decision. The result is the lesson's
    /// id, or 0 if no decision was shown.
    Result<std::uint64_t> end_lesson() const;

    /// Says why a bot with lessons made its latest decision.
    Result<StandinExplanation> explain() const;
};
}  // namespace detail

namespace detail {
/// The agents of one schema in one world. One thread at a time may use it, and any thread.
class ContextCalls : public Handle<StandinContext> {
public:
    /// Searches a map for the agents' ways: to where their orders send them, and to the targets of their routed
    /// bearings. Call it in each frame, after reporting and before listing the rays. It does about the work of
    /// expanding `budget` states, and a longer search goes on in the next call. Each way is searched twice a second if
    /// the budget allows, and is followed meanwhile. The map is in the context's axes and units.
    Status find_ways(const Nav& map, const StandinPathDef& def = defaults<StandinPathDef>(),
            std::uint64_t budget = UINT64_MAX);

    /// Creates an empty context.
    static Result<Context> create(const Schema& schema, const StandinContextDef& def = defaults<StandinContextDef>());

    /// Ends the frame, which lasts `elapsed_us` microseconds: agents whose senses are ready decide, and every bot gets
    /// its action for the frame. 0 is a pause. It allocates nothing and touches no file.
    Status step(std::uint64_t elapsed_us);

    /// Changes the two caps of `StandinContextDef`. 0 is no cap.
    Status set_caps(std::uint32_t max_decisions_per_frame, std::uint32_t max_rays_per_frame);

    /// Which of `STANDIN_KERNEL_*` runs the context's networks.
    Result<std::uint32_t> kernel() const;

    /// Reads the counters.
    Result<StandinCounters> counters() const;

    /// Takes the next warning, or one of kind `STANDIN_WARNING_NONE`. Each kind comes at most once in ten seconds of
    /// play.
    Result<StandinWarning> poll_warning();

    /// Replaces all entities. They stand until the next call.
    Status set_entities(Span<const StandinEntity> entities);

    /// Adds sounds. Each agent keeps what it hears until its next decision.
    Status add_sounds(Span<const StandinSound> sounds);

    /// Answers rays of the list with this ticket, in any order and any number of calls. A ray that has no answer when
    /// its agent decides shows no entities, and an answer after that is ignored.
    Status submit_hits(std::uint64_t ticket, Span<const StandinHit> hits);

    /// Says that the host's origin has moved to this point, given in the old coordinates. What was reported before
    /// stays where it was, and recorded positions do not jump.
    Status shift_origin(double x, double y, double z);

    /// Creates a recorder for contexts like this one. It writes a `.rec` file at `path`, or with a null `path` keeps
    /// its bytes for `standin_recorder_drain`.
    Result<Recorder> create_recorder(const char* path, const StandinRecorderDef& def = defaults<StandinRecorderDef>());

    /// Saves every agent, the schedule and the reported world. Call it between frames. The snapshot names policies but
    /// does not hold them.
    Result<Buffer> save() const;

    /// Goes back to a saved state, with the same agent ids, and from there repeats it bit for bit. The agents' policies
    /// are found among `policies` and those that the context has now. An agent that exists both now and then keeps its
    /// recorder and tags, in a new episode.
    Status restore(Bytes snapshot, Span<const Policy> policies = {});
};
}  // namespace detail

namespace detail {
/// A trainer's batches, network and schedule, for training elsewhere. Immutable, and shared by any number of threads.
class DatasetCalls : public Handle<StandinDataset> {
public:
    /// Takes what a trainer learns from, and its weights as they stand. The trainer is left as it was.
    static Result<Dataset> create(const Trainer& trainer);

    /// Describes a data set.
    Result<StandinDatasetInfo> info() const;

    /// Copies the policy's layers and then the twin's, in the order of their weights. The array's length must be their
    /// number.
    Status read_layers(Span<StandinLayer> layers) const;

    /// Copies the heads, in the order of their outputs. The array's length must be their number.
    Status read_heads(Span<StandinHead> heads) const;

    /// Copies the weights to start from: the policy's, and then the twin's. The array's length must be their number.
    Status read_weights(Span<float> weights) const;

    /// Unpacks some lanes of one batch, shuffled, mirrored and scaled as the trainer has them. Epochs count from 1, and
    /// 0 reads the held-out episodes. Each lane carries on in the next `window`. Each array has a row for each of a
    /// window's steps and then each of `lanes`, and is zero past a lane's end. Sight runs by row, column and layer.
    /// Targets are pairs: first whether the memory is cleared before the step and whether the step counts, then for
    /// each head its class and, for an axis, its offset.
    Status read(std::uint32_t epoch, std::uint32_t window, std::uint32_t first_lane, std::uint32_t lanes,
            Span<float> sight, Span<float> inputs, Span<float> targets) const;

    /// For the rows of `standin_dataset_read`, 1 for each head to learn from and 0 for the rest. They differ within a
    /// step that counts where an override left some heads to the bot. The array's length is rows times heads.
    Status read_shown(std::uint32_t epoch, std::uint32_t window, std::uint32_t first_lane, std::uint32_t lanes,
            Span<float> shown) const;

    /// The bytes of a `.standin` file with these weights, which are the policy's alone, and with the data's baselines,
    /// sensing delay and scaling, and a temperature. `epochs` and `val_nll` say how training went; negative means no
    /// score.
    Result<Buffer> policy(Span<const float> weights, std::uint32_t epochs, double val_nll = -1) const;

    /// Values the play of the round under way, which takes a third of a round's time, and gives its batches and the
    /// policy's weights. Every epoch has the same order, and there is none until a reward has occurred. The last layer
    /// also gives the outputs of any hand.
    static Result<Dataset> from_practice(const Practice& practice);

    /// For the rows of `standin_dataset_read`, the terms of practice's loss. A row starts with the log of its action's
    /// chance as the round began, its advantage, its temperature and the likeness. Then comes 1 for each head that the
    /// network picked. Then, for all outputs in turn: the clone's, what is added to them before the temperature divides
    /// them, and the weight of their squared difference from the clone's.
    Status read_practice(std::uint32_t window, std::uint32_t first_lane, std::uint32_t lanes, Span<float> terms) const;
};
}  // namespace detail

namespace detail {
/// Guards a target against a player's hand, and learns the player's habits. One thread at a time may use it, and any
/// thread.
class DuelCalls : public Handle<StandinDuel> {
public:
    /// Its whole state, with its settings, for a saved game.
    Result<Buffer> save() const;

    /// Says who won a point: the player if `player_won` is true. It learns from that, and turns the dial.
    Status score(bool player_won);

    /// Puts the paddle back on guard at the next step, as for a new round or after a teleport. It keeps what it has
    /// learned.
    Status new_round();

    /// Says how it is doing.
    Result<StandinDuelInfo> info() const;

    /// The names of its moves, in order. It has a line for each.
    Result<Lines> move_names() const;
};
}  // namespace detail

/// A recording on its way to becoming lessons. One thread at a time may use it, and any thread.
class LessonImport : public Handle<StandinLessonImport> {
public:
    /// Begins to do in slices what `standin_lessons_add_recording` does. It keeps the set and the recording.
    static Result<LessonImport> create(const Lessons& lessons, const Recording& recording);

    /// Does about as much work as reading `budget_steps` steps, and at least some. The last slice adds all the lessons
    /// as one change, and from then on the result is 1.
    Result<std::uint32_t> advance(std::uint64_t budget_steps) const;
};

namespace detail {
/// Demonstrations that a bot repeats at once, the newest first. Any number of agents and threads may share them, and a
/// change reaches each agent at its next decision.
class LessonsCalls : public Handle<StandinLessons> {
public:
    /// Creates an empty set. `settings` is TOML text that names the cues and their bins, or null to have them chosen.
    static Result<Lessons> create(const Schema& schema, const char* settings = nullptr);

    /// The bytes of a `.lessons` file.
    Result<Buffer> save() const;

    /// Creates the schema that agents must have to follow them.
    Result<Schema> schema() const;

    /// Describes a set.
    Result<StandinLessonsInfo> info() const;

    /// Describes the lesson at `index`, counted from the oldest. The calls that change one take its id.
    Result<StandinLesson> at(std::uint64_t index) const;

    /// Makes a lesson of each unbroken run of a person's or a script's steps in a recording. Agents on other threads do
    /// not wait for it. `standin_lesson_import_create` spreads the same work over frames.
    Status add(const Recording& recording) const;

    /// Renames a lesson, with at most 64 bytes.
    Status set_name(std::uint64_t id, const char* name) const;

    /// True has bots ignore a lesson.
    Status set_muted(std::uint64_t id, bool muted) const;

    /// Removes a lesson.
    Status remove(std::uint64_t id) const;

    /// Takes back the latest change: a new lesson, a name, a mute or a removal. It goes back 64 changes, but not past
    /// loading. The result is 0 if there was none.
    Result<std::uint32_t> undo() const;

    /// Names the cues that corrections of a policy go by, the weightiest first. It has a line for each. It is empty
    /// where the settings name cues.
    Result<Lines> chosen_cues() const;

    /// Asks a policy and the lessons at every step of some recordings, as a bot with both would. Give it the policy's
    /// training data, where the policy needs little correction. It needs a build with training.
    Result<StandinLessonsReview> review(const Policy& policy, Span<const Recording> recordings) const;
};
}  // namespace detail

namespace detail {
/// Where characters can walk, and what each place costs. One thread at a time may use it and its routes.
class NavCalls : public Handle<StandinNav> {
public:
    /// Creates a map with no parts.
    static Result<Nav> create(const StandinNavDef& def = defaults<StandinNavDef>());

    /// Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with.
    Status add_saved(Bytes file);

    /// Adds the parts in a `.navmap` file.
    Status add_file(const char* path);

    /// The bytes of a `.navmap` file with one part or `STANDIN_NAV_ALL_PARTS`: its ground, its baked visibility, its
    /// costs and its frags.
    Result<Buffer> save(std::uint32_t part = STANDIN_NAV_ALL_PARTS) const;

    /// Takes a part away, with its costs and its frags.
    Status remove_part(std::uint32_t part);

    /// Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round from `budget`
    /// corners. The result is true when nothing is left. Call it after parts change, and once there are costs.
    Result<bool> prepare(std::uint32_t budget = UINT32_MAX);

    /// Describes a map.
    Result<StandinNavInfo> info() const;

    /// Says that the host's origin has moved to this point, given in the old coordinates.
    Status shift_origin(double x, double y, double z);

    /// Creates a route with no goal.
    Result<Route> create_route(const StandinPathDef& def = defaults<StandinPathDef>()) const;

    /// Lends the ids of the region under a point, and of every one whose centre is within `radius`. They last until the
    /// next such call. An id names its region for as long as the part is loaded.
    Result<Span<const std::uint64_t>> regions_near(const Point& position, float radius = 0);

    /// Describes a region.
    Result<StandinRegionInfo> region(std::uint64_t id) const;

    /// Sets the costs of some regions. Routes that are under way search again at their next advance.
    Status set_costs(Span<const std::uint64_t> regions, const StandinRegionCosts& costs);

    /// Says where the known enemies stand, with a point for each. What they see comes from the baked visibility.
    Status set_enemies(Span<const Point> feet);

    /// Adds to the frag map where a killer stood and where the victim died. Each is a point, or null.
    Status record_kill(const std::optional<Point>& killer, const std::optional<Point>& victim);

    /// Keeps this share of every count in the frag map. 0 clears it.
    Status fade_frags(float kept);

    /// Lends the next rays to cast against the level, to bake visibility: about `budget`. The count is 0 once all is
    /// baked. They last until the next call that changes the map.
    Result<Span<const StandinRay>> list_bake_rays(std::uint32_t budget);

    /// Takes one answer for each ray that was last listed, in any order.
    Status submit_bake_hits(Span<const StandinHit> hits);

    /// Bakes about `budget` rays' worth against a scene. The result is true when all is baked.
    Result<bool> bake(const Scene& scene, std::uint32_t budget);

    /// Lends the lines of one of `STANDIN_DRAW_*`. They last until the next such call.
    Result<Span<const StandinDebugLine>> debug_lines(std::uint32_t layer);
};
}  // namespace detail

/// How someone thinks that queues should form. Immutable, so any number of threads and actors may share it.
class Norms : public Handle<StandinNorms> {
public:
    /// Parses TOML text. An error gives the line and the cause.
    static Result<Norms> parse(const char* toml);

    /// Any of "arrival", "elders-first", "shortest-queue", "exits-first", "nearest-free-task" and "panic", with commas
    /// between them.
    static Result<Norms> preset(const char* names);
};

namespace detail {
/// A trained network, ready to run. Immutable, and shared by any number of contexts and threads.
class PolicyCalls : public Handle<StandinPolicy> {
public:
    /// Reads the bytes of a `.standin` file.
    static Result<Policy> from_memory(Bytes file);

    /// Reads a `.standin` file.
    static Result<Policy> load(const char* path);

    /// Describes a policy.
    Result<StandinPolicyInfo> info() const;

    /// Creates the schema that it was trained with.
    Result<Schema> schema() const;

    /// Copies the bytes of a `.standin` file without its float weights: a fifth of the size and the same play, but no
    /// further training.
    static Result<Buffer> strip(Bytes file);

    /// Reads the temperature that it plays at, which an agent's handicap multiplies.
    Result<float> temperature() const;

    /// Copies the bytes of a `.standin` file, to play at `temperature`, from 0 to 100. At 1 a bot acts as variously as
    /// its teacher did. Below 1 it keeps more to its likeliest actions, and so slips less.
    static Result<Buffer> with_temperature(Bytes file, float temperature);

    /// Names each setting that differs between a policy and some recordings, and that changes what their steps mean to
    /// it, such as the sensing delay or a layer's team.
    Result<Lines> mismatches(Span<const Recording> recordings) const;

    /// Scores a policy on every step of some recordings, with memory kept through each episode.
    Result<StandinScore> score(Span<const Recording> recordings) const;
};
}  // namespace detail

/// Improves a clone from the rewards in its own play, a round at a time. It belongs to no context. One thread at a time
/// may use it, and any thread.
class Practice : public Handle<StandinPractice> {
public:
    /// Starts to practise from the bytes of a `.standin` file that has not been stripped. `rewards` says what each
    /// event is worth, times its value, as in "kill=1,death=-1".
    static Result<Practice> create(Bytes clone, const char* rewards,
            const StandinPracticeDef& def = defaults<StandinPracticeDef>());

    /// Goes on from the bytes that `standin_practice_save` gave for the same clone. Other rewards start a new list of
    /// rounds.
    Status resume(Bytes saved);

    /// Begins a round with the bot's own play. Steps count if the newest policy drew them, or the one before it.
    Status begin_round(Span<const Recording> recordings);

    /// Works for about as long as training on `budget_steps` takes, and on at least one batch. A whole round is about
    /// six times its steps.
    Result<StandinPracticeProgress> advance(std::uint64_t budget_steps);

    /// The policy to play, as the last whole round left it. Hand it to `standin_agent_replace_policy`.
    Result<Policy> policy() const;

    /// Gives the bytes of a `.standin` file with that policy, and with all that `standin_practice_resume` needs.
    Result<Buffer> save() const;

    /// The number of rounds that are done.
    Result<std::uint32_t> round_count() const;

    /// Reads a point of the reward curve. Round 0 is the clone's own play.
    Result<StandinPracticeRound> round(std::uint32_t index) const;

    /// Says what was amiss in the last round, such as a reward that never occurred.
    Result<Lines> warnings() const;

    /// Ends a round with the weights that were learned from its data set. One that went beyond `max_kl` is shortened.
    Status end_round(Span<const float> weights);

    /// The unclipped gradient of the batch that the round under way last learned from, as a mean over its rows, for
    /// checking another trainer against.
    Status read_gradient(Span<float> gradient) const;
};

/// Collects the steps of any number of agents. Any thread may use it, also while its contexts step.
class Recorder : public Handle<StandinRecorder> {
public:
    /// Compresses what has been recorded and writes it out, but for each agent's last two seconds. Call it about once a
    /// second. After a failed write nothing is lost, and a later flush tries again.
    Status flush() const;

    /// Flushes everything and ends the recording. Stop recording each agent first, or its last decision is left out.
    /// Closing twice is harmless.
    Status close() const;

    /// Takes the bytes that flushes have finished, from a recorder without a file. Joined in order, they are a `.rec`
    /// file.
    Result<Buffer> drain() const;

    /// Reads a recorder's counts.
    Result<StandinRecorderStats> stats() const;
};

/// Demonstrations, read into memory. Immutable, and safe on any number of threads.
class Recording : public Handle<StandinRecording> {
public:
    /// Reads the bytes of a `.rec` file. Damage after its header is no error: see `damaged_bytes`.
    static Result<Recording> from_memory(Bytes file);

    /// Reads a `.rec` file.
    static Result<Recording> load(const char* path);

    /// Describes a recording.
    Result<StandinRecordingInfo> info() const;

    /// Creates the schema that it was recorded with.
    Result<Schema> schema() const;

    /// Describes an episode. They are numbered from 0, in the order in which they began.
    Result<StandinEpisodeInfo> episode(std::uint64_t episode) const;

    /// Copies all of an episode's steps. The array's length must be their number.
    Status read_steps(std::uint64_t episode, Span<StandinStep> steps) const;

    /// Copies the observation that each step answered, as `standin_agent_observation` gives them. The array's length is
    /// the number of steps times the schema's `observation_length`.
    Status read_observations(std::uint64_t episode, Span<float> values) const;

    /// Copies all of an episode's events, in order. The array's length must be their number.
    Status read_events(std::uint64_t episode, Span<StandinEvent> events) const;

    /// Copies all of an episode's tags, in the order of their keys. The array's length must be their number.
    Status read_tags(std::uint64_t episode, Span<StandinTag> tags) const;
};

/// Makes a recording for another schema, from one whose recorder kept the world. One thread may use it at a time.
class Resensing : public Handle<StandinResensing> {
public:
    /// Starts sensing a recording again with `schema`. It takes the episodes whose tag "level" has the value `level`.
    /// For a recording of one level, `level` may be null.
    static Result<Resensing> create(const Recording& recording, const Schema& schema, const char* level = nullptr);

    /// Lists the rays of the next observation, in the recorded game's axes and units, and around its first origin. They
    /// are lent until the next call on `resensing`. At the end there are none.
    Result<Span<const StandinRay>> list_rays();

    /// Answers every listed ray, in any order. Cast them against the level alone: entities come from the recording.
    Status submit_hits(Span<const StandinHit> hits);

    /// Reads how far it has come.
    Result<StandinResensingProgress> progress() const;

    /// Takes the bytes of the new `.rec` file, once no rays are left. That file does not hold the world.
    Result<Buffer> finish();
};

namespace detail {
/// One character's way to a goal: a search, and the path that comes of it.
class RouteCalls : public Handle<StandinRoute> {
public:
    /// Changes what is wanted. If that differs, the next advance searches again.
    Status set_def(const StandinPathDef& def);

    /// Replaces the table for `STANDIN_PATH_BY_RULES`. The usual one is straight under fire, in a hurry, or within 8 m
    /// of an enemy.
    Status set_rules(Span<const StandinPathRule> rules);

    /// Gives the rules their facts: `STANDIN_SITUATION_*` bits, and how many metres away the nearest enemy is, or a
    /// negative number for none.
    Status set_situation(std::uint32_t bits, float enemy_metres = -1);

    /// Sets out for a goal. Each end is a point. Nothing is searched until the route advances.
    Status start(const Point& from, const Point& to);

    /// Forgets the goal and the path.
    Status stop();

    /// Does about the work of expanding `budget` states. If the map's parts or costs have changed, it starts again from
    /// where the character was last steered, once it has a path to keep meanwhile. Call it each frame; with nothing to
    /// do it costs next to nothing.
    Result<StandinRouteInfo> advance(std::uint64_t budget = UINT64_MAX);

    /// Call it each frame in place of starting and advancing, for a target that moves. It searches again only once
    /// `replan_share` of the path is walked, or the target has gone that far.
    Result<StandinRouteInfo> chase(const Point& from, const Point& to, std::uint64_t budget = UINT64_MAX);

    /// Lends the best path so far, from its start. It lasts until the next such call.
    Result<Span<const StandinWaypoint>> waypoints();

    /// How near the path comes to the ground's edge, in metres, or the clearance asked for if that is less. It falls
    /// short only where the search found no wider way.
    Result<float> clearance();

    /// Says what a character should do, with its feet at a point. If it has lost its path, the next advance searches
    /// again from there.
    Result<StandinSteering> steer(const Point& feet);
};
}  // namespace detail

namespace detail {
/// Triangles to cast rays against, in place of an engine's ray caster. Safe on any number of threads, also while parts
/// are added and removed: a cast sees the parts that were there when it began.
class SceneCalls : public Handle<StandinScene> {
public:
    /// Creates a scene that blocks nothing until parts are added.
    static Result<Scene> create_empty();

    /// Removes a mesh that `standin_scene_add_part` added. To move one, add it anew and remove the old.
    Status remove_part(std::uint64_t part);
};
}  // namespace detail

namespace detail {
/// What a character senses and does. Immutable, and safe on any number of threads.
class SchemaCalls : public Handle<StandinSchema> {
public:
    /// Creates the same schema with `goals = true`. A policy that is trained with it gains a bearing named "goal",
    /// which is labelled from where each player really went next, and so takes orders.
    Result<Schema> with_goals() const;

    /// Creates one of the schemas that come with the library: "tactical-shooter" or "deathmatch".
    static Result<Schema> preset(const char* name);

    /// Creates a schema from bytes of TOML, with or without a terminator.
    static Result<Schema> from_memory(Bytes data);

    /// Creates a schema from a TOML file.
    static Result<Schema> load(const char* path);

    /// The schema's TOML, valid as long as the schema.
    Result<const char*> text() const;

    /// Describes a schema.
    Result<StandinSchemaInfo> info() const;

    /// The length of the list that `field`, one of `STANDIN_FIELD_*`, names.
    Result<std::uint32_t> count(std::uint32_t field) const;

    /// The name at an index of a list, valid as long as the schema.
    Result<const char*> name(std::uint32_t field, std::uint32_t index) const;

    /// The index of a name in a list. Look names up once, and keep the indices.
    Result<std::uint32_t> index(std::uint32_t field, const char* name) const;

    /// The rising degrees that `which`, one of `STANDIN_ANGLES_*`, names. They are valid as long as the schema, and
    /// there are none if it has no sight or no aim.
    Result<Span<const float>> angles(std::uint32_t which) const;

    /// The action with no turn and every control at its default.
    Result<StandinAction> idle_action() const;

    /// Creates the same schema with a style for each value that the tag `key` has in the recordings. A policy that is
    /// trained with it can play in each, in a blend, or in none.
    Result<Schema> with_styles(const char* key, Span<const Recording> recordings) const;
};
}  // namespace detail

namespace detail {
/// Actors who queue for resources, under ids of the host's choosing that are not 0. It only passes on what each can
/// see: every actor decides alone. One thread at a time may use it, and any thread.
class SocietyCalls : public Handle<StandinSociety> {
public:
    /// Takes an actor away. Others forget it once they have not seen it for a while.
    Status remove_actor(std::uint64_t actor);

    /// Sets a fact that norms may name as `actor.NAME`. A trait is a fact of 1, and one that was never set is 0.
    Status set_actor_fact(std::uint64_t actor, const char* name, double value);

    /// Sets a fact that norms may name as `pair.NAME`, for when the first actor stands ahead of the second.
    Status set_pair_fact(std::uint64_t ahead, std::uint64_t behind, const char* name, double value);

    /// Says where an actor's feet are, as a point.
    Status set_position(std::uint64_t actor, const Point& feet);

    /// Makes an actor want one of these resources, or any if there are none. It gives up any place that it had.
    Status request_any(std::uint64_t actor, Span<const std::uint64_t> resources = {});

    /// An actor is done with its resource, or no longer wants one.
    Status leave(std::uint64_t actor);

    /// Shows `viewer` another actor's tags as they are now, for a host with senses of its own.
    Status perceive(std::uint64_t viewer, std::uint64_t seen);

    /// Says what an actor should be doing.
    Result<StandinActorStatus> status(std::uint64_t actor) const;

    /// Takes the oldest change of phase, or one whose actor is 0. The latest 65,536 are kept.
    Result<StandinPhaseChange> poll_event();

    /// Creates a society with nobody in it.
    static Result<Society> create(const StandinSocietyDef& def = defaults<StandinSocietyDef>());

    /// Adds a resource, or moves or changes it. Every actor knows of every resource.
    Status set_resource(std::uint64_t resource, const StandinResourceDef& def);

    /// Takes a resource away. Those who wanted it choose another, or become idle.
    Status remove_resource(std::uint64_t resource);

    /// Sets a fact that norms may name as `resource.NAME`. One that was never set is 0.
    Status set_resource_fact(std::uint64_t resource, const char* name, double value);

    /// Moves on by a frame; 0 is a pause. Those who are due all decide on the tags as they were before it.
    Status step(std::uint64_t elapsed_us);

    /// Lends the queue for a resource as `viewer` believes it to be, first to go first, until the next such call. An
    /// idle or untagged actor believes only what `standin_society_perceive` has shown it.
    Result<Span<const std::uint64_t>> queue(std::uint64_t viewer, std::uint64_t resource);
};
}  // namespace detail

/// A way for a policy to play. Immutable, and safe on any number of threads.
class Style : public Handle<StandinStyle> {
public:
    /// Creates one of the styles that a policy's schema lists.
    static Result<Style> named(const char* name);

    /// Creates the style that lies `share` of the way from this one to `other`, from 0 to 1. To weaken a style, `other`
    /// may be null. An empty handle is null.
    Result<Style> blend(const Style& other, float share) const;

    /// Creates the style in which a policy best predicts the person or the script in the recordings. Two minutes of
    /// play are enough, and take about a second, so call it on a worker. The policy may be stripped, and stays as it
    /// is.
    static Result<Style> fit(const Policy& policy, Span<const Recording> recordings);

    /// Reads a `.style` file.
    static Result<Style> load(const char* path);

    /// Reads the bytes of a `.style` file.
    static Result<Style> from_memory(Bytes data);

    /// Gives the bytes of a `.style` file, which are a few hundred.
    Result<Buffer> save() const;
};

namespace detail {
/// Learns a policy from recordings. It belongs to no context. One thread at a time may use it, and any thread.
class TrainerCalls : public Handle<StandinTrainer> {
public:
    /// Creates a trainer that starts from random weights. The policy gets `schema`, which the recordings must match by
    /// name. With no `validation` recordings, some of `train`'s episodes are held out.
    static Result<Trainer> create(const Schema& schema, const StandinTrainDef& def, Span<const Recording> train,
            Span<const Recording> validation = {});

    /// Like `standin_trainer_create`, but starts from the bytes of a `.standin` file that has not been stripped, and
    /// keeps its schema and its widths.
    static Result<Trainer> from_policy(Bytes file, const StandinTrainDef& def, Span<const Recording> train,
            Span<const Recording> validation = {});

    /// Creates a trainer that goes on from a checkpoint's bytes, with the same recordings in the same order.
    static Result<Trainer> resume(Bytes checkpoint, std::uint32_t threads, Span<const Recording> train,
            Span<const Recording> validation = {});

    /// Works through about `budget_steps` recorded steps, and at least one batch of them. Size A does roughly ten
    /// thousand a second on one thread.
    Result<StandinProgress> advance(std::uint64_t budget_steps);

    /// The bytes of a `.standin` file: the best epoch so far, or the weights as they stand if none has been validated.
    Result<Buffer> policy() const;

    /// The trainer's whole state, for `standin_trainer_resume`.
    Result<Buffer> checkpoint() const;

    /// Scores the trainer's policy as a game would run it: on the held-out episodes, or on the training ones if none
    /// are held out.
    Result<StandinScore> score() const;

    /// Says what is wrong with the policy, its recordings or its training, each with the change to make. It has a line
    /// for each finding, and is empty if all is well. It takes seconds.
    Result<Lines> advice() const;

    /// The loss and the unclipped gradient of the batch that a trainer last learned from, as means over its steps, for
    /// checking another trainer against. The order and count are those of `standin_dataset_weights`. The loss is the
    /// policy's, with its axes' offsets.
    Result<double> read_gradient(Span<float> gradient) const;
};
}  // namespace detail

namespace detail {
/// Finds the policy and the temperature that score best in the host's game. All candidates meet the same rounds, and
/// the worse half is dropped after each heat. One thread at a time may use it, and any thread.
class TryoutCalls : public Handle<StandinTryout> {
public:
    /// Creates a tryout with no candidates yet.
    static Result<Tryout> create(const StandinTryoutDef& def = defaults<StandinTryoutDef>());

    /// Adds the bytes of a `.standin` file, as one candidate for each temperature. Any that is there already is left
    /// out. The first policy, as it was given, is the default. Add all before the first round.
    Status add(const char* name, Bytes file);

    /// Adds a trainer's policy, and then its other checkpoints. `name` comes before their own names, and may be empty.
    Status add_trainer(const char* name, const Trainer& trainer);

    /// Hands out a round. Several may be played at once. The ticket is 0 when the tryout has finished, or while the
    /// last rounds of a heat await their scores.
    Result<StandinTryoutRound> next_round();

    /// A candidate, ready to play at its temperature.
    Result<Policy> policy(std::uint32_t candidate) const;

    /// Says how a round went. Higher is better.
    Status report(std::uint64_t ticket, double score);

    /// Gives back a round that could not be played, to be handed out again.
    Status abandon(std::uint64_t ticket);

    /// Says how far it has come, and which candidate is best.
    Result<StandinTryoutProgress> progress() const;

    /// Says how a candidate has done.
    Result<StandinTryoutStanding> standing(std::uint32_t candidate) const;

    /// The standings as a table, and the verdict on a last line.
    Result<Lines> table() const;

    /// The bytes of a candidate's `.standin` file, with its temperature stored.
    Result<Buffer> file(std::uint32_t candidate) const;
};
}  // namespace detail

/// Learns which of some options earns most in which state. One thread at a time may use it, and any thread.
class Weapons : public Handle<StandinWeapons> {
public:
    /// Creates a chooser from TOML `settings`. Null gives the preset: a rifle, a shotgun, a machine gun and a knife, by
    /// the enemy's distance and speed in metres.
    static Result<Weapons> create(const char* settings = nullptr, std::uint64_t seed = 0);

    /// Creates a chooser that goes on exactly as a saved one would have.
    static Result<Weapons> from_memory(Bytes saved);

    /// Its whole state, with its settings, for a saved game.
    Result<Buffer> save() const;

    /// Describes a chooser.
    Result<StandinWeaponsInfo> info() const;

    /// The names of the state's values, then those of the options, in order. It has a line for each.
    Result<Lines> names() const;

    /// Picks one of the options whose bits are set in `in_hand`. Bits past the last option are ignored.
    Result<StandinWeaponChoice> choose(Span<const float> state, std::uint64_t in_hand = UINT64_MAX);

    /// Says how a choice turned out, from 0 to 1. It may come late and in any order, or never: the latest 256 choices
    /// wait for theirs.
    Status reward(std::uint64_t ticket, float reward);

    /// Learns from a use that it did not choose, such as a player's.
    Status observe(Span<const float> state, std::uint32_t option, float reward);

    /// What it has learned, with the most rewarding first. It has a line for each rule.
    Result<Lines> rules() const;

    /// The preset's reward, (1 + 9 distance) x damage / 10. Each argument is a share of its greatest value, and is
    /// clamped.
    static Result<float> shot_reward(float distance, float damage);
};

}  // namespace standin
