using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>Lessons that agents share. What is taught in play mode stays in the asset.</summary>
    [CreateAssetMenu(menuName = "Standin/Lessons", fileName = "Lessons"), PreferBinarySerialization]
    public sealed class StandinLessonsAsset : ScriptableObject
    {
        [Tooltip("The cues and their bins, in TOML, read when play begins. Empty keeps those of the lessons.")]
        [TextArea(2, 12)] public string settings;

        [SerializeField, HideInInspector] byte[] file;
        [NonSerialized] Lessons open;
        [NonSerialized] Schema openedFor;
        [NonSerialized] ulong storedRevision;
        [NonSerialized] bool failed;

        /// <summary>The bytes of a .lessons file, or none. A built game must save them itself.</summary>
        public ReadOnlySpan<byte> File => file;

        /// <summary>The engine-free layer, or null until there is a file or a schema. Call Store after a change.</summary>
        public Lessons Native => open ??= File.IsEmpty ? null : Lessons.FromBytes(File);

        /// <summary>Replaces every lesson with those in a .lessons file.</summary>
        public void Replace(byte[] bytes)
        {
            Lessons.FromBytes(bytes).Dispose();
            Close();
            Keep(bytes);
        }

        /// <summary>Copies any change into the asset.</summary>
        public void Store()
        {
            if (open == null || open.GetInfo().Revision == storedRevision) return;
            storedRevision = open.GetInfo().Revision;
            Keep(open.Save());
        }

        internal Lessons Open(Schema schema)
        {
            if (ReferenceEquals(schema, openedFor)) return failed ? null : open;
            Close();
            // Set first, so that a fault is reported once and not every frame.
            (openedFor, failed) = (schema, true);
            string given = string.IsNullOrWhiteSpace(settings) ? null : settings;
            open = File.IsEmpty ? Lessons.Create(schema, given) : Lessons.FromBytes(File, schema, given);
            failed = false;
            return open;
        }

        void Keep(byte[] bytes)
        {
            file = bytes;
#if UNITY_EDITOR
            UnityEditor.EditorUtility.SetDirty(this);
#endif
        }

        void Close()
        {
            Store();
            open?.Dispose();
            (open, openedFor, storedRevision) = (null, null, 0);
        }

        void OnDisable() => Close();
    }
}
