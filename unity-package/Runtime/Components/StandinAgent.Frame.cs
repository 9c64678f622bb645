using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    // What the manager calls.
    public sealed partial class StandinAgent
    {
        [NonSerialized] StandinSchemaAsset joinedFor;
        [NonSerialized] UnityEngine.SceneManagement.Scene joinedIn;
        [NonSerialized] bool toldOfPhysics;

        internal void FindManager()
        {
            StandinManager wanted = Managers.For(this);
            (joinedFor, joinedIn) = (schema, gameObject.scene);
            if (ReferenceEquals(wanted, manager)) return;
            Leave();
            if (wanted != null) Join(wanted);
        }

        /// <param name="isFresh">Whether the manager steps in this loop, and has done so since it last called.</param>
        internal void Act(bool fixedStep, bool isFresh)
        {
            // It may have been given another schema, or moved to another scene.
            if (IsRunning && (!ReferenceEquals(schema, joinedFor) || gameObject.scene != joinedIn)) FindManager();
            if (IsRunning && isFresh) AnnounceOrder();
            if (!IsRunning) return;
            body.Begin(fixedStep);
            if (!toldOfPhysics && (toldOfPhysics = !manager.SharesPhysicsWith(gameObject)))
                Log.Error($"{name} sees its manager's scene, since its own has other physics. Add a manager to its scene.", this);
            if (Synchronised() != Source.Policy)
            {
                if (fixedStep) controls.BeginPersonsStep();
                return;
            }
            if (fixedStep == manager.StepsInFixedUpdate && !isFresh) return;
            controls.Now = isFresh ? Native.GetAction() : Native.TakeAction();
            if (applyTurn && (body.IsInterpolated ? fixedStep : isFresh)) body.TurnRight(Turn.x);
            if (applyTurn && isFresh && Eyes != transform) body.LookUp(view, Turn.y);
            try
            {
                if (isFresh && controls.Now.Decided != 0) Decided?.Invoke();
            }
            catch (Exception error)
            {
                // The other bots still need their actions.
                Debug.LogException(error, this);
            }
        }

        internal void EndFrame()
        {
            body.EndFrame();
            controls.EndFrame();
        }

        internal void Report()
        {
            try
            {
                Configure();
                Native.SetPose(body.GetPose(Eyes, Velocity));
                StandinAction input = controls.TakeInput();
                (input.TurnRightDeg, input.TurnUpDeg, inputTurn) = (inputTurn.x, inputTurn.y, default);
                if (control != Source.Policy) Native.SetInput(input, InputTiming.AfterMovement);
            }
            catch (StandinException error)
            {
                Log.Error($"{name}: {error.Message}", this);
            }
        }

        void Join(StandinManager running)
        {
            StandinAgentDef def = Defaults.Agent();
            def.Seed = (ulong)(seed != 0 ? seed : Guid.NewGuid().GetHashCode());
            (def.Control, def.FeedsSight) = ((uint)(lastControl = control), feedsSight ? 1u : 0u);
            def.AimSource = aimFromInput ? Core.Native.AimFromInput : Core.Native.AimFromPose;
            try
            {
                Native = running.Context.CreateAgent(def);
                (manager, loadedPolicy, body) = (running, null, new Body(transform, running.Space));
                running.Agents.Add(this);
                controls.Clear(running.Schema.IdleAction());
                // From here on, the library keeps its actions for the loop that the manager does not step in.
                Native.TakeAction();
                Redirect();
                for (int at = 0; at < tagKeys.Count; at++) Native.SetTag(tagKeys[at], tagValues[at]);
                Configure();
            }
            catch (StandinException error)
            {
                Log.Error($"{name}: {error.Message}", this);
            }
        }

        internal void Leave()
        {
            if (!IsRunning) return;
            LetGo();
            FollowOrigin();
            Agent leaving = Native;
            manager.Agents.Remove(this);
            (Native, manager, followed, inputTurn) = (default, null, null, default);
            controls.Clear(default);
            try
            {
                leaving.Destroy();
            }
            catch (StandinException error)
            {
                Log.Error($"{name}: {error.Message}", this);
            }
        }

        // Every frame, so that changes in the inspector take effect.
        void Configure()
        {
            Synchronised();
            Native.SetIdentity(entity.Id, (uint)entity.team);
            Native.SetDecisionInterval((uint)decisionInterval);
            Native.SetSightLevel(sightLevel);
            StandinHandicap handicap = Defaults.Handicap();
            (handicap.ReactionDelayUs, handicap.AimNoiseDeg) = ((uint)Math.Round(reactionSeconds * 1e6), aimNoiseDegrees);
            handicap.Temperature = temperature;
            Native.SetHandicap(handicap);
            ConfigureLessons();
            ConfigurePolicy();
            ConfigureOrder();
            ConfigureStyle();
        }

        // A new native agent, or a new policy, must be told its order and its style again.
        void Redirect()
        {
            orderIsDue |= order != Order.Roam;
            (playedStyle, playedBlendStyle, playedBlend) = (default, default, 0);
        }

        /// <summary>Takes a policy like its own, and keeps its memory, its order and its style.</summary>
        internal void GoOnWith(StandinPolicyAsset next)
        {
            if (ReferenceEquals(policy, next)) return;
            ConfigurePolicy();
            Native.ReplacePolicy(manager.Load(next));
            loadedPolicy = policy = next;
            manager.DropUnusedPolicies();
        }

        void ConfigurePolicy()
        {
            if (ReferenceEquals(policy, loadedPolicy)) return;
            Redirect();
            // First, so that a policy which is refused does not leave the one before it playing.
            Native.SetPolicy(null);
            Native.SetPolicy(manager.Load(loadedPolicy = policy));
            manager.DropUnusedPolicies();
        }
    }
}
