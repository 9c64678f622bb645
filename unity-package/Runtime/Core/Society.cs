using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Actors who queue for resources, under ids that are not 0. A frame's calls make no garbage.</summary>
    public sealed unsafe class Society : NativeObject
    {
        const int NameBytes = 128;

        public Society(StandinSocietyDef def) : base(Create(def)) { }

        /// <summary>Adds a resource, or moves or changes it.</summary>
        public void SetResource(ulong resource, StandinResourceDef def)
        {
            StandinError error;
            Check(Native.standin_society_set_resource(Handle, resource, &def, &error), &error);
        }

        public void RemoveResource(ulong resource)
        {
            StandinError error;
            Check(Native.standin_society_remove_resource(Handle, resource, &error), &error);
        }

        /// <summary>Adds an actor, or changes its norms or its style. With null norms it goes by arrival.</summary>
        public void SetActor(ulong actor, Norms norms, StandinActorDef def)
        {
            StandinError error;
            Check(Native.standin_society_set_actor(Handle, actor, norms?.Handle ?? IntPtr.Zero, &def, &error), &error);
        }

        public void RemoveActor(ulong actor)
        {
            StandinError error;
            Check(Native.standin_society_remove_actor(Handle, actor, &error), &error);
        }

        public void SetResourceFact(ulong resource, string name, double value)
        {
            StandinError error;
            fixed (byte* text = Utf8(name, stackalloc byte[NameBytes]))
                Check(Native.standin_society_set_resource_fact(Handle, resource, text, value, &error), &error);
        }

        public void SetActorFact(ulong actor, string name, double value)
        {
            StandinError error;
            fixed (byte* text = Utf8(name, stackalloc byte[NameBytes]))
                Check(Native.standin_society_set_actor_fact(Handle, actor, text, value, &error), &error);
        }

        public void SetPairFact(ulong ahead, ulong behind, string name, double value)
        {
            StandinError error;
            fixed (byte* text = Utf8(name, stackalloc byte[NameBytes]))
                Check(Native.standin_society_set_pair_fact(Handle, ahead, behind, text, value, &error), &error);
        }

        public void SetPosition(ulong actor, Point feet)
        {
            StandinError error;
            Check(Native.standin_society_set_position(Handle, actor, (double*)&feet, &error), &error);
        }

        /// <summary>The actor chooses among these, or among all if there are none.</summary>
        public void Request(ulong actor, ReadOnlySpan<ulong> resources = default)
        {
            StandinError error;
            fixed (ulong* first = resources)
                Check(Native.standin_society_request(Handle, actor, first, (nuint)resources.Length, &error), &error);
        }

        public void Leave(ulong actor)
        {
            StandinError error;
            Check(Native.standin_society_leave(Handle, actor, &error), &error);
        }

        /// <summary>Shows one actor another's tags, for a game with senses of its own.</summary>
        public void Perceive(ulong viewer, ulong seen)
        {
            StandinError error;
            Check(Native.standin_society_perceive(Handle, viewer, seen, &error), &error);
        }

        public void Step(ulong elapsedUs)
        {
            StandinError error;
            Check(Native.standin_society_step(Handle, elapsedUs, &error), &error);
        }

        public StandinActorStatus GetStatus(ulong actor)
        {
            StandinError error;
            StandinActorStatus status;
            var size = (nuint)sizeof(StandinActorStatus);
            Check(Native.standin_society_status(Handle, actor, &status, size, &error), &error);
            return status;
        }

        /// <summary>Takes the oldest change of phase. False if there is none.</summary>
        public bool PollEvent(out StandinPhaseChange change)
        {
            StandinError error;
            StandinPhaseChange next;
            Check(Native.standin_society_poll_event(Handle, &next, (nuint)sizeof(StandinPhaseChange), &error), &error);
            change = next;
            return next.Actor != 0;
        }

        /// <summary>As the viewer believes it to be, first to go first. It lasts until the next such call.</summary>
        public ReadOnlySpan<ulong> GetQueue(ulong viewer, ulong resource)
        {
            StandinError error;
            ulong* actors;
            nuint count;
            Check(Native.standin_society_queue(Handle, viewer, resource, &actors, &count, &error), &error);
            return new ReadOnlySpan<ulong>(actors, (int)count);
        }

        static IntPtr Create(StandinSocietyDef def)
        {
            StandinError error;
            IntPtr made;
            Check(Native.standin_society_create(Native.Version, &def, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_society_destroy(handle);
    }
}
