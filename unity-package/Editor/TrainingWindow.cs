using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    /// <summary>Lists recordings, and trains a policy on the ticked ones.</summary>
    public sealed class TrainingWindow : EditorWindow
    {
        static readonly string[] Sizes = { "A", "B", "C", "D", "E", "F" };

        sealed class Row
        {
            public string Path, Summary;
            public bool Ticked;
        }

        [SerializeField] StandinSchemaAsset schema;
        [SerializeField] StandinPolicyAsset origin;
        [SerializeField] StandinLessonsAsset lessons;
        [SerializeField] int size, epochs = 30;
        [NonSerialized] string problem, output, outcome;
        List<Row> rows = new List<Row>();
        TrainingJob job;
        Vector2 scroll;

        [MenuItem("Window/Standin Training")]
        static void Open() => GetWindow<TrainingWindow>("Standin");

        void OnEnable()
        {
            problem = Library.FindProblem();
            if (problem == null) Refresh();
        }

        // Also before a domain reload, which the trainer's thread must not outlive.
        void OnDisable()
        {
            job?.Dispose();
            job = null;
        }

        void Refresh()
        {
            string[] paths = Directory.Exists(StandinRecorder.Folder) ? Directory.GetFiles(StandinRecorder.Folder, "*.rec") : Array.Empty<string>();
            rows = paths.OrderBy(File.GetLastWriteTimeUtc).Select(Describe).ToList();
        }

        static Row Describe(string path)
        {
            try
            {
                using Recording recording = Recording.Load(path);
                StandinRecordingInfo info = recording.GetInfo();
                string lost = info.Closed == 0 || info.DamagedBytes + info.DroppedSteps > 0 ? ", incomplete" : "";
                return new Row { Path = path, Ticked = info.Steps > 0, Summary = $"{Path.GetFileName(path)} ({info.PlayerSeconds / 60:0.0} min{lost})" };
            }
            catch (StandinException error)
            {
                return new Row { Path = path, Summary = error.Message };
            }
        }

        void OnGUI()
        {
            if (problem != null)
            {
                EditorGUILayout.HelpBox("Standin is disabled, because " + problem, MessageType.Error);
                return;
            }
            scroll = EditorGUILayout.BeginScrollView(scroll);
            foreach (Row row in rows) row.Ticked = EditorGUILayout.ToggleLeft(row.Summary, row.Ticked);
            if (rows.Count == 0) EditorGUILayout.HelpBox("Play with a Standin Recorder on your character, then refresh.", MessageType.Info);
            EditorGUILayout.EndScrollView();
            if (GUILayout.Button("Refresh")) Refresh();
            if (GUILayout.Button("Show folder")) EditorUtility.RevealInFinder(StandinRecorder.Folder);

            schema = (StandinSchemaAsset)EditorGUILayout.ObjectField("Schema (optional)", schema, typeof(StandinSchemaAsset), false);
            origin = (StandinPolicyAsset)EditorGUILayout.ObjectField("Train further (optional)", origin, typeof(StandinPolicyAsset), false);
            lessons = (StandinLessonsAsset)EditorGUILayout.ObjectField("Distil (optional)", lessons, typeof(StandinLessonsAsset), false);
            size = EditorGUILayout.Popup("Network size", size, Sizes);
            epochs = EditorGUILayout.IntSlider("Epochs", epochs, 1, 200);
            if (job != null)
            {
                EditorGUI.ProgressBar(EditorGUILayout.GetControlRect(), job.Fraction, "Training");
                if (GUILayout.Button("Stop, and keep the best so far")) job.StopEarly();
            }
            else if (GUILayout.Button("Train"))
            {
                Train();
                // A dialog in the middle of a layout leaves it unbalanced.
                GUIUtility.ExitGUI();
            }
            if (outcome != null) EditorGUILayout.HelpBox(outcome, MessageType.Info);
        }

        void Train()
        {
            output = EditorUtility.SaveFilePanelInProject("Save the policy", "Bot", "standin", "");
            if (string.IsNullOrEmpty(output)) return;
            StandinTrainDef def = Defaults.Training();
            def.SetNetwork(Sizes[size][0]);
            (def.Epochs, def.Threads, outcome) = ((uint)epochs, (uint)Math.Max(1, Environment.ProcessorCount - 1), null);
            // The asset is stripped, and its file is not.
            string originPath = origin != null ? AssetDatabase.GetAssetPath(origin) : null;
            job = new TrainingJob(
                rows.Where(row => row.Ticked).Select(row => row.Path), def, schema != null ? schema.Toml : null,
                File.Exists(originPath) ? File.ReadAllBytes(originPath) : origin != null ? origin.File.ToArray() : null,
                lessons != null ? lessons.File.ToArray() : null);
        }

        void OnInspectorUpdate()
        {
            if (job == null) return;
            Repaint();
            if (!job.IsDone) return;
            TrainingJob done = job;
            job = null;
            outcome = done.Failure ?? Save(done);
        }

        string Save(TrainingJob done)
        {
            try
            {
                Library.WriteFile(output, done.PolicyFile);
            }
            catch (StandinException error)
            {
                string rescue = Path.Combine(StandinRecorder.Folder, "unsaved.standin");
                Library.WriteFile(rescue, done.PolicyFile);
                return $"{error.Message}. The policy is at {rescue}.";
            }
            AssetDatabase.ImportAsset(output);
            return $"Saved {output}. It scores {done.Score.Nll:0.00}, against {done.Score.MarginalNll:0.00} " +
                $"for sensing nothing. Lower is better.\n{done.Advice}".TrimEnd();
        }
    }
}
