using System;
using System.IO;
using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    static class ProjectFiles
    {
        /// <summary>Asks where in the project a file should go, and imports it. Call it from a button, since it ends the layout.</summary>
        public static void Save(string title, string name, string extension, Func<byte[]> file)
        {
            string path = EditorUtility.SaveFilePanelInProject(title, name, extension, "");
            try
            {
                if (!string.IsNullOrEmpty(path))
                {
                    Library.WriteFile(path, file());
                    AssetDatabase.ImportAsset(path);
                }
            }
            catch (Exception error) when (error is StandinException || error is IOException)
            {
                Debug.LogError("Standin: " + error.Message);
            }
            GUIUtility.ExitGUI();
        }
    }
}
