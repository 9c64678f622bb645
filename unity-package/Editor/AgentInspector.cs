using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    /// <summary>Adds taking over, and why the bot acts as it does, while an agent with lessons runs.</summary>
    [CustomEditor(typeof(StandinAgent)), CanEditMultipleObjects]
    public sealed class AgentInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var agent = (StandinAgent)target;
            if (!agent.IsRunning || agent.lessons == null) return;
            if (GUILayout.Button(agent.IsBeingTaught ? "Let go" : "Take over"))
            {
                if (agent.IsBeingTaught) agent.LetGo();
                else agent.TakeOver();
            }
            StandinExplanation why = agent.Explain();
            string answer = why.Lesson != 0 ? $"Lesson {why.Lesson}, resolution {why.Resolution}, history {why.History}"
                : "No lesson applies";
            string competence = $"Lessons covered {why.Covered} of {why.Decisions} decisions";
            EditorGUILayout.HelpBox($"{answer}. {competence}.", MessageType.Info);
        }
    }
}
