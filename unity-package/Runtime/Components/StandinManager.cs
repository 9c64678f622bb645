using System;
using System.Collections.Generic;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// Runs the agents of one schema. It senses and steps after the other scripts, and hands out the actions before
    /// they next run.
    /// </summary>
    [AddComponentMenu("Standin/Manager"), DisallowMultipleComponent, DefaultExecutionOrder(-10000)]
    [RequireComponent(typeof(StandinLateStep))]
    public sealed class StandinManager : MonoBehaviour
    {
        [Tooltip("What agents sense and do. Without one, the preset below is used.")]
        public StandinSchemaAsset schema;
        [SchemaName]
        public string preset = "deathmatch";
        [Tooltip("Which physics the game uses, and which way is up.")]
        public GameSpace space;
        [Tooltip("Senses and decides in physics steps instead of frames, so that any time scale plays alike. Record and play with the same setting.")]
        public bool stepInFixedUpdate;
        [Tooltip("The layers that block sight.")]
        public LayerMask sightBlockers = Physics.DefaultRaycastLayers;
        [Tooltip("The built-in caster works on a copy of the static colliders. Record and play with the same setting.")]
        public RayCaster rayCaster;
        [Tooltip("With Built In And Moving, the engine casts only against the sight blockers in these layers.")]
        public LayerMask movingBlockers = Physics.DefaultRaycastLayers;
        [Tooltip("Lets ray casts overlap rendering, and delays decisions by a frame. Record and play with the same setting.")]
        public bool castAFrameLate = true;
        [Tooltip("From sensing to acting, up to one decision's length. Record and play with the same setting."), Min(0)]
        public float sensingDelaySeconds;
        [Tooltip("Runs the networks on a thread of their own, while the frame renders.")]
        public bool stepOnWorker;
        [Tooltip("0 is no cap."), Min(0)]
        public int maxDecisionsPerFrame, maxRaysPerFrame;
        [Tooltip("ONNX Runtime's shared library, from StreamingAssets. `onnxruntime` stands for each platform's own file. Only policies imported from other trainers need it.")]
        public string onnxRuntime;

        [Header("Ways for orders and routed bearings")]
        [Tooltip("Without one, it takes the first that is running in its physics. With none at all, bots head straight there.")]
        public StandinNav nav;
        [Tooltip("About how many states the searches expand in a frame. A longer one goes on in the next. 0 finds no ways."), Min(0)]
        public int wayBudget = 2000;
        public PathSettings path = PathSettings.Shortest();

        internal readonly List<StandinAgent> Agents = new List<StandinAgent>();
        readonly Dictionary<StandinPolicyAsset, Policy> policies = new Dictionary<StandinPolicyAsset, Policy>();
        readonly List<StandinAgent> acting = new List<StandinAgent>();
        readonly RayBatch rays = new RayBatch();
        readonly RayBatch2D flatRays = new RayBatch2D();
        readonly Scenery scenery = new Scenery();
        StandinEntity[] entities = Array.Empty<StandinEntity>();
        bool castsLate, stepped;

        /// <summary>The manager that has been running longest, or null.</summary>
        public static StandinManager Current => Managers.Running.Count > 0 ? Managers.Running[0] : null;

        /// <summary>The engine-free layer, for counters, snapshots and origin shifts. Null while disabled.</summary>
        public Context Context { get; private set; }

        public Schema Schema { get; private set; }

        /// <summary>As it was when the manager was enabled.</summary>
        internal GameSpace Space { get; private set; }

        internal bool StepsInFixedUpdate { get; private set; }

        /// <summary>Makes a sound that agents hear. A range of 0 is as far as the schema hears.</summary>
        public static void EmitSound(string kind, Vector3 position, float range = 0, StandinEntityTag source = null)
        {
            foreach (StandinManager manager in Managers.Running)
            {
                if (!(manager.Find(Field.Sound, kind) is uint index) || (source && !manager.Senses(source.gameObject))) continue;
                var sound = new StandinSound { Kind = index, Range = range, Source = source ? source.Id : 0 };
                Vector3 place = manager.Space.Flatten(position);
                sound.SetPosition(place.x, place.y, place.z);
                manager.Context.AddSound(sound);
            }
        }

        /// <summary>Gives an object and its children a part of their own in the built-in caster, even if they have a Rigidbody.</summary>
        public void AddBlocker(GameObject thing) => scenery.SetApart(thing, isRemoved: false);

        /// <summary>Copies an object again once it has changed. Unless it was added, that copies its whole scene.</summary>
        public void RefreshBlocker(GameObject thing) => scenery.Refresh(thing);

        /// <summary>Leaves an object and its children out of the built-in caster, until it is added.</summary>
        public void RemoveBlocker(GameObject thing) => scenery.SetApart(thing, isRemoved: true);

        internal bool SharesPhysicsWith(GameObject other) => Space == GameSpace.ThreeD
            ? gameObject.scene.GetPhysicsScene() == other.scene.GetPhysicsScene()
            : gameObject.scene.GetPhysicsScene2D() == other.scene.GetPhysicsScene2D();

        /// <summary>Agents that share an asset share its network, and step as one batch.</summary>
        internal Policy Load(StandinPolicyAsset asset)
        {
            if (asset == null) return null;
            if (policies.TryGetValue(asset, out Policy policy)) return policy;
            LoadOnnxRuntime();
            return policies[asset] = Policy.FromBytes(asset.File);
        }

        /// <summary>Opens the runtime that it names, if any. Giving an agent a policy does so too.</summary>
        public void LoadOnnxRuntime()
        {
            if (!string.IsNullOrEmpty(onnxRuntime)) Onnx.LoadRuntime(OnnxRuntimePath.Of(onnxRuntime));
        }

        /// <summary>Lets go of the networks that no agent has any longer.</summary>
        internal void DropUnusedPolicies()
        {
            foreach (StandinPolicyAsset asset in new List<StandinPolicyAsset>(policies.Keys))
            {
                if (Agents.Exists(agent => ReferenceEquals(agent.policy, asset))) continue;
                policies[asset].Dispose();
                policies.Remove(asset);
            }
        }

        void OnEnable()
        {
            string problem = Library.FindProblem() ?? Open();
            if (problem != null)
            {
                Log.Error("disabled, because " + problem, this);
                enabled = false;
                return;
            }
            Managers.Add(this);
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += OnDisable;
#endif
        }

        internal Schema CreateSchema() => schema != null ? Schema.Parse(schema.Toml ?? "") : Schema.Preset(preset);

        string Open()
        {
            try
            {
                Schema = CreateSchema();
                StandinContextDef def = Defaults.Context();
                (Space, StepsInFixedUpdate, castsLate) = (space, stepInFixedUpdate, castAFrameLate);
                (def.Forward, def.Up) = space.Axes();
                def.SensingDelayUs = (uint)Math.Max(castsLate ? 1 : 0, Math.Round(sensingDelaySeconds * 1e6));
                Context = new Context(Schema, def);
                return null;
            }
            catch (StandinException error)
            {
                return "of its settings: " + error.Message;
            }
        }

        void OnDisable()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= OnDisable;
#endif
            Managers.Remove(this);
            rays.Dispose();
            scenery.Release();
            Context?.Dispose();
            Schema?.Dispose();
            foreach (Policy policy in policies.Values) policy.Dispose();
            policies.Clear();
            (Context, Schema, stepped) = (null, null, false);
        }

        void FixedUpdate() => Begin(fixedStep: true);

        void Update() => Begin(fixedStep: false);

        void Begin(bool fixedStep)
        {
            if (Context == null) return;
            Managers.AdoptStrays();
            // Physics may move things in FixedUpdate, so late casts are collected by whichever comes first.
            rays.Submit(Context);
            bool isFresh = stepped && fixedStep == StepsInFixedUpdate;
            stepped &= !isFresh;
            // A handler may enable or disable agents.
            acting.Clear();
            foreach (StandinAgent agent in Agents) acting.Add(agent);
            foreach (StandinAgent agent in acting) agent.Act(fixedStep, isFresh);
            while (Context?.PollWarning() is string warning) Debug.LogWarning("Standin: " + warning, this);
        }

        /// <summary>Called after every other FixedUpdate, and after every other LateUpdate, once cameras have settled.</summary>
        internal void End(bool fixedStep)
        {
            if (Context == null) return;
            if (!fixedStep)
                foreach (StandinAgent agent in Agents) agent.EndFrame();
            if (fixedStep == StepsInFixedUpdate) SenseAndStep();
        }

        void SenseAndStep()
        {
            try
            {
                rays.Submit(Context);
                foreach (StandinAgent agent in Agents) agent.Report();
                ReportEntities();
                Context.SetCaps((uint)Math.Max(0, maxDecisionsPerFrame), (uint)Math.Max(0, maxRaysPerFrame));
                FindWays();
                CastRays();
                ulong elapsedUs = (ulong)Math.Round(Time.deltaTime * 1e6);
                if (stepOnWorker) Context.BeginStep(elapsedUs);
                else Context.Step(elapsedUs);
                stepped = true;
            }
            catch (StandinException error)
            {
                Log.Error(error.Message, this);
            }
        }

        void FindWays()
        {
            if (Space != GameSpace.ThreeD)
            {
                if (nav != null) Log.Warning("a Nav is 3D, so a manager in 2D finds no ways on it.", this);
                return;
            }
            StandinNav on = nav != null ? nav : StandinNav.For(this);
            try
            {
                if (on != null && on.Map != null && wayBudget > 0) Context.FindWays(on.Map, path.ToDef(0), (ulong)wayBudget);
            }
            catch (StandinException error)
            {
                // Bots still step, and head straight for their goals.
                Log.Error($"{name}: {error.Message}", this);
            }
        }

        void CastRays()
        {
            if (rayCaster == RayCaster.Engine) scenery.Release();
            bool hasCopy = rayCaster != RayCaster.Engine && scenery.Update(this);
            ReadOnlySpan<StandinRay> listed = Context.ListRays(out ulong ticket);
            if (Space != GameSpace.ThreeD)
            {
                Context.SubmitHits(ticket, flatRays.Cast(listed, gameObject.scene.GetPhysicsScene2D(), sightBlockers));
                return;
            }
            ReadOnlySpan<StandinHit> walls = hasCopy ? scenery.Cast(listed) : default;
            int layers = sightBlockers;
            if (hasCopy) layers &= scenery.UncopiedLayers | (rayCaster == RayCaster.BuiltInAndMoving ? movingBlockers.value : 0);
            if (hasCopy && layers == 0) Context.SubmitHits(ticket, walls);
            else rays.Schedule(listed, ticket, gameObject.scene.GetPhysicsScene(), layers, walls);
            // After a FixedUpdate comes the physics step, which the job must not overlap.
            if (!castsLate || StepsInFixedUpdate) rays.Submit(Context);
        }

        void ReportEntities()
        {
            if (entities.Length < StandinEntityTag.All.Count) entities = new StandinEntity[2 * StandinEntityTag.All.Count];
            int count = 0;
            foreach (StandinEntityTag tag in StandinEntityTag.All)
                if (this.Senses(tag.gameObject) && tag.Describe(this, out entities[count])) count++;
            Context.SetEntities(new ReadOnlySpan<StandinEntity>(entities, 0, count));
        }
    }
}
