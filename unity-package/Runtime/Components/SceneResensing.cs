using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// Senses a recording again with a manager's schema, against the physics of that manager's scene, which must hold
    /// the level that was played. The manager need not be running. Use it on the main thread. It throws StandinException.
    /// </summary>
    public sealed class SceneResensing : IDisposable
    {
        readonly RayBatch rays = new RayBatch(levelOnly: true);
        readonly RayBatch2D flatRays = new RayBatch2D(levelOnly: true);
        readonly StandinManager manager;
        readonly Resensing resensing;
        StandinRay[] shifted = Array.Empty<StandinRay>();

        /// <param name="level">For a recording of several levels, the tag `level` of the episodes to take.</param>
        public SceneResensing(StandinManager manager, string path, string level = null)
        {
            using Schema schema = manager.CreateSchema();
            using Recording recording = Recording.Load(path);
            (this.manager, resensing) = (manager, new Resensing(recording, schema, level));
        }

        public StandinResensingProgress Progress => resensing.GetProgress();

        /// <summary>Senses at most this many observations, to spread the work over frames. True once none are left.</summary>
        public bool Advance(int observations)
        {
            for (; observations > 0; observations--)
            {
                ReadOnlySpan<StandinRay> listed = resensing.ListRays();
                if (listed.IsEmpty) return true;
                resensing.SubmitHits(Cast(AroundPresentOrigin(listed)));
            }
            return false;
        }

        /// <summary>Senses the rest, and returns the bytes of the new .rec file.</summary>
        /// <param name="leastAgreement">It throws if a smaller share of the rays end where they did in the recording.</param>
        public byte[] Finish(double leastAgreement = 0.8)
        {
            Advance(int.MaxValue);
            StandinResensingProgress done = Progress;
            if (done.Agreement >= 0 && done.Agreement < leastAgreement)
                throw new StandinException(Native.ErrorInvalidArgument,
                    $"only {100 * done.Agreement:0}% of the rays end where they did; open the level that was played, or lower leastAgreement");
            if (done.FoundSteps < done.RecordedSteps)
                Debug.LogWarning($"Standin: the recording lacks the world for {done.RecordedSteps - done.FoundSteps} of its steps, so those are left out.", manager);
            if (done.Stale != 0)
                Debug.LogWarning("Standin: the recording's entities and features change only when an agent decides, so at another rate they are sensed up to one decision late.", manager);
            return resensing.Finish();
        }

        public void Dispose()
        {
            rays.Dispose();
            resensing.Dispose();
        }

        ReadOnlySpan<StandinRay> AroundPresentOrigin(ReadOnlySpan<StandinRay> listed)
        {
            if (shifted.Length < listed.Length) shifted = new StandinRay[listed.Length];
            Point origin = manager.Context?.Origin ?? default;
            for (int i = 0; i < listed.Length; i++)
            {
                var (x, y, z) = (shifted[i] = listed[i]).GetOrigin();
                shifted[i].SetOrigin(x - origin.X, y - origin.Y, z - origin.Z);
            }
            return new ReadOnlySpan<StandinRay>(shifted, 0, listed.Length);
        }

        ReadOnlySpan<StandinHit> Cast(ReadOnlySpan<StandinRay> listed)
        {
            if (manager.space != GameSpace.ThreeD) return flatRays.Cast(listed, manager.gameObject.scene.GetPhysicsScene2D(), manager.sightBlockers);
            rays.Schedule(listed, 0, manager.gameObject.scene.GetPhysicsScene(), manager.sightBlockers);
            return rays.Collect();
        }
    }
}
