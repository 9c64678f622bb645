using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// Guards a target against the player's hand, and learns the player's habits. It steps after other scripts'
    /// Updates and before animation, and what it learns turns with this object.
    /// </summary>
    [AddComponentMenu("Standin/Duellist"), DefaultExecutionOrder(9000)]
    public sealed class StandinDuellist : StandinLearner<Duel>
    {
        [Tooltip("The player's hand, controller or sword tip. Without one it waits.")]
        public Transform hand;
        [Tooltip("What the player tries to touch. Without one, this object.")]
        public Transform target;
        [Tooltip("Moved to where the duellist's own hand should be. Make it the target of an IK constraint.")]
        public Transform paddle;
        [Tooltip("A value for each entry of the settings' state.")]
        public float[] state = Array.Empty<float>();
        [Tooltip("Holds the paddle still, as between rounds.")]
        public bool paused;

        [Header("The dial")]
        [Tooltip("Slows down or speeds up until the player wins about the share of the points below.")]
        public bool holdPlayerSuccess;
        [Range(0, 1)] public float playerSuccess = 0.5f;

        StandinDuelPose pose;
        float? dialled;

        /// <summary>An attack is coming: show or sound it.</summary>
        public event Action WindingUp;
        /// <summary>The paddle has met the hand. Nothing scores until <see cref="Score"/> says so.</summary>
        public event Action Blocked;
        /// <summary>The hand has reached the target.</summary>
        public event Action Touched;

        /// <summary>The paddle's, relative to the target.</summary>
        public Vector3 Velocity => pose.GetVelocity().ToVector();
        /// <summary>From 0 to 1 as an attack winds up, and 1 while it is made; otherwise 0.</summary>
        public float WindUp => pose.WindUp;
        /// <summary>The name of the move under way. Null while disabled.</summary>
        public string Move => Native?.Moves[(int)pose.Chosen];
        public StandinDuelInfo Info => Native?.GetInfo() ?? default;

        /// <summary>It learns from the point, and turns the dial.</summary>
        public void Score(bool playerWon)
        {
            if (Native == null) return;
            SetDial();
            Native.Score(playerWon);
        }

        /// <summary>Puts the paddle back on guard, as after a point or a teleport. It forgets nothing.</summary>
        public void NewRound()
        {
            Native?.Reset();
            pose = default;
        }

        private protected override Duel Create() => new Duel(Definition(), settings);
        private protected override Duel Load(byte[] saved) => Duel.FromBytes(Definition(), saved);

        private protected override void Opened()
        {
            pose = default;
            // NaN equals no share, so the dial is set again.
            if (dialled != null) dialled = float.NaN;
        }

        StandinDuelDef Definition()
        {
            StandinDuelDef def = Defaults.Duel();
            (def.Forward, def.Up, def.Seed) = (Core.Native.PositiveZ, Core.Native.PositiveY, (uint)seed);
            return def;
        }

        /// <summary>Only on a change, which leaves a share from the settings or a saved game alone.</summary>
        void SetDial()
        {
            float? wanted = holdPlayerSuccess ? playerSuccess : (float?)null;
            if (wanted == dialled) return;
            try
            {
                Native.SetPlayerSuccess(dialled = wanted);
            }
            catch (StandinException error)
            {
                Failed(error.Message);
            }
        }

        void Update()
        {
            SetDial();
            if (hand == null)
            {
                // Or the next hand would seem to have leapt from where the last one was.
                NewRound();
                return;
            }
            StandinDuelPose before = pose;
            ulong elapsedUs = paused ? 0 : (ulong)Math.Round(Time.deltaTime * 1e6);
            if (!Step(elapsedUs)) return;
            if (paddle != null) paddle.position = pose.GetPosition().ToVector();
            // A pause reports no contact, which must not make a lasting one seem new.
            if (elapsedUs == 0) pose.Contact = before.Contact;

            var began = pose.Contact != before.Contact ? (Contact)pose.Contact : Contact.None;
            if (before.WindUp == 0 && pose.WindUp > 0) WindingUp?.Invoke();
            if (began == Contact.Blocked) Blocked?.Invoke();
            if (began == Contact.Touched) Touched?.Invoke();
        }

        bool Step(ulong elapsedUs)
        {
            try
            {
                Point guarded = (target != null ? target : transform).position.ToPoint();
                pose = Native.Step(hand.position.ToPoint(), guarded, elapsedUs, transform.eulerAngles.y, state);
                return true;
            }
            catch (StandinException error)
            {
                return Failed(error.Message);
            }
        }
    }
}
