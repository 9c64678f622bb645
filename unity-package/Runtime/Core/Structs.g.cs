// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
using System.Runtime.InteropServices;

namespace Standin.Core
{
    /// <summary>How a map is set up. Its lengths are metres, whatever the host's units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinNavDef
    {
        /// <summary>Set by `standin_nav_def_init`.</summary>
        public uint Size;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Forward;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Up;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Handedness;

        /// <summary>As in `StandinContextDef`.</summary>
        public double UnitsPerMetre;

        /// <summary>About how many square metres a region has.</summary>
        public float RegionArea;

        /// <summary>Edges that meet on the ground connect if their heights differ by no more than this.</summary>
        public float StepHeight;

        /// <summary>Vertices and edges this close are taken to meet.</summary>
        public float Weld;

        /// <summary>How far from the ground a point may be, and still count as on it.</summary>
        public float Reach;

        /// <summary>How far regions see each other.</summary>
        public float SightRange;

        /// <summary>The eyes of someone standing. Those of someone crouching are at 0.6 of it.</summary>
        public float EyeHeight;
    }

    /// <summary>Says why a call failed. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinError
    {
        /// <summary>What the call returned.</summary>
        public int Code;

        /// <summary>Names the field and the value at fault. Empty after a success.</summary>
        public fixed byte Message[(int)Native.MessageBytes];
    }

