using System;
using System.Collections.Generic;
using Standin.Core;
using UnityEngine;
using UnityEngine.Events;

namespace Standin
{
    /// <summary>
    /// A character that waits its turn. Request a resource, walk to Destination, and Leave once it has been used.
    /// </summary>
    [AddComponentMenu("Standin/Actor"), DisallowMultipleComponent, DefaultExecutionOrder(-8600)]
    public sealed class StandinActor : StandinSocietyMember
    {
        [Serializable]
        public sealed class PhaseEvent : UnityEvent<Phase, StandinResource> { }

        [Tooltip("Any of arrival, elders-first, shortest-queue, exits-first, nearest-free-task and panic, with commas.")]
        public string presets = "arrival";
        [Tooltip("TOML, which replaces the presets above. After a mistake, the last norms stay."), TextArea(3, 20)]
        public string norms = "";
        public WaitingStyle waitingStyle;
        [Tooltip("A player, who makes no requests. Their phase is read from how they move.")]
        public bool untagged;
        [Tooltip("How far this object's origin is above its feet.")]
        public float heightAboveFeet;
        [Tooltip("Its phase or its resource has changed.")]
        public PhaseEvent onPhaseChanged = new PhaseEvent();

        Norms parsed;
        [NonSerialized] (string presets, string norms, WaitingStyle style, bool untagged) sent;
        [NonSerialized] bool announcedBusy, owesIdle;

        /// <summary>Its phase or its resource has changed. The resource is null while it has none.</summary>
        public event Action<Phase, StandinResource> PhaseChanged;

        public Phase Phase => (Phase)Status.Phase;
        /// <summary>The one that it has chosen, or null.</summary>
        public StandinResource Resource => Home?.Find<StandinResource>(Status.Resource);
        /// <summary>How many it believes are before it.</summary>
        public int Place => (int)Status.Place;
        /// <summary>Where its feet should go, or stay.</summary>
        public Vector3 Destination => Phase != Phase.Idle ? Status.GetDestination().ToVector() : Feet;

        StandinActorStatus Status => Id != 0 ? Home.Native.GetStatus(Id) : default;
        Vector3 Feet => transform.position - Vector3.up * heightAboveFeet;

        /// <summary>It chooses among these, or among all if there are none. It gives up any place that it had.</summary>
        public bool Request(params StandinResource[] resources)
        {
            if (!Join() || !Array.TrueForAll(resources ?? new StandinResource[1], Meets)) return false;
            return Attempt(() => Home.Native.Request(Id, Array.ConvertAll(resources, resource => resource.Id)));
        }

        /// <summary>It is done with its resource, or no longer wants one.</summary>
        public void Leave() => Home?.Native.Leave(Id);

        /// <summary>Sets pair.NAME for when this actor is ahead of the other, until either is disabled.</summary>
        public bool SetPairFact(StandinActor behind, string factName, double value) =>
            Join() && Meets(behind) && Attempt(() => Home.Native.SetPairFact(Id, behind.Id, factName, value));

        /// <summary>Shows it another actor's tags as they are now, for a game with senses of its own.</summary>
        public bool Perceive(StandinActor seen)
        {
            if (!Join() || !Meets(seen)) return false;
            Home.Native.Perceive(Id, seen.Id);
            return true;
        }

        /// <summary>The queue as it believes it to be, first to go first.</summary>
        public StandinActor[] GetQueue(StandinResource resource)
        {
            if (!Join() || !Meets(resource)) return Array.Empty<StandinActor>();
            var queue = new List<StandinActor>();
            foreach (ulong id in Home.Native.GetQueue(Id, resource.Id))
                if (Home.Find<StandinActor>(id) is StandinActor actor) queue.Add(actor);
            return queue.ToArray();
        }

        internal void Announce(Phase phase, StandinResource resource)
        {
            (announcedBusy, owesIdle) = (phase != Phase.Idle, false);
            PhaseChanged?.Invoke(phase, resource);
            onPhaseChanged.Invoke(phase, resource);
        }

        // A missing library has been logged by the society.
        bool Join() => Sync() || (Library.FindProblem() == null && Failed("it is disabled, or no Society is running."));

        bool Meets(StandinSocietyMember other) =>
            (other != null && other.Sync() && other.Home == Home) ||
            Failed("it was given an actor or a resource that is missing, disabled or in another society.");

        bool Attempt(Action call)
        {
            try
            {
                call();
                return true;
            }
            catch (StandinException error)
            {
                return Failed(error.Message);
            }
        }

        private protected override void Describe(Society native, ulong id)
        {
            bool isNew = id != Id;
            if (!isNew && sent == (presets, norms, waitingStyle, untagged)) return;
            if (isNew || (sent.presets, sent.norms) != (presets, norms)) Attempt(ReadNorms);
            sent = (presets, norms, waitingStyle, untagged);
            StandinActorDef def = Defaults.Actor();
            (def.Style, def.Untagged) = ((uint)waitingStyle, untagged ? 1u : 0u);
            try
            {
                native.SetActor(id, parsed, def);
            }
            catch (StandinException) when (isNew)
            {
                // It has not joined, so Remove will not free them.
                DropNorms();
                throw;
            }
        }

        private protected override void SendPosition() => Home.Native.SetPosition(Id, Feet.ToPoint());

        void ReadNorms()
        {
            bool hasPresetsOnly = string.IsNullOrWhiteSpace(norms) && !string.IsNullOrWhiteSpace(presets);
            Norms read = hasPresetsOnly ? Norms.Preset(presets) : Norms.Parse(norms ?? "");
            DropNorms();
            parsed = read;
        }

        void DropNorms()
        {
            parsed?.Dispose();
            parsed = null;
        }

        private protected override void SendFact(string factName, double value) =>
            Home.Native.SetActorFact(Id, factName, value);

        private protected override void Remove()
        {
            Home.Native.RemoveActor(Id);
            DropNorms();
            // Handlers must not run while a scene is torn down, so they hear of it in its next frame.
            owesIdle = announcedBusy;
        }

        void Update()
        {
            Sync();
            if (owesIdle) Announce(Phase.Idle, null);
        }
    }
}
