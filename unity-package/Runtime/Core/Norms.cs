using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>How someone thinks that queues should form. Actors that are given them keep them.</summary>
    public sealed unsafe class Norms : NativeObject
    {
        Norms(IntPtr handle) : base(handle) { }

        /// <summary>A failure gives the line and the cause.</summary>
        public static Norms Parse(string toml)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* text = Utf8(toml)) Check(Native.standin_norms_parse(text, &made, &error), &error);
            return new Norms(made);
        }

        /// <param name="names">With commas between them.</param>
        public static Norms Preset(string names)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* text = Utf8(names)) Check(Native.standin_norms_preset(text, &made, &error), &error);
            return new Norms(made);
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_norms_destroy(handle);
    }
}
