using System;
using System.Collections.Generic;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// Where actors and resources meet. It steps, and raises the actors' events, before each frame's Updates.
    /// </summary>
    [AddComponentMenu("Standin/Society"), DefaultExecutionOrder(-8500)]
    public sealed class StandinSociety : MonoBehaviour
    {
        [Header("Read when enabled")]
        [Tooltip("An actor sees all others this near, through walls. 0 leaves it to Perceive."), Min(0)]
        public float sightRange = 15;
        [Tooltip("For how many seconds an actor believes what it saw."), Min(0)]
        public float memory = 2;
        [Tooltip("The seconds between an actor's thoughts."), Min(0)]
        public float thinkInterval = 0.2f;
        [Tooltip("For how many seconds an actor lets a free resource wait for someone else."), Min(0)]
        public float patience = 3;
        [Tooltip("One who takes more seconds than this to get in gives up its turn."), Min(0)]
        public float turnLimit = 15;

        static readonly List<StandinSociety> All = new List<StandinSociety>();
        internal readonly Dictionary<ulong, StandinSocietyMember> Members = new Dictionary<ulong, StandinSocietyMember>();
        readonly List<StandinPhaseChange> changes = new List<StandinPhaseChange>();
        ulong lastId;

        /// <summary>The first one that is running, or null.</summary>
        public static StandinSociety Current => All.Count > 0 ? All[0] : null;

        /// <summary>Null while disabled.</summary>
        internal Society Native { get; private set; }

        /// <summary>No id is used twice, so a member that comes back hears nothing of its last stay.</summary>
        internal ulong NewId() => ++lastId;

        internal T Find<T>(ulong id) where T : StandinSocietyMember =>
            Members.TryGetValue(id, out StandinSocietyMember member) ? member as T : null;

        void Open()
        {
            StandinSocietyDef def = Defaults.Society();
            (def.Forward, def.Up) = (Core.Native.PositiveZ, Core.Native.PositiveY);
            (def.SightRange, def.Memory, def.ThinkInterval) = (sightRange, memory, thinkInterval);
            (def.Patience, def.TurnLimit) = (patience, turnLimit);
            Native = new Society(def);
            All.Add(this);
        }

        void OnEnable()
        {
            try
            {
                if (Library.FindProblem() is string problem) Log.Error("disabled, because " + problem, this);
                else Open();
            }
            catch (StandinException error)
            {
                Log.Error($"{name}: {error.Message}", this);
            }
            if (Native == null) enabled = false;
        }

        void OnDisable()
        {
            All.Remove(this);
            foreach (StandinSocietyMember member in new List<StandinSocietyMember>(Members.Values)) member.Depart();
            Native?.Dispose();
            Native = null;
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetSocieties() => All.Clear();

        void Update()
        {
            Native.Step((ulong)Math.Round(Time.deltaTime * 1e6));
            // What handlers change is announced in the next frame, so they cannot keep this one from ending.
            while (Native.PollEvent(out StandinPhaseChange change)) changes.Add(change);
            int next = 0;
            try
            {
                while (next < changes.Count)
                {
                    StandinPhaseChange change = changes[next++];
                    Find<StandinActor>(change.Actor)?.Announce((Phase)change.Phase, Find<StandinResource>(change.Resource));
                }
            }
            finally
            {
                // A handler that throws only delays the other actors' events.
                changes.RemoveRange(0, next);
            }
        }
    }
}
