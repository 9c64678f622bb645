// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>The header's `STANDIN_DRAW_*`.</summary>
    public enum DebugLayer
    {
        /// <summary>The ground's edges in white, and jumps in yellow.</summary>
        Edges = 0,
        /// <summary>Each region's outline: grey, orange with costs, red with no way, and blue where it is crouched
        /// through.</summary>
        Regions = 1,
        /// <summary>Outlines from green for hidden ground to red for the most visible.</summary>
        Visibility = 2,
        /// <summary>The same for what the known enemies see.</summary>
        Exposure = 3,
        /// <summary>The same for the frag map.</summary>
        Frags = 4,
    }

    /// <summary>The parts that a build of the library may leave out.</summary>
    [Flags]
    public enum Capability
    {
        /// <summary>The build can train and score policies.</summary>
        Train = 1,
        /// <summary>The build has the ray caster, `StandinScene`.</summary>
        Scene = 2,
        /// <summary>The build takes a host's allocator.</summary>
        Allocator = 4,
        /// <summary>The build imports ONNX models, and runs them on a runtime that the host supplies.</summary>
        Onnx = 8,
        /// <summary>The build has maps and routes.</summary>
        Nav = 16,
        /// <summary>The build has weapon choice.</summary>
        Weapons = 32,
        /// <summary>The build has the duel.</summary>
        Duel = 64,
        /// <summary>The build has social norms.</summary>
        Norms = 128,
    }

    /// <summary>A ready-made handicap.</summary>
    public enum Difficulty
    {
        /// <summary>Slow, and often misses.</summary>
        Easy = 0,
        /// <summary>A little slower and less exact than it was taught.</summary>
        Normal = 1,
        /// <summary>As it was taught: no handicap.</summary>
        Hard = 2,
    }

    /// <summary>Who acts for an agent.</summary>
    public enum Source
    {
        /// <summary>A person acts, and the host reports the input.</summary>
        Human = 0,
        /// <summary>The host's own code acts, and the host reports the input.</summary>
        Script = 1,
        /// <summary>The agent's policy acts.</summary>
        Policy = 2,
    }

    /// <summary>Whether the reported pose already shows the reported input.</summary>
    public enum InputTiming
    {
        /// <summary>The input is given in this frame's state, and the game acts on it next.</summary>
        BeforeMovement = 0,
        /// <summary>This frame's pose already shows the input, which therefore answers an earlier
        /// observation.</summary>
        AfterMovement = 1,
    }

    /// <summary>How many of the sight grid's rays are cast.</summary>
    public enum SightLevel
    {
        /// <summary>Every ray of the sight grid is cast.</summary>
        Full = 0,
        /// <summary>At most 41 rays are cast for the world, and those at entities.</summary>
        Medium = 1,
        /// <summary>At most 16 rays are cast for the world, and those at entities.</summary>
        Low = 2,
    }

    /// <summary>What a bot does where no lesson applies.</summary>
    public enum Fallback
    {
        /// <summary>Where no lesson applies, the agent's policy decides, and without one it is idle. A policy is a
        /// better guess than a lesson's rough resolutions, so with one they are skipped.</summary>
        Network = 0,
        /// <summary>It does nothing.</summary>
        Idle = 1,
        /// <summary>It draws an action evenly from all that it could take.</summary>
        Random = 2,
        /// <summary>It does nothing, and its explanation asks the host to decide.</summary>
        Host = 3,
    }

    /// <summary>The header's `STANDIN_SEARCH_*`.</summary>
    public enum SearchKind
    {
        /// <summary>A* where every metre costs a metre, since that is quick on a mesh, and otherwise I-ARA*.</summary>
        Automatic = 0,
        /// <summary>A*: the best path, and nothing before it.</summary>
        Best = 1,
        /// <summary>Weighted A*: one quick path, within `epsilon` times the best.</summary>
        Weighted = 2,
        /// <summary>ARA*: that path first, then better ones, down to the best.</summary>
        Anytime = 3,
        /// <summary>I-ARA*: the same, and in a chase each search starts from what the last one found.</summary>
        Incremental = 4,
    }

    /// <summary>The header's `STANDIN_PATH_*`.</summary>
    public enum PathShape
    {
        /// <summary>From node to node, as searched: on a grid, from cell to cell.</summary>
        Raw = 0,
        /// <summary>Straight lines, cut short wherever that costs no more.</summary>
        Straight = 1,
        /// <summary>Curves that start along the heading, and differ with the seed.</summary>
        Smooth = 2,
        /// <summary>As the route's rules say for its situation.</summary>
        ByRules = 3,
    }

    /// <summary>The header's `STANDIN_ROUTE_*`.</summary>
    public enum RouteStatus
    {
        /// <summary>The route has no goal.</summary>
        Idle = 0,
        /// <summary>The path only leads towards the goal so far.</summary>
        Searching = 1,
        /// <summary>The path arrives, and a better one may follow.</summary>
        Improving = 2,
        /// <summary>The path arrives, and the search is over.</summary>
        Found = 3,
        /// <summary>No path arrives. This one leads to the nearest place that can be reached.</summary>
        Unreachable = 4,
        /// <summary>There is no ground within the map's reach of the start, and no path.</summary>
        StartOffMap = 5,
        /// <summary>There is no ground within the map's reach of the goal, and no path.</summary>
        GoalOffMap = 6,
    }

    /// <summary>The header's `STANDIN_MOVEMENT_*`.</summary>
    public enum Movement
    {
        /// <summary>On foot.</summary>
        Walk = 0,
        /// <summary>On foot, through ground that is marked for crouching.</summary>
        Crouch = 1,
        /// <summary>Along a link.</summary>
        Jump = 2,
    }

    /// <summary>Where an actor stands while it waits.</summary>
    public enum WaitingStyle
    {
        /// <summary>One behind another.</summary>
        InLine = 0,
        /// <summary>In half circles around the resource.</summary>
        Crowding = 1,
        /// <summary>Wherever it was when it began to wait.</summary>
        InPlace = 2,
    }

    /// <summary>How far an actor has come with the resource that it wants.</summary>
    public enum Phase
    {
        /// <summary>It wants nothing.</summary>
        Idle = 0,
        /// <summary>It is on its way to a resource.</summary>
        Approaching = 1,
        /// <summary>It is there, and it is not its turn.</summary>
        Waiting = 2,
        /// <summary>It is its turn, and it is going in.</summary>
        Engaging = 3,
        /// <summary>It is using the resource, until `standin_society_leave`.</summary>
        Engaged = 4,
    }

    /// <summary>What a bot has been told to do.</summary>
    public enum Order
    {
        /// <summary>The bot goes wherever its policy likes.</summary>
        Roam = 0,
        /// <summary>It goes to a point.</summary>
        GoTo = 1,
        /// <summary>It keeps near an entity.</summary>
        Follow = 2,
        /// <summary>It keeps near a point.</summary>
        Hold = 3,
        /// <summary>It does nothing.</summary>
        Stop = 4,
    }

    /// <summary>How a bot's order stands.</summary>
    public enum OrderState
    {
        /// <summary>The bot roams, or is stopped.</summary>
        Idle = 0,
        /// <summary>It is getting nearer.</summary>
        UnderWay = 1,
        /// <summary>It is within the radius, or has been since it was told to go there.</summary>
        Arrived = 2,
        /// <summary>It has come no nearer for five seconds. It keeps trying, with detours.</summary>
        Stuck = 3,
        /// <summary>No path arrives, or the entity to follow is not reported. It goes as near as it can, or
        /// roams.</summary>
        NoWay = 4,
    }

    /// <summary>Who touched what in a frame. It is only a report: the host decides what scores.</summary>
    public enum Contact
    {
        /// <summary>Nobody touched anything.</summary>
        None = 0,
        /// <summary>The duellist's paddle met the hand.</summary>
        Blocked = 1,
        /// <summary>The hand reached the target.</summary>
        Touched = 2,
    }

    public static unsafe partial class Defaults
    {
        /// <summary>Fills in the defaults.</summary>
        public static StandinNavDef Nav()
        {
            StandinNavDef def;
            return Filled(Native.standin_nav_def_init(&def, (nuint)sizeof(StandinNavDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinPathDef Path()
        {
            StandinPathDef def;
            return Filled(Native.standin_path_def_init(&def, (nuint)sizeof(StandinPathDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinActorDef Actor()
        {
            StandinActorDef def;
            return Filled(Native.standin_actor_def_init(&def, (nuint)sizeof(StandinActorDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinSocietyDef Society()
        {
            StandinSocietyDef def;
            return Filled(Native.standin_society_def_init(&def, (nuint)sizeof(StandinSocietyDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinResourceDef Resource()
        {
            StandinResourceDef def;
            return Filled(Native.standin_resource_def_init(&def, (nuint)sizeof(StandinResourceDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinContextDef Context()
        {
            StandinContextDef def;
            return Filled(Native.standin_context_def_init(&def, (nuint)sizeof(StandinContextDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinAgentDef Agent()
        {
            StandinAgentDef def;
            return Filled(Native.standin_agent_def_init(&def, (nuint)sizeof(StandinAgentDef)), &def);
        }

        /// <summary>Fills in no handicap.</summary>
        public static StandinHandicap Handicap()
        {
            StandinHandicap def;
            return Filled(Native.standin_handicap_init(&def, (nuint)sizeof(StandinHandicap)), &def);
        }

        /// <summary>Fills in a mask that forbids nothing.</summary>
        public static StandinMask Mask()
        {
            StandinMask def;
            return Filled(Native.standin_mask_init(&def, (nuint)sizeof(StandinMask)), &def);
        }

        /// <summary>Fills in an override that dictates nothing.</summary>
        public static StandinOverride Override()
        {
            StandinOverride def;
            return Filled(Native.standin_override_init(&def, (nuint)sizeof(StandinOverride)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinPracticeDef Practice()
        {
            StandinPracticeDef def;
            return Filled(Native.standin_practice_def_init(&def, (nuint)sizeof(StandinPracticeDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinRecorderDef Recorder()
        {
            StandinRecorderDef def;
            return Filled(Native.standin_recorder_def_init(&def, (nuint)sizeof(StandinRecorderDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinDuelDef Duel()
        {
            StandinDuelDef def;
            return Filled(Native.standin_duel_def_init(&def, (nuint)sizeof(StandinDuelDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinTrainDef Training()
        {
            StandinTrainDef def;
            return Filled(Native.standin_train_def_init(&def, (nuint)sizeof(StandinTrainDef)), &def);
        }

        /// <summary>Fills in the defaults.</summary>
        public static StandinTryoutDef Tryout()
        {
            StandinTryoutDef def;
            return Filled(Native.standin_tryout_def_init(&def, (nuint)sizeof(StandinTryoutDef)), &def);
        }
    }

    public unsafe partial struct StandinError
    {
        /// <summary>Names the field and the value at fault. Empty after a success.</summary>
        public string GetMessage()
        {
            fixed (byte* text = Message) return Text(text);
        }
    }

    public unsafe partial struct StandinNavLink
    {
        /// <summary>Where it starts.</summary>
        public Point GetFrom() => new Point(From[0], From[1], From[2]);

        /// <summary>Where it starts.</summary>
        public void SetFrom(Point place) =>
            (From[0], From[1], From[2]) = (place.X, place.Y, place.Z);

        /// <summary>Where it lands. It may be in another part of the map.</summary>
        public Point GetTo() => new Point(To[0], To[1], To[2]);

        /// <summary>Where it lands. It may be in another part of the map.</summary>
        public void SetTo(Point place) =>
            (To[0], To[1], To[2]) = (place.X, place.Y, place.Z);
    }

    public unsafe partial struct StandinWaypoint
    {
        /// <summary>On the ground.</summary>
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);
    }

    public unsafe partial struct StandinSteering
    {
        /// <summary>The point to head for. As a bearing's target, it sends a learned bot along the path.</summary>
        public Point GetTarget() => new Point(Target[0], Target[1], Target[2]);

        /// <summary>Towards that along the ground, of unit length; zero at the path's end.</summary>
        public Point GetDirection() => new Point(Direction[0], Direction[1], Direction[2]);
    }

    public unsafe partial struct StandinRegionInfo
    {
        /// <summary>A point on it, near its middle.</summary>
        public Point GetCenter() => new Point(Center[0], Center[1], Center[2]);
    }

    public unsafe partial struct StandinDebugLine
    {
        /// <summary>One end.</summary>
        public Point GetFrom() => new Point(From[0], From[1], From[2]);

        /// <summary>The other.</summary>
        public Point GetTo() => new Point(To[0], To[1], To[2]);
    }

    public unsafe partial struct StandinActorStatus
    {
        /// <summary>Where to walk to or stand, in world space.</summary>
        public Point GetDestination() => new Point(Destination[0], Destination[1], Destination[2]);
    }

    public unsafe partial struct StandinResourceDef
    {
        /// <summary>Where it is used, in world space.</summary>
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);

        /// <summary>Where it is used, in world space.</summary>
        public void SetPosition(Point place) =>
            (Position[0], Position[1], Position[2]) = (place.X, place.Y, place.Z);
    }

    public unsafe partial struct StandinOrderStatus
    {
        /// <summary>The point that it heads for now, in the host's axes and units, if `has_goal`.</summary>
        public Point GetGoal() => new Point(Goal[0], Goal[1], Goal[2]);
    }

    public unsafe partial struct StandinWarning
    {
        /// <summary>What happened, and what to do.</summary>
        public string GetMessage()
        {
            fixed (byte* text = Message) return Text(text);
        }
    }

    public unsafe partial struct StandinEntity
    {
        /// <summary>In world space.</summary>
        public Point GetCenter() => new Point(Center[0], Center[1], Center[2]);

        /// <summary>Along the world's axes, in the host's units.</summary>
        public Point GetHalfExtents() => new Point(HalfExtents[0], HalfExtents[1], HalfExtents[2]);
    }

    public unsafe partial struct StandinSound
    {
        /// <summary>In world space.</summary>
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);
    }

    public unsafe partial struct StandinPose
    {
        /// <summary>The character's origin, in world space. Recordings hold this point.</summary>
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);

        /// <summary>From `position` to the eyes, along the world's axes. Rays and hearing start there.</summary>
        public Point GetEyeOffset() => new Point(EyeOffset[0], EyeOffset[1], EyeOffset[2]);

        /// <summary>Units a second, along the world's axes.</summary>
        public Point GetVelocity() => new Point(Velocity[0], Velocity[1], Velocity[2]);
    }

    public unsafe partial struct StandinDuelPose
    {
        /// <summary>In world space.</summary>
        public Point GetPosition() => new Point(Position[0], Position[1], Position[2]);

        /// <summary>Relative to the target, in the host's units a second.</summary>
        public Point GetVelocity() => new Point(Velocity[0], Velocity[1], Velocity[2]);
    }

    public unsafe partial struct StandinEvent
    {
        /// <summary>Such as "kill".</summary>
        public string GetName()
        {
            fixed (byte* text = Name) return Text(text);
        }
    }

    public unsafe partial struct StandinTag
    {
        /// <summary>Such as "side".</summary>
        public string GetKey()
        {
            fixed (byte* text = Key) return Text(text);
        }

        /// <summary>Such as "attack".</summary>
        public string GetValue()
        {
            fixed (byte* text = Value) return Text(text);
        }
    }

    public unsafe partial struct StandinLesson
    {
        /// <summary>At first "Lesson" and its id.</summary>
        public string GetName()
        {
            fixed (byte* text = Name) return Text(text);
        }
    }

    public unsafe partial struct StandinLayer
    {
        /// <summary>Such as "lstm0".</summary>
        public string GetName()
        {
            fixed (byte* text = Name) return Text(text);
        }
    }

    public unsafe partial struct StandinHead
    {
        /// <summary>"aim", or the name of a button, choice or axis.</summary>
        public string GetName()
        {
            fixed (byte* text = Name) return Text(text);
        }
    }

    public unsafe partial struct StandinTryoutStanding
    {
        /// <summary>The name that its policy was added under.</summary>
        public string GetName()
        {
            fixed (byte* text = Name) return Text(text);
        }
    }
}
