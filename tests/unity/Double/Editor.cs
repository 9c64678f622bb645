// A test double of the UnityEditor API, by its documented signatures. It is not the engine.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;
using UnityEngine;

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void RaiseAndForget()
        {
            beforeAssemblyReload?.Invoke();
            beforeAssemblyReload = null;
        }
    }

    public static class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction update, delayCall;
        public static event Action quitting;

        public static void DoubleQuit() => quitting?.Invoke();

        public static void DoubleTick()
        {
            CallbackFunction due = delayCall + update;
            delayCall = null;
            due?.Invoke();
        }

        internal static void Forget() => (update, delayCall, quitting) = (null, null, null);
    }

    public static class SessionState
    {
        static readonly Dictionary<string, string> kept = new Dictionary<string, string>();
        public static string GetString(string key, string defaultValue) => kept.GetValueOrDefault(key, defaultValue);
        public static void SetString(string key, string value) => kept[key] = value;
    }

    public static class Selection
    {
        public static UnityEngine.Object activeObject { get; set; }
        public static UnityEngine.Object[] objects => new[] { activeObject };
    }

    public enum BuildTarget { StandaloneOSX, iOS, Android, StandaloneWindows64, StandaloneLinux64 }
    [Flags] public enum AndroidArchitecture { ARMv7 = 1, ARM64 = 2 }
    public static class PlayerSettings { public static class Android { public static AndroidArchitecture targetArchitectures { get; set; } = AndroidArchitecture.ARMv7; } }

    public class DefaultAsset : UnityEngine.Object { }
    public class AssetPostprocessor { }
    public class AssetImporter : UnityEngine.Object { public string assetPath { get; set; } }
    public class InitializeOnLoadMethodAttribute : Attribute { }
    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) { } }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute { get; set; }
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
    }

    /// <summary>One field of an object, which changes only when that is applied.</summary>
    public class SerializedProperty
    {
        public Action<string> DoubleStore;
        public string stringValue { get; set; }
        public SerializedObject serializedObject => new SerializedObject { property = this };
        public SerializedProperty Copy() => (SerializedProperty)MemberwiseClone();
    }

    public class SerializedObject
    {
        internal SerializedProperty property;

        public bool ApplyModifiedProperties()
        {
            property.DoubleStore(property.stringValue);
            return true;
        }
    }

    public sealed class GenericMenu
    {
        public delegate void MenuFunction();
        MenuFunction picked;

        public void AddItem(GUIContent content, bool on, MenuFunction func)
        {
            Loop.Shown.Add(content.text);
            if (Loop.Clicks.Remove(content.text)) picked = func;
        }

        public void AddDisabledItem(GUIContent content) => Loop.Shown.Add(content.text);
        public void DropDown(Rect position) => picked?.Invoke();
    }

    public sealed class MenuItem : Attribute { public MenuItem(string itemName, bool isValidateFunction = false) { } }
    public enum MessageType { None, Info, Warning, Error }

    public static class EditorGUI
    {
        public static void ProgressBar(Rect position, float value, string text) => Loop.Shown.Add(text);
        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label) => false;
        public static bool DropdownButton(Rect position, GUIContent content, FocusType focusType) => true;
    }

    public class CustomEditor : Attribute { public CustomEditor(Type inspectedType) { } }
    public sealed class CanEditMultipleObjects : Attribute { }

    public class Editor : ScriptableObject
    {
        public UnityEngine.Object target { get; set; }
        public bool DrawDefaultInspector() => false;
        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
    }

    public class EditorWindow : ScriptableObject
    {
        public static T GetWindow<T>(string title) where T : EditorWindow => CreateInstance<T>();
        public void Repaint() { }
    }

    public static class EditorGUILayout
    {
        public static void HelpBox(string message, MessageType type) => Loop.Shown.Add(message);
        public static Vector2 BeginScrollView(Vector2 scrollPosition) => scrollPosition;
        public static void EndScrollView() { }

        public static AnimationCurve CurveField(string label, AnimationCurve value, params GUILayoutOption[] options)
        {
            Loop.Shown.Add($"{label}: {value.keys.Length} keys");
            return value;
        }

        public static Rect BeginHorizontal() => default;
        public static void EndHorizontal() { }
        public static string DelayedTextField(string text) => Loop.Clicks.Remove(text) ? "Typed" : text;
        public static string TextField(string label, string text) => text;
        public static Rect GetControlRect() => default;
        public static int Popup(string label, int selectedIndex, string[] displayedOptions) =>
            Array.FindIndex(displayedOptions, Loop.Clicks.Remove) is int picked && picked >= 0 ? picked : selectedIndex;
        public static string TextArea(string text) => Loop.Typed.TryDequeue(out string more) ? more + text : text;
        public static int IntSlider(string label, int value, int leftValue, int rightValue) => Loop.Slid.Remove(label, out int slid) ? slid : leftValue;
        public static UnityEngine.Object ObjectField(string label, UnityEngine.Object obj, Type objType, bool allowSceneObjects) =>
            Loop.Dropped.Remove(label, out UnityEngine.Object dropped) ? dropped : obj;

        public static bool ToggleLeft(string label, bool value)
        {
            Loop.Shown.Add(label);
            return value != Loop.Clicks.Remove(label);
        }
    }

    public static class EditorUtility
    {
        public static void SetDirty(UnityEngine.Object target) => Loop.Shown.Add("dirty");
        public static string OpenFilePanel(string title, string directory, string extension) => "Picked." + extension;
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => "Picked." + extension;
        public static void RevealInFinder(string path) { }
        public static string SaveFilePanelInProject(string title, string defaultName, string extension, string message) => $"Assets/{defaultName}.{extension}";
    }

    public static class AssetDatabase
    {
        public static string GenerateUniqueAssetPath(string path) => path;
        public static string GetAssetPath(UnityEngine.Object assetObject) => Loop.Assets.FirstOrDefault(entry => ReferenceEquals(entry.Value, assetObject)).Key ?? "";
        public static Type GetMainAssetTypeAtPath(string assetPath) => Loop.Assets.GetValueOrDefault(assetPath)?.GetType() ?? typeof(DefaultAsset);
        public static void ImportAsset(string path) => Loop.Import(path);
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) => fileExtensions = new[] { ext };
        public string[] fileExtensions { get; }
    }

    public abstract class ScriptedImporter : AssetImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class ScriptedImporterEditor : Editor
    {
        public virtual bool showImportedObject => true;
        public virtual bool HasModified() => false;
        public virtual void DiscardChanges() { }
        protected virtual void Apply() { }

        protected void ApplyRevertGUI()
        {
            if (HasModified() && Loop.Clicks.Remove("Revert")) DiscardChanges();
            if (!HasModified() || !Loop.Clicks.Remove("Apply")) return;
            Apply();
            Loop.Import(((AssetImporter)target).assetPath);
        }
    }

    public class AssetImportContext
    {
        public string assetPath { get; internal set; }
        public void AddObjectToAsset(string identifier, UnityEngine.Object obj) { }
        public void SetMainObject(UnityEngine.Object obj) => Loop.Assets[assetPath] = obj;
        public void LogImportError(string msg, UnityEngine.Object obj = null) => Loop.Errors.Add(msg);
    }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary { public BuildTarget platform { get; set; } }
    public sealed class BuildReport { public BuildSummary summary { get; set; } }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }
        void OnPreprocessBuild(Reporting.BuildReport report);
    }
}
