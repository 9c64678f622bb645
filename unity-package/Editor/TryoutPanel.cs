using System.IO;
using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    /// <summary>The part of the training window that shows a tryout, and takes its choice into the project.</summary>
    sealed class TryoutPanel
    {
        string choice, table;
        Vector2 scroll;

        /// <summary>Whether there is something new to draw.</summary>
        public bool Poll()
        {
            string latest = TryoutFiles.FindLatestChoice();
            if (latest == choice) return StandinTryout.Current != null;
            string text = Path.ChangeExtension(latest, "txt");
            (choice, table) = (latest, File.Exists(text) ? File.ReadAllText(text) : "");
            return true;
        }

        public void Draw()
        {
            StandinTryout running = StandinTryout.Current;
            if (running == null && choice == null) return;
            if (running != null)
            {
                StandinTryoutProgress progress = running.Native.GetProgress();
                EditorGUI.ProgressBar(EditorGUILayout.GetControlRect(), (float)progress.Played / progress.Rounds, "Tryout");
            }
            else if (GUILayout.Button("Add the chosen policy to the project"))
            {
                ProjectFiles.Save("Save the chosen policy", "Chosen", "standin", () => File.ReadAllBytes(choice));
            }
            scroll = EditorGUILayout.BeginScrollView(scroll);
            DrawTable((running != null ? running.Table : table).Split('\n'));
            EditorGUILayout.EndScrollView();
        }

        // The editor's font is not of fixed width, so each cell gets a label of its own.
        static void DrawTable(string[] lines)
        {
            EditorGUILayout.HelpBox(lines[lines.Length - 1], MessageType.Info);
            for (int row = 0; row < lines.Length - 1; row++)
            {
                EditorGUILayout.BeginHorizontal();
                string[] cells = lines[row].Split("  ", System.StringSplitOptions.RemoveEmptyEntries);
                for (int cell = 0; cell < cells.Length; cell++) GUILayout.Label(cells[cell].Trim(), GUILayout.Width(cell == 0 ? 220 : 95));
                EditorGUILayout.EndHorizontal();
            }
        }
    }
}
