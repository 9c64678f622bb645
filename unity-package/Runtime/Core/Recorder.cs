using System;
using System.Threading;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <remarks>Disposing of it closes the recording.</remarks>
    public sealed unsafe partial class Recorder
    {
        // By steps as well as by time, since a game may run far faster than the clock.
        const int LookMilliseconds = 50, MostLooks = 20;
        const ulong FlushSteps = 200;

        Thread flusher;
        ManualResetEvent stopping;
        StandinException failure;

        /// <summary>Flushes at least once a second on a thread of its own, until it is disposed.</summary>
        public void FlushInBackground()
        {
            if (flusher != null) return;
            IntPtr handle = Handle;
            stopping = new ManualResetEvent(false);
            flusher = new Thread(() => KeepFlushing(handle)) { IsBackground = true, Name = "Standin recorder" };
            flusher.Start();
        }

        /// <summary>Why background flushes have begun to fail, once; otherwise null. They keep trying.</summary>
        public StandinException TakeFailure() => Interlocked.Exchange(ref failure, null);

        void KeepFlushing(IntPtr handle)
        {
            (ulong flushedSteps, int looks) = (0, 0);
            for (bool failing = false; !stopping.WaitOne(LookMilliseconds);)
            {
                StandinError error;
                StandinRecorderStats stats = default;
                Native.standin_recorder_stats(handle, &stats, (nuint)sizeof(StandinRecorderStats), &error);
                if (++looks < MostLooks && stats.Steps - flushedSteps < FlushSteps) continue;
                (flushedSteps, looks) = (stats.Steps, 0);
                int result = Native.standin_recorder_flush(handle, &error);
                if (result != Native.Ok && !failing) Volatile.Write(ref failure, new StandinException(result, Text(error.Message)));
                failing = result != Native.Ok;
            }
        }

        void Closing()
        {
            stopping?.Set();
            flusher?.Join();
            stopping?.Dispose();
        }
    }
}
