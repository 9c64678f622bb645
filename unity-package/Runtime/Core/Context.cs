using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>The agents of one schema in one world. The calls of a frame make no garbage.</summary>
    public sealed unsafe class Context : NativeObject
    {
        StepWorker worker;

        public Context(Schema schema, StandinContextDef def) : base(Create(schema, def)) { }

        /// <summary>Waits for a step that was begun, so every call does.</summary>
        public override IntPtr Handle
        {
            get
            {
                worker?.Wait();
                return base.Handle;
            }
        }

        public Agent CreateAgent(StandinAgentDef def)
        {
            StandinError error;
            ulong id;
            Check(Native.standin_agent_create(Handle, &def, &id, &error), &error);
            return new Agent(this, id);
        }

        /// <param name="path">The .rec file to write, or null to record to memory.</param>
        public Recorder CreateRecorder(string path, StandinRecorderDef def)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* name = Utf8(path)) Check(Native.standin_recorder_create(Handle, name, &def, &made, &error), &error);
            return new Recorder(made);
        }

        public void SetEntities(ReadOnlySpan<StandinEntity> entities)
        {
            StandinError error;
            fixed (StandinEntity* first = entities)
                Check(Native.standin_context_set_entities(Handle, first, (nuint)entities.Length, (nuint)sizeof(StandinEntity), &error), &error);
        }

        public void AddSound(StandinSound sound)
        {
            StandinError error;
            Check(Native.standin_context_add_sounds(Handle, &sound, 1, (nuint)sizeof(StandinSound), &error), &error);
        }

        /// <summary>Says that the world's origin has moved to this point, given in the old coordinates.</summary>
        public void ShiftOrigin(double x, double y, double z)
        {
            StandinError error;
            Check(Native.standin_context_shift_origin(Handle, x, y, z, &error), &error);
        }

        /// <summary>The rays last until the context next steps, restores or creates an agent.</summary>
        public ReadOnlySpan<StandinRay> ListRays(out ulong ticket)
        {
            StandinError error;
            StandinRay* rays;
            nuint count;
            fixed (ulong* issued = &ticket) Check(Native.standin_context_list_rays(Handle, issued, &rays, &count, &error), &error);
            return new ReadOnlySpan<StandinRay>(rays, (int)count);
        }

        public void SubmitHits(ulong ticket, ReadOnlySpan<StandinHit> hits)
        {
            StandinError error;
            fixed (StandinHit* first = hits)
                Check(Native.standin_context_submit_hits(Handle, ticket, first, (nuint)hits.Length, &error), &error);
        }

        public void Step(ulong elapsedUs)
        {
            StandinError error;
            Check(Native.standin_context_step(Handle, elapsedUs, &error), &error);
        }

        /// <summary>Steps on a worker thread. The next call on the context or one of its agents waits for it.</summary>
        public void BeginStep(ulong elapsedUs)
        {
            IntPtr handle = Handle;
            (worker ??= new StepWorker()).Begin(handle, elapsedUs);
        }

        public void SetCaps(uint maxDecisionsPerFrame, uint maxRaysPerFrame)
        {
            StandinError error;
            Check(Native.standin_context_set_caps(Handle, maxDecisionsPerFrame, maxRaysPerFrame, &error), &error);
        }

        public string GetKernel()
        {
            StandinError error;
            uint kernel;
            Check(Native.standin_context_kernel(Handle, &kernel, &error), &error);
            return Text(Native.standin_kernel_name(kernel));
        }

        public StandinCounters GetCounters()
        {
            StandinError error;
            StandinCounters counters;
            Check(Native.standin_context_counters(Handle, &counters, (nuint)sizeof(StandinCounters), &error), &error);
            return counters;
        }

        /// <summary>The next warning, or null.</summary>
        public string PollWarning()
        {
            StandinError error;
            StandinWarning warning;
            Check(Native.standin_context_poll_warning(Handle, &warning, &error), &error);
            return warning.Kind == Native.WarningNone ? null : Text(warning.Message);
        }

        public byte[] Save()
        {
            StandinError error;
            IntPtr buffer;
            Check(Native.standin_context_save(Handle, &buffer, &error), &error);
            return Take(buffer);
        }

        /// <param name="policies">Any that the snapshot needs and no agent has now.</param>
        public void Restore(ReadOnlySpan<byte> snapshot, params Policy[] policies)
        {
            StandinError error;
            fixed (byte* data = snapshot)
            fixed (IntPtr* all = Handles(policies))
                Check(Native.standin_context_restore(Handle, data, (nuint)snapshot.Length, all, (nuint)policies.Length, &error), &error);
        }

        static IntPtr Create(Schema schema, StandinContextDef def)
        {
            StandinError error;
            IntPtr made;
            Check(Native.standin_context_create(Native.Version, schema.Handle, &def, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle)
        {
            worker?.Dispose();
            Native.standin_context_destroy(handle, null);
        }
    }
}
