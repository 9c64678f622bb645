using System;
using System.Runtime.InteropServices;

// The values that maps and routes take and give.
namespace Standin.Core
{
    /// <summary>A place, in the host's axes and units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point
    {
        public readonly double X, Y, Z;

        public Point(double x, double y, double z) => (X, Y, Z) = (x, y, z);
    }

    public enum SearchKind
    {
        Automatic = (int)Native.SearchAutomatic,
        Best = (int)Native.SearchBest,
        Weighted = (int)Native.SearchWeighted,
        Anytime = (int)Native.SearchAnytime,
        Incremental = (int)Native.SearchIncremental,
    }

    public enum PathShape
    {
        Raw = (int)Native.PathRaw,
        Straight = (int)Native.PathStraight,
        Smooth = (int)Native.PathSmooth,
        ByRules = (int)Native.PathByRules,
    }

    /// <summary>The game may give the other bits meanings of its own.</summary>
    [Flags]
    public enum Situation
    {
        None = 0,
        UnderFire = (int)Native.SituationUnderFire,
        Hurrying = (int)Native.SituationHurrying,
    }

    public enum RouteStatus
    {
        Idle = (int)Native.RouteIdle,
        Searching = (int)Native.RouteSearching,
        Improving = (int)Native.RouteImproving,
        Found = (int)Native.RouteFound,
        Unreachable = (int)Native.RouteUnreachable,
        StartOffMap = (int)Native.RouteStartOffMap,
        GoalOffMap = (int)Native.RouteGoalOffMap,
    }

    public enum Movement
    {
        Walk = (int)Native.MovementWalk,
        Crouch = (int)Native.MovementCrouch,
        Jump = (int)Native.MovementJump,
    }

    public enum DebugLayer
    {
        Edges = (int)Native.DrawEdges,
        Regions = (int)Native.DrawRegions,
        Visibility = (int)Native.DrawVisibility,
        Exposure = (int)Native.DrawExposure,
        Frags = (int)Native.DrawFrags,
    }

    public unsafe partial struct StandinNavLink
    {
        public StandinNavLink(Point from, Point to, bool bothWays) : this()
        {
            (From[0], From[1], From[2]) = (from.X, from.Y, from.Z);
            (To[0], To[1], To[2]) = (to.X, to.Y, to.Z);
            BothWays = bothWays ? 1u : 0u;
        }
    }

    public unsafe partial struct StandinWaypoint
    {
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);
    }

    public unsafe partial struct StandinSteering
    {
        public Point GetTarget() => new Point(Target[0], Target[1], Target[2]);
        public Point GetDirection() => new Point(Direction[0], Direction[1], Direction[2]);
    }

    public unsafe partial struct StandinRegionInfo
    {
        public Point GetCenter() => new Point(Center[0], Center[1], Center[2]);
        public float GetVisibility(uint eighth) => Visibility[Bounds.Check(eighth, 8)];
    }

    public unsafe partial struct StandinDebugLine
    {
        public Point GetFrom() => new Point(From[0], From[1], From[2]);
        public Point GetTo() => new Point(To[0], To[1], To[2]);
        public (byte r, byte g, byte b, byte a) GetColor() => (Color[0], Color[1], Color[2], Color[3]);
    }
}
