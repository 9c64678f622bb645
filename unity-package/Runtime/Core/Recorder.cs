using System;
using System.Threading;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Collects the steps of any number of agents. Disposing of it closes the recording.</summary>
    public sealed unsafe class Recorder : NativeObject
    {
        const int FlushMilliseconds = 1000;

        Thread flusher;
        ManualResetEvent stopping;
        StandinException failure;

        internal Recorder(IntPtr handle) : base(handle) { }

        /// <summary>Flushes once a second on a thread of its own, until it is disposed.</summary>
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

        public void Flush()
        {
            StandinError error;
            Check(Native.standin_recorder_flush(Handle, &error), &error);
        }

        /// <summary>Ends the recording. Stop recording each agent first, or its last decision is left out.</summary>
        public void Close()
        {
            StandinError error;
            Check(Native.standin_recorder_close(Handle, &error), &error);
        }

        /// <summary>From a recorder without a file, the bytes that flushes have finished.</summary>
        public byte[] Drain()
        {
            StandinError error;
            IntPtr buffer;
            Check(Native.standin_recorder_drain(Handle, &buffer, &error), &error);
            return Take(buffer);
        }

        public StandinRecorderStats GetStats()
        {
            StandinError error;
            StandinRecorderStats stats;
            Check(Native.standin_recorder_stats(Handle, &stats, (nuint)sizeof(StandinRecorderStats), &error), &error);
            return stats;
        }

        void KeepFlushing(IntPtr handle)
        {
            for (bool failing = false; !stopping.WaitOne(FlushMilliseconds);)
            {
                StandinError error;
                int result = Native.standin_recorder_flush(handle, &error);
                if (result != Native.Ok && !failing) Volatile.Write(ref failure, new StandinException(result, Text(error.Message)));
                failing = result != Native.Ok;
            }
        }

        private protected override void Destroy(IntPtr handle)
        {
            stopping?.Set();
            flusher?.Join();
            stopping?.Dispose();
            Native.standin_recorder_destroy(handle, null);
        }
    }
}
