using System;
using System.Threading;

namespace Standin.Core
{
    /// <summary>Runs a context's steps on a thread of its own, without garbage.</summary>
    sealed unsafe class StepWorker : IDisposable
    {
        readonly AutoResetEvent start = new AutoResetEvent(false), finish = new AutoResetEvent(false);
        readonly Thread thread;
        IntPtr context;
        ulong elapsedUs;
        bool running;
        StandinException failure;

        public StepWorker()
        {
            thread = new Thread(Run) { IsBackground = true, Name = "Standin step" };
            thread.Start();
        }

        public void Begin(IntPtr handle, ulong microseconds)
        {
            (context, elapsedUs, running) = (handle, microseconds, true);
            start.Set();
        }

        public void Wait()
        {
            if (!running) return;
            running = !finish.WaitOne();
            if (failure != null) throw Interlocked.Exchange(ref failure, null);
        }

        public void Dispose()
        {
            if (running) finish.WaitOne();
            Begin(IntPtr.Zero, 0);
            thread.Join();
            running = false;
            start.Dispose();
            finish.Dispose();
        }

        void Run()
        {
            while (start.WaitOne() && context != IntPtr.Zero)
            {
                StandinError error;
                int result = Native.standin_context_step(context, elapsedUs, &error);
                if (result != Native.Ok) failure = new StandinException(result, Library.Text(error.Message));
                finish.Set();
            }
        }
    }
}
