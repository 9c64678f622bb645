// Generated from include/standin.h by tools/bindings/generate.py. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Standin.Core
{
    /// <summary>The C interface as it is. standin.h documents each function.</summary>
    public static unsafe class Native
    {
        #if UNITY_IOS && !UNITY_EDITOR && !STANDIN_NO_IOS
        const string Lib = "__Internal";
        #else
        const string Lib = "standin_native";
        #endif

        /// <summary>The room for a message, with its terminator.</summary>
        public const uint MessageBytes = 1020;

        /// <summary>Stands for every part, in `standin_nav_save`.</summary>
        public const uint NavAllParts = 4294967295;

        /// <summary>A* where every metre costs a metre, since that is quick on a mesh, and otherwise I-ARA*.</summary>
        public const uint SearchAutomatic = 0;

        /// <summary>A*: the best path, and nothing before it.</summary>
        public const uint SearchBest = 1;

        /// <summary>Weighted A*: one quick path, within `epsilon` times the best.</summary>
        public const uint SearchWeighted = 2;

        /// <summary>ARA*: that path first, then better ones, down to the best.</summary>
        public const uint SearchAnytime = 3;

        /// <summary>I-ARA*: the same, and in a chase each search starts from what the last one found.</summary>
        public const uint SearchIncremental = 4;

        /// <summary>From node to node, as searched: on a grid, from cell to cell.</summary>
        public const uint PathRaw = 0;

        /// <summary>Straight lines, cut short wherever that costs no more.</summary>
        public const uint PathStraight = 1;

        /// <summary>Curves that start along the heading, and differ with the seed.</summary>
        public const uint PathSmooth = 2;

        /// <summary>As the route's rules say for its situation.</summary>
        public const uint PathByRules = 3;

        /// <summary>A bit of a route's situation. The game may give the bits above 2 meanings of its own.</summary>
        public const uint SituationUnderFire = 1;

        /// <summary>A bit of a route's situation: fleeing, or racing for something.</summary>
        public const uint SituationHurrying = 2;

        /// <summary>The route has no goal.</summary>
        public const uint RouteIdle = 0;

        /// <summary>The path only leads towards the goal so far.</summary>
        public const uint RouteSearching = 1;

        /// <summary>The path arrives, and a better one may follow.</summary>
        public const uint RouteImproving = 2;

        /// <summary>The path arrives, and the search is over.</summary>
        public const uint RouteFound = 3;

        /// <summary>No path arrives. This one leads to the nearest place that can be reached.</summary>
        public const uint RouteUnreachable = 4;

        /// <summary>There is no ground within the map's reach of the start, and no path.</summary>
        public const uint RouteStartOffMap = 5;

        /// <summary>There is no ground within the map's reach of the goal, and no path.</summary>
        public const uint RouteGoalOffMap = 6;

        /// <summary>On foot.</summary>
        public const uint MovementWalk = 0;

        /// <summary>On foot, through ground that is marked for crouching.</summary>
        public const uint MovementCrouch = 1;

        /// <summary>Along a link.</summary>
        public const uint MovementJump = 2;

        /// <summary>The ground's edges in white, and jumps in yellow.</summary>
        public const uint DrawEdges = 0;

        /// <summary>Each region's outline: grey, orange with costs, red with no way, and blue where it is crouched
        /// through.</summary>
        public const uint DrawRegions = 1;

        /// <summary>Outlines from green for hidden ground to red for the most visible.</summary>
        public const uint DrawVisibility = 2;

        /// <summary>The same for what the known enemies see.</summary>
        public const uint DrawExposure = 3;

        /// <summary>The same for the frag map.</summary>
        public const uint DrawFrags = 4;

        /// <summary>It wants nothing.</summary>
        public const uint PhaseIdle = 0;

        /// <summary>It is on its way to a resource.</summary>
        public const uint PhaseApproaching = 1;

        /// <summary>It is there, and it is not its turn.</summary>
        public const uint PhaseWaiting = 2;

        /// <summary>It is its turn, and it is going in.</summary>
        public const uint PhaseEngaging = 3;

        /// <summary>It is using the resource, until `standin_society_leave`.</summary>
        public const uint PhaseEngaged = 4;

        /// <summary>One behind another.</summary>
        public const uint WaitingInLine = 0;

        /// <summary>In half circles around the resource.</summary>
        public const uint WaitingCrowding = 1;

        /// <summary>Wherever it was when it began to wait.</summary>
        public const uint WaitingInPlace = 2;

        /// <summary>The bot goes wherever its policy likes.</summary>
        public const uint OrderRoam = 0;

        /// <summary>It goes to a point.</summary>
        public const uint OrderGoTo = 1;

        /// <summary>It keeps near an entity.</summary>
        public const uint OrderFollow = 2;

        /// <summary>It keeps near a point.</summary>
        public const uint OrderHold = 3;

        /// <summary>It does nothing.</summary>
        public const uint OrderStop = 4;

        /// <summary>The bot roams, or is stopped.</summary>
        public const uint OrderStateIdle = 0;

        /// <summary>It is getting nearer.</summary>
        public const uint OrderStateUnderWay = 1;

        /// <summary>It is within the radius, or has been since it was told to go there.</summary>
        public const uint OrderStateArrived = 2;

        /// <summary>It has come no nearer for five seconds. It keeps trying, with detours.</summary>
        public const uint OrderStateStuck = 3;

        /// <summary>No path arrives, or the entity to follow is not reported. It goes as near as it can, or
        /// roams.</summary>
        public const uint OrderStateNoWay = 4;

        /// <summary>This header's release, as `major &lt;&lt; 16 | minor &lt;&lt; 8 | patch`.</summary>
        public const uint Version = 512;

        /// <summary>The build can train and score policies.</summary>
        public const uint CapabilityTrain = 1;

        /// <summary>The build has the ray caster, `StandinScene`.</summary>
        public const uint CapabilityScene = 2;

        /// <summary>The build takes a host's allocator.</summary>
        public const uint CapabilityAllocator = 4;

        /// <summary>The build imports ONNX models, and runs them on a runtime that the host supplies.</summary>
        public const uint CapabilityOnnx = 8;

        /// <summary>The build has maps and routes.</summary>
        public const uint CapabilityNav = 16;

        /// <summary>The build has weapon choice.</summary>
        public const uint CapabilityWeapons = 32;

        /// <summary>The build has the duel.</summary>
        public const uint CapabilityDuel = 64;

        /// <summary>The build has social norms.</summary>
        public const uint CapabilityNorms = 128;

        /// <summary>The fastest kernel that the processor has. All kernels give the same bits.</summary>
        public const uint KernelBest = 0;

        /// <summary>Plain code for any processor.</summary>
        public const uint KernelScalar = 1;

        /// <summary>x86-64 with AVX2.</summary>
        public const uint KernelAvx2 = 2;

        /// <summary>x86-64 with AVX-VNNI.</summary>
        public const uint KernelAvxVnni = 3;

        /// <summary>x86-64 with AVX-512 VNNI.</summary>
        public const uint KernelAvx512Vnni = 4;

        /// <summary>64-bit Arm.</summary>
        public const uint KernelNeon = 5;

        /// <summary>64-bit Arm with `sdot`.</summary>
        public const uint KernelNeonDot = 6;

        /// <summary>The schema's kinds of entity.</summary>
        public const uint FieldClass = 0;

        /// <summary>Its layers of sight.</summary>
        public const uint FieldLayer = 1;

        /// <summary>Its types of sound.</summary>
        public const uint FieldSound = 2;

        /// <summary>Its distances and directions to targets.</summary>
        public const uint FieldBearing = 3;

        /// <summary>Its numbers that describe the game's state.</summary>
        public const uint FieldFeature = 4;

        /// <summary>Its keys that are up or down.</summary>
        public const uint FieldButton = 5;

        /// <summary>Its picks of one among several options.</summary>
        public const uint FieldChoice = 6;

        /// <summary>Its continuous controls.</summary>
        public const uint FieldAxis = 7;

        /// <summary>The styles that its policy can play in.</summary>
        public const uint FieldStyle = 8;

        /// <summary>Add a choice's index to this for the list of its options.</summary>
        public const uint FieldOptions = 256;

        /// <summary>The columns of the sight grid, in degrees to the right.</summary>
        public const uint AnglesSightYaw = 0;

        /// <summary>The rows of the sight grid, in degrees upwards.</summary>
        public const uint AnglesSightPitch = 1;

        /// <summary>The turns to the right that a decision can make, in degrees.</summary>
        public const uint AnglesAimYaw = 2;

        /// <summary>The turns upwards that a decision can make, in degrees.</summary>
        public const uint AnglesAimPitch = 3;

        /// <summary>Along the host's x axis.</summary>
        public const uint PositiveX = 0;

        /// <summary>Against the host's x axis.</summary>
        public const uint NegativeX = 1;

        /// <summary>Along the host's y axis.</summary>
        public const uint PositiveY = 2;

        /// <summary>Against the host's y axis.</summary>
        public const uint NegativeY = 3;

        /// <summary>Along the host's z axis.</summary>
        public const uint PositiveZ = 4;

        /// <summary>Against the host's z axis.</summary>
        public const uint NegativeZ = 5;

        /// <summary>As in Unreal and Unity.</summary>
        public const uint LeftHanded = 0;

        /// <summary>As in OpenGL, Godot and Quake.</summary>
        public const uint RightHanded = 1;

        /// <summary>There is nothing to report.</summary>
        public const uint WarningNone = 0;

        /// <summary>Agents decided without answers to some of their rays, or without a fed sight buffer.</summary>
        public const uint WarningUnansweredRays = 1;

        /// <summary>Hits arrived after their agents had decided.</summary>
        public const uint WarningLateHits = 2;

        /// <summary>A recorder's buffer was full, and steps or events were lost.</summary>
        public const uint WarningRecorderFull = 3;

        /// <summary>A feature was set outside its range. The network sees the range's end.</summary>
        public const uint WarningFeatureOutOfRange = 4;

        /// <summary>A policy or a lesson learned from recordings with another sensing delay than the
        /// context's.</summary>
        public const uint WarningDelayMismatch = 5;

        /// <summary>An imported ONNX graph failed or gave NaN, so its agents were idle for a decision.</summary>
        public const uint WarningPolicyFailed = 6;

        /// <summary>A recorded button is tapped faster than half the decision rate, so presses are lost.</summary>
        public const uint WarningFastTaps = 7;

        /// <summary>Frames keep coming more slowly than the schema's decisions.</summary>
        public const uint WarningSlowFrames = 8;

        /// <summary>Rays stopped on their viewers' own colliders, or started inside others.</summary>
        public const uint WarningOwnCollider = 9;

        /// <summary>A policy or lessons learned with settings that give a sense or an action another meaning
        /// here.</summary>
        public const uint WarningSchemaDrift = 10;

        /// <summary>A layer, a sound, a bearing or the velocity sensed nothing in the first two minutes of
        /// recording.</summary>
        public const uint WarningUnlitSense = 11;

        /// <summary>A routed bearing had no path from `standin_context_find_ways`, and pointed straight at its
        /// target.</summary>
        public const uint WarningUnrouted = 12;

        /// <summary>Uses `radius`.</summary>
        public const uint ShapeSphere = 0;

        /// <summary>Upright. Uses `radius` and `half_height`.</summary>
        public const uint ShapeCapsule = 1;

        /// <summary>Uses `half_extents` and `yaw_deg`.</summary>
        public const uint ShapeBox = 2;

        /// <summary>A person acts, and the host reports the input.</summary>
        public const uint SourceHuman = 0;

        /// <summary>The host's own code acts, and the host reports the input.</summary>
        public const uint SourceScript = 1;

        /// <summary>The agent's policy acts.</summary>
        public const uint SourcePolicy = 2;

        /// <summary>One of the agent's lessons acted. Only recorded steps have this source.</summary>
        public const uint SourceLesson = 3;

        /// <summary>A recorded turn is the change in the pose's yaw and pitch.</summary>
        public const uint AimFromPose = 0;

        /// <summary>A recorded turn is the sum of the inputs' turns, for games where recoil or vehicles also move the
        /// view.</summary>
        public const uint AimFromInput = 1;

        /// <summary>The input is given in this frame's state, and the game acts on it next.</summary>
        public const uint InputBeforeMovement = 0;

        /// <summary>This frame's pose already shows the input, which therefore answers an earlier
        /// observation.</summary>
        public const uint InputAfterMovement = 1;

        /// <summary>Slow, and often misses.</summary>
        public const uint DifficultyEasy = 0;

        /// <summary>A little slower and less exact than it was taught.</summary>
        public const uint DifficultyNormal = 1;

        /// <summary>As it was taught: no handicap.</summary>
        public const uint DifficultyHard = 2;

        /// <summary>Nobody touched anything.</summary>
        public const uint ContactNone = 0;

        /// <summary>The duellist's paddle met the hand.</summary>
        public const uint ContactBlocked = 1;

        /// <summary>The hand reached the target.</summary>
        public const uint ContactTouched = 2;

        /// <summary>The room for a name in a recording, with its terminator.</summary>
        public const uint NameBytes = 68;

        /// <summary>The room for a tag's value, with its terminator.</summary>
        public const uint TagValueBytes = 260;

        /// <summary>Every ray of the sight grid is cast.</summary>
        public const uint SightLevelFull = 0;

        /// <summary>At most 41 rays are cast for the world, and those at entities.</summary>
        public const uint SightLevelMedium = 1;

        /// <summary>At most 16 rays are cast for the world, and those at entities.</summary>
        public const uint SightLevelLow = 2;

        /// <summary>Where no lesson applies, the agent's policy decides, and without one it is idle. A policy is a
        /// better guess than a lesson's rough resolutions, so with one they are skipped.</summary>
        public const uint FallbackNetwork = 0;

        /// <summary>It does nothing.</summary>
        public const uint FallbackIdle = 1;

        /// <summary>It draws an action evenly from all that it could take.</summary>
        public const uint FallbackRandom = 2;

        /// <summary>It does nothing, and its explanation asks the host to decide.</summary>
        public const uint FallbackHost = 3;

        /// <summary>Only in an explanation: a lesson answered, or there has been no decision.</summary>
        public const uint FallbackUnused = 255;

        /// <summary>Slides a window of up to 3 x 3 over sight, without padding, and then a ReLU. Its inputs run by
        /// layer, row and column, and its outputs by place and then filter.</summary>
        public const uint LayerConvolution = 0;

        /// <summary>Linear, over some of a step's other inputs. The layer after the last one reads the convolution and
        /// every encoder.</summary>
        public const uint LayerEncoder = 1;

        /// <summary>Dense, with a ReLU.</summary>
        public const uint LayerRelu = 2;

        /// <summary>Its inputs end with its own last output. Its outputs are the input, forget, cell and output
        /// gates.</summary>
        public const uint LayerLstm = 3;

        /// <summary>Linear, and gives the outputs of every head.</summary>
        public const uint LayerHeads = 4;

        /// <summary>The aim or a choice: one logit for each class.</summary>
        public const uint HeadChoice = 0;

        /// <summary>The logit of down, then what each of the buttons before it adds while down, nearest
        /// first.</summary>
        public const uint HeadButton = 1;

        /// <summary>One logit for each bin, then for each bin an offset from its centre, in bins.</summary>
        public const uint HeadAxis = 2;

        /// <summary>The most layers in each block of a network.</summary>
        public const uint MaxLayers = 8;

        /// <summary>The most temperatures that a tryout takes.</summary>
        public const uint MaxTemperatures = 15;

        /// <summary>The most buttons that a schema may have.</summary>
        public const uint MaxButtons = 64;

        /// <summary>The most discrete choices that a schema may have.</summary>
        public const uint MaxChoices = 16;

        /// <summary>The most continuous axes that a schema may have.</summary>
        public const uint MaxAxes = 64;

        /// <summary>The call succeeded.</summary>
        public const int Ok = 0;

        /// <summary>A required pointer is null.</summary>
        public const int ErrorNullPointer = 1;

        /// <summary>A value is out of its range, or makes no sense in this state.</summary>
        public const int ErrorInvalidArgument = 2;

        /// <summary>An id names an object that is gone or never was.</summary>
        public const int ErrorStaleId = 3;

        /// <summary>An array or a struct has the wrong size.</summary>
        public const int ErrorWrongLength = 4;

        /// <summary>A number is NaN or infinite.</summary>
        public const int ErrorNotFinite = 5;

        /// <summary>There is no field or preset of that name.</summary>
        public const int ErrorUnknownName = 6;

        /// <summary>Schema text does not parse, or contradicts itself.</summary>
        public const int ErrorInvalidSchema = 7;

        /// <summary>Two schemas differ in a way that no default or former name bridges.</summary>
        public const int ErrorSchemaMismatch = 8;

        /// <summary>Bytes are not the kind of file expected, or are damaged.</summary>
        public const int ErrorInvalidFile = 9;

        /// <summary>A file or the header comes from a newer release than the library.</summary>
        public const int ErrorNewerVersion = 10;

        /// <summary>The file system refused.</summary>
        public const int ErrorIo = 11;

        /// <summary>This build or this processor cannot do it.</summary>
        public const int ErrorUnsupported = 12;

        /// <summary>Another thread is using the context or the trainer. Nothing was done.</summary>
        public const int ErrorBusy = 13;

        /// <summary>A fault inside Standin was caught. A context or a trainer can then only be destroyed.</summary>
        public const int ErrorPoisoned = 14;

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_def_init(StandinNavDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_create(uint header_version, StandinNavDef* def, IntPtr* out_nav, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_nav_destroy(IntPtr nav);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_add_mesh(IntPtr nav, uint part, double* vertices, nuint vertex_count, uint* indices, nuint index_count, uint* sizes, nuint polygon_count, byte* crouch, byte* walls, StandinNavLink* links, nuint link_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_add_grid(IntPtr nav, uint part, double* origin, double cell_size, uint columns, byte* cells, nuint cell_count, StandinNavLink* links, nuint link_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_add_saved(IntPtr nav, void* data, nuint size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_add_file(IntPtr nav, byte* path, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_save(IntPtr nav, uint part, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_remove_part(IntPtr nav, uint part, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_prepare(IntPtr nav, uint budget, uint* out_done, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_info(IntPtr nav, StandinNavInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_shift_origin(IntPtr nav, double x, double y, double z, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_nearest_point(IntPtr nav, double* position, double* out_position, uint* out_found, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_path_def_init(StandinPathDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_path_def_set_tactical(StandinPathDef* def, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_create(IntPtr nav, StandinPathDef* def, IntPtr* out_route, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_route_destroy(IntPtr route);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_set_def(IntPtr route, StandinPathDef* def, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_set_heading(IntPtr route, float* yaw_deg, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_set_rules(IntPtr route, StandinPathRule* rules, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_set_situation(IntPtr route, uint bits, float enemy_metres, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_start(IntPtr route, double* from, double* to, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_stop(IntPtr route, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_advance(IntPtr route, ulong budget, StandinRouteInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_chase(IntPtr route, double* from, double* to, ulong budget, StandinRouteInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_waypoints(IntPtr route, StandinWaypoint** out_waypoints, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_clearance(IntPtr route, float* out_metres, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_route_steer(IntPtr route, double* position, StandinSteering* out_steering, nuint steering_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_regions_near(IntPtr nav, double* position, float radius, ulong** out_regions, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_region_info(IntPtr nav, ulong region, StandinRegionInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_set_costs(IntPtr nav, ulong* regions, nuint count, StandinRegionCosts* costs, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_set_enemies(IntPtr nav, double* feet, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_record_kill(IntPtr nav, double* killer, double* victim, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_fade_frags(IntPtr nav, float kept, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_list_bake_rays(IntPtr nav, uint budget, StandinRay** out_rays, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_submit_bake_hits(IntPtr nav, StandinHit* hits, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_bake(IntPtr nav, IntPtr scene, uint budget, uint* out_done, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_nav_debug_lines(IntPtr nav, uint layer, StandinDebugLine** out_lines, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_find_ways(IntPtr context, IntPtr nav, StandinPathDef* def, ulong budget, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_norms_parse(byte* toml, IntPtr* out_norms, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_norms_preset(byte* names, IntPtr* out_norms, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_norms_destroy(IntPtr norms);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_actor_def_init(StandinActorDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_actor(IntPtr society, ulong actor, IntPtr norms, StandinActorDef* def, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_remove_actor(IntPtr society, ulong actor, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_actor_fact(IntPtr society, ulong actor, byte* name, double value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_pair_fact(IntPtr society, ulong ahead, ulong behind, byte* name, double value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_position(IntPtr society, ulong actor, double* position, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_request(IntPtr society, ulong actor, ulong* resources, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_leave(IntPtr society, ulong actor, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_perceive(IntPtr society, ulong viewer, ulong seen, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_status(IntPtr society, ulong actor, StandinActorStatus* out_status, nuint status_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_poll_event(IntPtr society, StandinPhaseChange* out_change, nuint change_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_def_init(StandinSocietyDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resource_def_init(StandinResourceDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_create(uint header_version, StandinSocietyDef* def, IntPtr* out_society, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_society_destroy(IntPtr society);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_resource(IntPtr society, ulong resource, StandinResourceDef* def, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_remove_resource(IntPtr society, ulong resource, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_set_resource_fact(IntPtr society, ulong resource, byte* name, double value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_step(IntPtr society, ulong elapsed_us, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_society_queue(IntPtr society, ulong viewer, ulong resource, ulong** out_actors, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_onnx_load_runtime(byte* path, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_onnx_import(void* data, nuint size, byte* mapping, IntPtr schema, IntPtr* out_buffer, IntPtr* out_notes, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_onnx_output(IntPtr context, ulong agent, byte* name, float** out_values, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_with_goals(IntPtr schema, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_go_to(IntPtr context, ulong agent, double* place, float radius, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_hold(IntPtr context, ulong agent, double* place, float radius, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_follow(IntPtr context, ulong agent, ulong entity, float radius, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_roam(IntPtr context, ulong agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_stop(IntPtr context, ulong agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_order_status(IntPtr context, ulong agent, StandinOrderStatus* out_status, nuint status_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint standin_version();

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern uint standin_capabilities();

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern byte* standin_result_name(int result);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern byte* standin_kernel_name(uint kernel);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_set_allocator(IntPtr allocate, IntPtr release, void* user, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void* standin_buffer_data(IntPtr buffer);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern nuint standin_buffer_size(IntPtr buffer);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_buffer_destroy(IntPtr buffer);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_write_file(byte* path, void* data, nuint size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_preset(byte* name, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_from_memory(void* data, nuint size, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_load(byte* path, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_schema_destroy(IntPtr schema);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_text(IntPtr schema, byte** out_text, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_info(IntPtr schema, StandinSchemaInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_count(IntPtr schema, uint field, uint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_name(IntPtr schema, uint field, uint index, byte** out_name, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_index(IntPtr schema, uint field, byte* name, uint* out_index, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_angles(IntPtr schema, uint which, float** out_degrees, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_idle_action(IntPtr schema, StandinAction* out_action, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_def_init(StandinContextDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_create(uint header_version, IntPtr schema, StandinContextDef* def, IntPtr* out_context, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_destroy(IntPtr context, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_step(IntPtr context, ulong elapsed_us, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_set_caps(IntPtr context, uint max_decisions_per_frame, uint max_rays_per_frame, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_kernel(IntPtr context, uint* out_kernel, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_counters(IntPtr context, StandinCounters* out_counters, nuint counters_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_poll_warning(IntPtr context, StandinWarning* out_warning, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_create(byte* settings, ulong seed, IntPtr* out_weapons, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_from_memory(void* data, nuint size, IntPtr* out_weapons, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_weapons_destroy(IntPtr weapons);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_save(IntPtr weapons, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_info(IntPtr weapons, StandinWeaponsInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_names(IntPtr weapons, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_choose(IntPtr weapons, float* state, nuint state_count, ulong in_hand, StandinWeaponChoice* out_choice, nuint choice_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_reward(IntPtr weapons, ulong ticket, float reward, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_observe(IntPtr weapons, float* state, nuint state_count, uint option, float reward, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_rules(IntPtr weapons, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_weapons_shot_reward(float distance, float damage, float* out_reward, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_set_entities(IntPtr context, StandinEntity* entities, nuint count, nuint entity_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_add_sounds(IntPtr context, StandinSound* sounds, nuint count, nuint sound_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_hear(IntPtr context, ulong agent, StandinSound* sound, nuint sound_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_list_rays(IntPtr context, ulong* out_ticket, StandinRay** out_rays, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_submit_hits(IntPtr context, ulong ticket, StandinHit* hits, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_shift_origin(IntPtr context, double x, double y, double z, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_def_init(StandinAgentDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_create(IntPtr context, StandinAgentDef* def, ulong* out_agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_destroy(IntPtr context, ulong agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_reset(IntPtr context, ulong agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_cut_episode(IntPtr context, ulong agent, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_active(IntPtr context, ulong agent, uint active, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_identity(IntPtr context, ulong agent, ulong entity, uint team, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_decision_interval(IntPtr context, ulong agent, uint periods, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_status(IntPtr context, ulong agent, StandinAgentStatus* out_status, nuint status_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_pose(IntPtr context, ulong agent, StandinPose* pose, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_feature(IntPtr context, ulong agent, uint feature, float value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_features(IntPtr context, ulong agent, float* values, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_target(IntPtr context, ulong agent, uint bearing, double* target, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_feed_sight(IntPtr context, ulong agent, float* distances, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_feed_hearing(IntPtr context, ulong agent, float* distances, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_observation(IntPtr context, ulong agent, float* out_values, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_handicap_init(StandinHandicap* handicap, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_handicap_set_difficulty(StandinHandicap* handicap, uint difficulty, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_mask_init(StandinMask* mask, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_override_init(StandinOverride* dictated, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_policy(IntPtr context, ulong agent, IntPtr policy, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_replace_policy(IntPtr context, ulong agent, IntPtr next, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_control(IntPtr context, ulong agent, uint control, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_input(IntPtr context, ulong agent, StandinAction* input, uint timing, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_action(IntPtr context, ulong agent, StandinFrameAction* out_action, nuint action_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_take_action(IntPtr context, ulong agent, StandinFrameAction* out_action, nuint action_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_handicap(IntPtr context, ulong agent, StandinHandicap* handicap, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_mask(IntPtr context, ulong agent, StandinMask* mask, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_override(IntPtr context, ulong agent, StandinOverride* dictated, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_from_memory(void* data, nuint size, IntPtr* out_policy, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_load(byte* path, IntPtr* out_policy, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_policy_destroy(IntPtr policy);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_info(IntPtr policy, StandinPolicyInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_schema(IntPtr policy, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_strip(void* data, nuint size, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_temperature(IntPtr policy, float* out_temperature, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_with_temperature(void* data, nuint size, float temperature, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_def_init(StandinPracticeDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_create(uint header_version, void* data, nuint size, byte* rewards, StandinPracticeDef* def, IntPtr* out_practice, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_practice_destroy(IntPtr practice);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_resume(IntPtr practice, void* data, nuint size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_begin_round(IntPtr practice, IntPtr* recordings, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_advance(IntPtr practice, ulong budget_steps, StandinPracticeProgress* out_progress, nuint progress_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_policy(IntPtr practice, IntPtr* out_policy, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_save(IntPtr practice, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_round_count(IntPtr practice, uint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_round(IntPtr practice, uint index, StandinPracticeRound* out_round, nuint round_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_warnings(IntPtr practice, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_def_init(StandinRecorderDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_create(IntPtr context, byte* path, StandinRecorderDef* def, IntPtr* out_recorder, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_destroy(IntPtr recorder, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_flush(IntPtr recorder, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_close(IntPtr recorder, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_drain(IntPtr recorder, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recorder_stats(IntPtr recorder, StandinRecorderStats* out_stats, nuint stats_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_recorder(IntPtr context, ulong agent, IntPtr recorder, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_tag(IntPtr context, ulong agent, byte* key, byte* value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_record_event(IntPtr context, ulong agent, byte* name, float value, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recording_from_memory(void* data, nuint size, IntPtr* out_recording, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recording_load(byte* path, IntPtr* out_recording, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_recording_destroy(IntPtr recording);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recording_info(IntPtr recording, StandinRecordingInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_recording_schema(IntPtr recording, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_def_init(StandinDuelDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_create(uint header_version, StandinDuelDef* def, byte* settings, IntPtr* out_duel, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_from_memory(uint header_version, StandinDuelDef* def, void* data, nuint size, IntPtr* out_duel, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_duel_destroy(IntPtr duel);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_save(IntPtr duel, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_step(IntPtr duel, double* hand, double* target, float yaw_deg, float* state, nuint state_count, ulong elapsed_us, StandinDuelPose* out_pose, nuint pose_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_score(IntPtr duel, uint player_won, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_reset(IntPtr duel, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_set_player_success(IntPtr duel, float share, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_info(IntPtr duel, StandinDuelInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_duel_move_names(IntPtr duel, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_episode_info(IntPtr recording, ulong episode, StandinEpisodeInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_episode_steps(IntPtr recording, ulong episode, StandinStep* out_steps, nuint count, nuint step_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_episode_observations(IntPtr recording, ulong episode, float* out_values, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_episode_events(IntPtr recording, ulong episode, StandinEvent* out_events, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_episode_tags(IntPtr recording, ulong episode, StandinTag* out_tags, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_create(IntPtr schema, byte* settings, IntPtr* out_lessons, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_from_memory(void* data, nuint size, IntPtr schema, byte* settings, IntPtr* out_lessons, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_load(byte* path, IntPtr schema, byte* settings, IntPtr* out_lessons, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_lessons_destroy(IntPtr lessons);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_save(IntPtr lessons, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_schema(IntPtr lessons, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_info(IntPtr lessons, StandinLessonsInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_get(IntPtr lessons, ulong index, StandinLesson* out_lesson, nuint lesson_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_add_recording(IntPtr lessons, IntPtr recording, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_set_name(IntPtr lessons, ulong id, byte* name, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_set_muted(IntPtr lessons, ulong id, uint muted, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_remove(IntPtr lessons, ulong id, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_undo(IntPtr lessons, uint* out_undone, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_chosen_cues(IntPtr lessons, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lesson_import_create(IntPtr lessons, IntPtr recording, IntPtr* out_import, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lesson_import_advance(IntPtr lesson_import, ulong budget_steps, uint* out_finished, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_lesson_import_destroy(IntPtr lesson_import);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resensing_create(IntPtr recording, IntPtr schema, byte* level, IntPtr* out_resensing, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_resensing_destroy(IntPtr resensing);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resensing_list_rays(IntPtr resensing, StandinRay** out_rays, nuint* out_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resensing_submit_hits(IntPtr resensing, StandinHit* hits, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resensing_progress(IntPtr resensing, StandinResensingProgress* out_progress, nuint progress_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_resensing_finish(IntPtr resensing, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_scene_create(double* vertices, nuint vertex_count, uint* triangles, nuint triangle_count, IntPtr* out_scene, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_scene_create_empty(IntPtr* out_scene, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_scene_add_part(IntPtr scene, double* vertices, nuint vertex_count, uint* triangles, nuint triangle_count, ulong* out_part, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_scene_remove_part(IntPtr scene, ulong part, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_scene_destroy(IntPtr scene);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_scene_cast(IntPtr scene, StandinRay* rays, nuint count, StandinHit* out_hits, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_sight_level(IntPtr context, ulong agent, uint level, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_sight_level(IntPtr context, ulong agent, uint* out_level, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_save(IntPtr context, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_context_restore(IntPtr context, void* data, nuint size, IntPtr* policies, nuint policy_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_save(IntPtr context, ulong agent, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_restore(IntPtr context, ulong agent, void* data, nuint size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_schema_with_styles(IntPtr schema, byte* key, IntPtr* recordings, nuint recording_count, IntPtr* out_schema, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_named(byte* name, IntPtr* out_style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_blend(IntPtr style, IntPtr other, float share, IntPtr* out_style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_fit(IntPtr policy, IntPtr* recordings, nuint recording_count, IntPtr* out_style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_load(byte* path, IntPtr* out_style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_from_memory(void* data, nuint size, IntPtr* out_style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_style_save(IntPtr style, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_style_destroy(IntPtr style);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_style(IntPtr context, ulong agent, IntPtr style, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_set_lessons(IntPtr context, ulong agent, IntPtr lessons, uint fallback, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_begin_lesson(IntPtr context, ulong agent, uint teacher, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_end_lesson(IntPtr context, ulong agent, ulong* out_id, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_agent_explain(IntPtr context, ulong agent, StandinExplanation* out_explanation, nuint explanation_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_create(uint header_version, IntPtr schema, StandinTrainDef* def, IntPtr* train, nuint train_count, IntPtr* validation, nuint validation_count, IntPtr* out_trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_distil(uint header_version, IntPtr lessons, void* data, nuint size, StandinTrainDef* def, IntPtr* played, nuint played_count, IntPtr* out_trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_from_policy(uint header_version, void* data, nuint size, StandinTrainDef* def, IntPtr* train, nuint train_count, IntPtr* validation, nuint validation_count, IntPtr* out_trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_resume(uint header_version, void* data, nuint size, uint threads, IntPtr* train, nuint train_count, IntPtr* validation, nuint validation_count, IntPtr* out_trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_destroy(IntPtr trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_advance(IntPtr trainer, ulong budget_steps, StandinProgress* out_progress, nuint progress_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_policy(IntPtr trainer, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_checkpoint(IntPtr trainer, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_score(IntPtr trainer, StandinScore* out_score, nuint score_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_advice(IntPtr trainer, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_mismatches(IntPtr policy, IntPtr* recordings, nuint count, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_score(IntPtr policy, IntPtr* recordings, nuint count, StandinScore* out_score, nuint score_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_create(IntPtr trainer, IntPtr* out_dataset, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_dataset_destroy(IntPtr dataset);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_info(IntPtr dataset, StandinDatasetInfo* out_info, nuint info_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_layers(IntPtr dataset, StandinLayer* out_layers, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_heads(IntPtr dataset, StandinHead* out_heads, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_weights(IntPtr dataset, float* out_weights, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_read(IntPtr dataset, uint epoch, uint window, uint first_lane, uint lanes, float* out_sight, nuint sight_count, float* out_inputs, nuint inputs_count, float* out_targets, nuint targets_count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_read_shown(IntPtr dataset, uint epoch, uint window, uint first_lane, uint lanes, float* out_shown, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_schedule(IntPtr dataset, ulong update, float* out_rate, float* out_twin_share, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_policy(IntPtr dataset, float* weights, nuint count, uint epochs, double val_nll, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_trainer_gradient(IntPtr trainer, float* out_gradient, nuint count, double* out_loss, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_train_def_init(StandinTrainDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_train_def_set_network(StandinTrainDef* def, uint letter, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_policy_diagnose(IntPtr policy, IntPtr* shown, nuint shown_count, IntPtr* played, nuint played_count, IntPtr* out_text, IntPtr* out_json, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_lessons_review(IntPtr lessons, IntPtr policy, IntPtr* recordings, nuint count, StandinLessonsReview* out_review, nuint review_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_from_practice(IntPtr practice, IntPtr* out_dataset, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_dataset_read_practice(IntPtr dataset, uint window, uint first_lane, uint lanes, float* out_terms, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_end_round(IntPtr practice, float* weights, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_practice_gradient(IntPtr practice, float* out_gradient, nuint count, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_def_init(StandinTryoutDef* def, nuint size);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_create(uint header_version, StandinTryoutDef* def, IntPtr* out_tryout, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern void standin_tryout_destroy(IntPtr tryout);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_add(IntPtr tryout, byte* name, void* data, nuint size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_add_trainer(IntPtr tryout, byte* name, IntPtr trainer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_next_round(IntPtr tryout, StandinTryoutRound* out_round, nuint round_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_policy(IntPtr tryout, uint candidate, IntPtr* out_policy, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_report(IntPtr tryout, ulong ticket, double score, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_abandon(IntPtr tryout, ulong ticket, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_progress(IntPtr tryout, StandinTryoutProgress* out_progress, nuint progress_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_standing(IntPtr tryout, uint candidate, StandinTryoutStanding* out_standing, nuint standing_size, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_table(IntPtr tryout, IntPtr* out_buffer, StandinError* error);

        [DllImport(Lib, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        public static extern int standin_tryout_file(IntPtr tryout, uint candidate, IntPtr* out_buffer, StandinError* error);
    }
}
