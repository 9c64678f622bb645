using Standin.Core;
using UnityEditor;
using UnityEngine;

namespace Standin.Editor
{
    /// <summary>Shows a running map's progress, and saves it as an asset.</summary>
    [CustomEditor(typeof(StandinNav))]
    public sealed class NavInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var nav = (StandinNav)target;
            if (nav.Map == null) return;
            StandinNavInfo info = nav.Map.GetInfo();
            GUILayout.Label($"{info.BakedRegions} of {info.Regions} regions baked, {info.LooseLinks} loose links");
            if (GUILayout.Button("Save Baked Map")) ProjectFiles.Save("Save Baked Map", "Level", "navmap", () => nav.Map.Save());
        }
    }
}
