using System;
using System.Collections.Generic;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>What to use now.</summary>
    public struct WeaponChoice
    {
        public string Option;
        /// <summary>Names this use when its reward is known.</summary>
        public ulong Ticket;
        /// <summary>Null if it has not seen this option work in such a state.</summary>
        public float? Expected;
        /// <summary>It is trying something other than the best that it knows.</summary>
        public bool Explores;
    }

    /// <summary>
    /// Learns which weapon earns most in which state. A state has the settings' values in order: by default the
    /// enemy's distance and speed.
    /// </summary>
    [AddComponentMenu("Standin/Weapon Chooser"), DefaultExecutionOrder(-9000)]
    public sealed class StandinWeaponChooser : StandinLearner<WeaponChooser>
    {
        /// <summary>Picks among the options named, or among all.</summary>
        public WeaponChoice? Choose(ReadOnlySpan<float> state, IReadOnlyList<string> inHand = null)
        {
            if (Native == null) return null;
            try
            {
                ulong bits = inHand == null ? ulong.MaxValue : 0;
                for (int i = 0; i < inHand?.Count; i++) bits |= 1ul << (int)Native.IndexOf(inHand[i]);
                StandinWeaponChoice choice = Native.Choose(state, bits);
                return new WeaponChoice
                {
                    Option = Native.Options[(int)choice.Option],
                    Ticket = choice.Ticket,
                    Expected = choice.Expected >= 0 ? choice.Expected : (float?)null,
                    Explores = choice.Explores != 0,
                };
            }
            catch (StandinException error)
            {
                Failed(error.Message);
                return null;
            }
        }

        /// <summary>Says how a choice turned out, from 0 to 1. The latest 256 choices wait for theirs.</summary>
        public bool Reward(ulong ticket, float reward)
        {
            try
            {
                Native?.Reward(ticket, reward);
                return Native != null;
            }
            catch (StandinException error)
            {
                // Without the ticket's number, so that a habit of stale rewards is logged once.
                bool stale = error.Code == Core.Native.ErrorStaleId;
                return Failed(stale ? "a ticket has had its reward, or is not among the latest 256." : error.Message);
            }
        }

        /// <summary>Learns from a use that it did not choose, such as a player's.</summary>
        public bool Observe(ReadOnlySpan<float> state, string option, float reward)
        {
            try
            {
                Native?.Observe(state, Native.IndexOf(option), reward);
                return Native != null;
            }
            catch (StandinException error)
            {
                return Failed(error.Message);
            }
        }

        /// <summary>What it has learned, with the most rewarding first.</summary>
        public string[] GetRules() => Native?.GetRules() ?? Array.Empty<string>();

        private protected override WeaponChooser Create() => new WeaponChooser(settings, (uint)seed);
        private protected override WeaponChooser Load(byte[] saved) => WeaponChooser.FromBytes(saved);
    }
}
