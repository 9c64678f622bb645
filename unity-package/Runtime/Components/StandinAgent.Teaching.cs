using System;
using Standin.Core;

namespace Standin
{
    public sealed partial class StandinAgent
    {
        [NonSerialized] Lessons followed;
        [NonSerialized] StandinLessonsAsset taughtInto;

        public bool IsBeingTaught => !ReferenceEquals(taughtInto, null);

        /// <summary>Hands the bot to a person or a script, whose input becomes its newest lesson.</summary>
        public void TakeOver(Source teacher = Source.Human)
        {
            if (!IsRunning) return;
            ConfigureLessons();
            Native.BeginLesson(teacher);
            (control, taughtInto) = (teacher, lessons);
            Synchronised();
        }

        /// <summary>Hands it back. Returns the lesson's id, or 0 if no decision was shown.</summary>
        public ulong LetGo()
        {
            if (!IsRunning || !IsBeingTaught) return 0;
            ulong lesson = Native.EndLesson();
            control = Source.Policy;
            Synchronised();
            return lesson;
        }

        /// <summary>Why the bot made its latest decision, and how often lessons have answered.</summary>
        public StandinExplanation Explain() => IsRunning ? Native.Explain() : default;

        void KeepLesson()
        {
            if (taughtInto != null) taughtInto.Store();
            taughtInto = null;
        }

        void ConfigureLessons()
        {
            Lessons wanted = lessons != null ? lessons.Open(manager.Schema) : null;
            if (!ReferenceEquals(wanted, followed)) LetGo();
            Native.SetLessons(followed = wanted, fallback);
        }
    }
}