    /// <summary>A jump or a drop between two places. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinNavLink
    {
        /// <summary>Where it starts.</summary>
        public fixed double From[3];

        /// <summary>Where it lands. It may be in another part of the map.</summary>
        public fixed double To[3];

        /// <summary>Not 0 if it can be made backwards too.</summary>
        public uint BothWays;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>What a map holds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinNavInfo
    {
        /// <summary>The parts that are loaded.</summary>
        public uint Parts;

        /// <summary>Their regions.</summary>
        public uint Regions;

        /// <summary>The regions whose visibility is baked.</summary>
        public uint BakedRegions;

        /// <summary>The polygons that were left out for having no area.</summary>
        public uint SkippedPolygons;

        /// <summary>The links with an end that is not on the ground, which are not used.</summary>
        public uint LooseLinks;
    }

    /// <summary>What a path should avoid, and how it is found. Lengths and costs are metres. The defaults give the
    /// shortest.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPathDef
    {
        /// <summary>Set by `standin_path_def_init`.</summary>
        public uint Size;

        /// <summary>One of `STANDIN_SEARCH_*`.</summary>
        public uint Search;

        /// <summary>Two routes with different seeds do not share a smooth line.</summary>
        public ulong Seed;

        /// <summary>The first path costs at most this many times the best.</summary>
        public float Epsilon;

        /// <summary>How much tighter that bound gets with each better path.</summary>
        public float EpsilonStep;

        /// <summary>In a chase, the share of a path that is walked before searching again.</summary>
        public float ReplanShare;

        /// <summary>Multiplies the regions' base and entry costs.</summary>
        public float RegionWeight;

        /// <summary>Extra metres for each metre on the map's most visible ground.</summary>
        public float VisibilityWeight;

        /// <summary>Extra metres for each metre in full view of a known enemy.</summary>
        public float ExposureWeight;

        /// <summary>Extra metres for each metre where there have been only deaths.</summary>
        public float FragWeight;

        /// <summary>Not 0 counts only being seen from `threat_yaw_deg`.</summary>
        public uint HasThreat;

        /// <summary>The direction in which the threat lies.</summary>
        public float ThreatYawDeg;

        /// <summary>Extra metres for each metre crouched; negative never crouches.</summary>
        public float CrouchCost;

        /// <summary>Extra metres for each jump; negative never jumps.</summary>
        public float JumpCost;

        /// <summary>Extra metres for turning right round, and less for less. It makes a search several times
        /// slower.</summary>
        public float CurvatureCost;

        /// <summary>Extra metres for each of the first metres walked against the heading.</summary>
        public float HeadingCost;

        /// <summary>How far to keep from the ground's edges. Engines' navmeshes already allow for a character's
        /// radius.</summary>
        public float Clearance;

        /// <summary>One of `STANDIN_PATH_*`.</summary>
        public uint Shape;

        /// <summary>How far a smooth path may stray to either side.</summary>
        public float Variation;

        /// <summary>How far along the path steering aims.</summary>
        public float Lookahead;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>One row of the table that picks a smooth or a straight path. The first row that fits decides, and
    /// with none the path is smooth. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPathRule
    {
        /// <summary>The bits that the situation must have.</summary>
        public uint When;

        /// <summary>The bits that it must lack.</summary>
        public uint Unless;

        /// <summary>An enemy must be within this many metres; 0 for anywhere or none.</summary>
        public float EnemyWithin;

        /// <summary>Not 0 for a smooth path, and 0 for a straight one.</summary>
        public uint Smooth;
    }

    /// <summary>How a search has gone.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRouteInfo
    {
        /// <summary>The states expanded since the search last began or moved.</summary>
        public ulong Expansions;

        /// <summary>How many searches have begun or moved.</summary>
        public ulong Searches;

        /// <summary>One of `STANDIN_ROUTE_*`.</summary>
        public uint Status;

        /// <summary>The path costs at most this many times the best; 0 unless it arrives.</summary>
        public float Bound;

        /// <summary>At most what the path as searched costs, in metres; 0 unless it arrives.</summary>
        public float Cost;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>A point of a path. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinWaypoint
    {
        /// <summary>On the ground.</summary>
        public fixed double Position[3];

        /// <summary>Along the path from its start.</summary>
        public float Distance;

        /// <summary>How it is reached: one of `STANDIN_MOVEMENT_*`.</summary>
        public uint Movement;
    }

    /// <summary>What a character should do to follow its path.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinSteering
    {
        /// <summary>The point to head for. As a bearing's target, it sends a learned bot along the path.</summary>
        public fixed double Target[3];

        /// <summary>Towards that along the ground, of unit length; zero at the path's end.</summary>
        public fixed float Direction[3];

        /// <summary>To the path's end.</summary>
        public float Remaining;

        /// <summary>One of `STANDIN_MOVEMENT_*`. A jump's target is where it lands.</summary>
        public uint Movement;

        /// <summary>1 if it stands at the end of a path that reaches the goal.</summary>
        public uint Arrived;
    }

    /// <summary>What the game charges for a region, on top of the length walked in it. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRegionCosts
    {
        /// <summary>Extra metres for each metre walked in it.</summary>
        public float Base;

        /// <summary>Extra metres for entering it.</summary>
        public float Entry;

        /// <summary>Not 0 if no path may enter it. One that starts there may leave.</summary>
        public uint NoWay;
    }

    /// <summary>What a map knows of a region.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRegionInfo
    {
        /// <summary>A point on it, near its middle.</summary>
        public fixed double Center[3];

        /// <summary>The square metres of ground that see it, from each eighth of the compass, rightwards from
        /// forward.</summary>
        public fixed float Visibility[8];

        /// <summary>In square metres.</summary>
        public float Area;

        /// <summary>How much of it the known enemies see: 1 for each that sees all of it.</summary>
        public float Exposure;

        /// <summary>From 0 for a place to kill from, through 0.5, to 1 for a place to die in.</summary>
        public float Danger;

        /// <summary>As last set.</summary>
        public StandinRegionCosts Costs;

        /// <summary>1 if it must be crouched through.</summary>
        public uint Crouch;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>A ray for the host to cast against the world's geometry. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRay
    {
        /// <summary>In world space.</summary>
        public fixed double Origin[3];

        /// <summary>Of unit length.</summary>
        public fixed float Direction[3];

        /// <summary>How far to cast, in the host's units.</summary>
        public float Length;

        /// <summary>The entity id of the agent that looks, whose own colliders the cast should ignore.</summary>
        public ulong Viewer;
    }

    /// <summary>The answer to one ray. Rays that met nothing need an answer too. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinHit
    {
        /// <summary>The ray's index in its list.</summary>
        public uint Ray;

        /// <summary>To the first blocking surface, in the host's units; negative if the ray met nothing.</summary>
        public float Distance;

        /// <summary>The id of the reported entity that was hit, or 0 for the world.</summary>
        public ulong Entity;
    }

    /// <summary>A line to draw. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinDebugLine
    {
        /// <summary>One end.</summary>
        public fixed double From[3];

        /// <summary>The other.</summary>
        public fixed double To[3];

        /// <summary>Red, green, blue and opacity.</summary>
        public fixed byte Color[4];

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>What kind of actor it is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinActorDef
    {
        /// <summary>Set by `standin_actor_def_init`.</summary>
        public uint Size;

        /// <summary>One of `STANDIN_WAITING_*`.</summary>
        public uint Style;

        /// <summary>Not 0 for a player, who decides for themselves. Their phase is read from how they move.</summary>
        public uint Untagged;
    }

    /// <summary>What an actor should be doing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinActorStatus
    {
        /// <summary>Where to walk to or stand, in world space.</summary>
        public fixed double Destination[3];

        /// <summary>The resource that it has chosen, or 0.</summary>
        public ulong Resource;

        /// <summary>One of `STANDIN_PHASE_*`.</summary>
        public uint Phase;

        /// <summary>How many it believes are before it.</summary>
        public uint Place;
    }

    /// <summary>An actor's phase or resource has changed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPhaseChange
    {
        /// <summary>0 if there was no change left to take.</summary>
        public ulong Actor;

        /// <summary>The resource that it has chosen, or 0.</summary>
        public ulong Resource;

        /// <summary>One of `STANDIN_PHASE_*`.</summary>
        public uint Phase;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>The host's axes, and how actors perceive and how patient they are, in metres and seconds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinSocietyDef
    {
        /// <summary>Set by `standin_society_def_init`.</summary>
        public uint Size;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Forward;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Up;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Handedness;

        /// <summary>As in `StandinContextDef`.</summary>
        public double UnitsPerMetre;

        /// <summary>An actor sees all others this near. 0 leaves it to `standin_society_perceive`.</summary>
        public float SightRange;

        /// <summary>For how long it believes what it saw.</summary>
        public float Memory;

        /// <summary>How often it thinks.</summary>
        public float ThinkInterval;

        /// <summary>For how long it lets a free resource wait for someone else.</summary>
        public float Patience;

        /// <summary>One who takes longer than this to get in gives up its turn.</summary>
        public float TurnLimit;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>A door, a counter or a task. Its radii and spacing are metres.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinResourceDef
    {
        /// <summary>Set by `standin_resource_def_init`.</summary>
        public uint Size;

        /// <summary>How many can use it at once.</summary>
        public uint Capacity;

        /// <summary>Where it is used, in world space.</summary>
        public fixed double Position[3];

        /// <summary>Towards its queue, or for a door, its outside.</summary>
        public float YawDeg;

        /// <summary>Not 0 for a door, which has a queue on each side and lets only one side through at a
        /// time.</summary>
        public uint TwoSided;

        /// <summary>An actor has arrived once it is this near, or as near as the end of the line.</summary>
        public float WaitingRadius;

        /// <summary>It is engaged once it is this near.</summary>
        public float UseRadius;

        /// <summary>Between those who wait.</summary>
        public float Spacing;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>How a bot's order stands, as of its latest decision.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinOrderStatus
    {
        /// <summary>The point that it heads for now, in the host's axes and units, if `has_goal`.</summary>
        public fixed double Goal[3];

        /// <summary>One of `STANDIN_ORDER_*`.</summary>
        public uint Order;

        /// <summary>One of `STANDIN_ORDER_STATE_*`.</summary>
        public uint State;

        /// <summary>In the host's units: along the path, or in a straight line without a map.</summary>
        public float Remaining;

        /// <summary>Since the order was given, until it first arrived.</summary>
        public float Seconds;

        /// <summary>1 if it heads for `goal`.</summary>
        public uint HasGoal;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>A schema's rate, and where each sense starts among the floats of an observation. Sight starts at 0,
    /// by layer, pitch and yaw: distance over range, and 1 for nothing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinSchemaInfo
    {
        /// <summary>How often an agent decides.</summary>
        public double DecisionsPerSecond;

        /// <summary>By sound, then direction clockwise from ahead: 1 at the listener, 0 in silence.</summary>
        public uint HearingStart;

        /// <summary>Three for each bearing: distance over range (1 for no target), then ahead and right in
        /// -1..1.</summary>
        public uint BearingsStart;

        /// <summary>Ahead, right and up, over the range; nothing if the schema has no velocity.</summary>
        public uint VelocityStart;

        /// <summary>Each in 0..1 over its range, or -1..1 if the range starts below zero.</summary>
        public uint FeaturesStart;

        /// <summary>The floats in an observation.</summary>
        public uint ObservationLength;

        /// <summary>The directions in which each sound is heard.</summary>
        public uint HearingDirections;

        /// <summary>How far rays reach, in metres; 0 without sight.</summary>
        public float SightRange;

        /// <summary>How far sounds carry at most, in metres.</summary>
        public float HearingRange;

        /// <summary>1 if a policy senses its own previous action.</summary>
        public uint PreviousAction;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>A turn and the state of every control. Entries past the schema's counts are zero. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinAction
    {
        /// <summary>Degrees to the right.</summary>
        public float TurnRightDeg;

        /// <summary>Degrees upwards.</summary>
        public float TurnUpDeg;

        /// <summary>Bit `i` is set while button `i` is down.</summary>
        public ulong Buttons;

        /// <summary>The index of the option picked for each choice.</summary>
        public fixed byte Choices[(int)Native.MaxChoices];

        /// <summary>The value of each axis, within its range.</summary>
        public fixed float Axes[(int)Native.MaxAxes];
    }

    /// <summary>How a context is set up. The defaults are metres, with x forward, y right and z up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinContextDef
    {
        /// <summary>Set by `standin_context_def_init`.</summary>
        public uint Size;

        /// <summary>Where a yaw of 0 looks: `STANDIN_POSITIVE_X` in Unreal, `STANDIN_POSITIVE_Z` in Unity.</summary>
        public uint Forward;

        /// <summary>`STANDIN_POSITIVE_Z` in Unreal, `STANDIN_POSITIVE_Y` in Unity.</summary>
        public uint Up;

        /// <summary>`STANDIN_LEFT_HANDED` or `STANDIN_RIGHT_HANDED`.</summary>
        public uint Handedness;

        /// <summary>100 in Unreal, 1 in Unity.</summary>
        public double UnitsPerMetre;

        /// <summary>An agent decides in the first step at least this many microseconds after its rays were listed. 0 is
        /// the same frame, and 1 the next, for hosts that cast a frame late. At most one decision period.</summary>
        public uint SensingDelayUs;

        /// <summary>Puts off the bots that would take a frame past this many decisions; 0 is no cap.</summary>
        public uint MaxDecisionsPerFrame;

        /// <summary>Puts off the bots that would take a frame past this many rays; 0 is no cap.</summary>
        public uint MaxRaysPerFrame;

        /// <summary>One of `STANDIN_KERNEL_*`.</summary>
        public uint Kernel;
    }

    /// <summary>The work of the last frame, for a statistics display.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinCounters
    {
        /// <summary>The bytes that the context and its agents hold, without policies and recorders.</summary>
        public ulong MemoryBytes;

        /// <summary>The bytes of the policies in use, which other contexts may share.</summary>
        public ulong PolicyBytes;

        /// <summary>The agents in the context.</summary>
        public uint Agents;

        /// <summary>The rays listed.</summary>
        public uint Rays;

        /// <summary>The decisions made.</summary>
        public uint Decisions;

        /// <summary>The agents that were due, but that a cap put off to a later frame.</summary>
        public uint Deferred;

        /// <summary>The rays that had no answer when their agent decided.</summary>
        public uint UnansweredRays;

        /// <summary>The hits that arrived after their agent had decided.</summary>
        public uint LateHits;
    }

    /// <summary>Something worth a line in the host's log, though no call failed. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinWarning
    {
        /// <summary>One of `STANDIN_WARNING_*`. Later releases may add kinds.</summary>
        public uint Kind;

        /// <summary>What happened, and what to do.</summary>
        public fixed byte Message[(int)Native.MessageBytes];
    }

    /// <summary>What a chooser holds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinWeaponsInfo
    {
        /// <summary>The values in a state.</summary>
        public uint StateCount;

        /// <summary>The options.</summary>
        public uint OptionCount;

        /// <summary>The rules that it has learned.</summary>
        public uint Nodes;
    }

    /// <summary>What to use now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinWeaponChoice
    {
        /// <summary>Names this use in `standin_weapons_reward`. Never 0.</summary>
        public ulong Ticket;

        /// <summary>Its index among the options.</summary>
        public uint Option;

        /// <summary>The reward that it expects; negative if it has not seen this option work in such a state.</summary>
        public float Expected;

        /// <summary>1 if it is trying something other than the best that it knows.</summary>
        public uint Explores;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>Something that agents can see or take a bearing on. It needs no collider. Start from all
    /// zeros.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinEntity
    {
        /// <summary>The host's own number for it, or 0 if no agent, sound or hit refers to it.</summary>
        public ulong Id;

        /// <summary>In world space.</summary>
        public fixed double Center[3];

        /// <summary>An index among the schema's classes.</summary>
        public uint ClassIndex;

        /// <summary>Entities of the viewer's team are friends. Team 0 has no friends.</summary>
        public uint Team;

        /// <summary>One of `STANDIN_SHAPE_*`.</summary>
        public uint Shape;

        /// <summary>In the host's units.</summary>
        public float Radius;

        /// <summary>From the centre to the tip, in the host's units.</summary>
        public float HalfHeight;

        /// <summary>Along the world's axes, in the host's units.</summary>
        public fixed float HalfExtents[3];

        /// <summary>Turns the box to the right, in degrees.</summary>
        public float YawDeg;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>One noise. Start from all zeros.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinSound
    {
        /// <summary>In world space.</summary>
        public fixed double Position[3];

        /// <summary>The id of the entity that made it, whose agent does not hear it; or 0.</summary>
        public ulong Source;

        /// <summary>An index among the schema's sounds.</summary>
        public uint Kind;

        /// <summary>How far it carries in the host's units, or 0 for as far as the schema hears.</summary>
        public float Range;
    }

    /// <summary>How an agent is set up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinAgentDef
    {
        /// <summary>Set by `standin_agent_def_init`.</summary>
        public uint Size;

        /// <summary>Entities of this team are its friends. Team 0 has none.</summary>
        public uint Team;

        /// <summary>The id of its own entity, which it neither sees nor hears; or 0.</summary>
        public ulong Entity;

        /// <summary>Starts its random stream. Give each agent its own.</summary>
        public ulong Seed;

        /// <summary>Which of `STANDIN_SOURCE_*` acts for it at first; by default its policy.</summary>
        public uint Control;

        /// <summary>One of `STANDIN_AIM_FROM_*`.</summary>
        public uint AimSource;

        /// <summary>Not 0 if the host feeds it finished sight buffers, so that no rays are listed for it.</summary>
        public uint FeedsSight;

        /// <summary>The share of a period until it first decides, in 0..1. Negative, the default, spreads agents
        /// evenly.</summary>
        public float Phase;
    }

    /// <summary>What an agent is doing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinAgentStatus
    {
        /// <summary>The decisions made for it so far.</summary>
        public ulong Decisions;

        /// <summary>Which of `STANDIN_SOURCE_*` acts for it.</summary>
        public uint Control;

        /// <summary>1 if it is in play.</summary>
        public uint Active;

        /// <summary>1 if it senses in this frame, unless a cap puts it off. A host that feeds buffers needs to fill
        /// them only then. Read it before listing the rays.</summary>
        public uint Due;

        /// <summary>1 if it has a recorder.</summary>
        public uint Recording;
    }

    /// <summary>Where an agent is and where it looks. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPose
    {
        /// <summary>The character's origin, in world space. Recordings hold this point.</summary>
        public fixed double Position[3];

        /// <summary>From `position` to the eyes, along the world's axes. Rays and hearing start there.</summary>
        public fixed float EyeOffset[3];

        /// <summary>Units a second, along the world's axes.</summary>
        public fixed float Velocity[3];

        /// <summary>Degrees to the right of the forward axis, in any number of turns.</summary>
        public float YawDeg;

        /// <summary>Degrees above the horizon, in any number of turns.</summary>
        public float PitchDeg;
    }

    /// <summary>Makes a bot weaker or more erratic, without retraining.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinHandicap
    {
        /// <summary>Set by `standin_handicap_init`.</summary>
        public uint Size;

        /// <summary>Each decision takes effect this many microseconds later. At most two seconds.</summary>
        public uint ReactionDelayUs;

        /// <summary>The standard deviation of an error added to each decided turn, in degrees.</summary>
        public float AimNoiseDeg;

        /// <summary>Multiplies the policy's own temperature. More than 1 is more erratic, and 0 always takes the
        /// likeliest action.</summary>
        public float Temperature;
    }

    /// <summary>What a bot may not do, such as fire with an empty magazine.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinMask
    {
        /// <summary>Set by `standin_mask_init`.</summary>
        public uint Size;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;

        /// <summary>Bit `i` keeps button `i` up.</summary>
        public ulong Buttons;

        /// <summary>For each choice, bit `i` forbids option `i`. One option must remain.</summary>
        public fixed ulong Options[(int)Native.MaxChoices];
    }

    /// <summary>Parts of a bot's action that the host dictates, as in a cutscene. It outranks a mask.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinOverride
    {
        /// <summary>Set by `standin_override_init`.</summary>
        public uint Size;

        /// <summary>Not 0 dictates the turn.</summary>
        public uint Aim;

        /// <summary>Bit `i` dictates button `i`.</summary>
        public ulong Buttons;

        /// <summary>Bit `i` dictates choice `i`.</summary>
        public ulong Choices;

        /// <summary>Bit `i` dictates axis `i`.</summary>
        public ulong Axes;

        /// <summary>The values to use. Its turn is that of one decision period.</summary>
        public StandinAction Action;
    }

    /// <summary>What a bot does in this frame.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinFrameAction
    {
        /// <summary>This frame's share of the turn, and the controls to hold.</summary>
        public StandinAction Action;

        /// <summary>The buttons that went down in this frame.</summary>
        public ulong Pressed;

        /// <summary>1 if a new decision took effect in this frame.</summary>
        public uint Decided;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>What a policy is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPolicyInfo
    {
        /// <summary>The weights and biases in the network as trained.</summary>
        public ulong Parameters;

        /// <summary>A hash of its weights and temperature, by which snapshots name it. Stripping does not change
        /// it.</summary>
        public ulong Fingerprint;

        /// <summary>What it holds in memory.</summary>
        public ulong MemoryBytes;

        /// <summary>The delay in the recordings that it learned from, in microseconds.</summary>
        public uint SensingDelayUs;

        /// <summary>1 if it is an imported graph that ONNX Runtime runs.</summary>
        public uint IsOnnx;

        /// <summary>1 if it picks exact turns and axes within its grid's cells.</summary>
        public uint HasHand;

        /// <summary>0.</summary>
        public uint Reserved;
    }

    /// <summary>How to practise. Start from `standin_practice_def_init`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPracticeDef
    {
        /// <summary>Set by the init function.</summary>
        public uint Size;

        /// <summary>How many threads a slice of practice may use; 1 by default.</summary>
        public uint Threads;

        /// <summary>The same seed, play and thread count give the same policy on the same processor.</summary>
        public ulong Seed;

        /// <summary>The penalty for straying from the clone. More stays more like it, and less grows
        /// stronger.</summary>
        public float Likeness;

        /// <summary>A reward this far off counts half. 0 fits it to the first round's episodes.</summary>
        public float HalfLifeSeconds;

        /// <summary>How far one round may move the policy, in nats a decision.</summary>
        public float MaxKl;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;
    }

    /// <summary>Where practice stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPracticeProgress
    {
        /// <summary>The rounds that are done.</summary>
        public uint Rounds;

        /// <summary>1 when none is under way.</summary>
        public uint Finished;
    }

    /// <summary>The play that one round of practice learned from.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinPracticeRound
    {
        /// <summary>The episodes that the bot played.</summary>
        public ulong Episodes;

        /// <summary>The decisions that it drew.</summary>
        public ulong Steps;

        /// <summary>The mean of an episode's summed rewards.</summary>
        public double Reward;

        /// <summary>The standard error of that.</summary>
        public double RewardError;

        /// <summary>For games in which an episode is no fixed task.</summary>
        public double RewardPerMinute;

        /// <summary>Its divergence from the clone, in nats a decision.</summary>
        public double Distance;
    }

    /// <summary>How a recorder is set up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRecorderDef
    {
        /// <summary>Set by `standin_recorder_def_init`.</summary>
        public uint Size;

        /// <summary>Room for what is recorded between two flushes; 8 MB by default. The recorder holds two such
        /// buffers.</summary>
        public uint BufferBytes;

        /// <summary>Not 0 lets it replace a file that is already there.</summary>
        public uint Overwrite;

        /// <summary>Not 0 keeps the world too, so that the recording can be sensed again with any schema. It takes two
        /// more buffers. Name the level in each agent's tag "level".</summary>
        public uint KeepWorld;
    }

    /// <summary>What a recorder has taken in so far.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRecorderStats
    {
        /// <summary>Steps recorded, flushed or not.</summary>
        public ulong Steps;

        /// <summary>Episodes begun.</summary>
        public ulong Episodes;

        /// <summary>Steps lost because the buffer was full.</summary>
        public ulong DroppedSteps;

        /// <summary>Events lost because the buffer was full.</summary>
        public ulong DroppedEvents;
    }

    /// <summary>What a recording holds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinRecordingInfo
    {
        /// <summary>The decisions in it.</summary>
        public ulong Steps;

        /// <summary>The unbroken runs of one agent's decisions.</summary>
        public ulong Episodes;

        /// <summary>Their total length.</summary>
        public double PlayerSeconds;

        /// <summary>The bytes skipped because they were cut short or failed their checksum.</summary>
        public ulong DamagedBytes;

        /// <summary>The steps that the recorder lost to a full buffer.</summary>
        public ulong DroppedSteps;

        /// <summary>The delay that it was recorded with, in microseconds.</summary>
        public uint SensingDelayUs;

        /// <summary>0 if the recorder was never closed, as after a crash.</summary>
        public uint Closed;

        /// <summary>The bytes that hold the world. 0 unless its recorder kept that.</summary>
        public ulong WorldBytes;
    }

    /// <summary>The host's axes, and the seed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinDuelDef
    {
        /// <summary>Set by `standin_duel_def_init`.</summary>
        public uint Size;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Forward;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Up;

        /// <summary>As in `StandinContextDef`.</summary>
        public uint Handedness;

        /// <summary>As in `StandinContextDef`.</summary>
        public double UnitsPerMetre;

        /// <summary>A saved duel has its own.</summary>
        public ulong Seed;
    }

    /// <summary>Where a duellist's hand or sword should be, for a rig to follow.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinDuelPose
    {
        /// <summary>In world space.</summary>
        public fixed double Position[3];

        /// <summary>Relative to the target, in the host's units a second.</summary>
        public fixed float Velocity[3];

        /// <summary>The index of the move under way: by default 0 attacks, 1 defends and 2 stops.</summary>
        public uint Chosen;

        /// <summary>From 0 to 1 as an attack winds up, and 1 while it is made; otherwise 0.</summary>
        public float WindUp;

        /// <summary>One of `STANDIN_CONTACT_*`, by the settings' radii. It is only a report: the host decides what
        /// scores.</summary>
        public uint Contact;
    }

    /// <summary>How a duellist is doing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinDuelInfo
    {
        /// <summary>The points that it has won.</summary>
        public ulong PointsWon;

        /// <summary>The points that the player has won.</summary>
        public ulong PointsLost;

        /// <summary>The share of its speed that the dial lets it use.</summary>
        public float Effort;

        /// <summary>The states that it has weights for.</summary>
        public uint WeightedStates;

        /// <summary>The states in its model of the player.</summary>
        public uint ModelledStates;

        /// <summary>The nodes searched for the decision under way.</summary>
        public uint Nodes;

        /// <summary>How many decisions ahead that search is complete.</summary>
        public uint Depth;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>One agent's unbroken run of decisions.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinEpisodeInfo
    {
        /// <summary>The id that the agent had in its context.</summary>
        public ulong Agent;

        /// <summary>The decisions in it. 0 if it holds only events.</summary>
        public ulong Steps;

        /// <summary>The events in it.</summary>
        public ulong Events;

        /// <summary>The agent's team.</summary>
        public uint Team;

        /// <summary>The agent's tags.</summary>
        public uint Tags;
    }

    /// <summary>One recorded decision, without its observation.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinStep
    {
        /// <summary>When the observation was sensed, by the context's clock.</summary>
        public ulong TimeUs;

        /// <summary>Where the agent stood, in metres forward, right and up, whatever the host's axes were.</summary>
        public fixed double Position[3];

        /// <summary>Degrees to the right of forward.</summary>
        public float YawDeg;

        /// <summary>Degrees above the horizon.</summary>
        public float PitchDeg;

        /// <summary>Who acted: one of `STANDIN_SOURCE_*`.</summary>
        public uint Source;

        /// <summary>Always 0.</summary>
        public uint Reserved;

        /// <summary>What it did in answer, until the next decision.</summary>
        public StandinAction Action;

        /// <summary>Where the host dictated only some of the action, bit `i` is set if it left button `i` to the
        /// bot.</summary>
        public ulong UndictatedButtons;

        /// <summary>The same for choices.</summary>
        public ulong UndictatedChoices;

        /// <summary>The same for axes.</summary>
        public ulong UndictatedAxes;

        /// <summary>1 if it left the turn to the bot.</summary>
        public uint UndictatedAim;

        /// <summary>Who chose those parts. It equals `source` if there are none.</summary>
        public uint UndictatedSource;
    }

    /// <summary>Something that the host said happened to an agent. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinEvent
    {
        /// <summary>By the context's clock.</summary>
        public ulong TimeUs;

        /// <summary>Whatever the host measures it by.</summary>
        public float Value;

        /// <summary>Such as "kill".</summary>
        public fixed byte Name[(int)Native.NameBytes];
    }

    /// <summary>A label of an episode. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTag
    {
        /// <summary>Such as "side".</summary>
        public fixed byte Key[(int)Native.NameBytes];

        /// <summary>Such as "attack".</summary>
        public fixed byte Value[(int)Native.TagValueBytes];
    }

    /// <summary>What a set of lessons holds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinLessonsInfo
    {
        /// <summary>The lessons, muted or not.</summary>
        public ulong Count;

        /// <summary>Grows with every change, so that a host knows when to save.</summary>
        public ulong Revision;
    }

    /// <summary>One lesson.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinLesson
    {
        /// <summary>Never 0, and never used again.</summary>
        public ulong Id;

        /// <summary>The decisions shown.</summary>
        public ulong Steps;

        /// <summary>1 if bots ignore it.</summary>
        public uint Muted;

        /// <summary>The most past actions that it matches.</summary>
        public uint History;

        /// <summary>Its finest resolution.</summary>
        public uint FinerLevels;

        /// <summary>At first "Lesson" and its id.</summary>
        public fixed byte Name[(int)Native.NameBytes];
    }

    /// <summary>How far sensing again has come.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinResensingProgress
    {
        /// <summary>The recorded steps of its level.</summary>
        public ulong RecordedSteps;

        /// <summary>Those that it has sensed again. In the end, the rest lacked their world, as after a
        /// crash.</summary>
        public ulong FoundSteps;

        /// <summary>The steps of the new recording.</summary>
        public ulong Steps;

        /// <summary>The share of the rays in both schemas that end where they did in the recording. Well under 1, the
        /// level is another, or has other axes or units. Negative if no ray could be compared.</summary>
        public double Agreement;

        /// <summary>1 if the rate is new, and the game seems to have reported its entities, features and targets only
        /// when an agent was due. They are then up to one recorded decision old.</summary>
        public uint Stale;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>Why a bot with lessons made its latest decision, and how often they have answered.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinExplanation
    {
        /// <summary>The id of the lesson that answered, or 0.</summary>
        public ulong Lesson;

        /// <summary>The decisions that it has made with lessons to ask.</summary>
        public ulong Decisions;

        /// <summary>Those that a lesson answered. Their share is its competence.</summary>
        public ulong Covered;

        /// <summary>Those that a lesson answered at resolution 0 or finer.</summary>
        public ulong CoveredClosely;

        /// <summary>How closely the state matched. Each step above 0 halves the bins, and each below doubles
        /// them.</summary>
        public int Resolution;

        /// <summary>How many past actions matched too.</summary>
        public uint History;

        /// <summary>Which of `STANDIN_FALLBACK_*` answered instead of a lesson.</summary>
        public uint Fallback;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>How to train. By default the network has size A, and most settings are fitted to the
    /// recordings.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTrainDef
    {
        /// <summary>Set by `standin_train_def_init`.</summary>
        public uint Size;

        /// <summary>How many threads a slice of training may use; 1 by default.</summary>
        public uint Threads;

        /// <summary>The same seed, data and thread count give the same policy on the same processor.</summary>
        public ulong Seed;

        /// <summary>The most passes over the data. The learning rate decays over this many. 0, the default, takes as
        /// many as `updates` need.</summary>
        public uint Epochs;

        /// <summary>Stops after this many epochs without a better validation score; 0 never stops early.</summary>
        public uint Patience;

        /// <summary>The sequences in each update. 0 fits it.</summary>
        public uint Batch;

        /// <summary>The steps of each sequence that gradients flow back through. 0 fits it.</summary>
        public uint Window;

        /// <summary>Adam's highest rate. 0 takes 0.002, and less for layers wider than 256.</summary>
        public float LearningRate;

        /// <summary>Each update shrinks the weights by this, times the learning rate. -1 fits it.</summary>
        public float WeightDecay;

        /// <summary>The share of units dropped on the way into and out of the memory. -1 fits it.</summary>
        public float Dropout;

        /// <summary>The share of steps held out, as whole episodes, when no validation recordings are given.</summary>
        public float ValidationShare;

        /// <summary>How much more the senses count than the likeliest fit would have it, where the schema has
        /// `previous_action`. More reacts more sharply and predicts a little worse; 0 is plain cloning. -1 fits it;
        /// with any other number, `action_noise` fits to 0 and `temperature` to 1.</summary>
        public float Guidance;

        /// <summary>Leave it 0.</summary>
        public uint Reserved;

        /// <summary>The share of the large layers' weights to remove, for a policy that is faster and
        /// smaller.</summary>
        public float Prune;

        /// <summary>Not 0 trains without sight, hearing and bearings: a twin that the real policy should
        /// beat.</summary>
        public uint Blind;

        /// <summary>Not 0 swaps left and right at random, where the schema declares `mirror`.</summary>
        public uint Mirror;

        /// <summary>Whose steps to imitate, as bits `1 &lt;&lt; STANDIN_SOURCE_*`; by default all but a
        /// policy's.</summary>
        public uint LearnFrom;

        /// <summary>The 3 x 3 filters over the sight grid.</summary>
        public uint Filters;

        /// <summary>The width of the encoder of features, velocity and the previous action.</summary>
        public uint StateEncoder;

        /// <summary>The width of the encoder of hearing.</summary>
        public uint HearingEncoder;

        /// <summary>The width of the encoder of bearings.</summary>
        public uint BearingEncoder;

        /// <summary>The widths of the dense layers before the memory, up to the first 0; at least one.</summary>
        public fixed uint Before[(int)Native.MaxLayers];

        /// <summary>The widths of the LSTM layers, up to the first 0.</summary>
        public fixed uint Lstm[(int)Native.MaxLayers];

        /// <summary>The widths of the dense layers after the memory, up to the first 0.</summary>
        public fixed uint After[(int)Native.MaxLayers];

        /// <summary>The budget while `epochs` is 0, rounded up to whole epochs. 0 fits it.</summary>
        public uint Updates;

        /// <summary>0 trains a policy that ignores its previous action, though its schema has that.</summary>
        public uint PreviousAction;

        /// <summary>The share of steps that are shown a wrong previous action, so that the policy learns to trust its
        /// senses over it. -1 fits it.</summary>
        public float ActionNoise;

        /// <summary>What the policy stores, and plays at. -1 fits it.</summary>
        public float Temperature;

        /// <summary>Not 0 scales a new network's inputs to their spread in the recordings.</summary>
        public uint Standardise;

        /// <summary>Not 0 trains as release 0.1 did, as does a program built with its header: open settings take fixed
        /// values, inputs are not standardised, there is no hand, and `seed` picks the held-out episodes.</summary>
        public uint Unfitted;

        /// <summary>The share of play that is shown as the medium or the low sight level gives it, so that the policy
        /// is good at every level. -1 fits it.</summary>
        public float CoarseSight;

        /// <summary>Not 0 learns exact turns and axes. 0 leaves a policy the aim grid's own angles.</summary>
        public uint Hand;
    }

    /// <summary>Where training stands. Scores are in nats a decision, lower is better, and negative means none
    /// yet.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinProgress
    {
        /// <summary>The steps learned from, over all epochs so far.</summary>
        public ulong StepsTrained;

        /// <summary>The last whole epoch's score on the training data.</summary>
        public double TrainNll;

        /// <summary>Its score on the held-out episodes.</summary>
        public double ValNll;

        /// <summary>That of the epoch whose weights the policy gets: the best, or nearly the best and later.</summary>
        public double BestValNll;

        /// <summary>From 0 to 1. Stopping early jumps to 1.</summary>
        public float Fraction;

        /// <summary>1 when there is nothing left to do.</summary>
        public uint Finished;

        /// <summary>The epochs that are complete.</summary>
        public uint Epochs;

        /// <summary>The one whose weights the policy gets, or 0.</summary>
        public uint BestEpoch;
    }

    /// <summary>How well a policy predicts recordings, in nats a decision, summed over heads. Lower is
    /// better.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinScore
    {
        /// <summary>The decisions scored.</summary>
        public ulong Steps;

        /// <summary>The policy's negative log-likelihood.</summary>
        public double Nll;

        /// <summary>That of a baseline which ignores observations.</summary>
        public double MarginalNll;

        /// <summary>That of a baseline which knows only the previous action.</summary>
        public double RepeatNll;
    }

    /// <summary>The sizes of a data set and of its network.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinDatasetInfo
    {
        /// <summary>The steps to learn from in one epoch.</summary>
        public ulong Steps;

        /// <summary>The batches in one epoch.</summary>
        public ulong Windows;

        /// <summary>The batches that the held-out episodes fill; 0 if there are none.</summary>
        public ulong ValidationWindows;

        /// <summary>A hash of the settings, the episodes' lengths and the tally of their actions.</summary>
        public ulong Fingerprint;

        /// <summary>The policy's weights and biases.</summary>
        public ulong Parameters;

        /// <summary>Those of the twin that guides it; 0 if there is none.</summary>
        public ulong TwinParameters;

        /// <summary>The most passes over the data.</summary>
        public uint Epochs;

        /// <summary>As in StandinTrainDef.</summary>
        public uint Patience;

        /// <summary>The sequences in a batch.</summary>
        public uint Lanes;

        /// <summary>The steps of each sequence in a batch.</summary>
        public uint Window;

        /// <summary>As in StandinTrainDef.</summary>
        public float WeightDecay;

        /// <summary>As in StandinTrainDef.</summary>
        public float Dropout;

        /// <summary>As in StandinTrainDef.</summary>
        public ulong Seed;

        /// <summary>The rows of the sight grid.</summary>
        public uint SightRows;

        /// <summary>Its columns.</summary>
        public uint SightColumns;

        /// <summary>Its layers; 0 without sight.</summary>
        public uint SightLayers;

        /// <summary>A step's other inputs.</summary>
        public uint Inputs;

        /// <summary>The parts of an action.</summary>
        public uint Heads;

        /// <summary>The policy's layers and the twin's.</summary>
        public uint Layers;

        /// <summary>Keep the last epoch whose held-out score is within this many nats of the lowest.</summary>
        public float Slack;

        /// <summary>After each update, shrink the weights by which the policy's LSTMs read their own last output by
        /// this, times the learning rate.</summary>
        public float RecurrentDecay;

        /// <summary>How far a round of practice may move the policy, in nats a decision. 0 for a trainer's.</summary>
        public float MaxKl;

        /// <summary>0.</summary>
        public uint Reserved;
    }

    /// <summary>One layer of a network. Its weights run by input and then output, and its biases follow.
    /// Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinLayer
    {
        /// <summary>One of `STANDIN_LAYER_*`.</summary>
        public uint Kind;

        /// <summary>The rows of its weights.</summary>
        public uint Inputs;

        /// <summary>Their columns.</summary>
        public uint Outputs;

        /// <summary>Where an encoder starts to read.</summary>
        public uint FirstInput;

        /// <summary>1 if dropout follows it.</summary>
        public uint Dropout;

        /// <summary>1 if it is the twin's.</summary>
        public uint Twin;

        /// <summary>Such as "lstm0".</summary>
        public fixed byte Name[(int)Native.NameBytes];
    }

    /// <summary>One part of an action. Its outputs follow those of the head before. Frozen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinHead
    {
        /// <summary>One of `STANDIN_HEAD_*`.</summary>
        public uint Kind;

        /// <summary>How many things it can pick.</summary>
        public uint Classes;

        /// <summary>How many of the network's outputs are its own.</summary>
        public uint Outputs;

        /// <summary>"aim", or the name of a button, choice or axis.</summary>
        public fixed byte Name[(int)Native.NameBytes];
    }

    /// <summary>What lessons would do to a policy's play, in decisions. Two actions differ if a button or a choice
    /// does, or a turn or an axis by a sixth of its range.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinLessonsReview
    {
        /// <summary>All in the recordings.</summary>
        public ulong Steps;

        /// <summary>Those that a lesson would have answered.</summary>
        public ulong Answered;

        /// <summary>Of those, where its action differs from the policy's.</summary>
        public ulong Overruled;

        /// <summary>Of those, where it differs from the recorded action in fewer controls than the policy's
        /// does.</summary>
        public ulong Nearer;

        /// <summary>Where it differs in more.</summary>
        public ulong Farther;

        /// <summary>The id of the lesson that most often goes farther than nearer, or 0 if none does.</summary>
        public ulong WorstLesson;
    }

    /// <summary>A tryout's settings. Start from `standin_tryout_def_init`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTryoutDef
    {
        /// <summary>Set by the init function.</summary>
        public uint Size;

        /// <summary>The most rounds to play, over all candidates. 0 gives 25 for each candidate, and at least
        /// 200.</summary>
        public uint Rounds;

        /// <summary>Decides the rounds' seeds.</summary>
        public ulong Seed;

        /// <summary>How many of `temperatures` are used.</summary>
        public uint TemperatureCount;

        /// <summary>Each policy plays at the temperature that it holds, and at each of these.</summary>
        public fixed float Temperatures[(int)Native.MaxTemperatures];
    }

    /// <summary>A round for the host to play.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTryoutRound
    {
        /// <summary>Names it in `standin_tryout_report`. 0 if there is no round to play.</summary>
        public ulong Ticket;

        /// <summary>Who plays, for `standin_tryout_policy`.</summary>
        public uint Candidate;

        /// <summary>Counts each candidate's rounds from 0, for a game that has a list of them.</summary>
        public uint Number;

        /// <summary>To set the round up from: the same for each candidate's round of this number. From 1 to 2^31 -
        /// 1.</summary>
        public uint Seed;

        /// <summary>Always 0.</summary>
        public uint Reserved;
    }

    /// <summary>Where a tryout stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTryoutProgress
    {
        /// <summary>The pairs of a policy and a temperature. Candidate 0 is the default.</summary>
        public uint Candidates;

        /// <summary>The rounds that it takes in all. Until the first is handed out, the most that it may
        /// take.</summary>
        public uint Rounds;

        /// <summary>Those reported.</summary>
        public uint Played;

        /// <summary>The candidate to keep, on the scores so far: the default, unless another is clearly
        /// better.</summary>
        public uint Best;

        /// <summary>1 when every round has been reported.</summary>
        public uint Finished;
    }

    /// <summary>How one candidate has done. Errors are standard errors, and negative until there are two
    /// scores.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StandinTryoutStanding
    {
        /// <summary>Its mean score in a round.</summary>
        public double Score;

        /// <summary>The error of `score`.</summary>
        public double ScoreError;

        /// <summary>Its mean score less the default's, in the rounds that both have played.</summary>
        public double Lead;

        /// <summary>The error of `lead`.</summary>
        public double LeadError;

        /// <summary>What it plays at.</summary>
        public float Temperature;

        /// <summary>The rounds reported.</summary>
        public uint Rounds;

        /// <summary>1 if it has been dropped.</summary>
        public uint Dropped;

        /// <summary>The name that its policy was added under.</summary>
        public fixed byte Name[(int)Native.NameBytes];
    }
}
