using System;
using System.Collections.Generic;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Who touched what in a frame. It is only a report: the game decides what scores.</summary>
    public enum Contact
    {
        None = (int)Native.ContactNone,
        Blocked = (int)Native.ContactBlocked,
        Touched = (int)Native.ContactTouched,
    }

    public unsafe partial struct StandinDuelPose
    {
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);
        public Point GetVelocity() => new Point(Velocity[0], Velocity[1], Velocity[2]);
    }

    /// <summary>Guards a target against a player's hand, and learns their habits. A step makes no garbage.</summary>
    public sealed unsafe class Duel : Learner
    {
        /// <param name="settings">TOML, or null.</param>
        public Duel(StandinDuelDef def, string settings = null) : this(Create(def, settings)) { }

        Duel(IntPtr handle) : base(handle)
        {
            StandinError error;
            IntPtr names;
            Check(Native.standin_duel_move_names(handle, &names, &error), &error);
            Moves = TakeLines(names);
        }

        public IReadOnlyList<string> Moves { get; }

        public static Duel FromBytes(StandinDuelDef def, ReadOnlySpan<byte> saved)
        {
            StandinError error;
            IntPtr made;
            var size = (nuint)saved.Length;
            fixed (byte* data = saved)
                Check(Native.standin_duel_from_memory(Native.Version, &def, data, size, &made, &error), &error);
            return new Duel(made);
        }

        /// <param name="yawDeg">The way that the duellist faces.</param>
        /// <param name="state">A value for each entry of the settings' state.</param>
        public StandinDuelPose Step(Point hand, Point target, ulong elapsedUs, float yawDeg = 0,
            ReadOnlySpan<float> state = default)
        {
            StandinError error;
            StandinDuelPose pose;
            fixed (float* values = state)
                Check(Native.standin_duel_step(Handle, (double*)&hand, (double*)&target, yawDeg, values,
                    (nuint)state.Length, elapsedUs, &pose, (nuint)sizeof(StandinDuelPose), &error), &error);
            return pose;
        }

        /// <summary>It learns from the point, and turns the dial.</summary>
        public void Score(bool playerWon)
        {
            StandinError error;
            Check(Native.standin_duel_score(Handle, playerWon ? 1u : 0u, &error), &error);
        }

        /// <summary>Puts the paddle back on guard at the next step. It keeps what it has learned.</summary>
        public void Reset()
        {
            StandinError error;
            Check(Native.standin_duel_reset(Handle, &error), &error);
        }

        /// <summary>The dial: the share of points that the player should win. With null it plays its best.</summary>
        public void SetPlayerSuccess(float? share)
        {
            StandinError error;
            Check(Native.standin_duel_set_player_success(Handle, share ?? -1, &error), &error);
        }

        public StandinDuelInfo GetInfo()
        {
            StandinError error;
            StandinDuelInfo info;
            Check(Native.standin_duel_info(Handle, &info, (nuint)sizeof(StandinDuelInfo), &error), &error);
            return info;
        }

        public override byte[] Save()
        {
            StandinError error;
            IntPtr file;
            Check(Native.standin_duel_save(Handle, &file, &error), &error);
            return Take(file);
        }

        static IntPtr Create(StandinDuelDef def, string settings)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* text = Utf8(settings))
                Check(Native.standin_duel_create(Native.Version, &def, text, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_duel_destroy(handle);
    }
}
