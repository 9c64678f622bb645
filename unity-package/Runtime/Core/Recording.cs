using System;
using System.Collections.Generic;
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

        public StandinEpisodeInfo GetEpisode(ulong episode)
        {
            StandinError error;
            StandinEpisodeInfo info;
            var size = (nuint)sizeof(StandinEpisodeInfo);
            Check(Native.standin_episode_info(Handle, episode, &info, size, &error), &error);
            return info;
        }

        public StandinStep[] GetSteps(ulong episode)
        {
            StandinError error;
            var steps = new StandinStep[GetEpisode(episode).Steps];
            var (count, size) = ((nuint)steps.Length, (nuint)sizeof(StandinStep));
            fixed (StandinStep* first = steps)
                Check(Native.standin_episode_steps(Handle, episode, first, count, size, &error), &error);
            return steps;
        }

        /// <summary>Fills in what each step answered: the schema's observation length for each.</summary>
        public void ReadObservations(ulong episode, Span<float> values)
        {
            StandinError error;
            var count = (nuint)values.Length;
            fixed (float* first = values)
                Check(Native.standin_episode_observations(Handle, episode, first, count, &error), &error);
        }

        public List<(ulong timeUs, string name, float value)> GetEvents(ulong episode)
        {
            StandinError error;
            var found = new List<(ulong, string, float)>();
            var count = (nuint)GetEpisode(episode).Events;
            fixed (StandinEvent* events = new StandinEvent[count])
            {
                Check(Native.standin_episode_events(Handle, episode, events, count, &error), &error);
                for (nuint i = 0; i < count; i++) found.Add((events[i].TimeUs, Text(events[i].Name), events[i].Value));
            }
            return found;
        }

        public Dictionary<string, string> GetTags(ulong episode)
        {
            StandinError error;
            var found = new Dictionary<string, string>();
            uint count = GetEpisode(episode).Tags;
            fixed (StandinTag* tags = new StandinTag[count])
            {
                Check(Native.standin_episode_tags(Handle, episode, tags, count, &error), &error);
                for (uint i = 0; i < count; i++) found[Text(tags[i].Key)] = Text(tags[i].Value);
            }
            return found;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_recording_destroy(handle);
    }
}
