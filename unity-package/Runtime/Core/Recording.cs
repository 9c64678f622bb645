using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>Demonstrations, read into memory.</summary>
    public sealed unsafe class Recording : NativeObject
    {
        Recording(IntPtr handle) : base(handle) { }

        public static Recording Load(string path)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* name = Utf8(path)) Check(Native.standin_recording_load(name, &made, &error), &error);
            return new Recording(made);
        }

        public static Recording FromBytes(ReadOnlySpan<byte> file)
        {
            StandinError error;
            IntPtr made;
            fixed (byte* data = file) Check(Native.standin_recording_from_memory(data, (nuint)file.Length, &made, &error), &error);
            return new Recording(made);
        }

        public StandinRecordingInfo GetInfo()
        {
            StandinError error;
            StandinRecordingInfo info;
            Check(Native.standin_recording_info(Handle, &info, (nuint)sizeof(StandinRecordingInfo), &error), &error);
            return info;
        }

        public Schema CreateSchema()
        {
            StandinError error;
            IntPtr made;
            Check(Native.standin_recording_schema(Handle, &made, &error), &error);
            return new Schema(made);
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_recording_destroy(handle);
    }
}
