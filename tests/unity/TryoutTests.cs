using System.IO;
using System.Linq;
using Standin;
using Standin.Core;
using Standin.Editor;
using UnityDouble;
using static Program;

/// <summary>Choosing by play, in a component and in the window, against the test double.</summary>
static class TryoutTests
{
    static float TemperatureOf(StandinPolicyAsset asset)
    {
        using Policy policy = Policy.FromBytes(asset.File);
        return policy.Temperature;
    }

    static StandinTryout SpawnTryout(string preset)
    {
        Spawn<StandinManager>(it => (it.preset, it.castAFrameLate) = (preset, false));
        return Spawn<StandinTryout>(it => (it.policies, it.temperatures, it.rounds) = (new[] { Untrained }, new[] { 0f }, 12));
    }

    public static void TwoAgentsShareTheRoundsAndTheSteadiestCandidateIsChosen()
    {
        StandinTryout tryout = SpawnTryout("tactical-shooter");
        StandinAgent[] agents = { SpawnAgent(it => (it.applyTurn, it.seed) = (false, 1)), SpawnAgent(it => (it.applyTurn, it.seed) = (false, 1)) };
        // With nothing to sense, an untrained network has no likeliest action.
        foreach (StandinAgent agent in agents) agent.SetFeature("health", 50);
        int finished = 0;
        tryout.Finished += () => finished++;
        tryout.AbandonRound(tryout.BeginRound(agents[0]));
        tryout.EndRound(tryout.BeginRound(agents[0]), double.NaN);
        ExpectError("played again");
        using (Policy cold = tryout.Native.CreatePolicy(1)) Check(cold.Temperature == 0);
        for (int pair = 0; pair < 6; pair++)
        {
            StandinTryoutRound?[] rounds = agents.Select(tryout.BeginRound).ToArray();
            Check(rounds[0].Value.Seed == rounds[1].Value.Seed && rounds[0].Value.Number == pair);
            // The score is what the agent really does: the fewer different turns, the better.
            var turns = Enumerable.Range(0, 160).Select(_ => { Loop.Run(1); return agents.Select(agent => agent.Turn.x).ToArray(); }).ToArray();
            int[] counts = { turns.Select(frame => frame[0]).Distinct().Count(), turns.Select(frame => frame[1]).Distinct().Count() };
            Check(counts[0] > counts[1] + 5);
            for (int at = 0; at < 2; at++) tryout.EndRound(rounds[at], -counts[at]);
        }
        Check(finished == 1 && TemperatureOf(tryout.Chosen) == 0 && tryout.Table.EndsWith("at temperature 0."));
        Check(tryout.BeginRound(agents[0]) == null && StandinTryout.Current == null && TryoutFiles.FindLatestChoice() == tryout.FilePath);
    }

    public static void DisablingKeepsTheBestSoFarAndForgetsOpenRounds()
    {
        StandinTryout tryout = SpawnTryout("tactical-shooter");
        StandinAgent agent = SpawnAgent(it => { });
        StandinTryoutRound? old = tryout.BeginRound(agent);
        tryout.EndRound(tryout.BeginRound(agent), 1);
        tryout.enabled = false;
        Check(tryout.BeginRound(agent) == null && TemperatureOf(tryout.Chosen) == 1 && File.Exists(tryout.FilePath));
        tryout.enabled = true;
        tryout.BeginRound(agent);
        tryout.EndRound(old, 1);
        Check(tryout.Native.GetProgress().Played == 0 && tryout.Chosen == null);
    }

    public static void NoRoundIsScoredOnAnothersPlay()
    {
        StandinTryout tryout = SpawnTryout("deathmatch");
        StandinAgent agent = SpawnAgent(it => it.control = Source.Human);
        Check(tryout.BeginRound(agent) == null);
        ExpectError("Control set to Policy");
        agent.control = Source.Policy;
        Check(tryout.BeginRound(agent) == null && tryout.BeginRound(agent) == null && agent.policy == null && tryout.Chosen == null);
        ExpectError("the tryout stopped");
    }

    public static void TheWindowTrainsCandidatesShowsTheirTryoutAndTakesItsChoice()
    {
        if (Directory.Exists(StandinRecorder.Folder)) Directory.Delete(StandinRecorder.Folder, true);
        TryoutFiles.SaveCandidates(Enumerable.Repeat(("stale", new byte[1]), 20));
        Spawn<StandinManager>(it => { });
        StandinAgent agent = SpawnAgent(it => it.control = Source.Script);
        StandinRecorder recorder = agent.gameObject.AddComponent<StandinRecorder>();
        Loop.Run(128);
        (recorder.enabled, agent.control) = (false, Source.Policy);
        EditorTests.TrainInTheWindow("Also train without the previous action, for a tryout");

        var window = new TrainingWindow();
        void Draw()
        {
            Loop.Call(window, "OnInspectorUpdate");
            Loop.Call(window, "OnGUI");
        }
        StandinTryout tryout = Spawn<StandinTryout>(it => it.temperatures = new[] { 0.125f });
        while (tryout.BeginRound(agent) is StandinTryoutRound round)
        {
            StandinTryoutStanding playing = tryout.Native.GetStanding(round.Candidate);
            tryout.EndRound(round, playing.GetName().Contains("no previous action") && playing.Temperature == 0.125f ? 1 : 0);
            if (round.Number == 0) Draw();
        }
        Check(Loop.Shown.Contains("Tryout") && Loop.Shown.Contains("the default") && Loop.Shown.Exists(text => text.StartsWith("Best after")));
        Loop.Restart();
        Draw();
        Check(Loop.Shown.Exists(text => text.StartsWith("Chosen after") && text.Contains("no previous action")));
        Loop.Clicks.Add("Add the chosen policy to the project");
        Draw();
        var chosen = (StandinPolicyAsset)Loop.Assets["Assets/Chosen.standin"];
        Check(TemperatureOf(chosen) == 0.125f && chosen.ReadWholeFile().Length > 3 * chosen.File.Length);
    }
}
