// A test double of the UnityEngine API, by its documented signatures. It is not the engine.
using System;
using Unity.Collections;
using Unity.Jobs;
using UnityDouble;

namespace Unity.Collections
{
    public enum Allocator { Persistent = 4 }

    public struct NativeArray<T> : IDisposable where T : struct
    {
        T[] items;
        int start;

        public NativeArray(int length, Allocator allocator)
        {
            (items, start, Length) = (new T[length], 0, length);
            Loop.NativeArrays++;
        }

        public int Length { get; private set; }
        public bool IsCreated => items != null;

        public T this[int index]
        {
            get => items[Checked(index)];
            set => items[Checked(index)] = value;
        }

        public NativeArray<T> GetSubArray(int start, int length) => new NativeArray<T> { items = items, start = start, Length = length };

        public void Dispose()
        {
            Checked(0);
            (items, Loop.NativeArrays) = (null, Loop.NativeArrays - 1);
        }

        int Checked(int index) =>
            JobHandle.pending ? throw new InvalidOperationException("a job is using the array")
            : index < Length && IsCreated ? start + index : throw new IndexOutOfRangeException();
    }
}

namespace Unity.Jobs
{
    /// <summary>One job at a time, which does its work only when it is completed.</summary>
    public struct JobHandle
    {
        internal static bool pending;
        internal static NativeArray<UnityEngine.RaycastCommand> commands;
        internal static NativeArray<UnityEngine.RaycastHit> results;

        public static void ScheduleBatchedJobs() { }

        public void Complete()
        {
            if (!pending) return;
            pending = false;
            for (int i = 0; i < commands.Length; i++)
                results[i] = UnityEngine.Physics.Cast(commands[i].from, commands[i].direction, commands[i].distance, commands[i].queryParameters.layerMask);
        }
    }
}

namespace UnityEngine
{
#if UNITY_6000_3_OR_NEWER
    public readonly struct EntityId : IEquatable<EntityId>
    {
        readonly int id;
        internal EntityId(int id) => this.id = id;
        public bool Equals(EntityId other) => id == other.id;
        public override bool Equals(object obj) => obj is EntityId other && Equals(other);
        public override int GetHashCode() => id;
        public static bool operator ==(EntityId left, EntityId right) => left.Equals(right);
        public static bool operator !=(EntityId left, EntityId right) => !left.Equals(right);
    }
#endif

    /// <summary>Every collider here is a box along the world's axes.</summary>
    public class Collider : Component
    {
        internal Vector3 size = new Vector3(1, 2, 1);
    }

    public class CharacterController : Collider
    {
        public bool SimpleMove(Vector3 speed)
        {
            if (Physics.Cast(transform.position, speed.normalized, 0.6f, ~0).collider == null) transform.position += speed * Time.deltaTime;
            return true;
        }
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public float distance { get; set; }
#if UNITY_6000_3_OR_NEWER
        public EntityId colliderEntityId => new EntityId(collider?.id ?? 0);
#else
        public int colliderInstanceID => collider?.id ?? 0;
#endif
    }

    public struct LayerMask
    {
        public int value { get; set; }
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public struct PhysicsScene { }
    public static class PhysicsSceneExtensions { public static PhysicsScene GetPhysicsScene(this SceneManagement.Scene scene) => default; }

    public struct QueryParameters
    {
        public int layerMask;
        public QueryParameters(int layerMask, bool hitMultipleFaces, QueryTriggerInteraction hitTriggers, bool hitBackfaces) => this.layerMask = layerMask;
    }

    public struct RaycastCommand
    {
        public RaycastCommand(PhysicsScene physicsScene, Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance) =>
            (this.from, this.direction, this.queryParameters, this.distance) = (from, direction, queryParameters, distance);

        public Vector3 from { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }
        public QueryParameters queryParameters;

        public static JobHandle ScheduleBatch(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default)
        {
            if (results.Length < commands.Length * maxHits || JobHandle.pending) throw new InvalidOperationException();
            (JobHandle.commands, JobHandle.results, JobHandle.pending) = (commands, results, true);
            return default;
        }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        public static void SyncTransforms() { }

        public static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo) =>
            (hitInfo = Cast(origin, direction, float.MaxValue, DefaultRaycastLayers)).collider != null;

        /// <summary>Everything is on layer 0, and a ray misses a collider that it starts inside.</summary>
        internal static RaycastHit Cast(Vector3 origin, Vector3 direction, double reach, int layers)
        {
            RaycastHit nearest = default;
            foreach (Collider box in Loop.Colliders)
            {
                (double enter, double leave, Vector3 center) = (double.MinValue, reach, box.transform.position);
                for (int axis = 0; axis < 3; axis++)
                {
                    double half = box.size[axis] * box.transform.localScale[axis] / 2.0, way = (double)center[axis] - origin[axis];
                    (double a, double b) = ((way - half) / direction[axis], (way + half) / direction[axis]);
                    (enter, leave) = (Math.Max(enter, Math.Min(a, b)), Math.Min(leave, Math.Max(a, b)));
                }
                if (enter > 0 && enter <= leave && (layers & 1) != 0) (nearest.collider, nearest.distance, reach) = (box, (float)enter, enter);
            }
            return nearest;
        }
    }
}
