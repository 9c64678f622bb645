using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// While it is enabled, every bot that plays its Clone is recorded, and takes each policy that is learned from that.
    /// Give rewards with the agent's RecordEvent. The learning is done on a thread of its own.
    /// </summary>
    [AddComponentMenu("Standin/Practice")]
    public sealed class StandinPractice : MonoBehaviour
    {
        const ulong SliceSteps = 2000;

        [Tooltip("The policy to improve. It is never changed.")]
        public StandinPolicyAsset clone;
        [Tooltip("What each event is worth, as in kill=1,death=-1.")]
        public string rewards = "reward=1";
        [Tooltip("The penalty for straying from the clone. More stays more like it, and less grows stronger."), Min(0)]
        public float likeness = 0.02f;
        [Tooltip("The play in each round, over all the bots."), Min(0)]
        public float roundMinutes = 20;
        [Tooltip("Names the file that practice is kept in, and goes on from.")]
        public string label = "practised";

        [NonSerialized] readonly List<StandinPracticeRound> rounds = new List<StandinPracticeRound>();
        // An agent that was disabled for a while still has an earlier one.
        [NonSerialized] readonly HashSet<StandinPolicyAsset> handedOut = new HashSet<StandinPolicyAsset>();
        [NonSerialized] readonly HashSet<StandinAgent> recorded = new HashSet<StandinAgent>();
        Practice practice;
        Recorder recorder;
        Task<byte[]> learning;
        string recordingPath, openedLabel;
        [NonSerialized] StandinPolicyAsset openedClone;
        double stepsPerMinute;
        volatile bool stopping;

        /// <summary>A round has been learned and saved.</summary>
        public event Action RoundLearned;

        /// <summary>The policy that the bots play. Null until the first of them runs.</summary>
        public StandinPolicyAsset Newest { get; private set; }

        /// <summary>The reward curve. The first is the clone's own play.</summary>
        public IReadOnlyList<StandinPracticeRound> Rounds => rounds;

        /// <summary>What was amiss in the last round.</summary>
        public string Warnings { get; private set; } = "";

        /// <summary>How much of this round has been played, from 0 to 1.</summary>
        public float Fraction => recorder == null ? 0 : (float)Math.Min(1, recorder.GetStats().Steps / Math.Max(1, roundMinutes * stepsPerMinute));

        /// <summary>Delete it to start again.</summary>
        public string FilePath => Path.Combine(StandinRecorder.Folder, "Practice", string.Join("_", label.Split(Path.GetInvalidFileNameChars())) + ".standin");

        void Update()
        {
            try
            {
                if (practice != null && (label != openedLabel || clone != openedClone)) OnDisable();
                if (recorder?.TakeFailure() is StandinException failure) throw failure;
                if (learning?.IsCompleted == true) TakeResult();
                // A handler may have disabled it.
                if (!isActiveAndEnabled) return;
                Recorder full = learning == null && Fraction >= 1 ? recorder : null;
                string played = recordingPath, saved = FilePath;
                try
                {
                    if (full != null) recorder = null;
                    foreach (StandinAgent agent in StandinAgent.All) Enrol(agent);
                }
                finally
                {
                    if (full != null) learning = Task.Factory.StartNew(() => Learn(full, played, saved), TaskCreationOptions.LongRunning);
                }
            }
            catch (Exception error) when (IsExpected(error))
            {
                Log.Error($"{name}: practice stopped: {error.Message}", this);
                enabled = false;
            }
        }

        static bool IsExpected(Exception error) => error is StandinException || error is IOException || error is UnauthorizedAccessException;

        void Enrol(StandinAgent agent)
        {
            if (!agent.IsRunning) return;
            if (clone != openedClone) handedOut.Clear();
            if (clone == null || agent.control != Source.Policy || !(ReferenceEquals(agent.policy, clone) || handedOut.Contains(agent.policy)))
            {
                if (recorded.Remove(agent)) agent.Native.SetRecorder(null);
                return;
            }
            if (practice == null) Open();
            agent.GoOnWith(Newest);
            if (!recorded.Contains(agent) && agent.GetComponent<StandinRecorder>() is StandinRecorder own && own != null && own.enabled)
                throw new StandinException(Native.ErrorInvalidArgument, $"{agent.name} has a Recorder of its own; disable that");
            agent.Native.SetRecorder(recorder ??= Record(agent.Manager));
            recorded.Add(agent);
        }

        void Open()
        {
            StandinPracticeDef def = Defaults.Practice();
            (def.Likeness, def.Threads, stopping) = (likeness, (uint)Math.Max(1, Math.Min(4, Environment.ProcessorCount / 2)), false);
            (openedLabel, openedClone) = (label, clone);
            practice = new Practice(clone.ReadWholeFile(), rewards, def);
            try
            {
                if (File.Exists(FilePath)) practice.Resume(File.ReadAllBytes(FilePath));
            }
            catch (StandinException error)
            {
                throw new StandinException(error.Code, $"cannot go on from {FilePath}; delete it or change the label: {error.Message}");
            }
            HandOut(Policy.Strip(practice.Save()));
        }

        Recorder Record(StandinManager manager)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(FilePath));
            // The round before is still being read.
            recordingPath = Path.ChangeExtension(FilePath, recordingPath?.EndsWith("a.rec") == true ? "b.rec" : "a.rec");
            stepsPerMinute = 60 * manager.Schema.GetInfo().DecisionsPerSecond;
            StandinRecorderDef def = Defaults.Recorder();
            (def.Overwrite, def.BufferBytes) = (1, 8 * def.BufferBytes);
            Recorder opened = manager.Context.CreateRecorder(recordingPath, def);
            opened.FlushInBackground();
            return opened;
        }

        byte[] Learn(Recorder full, string played, string saved)
        {
            using (full) full.Close();
            using (Recording recording = Recording.Load(played)) practice.BeginRound(new[] { recording });
            while (practice.Advance(SliceSteps).Finished == 0)
                if (stopping) return null;
            byte[] file = practice.Save();
            Library.WriteFile(saved, file);
            return Policy.Strip(file);
        }

        void TakeResult()
        {
            Task<byte[]> done = learning;
            learning = null;
            HandOut(done.GetAwaiter().GetResult());
            if (Warnings != "") Log.Warning($"{name}: {Warnings}", this);
            recorded.RemoveWhere(agent => agent == null);
            RoundLearned?.Invoke();
        }

        void HandOut(byte[] file)
        {
            handedOut.RemoveWhere(asset => !recorded.Concat(StandinAgent.All).Any(agent => ReferenceEquals(agent.policy, asset)));
            handedOut.Add(Newest = StandinPolicyAsset.Create(file));
            Warnings = practice.GetWarnings();
            rounds.Clear();
            for (uint at = 0; at < practice.GetRoundCount(); at++) rounds.Add(practice.GetRound(at));
        }

        // The round under way is lost. The bots keep the newest policy.
        void OnDisable()
        {
            stopping = true;
            if (learning != null) Task.WaitAny(learning);
            foreach (StandinAgent agent in recorded)
                if (agent.IsRunning) agent.Native.SetRecorder(null);
            recorded.Clear();
            recorder?.Dispose();
            practice?.Dispose();
            (recorder, practice, learning) = (null, null, null);
        }
    }
}
