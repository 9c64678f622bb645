using System.IO;
using System.Linq;
using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    /// <summary>Shows a practice's reward curve, and takes its newest policy into the project.</summary>
    [CustomEditor(typeof(StandinPractice))]
    public sealed class PracticeInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var practice = (StandinPractice)target;
            if (practice.Newest != null) EditorGUI.ProgressBar(EditorGUILayout.GetControlRect(), practice.Fraction, $"Round {practice.Rounds.Count + 1}");
            if (practice.Rounds.Count > 0)
            {
                Keyframe[] points = practice.Rounds.Select((round, at) => new Keyframe(at + 1, (float)round.Reward)).ToArray();
                EditorGUILayout.CurveField("Reward of an episode", new AnimationCurve(points), GUILayout.Height(100));
                StandinPracticeRound first = practice.Rounds[0], last = practice.Rounds.Last();
                GUILayout.Label($"From {first.Reward:0.00} to {last.Reward:0.00} ± {last.RewardError:0.00}, and {last.Distance:0.00} nats from the clone");
            }
            if (practice.Warnings != "") EditorGUILayout.HelpBox(practice.Warnings, MessageType.Warning);
            if (!File.Exists(practice.FilePath) || !GUILayout.Button("Add the practised policy to the project")) return;
            ProjectFiles.Save("Save the practised policy", "Practised", "standin", () => File.ReadAllBytes(practice.FilePath));
        }
    }
}
