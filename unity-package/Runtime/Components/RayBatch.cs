using System;
using System.Collections.Generic;
using Standin.Core;
using Unity.Collections;
using Unity.Jobs;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ColliderId = UnityEngine.EntityId;
#else
using ColliderId = System.Int32;
#endif

namespace Standin
{
    /// <summary>Casts one frame's rays as one job.</summary>
    sealed class RayBatch : IDisposable
    {
        const int RaysPerJob = 64;

        // A command cannot ignore a collider, so hits on tagged ones are named instead.
        readonly Dictionary<ColliderId, ulong> entities = new Dictionary<ColliderId, ulong>();
        NativeArray<RaycastCommand> commands;
        NativeArray<RaycastHit> results;
        StandinHit[] hits = Array.Empty<StandinHit>();
        JobHandle job;
        ulong ticket;
        int count;

#if UNITY_6000_3_OR_NEWER
        static ColliderId IdOf(Collider collider) => collider.GetEntityId();
        static ColliderId IdOf(RaycastHit hit) => hit.colliderEntityId;
#else
        static ColliderId IdOf(Collider collider) => collider.GetInstanceID();
        static ColliderId IdOf(RaycastHit hit) => hit.colliderInstanceID;
#endif

        public void Add(StandinEntityTag tag)
        {
            foreach (Collider collider in tag.Colliders) entities[IdOf(collider)] = tag.Id;
        }

        public void Remove(StandinEntityTag tag)
        {
            foreach (Collider collider in tag.Colliders) entities.Remove(IdOf(collider));
        }

        public void Schedule(ReadOnlySpan<StandinRay> rays, ulong listed, PhysicsScene scene, int layers)
        {
            if (rays.Length == 0) return;
            if (rays.Length > hits.Length)
            {
                Dispose();
                hits = new StandinHit[2 * rays.Length];
                commands = new NativeArray<RaycastCommand>(hits.Length, Allocator.Persistent);
                results = new NativeArray<RaycastHit>(hits.Length, Allocator.Persistent);
            }
            (ticket, count) = (listed, rays.Length);
            var query = new QueryParameters(layers, false, QueryTriggerInteraction.Ignore, false);
            for (int i = 0; i < count; i++)
                commands[i] = new RaycastCommand(scene, Origin(rays[i]), Direction(rays[i]), query, rays[i].Length);
            Physics.SyncTransforms();
            job = RaycastCommand.ScheduleBatch(commands.GetSubArray(0, count), results.GetSubArray(0, count), RaysPerJob, 1);
            JobHandle.ScheduleBatchedJobs();
        }

        /// <summary>Waits for the job, if there is one, and hands over its answers.</summary>
        public void Submit(Context context)
        {
            if (count > 0) context.SubmitHits(ticket, Collect());
        }

        /// <summary>Waits for the job. Its answers last until the next is scheduled.</summary>
        public ReadOnlySpan<StandinHit> Collect()
        {
            job.Complete();
            var answers = new Span<StandinHit>(hits, 0, count);
            count = 0;
            for (int i = 0; i < answers.Length; i++)
            {
                RaycastHit hit = results[i];
                entities.TryGetValue(IdOf(hit), out ulong entity);
                answers[i] = new StandinHit { Ray = (uint)i, Distance = IdOf(hit) == default(ColliderId) ? -1 : hit.distance, Entity = entity };
            }
            return answers;
        }

        public void Dispose()
        {
            job.Complete();
            if (commands.IsCreated) commands.Dispose();
            if (results.IsCreated) results.Dispose();
            (hits, count) = (Array.Empty<StandinHit>(), 0);
        }

        static Vector3 Origin(StandinRay ray)
        {
            var (x, y, z) = ray.GetOrigin();
            return new Vector3((float)x, (float)y, (float)z);
        }

        static Vector3 Direction(StandinRay ray)
        {
            var (x, y, z) = ray.GetDirection();
            return new Vector3(x, y, z);
        }
    }
}
