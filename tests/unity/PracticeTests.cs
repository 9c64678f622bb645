using System;
using System.IO;
using System.Linq;
using System.Threading;
using Standin;
using Standin.Core;
using Standin.Editor;
using UnityDouble;
using static Program;

/// <summary>Practice in a component and in its inspector, against the test double.</summary>
static class PracticeTests
{
    /// <summary>Of a script that fires half of the time, for no reason.</summary>
    static StandinPolicyAsset Clone()
    {
        if (Directory.Exists(StandinRecorder.Folder)) Directory.Delete(StandinRecorder.Folder, true);
        SpawnManager("classes = ['player']\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]");
        StandinAgent teacher = SpawnAgent(it => it.control = Source.Script);
        StandinRecorder recorder = teacher.gameObject.AddComponent<StandinRecorder>();
        var random = new System.Random(1);
        for (int turn = 0; turn < 300; turn++)
        {
            teacher.SetButton("fire", random.Next(2) == 0);
            teacher.SetFeature("cue", random.Next(2));
            Loop.Run(7);
        }
        teacher.gameObject.SetActive(false);
        StandinTrainDef def = Defaults.Training();
        (def.Epochs, def.Temperature) = (3, 1);
        using var job = new TrainingJob(new[] { recorder.FilePath }, def);
        job.Wait();
        return StandinPolicyAsset.Create(job.PolicyFile);
    }

    static void Play(StandinPractice practice, StandinAgent[] bots, int rounds)
    {
        for (int frame = 0; practice.enabled && practice.Rounds.Count < rounds; frame++)
        {
            Loop.Run(1);
            foreach (StandinAgent bot in bots)
            {
                if (bot.GetButton("fire")) bot.RecordEvent("shot");
                bot.SetFeature("cue", frame / 16 % 2);
                if (frame % 16 == 15) bot.ResetEpisode();
            }
            if (practice.Fraction >= 1) Thread.Sleep(1);
        }
    }

    public static void BotsLearnToHoldTheirFireAsTheyPlayAndGoOnFromTheFile()
    {
        StandinPolicyAsset clone = Clone();
        StandinAgent[] bots = Enumerable.Range(1, 8).Select(seed => SpawnAgent(it => (it.policy, it.seed) = (clone, seed))).ToArray();
        StandinAgent other = SpawnAgent(it => it.policy = StandinPolicyAsset.Create(clone.File.ToArray()));
        StandinPractice practice = Spawn<StandinPractice>(it => (it.clone, it.rewards, it.roundMinutes) = (clone, "shot=-1", 2));
        int learned = 0;
        practice.RoundLearned += () => learned++;
        Play(practice, bots, 25);
        Check(learned == 25 && practice.Rounds[0].Reward < -4 && practice.Rounds[24].Reward > practice.Rounds[0].Reward / 2);
        Check(bots.All(bot => bot.policy == practice.Newest) && other.policy != practice.Newest && other.Native.GetStatus().Recording == 0);

        practice.enabled = false;
        Check(bots.All(bot => bot.Native.GetStatus().Recording == 0));
        practice.enabled = true;
        Loop.Run(1);
        Check(practice.Rounds.Count >= 25 && bots.All(bot => bot.Native.GetStatus().Recording == 1));
        Loop.Clicks.Add("Add the practised policy to the project");
        Loop.Call(new PracticeInspector { target = practice }, "OnInspectorGUI");
        Check(Loop.Shown.Contains($"Reward of an episode: {practice.Rounds.Count} keys"));
        Check(((StandinPolicyAsset)Loop.Assets["Assets/Practised.standin"]).File.SequenceEqual(practice.Newest.File));
        Check(Defaults.Practice().Likeness == practice.likeness);
    }

    public static void APolicyThatIsRefusedDoesNotLeaveTheOneBeforeItPlaying()
    {
        StandinAgent bot = SpawnAgent(it => it.policy = Clone());
        bool Fires() => Enumerable.Range(0, 200).Count(_ => { Loop.Run(1); return bot.GetButton("fire"); }) > 20;
        Check(Fires());
        bot.policy = Untrained;
        Check(!Fires());
        ExpectError("decisions_per_second");
    }

    public static void WhatCannotBePractisedStopsWithItsReasonAndKeepsTheFile()
    {
        StandinPolicyAsset clone = Clone();
        StandinAgent bot = SpawnAgent(it => it.policy = clone);
        StandinPractice practice = Spawn<StandinPractice>(it => (it.clone, it.rewards) = (clone, "shot=many"));
        Loop.Run(2);
        ExpectError("is no reward");
        Directory.CreateDirectory(Path.GetDirectoryName(practice.FilePath));
        File.WriteAllText(practice.FilePath, "precious");
        (practice.rewards, practice.enabled) = ("shot", true);
        Loop.Run(2);
        ExpectError("delete it or change the label");
        Check(File.ReadAllText(practice.FilePath) == "precious" && bot.policy == clone);
        bot.gameObject.AddComponent<StandinRecorder>();
        (practice.label, practice.enabled) = ("other", true);
        Loop.Run(2);
        ExpectError("a Recorder of its own");
    }
}
