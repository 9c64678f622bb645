using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace UnityDouble
{
    /// <summary>Drives the test double, and shows tests what was done to it. A frame makes no garbage.</summary>
    public static class Loop
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>What to drag onto an object field, by its label.</summary>
        public static readonly Dictionary<string, UnityEngine.Object> Dropped = new Dictionary<string, UnityEngine.Object>();
        public static readonly List<string> Errors = new List<string>(), Warnings = new List<string>(), Shown = new List<string>(), Clicks = new List<string>();
        public static readonly List<(Color color, Vector3 place)> Drawn = new List<(Color, Vector3)>();
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly HashSet<KeyCode> Keys = new HashSet<KeyCode>();
        public static readonly Dictionary<string, UnityEngine.Object> Assets = new Dictionary<string, UnityEngine.Object>();
        public static UnityEngine.AI.NavMeshTriangulation NavMesh;
        public static float MouseX;
        public static int NativeArrays;
        internal static readonly List<Collider> Colliders = new List<Collider>();
        static List<MonoBehaviour> scripts = new List<MonoBehaviour>();

        static IEnumerable<Type> OurTypes =>
            AppDomain.CurrentDomain.GetAssemblies().Where(assembly => assembly.FullName.StartsWith("Standin")).SelectMany(assembly => assembly.GetTypes());

        /// <summary>The Updates, in which actions are handed out.</summary>
        public static void BeginFrame(float seconds = 1f / 64)
        {
            (Time.deltaTime, Time.time) = (seconds, Time.time + seconds);
            Broadcast("Start");
            Broadcast("FixedUpdate");
            Broadcast("Update");
        }

        public static void EndFrame() => Broadcast("LateUpdate");

        public static void Run(int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                BeginFrame();
                EndFrame();
            }
        }

        public static void Broadcast(string message)
        {
            foreach (MonoBehaviour script in scripts)
                if (script.running) Send(script, message);
        }

        public static void Call(object target, string method)
        {
            try
            {
                (target as Type ?? target.GetType()).GetMethod(method, Any).Invoke(target, null);
            }
            catch (TargetInvocationException error) when (error.InnerException is ExitGUIException) { }
        }

        public static void Destroy(GameObject doomed)
        {
            doomed.SetActive(false);
            doomed.destroyed = true;
            doomed.components.ForEach(component => component.destroyed = true);
            Objects.Remove(doomed);
            Colliders.RemoveAll(collider => collider.destroyed);
            scripts = scripts.FindAll(script => !script.destroyed);
        }

        /// <summary>What scripts see of a domain reload. Managed state is not reset.</summary>
        public static void ReloadScripts()
        {
            UnityEditor.AssemblyReloadEvents.Raise();
            List<MonoBehaviour> running = scripts.FindAll(script => script.running);
            running.ForEach(script => script.enabled = false);
            running.ForEach(script => script.enabled = true);
        }

        /// <summary>Leaves play mode and enters it again, with domain reload disabled.</summary>
        public static void Restart()
        {
            Objects.ToList().ForEach(Destroy);
            foreach (MethodInfo method in OurTypes.SelectMany(type => type.GetMethods(Any)))
                if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))) method.Invoke(null, null);
        }

        public static void Import(string path)
        {
            Type importer = OurTypes.Single(type => path.EndsWith("." + type.GetCustomAttribute<ScriptedImporterAttribute>()?.fileExtensions[0]));
            ((ScriptedImporter)Activator.CreateInstance(importer)).OnImportAsset(new AssetImportContext { assetPath = path });
        }

        internal static void Add(Component component)
        {
            if (component is Collider collider) Colliders.Add(collider);
            if (!(component is MonoBehaviour script)) return;
            foreach (MethodInfo method in script.GetType().GetMethods(BindingFlags.Instance | BindingFlags.NonPublic))
                if (method.ReturnType == typeof(void) && method.GetParameters().Length == 0)
                    script.messages[method.Name] = (Action)method.CreateDelegate(typeof(Action), script);
            scripts = scripts.Append(script).OrderBy(other => other.order).ToList();
            script.Refresh();
        }

        internal static void Send(MonoBehaviour script, string message)
        {
            if (!script.messages.TryGetValue(message, out Action handler)) return;
            if (message == "Start") script.messages.Remove(message);
            handler();
        }
    }
}
