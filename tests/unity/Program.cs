using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Standin;
using UnityDouble;
using UnityEngine;

/// <summary>Tests.exe POLICY MODE, where the mode is `all`, `parity`, `layout`, `disabled` or the name of a test.</summary>
static class Program
{
    public static StandinPolicyAsset Untrained;

    static void Main(string[] arguments)
    {
        Untrained = StandinPolicyAsset.Create(File.ReadAllBytes(arguments[0]));
        // As when the editor starts, with every assembly loaded.
        GC.KeepAlive(typeof(Standin.Editor.TrainingWindow).Assembly);
        Loop.ReloadScripts();
        if (arguments[1] == "parity") Parity.Print();
        else if (arguments[1] == "layout") CoreTests.PrintLayout();
        else if (arguments[1] == "disabled") Disabled(arguments[2]);
        else Run(name => arguments[1] == "all" || arguments[1] == name);
    }

    static void Run(Func<string, bool> isChosen)
    {
        Type[] suites =
        {
            typeof(CoreTests), typeof(ComponentTests), typeof(EditorTests), typeof(PathTests), typeof(OpponentTests),
            typeof(NormTests), typeof(TryoutTests), typeof(PhysicsTests), typeof(SceneTests), typeof(InputTests), typeof(AssetTests),
            typeof(QuickStartTests), typeof(SightLevelTests), typeof(SceneryTests), typeof(DirectingTests), typeof(ResensingTests),
            typeof(PracticeTests),
        };
        MethodInfo[] tests = suites.SelectMany(suite => suite.GetMethods(BindingFlags.Static | BindingFlags.Public))
            .Where(test => !test.Name.StartsWith("Print") && isChosen(test.Name)).ToArray();
        Check(tests.Length > 0);
        foreach (MethodInfo test in tests)
        {
            Console.WriteLine(test.Name);
            test.Invoke(null, null);
            Loop.Restart();
            Check(Loop.Errors.Count == 0 && Loop.Warnings.Count == 0 && Loop.NativeArrays == 0);
        }
    }

    /// <summary>Without a usable native library there is one message on installing and one on playing, and nothing throws.</summary>
    static void Disabled(string words)
    {
        UnityEditor.EditorApplication.DoubleTick();
        ExpectError(words);
        new GameObject("Sample").AddComponent<Standin.Samples.FirstPersonSample>();
        StandinNav nav = Spawn<StandinNav>(it => { });
        Spawn<StandinWalker>(it => it.GoTo(Vector3.one));
        StandinAgent sent = SpawnAgent(it => (it.policy, it.style) = (Untrained, "bold"));
        sent.GoTo(Vector3.one);
        sent.FitStyle("play.rec");
        Check(sent.OrderState == Standin.Core.OrderState.Idle && !sent.IsFittingStyle);
        Check(!nav.AddSceneNavMesh() && nav.Save() == null);
        new GameObject("Paddle game").AddComponent<Standin.Samples.PaddleGameSample>();
        StandinWeaponChooser chooser = Spawn<StandinWeaponChooser>(it => { });
        Check(chooser.Choose(new float[2]) == null && !chooser.Restore(new byte[9]) && chooser.Save() == null);
        Check(Spawn<StandinTryout>(it => { }).BeginRound(null) == null);
        Spawn<StandinSociety>(it => { });
        StandinResource door = Spawn<StandinResource>(it => { });
        StandinActor actor = Spawn<StandinActor>(it => { });
        Check(!actor.Request(door) && actor.GetQueue(door).Length == 0 && actor.Phase == Standin.Core.Phase.Idle);
        Loop.Keys.UnionWith(new[] { KeyCode.W, KeyCode.Mouse0, KeyCode.T });
        Loop.Run(20);
        Loop.Broadcast("OnDrawGizmosSelected");
        Check(StandinManager.Current == null && !Standin.Core.Library.Has(Standin.Core.Capability.Nav));
        Loop.Restart();
        ExpectError(words);
    }

    public static void Check(bool holds, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"{file}:{line} failed. Logged: {string.Join(" | ", Loop.Errors.Concat(Loop.Warnings))}");
    }

    public static void ExpectError(string words, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        Check(Loop.Errors.Count == 1 && Loop.Errors[0].Contains(words), file, line);
        Loop.Errors.Clear();
    }

    /// <summary>Sets a component up before it is enabled, as loading a scene does.</summary>
    public static T Spawn<T>(Action<T> setUp) where T : Component
    {
        var holder = new GameObject(typeof(T).Name);
        holder.SetActive(false);
        T component = holder.AddComponent<T>();
        setUp(component);
        holder.SetActive(true);
        return component;
    }

    public static StandinAgent SpawnAgent(Action<StandinAgent> setUp) => Spawn<StandinAgent>(agent =>
    {
        agent.view = new GameObject("Eyes").transform;
        agent.view.SetParent(agent.transform);
        agent.view.localPosition = new Vector3(0, 0.5f, 0);
        setUp(agent);
    });

    public static float[] Seen(StandinAgent agent)
    {
        var seen = new float[agent.Manager.Schema.GetInfo().ObservationLength];
        agent.Native.GetObservation(seen);
        return seen;
    }

    public static StandinManager SpawnManager(string toml, Action<StandinManager> setUp = null) => Spawn<StandinManager>(it =>
    {
        it.schema = StandinSchemaAsset.Create("decisions_per_second = 10\n" + toml);
        setUp?.Invoke(it);
    });

    /// <summary>Has a bot turn by these degrees in each decision.</summary>
    public static void Dictate(StandinAgent bot, float right, float up = 0)
    {
        Standin.Core.StandinOverride turning = Standin.Core.Defaults.Override();
        (turning.Aim, turning.Action.TurnRightDeg, turning.Action.TurnUpDeg) = (1, right, up);
        bot.Native.SetOverride(turning);
    }

    public static bool Near(double found, double expected, double within = 0.01) => Math.Abs(found - expected) <= within;

    public static GameObject Block(Vector3 center, Vector3 size)
    {
        GameObject block = GameObject.CreatePrimitive(PrimitiveType.Cube);
        (block.transform.position, block.transform.localScale) = (center, size);
        return block;
    }
}
