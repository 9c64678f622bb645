/* The interface of Standin 0.2, from `.ci/compatibility freeze`. Do not edit. */
// clang-format off
#ifndef STANDIN_H
#define STANDIN_H
#include <stddef.h>
#include <stdint.h>
#define STANDIN_MESSAGE_BYTES 1020
#define STANDIN_NAV_ALL_PARTS 4294967295
#define STANDIN_SEARCH_AUTOMATIC 0
#define STANDIN_SEARCH_BEST 1
#define STANDIN_SEARCH_WEIGHTED 2
#define STANDIN_SEARCH_ANYTIME 3
#define STANDIN_SEARCH_INCREMENTAL 4
#define STANDIN_PATH_RAW 0
#define STANDIN_PATH_STRAIGHT 1
#define STANDIN_PATH_SMOOTH 2
#define STANDIN_PATH_BY_RULES 3
#define STANDIN_SITUATION_UNDER_FIRE 1
#define STANDIN_SITUATION_HURRYING 2
#define STANDIN_ROUTE_IDLE 0
#define STANDIN_ROUTE_SEARCHING 1
#define STANDIN_ROUTE_IMPROVING 2
#define STANDIN_ROUTE_FOUND 3
#define STANDIN_ROUTE_UNREACHABLE 4
#define STANDIN_ROUTE_START_OFF_MAP 5
#define STANDIN_ROUTE_GOAL_OFF_MAP 6
#define STANDIN_MOVEMENT_WALK 0
#define STANDIN_MOVEMENT_CROUCH 1
#define STANDIN_MOVEMENT_JUMP 2
#define STANDIN_DRAW_EDGES 0
#define STANDIN_DRAW_REGIONS 1
#define STANDIN_DRAW_VISIBILITY 2
#define STANDIN_DRAW_EXPOSURE 3
#define STANDIN_DRAW_FRAGS 4
#define STANDIN_PHASE_IDLE 0
#define STANDIN_PHASE_APPROACHING 1
#define STANDIN_PHASE_WAITING 2
#define STANDIN_PHASE_ENGAGING 3
#define STANDIN_PHASE_ENGAGED 4
#define STANDIN_WAITING_IN_LINE 0
#define STANDIN_WAITING_CROWDING 1
#define STANDIN_WAITING_IN_PLACE 2
#define STANDIN_ORDER_ROAM 0
#define STANDIN_ORDER_GO_TO 1
#define STANDIN_ORDER_FOLLOW 2
#define STANDIN_ORDER_HOLD 3
#define STANDIN_ORDER_STOP 4
#define STANDIN_ORDER_STATE_IDLE 0
#define STANDIN_ORDER_STATE_UNDER_WAY 1
#define STANDIN_ORDER_STATE_ARRIVED 2
#define STANDIN_ORDER_STATE_STUCK 3
#define STANDIN_ORDER_STATE_NO_WAY 4
#define STANDIN_VERSION 512
#define STANDIN_CAPABILITY_TRAIN 1
#define STANDIN_CAPABILITY_SCENE 2
#define STANDIN_CAPABILITY_ALLOCATOR 4
#define STANDIN_CAPABILITY_ONNX 8
#define STANDIN_CAPABILITY_NAV 16
#define STANDIN_CAPABILITY_WEAPONS 32
#define STANDIN_CAPABILITY_DUEL 64
#define STANDIN_CAPABILITY_NORMS 128
#define STANDIN_KERNEL_BEST 0
#define STANDIN_KERNEL_SCALAR 1
#define STANDIN_KERNEL_AVX2 2
#define STANDIN_KERNEL_AVX_VNNI 3
#define STANDIN_KERNEL_AVX512_VNNI 4
#define STANDIN_KERNEL_NEON 5
#define STANDIN_KERNEL_NEON_DOT 6
#define STANDIN_FIELD_CLASS 0
#define STANDIN_FIELD_LAYER 1
#define STANDIN_FIELD_SOUND 2
#define STANDIN_FIELD_BEARING 3
#define STANDIN_FIELD_FEATURE 4
#define STANDIN_FIELD_BUTTON 5
#define STANDIN_FIELD_CHOICE 6
#define STANDIN_FIELD_AXIS 7
#define STANDIN_FIELD_STYLE 8
#define STANDIN_FIELD_OPTIONS 256
#define STANDIN_ANGLES_SIGHT_YAW 0
#define STANDIN_ANGLES_SIGHT_PITCH 1
#define STANDIN_ANGLES_AIM_YAW 2
#define STANDIN_ANGLES_AIM_PITCH 3
#define STANDIN_POSITIVE_X 0
#define STANDIN_NEGATIVE_X 1
#define STANDIN_POSITIVE_Y 2
#define STANDIN_NEGATIVE_Y 3
#define STANDIN_POSITIVE_Z 4
#define STANDIN_NEGATIVE_Z 5
#define STANDIN_LEFT_HANDED 0
#define STANDIN_RIGHT_HANDED 1
#define STANDIN_WARNING_NONE 0
#define STANDIN_WARNING_UNANSWERED_RAYS 1
#define STANDIN_WARNING_LATE_HITS 2
#define STANDIN_WARNING_RECORDER_FULL 3
#define STANDIN_WARNING_FEATURE_OUT_OF_RANGE 4
#define STANDIN_WARNING_DELAY_MISMATCH 5
#define STANDIN_WARNING_POLICY_FAILED 6
#define STANDIN_WARNING_FAST_TAPS 7
#define STANDIN_WARNING_SLOW_FRAMES 8
#define STANDIN_WARNING_OWN_COLLIDER 9
#define STANDIN_WARNING_SCHEMA_DRIFT 10
#define STANDIN_WARNING_UNLIT_SENSE 11
#define STANDIN_WARNING_UNROUTED 12
#define STANDIN_SHAPE_SPHERE 0
#define STANDIN_SHAPE_CAPSULE 1
#define STANDIN_SHAPE_BOX 2
#define STANDIN_SOURCE_HUMAN 0
#define STANDIN_SOURCE_SCRIPT 1
#define STANDIN_SOURCE_POLICY 2
#define STANDIN_SOURCE_LESSON 3
#define STANDIN_AIM_FROM_POSE 0
#define STANDIN_AIM_FROM_INPUT 1
#define STANDIN_INPUT_BEFORE_MOVEMENT 0
#define STANDIN_INPUT_AFTER_MOVEMENT 1
#define STANDIN_DIFFICULTY_EASY 0
#define STANDIN_DIFFICULTY_NORMAL 1
#define STANDIN_DIFFICULTY_HARD 2
#define STANDIN_CONTACT_NONE 0
#define STANDIN_CONTACT_BLOCKED 1
#define STANDIN_CONTACT_TOUCHED 2
#define STANDIN_NAME_BYTES 68
#define STANDIN_TAG_VALUE_BYTES 260
#define STANDIN_SIGHT_LEVEL_FULL 0
#define STANDIN_SIGHT_LEVEL_MEDIUM 1
#define STANDIN_SIGHT_LEVEL_LOW 2
#define STANDIN_FALLBACK_NETWORK 0
#define STANDIN_FALLBACK_IDLE 1
#define STANDIN_FALLBACK_RANDOM 2
#define STANDIN_FALLBACK_HOST 3
#define STANDIN_FALLBACK_UNUSED 255
#define STANDIN_LAYER_CONVOLUTION 0
#define STANDIN_LAYER_ENCODER 1
#define STANDIN_LAYER_RELU 2
#define STANDIN_LAYER_LSTM 3
#define STANDIN_LAYER_HEADS 4
#define STANDIN_HEAD_CHOICE 0
#define STANDIN_HEAD_BUTTON 1
#define STANDIN_HEAD_AXIS 2
#define STANDIN_MAX_LAYERS 8
#define STANDIN_MAX_TEMPERATURES 15
#define STANDIN_MAX_BUTTONS 64
#define STANDIN_MAX_CHOICES 16
#define STANDIN_MAX_AXES 64
typedef struct StandinBuffer StandinBuffer;
typedef struct StandinContext StandinContext;
typedef struct StandinDataset StandinDataset;
typedef struct StandinDuel StandinDuel;
typedef struct StandinLessonImport StandinLessonImport;
typedef struct StandinLessons StandinLessons;
typedef struct StandinNav StandinNav;
typedef struct StandinNorms StandinNorms;
typedef struct StandinPolicy StandinPolicy;
typedef struct StandinPractice StandinPractice;
typedef struct StandinRecorder StandinRecorder;
typedef struct StandinRecording StandinRecording;
typedef struct StandinResensing StandinResensing;
typedef struct StandinRoute StandinRoute;
typedef struct StandinScene StandinScene;
typedef struct StandinSchema StandinSchema;
typedef struct StandinSociety StandinSociety;
typedef struct StandinStyle StandinStyle;
typedef struct StandinTrainer StandinTrainer;
typedef struct StandinTryout StandinTryout;
typedef struct StandinWeapons StandinWeapons;
typedef int32_t StandinResult;
typedef struct StandinNavDef {
  uint32_t size;
  uint32_t forward;
  uint32_t up;
  uint32_t handedness;
  double units_per_metre;
  float region_area;
  float step_height;
  float weld;
  float reach;
  float sight_range;
  float eye_height;
} StandinNavDef;
typedef struct StandinError {
  StandinResult code;
  char message[STANDIN_MESSAGE_BYTES];
} StandinError;
typedef struct StandinNavLink {
  double from[3];
  double to[3];
  uint32_t both_ways;
  uint32_t reserved;
} StandinNavLink;
typedef struct StandinNavInfo {
  uint32_t parts;
  uint32_t regions;
  uint32_t baked_regions;
  uint32_t skipped_polygons;
  uint32_t loose_links;
} StandinNavInfo;
typedef struct StandinPathDef {
  uint32_t size;
  uint32_t search;
  uint64_t seed;
  float epsilon;
  float epsilon_step;
  float replan_share;
  float region_weight;
  float visibility_weight;
  float exposure_weight;
  float frag_weight;
  uint32_t has_threat;
  float threat_yaw_deg;
  float crouch_cost;
  float jump_cost;
  float curvature_cost;
  float heading_cost;
  float clearance;
  uint32_t shape;
  float variation;
  float lookahead;
  uint32_t reserved;
} StandinPathDef;
typedef struct StandinPathRule {
  uint32_t when;
  uint32_t unless;
  float enemy_within;
  uint32_t smooth;
} StandinPathRule;
typedef struct StandinRouteInfo {
  uint64_t expansions;
  uint64_t searches;
  uint32_t status;
  float bound;
  float cost;
  uint32_t reserved;
} StandinRouteInfo;
typedef struct StandinWaypoint {
  double position[3];
  float distance;
  uint32_t movement;
} StandinWaypoint;
typedef struct StandinSteering {
  double target[3];
  float direction[3];
  float remaining;
  uint32_t movement;
  uint32_t arrived;
} StandinSteering;
typedef struct StandinRegionCosts {
  float base;
  float entry;
  uint32_t no_way;
} StandinRegionCosts;
typedef struct StandinRegionInfo {
  double center[3];
  float visibility[8];
  float area;
  float exposure;
  float danger;
  struct StandinRegionCosts costs;
  uint32_t crouch;
  uint32_t reserved;
} StandinRegionInfo;
typedef struct StandinRay {
  double origin[3];
  float direction[3];
  float length;
  uint64_t viewer;
} StandinRay;
typedef struct StandinHit {
  uint32_t ray;
  float distance;
  uint64_t entity;
} StandinHit;
typedef struct StandinDebugLine {
  double from[3];
  double to[3];
  uint8_t color[4];
  uint32_t reserved;
} StandinDebugLine;
typedef struct StandinActorDef {
  uint32_t size;
  uint32_t style;
  uint32_t untagged;
} StandinActorDef;
typedef struct StandinActorStatus {
  double destination[3];
  uint64_t resource;
  uint32_t phase;
  uint32_t place;
} StandinActorStatus;
typedef struct StandinPhaseChange {
  uint64_t actor;
  uint64_t resource;
  uint32_t phase;
  uint32_t reserved;
} StandinPhaseChange;
typedef struct StandinSocietyDef {
  uint32_t size;
  uint32_t forward;
  uint32_t up;
  uint32_t handedness;
  double units_per_metre;
  float sight_range;
  float memory;
  float think_interval;
  float patience;
  float turn_limit;
  uint32_t reserved;
} StandinSocietyDef;
typedef struct StandinResourceDef {
  uint32_t size;
  uint32_t capacity;
  double position[3];
  float yaw_deg;
  uint32_t two_sided;
  float waiting_radius;
  float use_radius;
  float spacing;
  uint32_t reserved;
} StandinResourceDef;
typedef uint64_t StandinAgent;
typedef struct StandinOrderStatus {
  double goal[3];
  uint32_t order;
  uint32_t state;
  float remaining;
  float seconds;
  uint32_t has_goal;
  uint32_t reserved;
} StandinOrderStatus;
typedef void *(*StandinAllocate)(size_t size, size_t alignment, void *user);
typedef void (*StandinRelease)(void *memory, size_t size, size_t alignment, void *user);
typedef struct StandinSchemaInfo {
  double decisions_per_second;
  uint32_t hearing_start;
  uint32_t bearings_start;
  uint32_t velocity_start;
  uint32_t features_start;
  uint32_t observation_length;
  uint32_t hearing_directions;
  float sight_range;
  float hearing_range;
  uint32_t previous_action;
  uint32_t reserved;
} StandinSchemaInfo;
typedef struct StandinAction {
  float turn_right_deg;
  float turn_up_deg;
  uint64_t buttons;
  uint8_t choices[STANDIN_MAX_CHOICES];
  float axes[STANDIN_MAX_AXES];
} StandinAction;
typedef struct StandinContextDef {
  uint32_t size;
  uint32_t forward;
  uint32_t up;
  uint32_t handedness;
  double units_per_metre;
  uint32_t sensing_delay_us;
  uint32_t max_decisions_per_frame;
  uint32_t max_rays_per_frame;
  uint32_t kernel;
} StandinContextDef;
typedef struct StandinCounters {
  uint64_t memory_bytes;
  uint64_t policy_bytes;
  uint32_t agents;
  uint32_t rays;
  uint32_t decisions;
  uint32_t deferred;
  uint32_t unanswered_rays;
  uint32_t late_hits;
} StandinCounters;
typedef struct StandinWarning {
  uint32_t kind;
  char message[STANDIN_MESSAGE_BYTES];
} StandinWarning;
typedef struct StandinWeaponsInfo {
  uint32_t state_count;
  uint32_t option_count;
  uint32_t nodes;
} StandinWeaponsInfo;
typedef struct StandinWeaponChoice {
  uint64_t ticket;
  uint32_t option;
  float expected;
  uint32_t explores;
  uint32_t reserved;
} StandinWeaponChoice;
typedef struct StandinEntity {
  uint64_t id;
  double center[3];
  uint32_t class_index;
  uint32_t team;
  uint32_t shape;
  float radius;
  float half_height;
  float half_extents[3];
  float yaw_deg;
  uint32_t reserved;
} StandinEntity;
typedef struct StandinSound {
  double position[3];
  uint64_t source;
  uint32_t kind;
  float range;
} StandinSound;
typedef struct StandinAgentDef {
  uint32_t size;
  uint32_t team;
  uint64_t entity;
  uint64_t seed;
  uint32_t control;
  uint32_t aim_source;
  uint32_t feeds_sight;
  float phase;
} StandinAgentDef;
typedef struct StandinAgentStatus {
  uint64_t decisions;
  uint32_t control;
  uint32_t active;
  uint32_t due;
  uint32_t recording;
} StandinAgentStatus;
typedef struct StandinPose {
  double position[3];
  float eye_offset[3];
  float velocity[3];
  float yaw_deg;
  float pitch_deg;
} StandinPose;
typedef struct StandinHandicap {
  uint32_t size;
  uint32_t reaction_delay_us;
  float aim_noise_deg;
  float temperature;
} StandinHandicap;
typedef struct StandinMask {
  uint32_t size;
  uint32_t reserved;
  uint64_t buttons;
  uint64_t options[STANDIN_MAX_CHOICES];
} StandinMask;
typedef struct StandinOverride {
  uint32_t size;
  uint32_t aim;
  uint64_t buttons;
  uint64_t choices;
  uint64_t axes;
  struct StandinAction action;
} StandinOverride;
typedef struct StandinFrameAction {
  struct StandinAction action;
  uint64_t pressed;
  uint32_t decided;
  uint32_t reserved;
} StandinFrameAction;
typedef struct StandinPolicyInfo {
  uint64_t parameters;
  uint64_t fingerprint;
  uint64_t memory_bytes;
  uint32_t sensing_delay_us;
  uint32_t is_onnx;
  uint32_t has_hand;
  uint32_t reserved;
} StandinPolicyInfo;
typedef struct StandinPracticeDef {
  uint32_t size;
  uint32_t threads;
  uint64_t seed;
  float likeness;
  float half_life_seconds;
  float max_kl;
  uint32_t reserved;
} StandinPracticeDef;
typedef struct StandinPracticeProgress {
  uint32_t rounds;
  uint32_t finished;
} StandinPracticeProgress;
typedef struct StandinPracticeRound {
  uint64_t episodes;
  uint64_t steps;
  double reward;
  double reward_error;
  double reward_per_minute;
  double distance;
} StandinPracticeRound;
typedef struct StandinRecorderDef {
  uint32_t size;
  uint32_t buffer_bytes;
  uint32_t overwrite;
  uint32_t keep_world;
} StandinRecorderDef;
typedef struct StandinRecorderStats {
  uint64_t steps;
  uint64_t episodes;
  uint64_t dropped_steps;
  uint64_t dropped_events;
} StandinRecorderStats;
typedef struct StandinRecordingInfo {
  uint64_t steps;
  uint64_t episodes;
  double player_seconds;
  uint64_t damaged_bytes;
  uint64_t dropped_steps;
  uint32_t sensing_delay_us;
  uint32_t closed;
  uint64_t world_bytes;
} StandinRecordingInfo;
typedef struct StandinDuelDef {
  uint32_t size;
  uint32_t forward;
  uint32_t up;
  uint32_t handedness;
  double units_per_metre;
  uint64_t seed;
} StandinDuelDef;
typedef struct StandinDuelPose {
  double position[3];
  float velocity[3];
  uint32_t chosen;
  float wind_up;
  uint32_t contact;
} StandinDuelPose;
typedef struct StandinDuelInfo {
  uint64_t points_won;
  uint64_t points_lost;
  float effort;
  uint32_t weighted_states;
  uint32_t modelled_states;
  uint32_t nodes;
  uint32_t depth;
  uint32_t reserved;
} StandinDuelInfo;
typedef struct StandinEpisodeInfo {
  uint64_t agent;
  uint64_t steps;
  uint64_t events;
  uint32_t team;
  uint32_t tags;
} StandinEpisodeInfo;
typedef struct StandinStep {
  uint64_t time_us;
  double position[3];
  float yaw_deg;
  float pitch_deg;
  uint32_t source;
  uint32_t reserved;
  struct StandinAction action;
  uint64_t undictated_buttons;
  uint64_t undictated_choices;
  uint64_t undictated_axes;
  uint32_t undictated_aim;
  uint32_t undictated_source;
} StandinStep;
typedef struct StandinEvent {
  uint64_t time_us;
  float value;
  char name[STANDIN_NAME_BYTES];
} StandinEvent;
typedef struct StandinTag {
  char key[STANDIN_NAME_BYTES];
  char value[STANDIN_TAG_VALUE_BYTES];
} StandinTag;
typedef struct StandinLessonsInfo {
  uint64_t count;
  uint64_t revision;
} StandinLessonsInfo;
typedef struct StandinLesson {
  uint64_t id;
  uint64_t steps;
  uint32_t muted;
  uint32_t history;
  uint32_t finer_levels;
  char name[STANDIN_NAME_BYTES];
} StandinLesson;
typedef struct StandinResensingProgress {
  uint64_t recorded_steps;
  uint64_t found_steps;
  uint64_t steps;
  double agreement;
  uint32_t stale;
  uint32_t reserved;
} StandinResensingProgress;
typedef struct StandinExplanation {
  uint64_t lesson;
  uint64_t decisions;
  uint64_t covered;
  uint64_t covered_closely;
  int32_t resolution;
  uint32_t history;
  uint32_t fallback;
  uint32_t reserved;
} StandinExplanation;
typedef struct StandinTrainDef {
  uint32_t size;
  uint32_t threads;
  uint64_t seed;
  uint32_t epochs;
  uint32_t patience;
  uint32_t batch;
  uint32_t window;
  float learning_rate;
  float weight_decay;
  float dropout;
  float validation_share;
  float guidance;
  uint32_t reserved;
  float prune;
  uint32_t blind;
  uint32_t mirror;
  uint32_t learn_from;
  uint32_t filters;
  uint32_t state_encoder;
  uint32_t hearing_encoder;
  uint32_t bearing_encoder;
  uint32_t before[STANDIN_MAX_LAYERS];
  uint32_t lstm[STANDIN_MAX_LAYERS];
  uint32_t after[STANDIN_MAX_LAYERS];
  uint32_t updates;
  uint32_t previous_action;
  float action_noise;
  float temperature;
  uint32_t standardise;
  uint32_t unfitted;
  float coarse_sight;
  uint32_t hand;
} StandinTrainDef;
typedef struct StandinProgress {
  uint64_t steps_trained;
  double train_nll;
  double val_nll;
  double best_val_nll;
  float fraction;
  uint32_t finished;
  uint32_t epochs;
  uint32_t best_epoch;
} StandinProgress;
typedef struct StandinScore {
  uint64_t steps;
  double nll;
  double marginal_nll;
  double repeat_nll;
} StandinScore;
typedef struct StandinDatasetInfo {
  uint64_t steps;
  uint64_t windows;
  uint64_t validation_windows;
  uint64_t fingerprint;
  uint64_t parameters;
  uint64_t twin_parameters;
  uint32_t epochs;
  uint32_t patience;
  uint32_t lanes;
  uint32_t window;
  float weight_decay;
  float dropout;
  uint64_t seed;
  uint32_t sight_rows;
  uint32_t sight_columns;
  uint32_t sight_layers;
  uint32_t inputs;
  uint32_t heads;
  uint32_t layers;
  float slack;
  float recurrent_decay;
  float max_kl;
  uint32_t reserved;
} StandinDatasetInfo;
typedef struct StandinLayer {
  uint32_t kind;
  uint32_t inputs;
  uint32_t outputs;
  uint32_t first_input;
  uint32_t dropout;
  uint32_t twin;
  char name[STANDIN_NAME_BYTES];
} StandinLayer;
typedef struct StandinHead {
  uint32_t kind;
  uint32_t classes;
  uint32_t outputs;
  char name[STANDIN_NAME_BYTES];
} StandinHead;
typedef struct StandinLessonsReview {
  uint64_t steps;
  uint64_t answered;
  uint64_t overruled;
  uint64_t nearer;
  uint64_t farther;
  uint64_t worst_lesson;
} StandinLessonsReview;
typedef struct StandinTryoutDef {
  uint32_t size;
  uint32_t rounds;
  uint64_t seed;
  uint32_t temperature_count;
  float temperatures[STANDIN_MAX_TEMPERATURES];
} StandinTryoutDef;
typedef struct StandinTryoutRound {
  uint64_t ticket;
  uint32_t candidate;
  uint32_t number;
  uint32_t seed;
  uint32_t reserved;
} StandinTryoutRound;
typedef struct StandinTryoutProgress {
  uint32_t candidates;
  uint32_t rounds;
  uint32_t played;
  uint32_t best;
  uint32_t finished;
} StandinTryoutProgress;
typedef struct StandinTryoutStanding {
  double score;
  double score_error;
  double lead;
  double lead_error;
  float temperature;
  uint32_t rounds;
  uint32_t dropped;
  char name[STANDIN_NAME_BYTES];
} StandinTryoutStanding;
#define STANDIN_OK 0
#define STANDIN_ERROR_NULL_POINTER 1
#define STANDIN_ERROR_INVALID_ARGUMENT 2
#define STANDIN_ERROR_STALE_ID 3
#define STANDIN_ERROR_WRONG_LENGTH 4
#define STANDIN_ERROR_NOT_FINITE 5
#define STANDIN_ERROR_UNKNOWN_NAME 6
#define STANDIN_ERROR_INVALID_SCHEMA 7
#define STANDIN_ERROR_SCHEMA_MISMATCH 8
#define STANDIN_ERROR_INVALID_FILE 9
#define STANDIN_ERROR_NEWER_VERSION 10
#define STANDIN_ERROR_IO 11
#define STANDIN_ERROR_UNSUPPORTED 12
#define STANDIN_ERROR_BUSY 13
#define STANDIN_ERROR_POISONED 14
#ifdef __cplusplus
extern "C" {
#endif
StandinResult standin_nav_def_init(struct StandinNavDef *def, size_t size);
StandinResult standin_nav_create(uint32_t header_version, const struct StandinNavDef *def, struct StandinNav **out_nav, struct StandinError *error);
void standin_nav_destroy(struct StandinNav *nav);
StandinResult standin_nav_add_mesh(const struct StandinNav *nav, uint32_t part, const double *vertices, size_t vertex_count, const uint32_t *indices, size_t index_count, const uint32_t *sizes, size_t polygon_count, const uint8_t *crouch, const uint8_t *walls, const struct StandinNavLink *links, size_t link_count, struct StandinError *error);
StandinResult standin_nav_add_grid(const struct StandinNav *nav, uint32_t part, const double *origin, double cell_size, uint32_t columns, const uint8_t *cells, size_t cell_count, const struct StandinNavLink *links, size_t link_count, struct StandinError *error);
StandinResult standin_nav_add_saved(const struct StandinNav *nav, const void *data, size_t size, struct StandinError *error);
StandinResult standin_nav_add_file(const struct StandinNav *nav, const char *path, struct StandinError *error);
StandinResult standin_nav_save(const struct StandinNav *nav, uint32_t part, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_nav_remove_part(const struct StandinNav *nav, uint32_t part, struct StandinError *error);
StandinResult standin_nav_prepare(const struct StandinNav *nav, uint32_t budget, uint32_t *out_done, struct StandinError *error);
StandinResult standin_nav_info(const struct StandinNav *nav, struct StandinNavInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_nav_shift_origin(const struct StandinNav *nav, double x, double y, double z, struct StandinError *error);
StandinResult standin_nav_nearest_point(const struct StandinNav *nav, const double *position, double *out_position, uint32_t *out_found, struct StandinError *error);
StandinResult standin_path_def_init(struct StandinPathDef *def, size_t size);
StandinResult standin_path_def_set_tactical(struct StandinPathDef *def, struct StandinError *error);
StandinResult standin_route_create(const struct StandinNav *nav, const struct StandinPathDef *def, struct StandinRoute **out_route, struct StandinError *error);
void standin_route_destroy(struct StandinRoute *route);
StandinResult standin_route_set_def(const struct StandinRoute *route, const struct StandinPathDef *def, struct StandinError *error);
StandinResult standin_route_set_heading(const struct StandinRoute *route, const float *yaw_deg, struct StandinError *error);
StandinResult standin_route_set_rules(const struct StandinRoute *route, const struct StandinPathRule *rules, size_t count, struct StandinError *error);
StandinResult standin_route_set_situation(const struct StandinRoute *route, uint32_t bits, float enemy_metres, struct StandinError *error);
StandinResult standin_route_start(const struct StandinRoute *route, const double *from, const double *to, struct StandinError *error);
StandinResult standin_route_stop(const struct StandinRoute *route, struct StandinError *error);
StandinResult standin_route_advance(const struct StandinRoute *route, uint64_t budget, struct StandinRouteInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_route_chase(const struct StandinRoute *route, const double *from, const double *to, uint64_t budget, struct StandinRouteInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_route_waypoints(const struct StandinRoute *route, const struct StandinWaypoint **out_waypoints, size_t *out_count, struct StandinError *error);
StandinResult standin_route_clearance(const struct StandinRoute *route, float *out_metres, struct StandinError *error);
StandinResult standin_route_steer(const struct StandinRoute *route, const double *position, struct StandinSteering *out_steering, size_t steering_size, struct StandinError *error);
StandinResult standin_nav_regions_near(const struct StandinNav *nav, const double *position, float radius, const uint64_t **out_regions, size_t *out_count, struct StandinError *error);
StandinResult standin_nav_region_info(const struct StandinNav *nav, uint64_t region, struct StandinRegionInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_nav_set_costs(const struct StandinNav *nav, const uint64_t *regions, size_t count, const struct StandinRegionCosts *costs, struct StandinError *error);
StandinResult standin_nav_set_enemies(const struct StandinNav *nav, const double *feet, size_t count, struct StandinError *error);
StandinResult standin_nav_record_kill(const struct StandinNav *nav, const double *killer, const double *victim, struct StandinError *error);
StandinResult standin_nav_fade_frags(const struct StandinNav *nav, float kept, struct StandinError *error);
StandinResult standin_nav_list_bake_rays(const struct StandinNav *nav, uint32_t budget, const struct StandinRay **out_rays, size_t *out_count, struct StandinError *error);
StandinResult standin_nav_submit_bake_hits(const struct StandinNav *nav, const struct StandinHit *hits, size_t count, struct StandinError *error);
StandinResult standin_nav_bake(const struct StandinNav *nav, const struct StandinScene *scene, uint32_t budget, uint32_t *out_done, struct StandinError *error);
StandinResult standin_nav_debug_lines(const struct StandinNav *nav, uint32_t layer, const struct StandinDebugLine **out_lines, size_t *out_count, struct StandinError *error);
StandinResult standin_context_find_ways(const struct StandinContext *context, const struct StandinNav *nav, const struct StandinPathDef *def, uint64_t budget, struct StandinError *error);
StandinResult standin_norms_parse(const char *toml, struct StandinNorms **out_norms, struct StandinError *error);
StandinResult standin_norms_preset(const char *names, struct StandinNorms **out_norms, struct StandinError *error);
void standin_norms_destroy(struct StandinNorms *norms);
StandinResult standin_actor_def_init(struct StandinActorDef *def, size_t size);
StandinResult standin_society_set_actor(const struct StandinSociety *society, uint64_t actor, const struct StandinNorms *norms, const struct StandinActorDef *def, struct StandinError *error);
StandinResult standin_society_remove_actor(const struct StandinSociety *society, uint64_t actor, struct StandinError *error);
StandinResult standin_society_set_actor_fact(const struct StandinSociety *society, uint64_t actor, const char *name, double value, struct StandinError *error);
StandinResult standin_society_set_pair_fact(const struct StandinSociety *society, uint64_t ahead, uint64_t behind, const char *name, double value, struct StandinError *error);
StandinResult standin_society_set_position(const struct StandinSociety *society, uint64_t actor, const double *position, struct StandinError *error);
StandinResult standin_society_request(const struct StandinSociety *society, uint64_t actor, const uint64_t *resources, size_t count, struct StandinError *error);
StandinResult standin_society_leave(const struct StandinSociety *society, uint64_t actor, struct StandinError *error);
StandinResult standin_society_perceive(const struct StandinSociety *society, uint64_t viewer, uint64_t seen, struct StandinError *error);
StandinResult standin_society_status(const struct StandinSociety *society, uint64_t actor, struct StandinActorStatus *out_status, size_t status_size, struct StandinError *error);
StandinResult standin_society_poll_event(const struct StandinSociety *society, struct StandinPhaseChange *out_change, size_t change_size, struct StandinError *error);
StandinResult standin_society_def_init(struct StandinSocietyDef *def, size_t size);
StandinResult standin_resource_def_init(struct StandinResourceDef *def, size_t size);
StandinResult standin_society_create(uint32_t header_version, const struct StandinSocietyDef *def, struct StandinSociety **out_society, struct StandinError *error);
void standin_society_destroy(struct StandinSociety *society);
StandinResult standin_society_set_resource(const struct StandinSociety *society, uint64_t resource, const struct StandinResourceDef *def, struct StandinError *error);
StandinResult standin_society_remove_resource(const struct StandinSociety *society, uint64_t resource, struct StandinError *error);
StandinResult standin_society_set_resource_fact(const struct StandinSociety *society, uint64_t resource, const char *name, double value, struct StandinError *error);
StandinResult standin_society_step(const struct StandinSociety *society, uint64_t elapsed_us, struct StandinError *error);
StandinResult standin_society_queue(const struct StandinSociety *society, uint64_t viewer, uint64_t resource, const uint64_t **out_actors, size_t *out_count, struct StandinError *error);
StandinResult standin_onnx_load_runtime(const char *path, struct StandinError *error);
StandinResult standin_onnx_import(const void *data, size_t size, const char *mapping, const struct StandinSchema *schema, struct StandinBuffer **out_buffer, struct StandinBuffer **out_notes, struct StandinError *error);
StandinResult standin_agent_onnx_output(const struct StandinContext *context, StandinAgent agent, const char *name, const float **out_values, size_t *out_count, struct StandinError *error);
StandinResult standin_schema_with_goals(const struct StandinSchema *schema, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_agent_go_to(const struct StandinContext *context, StandinAgent agent, const double *place, float radius, struct StandinError *error);
StandinResult standin_agent_hold(const struct StandinContext *context, StandinAgent agent, const double *place, float radius, struct StandinError *error);
StandinResult standin_agent_follow(const struct StandinContext *context, StandinAgent agent, uint64_t entity, float radius, struct StandinError *error);
StandinResult standin_agent_roam(const struct StandinContext *context, StandinAgent agent, struct StandinError *error);
StandinResult standin_agent_stop(const struct StandinContext *context, StandinAgent agent, struct StandinError *error);
StandinResult standin_agent_order_status(const struct StandinContext *context, StandinAgent agent, struct StandinOrderStatus *out_status, size_t status_size, struct StandinError *error);
uint32_t standin_version(void);
uint32_t standin_capabilities(void);
const char *standin_result_name(StandinResult result);
const char *standin_kernel_name(uint32_t kernel);
StandinResult standin_set_allocator(StandinAllocate allocate, StandinRelease release, void *user, struct StandinError *error);
const void *standin_buffer_data(const struct StandinBuffer *buffer);
size_t standin_buffer_size(const struct StandinBuffer *buffer);
void standin_buffer_destroy(struct StandinBuffer *buffer);
StandinResult standin_write_file(const char *path, const void *data, size_t size, struct StandinError *error);
StandinResult standin_schema_preset(const char *name, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_schema_from_memory(const void *data, size_t size, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_schema_load(const char *path, struct StandinSchema **out_schema, struct StandinError *error);
void standin_schema_destroy(struct StandinSchema *schema);
StandinResult standin_schema_text(const struct StandinSchema *schema, const char **out_text, struct StandinError *error);
StandinResult standin_schema_info(const struct StandinSchema *schema, struct StandinSchemaInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_schema_count(const struct StandinSchema *schema, uint32_t field, uint32_t *out_count, struct StandinError *error);
StandinResult standin_schema_name(const struct StandinSchema *schema, uint32_t field, uint32_t index, const char **out_name, struct StandinError *error);
StandinResult standin_schema_index(const struct StandinSchema *schema, uint32_t field, const char *name, uint32_t *out_index, struct StandinError *error);
StandinResult standin_schema_angles(const struct StandinSchema *schema, uint32_t which, const float **out_degrees, size_t *out_count, struct StandinError *error);
StandinResult standin_schema_idle_action(const struct StandinSchema *schema, struct StandinAction *out_action, struct StandinError *error);
StandinResult standin_context_def_init(struct StandinContextDef *def, size_t size);
StandinResult standin_context_create(uint32_t header_version, const struct StandinSchema *schema, const struct StandinContextDef *def, struct StandinContext **out_context, struct StandinError *error);
StandinResult standin_context_destroy(struct StandinContext *context, struct StandinError *error);
StandinResult standin_context_step(const struct StandinContext *context, uint64_t elapsed_us, struct StandinError *error);
StandinResult standin_context_set_caps(const struct StandinContext *context, uint32_t max_decisions_per_frame, uint32_t max_rays_per_frame, struct StandinError *error);
StandinResult standin_context_kernel(const struct StandinContext *context, uint32_t *out_kernel, struct StandinError *error);
StandinResult standin_context_counters(const struct StandinContext *context, struct StandinCounters *out_counters, size_t counters_size, struct StandinError *error);
StandinResult standin_context_poll_warning(const struct StandinContext *context, struct StandinWarning *out_warning, struct StandinError *error);
StandinResult standin_weapons_create(const char *settings, uint64_t seed, struct StandinWeapons **out_weapons, struct StandinError *error);
StandinResult standin_weapons_from_memory(const void *data, size_t size, struct StandinWeapons **out_weapons, struct StandinError *error);
void standin_weapons_destroy(struct StandinWeapons *weapons);
StandinResult standin_weapons_save(const struct StandinWeapons *weapons, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_weapons_info(const struct StandinWeapons *weapons, struct StandinWeaponsInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_weapons_names(const struct StandinWeapons *weapons, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_weapons_choose(const struct StandinWeapons *weapons, const float *state, size_t state_count, uint64_t in_hand, struct StandinWeaponChoice *out_choice, size_t choice_size, struct StandinError *error);
StandinResult standin_weapons_reward(const struct StandinWeapons *weapons, uint64_t ticket, float reward, struct StandinError *error);
StandinResult standin_weapons_observe(const struct StandinWeapons *weapons, const float *state, size_t state_count, uint32_t option, float reward, struct StandinError *error);
StandinResult standin_weapons_rules(const struct StandinWeapons *weapons, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_weapons_shot_reward(float distance, float damage, float *out_reward, struct StandinError *error);
StandinResult standin_context_set_entities(const struct StandinContext *context, const struct StandinEntity *entities, size_t count, size_t entity_size, struct StandinError *error);
StandinResult standin_context_add_sounds(const struct StandinContext *context, const struct StandinSound *sounds, size_t count, size_t sound_size, struct StandinError *error);
StandinResult standin_agent_hear(const struct StandinContext *context, StandinAgent agent, const struct StandinSound *sound, size_t sound_size, struct StandinError *error);
StandinResult standin_context_list_rays(const struct StandinContext *context, uint64_t *out_ticket, const struct StandinRay **out_rays, size_t *out_count, struct StandinError *error);
StandinResult standin_context_submit_hits(const struct StandinContext *context, uint64_t ticket, const struct StandinHit *hits, size_t count, struct StandinError *error);
StandinResult standin_context_shift_origin(const struct StandinContext *context, double x, double y, double z, struct StandinError *error);
StandinResult standin_agent_def_init(struct StandinAgentDef *def, size_t size);
StandinResult standin_agent_create(const struct StandinContext *context, const struct StandinAgentDef *def, StandinAgent *out_agent, struct StandinError *error);
StandinResult standin_agent_destroy(const struct StandinContext *context, StandinAgent agent, struct StandinError *error);
StandinResult standin_agent_reset(const struct StandinContext *context, StandinAgent agent, struct StandinError *error);
StandinResult standin_agent_cut_episode(const struct StandinContext *context, StandinAgent agent, struct StandinError *error);
StandinResult standin_agent_set_active(const struct StandinContext *context, StandinAgent agent, uint32_t active, struct StandinError *error);
StandinResult standin_agent_set_identity(const struct StandinContext *context, StandinAgent agent, uint64_t entity, uint32_t team, struct StandinError *error);
StandinResult standin_agent_set_decision_interval(const struct StandinContext *context, StandinAgent agent, uint32_t periods, struct StandinError *error);
StandinResult standin_agent_status(const struct StandinContext *context, StandinAgent agent, struct StandinAgentStatus *out_status, size_t status_size, struct StandinError *error);
StandinResult standin_agent_set_pose(const struct StandinContext *context, StandinAgent agent, const struct StandinPose *pose, struct StandinError *error);
StandinResult standin_agent_set_feature(const struct StandinContext *context, StandinAgent agent, uint32_t feature, float value, struct StandinError *error);
StandinResult standin_agent_set_features(const struct StandinContext *context, StandinAgent agent, const float *values, size_t count, struct StandinError *error);
StandinResult standin_agent_set_target(const struct StandinContext *context, StandinAgent agent, uint32_t bearing, const double *target, struct StandinError *error);
StandinResult standin_agent_feed_sight(const struct StandinContext *context, StandinAgent agent, const float *distances, size_t count, struct StandinError *error);
StandinResult standin_agent_feed_hearing(const struct StandinContext *context, StandinAgent agent, const float *distances, size_t count, struct StandinError *error);
StandinResult standin_agent_observation(const struct StandinContext *context, StandinAgent agent, float *out_values, size_t count, struct StandinError *error);
StandinResult standin_handicap_init(struct StandinHandicap *handicap, size_t size);
StandinResult standin_handicap_set_difficulty(struct StandinHandicap *handicap, uint32_t difficulty, struct StandinError *error);
StandinResult standin_mask_init(struct StandinMask *mask, size_t size);
StandinResult standin_override_init(struct StandinOverride *dictated, size_t size);
StandinResult standin_agent_set_policy(const struct StandinContext *context, StandinAgent agent, const struct StandinPolicy *policy, struct StandinError *error);
StandinResult standin_agent_replace_policy(const struct StandinContext *context, StandinAgent agent, const struct StandinPolicy *next, struct StandinError *error);
StandinResult standin_agent_set_control(const struct StandinContext *context, StandinAgent agent, uint32_t control, struct StandinError *error);
StandinResult standin_agent_set_input(const struct StandinContext *context, StandinAgent agent, const struct StandinAction *input, uint32_t timing, struct StandinError *error);
StandinResult standin_agent_action(const struct StandinContext *context, StandinAgent agent, struct StandinFrameAction *out_action, size_t action_size, struct StandinError *error);
StandinResult standin_agent_take_action(const struct StandinContext *context, StandinAgent agent, struct StandinFrameAction *out_action, size_t action_size, struct StandinError *error);
StandinResult standin_agent_set_handicap(const struct StandinContext *context, StandinAgent agent, const struct StandinHandicap *handicap, struct StandinError *error);
StandinResult standin_agent_set_mask(const struct StandinContext *context, StandinAgent agent, const struct StandinMask *mask, struct StandinError *error);
StandinResult standin_agent_set_override(const struct StandinContext *context, StandinAgent agent, const struct StandinOverride *dictated, struct StandinError *error);
StandinResult standin_policy_from_memory(const void *data, size_t size, struct StandinPolicy **out_policy, struct StandinError *error);
StandinResult standin_policy_load(const char *path, struct StandinPolicy **out_policy, struct StandinError *error);
void standin_policy_destroy(struct StandinPolicy *policy);
StandinResult standin_policy_info(const struct StandinPolicy *policy, struct StandinPolicyInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_policy_schema(const struct StandinPolicy *policy, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_policy_strip(const void *data, size_t size, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_policy_temperature(const struct StandinPolicy *policy, float *out_temperature, struct StandinError *error);
StandinResult standin_policy_with_temperature(const void *data, size_t size, float temperature, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_practice_def_init(struct StandinPracticeDef *def, size_t size);
StandinResult standin_practice_create(uint32_t header_version, const void *data, size_t size, const char *rewards, const struct StandinPracticeDef *def, struct StandinPractice **out_practice, struct StandinError *error);
void standin_practice_destroy(struct StandinPractice *practice);
StandinResult standin_practice_resume(const struct StandinPractice *practice, const void *data, size_t size, struct StandinError *error);
StandinResult standin_practice_begin_round(const struct StandinPractice *practice, const struct StandinRecording *const *recordings, size_t count, struct StandinError *error);
StandinResult standin_practice_advance(const struct StandinPractice *practice, uint64_t budget_steps, struct StandinPracticeProgress *out_progress, size_t progress_size, struct StandinError *error);
StandinResult standin_practice_policy(const struct StandinPractice *practice, struct StandinPolicy **out_policy, struct StandinError *error);
StandinResult standin_practice_save(const struct StandinPractice *practice, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_practice_round_count(const struct StandinPractice *practice, uint32_t *out_count, struct StandinError *error);
StandinResult standin_practice_round(const struct StandinPractice *practice, uint32_t index, struct StandinPracticeRound *out_round, size_t round_size, struct StandinError *error);
StandinResult standin_practice_warnings(const struct StandinPractice *practice, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_recorder_def_init(struct StandinRecorderDef *def, size_t size);
StandinResult standin_recorder_create(const struct StandinContext *context, const char *path, const struct StandinRecorderDef *def, struct StandinRecorder **out_recorder, struct StandinError *error);
StandinResult standin_recorder_destroy(struct StandinRecorder *recorder, struct StandinError *error);
StandinResult standin_recorder_flush(const struct StandinRecorder *recorder, struct StandinError *error);
StandinResult standin_recorder_close(const struct StandinRecorder *recorder, struct StandinError *error);
StandinResult standin_recorder_drain(const struct StandinRecorder *recorder, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_recorder_stats(const struct StandinRecorder *recorder, struct StandinRecorderStats *out_stats, size_t stats_size, struct StandinError *error);
StandinResult standin_agent_set_recorder(const struct StandinContext *context, StandinAgent agent, const struct StandinRecorder *recorder, struct StandinError *error);
StandinResult standin_agent_set_tag(const struct StandinContext *context, StandinAgent agent, const char *key, const char *value, struct StandinError *error);
StandinResult standin_agent_record_event(const struct StandinContext *context, StandinAgent agent, const char *name, float value, struct StandinError *error);
StandinResult standin_recording_from_memory(const void *data, size_t size, struct StandinRecording **out_recording, struct StandinError *error);
StandinResult standin_recording_load(const char *path, struct StandinRecording **out_recording, struct StandinError *error);
void standin_recording_destroy(struct StandinRecording *recording);
StandinResult standin_recording_info(const struct StandinRecording *recording, struct StandinRecordingInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_recording_schema(const struct StandinRecording *recording, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_duel_def_init(struct StandinDuelDef *def, size_t size);
StandinResult standin_duel_create(uint32_t header_version, const struct StandinDuelDef *def, const char *settings, struct StandinDuel **out_duel, struct StandinError *error);
StandinResult standin_duel_from_memory(uint32_t header_version, const struct StandinDuelDef *def, const void *data, size_t size, struct StandinDuel **out_duel, struct StandinError *error);
void standin_duel_destroy(struct StandinDuel *duel);
StandinResult standin_duel_save(const struct StandinDuel *duel, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_duel_step(const struct StandinDuel *duel, const double *hand, const double *target, float yaw_deg, const float *state, size_t state_count, uint64_t elapsed_us, struct StandinDuelPose *out_pose, size_t pose_size, struct StandinError *error);
StandinResult standin_duel_score(const struct StandinDuel *duel, uint32_t player_won, struct StandinError *error);
StandinResult standin_duel_reset(const struct StandinDuel *duel, struct StandinError *error);
StandinResult standin_duel_set_player_success(const struct StandinDuel *duel, float share, struct StandinError *error);
StandinResult standin_duel_info(const struct StandinDuel *duel, struct StandinDuelInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_duel_move_names(const struct StandinDuel *duel, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_episode_info(const struct StandinRecording *recording, uint64_t episode, struct StandinEpisodeInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_episode_steps(const struct StandinRecording *recording, uint64_t episode, struct StandinStep *out_steps, size_t count, size_t step_size, struct StandinError *error);
StandinResult standin_episode_observations(const struct StandinRecording *recording, uint64_t episode, float *out_values, size_t count, struct StandinError *error);
StandinResult standin_episode_events(const struct StandinRecording *recording, uint64_t episode, struct StandinEvent *out_events, size_t count, struct StandinError *error);
StandinResult standin_episode_tags(const struct StandinRecording *recording, uint64_t episode, struct StandinTag *out_tags, size_t count, struct StandinError *error);
StandinResult standin_lessons_create(const struct StandinSchema *schema, const char *settings, struct StandinLessons **out_lessons, struct StandinError *error);
StandinResult standin_lessons_from_memory(const void *data, size_t size, const struct StandinSchema *schema, const char *settings, struct StandinLessons **out_lessons, struct StandinError *error);
StandinResult standin_lessons_load(const char *path, const struct StandinSchema *schema, const char *settings, struct StandinLessons **out_lessons, struct StandinError *error);
void standin_lessons_destroy(struct StandinLessons *lessons);
StandinResult standin_lessons_save(const struct StandinLessons *lessons, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_lessons_schema(const struct StandinLessons *lessons, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_lessons_info(const struct StandinLessons *lessons, struct StandinLessonsInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_lessons_get(const struct StandinLessons *lessons, uint64_t index, struct StandinLesson *out_lesson, size_t lesson_size, struct StandinError *error);
StandinResult standin_lessons_add_recording(const struct StandinLessons *lessons, const struct StandinRecording *recording, struct StandinError *error);
StandinResult standin_lessons_set_name(const struct StandinLessons *lessons, uint64_t id, const char *name, struct StandinError *error);
StandinResult standin_lessons_set_muted(const struct StandinLessons *lessons, uint64_t id, uint32_t muted, struct StandinError *error);
StandinResult standin_lessons_remove(const struct StandinLessons *lessons, uint64_t id, struct StandinError *error);
StandinResult standin_lessons_undo(const struct StandinLessons *lessons, uint32_t *out_undone, struct StandinError *error);
StandinResult standin_lessons_chosen_cues(const struct StandinLessons *lessons, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_lesson_import_create(const struct StandinLessons *lessons, const struct StandinRecording *recording, struct StandinLessonImport **out_import, struct StandinError *error);
StandinResult standin_lesson_import_advance(const struct StandinLessonImport *lesson_import, uint64_t budget_steps, uint32_t *out_finished, struct StandinError *error);
void standin_lesson_import_destroy(struct StandinLessonImport *lesson_import);
StandinResult standin_resensing_create(const struct StandinRecording *recording, const struct StandinSchema *schema, const char *level, struct StandinResensing **out_resensing, struct StandinError *error);
void standin_resensing_destroy(struct StandinResensing *resensing);
StandinResult standin_resensing_list_rays(const struct StandinResensing *resensing, const struct StandinRay **out_rays, size_t *out_count, struct StandinError *error);
StandinResult standin_resensing_submit_hits(const struct StandinResensing *resensing, const struct StandinHit *hits, size_t count, struct StandinError *error);
StandinResult standin_resensing_progress(const struct StandinResensing *resensing, struct StandinResensingProgress *out_progress, size_t progress_size, struct StandinError *error);
StandinResult standin_resensing_finish(const struct StandinResensing *resensing, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_scene_create(const double *vertices, size_t vertex_count, const uint32_t *triangles, size_t triangle_count, struct StandinScene **out_scene, struct StandinError *error);
StandinResult standin_scene_create_empty(struct StandinScene **out_scene, struct StandinError *error);
StandinResult standin_scene_add_part(const struct StandinScene *scene, const double *vertices, size_t vertex_count, const uint32_t *triangles, size_t triangle_count, uint64_t *out_part, struct StandinError *error);
StandinResult standin_scene_remove_part(const struct StandinScene *scene, uint64_t part, struct StandinError *error);
void standin_scene_destroy(struct StandinScene *scene);
StandinResult standin_scene_cast(const struct StandinScene *scene, const struct StandinRay *rays, size_t count, struct StandinHit *out_hits, struct StandinError *error);
StandinResult standin_agent_set_sight_level(const struct StandinContext *context, StandinAgent agent, uint32_t level, struct StandinError *error);
StandinResult standin_agent_sight_level(const struct StandinContext *context, StandinAgent agent, uint32_t *out_level, struct StandinError *error);
StandinResult standin_context_save(const struct StandinContext *context, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_context_restore(const struct StandinContext *context, const void *data, size_t size, const struct StandinPolicy *const *policies, size_t policy_count, struct StandinError *error);
StandinResult standin_agent_save(const struct StandinContext *context, StandinAgent agent, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_agent_restore(const struct StandinContext *context, StandinAgent agent, const void *data, size_t size, struct StandinError *error);
StandinResult standin_schema_with_styles(const struct StandinSchema *schema, const char *key, const struct StandinRecording *const *recordings, size_t recording_count, struct StandinSchema **out_schema, struct StandinError *error);
StandinResult standin_style_named(const char *name, struct StandinStyle **out_style, struct StandinError *error);
StandinResult standin_style_blend(const struct StandinStyle *style, const struct StandinStyle *other, float share, struct StandinStyle **out_style, struct StandinError *error);
StandinResult standin_style_fit(const struct StandinPolicy *policy, const struct StandinRecording *const *recordings, size_t recording_count, struct StandinStyle **out_style, struct StandinError *error);
StandinResult standin_style_load(const char *path, struct StandinStyle **out_style, struct StandinError *error);
StandinResult standin_style_from_memory(const void *data, size_t size, struct StandinStyle **out_style, struct StandinError *error);
StandinResult standin_style_save(const struct StandinStyle *style, struct StandinBuffer **out_buffer, struct StandinError *error);
void standin_style_destroy(struct StandinStyle *style);
StandinResult standin_agent_set_style(const struct StandinContext *context, StandinAgent agent, const struct StandinStyle *style, struct StandinError *error);
StandinResult standin_agent_set_lessons(const struct StandinContext *context, StandinAgent agent, const struct StandinLessons *lessons, uint32_t fallback, struct StandinError *error);
StandinResult standin_agent_begin_lesson(const struct StandinContext *context, StandinAgent agent, uint32_t teacher, struct StandinError *error);
StandinResult standin_agent_end_lesson(const struct StandinContext *context, StandinAgent agent, uint64_t *out_id, struct StandinError *error);
StandinResult standin_agent_explain(const struct StandinContext *context, StandinAgent agent, struct StandinExplanation *out_explanation, size_t explanation_size, struct StandinError *error);
StandinResult standin_trainer_create(uint32_t header_version, const struct StandinSchema *schema, const struct StandinTrainDef *def, const struct StandinRecording *const *train, size_t train_count, const struct StandinRecording *const *validation, size_t validation_count, struct StandinTrainer **out_trainer, struct StandinError *error);
StandinResult standin_trainer_distil(uint32_t header_version, const struct StandinLessons *lessons, const void *data, size_t size, const struct StandinTrainDef *def, const struct StandinRecording *const *played, size_t played_count, struct StandinTrainer **out_trainer, struct StandinError *error);
StandinResult standin_trainer_from_policy(uint32_t header_version, const void *data, size_t size, const struct StandinTrainDef *def, const struct StandinRecording *const *train, size_t train_count, const struct StandinRecording *const *validation, size_t validation_count, struct StandinTrainer **out_trainer, struct StandinError *error);
StandinResult standin_trainer_resume(uint32_t header_version, const void *data, size_t size, uint32_t threads, const struct StandinRecording *const *train, size_t train_count, const struct StandinRecording *const *validation, size_t validation_count, struct StandinTrainer **out_trainer, struct StandinError *error);
StandinResult standin_trainer_destroy(struct StandinTrainer *trainer, struct StandinError *error);
StandinResult standin_trainer_advance(const struct StandinTrainer *trainer, uint64_t budget_steps, struct StandinProgress *out_progress, size_t progress_size, struct StandinError *error);
StandinResult standin_trainer_policy(const struct StandinTrainer *trainer, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_trainer_checkpoint(const struct StandinTrainer *trainer, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_trainer_score(const struct StandinTrainer *trainer, struct StandinScore *out_score, size_t score_size, struct StandinError *error);
StandinResult standin_trainer_advice(const struct StandinTrainer *trainer, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_policy_mismatches(const struct StandinPolicy *policy, const struct StandinRecording *const *recordings, size_t count, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_policy_score(const struct StandinPolicy *policy, const struct StandinRecording *const *recordings, size_t count, struct StandinScore *out_score, size_t score_size, struct StandinError *error);
StandinResult standin_dataset_create(const struct StandinTrainer *trainer, struct StandinDataset **out_dataset, struct StandinError *error);
void standin_dataset_destroy(struct StandinDataset *dataset);
StandinResult standin_dataset_info(const struct StandinDataset *dataset, struct StandinDatasetInfo *out_info, size_t info_size, struct StandinError *error);
StandinResult standin_dataset_layers(const struct StandinDataset *dataset, struct StandinLayer *out_layers, size_t count, struct StandinError *error);
StandinResult standin_dataset_heads(const struct StandinDataset *dataset, struct StandinHead *out_heads, size_t count, struct StandinError *error);
StandinResult standin_dataset_weights(const struct StandinDataset *dataset, float *out_weights, size_t count, struct StandinError *error);
StandinResult standin_dataset_read(const struct StandinDataset *dataset, uint32_t epoch, uint32_t window, uint32_t first_lane, uint32_t lanes, float *out_sight, size_t sight_count, float *out_inputs, size_t inputs_count, float *out_targets, size_t targets_count, struct StandinError *error);
StandinResult standin_dataset_read_shown(const struct StandinDataset *dataset, uint32_t epoch, uint32_t window, uint32_t first_lane, uint32_t lanes, float *out_shown, size_t count, struct StandinError *error);
StandinResult standin_dataset_schedule(const struct StandinDataset *dataset, uint64_t update, float *out_rate, float *out_twin_share, struct StandinError *error);
StandinResult standin_dataset_policy(const struct StandinDataset *dataset, const float *weights, size_t count, uint32_t epochs, double val_nll, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_trainer_gradient(const struct StandinTrainer *trainer, float *out_gradient, size_t count, double *out_loss, struct StandinError *error);
StandinResult standin_train_def_init(struct StandinTrainDef *def, size_t size);
StandinResult standin_train_def_set_network(struct StandinTrainDef *def, uint32_t letter, struct StandinError *error);
StandinResult standin_policy_diagnose(const struct StandinPolicy *policy, const struct StandinRecording *const *shown, size_t shown_count, const struct StandinRecording *const *played, size_t played_count, struct StandinBuffer **out_text, struct StandinBuffer **out_json, struct StandinError *error);
StandinResult standin_lessons_review(const struct StandinLessons *lessons, const struct StandinPolicy *policy, const struct StandinRecording *const *recordings, size_t count, struct StandinLessonsReview *out_review, size_t review_size, struct StandinError *error);
StandinResult standin_dataset_from_practice(const struct StandinPractice *practice, struct StandinDataset **out_dataset, struct StandinError *error);
StandinResult standin_dataset_read_practice(const struct StandinDataset *dataset, uint32_t window, uint32_t first_lane, uint32_t lanes, float *out_terms, size_t count, struct StandinError *error);
StandinResult standin_practice_end_round(const struct StandinPractice *practice, const float *weights, size_t count, struct StandinError *error);
StandinResult standin_practice_gradient(const struct StandinPractice *practice, float *out_gradient, size_t count, struct StandinError *error);
StandinResult standin_tryout_def_init(struct StandinTryoutDef *def, size_t size);
StandinResult standin_tryout_create(uint32_t header_version, const struct StandinTryoutDef *def, struct StandinTryout **out_tryout, struct StandinError *error);
void standin_tryout_destroy(struct StandinTryout *tryout);
StandinResult standin_tryout_add(const struct StandinTryout *tryout, const char *name, const void *data, size_t size, struct StandinError *error);
StandinResult standin_tryout_add_trainer(const struct StandinTryout *tryout, const char *name, const struct StandinTrainer *trainer, struct StandinError *error);
StandinResult standin_tryout_next_round(const struct StandinTryout *tryout, struct StandinTryoutRound *out_round, size_t round_size, struct StandinError *error);
StandinResult standin_tryout_policy(const struct StandinTryout *tryout, uint32_t candidate, struct StandinPolicy **out_policy, struct StandinError *error);
StandinResult standin_tryout_report(const struct StandinTryout *tryout, uint64_t ticket, double score, struct StandinError *error);
StandinResult standin_tryout_abandon(const struct StandinTryout *tryout, uint64_t ticket, struct StandinError *error);
StandinResult standin_tryout_progress(const struct StandinTryout *tryout, struct StandinTryoutProgress *out_progress, size_t progress_size, struct StandinError *error);
StandinResult standin_tryout_standing(const struct StandinTryout *tryout, uint32_t candidate, struct StandinTryoutStanding *out_standing, size_t standing_size, struct StandinError *error);
StandinResult standin_tryout_table(const struct StandinTryout *tryout, struct StandinBuffer **out_buffer, struct StandinError *error);
StandinResult standin_tryout_file(const struct StandinTryout *tryout, uint32_t candidate, struct StandinBuffer **out_buffer, struct StandinError *error);
#ifdef __cplusplus
}
#endif
#endif
