// A test double of the UnityEngine API, by its documented signatures. It is not the engine.
using System;
using UnityDouble;

namespace UnityEngine
{
    public static class Time
    {
        public static float deltaTime { get; internal set; }
        public static float fixedDeltaTime => 0.02f;
        public static bool inFixedTimeStep { get; internal set; }
        public static float time { get; internal set; }
    }

    public static class Application
    {
        public static string persistentDataPath => System.IO.Path.GetFullPath("Saved data é");
        public static string streamingAssetsPath => System.IO.Path.GetFullPath("StreamingAssets");
        public static bool isPlaying => true;
        public static RuntimePlatform platform { get; set; }
        public static bool isMobilePlatform => platform == RuntimePlatform.Android;
    }

    public enum RuntimePlatform { LinuxEditor, OSXEditor, OSXPlayer, OSXServer, WindowsEditor, WindowsPlayer, WindowsServer, Android }

    public static class Debug
    {
        public static void Log(object message, Object context = null) => Loop.Shown.Add(message.ToString());
        public static void LogException(Exception exception, Object context = null) => Loop.Errors.Add(exception.Message);
        public static void LogError(object message, Object context = null) => Loop.Errors.Add(message.ToString());
        public static void LogWarning(object message, Object context = null) => Loop.Warnings.Add(message.ToString());
    }

    public static class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Loop.Drawn.Add((color, to));
        public static void DrawWireSphere(Vector3 center, float radius) => Loop.Drawn.Add((color, center));
        public static void DrawWireCube(Vector3 center, Vector3 size) => Loop.Drawn.Add((color, center));
    }

    public enum KeyCode { A = 97, B, D = 100, S = 115, T, W = 119, Mouse0 = 323 }

#if ENABLE_LEGACY_INPUT_MANAGER
    public static class Input
    {
        public static bool GetKey(KeyCode key) => Loop.Keys.Contains(key);
        public static bool GetKeyDown(KeyCode key) => Loop.Keys.Remove(key);
        public static float GetAxisRaw(string axisName) => Loop.MouseX;
    }
#endif

    public enum CursorLockMode { None, Locked }
    public static class Cursor { public static CursorLockMode lockState { get; set; } }
    public static class Screen { public static int width => 640; public static int height => 480; }
    public static class GUI { public static void Label(Rect position, string text) => Loop.Shown.Add(text); }
    public sealed class ExitGUIException : Exception { }
    public enum FocusType { Keyboard = 1 }

    public static class GUIUtility
    {
        public static int keyboardControl { get; set; }
        public static void ExitGUI() => throw new ExitGUIException();
    }

    public class GUIContent
    {
        public static GUIContent none = new GUIContent("");
        public GUIContent(string text) => this.text = text;
        public string text { get; }
    }

    public struct Keyframe { public Keyframe(float time, float value) { } }

    public class AnimationCurve
    {
        public AnimationCurve(params Keyframe[] keys) => this.keys = keys;
        public Keyframe[] keys { get; }
    }

    public sealed class GUILayoutOption { }

    public static class GUILayout
    {
        public static GUILayoutOption Width(float width) => new GUILayoutOption();
        public static GUILayoutOption Height(float height) => new GUILayoutOption();
        public static void Label(string text, params GUILayoutOption[] options) => Loop.Shown.Add(text);
        public static bool Button(string text) => Loop.Clicks.Remove(text);
    }
}

namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices, areas;
    }

    public struct NavMeshHit { public Vector3 position { get; set; } }

    public static class NavMesh
    {
        public const int AllAreas = -1;

        public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask)
        {
            Loop.GroundSamples++;
            hit = new NavMeshHit { position = new Vector3(sourcePosition.x, Loop.Ground?.Invoke(sourcePosition) ?? sourcePosition.y, sourcePosition.z) };
            return (hit.position - sourcePosition).magnitude <= maxDistance;
        }

        public static NavMeshTriangulation CalculateTriangulation() => Loop.NavMesh;
    }
}
