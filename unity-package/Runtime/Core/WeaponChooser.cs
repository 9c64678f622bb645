using System;
using System.Collections.Generic;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Learns which of some options earns most in which state.</summary>
    public sealed unsafe class WeaponChooser : Learner
    {
        readonly string[] options;

        /// <param name="settings">TOML. Null or empty gives the preset.</param>
        public WeaponChooser(string settings = null, ulong seed = 0) : this(Create(settings, seed)) { }

        WeaponChooser(IntPtr handle) : base(handle)
        {
            StandinError error;
            IntPtr buffer;
            Check(Native.standin_weapons_names(handle, &buffer, &error), &error);
            Span<string> names = TakeLines(buffer);
            int values = (int)GetInfo().StateCount;
            (StateNames, options) = (names.Slice(0, values).ToArray(), names.Slice(values).ToArray());
        }

        public IReadOnlyList<string> StateNames { get; }
        public IReadOnlyList<string> Options => options;

        public static WeaponChooser FromBytes(ReadOnlySpan<byte> saved)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* data = saved)
                Check(Native.standin_weapons_from_memory(data, (nuint)saved.Length, &made, &error), &error);
            return new WeaponChooser(made);
        }

        /// <summary>The preset's reward. Each argument is a share of its greatest value.</summary>
        public static float ShotReward(float distance, float damage)
        {
            StandinError error;
            float reward;
            Check(Native.standin_weapons_shot_reward(distance, damage, &reward, &error), &error);
            return reward;
        }

        public uint IndexOf(string option)
        {
            int index = Array.IndexOf(options, option);
            if (index >= 0) return (uint)index;
            string known = string.Join(", ", options);
            throw new StandinException(Native.ErrorUnknownName, $"there is no option `{option}`; there are: {known}");
        }

        /// <param name="inHand">A bit for each option.</param>
        public StandinWeaponChoice Choose(ReadOnlySpan<float> state, ulong inHand = ulong.MaxValue)
        {
            StandinError error;
            StandinWeaponChoice choice;
            fixed (float* values = state)
                Check(Native.standin_weapons_choose(Handle, values, (nuint)state.Length, inHand, &choice,
                    (nuint)sizeof(StandinWeaponChoice), &error), &error);
            return choice;
        }

        /// <summary>Says how a choice turned out, from 0 to 1. The latest 256 choices wait for theirs.</summary>
        public void Reward(ulong ticket, float reward)
        {
            StandinError error;
            Check(Native.standin_weapons_reward(Handle, ticket, reward, &error), &error);
        }

        /// <summary>Learns from a use that it did not choose, such as a player's.</summary>
        public void Observe(ReadOnlySpan<float> state, uint option, float reward)
        {
            StandinError error;
            var count = (nuint)state.Length;
            fixed (float* values = state)
                Check(Native.standin_weapons_observe(Handle, values, count, option, reward, &error), &error);
        }

        /// <summary>What it has learned, with the most rewarding first.</summary>
        public string[] GetRules()
        {
            StandinError error;
            IntPtr buffer;
            Check(Native.standin_weapons_rules(Handle, &buffer, &error), &error);
            return TakeLines(buffer);
        }

        public StandinWeaponsInfo GetInfo()
        {
            StandinError error;
            StandinWeaponsInfo info;
            Check(Native.standin_weapons_info(Handle, &info, (nuint)sizeof(StandinWeaponsInfo), &error), &error);
            return info;
        }

        public override byte[] Save()
        {
            StandinError error;
            IntPtr buffer;
            Check(Native.standin_weapons_save(Handle, &buffer, &error), &error);
            return Take(buffer);
        }

        static IntPtr Create(string settings, ulong seed)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* text = Utf8(settings)) Check(Native.standin_weapons_create(text, seed, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_weapons_destroy(handle);
    }
}
