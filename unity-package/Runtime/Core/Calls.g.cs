// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
using System;
using System.Collections.Generic;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Names an agent, which its context owns.</summary>
    public readonly unsafe partial struct Agent
    {
        /// <summary>Copies one of the outputs that an agent's imported graph gave for its latest decision, before any
        /// sampling. It may be any that the policy's mapping reads, recurrent state included.</summary>
        public float[] GetOnnxOutput(string name)
        {
            StandinError error;
            float* first;
            nuint lent;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_agent_onnx_output(Owner, Id, nameRaw, &first, &lent, &error), &error);
            return new ReadOnlySpan<float>(first, (int)lent).ToArray();
        }

        /// <summary>Sends a bot to within `radius` of a point, in the host's units; 0 is a metre and a half. Once
        /// there, it counts as arrived for good, and stays near. Its policy needs the bearing "goal", and the context's
        /// schema need not have that.</summary>
        public void GoTo(Point place, float radius = 0)
        {
            StandinError error;
            Check(Native.standin_agent_go_to(Owner, Id, (double*)&place, radius, &error), &error);
        }

        /// <summary>Has a bot keep within `radius` of a point, and go back whenever it has left. A radius of 0 is a
        /// metre and a half.</summary>
        public void Hold(Point place, float radius = 0)
        {
            StandinError error;
            Check(Native.standin_agent_hold(Owner, Id, (double*)&place, radius, &error), &error);
        }

        /// <summary>Has a bot keep within `radius` of the reported entity with this id. A radius of 0 is a metre and a
        /// half.</summary>
        public void Follow(ulong entity, float radius = 0)
        {
            StandinError error;
            Check(Native.standin_agent_follow(Owner, Id, entity, radius, &error), &error);
        }

        /// <summary>Ends a bot's order, so that it goes wherever its policy likes.</summary>
        public void Roam()
        {
            StandinError error;
            Check(Native.standin_agent_roam(Owner, Id, &error), &error);
        }

        /// <summary>Has a bot do nothing until its next order. It goes on sensing.</summary>
        public void Stop()
        {
            StandinError error;
            Check(Native.standin_agent_stop(Owner, Id, &error), &error);
        }

        /// <summary>Reads how a bot's order stands.</summary>
        public StandinOrderStatus GetOrderStatus()
        {
            StandinError error;
            StandinOrderStatus result;
            Check(Native.standin_agent_order_status(Owner, Id, &result, (nuint)sizeof(StandinOrderStatus), &error),
                    &error);
            return result;
        }

        /// <summary>Has one agent hear a sound, from its last pose. This suits a host that decides who hears
        /// what.</summary>
        public void Hear(StandinSound sound)
        {
            StandinError error;
            Check(Native.standin_agent_hear(Owner, Id, &sound, (nuint)sizeof(StandinSound), &error), &error);
        }

        /// <summary>Removes an agent, ending its episode.</summary>
        public void Destroy()
        {
            StandinError error;
            Check(Native.standin_agent_destroy(Owner, Id, &error), &error);
        }

        /// <summary>Starts a new episode, as after a respawn or a teleport: the agent forgets what it sensed and
        /// planned. Call it before reporting the new episode's first input or buffers.</summary>
        public void Reset()
        {
            StandinError error;
            Check(Native.standin_agent_reset(Owner, Id, &error), &error);
        }

        /// <summary>Resets an agent whose game could have gone on, as when a practice level is changed on a timer.
        /// Practice then counts on the rewards that were still to come, which it does not after any other
        /// reset.</summary>
        public void CutEpisode()
        {
            StandinError error;
            Check(Native.standin_agent_cut_episode(Owner, Id, &error), &error);
        }

        /// <summary>Takes an agent out of play with false, as when it dies, or puts it back. A change resets
        /// it.</summary>
        public void SetActive(bool active)
        {
            StandinError error;
            Check(Native.standin_agent_set_active(Owner, Id, active ? 1u : 0u, &error), &error);
        }

        /// <summary>Gives an agent another body or team. A change of team starts a new episode in its
        /// recording.</summary>
        public void SetIdentity(ulong entity, uint team)
        {
            StandinError error;
            Check(Native.standin_agent_set_identity(Owner, Id, entity, team, &error), &error);
        }

        /// <summary>Has a distant bot decide only every `periods` periods, from 1 to 64. A recorded agent decides in
        /// every period all the same.</summary>
        public void SetDecisionInterval(uint periods)
        {
            StandinError error;
            Check(Native.standin_agent_set_decision_interval(Owner, Id, periods, &error), &error);
        }

        /// <summary>Reads what an agent is doing.</summary>
        public StandinAgentStatus GetStatus()
        {
            StandinError error;
            StandinAgentStatus result;
            Check(Native.standin_agent_status(Owner, Id, &result, (nuint)sizeof(StandinAgentStatus), &error), &error);
            return result;
        }

        /// <summary>Places an agent. The pose stands until the next call.</summary>
        public void SetPose(StandinPose pose)
        {
            StandinError error;
            Check(Native.standin_agent_set_pose(Owner, Id, &pose, &error), &error);
        }

        /// <summary>Sets one feature, in the units of its range. It stands until it is set again.</summary>
        public void SetFeature(uint feature, float value)
        {
            StandinError error;
            Check(Native.standin_agent_set_feature(Owner, Id, feature, value, &error), &error);
        }

        /// <summary>Sets every feature, in the schema's order.</summary>
        public void SetFeatures(ReadOnlySpan<float> values)
        {
            StandinError error;
            fixed (float* valuesRaw = values)
                Check(Native.standin_agent_set_features(Owner, Id, valuesRaw, (nuint)values.Length, &error), &error);
        }

        /// <summary>Hands over a finished sight buffer for an agent created with `feeds_sight`: distances in the host's
        /// units by layer, pitch and yaw, and negative for nothing. It serves one decision.</summary>
        public void FeedSight(ReadOnlySpan<float> distances)
        {
            StandinError error;
            fixed (float* distancesRaw = distances)
                Check(Native.standin_agent_feed_sight(Owner, Id, distancesRaw, (nuint)distances.Length, &error),
                        &error);
        }

        /// <summary>Adds a finished audio buffer to what an agent has heard since its last decision: distances in the
        /// host's units by sound and direction, clockwise from ahead, and negative for silence.</summary>
        public void FeedHearing(ReadOnlySpan<float> distances)
        {
            StandinError error;
            fixed (float* distancesRaw = distances)
                Check(Native.standin_agent_feed_hearing(Owner, Id, distancesRaw, (nuint)distances.Length, &error),
                        &error);
        }

        /// <summary>Copies out the observation of an agent's latest decision, laid out as `StandinSchemaInfo` says. The
        /// array's length must be its `observation_length`.</summary>
        public void GetObservation(Span<float> values)
        {
            StandinError error;
            fixed (float* valuesRaw = values)
                Check(Native.standin_agent_observation(Owner, Id, valuesRaw, (nuint)values.Length, &error), &error);
        }

        /// <summary>Gives an agent a policy, or takes it away with null. A change clears the agent's memory. The policy
        /// also runs while a person or a script is in control, so that it can stand in with its memory warm.</summary>
        public void SetPolicy(Policy policy)
        {
            StandinError error;
            Check(Native.standin_agent_set_policy(Owner, Id, policy?.Handle ?? IntPtr.Zero, &error), &error);
        }

        /// <summary>Has an agent go on with a policy that has the schema and the widths of its own, as practice gives.
        /// Its memory and its style stay as they are.</summary>
        public void ReplacePolicy(Policy next)
        {
            StandinError error;
            Check(Native.standin_agent_replace_policy(Owner, Id, next.Handle, &error), &error);
        }

        /// <summary>Hands an agent to one of `STANDIN_SOURCE_*`. A policy that takes over holds the last input until
        /// its first decision.</summary>
        public void SetControl(Source control)
        {
            StandinError error;
            Check(Native.standin_agent_set_control(Owner, Id, (uint)control, &error), &error);
        }

        /// <summary>Reports a person's or a script's input for this frame. Its controls stand until the next call, and
        /// several calls in one frame add up. Its turn must be 0 unless the agent has `STANDIN_AIM_FROM_INPUT`.
        /// `timing` is one of `STANDIN_INPUT_*`.</summary>
        public void SetInput(StandinAction input, InputTiming timing)
        {
            StandinError error;
            Check(Native.standin_agent_set_input(Owner, Id, &input, (uint)timing, &error), &error);
        }

        /// <summary>Reads what a bot does in this frame, as of the last step. It is idle under a person or a
        /// script.</summary>
        public StandinFrameAction GetAction()
        {
            StandinError error;
            StandinFrameAction result;
            Check(Native.standin_agent_action(Owner, Id, &result, (nuint)sizeof(StandinFrameAction), &error), &error);
            return result;
        }

        /// <summary>Reads what a bot has done since the last call, for a host that acts at another rate than it steps,
        /// as in fixed physics steps. Turns add up, each press is given once, and a tap is held for one call. The first
        /// call gives this frame's action.</summary>
        public StandinFrameAction TakeAction()
        {
            StandinError error;
            StandinFrameAction result;
            Check(Native.standin_agent_take_action(Owner, Id, &result, (nuint)sizeof(StandinFrameAction), &error),
                    &error);
            return result;
        }

        /// <summary>Weakens a bot from its next decision on.</summary>
        public void SetHandicap(StandinHandicap handicap)
        {
            StandinError error;
            Check(Native.standin_agent_set_handicap(Owner, Id, &handicap, &error), &error);
        }

        /// <summary>Forbids actions from the next step on, until another mask is set.</summary>
        public void SetMask(StandinMask mask)
        {
            StandinError error;
            Check(Native.standin_agent_set_mask(Owner, Id, &mask, &error), &error);
        }

        /// <summary>Dictates parts of a bot's action from the next step on, until it is cleared. The bot goes on
        /// sensing and remembering, and its steps are recorded as a script's, with the parts that were left to
        /// it.</summary>
        public void SetOverride(StandinOverride dictated)
        {
            StandinError error;
            Check(Native.standin_agent_set_override(Owner, Id, &dictated, &error), &error);
        }

        /// <summary>Starts recording an agent, or stops with null.</summary>
        public void SetRecorder(Recorder recorder)
        {
            StandinError error;
            Check(Native.standin_agent_set_recorder(Owner, Id, recorder?.Handle ?? IntPtr.Zero, &error), &error);
        }

        /// <summary>Adds a named event, such as "kill", to an agent's recording if it has one.</summary>
        public void RecordEvent(string name, float value = 1)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_agent_record_event(Owner, Id, nameRaw, value, &error), &error);
        }

        /// <summary>Sets how many rays an agent's sight costs, as one of `STANDIN_SIGHT_LEVEL_*`. Below full, the world
        /// is filled in from a few rays, and foes are still seen exactly. A person or a script that is being recorded,
        /// or is giving a lesson, gets every ray all the same.</summary>
        public void SetSightLevel(SightLevel level)
        {
            StandinError error;
            Check(Native.standin_agent_set_sight_level(Owner, Id, (uint)level, &error), &error);
        }

        /// <summary>Reads an agent's sight level as it was last set, which is one of `STANDIN_SIGHT_LEVEL_*`.</summary>
        public SightLevel GetSightLevel()
        {
            StandinError error;
            uint result;
            Check(Native.standin_agent_sight_level(Owner, Id, &result, &error), &error);
            return (SightLevel)result;
        }

        /// <summary>Saves one agent: its memory, its random stream and all that it has sensed and planned.</summary>
        public byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_agent_save(Owner, Id, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Puts a saved agent's state into `agent`, in any context of the same schema. That agent must already
        /// have the saved one's policy, and keeps its own entity, team and recorder.</summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            StandinError error;
            fixed (byte* snapshotRaw = snapshot)
                Check(Native.standin_agent_restore(Owner, Id, snapshotRaw, (nuint)snapshot.Length, &error), &error);
        }

        /// <summary>Has a bot play in a style from its next decision on, or in none with null. Set its policy first:
        /// another policy starts in no style.</summary>
        public void SetStyle(Style style)
        {
            StandinError error;
            Check(Native.standin_agent_set_style(Owner, Id, style?.Handle ?? IntPtr.Zero, &error), &error);
        }

        /// <summary>Has a bot follow `lessons` before anything else, or stops that with null. They must have the
        /// context's schema. `fallback` is one of `STANDIN_FALLBACK_*`. Its policy's memory keeps running under a
        /// lesson. With no cues named and a policy to fall back on, lessons answer only where they overrule that
        /// policy.</summary>
        public void SetLessons(Lessons lessons, Fallback fallback = Fallback.Network)
        {
            StandinError error;
            Check(Native.standin_agent_set_lessons(Owner, Id, lessons?.Handle ?? IntPtr.Zero, (uint)fallback, &error),
                    &error);
        }

        /// <summary>Hands an agent that has lessons to `STANDIN_SOURCE_HUMAN` or `STANDIN_SOURCE_SCRIPT`. Their input
        /// becomes its newest lesson, however the take-over ends.</summary>
        public void BeginLesson(Source teacher = Source.Human)
        {
            StandinError error;
            Check(Native.standin_agent_begin_lesson(Owner, Id, (uint)teacher, &error), &error);
        }

        /// <summary>Hands an agent back to its bot, which follows the new lesson from its next decision. The result is
        /// the lesson's id, or 0 if no decision was shown.</summary>
        public ulong EndLesson()
        {
            StandinError error;
            ulong result;
            Check(Native.standin_agent_end_lesson(Owner, Id, &result, &error), &error);
            return result;
        }

        /// <summary>Says why a bot with lessons made its latest decision.</summary>
        public StandinExplanation Explain()
        {
            StandinError error;
            StandinExplanation result;
            Check(Native.standin_agent_explain(Owner, Id, &result, (nuint)sizeof(StandinExplanation), &error), &error);
            return result;
        }
    }

    /// <summary>The agents of one schema in one world. One thread at a time may use it, and any thread.</summary>
    public sealed unsafe partial class Context : NativeObject
    {
        internal Context(IntPtr handle) : base(handle) { }

        /// <summary>Searches a map for the agents' ways: to where their orders send them, and to the targets of their
        /// routed bearings. Call it in each frame, after reporting and before listing the rays. It does about the work
        /// of expanding `budget` states, and a longer search goes on in the next call. Each way is searched twice a
        /// second if the budget allows, and is followed meanwhile. The map is in the context's axes and
        /// units.</summary>
        public void FindWays(NavMap map, StandinPathDef def, ulong budget = ulong.MaxValue)
        {
            StandinError error;
            Check(Native.standin_context_find_ways(Handle, map.Handle, &def, budget, &error), &error);
        }

        /// <summary>Creates an empty context.</summary>
        public Context(Schema schema, StandinContextDef def) : this(Create(schema, def)) { }

        static IntPtr Create(Schema schema, StandinContextDef def)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_context_create(Native.Version, schema.Handle, &def, &result, &error), &error);
            return result;
        }

        /// <summary>Ends the frame, which lasts `elapsedUs` microseconds: agents whose senses are ready decide, and
        /// every bot gets its action for the frame. 0 is a pause. It allocates nothing and touches no file.</summary>
        public void Step(ulong elapsedUs)
        {
            StandinError error;
            Check(Native.standin_context_step(Handle, elapsedUs, &error), &error);
        }

        /// <summary>Changes the two caps of `StandinContextDef`. 0 is no cap.</summary>
        public void SetCaps(uint maxDecisionsPerFrame, uint maxRaysPerFrame)
        {
            StandinError error;
            Check(Native.standin_context_set_caps(Handle, maxDecisionsPerFrame, maxRaysPerFrame, &error), &error);
        }

        /// <summary>Reads the counters.</summary>
        public StandinCounters GetCounters()
        {
            StandinError error;
            StandinCounters result;
            Check(Native.standin_context_counters(Handle, &result, (nuint)sizeof(StandinCounters), &error), &error);
            return result;
        }

        /// <summary>Replaces all entities. They stand until the next call.</summary>
        public void SetEntities(ReadOnlySpan<StandinEntity> entities)
        {
            StandinError error;
            fixed (StandinEntity* entitiesRaw = entities)
                Check(Native.standin_context_set_entities(Handle, entitiesRaw, (nuint)entities.Length,
                        (nuint)sizeof(StandinEntity), &error), &error);
        }

        /// <summary>Answers rays of the list with this ticket, in any order and any number of calls. A ray that has no
        /// answer when its agent decides shows no entities, and an answer after that is ignored.</summary>
        public void SubmitHits(ulong ticket, ReadOnlySpan<StandinHit> hits)
        {
            StandinError error;
            fixed (StandinHit* hitsRaw = hits)
                Check(Native.standin_context_submit_hits(Handle, ticket, hitsRaw, (nuint)hits.Length, &error), &error);
        }

        /// <summary>Creates a recorder for contexts like this one. It writes a `.rec` file at `path`, or with a null
        /// `path` keeps its bytes for `standin_recorder_drain`.</summary>
        public Recorder CreateRecorder(string path, StandinRecorderDef def)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* pathRaw = Utf8(path, stackalloc byte[TextRoom]))
                Check(Native.standin_recorder_create(Handle, pathRaw, &def, &result, &error), &error);
            return new Recorder(result);
        }

        /// <summary>Saves every agent, the schedule and the reported world. Call it between frames. The snapshot names
        /// policies but does not hold them.</summary>
        public byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_context_save(Handle, &result, &error), &error);
            return Take(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Closing();
            Native.standin_context_destroy(handle, null);
        }
    }

    /// <summary>Guards a target against a player's hand, and learns the player's habits. One thread at a time may
    /// use it, and any thread.</summary>
    public sealed unsafe partial class Duel
    {
        /// <summary>Creates a duellist from TOML `settings`, which may be null.</summary>
        public Duel(StandinDuelDef def, string settings = null) : this(Create(def, settings)) { }

        static IntPtr Create(StandinDuelDef def, string settings)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* settingsRaw = Utf8(settings, stackalloc byte[TextRoom]))
                Check(Native.standin_duel_create(Native.Version, &def, settingsRaw, &result, &error), &error);
            return result;
        }

        /// <summary>Creates a duellist that goes on exactly as a saved one would have.</summary>
        public static Duel FromBytes(StandinDuelDef def, ReadOnlySpan<byte> saved)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* savedRaw = saved)
                Check(Native.standin_duel_from_memory(Native.Version, &def, savedRaw, (nuint)saved.Length, &result,
                        &error), &error);
            return new Duel(result);
        }

        /// <summary>Its whole state, with its settings, for a saved game.</summary>
        public override byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_duel_save(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Says who won a point: the player if `playerWon` is true. It learns from that, and turns the
        /// dial.</summary>
        public void Score(bool playerWon)
        {
            StandinError error;
            Check(Native.standin_duel_score(Handle, playerWon ? 1u : 0u, &error), &error);
        }

        /// <summary>Puts the paddle back on guard at the next step, as for a new round or after a teleport. It keeps
        /// what it has learned.</summary>
        public void Reset()
        {
            StandinError error;
            Check(Native.standin_duel_reset(Handle, &error), &error);
        }

        /// <summary>Says how it is doing.</summary>
        public StandinDuelInfo GetInfo()
        {
            StandinError error;
            StandinDuelInfo result;
            Check(Native.standin_duel_info(Handle, &result, (nuint)sizeof(StandinDuelInfo), &error), &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_duel_destroy(handle);
        }
    }

    /// <summary>A recording on its way to becoming lessons. One thread at a time may use it, and any
    /// thread.</summary>
    public sealed unsafe partial class LessonImport : NativeObject
    {
        internal LessonImport(IntPtr handle) : base(handle) { }

        /// <summary>Begins to do in slices what `standin_lessons_add_recording` does. It keeps the set and the
        /// recording.</summary>
        public static LessonImport Create(Lessons lessons, Recording recording)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_lesson_import_create(lessons.Handle, recording.Handle, &result, &error), &error);
            return new LessonImport(result);
        }

        /// <summary>Does about as much work as reading `budgetSteps` steps, and at least some. The last slice adds all
        /// the lessons as one change, and from then on the result is true.</summary>
        public bool Advance(ulong budgetSteps)
        {
            StandinError error;
            uint result;
            Check(Native.standin_lesson_import_advance(Handle, budgetSteps, &result, &error), &error);
            return result != 0;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_lesson_import_destroy(handle);
        }
    }

    /// <summary>Demonstrations that a bot repeats at once, the newest first. Any number of agents and threads may
    /// share them, and a change reaches each agent at its next decision.</summary>
    public sealed unsafe partial class Lessons : NativeObject
    {
        internal Lessons(IntPtr handle) : base(handle) { }

        /// <summary>Creates an empty set. `settings` is TOML text that names the cues and their bins, or null to have
        /// them chosen.</summary>
        public static Lessons Create(Schema schema, string settings = null)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* settingsRaw = Utf8(settings, stackalloc byte[TextRoom]))
                Check(Native.standin_lessons_create(schema.Handle, settingsRaw, &result, &error), &error);
            return new Lessons(result);
        }

        /// <summary>Reads the bytes of a `.lessons` file. `schema` and `settings` may be null, for the file's own. A
        /// schema carries the lessons over to a later version of theirs, and other settings bin them afresh.</summary>
        public static Lessons FromBytes(ReadOnlySpan<byte> file, Schema schema = null, string settings = null)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
            fixed (byte* settingsRaw = Utf8(settings, stackalloc byte[TextRoom]))
                Check(Native.standin_lessons_from_memory(fileRaw, (nuint)file.Length, schema?.Handle ?? IntPtr.Zero,
                        settingsRaw, &result, &error), &error);
            return new Lessons(result);
        }

        /// <summary>The bytes of a `.lessons` file.</summary>
        public byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_lessons_save(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Creates the schema that agents must have to follow them.</summary>
        public Schema CreateSchema()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_lessons_schema(Handle, &result, &error), &error);
            return new Schema(result);
        }

        /// <summary>Describes a set.</summary>
        public StandinLessonsInfo GetInfo()
        {
            StandinError error;
            StandinLessonsInfo result;
            Check(Native.standin_lessons_info(Handle, &result, (nuint)sizeof(StandinLessonsInfo), &error), &error);
            return result;
        }

        /// <summary>Makes a lesson of each unbroken run of a person's or a script's steps in a recording. Agents on
        /// other threads do not wait for it. `standin_lesson_import_create` spreads the same work over
        /// frames.</summary>
        public void Add(Recording recording)
        {
            StandinError error;
            Check(Native.standin_lessons_add_recording(Handle, recording.Handle, &error), &error);
        }

        /// <summary>Renames a lesson, with at most 64 bytes.</summary>
        public void SetName(ulong id, string name)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_lessons_set_name(Handle, id, nameRaw, &error), &error);
        }

        /// <summary>True has bots ignore a lesson.</summary>
        public void SetMuted(ulong id, bool muted)
        {
            StandinError error;
            Check(Native.standin_lessons_set_muted(Handle, id, muted ? 1u : 0u, &error), &error);
        }

        /// <summary>Removes a lesson.</summary>
        public void Remove(ulong id)
        {
            StandinError error;
            Check(Native.standin_lessons_remove(Handle, id, &error), &error);
        }

        /// <summary>Takes back the latest change: a new lesson, a name, a mute or a removal. It goes back 64 changes,
        /// but not past loading. The result is false if there was none.</summary>
        public bool Undo()
        {
            StandinError error;
            uint result;
            Check(Native.standin_lessons_undo(Handle, &result, &error), &error);
            return result != 0;
        }

        /// <summary>Names the cues that corrections of a policy go by, the weightiest first. It has a line for each. It
        /// is empty where the settings name cues.</summary>
        public string GetChosenCues()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_lessons_chosen_cues(Handle, &result, &error), &error);
            return TakeText(result);
        }

        /// <summary>Asks a policy and the lessons at every step of some recordings, as a bot with both would. Give it
        /// the policy's training data, where the policy needs little correction. It needs a build with
        /// training.</summary>
        public StandinLessonsReview Review(Policy policy, IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            StandinLessonsReview result;
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_lessons_review(Handle, policy.Handle, recordingsRaw,
                        (nuint)(recordings?.Count ?? 0), &result, (nuint)sizeof(StandinLessonsReview), &error), &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_lessons_destroy(handle);
        }
    }

    /// <summary>Where characters can walk, and what each place costs. One thread at a time may use it and its
    /// routes.</summary>
    public sealed unsafe partial class NavMap : NativeObject
    {
        internal NavMap(IntPtr handle) : base(handle) { }

        /// <summary>Creates a map with no parts.</summary>
        public NavMap(StandinNavDef def) : this(Create(def)) { }

        static IntPtr Create(StandinNavDef def)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_nav_create(Native.Version, &def, &result, &error), &error);
            return result;
        }

        /// <summary>Adds level square cells as a part. A map holds either meshes, or grids of one cell size. `origin`
        /// is a point: the outer corner of the first cell. Columns run along the host's first horizontal axis, and rows
        /// along its second. A cell of 0 is blocked, 1 is open, and 2 must be crouched through.</summary>
        public void AddGrid(uint part, Point origin, double cellSize, uint columns, ReadOnlySpan<byte> cells,
                ReadOnlySpan<StandinNavLink> links = default)
        {
            StandinError error;
            fixed (byte* cellsRaw = cells)
            fixed (StandinNavLink* linksRaw = links)
                Check(Native.standin_nav_add_grid(Handle, part, (double*)&origin, cellSize, columns, cellsRaw,
                        (nuint)cells.Length, linksRaw, (nuint)links.Length, &error), &error);
        }

        /// <summary>Adds the parts in the bytes of a `.navmap` file, under the ids that they were saved with.</summary>
        public void AddSaved(ReadOnlySpan<byte> file)
        {
            StandinError error;
            fixed (byte* fileRaw = file)
                Check(Native.standin_nav_add_saved(Handle, fileRaw, (nuint)file.Length, &error), &error);
        }

        /// <summary>Adds the parts in a `.navmap` file.</summary>
        public void AddFile(string path)
        {
            StandinError error;
            fixed (byte* pathRaw = Utf8(path, stackalloc byte[TextRoom]))
                Check(Native.standin_nav_add_file(Handle, pathRaw, &error), &error);
        }

        /// <summary>The bytes of a `.navmap` file with one part or `STANDIN_NAV_ALL_PARTS`: its ground, its baked
        /// visibility, its costs and its frags.</summary>
        public byte[] Save(uint part = Native.NavAllParts)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_nav_save(Handle, part, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Takes a part away, with its costs and its frags.</summary>
        public void RemovePart(uint part)
        {
            StandinError error;
            Check(Native.standin_nav_remove_part(Handle, part, &error), &error);
        }

        /// <summary>Makes searches on a mesh faster, a slice at a time. Each call does about the work of looking round
        /// from `budget` corners. The result is true when nothing is left. Call it after parts change, and once there
        /// are costs.</summary>
        public bool Prepare(uint budget = uint.MaxValue)
        {
            StandinError error;
            uint result;
            Check(Native.standin_nav_prepare(Handle, budget, &result, &error), &error);
            return result != 0;
        }

        /// <summary>Describes a map.</summary>
        public StandinNavInfo GetInfo()
        {
            StandinError error;
            StandinNavInfo result;
            Check(Native.standin_nav_info(Handle, &result, (nuint)sizeof(StandinNavInfo), &error), &error);
            return result;
        }

        /// <summary>Says that the host's origin has moved to this point, given in the old coordinates.</summary>
        public void ShiftOrigin(double x, double y, double z)
        {
            StandinError error;
            Check(Native.standin_nav_shift_origin(Handle, x, y, z, &error), &error);
        }

        /// <summary>Lends the ids of the region under a point, and of every one whose centre is within `radius`. They
        /// last until the next such call. An id names its region for as long as the part is loaded.</summary>
        public ReadOnlySpan<ulong> RegionsNear(Point position, float radius = 0)
        {
            StandinError error;
            ulong* first;
            nuint lent;
            Check(Native.standin_nav_regions_near(Handle, (double*)&position, radius, &first, &lent, &error), &error);
            return new ReadOnlySpan<ulong>(first, (int)lent);
        }

        /// <summary>Describes a region.</summary>
        public StandinRegionInfo GetRegion(ulong id)
        {
            StandinError error;
            StandinRegionInfo result;
            Check(Native.standin_nav_region_info(Handle, id, &result, (nuint)sizeof(StandinRegionInfo), &error),
                    &error);
            return result;
        }

        /// <summary>Sets the costs of some regions. Routes that are under way search again at their next
        /// advance.</summary>
        public void SetCosts(ReadOnlySpan<ulong> regions, StandinRegionCosts costs)
        {
            StandinError error;
            fixed (ulong* regionsRaw = regions)
                Check(Native.standin_nav_set_costs(Handle, regionsRaw, (nuint)regions.Length, &costs, &error), &error);
        }

        /// <summary>Says where the known enemies stand, with a point for each. What they see comes from the baked
        /// visibility.</summary>
        public void SetEnemies(ReadOnlySpan<Point> feet)
        {
            StandinError error;
            fixed (Point* feetRaw = feet)
                Check(Native.standin_nav_set_enemies(Handle, (double*)feetRaw, (nuint)feet.Length, &error), &error);
        }

        /// <summary>Adds to the frag map where a killer stood and where the victim died. Each is a point, or
        /// null.</summary>
        public void RecordKill(Point? killer, Point? victim)
        {
            StandinError error;
            Point killerRaw = killer.GetValueOrDefault();
            Point victimRaw = victim.GetValueOrDefault();
            Check(Native.standin_nav_record_kill(Handle, killer.HasValue ? (double*)&killerRaw : null,
                    victim.HasValue ? (double*)&victimRaw : null, &error), &error);
        }

        /// <summary>Keeps this share of every count in the frag map. 0 clears it.</summary>
        public void FadeFrags(float kept)
        {
            StandinError error;
            Check(Native.standin_nav_fade_frags(Handle, kept, &error), &error);
        }

        /// <summary>Lends the next rays to cast against the level, to bake visibility: about `budget`. The count is 0
        /// once all is baked. They last until the next call that changes the map.</summary>
        public ReadOnlySpan<StandinRay> ListBakeRays(uint budget)
        {
            StandinError error;
            StandinRay* first;
            nuint lent;
            Check(Native.standin_nav_list_bake_rays(Handle, budget, &first, &lent, &error), &error);
            return new ReadOnlySpan<StandinRay>(first, (int)lent);
        }

        /// <summary>Takes one answer for each ray that was last listed, in any order.</summary>
        public void SubmitBakeHits(ReadOnlySpan<StandinHit> hits)
        {
            StandinError error;
            fixed (StandinHit* hitsRaw = hits)
                Check(Native.standin_nav_submit_bake_hits(Handle, hitsRaw, (nuint)hits.Length, &error), &error);
        }

        /// <summary>Bakes about `budget` rays' worth against a scene. The result is true when all is baked.</summary>
        public bool Bake(RayScene scene, uint budget)
        {
            StandinError error;
            uint result;
            Check(Native.standin_nav_bake(Handle, scene.Handle, budget, &result, &error), &error);
            return result != 0;
        }

        /// <summary>Lends the lines of one of `STANDIN_DRAW_*`. They last until the next such call.</summary>
        public ReadOnlySpan<StandinDebugLine> GetDebugLines(DebugLayer layer)
        {
            StandinError error;
            StandinDebugLine* first;
            nuint lent;
            Check(Native.standin_nav_debug_lines(Handle, (uint)layer, &first, &lent, &error), &error);
            return new ReadOnlySpan<StandinDebugLine>(first, (int)lent);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_nav_destroy(handle);
        }
    }

    /// <summary>How someone thinks that queues should form. Immutable, so any number of threads and actors may
    /// share it.</summary>
    public sealed unsafe partial class Norms : NativeObject
    {
        internal Norms(IntPtr handle) : base(handle) { }

        /// <summary>Parses TOML text. An error gives the line and the cause.</summary>
        public static Norms Parse(string toml)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* tomlRaw = Utf8(toml, stackalloc byte[TextRoom]))
                Check(Native.standin_norms_parse(tomlRaw, &result, &error), &error);
            return new Norms(result);
        }

        /// <summary>Any of "arrival", "elders-first", "shortest-queue", "exits-first", "nearest-free-task" and "panic",
        /// with commas between them.</summary>
        public static Norms Preset(string names)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* namesRaw = Utf8(names, stackalloc byte[TextRoom]))
                Check(Native.standin_norms_preset(namesRaw, &result, &error), &error);
            return new Norms(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_norms_destroy(handle);
        }
    }

    /// <summary>A trained network, ready to run. Immutable, and shared by any number of contexts and
    /// threads.</summary>
    public sealed unsafe partial class Policy : NativeObject
    {
        internal Policy(IntPtr handle) : base(handle) { }

        /// <summary>Reads the bytes of a `.standin` file.</summary>
        public static Policy FromBytes(ReadOnlySpan<byte> file)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
                Check(Native.standin_policy_from_memory(fileRaw, (nuint)file.Length, &result, &error), &error);
            return new Policy(result);
        }

        /// <summary>Describes a policy.</summary>
        public StandinPolicyInfo GetInfo()
        {
            StandinError error;
            StandinPolicyInfo result;
            Check(Native.standin_policy_info(Handle, &result, (nuint)sizeof(StandinPolicyInfo), &error), &error);
            return result;
        }

        /// <summary>Creates the schema that it was trained with.</summary>
        public Schema CreateSchema()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_policy_schema(Handle, &result, &error), &error);
            return new Schema(result);
        }

        /// <summary>Copies the bytes of a `.standin` file without its float weights: a fifth of the size and the same
        /// play, but no further training.</summary>
        public static byte[] Strip(ReadOnlySpan<byte> file)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
                Check(Native.standin_policy_strip(fileRaw, (nuint)file.Length, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Reads the temperature that it plays at, which an agent's handicap multiplies.</summary>
        public float Temperature
        {
            get
            {
                StandinError error;
                float result;
                Check(Native.standin_policy_temperature(Handle, &result, &error), &error);
                return result;
            }
        }

        /// <summary>Copies the bytes of a `.standin` file, to play at `temperature`, from 0 to 100. At 1 a bot acts as
        /// variously as its teacher did. Below 1 it keeps more to its likeliest actions, and so slips less.</summary>
        public static byte[] WithTemperature(ReadOnlySpan<byte> file, float temperature)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
                Check(Native.standin_policy_with_temperature(fileRaw, (nuint)file.Length, temperature, &result,
                        &error), &error);
            return Take(result);
        }

        /// <summary>Names each setting that differs between a policy and some recordings, and that changes what their
        /// steps mean to it, such as the sensing delay or a layer's team.</summary>
        public string GetMismatches(IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            IntPtr result;
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_policy_mismatches(Handle, recordingsRaw, (nuint)(recordings?.Count ?? 0), &result,
                        &error), &error);
            return TakeText(result);
        }

        /// <summary>Scores a policy on every step of some recordings, with memory kept through each episode.</summary>
        public StandinScore Score(IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            StandinScore result;
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_policy_score(Handle, recordingsRaw, (nuint)(recordings?.Count ?? 0), &result,
                        (nuint)sizeof(StandinScore), &error), &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_policy_destroy(handle);
        }
    }

    /// <summary>Improves a clone from the rewards in its own play, a round at a time. It belongs to no context. One
    /// thread at a time may use it, and any thread.</summary>
    public sealed unsafe partial class Practice : NativeObject
    {
        internal Practice(IntPtr handle) : base(handle) { }

        /// <summary>Starts to practise from the bytes of a `.standin` file that has not been stripped. `rewards` says
        /// what each event is worth, times its value, as in "kill=1,death=-1".</summary>
        public Practice(ReadOnlySpan<byte> clone, string rewards, StandinPracticeDef def) : this(Create(clone, rewards,
                def)) { }

        static IntPtr Create(ReadOnlySpan<byte> clone, string rewards, StandinPracticeDef def)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* cloneRaw = clone)
            fixed (byte* rewardsRaw = Utf8(rewards, stackalloc byte[TextRoom]))
                Check(Native.standin_practice_create(Native.Version, cloneRaw, (nuint)clone.Length, rewardsRaw, &def,
                        &result, &error), &error);
            return result;
        }

        /// <summary>Goes on from the bytes that `standin_practice_save` gave for the same clone. Other rewards start a
        /// new list of rounds.</summary>
        public void Resume(ReadOnlySpan<byte> saved)
        {
            StandinError error;
            fixed (byte* savedRaw = saved)
                Check(Native.standin_practice_resume(Handle, savedRaw, (nuint)saved.Length, &error), &error);
        }

        /// <summary>Begins a round with the bot's own play. Steps count if the newest policy drew them, or the one
        /// before it.</summary>
        public void BeginRound(IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_practice_begin_round(Handle, recordingsRaw, (nuint)(recordings?.Count ?? 0),
                        &error), &error);
        }

        /// <summary>Works for about as long as training on `budgetSteps` takes, and on at least one batch. A whole
        /// round is about six times its steps.</summary>
        public StandinPracticeProgress Advance(ulong budgetSteps)
        {
            StandinError error;
            StandinPracticeProgress result;
            Check(Native.standin_practice_advance(Handle, budgetSteps, &result, (nuint)sizeof(StandinPracticeProgress),
                    &error), &error);
            return result;
        }

        /// <summary>The policy to play, as the last whole round left it. Hand it to
        /// `standin_agent_replace_policy`.</summary>
        public Policy CreatePolicy()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_practice_policy(Handle, &result, &error), &error);
            return new Policy(result);
        }

        /// <summary>Gives the bytes of a `.standin` file with that policy, and with all that `standin_practice_resume`
        /// needs.</summary>
        public byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_practice_save(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>The number of rounds that are done.</summary>
        public uint GetRoundCount()
        {
            StandinError error;
            uint result;
            Check(Native.standin_practice_round_count(Handle, &result, &error), &error);
            return result;
        }

        /// <summary>Reads a point of the reward curve. Round 0 is the clone's own play.</summary>
        public StandinPracticeRound GetRound(uint index)
        {
            StandinError error;
            StandinPracticeRound result;
            Check(Native.standin_practice_round(Handle, index, &result, (nuint)sizeof(StandinPracticeRound), &error),
                    &error);
            return result;
        }

        /// <summary>Says what was amiss in the last round, such as a reward that never occurred.</summary>
        public string GetWarnings()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_practice_warnings(Handle, &result, &error), &error);
            return TakeText(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_practice_destroy(handle);
        }
    }

    /// <summary>Collects the steps of any number of agents. Any thread may use it, also while its contexts
    /// step.</summary>
    public sealed unsafe partial class Recorder : NativeObject
    {
        internal Recorder(IntPtr handle) : base(handle) { }

        /// <summary>Compresses what has been recorded and writes it out, but for each agent's last two seconds. Call it
        /// about once a second. After a failed write nothing is lost, and a later flush tries again.</summary>
        public void Flush()
        {
            StandinError error;
            Check(Native.standin_recorder_flush(Handle, &error), &error);
        }

        /// <summary>Flushes everything and ends the recording. Stop recording each agent first, or its last decision is
        /// left out. Closing twice is harmless.</summary>
        public void Close()
        {
            StandinError error;
            Check(Native.standin_recorder_close(Handle, &error), &error);
        }

        /// <summary>Takes the bytes that flushes have finished, from a recorder without a file. Joined in order, they
        /// are a `.rec` file.</summary>
        public byte[] Drain()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_recorder_drain(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Reads a recorder's counts.</summary>
        public StandinRecorderStats GetStats()
        {
            StandinError error;
            StandinRecorderStats result;
            Check(Native.standin_recorder_stats(Handle, &result, (nuint)sizeof(StandinRecorderStats), &error), &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Closing();
            Native.standin_recorder_destroy(handle, null);
        }
    }

    /// <summary>Demonstrations, read into memory. Immutable, and safe on any number of threads.</summary>
    public sealed unsafe partial class Recording : NativeObject
    {
        internal Recording(IntPtr handle) : base(handle) { }

        /// <summary>Reads the bytes of a `.rec` file. Damage after its header is no error: see
        /// `damaged_bytes`.</summary>
        public static Recording FromBytes(ReadOnlySpan<byte> file)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
                Check(Native.standin_recording_from_memory(fileRaw, (nuint)file.Length, &result, &error), &error);
            return new Recording(result);
        }

        /// <summary>Reads a `.rec` file.</summary>
        public static Recording Load(string path)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* pathRaw = Utf8(path, stackalloc byte[TextRoom]))
                Check(Native.standin_recording_load(pathRaw, &result, &error), &error);
            return new Recording(result);
        }

        /// <summary>Describes a recording.</summary>
        public StandinRecordingInfo GetInfo()
        {
            StandinError error;
            StandinRecordingInfo result;
            Check(Native.standin_recording_info(Handle, &result, (nuint)sizeof(StandinRecordingInfo), &error), &error);
            return result;
        }

        /// <summary>Creates the schema that it was recorded with.</summary>
        public Schema CreateSchema()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_recording_schema(Handle, &result, &error), &error);
            return new Schema(result);
        }

        /// <summary>Describes an episode. They are numbered from 0, in the order in which they began.</summary>
        public StandinEpisodeInfo GetEpisode(ulong episode)
        {
            StandinError error;
            StandinEpisodeInfo result;
            Check(Native.standin_episode_info(Handle, episode, &result, (nuint)sizeof(StandinEpisodeInfo), &error),
                    &error);
            return result;
        }

        /// <summary>Copies the observation that each step answered, as `standin_agent_observation` gives them. The
        /// array's length is the number of steps times the schema's `observation_length`.</summary>
        public void ReadObservations(ulong episode, Span<float> values)
        {
            StandinError error;
            fixed (float* valuesRaw = values)
                Check(Native.standin_episode_observations(Handle, episode, valuesRaw, (nuint)values.Length, &error),
                        &error);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_recording_destroy(handle);
        }
    }

    /// <summary>Makes a recording for another schema, from one whose recorder kept the world. One thread may use it
    /// at a time.</summary>
    public sealed unsafe partial class Resensing : NativeObject
    {
        internal Resensing(IntPtr handle) : base(handle) { }

        /// <summary>Starts sensing a recording again with `schema`. It takes the episodes whose tag "level" has the
        /// value `level`. For a recording of one level, `level` may be null.</summary>
        public Resensing(Recording recording, Schema schema, string level = null) : this(Create(recording, schema,
                level)) { }

        static IntPtr Create(Recording recording, Schema schema, string level)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* levelRaw = Utf8(level, stackalloc byte[TextRoom]))
                Check(Native.standin_resensing_create(recording.Handle, schema.Handle, levelRaw, &result, &error),
                        &error);
            return result;
        }

        /// <summary>Lists the rays of the next observation, in the recorded game's axes and units, and around its first
        /// origin. They are lent until the next call on `resensing`. At the end there are none.</summary>
        public ReadOnlySpan<StandinRay> ListRays()
        {
            StandinError error;
            StandinRay* first;
            nuint lent;
            Check(Native.standin_resensing_list_rays(Handle, &first, &lent, &error), &error);
            return new ReadOnlySpan<StandinRay>(first, (int)lent);
        }

        /// <summary>Answers every listed ray, in any order. Cast them against the level alone: entities come from the
        /// recording.</summary>
        public void SubmitHits(ReadOnlySpan<StandinHit> hits)
        {
            StandinError error;
            fixed (StandinHit* hitsRaw = hits)
                Check(Native.standin_resensing_submit_hits(Handle, hitsRaw, (nuint)hits.Length, &error), &error);
        }

        /// <summary>Reads how far it has come.</summary>
        public StandinResensingProgress GetProgress()
        {
            StandinError error;
            StandinResensingProgress result;
            Check(Native.standin_resensing_progress(Handle, &result, (nuint)sizeof(StandinResensingProgress), &error),
                    &error);
            return result;
        }

        /// <summary>Takes the bytes of the new `.rec` file, once no rays are left. That file does not hold the
        /// world.</summary>
        public byte[] Finish()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_resensing_finish(Handle, &result, &error), &error);
            return Take(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_resensing_destroy(handle);
        }
    }

    /// <summary>One character's way to a goal: a search, and the path that comes of it.</summary>
    public sealed unsafe partial class Route : NativeObject
    {
        internal Route(IntPtr handle) : base(handle) { }

        /// <summary>Creates a route with no goal.</summary>
        public Route(NavMap map, StandinPathDef def) : this(Create(map, def)) { }

        static IntPtr Create(NavMap map, StandinPathDef def)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_route_create(map.Handle, &def, &result, &error), &error);
            return result;
        }

        /// <summary>Changes what is wanted. If that differs, the next advance searches again.</summary>
        public void SetDef(StandinPathDef def)
        {
            StandinError error;
            Check(Native.standin_route_set_def(Handle, &def, &error), &error);
        }

        /// <summary>Replaces the table for `STANDIN_PATH_BY_RULES`. The usual one is straight under fire, in a hurry,
        /// or within 8 m of an enemy.</summary>
        public void SetRules(ReadOnlySpan<StandinPathRule> rules)
        {
            StandinError error;
            fixed (StandinPathRule* rulesRaw = rules)
                Check(Native.standin_route_set_rules(Handle, rulesRaw, (nuint)rules.Length, &error), &error);
        }

        /// <summary>Gives the rules their facts: `STANDIN_SITUATION_*` bits, and how many metres away the nearest enemy
        /// is, or a negative number for none.</summary>
        public void SetSituation(Situation bits, float enemyMetres = -1)
        {
            StandinError error;
            Check(Native.standin_route_set_situation(Handle, (uint)bits, enemyMetres, &error), &error);
        }

        /// <summary>Sets out for a goal. Each end is a point. Nothing is searched until the route advances.</summary>
        public void Start(Point from, Point to)
        {
            StandinError error;
            Check(Native.standin_route_start(Handle, (double*)&from, (double*)&to, &error), &error);
        }

        /// <summary>Forgets the goal and the path.</summary>
        public void Stop()
        {
            StandinError error;
            Check(Native.standin_route_stop(Handle, &error), &error);
        }

        /// <summary>Does about the work of expanding `budget` states. If the map's parts or costs have changed, it
        /// starts again from where the character was last steered, once it has a path to keep meanwhile. Call it each
        /// frame; with nothing to do it costs next to nothing.</summary>
        public StandinRouteInfo Advance(ulong budget = ulong.MaxValue)
        {
            StandinError error;
            StandinRouteInfo result;
            Check(Native.standin_route_advance(Handle, budget, &result, (nuint)sizeof(StandinRouteInfo), &error),
                    &error);
            return result;
        }

        /// <summary>Call it each frame in place of starting and advancing, for a target that moves. It searches again
        /// only once `replan_share` of the path is walked, or the target has gone that far.</summary>
        public StandinRouteInfo Chase(Point from, Point to, ulong budget = ulong.MaxValue)
        {
            StandinError error;
            StandinRouteInfo result;
            Check(Native.standin_route_chase(Handle, (double*)&from, (double*)&to, budget, &result,
                    (nuint)sizeof(StandinRouteInfo), &error), &error);
            return result;
        }

        /// <summary>Lends the best path so far, from its start. It lasts until the next such call.</summary>
        public ReadOnlySpan<StandinWaypoint> GetWaypoints()
        {
            StandinError error;
            StandinWaypoint* first;
            nuint lent;
            Check(Native.standin_route_waypoints(Handle, &first, &lent, &error), &error);
            return new ReadOnlySpan<StandinWaypoint>(first, (int)lent);
        }

        /// <summary>How near the path comes to the ground's edge, in metres, or the clearance asked for if that is
        /// less. It falls short only where the search found no wider way.</summary>
        public float GetClearance()
        {
            StandinError error;
            float result;
            Check(Native.standin_route_clearance(Handle, &result, &error), &error);
            return result;
        }

        /// <summary>Says what a character should do, with its feet at a point. If it has lost its path, the next
        /// advance searches again from there.</summary>
        public StandinSteering Steer(Point feet)
        {
            StandinError error;
            StandinSteering result;
            Check(Native.standin_route_steer(Handle, (double*)&feet, &result, (nuint)sizeof(StandinSteering), &error),
                    &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_route_destroy(handle);
        }
    }

    /// <summary>Triangles to cast rays against, in place of an engine's ray caster. Safe on any number of threads,
    /// also while parts are added and removed: a cast sees the parts that were there when it began.</summary>
    public sealed unsafe partial class RayScene : NativeObject
    {
        internal RayScene(IntPtr handle) : base(handle) { }

        /// <summary>Creates a scene that blocks nothing until parts are added.</summary>
        public static RayScene CreateEmpty()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_scene_create_empty(&result, &error), &error);
            return new RayScene(result);
        }

        /// <summary>Removes a mesh that `standin_scene_add_part` added. To move one, add it anew and remove the
        /// old.</summary>
        public void RemovePart(ulong part)
        {
            StandinError error;
            Check(Native.standin_scene_remove_part(Handle, part, &error), &error);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_scene_destroy(handle);
        }
    }

    /// <summary>What a character senses and does. Immutable, and safe on any number of threads.</summary>
    public sealed unsafe partial class Schema : NativeObject
    {
        internal Schema(IntPtr handle) : base(handle) { }

        /// <summary>Creates the same schema with `goals = true`. A policy that is trained with it gains a bearing named
        /// "goal", which is labelled from where each player really went next, and so takes orders.</summary>
        public Schema CreateWithGoals()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_schema_with_goals(Handle, &result, &error), &error);
            return new Schema(result);
        }

        /// <summary>Creates one of the schemas that come with the library: "tactical-shooter" or
        /// "deathmatch".</summary>
        public static Schema Preset(string name)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_schema_preset(nameRaw, &result, &error), &error);
            return new Schema(result);
        }

        /// <summary>The schema's TOML, valid as long as the schema.</summary>
        public string Toml
        {
            get
            {
                StandinError error;
                byte* result;
                Check(Native.standin_schema_text(Handle, &result, &error), &error);
                return Text(result);
            }
        }

        /// <summary>Describes a schema.</summary>
        public StandinSchemaInfo GetInfo()
        {
            StandinError error;
            StandinSchemaInfo result;
            Check(Native.standin_schema_info(Handle, &result, (nuint)sizeof(StandinSchemaInfo), &error), &error);
            return result;
        }

        /// <summary>The rising degrees that `which`, one of `STANDIN_ANGLES_*`, names. They are valid as long as the
        /// schema, and there are none if it has no sight or no aim.</summary>
        public float[] Angles(uint which)
        {
            StandinError error;
            float* first;
            nuint lent;
            Check(Native.standin_schema_angles(Handle, which, &first, &lent, &error), &error);
            return new ReadOnlySpan<float>(first, (int)lent).ToArray();
        }

        /// <summary>The action with no turn and every control at its default.</summary>
        public StandinAction IdleAction()
        {
            StandinError error;
            StandinAction result;
            Check(Native.standin_schema_idle_action(Handle, &result, &error), &error);
            return result;
        }

        /// <summary>Creates the same schema with a style for each value that the tag `key` has in the recordings. A
        /// policy that is trained with it can play in each, in a blend, or in none.</summary>
        public Schema CreateWithStyles(string key, IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* keyRaw = Utf8(key, stackalloc byte[TextRoom]))
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_schema_with_styles(Handle, keyRaw, recordingsRaw, (nuint)(recordings?.Count ?? 0),
                        &result, &error), &error);
            return new Schema(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_schema_destroy(handle);
        }
    }

    /// <summary>Actors who queue for resources, under ids of the host's choosing that are not 0. It only passes on
    /// what each can see: every actor decides alone. One thread at a time may use it, and any thread.</summary>
    public sealed unsafe partial class Society : NativeObject
    {
        internal Society(IntPtr handle) : base(handle) { }

        /// <summary>Adds an actor, or changes its norms or its style at any time. With null `norms` it goes by arrival.
        /// A change of `untagged` makes it idle.</summary>
        public void SetActor(ulong actor, Norms norms, StandinActorDef def)
        {
            StandinError error;
            Check(Native.standin_society_set_actor(Handle, actor, norms?.Handle ?? IntPtr.Zero, &def, &error), &error);
        }

        /// <summary>Takes an actor away. Others forget it once they have not seen it for a while.</summary>
        public void RemoveActor(ulong actor)
        {
            StandinError error;
            Check(Native.standin_society_remove_actor(Handle, actor, &error), &error);
        }

        /// <summary>Sets a fact that norms may name as `actor.NAME`. A trait is a fact of 1, and one that was never set
        /// is 0.</summary>
        public void SetActorFact(ulong actor, string name, double value)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_society_set_actor_fact(Handle, actor, nameRaw, value, &error), &error);
        }

        /// <summary>Sets a fact that norms may name as `pair.NAME`, for when the first actor stands ahead of the
        /// second.</summary>
        public void SetPairFact(ulong ahead, ulong behind, string name, double value)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_society_set_pair_fact(Handle, ahead, behind, nameRaw, value, &error), &error);
        }

        /// <summary>Says where an actor's feet are, as a point.</summary>
        public void SetPosition(ulong actor, Point feet)
        {
            StandinError error;
            Check(Native.standin_society_set_position(Handle, actor, (double*)&feet, &error), &error);
        }

        /// <summary>Makes an actor want one of these resources, or any if there are none. It gives up any place that it
        /// had.</summary>
        public void Request(ulong actor, ReadOnlySpan<ulong> resources = default)
        {
            StandinError error;
            fixed (ulong* resourcesRaw = resources)
                Check(Native.standin_society_request(Handle, actor, resourcesRaw, (nuint)resources.Length, &error),
                        &error);
        }

        /// <summary>An actor is done with its resource, or no longer wants one.</summary>
        public void Leave(ulong actor)
        {
            StandinError error;
            Check(Native.standin_society_leave(Handle, actor, &error), &error);
        }

        /// <summary>Shows `viewer` another actor's tags as they are now, for a host with senses of its own.</summary>
        public void Perceive(ulong viewer, ulong seen)
        {
            StandinError error;
            Check(Native.standin_society_perceive(Handle, viewer, seen, &error), &error);
        }

        /// <summary>Says what an actor should be doing.</summary>
        public StandinActorStatus GetStatus(ulong actor)
        {
            StandinError error;
            StandinActorStatus result;
            Check(Native.standin_society_status(Handle, actor, &result, (nuint)sizeof(StandinActorStatus), &error),
                    &error);
            return result;
        }

        /// <summary>Creates a society with nobody in it.</summary>
        public Society(StandinSocietyDef def) : this(Create(def)) { }

        static IntPtr Create(StandinSocietyDef def)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_society_create(Native.Version, &def, &result, &error), &error);
            return result;
        }

        /// <summary>Adds a resource, or moves or changes it. Every actor knows of every resource.</summary>
        public void SetResource(ulong resource, StandinResourceDef def)
        {
            StandinError error;
            Check(Native.standin_society_set_resource(Handle, resource, &def, &error), &error);
        }

        /// <summary>Takes a resource away. Those who wanted it choose another, or become idle.</summary>
        public void RemoveResource(ulong resource)
        {
            StandinError error;
            Check(Native.standin_society_remove_resource(Handle, resource, &error), &error);
        }

        /// <summary>Sets a fact that norms may name as `resource.NAME`. One that was never set is 0.</summary>
        public void SetResourceFact(ulong resource, string name, double value)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_society_set_resource_fact(Handle, resource, nameRaw, value, &error), &error);
        }

        /// <summary>Moves on by a frame; 0 is a pause. Those who are due all decide on the tags as they were before
        /// it.</summary>
        public void Step(ulong elapsedUs)
        {
            StandinError error;
            Check(Native.standin_society_step(Handle, elapsedUs, &error), &error);
        }

        /// <summary>Lends the queue for a resource as `viewer` believes it to be, first to go first, until the next
        /// such call. An idle or untagged actor believes only what `standin_society_perceive` has shown it.</summary>
        public ReadOnlySpan<ulong> GetQueue(ulong viewer, ulong resource)
        {
            StandinError error;
            ulong* first;
            nuint lent;
            Check(Native.standin_society_queue(Handle, viewer, resource, &first, &lent, &error), &error);
            return new ReadOnlySpan<ulong>(first, (int)lent);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_society_destroy(handle);
        }
    }

    /// <summary>A way for a policy to play. Immutable, and safe on any number of threads.</summary>
    public sealed unsafe partial class Style : NativeObject
    {
        internal Style(IntPtr handle) : base(handle) { }

        /// <summary>Creates one of the styles that a policy's schema lists.</summary>
        public static Style Named(string name)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_style_named(nameRaw, &result, &error), &error);
            return new Style(result);
        }

        /// <summary>Creates the style that lies `share` of the way from this one to `other`, from 0 to 1. To weaken a
        /// style, `other` may be null.</summary>
        public Style CreateBlend(Style other, float share)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_style_blend(Handle, other?.Handle ?? IntPtr.Zero, share, &result, &error), &error);
            return new Style(result);
        }

        /// <summary>Creates the style in which a policy best predicts the person or the script in the recordings. Two
        /// minutes of play are enough, and take about a second, so call it on a worker. The policy may be stripped, and
        /// stays as it is.</summary>
        public static Style Fit(Policy policy, IReadOnlyList<Recording> recordings)
        {
            StandinError error;
            IntPtr result;
            fixed (IntPtr* recordingsRaw = NativeObject.Handles(recordings))
                Check(Native.standin_style_fit(policy.Handle, recordingsRaw, (nuint)(recordings?.Count ?? 0), &result,
                        &error), &error);
            return new Style(result);
        }

        /// <summary>Reads the bytes of a `.style` file.</summary>
        public static Style FromBytes(ReadOnlySpan<byte> data)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* dataRaw = data)
                Check(Native.standin_style_from_memory(dataRaw, (nuint)data.Length, &result, &error), &error);
            return new Style(result);
        }

        /// <summary>Gives the bytes of a `.style` file, which are a few hundred.</summary>
        public byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_style_save(Handle, &result, &error), &error);
            return Take(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_style_destroy(handle);
        }
    }

    /// <summary>Learns a policy from recordings. It belongs to no context. One thread at a time may use it, and any
    /// thread.</summary>
    public sealed unsafe partial class Trainer : NativeObject
    {
        internal Trainer(IntPtr handle) : base(handle) { }

        /// <summary>Creates a trainer that starts from random weights. The policy gets `schema`, which the recordings
        /// must match by name. With no `validation` recordings, some of `train`'s episodes are held out.</summary>
        public static Trainer Create(Schema schema, StandinTrainDef def, IReadOnlyList<Recording> train,
                IReadOnlyList<Recording> validation = null)
        {
            StandinError error;
            IntPtr result;
            fixed (IntPtr* trainRaw = NativeObject.Handles(train))
            fixed (IntPtr* validationRaw = NativeObject.Handles(validation))
                Check(Native.standin_trainer_create(Native.Version, schema.Handle, &def, trainRaw,
                        (nuint)(train?.Count ?? 0), validationRaw, (nuint)(validation?.Count ?? 0), &result, &error),
                        &error);
            return new Trainer(result);
        }

        /// <summary>Like `standin_trainer_create`, but starts from the bytes of a `.standin` file that has not been
        /// stripped, and keeps its schema and its widths.</summary>
        public static Trainer FromPolicy(ReadOnlySpan<byte> file, StandinTrainDef def, IReadOnlyList<Recording> train,
                IReadOnlyList<Recording> validation = null)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* fileRaw = file)
            fixed (IntPtr* trainRaw = NativeObject.Handles(train))
            fixed (IntPtr* validationRaw = NativeObject.Handles(validation))
                Check(Native.standin_trainer_from_policy(Native.Version, fileRaw, (nuint)file.Length, &def, trainRaw,
                        (nuint)(train?.Count ?? 0), validationRaw, (nuint)(validation?.Count ?? 0), &result, &error),
                        &error);
            return new Trainer(result);
        }

        /// <summary>Creates a trainer that goes on from a checkpoint's bytes, with the same recordings in the same
        /// order.</summary>
        public static Trainer Resume(ReadOnlySpan<byte> checkpoint, uint threads, IReadOnlyList<Recording> train,
                IReadOnlyList<Recording> validation = null)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* checkpointRaw = checkpoint)
            fixed (IntPtr* trainRaw = NativeObject.Handles(train))
            fixed (IntPtr* validationRaw = NativeObject.Handles(validation))
                Check(Native.standin_trainer_resume(Native.Version, checkpointRaw, (nuint)checkpoint.Length, threads,
                        trainRaw, (nuint)(train?.Count ?? 0), validationRaw, (nuint)(validation?.Count ?? 0), &result,
                        &error), &error);
            return new Trainer(result);
        }

        /// <summary>Works through about `budgetSteps` recorded steps, and at least one batch of them. Size A does
        /// roughly ten thousand a second on one thread.</summary>
        public StandinProgress Advance(ulong budgetSteps)
        {
            StandinError error;
            StandinProgress result;
            Check(Native.standin_trainer_advance(Handle, budgetSteps, &result, (nuint)sizeof(StandinProgress), &error),
                    &error);
            return result;
        }

        /// <summary>The bytes of a `.standin` file: the best epoch so far, or the weights as they stand if none has
        /// been validated.</summary>
        public byte[] SavePolicy()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_trainer_policy(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>The trainer's whole state, for `standin_trainer_resume`.</summary>
        public byte[] SaveCheckpoint()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_trainer_checkpoint(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Scores the trainer's policy as a game would run it: on the held-out episodes, or on the training
        /// ones if none are held out.</summary>
        public StandinScore Score()
        {
            StandinError error;
            StandinScore result;
            Check(Native.standin_trainer_score(Handle, &result, (nuint)sizeof(StandinScore), &error), &error);
            return result;
        }

        /// <summary>Says what is wrong with the policy, its recordings or its training, each with the change to make.
        /// It has a line for each finding, and is empty if all is well. It takes seconds.</summary>
        public string GetAdvice()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_trainer_advice(Handle, &result, &error), &error);
            return TakeText(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_trainer_destroy(handle, null);
        }
    }

    /// <summary>Finds the policy and the temperature that score best in the host's game. All candidates meet the
    /// same rounds, and the worse half is dropped after each heat. One thread at a time may use it, and any
    /// thread.</summary>
    public sealed unsafe partial class Tryout : NativeObject
    {
        internal Tryout(IntPtr handle) : base(handle) { }

        /// <summary>Creates a tryout with no candidates yet.</summary>
        public Tryout(StandinTryoutDef def) : this(Create(def)) { }

        static IntPtr Create(StandinTryoutDef def)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_tryout_create(Native.Version, &def, &result, &error), &error);
            return result;
        }

        /// <summary>Adds the bytes of a `.standin` file, as one candidate for each temperature. Any that is there
        /// already is left out. The first policy, as it was given, is the default. Add all before the first
        /// round.</summary>
        public void Add(string name, ReadOnlySpan<byte> file)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
            fixed (byte* fileRaw = file)
                Check(Native.standin_tryout_add(Handle, nameRaw, fileRaw, (nuint)file.Length, &error), &error);
        }

        /// <summary>Adds a trainer's policy, and then its other checkpoints. `name` comes before their own names, and
        /// may be empty.</summary>
        public void Add(string name, Trainer trainer)
        {
            StandinError error;
            fixed (byte* nameRaw = Utf8(name, stackalloc byte[TextRoom]))
                Check(Native.standin_tryout_add_trainer(Handle, nameRaw, trainer.Handle, &error), &error);
        }

        /// <summary>A candidate, ready to play at its temperature.</summary>
        public Policy CreatePolicy(uint candidate)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_tryout_policy(Handle, candidate, &result, &error), &error);
            return new Policy(result);
        }

        /// <summary>Says how a round went. Higher is better.</summary>
        public void Report(ulong ticket, double score)
        {
            StandinError error;
            Check(Native.standin_tryout_report(Handle, ticket, score, &error), &error);
        }

        /// <summary>Gives back a round that could not be played, to be handed out again.</summary>
        public void Abandon(ulong ticket)
        {
            StandinError error;
            Check(Native.standin_tryout_abandon(Handle, ticket, &error), &error);
        }

        /// <summary>Says how far it has come, and which candidate is best.</summary>
        public StandinTryoutProgress GetProgress()
        {
            StandinError error;
            StandinTryoutProgress result;
            Check(Native.standin_tryout_progress(Handle, &result, (nuint)sizeof(StandinTryoutProgress), &error),
                    &error);
            return result;
        }

        /// <summary>Says how a candidate has done.</summary>
        public StandinTryoutStanding GetStanding(uint candidate)
        {
            StandinError error;
            StandinTryoutStanding result;
            Check(Native.standin_tryout_standing(Handle, candidate, &result, (nuint)sizeof(StandinTryoutStanding),
                    &error), &error);
            return result;
        }

        /// <summary>The standings as a table, and the verdict on a last line.</summary>
        public string GetTable()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_tryout_table(Handle, &result, &error), &error);
            return TakeText(result);
        }

        /// <summary>The bytes of a candidate's `.standin` file, with its temperature stored.</summary>
        public byte[] SavePolicy(uint candidate)
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_tryout_file(Handle, candidate, &result, &error), &error);
            return Take(result);
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_tryout_destroy(handle);
        }
    }

    /// <summary>Learns which of some options earns most in which state. One thread at a time may use it, and any
    /// thread.</summary>
    public sealed unsafe partial class WeaponChooser
    {
        /// <summary>Creates a chooser from TOML `settings`. Null gives the preset: a rifle, a shotgun, a machine gun
        /// and a knife, by the enemy's distance and speed in metres.</summary>
        public WeaponChooser(string settings = null, ulong seed = 0) : this(Create(settings, seed)) { }

        static IntPtr Create(string settings, ulong seed)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* settingsRaw = Utf8(settings, stackalloc byte[TextRoom]))
                Check(Native.standin_weapons_create(settingsRaw, seed, &result, &error), &error);
            return result;
        }

        /// <summary>Creates a chooser that goes on exactly as a saved one would have.</summary>
        public static WeaponChooser FromBytes(ReadOnlySpan<byte> saved)
        {
            StandinError error;
            IntPtr result;
            fixed (byte* savedRaw = saved)
                Check(Native.standin_weapons_from_memory(savedRaw, (nuint)saved.Length, &result, &error), &error);
            return new WeaponChooser(result);
        }

        /// <summary>Its whole state, with its settings, for a saved game.</summary>
        public override byte[] Save()
        {
            StandinError error;
            IntPtr result;
            Check(Native.standin_weapons_save(Handle, &result, &error), &error);
            return Take(result);
        }

        /// <summary>Describes a chooser.</summary>
        public StandinWeaponsInfo GetInfo()
        {
            StandinError error;
            StandinWeaponsInfo result;
            Check(Native.standin_weapons_info(Handle, &result, (nuint)sizeof(StandinWeaponsInfo), &error), &error);
            return result;
        }

        /// <summary>Picks one of the options whose bits are set in `inHand`. Bits past the last option are
        /// ignored.</summary>
        public StandinWeaponChoice Choose(ReadOnlySpan<float> state, ulong inHand = ulong.MaxValue)
        {
            StandinError error;
            StandinWeaponChoice result;
            fixed (float* stateRaw = state)
                Check(Native.standin_weapons_choose(Handle, stateRaw, (nuint)state.Length, inHand, &result,
                        (nuint)sizeof(StandinWeaponChoice), &error), &error);
            return result;
        }

        /// <summary>Says how a choice turned out, from 0 to 1. It may come late and in any order, or never: the latest
        /// 256 choices wait for theirs.</summary>
        public void Reward(ulong ticket, float reward)
        {
            StandinError error;
            Check(Native.standin_weapons_reward(Handle, ticket, reward, &error), &error);
        }

        /// <summary>Learns from a use that it did not choose, such as a player's.</summary>
        public void Observe(ReadOnlySpan<float> state, uint option, float reward)
        {
            StandinError error;
            fixed (float* stateRaw = state)
                Check(Native.standin_weapons_observe(Handle, stateRaw, (nuint)state.Length, option, reward, &error),
                        &error);
        }

        /// <summary>The preset's reward, (1 + 9 distance) x damage / 10. Each argument is a share of its greatest
        /// value, and is clamped.</summary>
        public static float ShotReward(float distance, float damage)
        {
            StandinError error;
            float result;
            Check(Native.standin_weapons_shot_reward(distance, damage, &result, &error), &error);
            return result;
        }

        private protected override void Destroy(IntPtr handle)
        {
            Native.standin_weapons_destroy(handle);
        }
    }

    public static unsafe partial class Library
    {
        /// <summary>Writes a whole file under a temporary name and renames it, so that a crash or a full disk never
        /// damages an older file at `path`.</summary>
        public static void WriteFile(string path, ReadOnlySpan<byte> bytes)
        {
            StandinError error;
            fixed (byte* pathRaw = Utf8(path, stackalloc byte[TextRoom]))
            fixed (byte* bytesRaw = bytes)
                Check(Native.standin_write_file(pathRaw, bytesRaw, (nuint)bytes.Length, &error), &error);
        }
    }
}
