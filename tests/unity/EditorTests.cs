using System.IO;
using Standin;
using Standin.Core;
using Standin.Editor;
using UnityDouble;
using static Program;

/// <summary>The importers and the training window, against the test double.</summary>
static class EditorTests
{
    public static void TheWindowListsRecordingsAndTrainsAnAsset()
    {
        Directory.CreateDirectory("Assets");
        Loop.Call(typeof(SchemaImporter), "CreateFile");
        if (Directory.Exists(StandinRecorder.Folder)) Directory.Delete(StandinRecorder.Folder, true);
        Spawn<StandinManager>(it => it.schema = (StandinSchemaAsset)Loop.Assets["Assets/Bot.standinschema"]);
        StandinAgent agent = SpawnAgent(it => it.control = Source.Script);
        agent.gameObject.AddComponent<StandinRecorder>().label = "a/b";
        Loop.Run(384);
        agent.GetComponent<StandinRecorder>().enabled = false;
        File.WriteAllText(Path.Combine(StandinRecorder.Folder, "junk.rec"), "junk");

        var window = new TrainingWindow();
        Loop.Call(window, "OnEnable");
        Loop.Clicks.Add("Train");
        for (int wait = 0; wait < 3000 && !Loop.Shown.Exists(text => text.StartsWith("Saved")); wait++, System.Threading.Thread.Sleep(10))
        {
            Loop.Call(window, "OnGUI");
            Loop.Call(window, "OnInspectorUpdate");
        }
        Loop.Call(window, "OnDisable");
        Check(Loop.Shown.Exists(text => text.StartsWith("a_b-") && text.EndsWith("(0.1 min)")) && Loop.Shown.Contains("Training"));
        Check(Loop.Shown.Exists(text => text.Contains("junk.rec: not a Standin recording")));

        (agent.policy, agent.control) = ((StandinPolicyAsset)Loop.Assets["Assets/Bot.standin"], Source.Policy);
        Loop.Run(8);
        Check(StandinManager.Current.Context.GetCounters().PolicyBytes > 0 && 3 * agent.policy.File.Length < new FileInfo("Assets/Bot.standin").Length);
    }

    public static void ADesignerTakesOverAndEditsTheLessons()
    {
        Spawn<StandinManager>(it => { });
        var asset = UnityEngine.ScriptableObject.CreateInstance<StandinLessonsAsset>();
        StandinAgent agent = SpawnAgent(it => it.lessons = asset);
        bool FiresAfter(UnityEditor.Editor inspector, string click)
        {
            Loop.Clicks.Add(click);
            Loop.Call(inspector, "OnInspectorGUI");
            Check(Loop.Clicks.Count == 0);
            Loop.Run(12);
            return agent.GetButton("fire");
        }
        var (controls, list) = (new AgentInspector { target = agent }, new LessonsInspector { target = asset });
        Check(!FiresAfter(controls, "Take over") && agent.IsBeingTaught);
        agent.SetButton("fire", true);
        Loop.Run(12);
        Check(FiresAfter(controls, "Let go") && agent.Explain().Lesson == 1 && Loop.Shown.Contains("dirty"));

        Check(FiresAfter(list, "Lesson 1") && FiresAfter(list, "Save a file"));
        Check(!FiresAfter(list, $"{asset.Native.List()[0].Steps} decisions") && FiresAfter(list, "Undo the last change"));
        Check(!FiresAfter(list, "Delete") && FiresAfter(list, "Load a file"));
        agent.TakeOver();
        Loop.Run(12);
        agent.enabled = false;
        using Lessons stored = Lessons.FromBytes(asset.File);
        Check(stored.List().Length == 2 && stored.List()[0].GetName() == "Typed");
        using Trainer trainer = Trainer.Distil(stored, Defaults.Training(), null);
        Check(trainer.Advance(1).StepsTrained > 0);
        Loop.Call(asset, "OnDisable");
    }

    public static void ABadFileIsAnImportError()
    {
        foreach (var (path, words) in new[] { ("bad.standin", "not a Standin policy"), ("bad.standinschema", "line 1") })
        {
            File.WriteAllText(path, "junk");
            Loop.Import(path);
            ExpectError(words);
        }
    }
}
