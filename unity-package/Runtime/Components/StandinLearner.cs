using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// The life of an opponent that learns. It keeps what it has learned while it is disabled. A method that fails
    /// logs why, once, and returns false or null.
    /// </summary>
    public abstract class StandinLearner<T> : MonoBehaviour where T : Learner
    {
        [Tooltip("TOML, read when it first runs. Empty gives the defaults."), TextArea(3, 20)]
        public string settings = "";
        public int seed;

        // A domain reload carries private arrays over, and turns null into empty.
        byte[] kept = Array.Empty<byte>();

        /// <summary>The engine-free layer. Null while disabled.</summary>
        public T Native { get; private set; }

        /// <summary>Its whole state, for a saved game. Null if it has never run.</summary>
        public byte[] Save() => Native?.Save() ?? (kept.Length > 0 ? (byte[])kept.Clone() : null);

        /// <summary>Goes on from a saved game, with the settings that were saved. It need not be enabled.</summary>
        public bool Restore(byte[] saved) => Replace(() => Load(saved));

        /// <summary>Starts again from the settings and the seed, having learned nothing.</summary>
        public bool Forget() => Replace(Create);

        private protected abstract T Create();
        private protected abstract T Load(byte[] saved);
        private protected virtual void Opened() { }

        private protected bool Failed(string why)
        {
            Log.Error($"{name}: {why}", this);
            return false;
        }

        protected void OnEnable()
        {
            if (Make(() => kept.Length > 0 ? Load(kept) : Create(), out T made)) Open(made);
            else enabled = false;
        }

        protected void OnDisable()
        {
            if (Native != null) PutAway(Native);
            Native = null;
        }

        bool Replace(Func<T> make)
        {
            if (!Make(make, out T made)) return false;
            if (Native != null) Open(made);
            else PutAway(made);
            return true;
        }

        bool Make(Func<T> make, out T made)
        {
            made = null;
            if (Library.FindProblem() is string problem)
            {
                Log.Error("disabled, because " + problem, this);
                return false;
            }
            try
            {
                made = make();
                return true;
            }
            catch (StandinException error)
            {
                return Failed(error.Message);
            }
        }

        void Open(T made)
        {
            Native?.Dispose();
            (Native, kept) = (made, Array.Empty<byte>());
            Opened();
        }

        void PutAway(T learner)
        {
            using (learner) kept = learner.Save();
        }
    }
}
