using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>What a path should avoid, and how it is found. The defaults are the library's tactical ones.</summary>
    [Serializable]
    public sealed class PathSettings
    {
        [Header("Extra metres for each metre")]
        [Tooltip("On the map's most visible ground."), Min(0)] public float visibilityWeight = 1.5f;
        [Tooltip("In full view of a known enemy."), Min(0)] public float exposureWeight = 2.5f;
        [Tooltip("Where there have been only deaths."), Min(0)] public float fragWeight = 2;
        [Tooltip("Crouched. Negative never crouches.")] public float crouchCost = 1;
        [Tooltip("Against the heading, at the start."), Min(0)] public float headingCost;

        [Header("Other costs")]
        [Tooltip("Multiplies the regions' base and entry costs."), Min(0)] public float regionWeight = 1;
        [Tooltip("Extra metres for each jump. Negative never jumps.")] public float jumpCost = 2;
        [Tooltip("Extra metres for turning right round. It slows the search."), Min(0)] public float curvatureCost;
        [Tooltip("Counts only being seen from the yaw below.")] public bool hasThreat;
        public float threatYawDegrees;

        [Header("Shape")]
        public PathShape shape = PathShape.ByRules;
        [Tooltip("From the ground's edges, beyond the radius that the navmesh allows for."), Min(0)]
        public float clearance;
        [Tooltip("How far a smooth path may stray to either side."), Min(0)] public float variation = 0.5f;
        [Tooltip("How far along the path steering aims."), Min(0.01f)] public float lookahead = 1.5f;

        [Header("Search")]
        public SearchKind search;
        [Tooltip("The first path costs at most this many times the best."), Min(1)] public float epsilon = 1.5f;
        [Tooltip("How much tighter that gets with each better path."), Min(0.01f)] public float epsilonStep = 0.25f;
        [Tooltip("In a chase, the share of a path walked before searching again."), Range(0, 1)]
        public float replanShare = 0.25f;

        /// <summary>The shortest path, in straight lines.</summary>
        public static PathSettings Shortest() =>
            new PathSettings { visibilityWeight = 0, exposureWeight = 0, fragWeight = 0, shape = PathShape.Straight };

        public StandinPathDef ToDef(ulong seed)
        {
            StandinPathDef def = Defaults.Path();
            (def.VisibilityWeight, def.ExposureWeight, def.FragWeight) = (visibilityWeight, exposureWeight, fragWeight);
            (def.CrouchCost, def.HeadingCost, def.RegionWeight) = (crouchCost, headingCost, regionWeight);
            (def.JumpCost, def.CurvatureCost) = (jumpCost, curvatureCost);
            (def.HasThreat, def.ThreatYawDeg) = (hasThreat ? 1u : 0u, threatYawDegrees);
            (def.Shape, def.Clearance, def.Variation, def.Lookahead) = ((uint)shape, clearance, variation, lookahead);
            (def.Search, def.Epsilon, def.EpsilonStep) = ((uint)search, epsilon, epsilonStep);
            (def.ReplanShare, def.Seed) = (replanShare, seed);
            return def;
        }
    }
}
