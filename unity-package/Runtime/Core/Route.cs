using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>One character's way to a goal. Its calls make no garbage.</summary>
    public sealed unsafe class Route : NativeObject
    {
        public Route(NavMap map, StandinPathDef def) : base(Create(map, def)) { }

        public void SetDef(StandinPathDef def)
        {
            StandinError error;
            Check(Native.standin_route_set_def(Handle, &def, &error), &error);
        }

        public void SetHeading(float? yawDeg)
        {
            StandinError error;
            float yaw = yawDeg.GetValueOrDefault();
            Check(Native.standin_route_set_heading(Handle, yawDeg.HasValue ? &yaw : null, &error), &error);
        }

        public void SetRules(ReadOnlySpan<StandinPathRule> rules)
        {
            StandinError error;
            fixed (StandinPathRule* first = rules)
                Check(Native.standin_route_set_rules(Handle, first, (nuint)rules.Length, &error), &error);
        }

        /// <param name="enemyMetres">To the nearest enemy, or negative for none.</param>
        public void SetSituation(Situation bits, float enemyMetres = -1)
        {
            StandinError error;
            Check(Native.standin_route_set_situation(Handle, (uint)bits, enemyMetres, &error), &error);
        }

        public void Start(Point from, Point to)
        {
            StandinError error;
            Check(Native.standin_route_start(Handle, (double*)&from, (double*)&to, &error), &error);
        }

        public void Stop()
        {
            StandinError error;
            Check(Native.standin_route_stop(Handle, &error), &error);
        }

        /// <summary>Expands at most this many states. Call it each frame.</summary>
        public StandinRouteInfo Advance(ulong budget = ulong.MaxValue)
        {
            StandinError error;
            StandinRouteInfo info;
            Check(Native.standin_route_advance(Handle, budget, &info, (nuint)sizeof(StandinRouteInfo), &error), &error);
            return info;
        }

        /// <summary>Call it each frame in place of Start and Advance, for a target that moves.</summary>
        public StandinRouteInfo Chase(Point from, Point to, ulong budget = ulong.MaxValue)
        {
            StandinError error;
            StandinRouteInfo info;
            Check(Native.standin_route_chase(Handle, (double*)&from, (double*)&to, budget, &info,
                (nuint)sizeof(StandinRouteInfo), &error), &error);
            return info;
        }

        /// <summary>The best path so far. It lasts until the next such call.</summary>
        public ReadOnlySpan<StandinWaypoint> GetWaypoints()
        {
            StandinError error;
            StandinWaypoint* points;
            nuint count;
            Check(Native.standin_route_waypoints(Handle, &points, &count, &error), &error);
            return new ReadOnlySpan<StandinWaypoint>(points, (int)count);
        }

        /// <summary>How near the path comes to the ground's edge, or the clearance asked for if that is less.</summary>
        public float GetClearance()
        {
            StandinError error;
            float metres;
            Check(Native.standin_route_clearance(Handle, &metres, &error), &error);
            return metres;
        }

        public StandinSteering Steer(Point feet)
        {
            StandinError error;
            StandinSteering now;
            Check(Native.standin_route_steer(Handle, (double*)&feet, &now, (nuint)sizeof(StandinSteering), &error),
                &error);
            return now;
        }

        static IntPtr Create(NavMap map, StandinPathDef def)
        {
            StandinError error;
            IntPtr made;
            Check(Native.standin_route_create(map.Handle, &def, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_route_destroy(handle);
    }
}
