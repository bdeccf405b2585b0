// Cueline: the animation timing engine for Minecraft servers. MIT OR Apache-2.0.
// Generated from src/ffi by `make header`; do not edit. docs/developers/c-api.md is the guide.
//
// Errors     A call returns CUE_OK or a numbered error, which cue_error_message() explains. A call that
//            fails changes nothing in the engine and writes no output.
// Handles    Engines, batches, owners and entities are integers, never pointers, and 0 is never one.
//            Using one that was freed, or freeing it twice, is an error and nothing worse.
// Pointers   None may be null unless its comment says so, or it is an array with a count of 0. Any other
//            must be valid for the call. The library copies what it keeps; the host frees nothing of its.
// Strings    UTF-8, ending in a NUL, paths included.
// Time       A step is one tick, 1/20 s. The library starts no thread and reads no clock.
// Threads    Any thread may call the engine, and gets its answer at once. The events that a call causes
//            wait with their entity until its next step. An entity's owner thread is whichever steps it
//            this tick. A batch serves one thread at a time; a second one gets CUE_ERROR_BUSY.
// Callbacks  Visitors and listeners run on the calling thread, before the call returns, with no lock
//            held, and may call the library. What a visitor is lent lasts until it returns. Neither may
//            throw or longjmp through the library.
// Growth     Structs gain fields only at the end, and enums gain values. Start each struct that has a
//            `head` from its _INIT macro; one that is merely zeroed is refused. Enums travel as uint32_t.

#ifndef CUELINE_H
#define CUELINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Changes only if a program built against an earlier header would break.
#define CUE_ABI_VERSION 1

// As a definition's duration, takes that of its `model/clip`.
#define CUE_DURATION_OF_CLIP -1.0

// Shows that a struct began as its `_INIT` macro, so that a zero in it is meant.
#define CUE_STAMP 1129661729

// In an optional `uint32_t` field, stands for no value.
#define CUE_NONE 4294967295

// The outcome of a call. Treat a number that you do not know as an error.
enum cue_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Success.
    CUE_OK = 0,
    // A pointer that is required was null.
    CUE_ERROR_NULL = 1,
    // The engine or batch was freed, or never existed.
    CUE_ERROR_STALE_HANDLE = 2,
    // A string was not UTF-8.
    CUE_ERROR_UTF8 = 3,
    // An argument makes no sense: NaN, a negative speed, an unknown enum value, a wrong struct size.
    CUE_ERROR_INVALID = 4,
    // A count, a length or the engine's contents would pass a limit.
    CUE_ERROR_LIMIT = 5,
    // The batch is in use by another thread, or by the call whose callback is running.
    CUE_ERROR_BUSY = 6,
    // A fault in Cueline, contained. Please report it with its message.
    CUE_ERROR_INTERNAL = 7,
    // The engine was closed by `cue_batch_close_engine`.
    CUE_ERROR_CLOSED = 8,
    // The owner was revoked, or never existed.
    CUE_ERROR_UNKNOWN_OWNER = 9,
    // The entity was removed, or never existed.
    CUE_ERROR_UNKNOWN_ENTITY = 10,
    // No animation, model, controller, layer or state has that name.
    CUE_ERROR_NOT_FOUND = 11,
    // The playback has ended, or belongs to a controller.
    CUE_ERROR_NOT_PLAYING = 12,
    // The batch was stepped before all its events had been read.
    CUE_ERROR_UNREAD_EVENTS = 13,
    // An animation of higher priority has the channel.
    CUE_REJECTED_LOWER_PRIORITY = 14,
    // One of equal priority has the channel, and the incoming one's policy is to give way.
    CUE_REJECTED_CONFLICT = 15,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum cue_status cue_status;
#else
typedef uint32_t cue_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an incoming animation does when its priority equals that of the one playing.
typedef enum {
    CUE_CONFLICT_REPLACE = 0,
    CUE_CONFLICT_REJECT = 1,
} cue_conflict_policy;

// What an effect asks the host to do.
typedef enum {
    CUE_EFFECT_SOUND = 0,
    CUE_EFFECT_PARTICLE = 1,
    // A command, without its slash.
    CUE_EFFECT_COMMAND = 2,
    // An entity event, without `@s`.
    CUE_EFFECT_EVENT = 3,
    // Any other line, exactly as it was written.
    CUE_EFFECT_SCRIPT = 4,
} cue_effect_kind;

// What an event says, and which member of its `data` holds the rest. Skip kinds that you do not know.
typedef enum {
    // `play`: a playback began. Exactly one stop will follow.
    CUE_EVENT_PLAY = 0,
    // `keyframe`: a playback reached a keyframe.
    CUE_EVENT_KEYFRAME = 1,
    // `stop`: a playback ended.
    CUE_EVENT_STOP = 2,
    // `state`: the event's `layer` changed state.
    CUE_EVENT_STATE = 3,
    // `effect`: a clip or a state asks for a sound, particle, command, entity event or script.
    CUE_EVENT_EFFECT = 4,
    // `limits`: the movement limit or the locks changed.
    CUE_EVENT_LIMITS = 5,
    // `root_motion`: the animation moved the entity in this step.
    CUE_EVENT_ROOT_MOTION = 6,
    // `model`: the entity has another model.
    CUE_EVENT_MODEL = 7,
    // No data: the entity has been dead for 100 ticks.
    CUE_EVENT_CORPSE_EXPIRED = 8,
    // `warning`: something to log, such as Molang that ran past its budget.
    CUE_EVENT_WARNING = 9,
    // `change`: a commanded playback was paused, resumed, given a new speed or moved.
    CUE_EVENT_CHANGE = 10,
    // `leader`: a playback began to wait for its channel. Exactly one play or drop will follow.
    CUE_EVENT_QUEUED = 11,
    // No data: a playback that was waiting will never start.
    CUE_EVENT_DROPPED = 12,
} cue_event_kind;

// The bit of each control that a state can lock.
typedef enum {
    CUE_LOCK_DIRECTION = 1,
    CUE_LOCK_JUMP = 2,
    // Controller files call it `LOCK`.
    CUE_LOCK_CAMERA = 4,
    CUE_LOCK_MOVE = 8,
    CUE_LOCK_SNEAK = 16,
} cue_lock;

// What a playback does when it reaches the duration.
typedef enum {
    // Fires the last keyframes and stops.
    CUE_LOOP_ONCE = 0,
    // Starts again, with a period of exactly the duration.
    CUE_LOOP_REPEAT = 1,
    // Stays at the end until it is stopped.
    CUE_LOOP_HOLD = 2,
    // Runs back and forth, firing keyframes in both directions.
    CUE_LOOP_PING_PONG = 3,
} cue_loop_mode;

// What a node of a skeleton is.
typedef enum {
    // It may have cubes and children. Blockbench calls it a group.
    CUE_NODE_BONE = 0,
    // A named place on a bone.
    CUE_NODE_LOCATOR = 1,
    // A named place that has position keyframes of its own.
    CUE_NODE_NULL_OBJECT = 2,
} cue_node_kind;

// Where a playback is in its life.
typedef enum {
    // It has not ended, though it may be paused, or waiting in a queue.
    CUE_PLAYBACK_PLAYING = 0,
    // It ended with `CUE_STOP_FINISHED`.
    CUE_PLAYBACK_FINISHED = 1,
    // It ended for any other reason.
    CUE_PLAYBACK_CANCELLED = 2,
} cue_playback_state;

// Which of two animations gets a channel. A higher one preempts a lower one.
typedef enum {
    CUE_PRIORITY_AMBIENT = 0,
    CUE_PRIORITY_UTILITY = 1,
    CUE_PRIORITY_ACTION = 2,
    CUE_PRIORITY_REACTIVE = 3,
    CUE_PRIORITY_TERMINAL = 4,
} cue_priority;

// How serious a diagnostic is.
typedef enum {
    // An expression counts as 0, or the file was not loaded.
    CUE_SEVERITY_ERROR = 0,
    // It works, though perhaps not as the author meant.
    CUE_SEVERITY_WARNING = 1,
    // Often right, but worth knowing when something does not play.
    CUE_SEVERITY_NOTE = 2,
} cue_severity;

// What hits.
typedef enum {
    // The cubes of a bone, swept through the latest step.
    CUE_SHAPE_CUBES = 0,
    // A ball at a bone or a locator, swept through the latest step.
    CUE_SHAPE_SPHERE = 1,
    // What lies ahead of the entity's feet, taken by the centre of its box. It needs no model.
    CUE_SHAPE_CONE = 2,
} cue_shape_kind;

// The role of a stage in its action line.
typedef enum {
    // Picks the targets.
    CUE_STAGE_SOURCE = 0,
    // Filters, orders or delays the targets.
    CUE_STAGE_GATE = 1,
    // Does something to each target.
    CUE_STAGE_ACTION = 2,
    // Not built in. The host may know it; its arguments are as written.
    CUE_STAGE_CUSTOM = 3,
} cue_stage_kind;

// Why a playback ended.
typedef enum {
    // It reached its end, or its `keep_ticks`.
    CUE_STOP_FINISHED = 0,
    // It was cancelled or stopped, or its controller was reset or detached.
    CUE_STOP_CANCELLED = 1,
    // One of equal priority took its channel, or another model or clip took its place.
    CUE_STOP_REPLACED = 2,
    // One of higher priority took its channel, a command suspended its layer, or the entity died.
    CUE_STOP_PREEMPTED = 3,
    // Its layer left the state.
    CUE_STOP_STATE_LEFT = 4,
    // Its weight fell to 0. It gets a new play event if that changes.
    CUE_STOP_WEIGHT_ZERO = 5,
    // The entity was removed, or the engine closed.
    CUE_STOP_ENTITY_REMOVED = 6,
    // The owner that started it was revoked.
    CUE_STOP_OWNER_REVOKED = 7,
} cue_stop_reason;

// What a `cue_value` holds.
typedef enum {
    // Reads as 0, and is what Molang's `??` looks for.
    CUE_VALUE_UNSET = 0,
    CUE_VALUE_NUMBER = 1,
    CUE_VALUE_TEXT = 2,
} cue_value_kind;

// A registry of animations and controllers, and the entities that play them.
typedef uint64_t cue_engine;

// A plugin or module that owns definitions and playbacks in one engine.
typedef uint64_t cue_owner;

// An entity of one engine.
typedef uint64_t cue_entity;

// The start of each struct that the host fills in. Its `_INIT` macro sets it.
typedef struct {
    // The size of the whole struct in the host's header.
    uint32_t size;
    // `CUE_STAMP`.
    uint32_t stamp;
} cue_head;

// A labelled moment of an animation.
typedef struct {
    // From the start. It may have a fraction.
    double tick;
    // May be empty. The host may give null for that.
    const char *label;
    // An action line as it was written, for `cue_action_parse`. May be empty. The host may give null for that.
    const char *action;
} cue_keyframe;

// What a keyframe of a definition may have besides its tick, label and action. All 0 adds nothing.
typedef struct {
    // Molang that the engine runs just before the keyframe's event. May be null.
    const char *molang;
    // Unless this is 0, the keyframe fires again at this interval.
    double every_ticks;
    // The last tick on which it may fire again; 0 for the duration.
    double until_tick;
} cue_keyframe_extra;

// An animation to be registered. Start from `CUE_DEFINITION_INIT`.
typedef struct {
    cue_head head;
    // Required. It is trimmed and put in lower case.
    const char *id;
    // The name to pass to a renderer; null for the id.
    // `model/clip` also takes the duration, loop mode, keyframes and effects of that clip.
    const char *clip;
    // The length of one pass; `CUE_DURATION_OF_CLIP` by default.
    double duration_ticks;
    // In any order. Those on one tick fire in this order.
    const cue_keyframe *keyframes;
    size_t keyframe_count;
    // `sizeof(cue_keyframe)`, which the macro sets.
    uint32_t keyframe_size;
    // A `cue_loop_mode`. By default `CUE_NONE`: that of the clip, or else once.
    uint32_t loop_mode;
    // A `cue_priority`; ambient by default.
    uint32_t priority;
    // A `cue_conflict_policy`; replace by default.
    uint32_t conflict_policy;
    // An animation to queue whenever this one starts as a commanded playback. May be null.
    const char *then;
    // Where the later passes of a loop start. By default 0: where its clip's do, or else the start.
    double loop_from_ticks;
    // Null, or one for each keyframe.
    const cue_keyframe_extra *keyframe_extras;
    // `sizeof(cue_keyframe_extra)`, which the macro sets.
    size_t keyframe_extra_size;
    // A bone whose position keyframes move the entity, and no longer the bone. It needs a `model/clip`.
    // May be null.
    const char *root_motion;
} cue_definition;

// A problem in a file, a definition or an action line.
typedef struct {
    // A stable name for the kind of problem, such as "unknown-key".
    const char *code;
    // The cause, without the place.
    const char *message;
    // What to do about it. May be null.
    const char *suggestion;
    // The path as it was given. May be null.
    const char *file;
    // All of this as a compiler would show it, on several lines.
    const char *rendered;
    // A `cue_severity`.
    uint32_t severity;
    // Counts from 1; 0 if there is no place.
    uint32_t line;
    // In characters. Counts from 1; 0 if there is no place.
    uint32_t column;
} cue_diagnostic;

// Receives a problem.
typedef void (*cue_diagnostic_visitor)(void *user_data, const cue_diagnostic *diagnostic);

// One registration of a definition.
typedef uint64_t cue_registration;

// An animation as the engine plays it: a registered definition, or a clip of a model.
typedef struct {
    // A definition's id, `model/clip` for a commanded clip, or the name that a state wrote.
    const char *id;
    // The name to pass to a renderer.
    const char *clip;
    // The length of one pass.
    double duration_ticks;
    // In the order they fire.
    const cue_keyframe *const *keyframes;
    size_t keyframe_count;
    // A `cue_loop_mode`.
    uint32_t loop_mode;
    // A `cue_priority`.
    uint32_t priority;
    // A `cue_conflict_policy`.
    uint32_t conflict_policy;
} cue_animation;

// Receives an animation.
typedef void (*cue_animation_visitor)(void *user_data, const cue_animation *animation);

// Receives a name, or a whole document.
typedef void (*cue_text_visitor)(void *user_data, const char *text);

// What a request to play may override. Start from `CUE_PLAY_OPTIONS_INIT`.
typedef struct {
    cue_head head;
    // Ticks per step, from 0 to 100; 1 by default.
    double speed;
    // Passed on to renderers in the play event; 0 by default.
    double blend_ticks;
    // The channel to compete for; null for "main".
    const char *channel;
    // A `cue_loop_mode` in place of the animation's own; `CUE_NONE` by default.
    uint32_t loop_mode;
    // Finishes the playback after this many unpaused steps, whatever its loop mode; `CUE_NONE` by default.
    uint32_t keep_ticks;
    // The position to start at; 0 by default.
    double from_ticks;
} cue_play_options;

// One run of an animation on one entity, from its play event to its stop. Its layout is final.
typedef struct {
    // The entity that it plays on.
    cue_entity entity;
    // Tells that entity's playbacks apart. 0 stands for no playback.
    uint64_t serial;
} cue_playback;

// A playback as it stands after its entity's latest step: what a renderer needs to catch a viewer up.
typedef struct {
    cue_playback playback;
    // The definition that it began with.
    const cue_animation *animation;
    // The channel of a commanded playback. Otherwise null.
    const char *channel;
    // The layer of a controller's clip. Otherwise null.
    const char *layer;
    // Within the current pass. Below 0 while a delay runs.
    double position_ticks;
    // Ticks per step, when it is not paused.
    double speed;
    // Its share of the pose, once it has blended in.
    float weight;
    // How far it has blended in, from 0 to 1.
    float fade_in;
    // The `cue_loop_mode` in force.
    uint32_t loop_mode;
    // Whether a ping-pong is on its way back.
    bool is_reversed;
    bool is_paused;
} cue_playing;

// Receives a running playback.
typedef void (*cue_playing_visitor)(void *user_data, const cue_playing *playing);

// What a request for a state may add. Start from `CUE_STATE_OPTIONS_INIT`.
typedef struct {
    cue_head head;
    // A factor on the state's own speed; 1 by default.
    double speed;
    // In a player controller, lets `is_moving` end the state from this tick of it on, even if it is
    // exclusive. At most 65535; `CUE_NONE` by default.
    uint32_t cancel_on_move_after_ticks;
    // Unless this is 0, movement that began before the state does not count.
    uint32_t needs_fresh_move;
} cue_state_options;

// A layer of a controller, and where it is.
typedef struct {
    const char *layer;
    // Null while the layer rests, and before its first step.
    const char *state;
} cue_layer_state;

// Receives a layer.
typedef void (*cue_layer_visitor)(void *user_data, const cue_layer_state *layer);

// The name of a fact as a number, the same in every engine.
typedef uint64_t cue_fact;

// The value of a fact or a variable, from `cue_number`, `cue_text` or `cue_unset`. Its layout is final.
typedef struct {
    // A `cue_value_kind`.
    uint32_t kind;
    // Finite. True is 1 and false is 0.
    float number;
    // The empty string is the number 0, as it is in Molang.
    const char *text;
} cue_value;

// What an entity has, and which facts it reads.
typedef struct {
    // The facts that its controller and playbacks read, sorted.
    const char *const *facts_read;
    size_t facts_read_count;
    // Whether a controller is attached, even one that has no states to report.
    bool has_controller;
    // Whether it has a model, which stays when a controller is detached.
    bool has_model;
    // Whether any variable is set, by the host or by Molang.
    bool has_variables;
    // The name under which its controller was attached, or null.
    const char *controller;
    // The name under which it was last given a model, or null.
    const char *model;
} cue_entity_summary;

// Receives the summary of an entity.
typedef void (*cue_entity_summary_visitor)(void *user_data, const cue_entity_summary *summary);

// Receives a value.
typedef void (*cue_value_visitor)(void *user_data, const cue_value *value);

// A fact with a value. Its layout is final.
typedef struct {
    cue_fact fact;
    cue_value value;
} cue_fact_value;

// Receives bytes.
typedef void (*cue_bytes_visitor)(void *user_data, const void *bytes, size_t byte_count);

// The name of a bone or a locator as a number, the same in every model and engine.
typedef uint64_t cue_bone;

// A bone, a locator or a null object.
typedef struct {
    // As the file has it.
    const char *name;
    // What `cue_bone_named` gives for that name.
    cue_bone bone;
    // A `cue_node_kind`.
    uint32_t kind;
    // The parent's index, which is below this node's own, or `CUE_NONE`.
    uint32_t parent;
} cue_node;

// An affine map as four columns of three: the images of the x, y and z axes, and then the translation.
// Its layout is final.
typedef struct {
    float columns[12];
} cue_matrix;

// A box that moves with a bone.
typedef struct {
    // As the file has it, or that of its bone.
    const char *name;
    // Maps the cube from (0, 0, 0) to (1, 1, 1) onto this one, from its bone's pivot and in model units.
    cue_matrix matrix;
    // Its bone's index, or `CUE_NONE` for a cube outside every bone, which never moves.
    uint32_t node;
} cue_cube;

// The shape of a model.
typedef struct {
    // Parents come before their children. A whole pose has one matrix for each, in this order.
    const cue_node *const *nodes;
    size_t node_count;
    const cue_cube *const *cubes;
    size_t cube_count;
} cue_skeleton;

// Receives a skeleton.
typedef void (*cue_skeleton_visitor)(void *user_data, const cue_skeleton *skeleton);

// An entity, and where it stands in the world. Start from `CUE_PLACEMENT_INIT`.
typedef struct {
    cue_head head;
    // Required.
    cue_entity entity;
    // x, y and z, in blocks.
    double feet[3];
    // The yaw of the body: 0 faces +z, and 90 faces -x.
    float yaw_degrees;
    // 1 by default.
    float scale;
    // The playback whose keyframe or effect asks, or zeros for none. It sees its own last frame,
    // even if another took over in that step.
    cue_playback playback;
} cue_placement;

// Where a bone or a locator is in the world. Its layout is final.
typedef struct {
    // Its pivot, in blocks.
    double position[3];
    // The quaternion x, y, z, w that turns its own axes into the world's. Its front is -z.
    float rotation[4];
} cue_location;

// What hits. Start from `CUE_SHAPE_INIT`.
typedef struct {
    cue_head head;
    // A `cue_shape_kind`; cubes by default.
    uint32_t kind;
    // For cubes and spheres.
    cue_bone bone;
    // For spheres and cones. The entity's scale leaves it alone.
    double radius_blocks;
    // A cone's whole width, measured level, up to 360.
    double angle_degrees;
} cue_shape;

// A part of the space that a hit covers, in the world's blocks. Fields that its kind lacks are 0.
typedef struct {
    // A `cue_shape_kind`. For cubes it is one box, which an uneven scale may have slanted.
    uint32_t kind;
    // A corner of a box, the middle of a sphere, or the apex of a cone.
    double origin[3];
    // The three edges of a box that start at `origin`.
    double edges[3][3];
    // Where a cone points. It is level, and of length 1.
    double forward[3];
    double radius_blocks;
    // A cone's whole width.
    double angle_degrees;
} cue_volume;

// Receives a volume.
typedef void (*cue_volume_visitor)(void *user_data, const cue_volume *volume);

// A box along the world's axes, in blocks. Its layout is final.
typedef struct {
    // The corner with the least x, y and z.
    double min[3];
    // The opposite corner.
    double max[3];
} cue_bounds;

// Something that may be hit. Its layout is final.
typedef struct {
    // The host's own number for it, by which a playback remembers it.
    uint64_t id;
    cue_bounds bounds;
} cue_target;

// What one owner thread steps its entities with, and reads their events from.
typedef uint64_t cue_batch;

// A new value of a fact, for one entity of a step. Its layout is final.
typedef struct {
    // An index into the step's `entities`.
    size_t position;
    cue_fact fact;
    cue_value value;
} cue_fact_update;

// How a playback begins.
typedef struct {
    // The length of one pass.
    double duration_ticks;
    // Ticks per step.
    double speed;
    // How long a renderer should take to blend it in.
    float blend_ticks;
    // Its share of the pose.
    float weight;
    // Above 0 when it starts part of the way in or resumes, and below 0 by the length of a start delay.
    float position_ticks;
    // The `cue_loop_mode` in force.
    uint32_t loop_mode;
} cue_play_data;

// How a playback ended.
typedef struct {
    // A `cue_stop_reason`.
    uint32_t reason;
    // Whether the host drops what its action lines have waiting at `after`: a commanded playback did not
    // finish, or a state's clip that does not loop had not reached its end.
    bool is_cut_short;
} cue_stop_data;

// A layer's change of state.
typedef struct {
    // Null for a layer that was new or resting.
    const char *from;
    // Null for a layer that now rests.
    const char *to;
} cue_state_data;

// Something for the host to do.
typedef struct {
    // The name or text.
    const char *value;
    // The place on the model. Null unless the file names one.
    const char *locator;
    // A `cue_effect_kind`.
    uint32_t kind;
} cue_effect_data;

// The movement limit and locks of all of an entity's layers together.
typedef struct {
    // The factor on movement speed: 1 is unhindered, 0 is rooted.
    float move_limit;
    // A set of `cue_lock` bits.
    uint32_t locks;
} cue_limits_data;

// One step's movement in the entity's own frame, where +Y is up and +Z is forward.
typedef struct {
    float x_blocks;
    float y_blocks;
    float z_blocks;
    float yaw_degrees;
} cue_root_motion_data;

// How a playback goes on after it has been steered.
typedef struct {
    // Ticks per step, when it is not paused.
    double speed;
    // Where it was once the call had been made.
    float position_ticks;
    bool is_paused;
} cue_change_data;

// What is particular to each `cue_event_kind`.
typedef union {
    cue_play_data play;
    cue_keyframe keyframe;
    // A `cue_stop_reason`, the same as `stop.reason`.
    uint32_t stop_reason;
    cue_stop_data stop;
    cue_state_data state;
    cue_effect_data effect;
    cue_limits_data limits;
    cue_root_motion_data root_motion;
    const char *model;
    const char *warning;
    cue_change_data change;
    // The playback whose `then` queued this one. All 0 if a call did.
    cue_playback leader;
    // Fixes the size, so that members can grow and fields can follow.
    uint64_t reserved[6];
} cue_event_data;

// Something that happened to an entity. Its strings last until its batch is stepped again or freed.
typedef struct {
    // A `cue_event_kind`.
    uint32_t kind;
    // Names this event to its batch, until the next step.
    uint32_t index;
    // Whom it happened to.
    cue_entity entity;
    // The number that the host gave `cue_entity_spawn`.
    uint64_t tag;
    // Set for the events of a playback, and for a clip's effect. Otherwise all 0.
    cue_playback playback;
    // The animation's id, for the events of a playback. Otherwise null.
    const char *animation;
    // The name to pass to a renderer. Null when `animation` is.
    const char *clip;
    // The channel of a commanded playback. Otherwise null.
    const char *channel;
    // The layer of a controller's clip, or the one that changed state. Otherwise null.
    const char *layer;
    cue_event_data data;
} cue_event;

// Receives an event.
typedef void (*cue_event_callback)(void *user_data, const cue_event *event);

// The callbacks of `cue_batch_dispatch`. Any may be null. Start from `CUE_LISTENER_INIT`.
typedef struct {
    cue_head head;
    // Passed to each callback.
    void *user_data;
    cue_event_callback on_play;
    cue_event_callback on_keyframe;
    cue_event_callback on_stop;
    // Every other kind of event.
    cue_event_callback on_other;
} cue_listener;

// One value given to a stage.
typedef struct {
    // In lower case. Empty for a bare word given to a custom stage.
    const char *name;
    // Without its quotes and escapes.
    const char *value;
    // Where it begins, in characters, counting from 1. A default has the column of its stage.
    uint32_t column;
} cue_argument;

// A stage read as the newer built-in of its name. The fields are those of a `cue_stage`.
typedef struct {
    const cue_argument *const *arguments;
    size_t argument_count;
    uint32_t kind;
} cue_builtin_stage;

// What stands between two `|` of an action line.
typedef struct {
    // In lower case.
    const char *name;
    // Those of a built-in stage are in the order of its parameters, with defaults filled in, numbers brought
    // within their ranges, durations as whole ticks and chances from 0 to 1. A value that holds a
    // `%placeholder%` is left as written.
    const cue_argument *const *arguments;
    size_t argument_count;
    // A `cue_stage_kind`.
    uint32_t kind;
    // Where the name begins, in characters, counting from 1.
    uint32_t column;
    // A built-in that is newer than the first release, such as `hitbox`, is `CUE_STAGE_CUSTOM`, so that a plugin
    // keeps the name. Where none has it, the host runs this: the same stage, checked and with its defaults.
    // Null for any other stage, and where `builtin_fault` is not.
    const cue_builtin_stage *builtin;
    // Why the stage's arguments or place do not fit the newer built-in of its name, or null.
    const cue_diagnostic *builtin_fault;
} cue_stage;

// Receives a stage.
typedef void (*cue_stage_visitor)(void *user_data, const cue_stage *stage);

// What each layer of an entity decides in its coming step, and why.
typedef struct {
    // For people, on several lines.
    const char *text;
    // One JSON object.
    const char *json;
} cue_explanation;

// Receives an explanation.
typedef void (*cue_explanation_visitor)(void *user_data, const cue_explanation *explanation);

// A finished recording of one entity.
typedef struct {
    // A scenario for `cueline run`, as YAML.
    const char *scenario;
    // Whatever keeps the replay from being complete and exact.
    const char *const *warnings;
    size_t warning_count;
    // The number of steps that it covers.
    uint32_t ticks;
    // Not 0 if the entity took more steps than that. The first warning then says why they are missing.
    uint32_t is_cut_short;
} cue_recording;

// Receives a recording.
typedef void (*cue_recording_visitor)(void *user_data, const cue_recording *recording);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The `CUE_ABI_VERSION` that the library was built with. Compare it with yours before any other call.
//
// Thread: any. Ownership: none.
uint32_t cue_abi_version(void);

// The library's release, such as "1.2.0".
//
// Thread: any. Ownership: the string is static.
const char *cue_version(void);

// Why this thread's latest failed call failed, in at most 1023 bytes. Empty before the first.
//
// Thread: any; each has its own. Ownership: borrowed until this thread's next failed call, or its end.
const char *cue_error_message(void);

// Makes an empty engine. The same seed and the same calls give the same random numbers in Molang.
//
// Thread: any. Ownership: the caller's, until `cue_engine_free`.
cue_status cue_engine_new(uint64_t seed, cue_engine *engine);

// Gives up the handle. This reports no events: `cue_batch_close_engine` gets the last stops.
//
// Thread: any, even while others use the engine. Ownership: its memory goes with its last batch.
cue_status cue_engine_free(cue_engine engine);

// Adds an owner. A name that the caller has not defined is looked up among owners in this order.
//
// Thread: any. Ownership: the engine's, until `cue_owner_revoke`.
cue_status cue_owner_new(cue_engine engine, cue_owner *owner);

// Drops an owner's definitions and files, stops its playbacks, and detaches the controllers it attached.
// `cue_batch_flush` gets the stops without waiting for a step.
//
// Thread: any; it waits for a running load. Ownership: ends the owner and its registrations.
cue_status cue_owner_revoke(cue_engine engine, cue_owner owner);

// Adds an entity. `tag` is the host's own number for it, repeated in each of its events.
//
// Thread: any. Ownership: the engine's, until `cue_batch_remove`.
cue_status cue_entity_spawn(cue_engine engine, uint64_t tag, cue_entity *entity);

// The number of entities that are spawned and not removed.
//
// Thread: any. Ownership: none.
cue_status cue_entity_count(cue_engine engine, size_t *count);

// Adds a definition, replacing any that this owner has under its id. Running playbacks keep the old one.
// `visit` hears of keyframes past the end and of action lines that do not compile.
// `visit` and `registration` may be null.
//
// Thread: any. Ownership: the owner's, until `cue_unregister`, a replacement or `cue_owner_revoke`.
cue_status cue_register(cue_engine engine,
                        cue_owner owner,
                        const cue_definition *definition,
                        cue_diagnostic_visitor visit,
                        void *user_data,
                        cue_registration *registration);

// Takes a definition away. If it was already replaced or gone, nothing changes and `was_registered`,
// which may be null, is false.
//
// Thread: any. Ownership: ends the registration.
cue_status cue_unregister(cue_engine engine, cue_registration registration, bool *was_registered);

// Whether a registration is still in force.
//
// Thread: any. Ownership: none.
cue_status cue_is_registered(cue_engine engine, cue_registration registration, bool *is_registered);

// Reads files, folders and pack archives, telling formats apart by content. Loading a path again
// replaces what it gave before, and resets the entities whose controller or model has changed.
//
// A missing or faulty file does not fail the call: it goes to `visit`, sets `has_errors`, and keeps
// its last good version. `visit` and `has_errors` may be null.
//
// Thread: any; it reads the disk while others go on stepping. Ownership: the owner's, until `cue_unload`.
cue_status cue_load(cue_engine engine,
                    cue_owner owner,
                    const char *const *paths,
                    size_t path_count,
                    cue_diagnostic_visitor visit,
                    void *user_data,
                    bool *has_errors);

// Like `cue_load`, for a file that the host has in memory. `name` stands for its path.
//
// Thread: any. Ownership: the bytes are copied; what they define is the owner's, until `cue_unload`.
cue_status cue_load_bytes(cue_engine engine,
                          cue_owner owner,
                          const char *name,
                          const void *bytes,
                          size_t byte_count,
                          cue_diagnostic_visitor visit,
                          void *user_data,
                          bool *has_errors);

// Drops what a path gave. Entities keep the controllers and models that they already have.
//
// Thread: any; it waits for a running load. Ownership: ends what the owner loaded from there.
cue_status cue_unload(cue_engine engine, cue_owner owner, const char *path);

// Visits the animation that an id or `model/clip` means to this owner.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_get_animation(cue_engine engine,
                             cue_owner owner,
                             const char *name,
                             cue_animation_visitor visit,
                             void *user_data);

// Visits the ids of all owners' definitions, sorted.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_animations(cue_engine engine, cue_text_visitor visit, void *user_data);

// Visits the names of all owners' models, sorted.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_models(cue_engine engine, cue_text_visitor visit, void *user_data);

// Visits the full names of a model's clips, sorted.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_clips(cue_engine engine,
                          cue_owner owner,
                          const char *model,
                          cue_text_visitor visit,
                          void *user_data);

// Visits the ids of all owners' controllers and of the presets, sorted.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_controllers(cue_engine engine, cue_text_visitor visit, void *user_data);

// Visits a loaded graph in its JSON form, which clients read and which loads back to the same behaviour.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_export_graph(cue_engine engine,
                            cue_owner owner,
                            const char *id,
                            cue_text_visitor visit,
                            void *user_data);

// Visits the YAML of a built-in controller, such as "mob", to copy and edit.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_get_preset(const char *name, cue_text_visitor visit, void *user_data);

// Plays a definition's id, `model/clip`, or a clip of the entity's own model. Losing the channel
// gives one of the `CUE_REJECTED_` codes. `options` and `playback` may be null.
//
// Thread: any. Ownership: the owner's, until it stops; `playback` needs no freeing.
cue_status cue_play(cue_engine engine,
                    cue_owner owner,
                    cue_entity entity,
                    const char *name,
                    const cue_play_options *options,
                    cue_playback *playback);

// Like `cue_play`, but on a channel that is taken it waits its turn, and is never rejected. It starts
// in the step where the playback ahead finishes, which a loop does at the end of its pass. If that
// one ends in any other way, all that waits is dropped.
//
// Thread: any. Ownership: the owner's, until it stops or is dropped; `playback` needs no freeing.
cue_status cue_queue(cue_engine engine,
                     cue_owner owner,
                     cue_entity entity,
                     const char *name,
                     const cue_play_options *options,
                     cue_playback *playback);

// Cancels this owner's playbacks of `name` on an entity, or all of them if `name` is null.
// `stopped_count` may be null.
//
// Thread: any. Ownership: ends those playbacks.
cue_status cue_stop(cue_engine engine, cue_owner owner, cue_entity entity, const char *name, size_t *stopped_count);

// Stops an entity's commanded playbacks below a `cue_priority`, whoever owns them, as
// `CUE_STOP_PREEMPTED`. A null `channel` means every one. `stopped_count` may be null.
//
// Thread: any. Ownership: ends those playbacks.
cue_status cue_preempt_below(cue_engine engine,
                             cue_entity entity,
                             uint32_t priority,
                             const char *channel,
                             size_t *stopped_count);

// Cancels a commanded playback. If it had already ended, nothing changes and `was_playing`, which may
// be null, is false.
//
// Thread: any; on the owner thread, no later keyframe of it is delivered. Ownership: ends the playback.
cue_status cue_playback_cancel(cue_engine engine, cue_playback playback, bool *was_playing);

// Holds a commanded playback where it is, or with 0 lets it go on.
//
// Thread: any. Ownership: none.
cue_status cue_playback_set_paused(cue_engine engine, cue_playback playback, uint32_t is_paused);

// Gives a commanded playback a new speed, from its next step on.
//
// Thread: any. Ownership: none.
cue_status cue_playback_set_speed(cue_engine engine, cue_playback playback, double speed);

// Moves a commanded playback, either way, so that it is at that position in its next step. Keyframes
// exactly there fire, and those passed over do not.
//
// Thread: any. Ownership: none.
cue_status cue_playback_seek(cue_engine engine, cue_playback playback, double position_ticks);

// Gives a `cue_playback_state`, or `CUE_NONE` once the engine has forgotten: an entity remembers how
// its last 64 commanded playbacks ended.
//
// Thread: any. Ownership: none.
cue_status cue_playback_get_state(cue_engine engine, cue_playback playback, uint32_t *state);

// Visits all that an entity is playing: its commanded playbacks, then its controller's clips.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_playing(cue_engine engine, cue_entity entity, cue_playing_visitor visit, void *user_data);

// Visits the playbacks that wait on an entity's channels, oldest first, each as it will start.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_queued(cue_engine engine, cue_entity entity, cue_playing_visitor visit, void *user_data);

// Gives an entity a controller, in place of any other. It enters its first states in the next step.
//
// `controller` is a preset, a player controller, a graph, a Bedrock entity's identifier or a Bedrock
// controller's id. With a null `model` the entity keeps the one it has. Facts and variables stay.
// `visit`, which may be null, hears of clips that the model lacks.
//
// Thread: any. Ownership: the owner's, until `cue_detach` or `cue_owner_revoke`.
cue_status cue_attach(cue_engine engine,
                      cue_owner owner,
                      cue_entity entity,
                      const char *controller,
                      const char *model,
                      cue_diagnostic_visitor visit,
                      void *user_data);

// Takes the controller away and cancels its clips. `was_attached` may be null.
//
// Thread: any. Ownership: ends the attachment.
cue_status cue_detach(cue_engine engine, cue_entity entity, bool *was_attached);

// Makes the controller new again: clips cancelled, variables cleared, no exit effects. Facts stay.
//
// Thread: any. Ownership: none.
cue_status cue_reset(cue_engine engine, cue_entity entity);

// Gives an entity a model. Its layers keep their states, and start that model's clips. A controller with
// an outro, such as "first_person", plays that on the old model first. `visit` may be null.
//
// Thread: any. Ownership: none; `owner` decides what the name means.
cue_status cue_set_model(cue_engine engine,
                         cue_owner owner,
                         cue_entity entity,
                         const char *model,
                         cue_diagnostic_visitor visit,
                         void *user_data);

// Has this entity play `clip` in the states of that name, or their own clip again if `clip` is null.
// `visit` may be null.
//
// Thread: any. Ownership: none.
cue_status cue_remap_clip(cue_engine engine,
                          cue_entity entity,
                          const char *state,
                          const char *clip,
                          cue_diagnostic_visitor visit,
                          void *user_data);

// Enters a state in the entity's next step, or as soon as an exclusive state or a command has ended.
// `options` may be null.
//
// Thread: any. Ownership: none.
cue_status cue_set_state(cue_engine engine,
                         cue_entity entity,
                         const char *layer,
                         const char *state,
                         const cue_state_options *options);

// Visits the state of each layer after the entity's latest step.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_states(cue_engine engine, cue_entity entity, cue_layer_visitor visit, void *user_data);

// Visits the name of each state that `cue_set_state` accepts for a layer, and none if there is no such layer.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_state_names(cue_engine engine,
                                cue_entity entity,
                                const char *layer,
                                cue_text_visitor visit,
                                void *user_data);

// Looks up any query as Molang writes it, with or without `q.`: "is_moving", "property('demo:phase')".
//
// Thread: any. Ownership: none; look it up once and keep it.
cue_status cue_fact_named(const char *name, cue_fact *fact);

// Sets a fact from outside a batch. It keeps its value until it is set again; a pulse lasts one step.
//
// Thread: any. Ownership: none.
cue_status cue_set_fact(cue_engine engine, cue_entity entity, cue_fact fact, cue_value value);

// Visits the facts that the entity's controller and playbacks read, sorted. A host need sense no others.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_facts_read(cue_engine engine, cue_entity entity, cue_text_visitor visit, void *user_data);

// Visits all that a host needs to decide whether to keep an entity, and what to sense of it.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_get_summary(cue_engine engine,
                           cue_entity entity,
                           cue_entity_summary_visitor visit,
                           void *user_data);

// Sets what Molang reads as `v.name`. In a graph, "state" and "state.LAYER" force a state instead.
//
// Thread: any. Ownership: none.
cue_status cue_set_variable(cue_engine engine, cue_entity entity, const char *name, cue_value value);

// Visits the value of a variable. A string that neither the host nor the entity's Molang has spelt
// out, such as a copy of a string fact, reads as `#` and its hash.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_get_variable(cue_engine engine,
                            cue_entity entity,
                            const char *name,
                            cue_value_visitor visit,
                            void *user_data);

// Restarts the entity's random numbers from `seed`.
//
// Thread: any. Ownership: none.
cue_status cue_set_seed(cue_engine engine, cue_entity entity, uint64_t seed);

// Evaluates Molang, such as the condition of a `where` stage, and visits the result. It sees the entity's
// variables and facts, with `facts` in place of its own. Assignments last for this evaluation only.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_evaluate(cue_engine engine,
                        cue_entity entity,
                        const char *expression,
                        const cue_fact_value *facts,
                        size_t fact_count,
                        cue_value_visitor visit,
                        void *user_data);

// Visits the facts that a Molang expression reads, sorted.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_facts_in(cue_engine engine, const char *expression, cue_text_visitor visit, void *user_data);

// Visits an entity as bytes that every later release can restore: all that it has but its facts.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_entity_save(cue_engine engine, cue_entity entity, cue_bytes_visitor visit, void *user_data);

// Makes an entity the one that was saved, in place of all that it has but its facts. Its next step
// reports its states and its plays, and goes on as if nothing had happened. Damaged bytes, and those of a
// newer format, give `CUE_ERROR_INVALID`. `visit`, which may be null, hears of names that are gone.
//
// Thread: any. Ownership: playbacks and the controller go to the owner of the saved name, or else to `owner`.
cue_status cue_entity_restore(cue_engine engine,
                              cue_owner owner,
                              cue_entity entity,
                              const void *bytes,
                              size_t byte_count,
                              cue_diagnostic_visitor visit,
                              void *user_data);

// Names an owner, so that what it plays on a saved entity goes back to the owner of that name.
//
// Thread: any. Ownership: the name is copied.
cue_status cue_owner_set_name(cue_engine engine, cue_owner owner, const char *name);

// Unless `keeps_state` is 0, a reload of the entity's controller or model carries its states, positions
// and variables over by name. By default it is reset.
//
// Thread: any. Ownership: none.
cue_status cue_entity_set_keeps_state_on_reload(cue_engine engine, cue_entity entity, uint32_t keeps_state);

// Looks up a bone or a locator. Names ignore case. Of several nodes with one name, this is the first.
//
// Thread: any. Ownership: none; the number is good for every model and engine.
cue_status cue_bone_named(const char *name, cue_bone *bone);

// Visits the bones, locators and cubes of an entity's model. Here and in the calls below, an entity
// without them gives `CUE_ERROR_NOT_FOUND`.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_get_skeleton(cue_engine engine,
                            cue_entity entity,
                            cue_skeleton_visitor visit,
                            void *user_data);

// Finds a bone or a locator in the world, as of the entity's latest step. Asking changes no event.
// Clips that were already fading out when an entity is first asked are left out.
//
// Thread: any. Ownership: none.
cue_status cue_locate(cue_engine engine,
                      const cue_placement *placement,
                      cue_bone bone,
                      cue_location *location);

// Writes a matrix for each node of the skeleton, up to `capacity`, and gives the number of nodes.
// Each maps from its node's pivot into model space: 16 units to a block, y up, facing -z.
//
// Thread: any. Ownership: the array is the host's.
cue_status cue_pose(cue_engine engine,
                    cue_entity entity,
                    cue_matrix *matrices,
                    size_t capacity,
                    size_t *node_count);

// Visits what is wrong in the files behind an entity's pose, for a host that has asked for one to log once.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_pose_warnings(cue_engine engine,
                                  cue_entity entity,
                                  cue_text_visitor visit,
                                  void *user_data);

// Visits the space that a shape covers, for a host to draw.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_volumes(cue_engine engine,
                            const cue_placement *placement,
                            const cue_shape *shape,
                            cue_volume_visitor visit,
                            void *user_data);

// Gives a box round all that a shape covers, in which a host looks for targets.
//
// Thread: any. Ownership: none.
cue_status cue_reach(cue_engine engine,
                     const cue_placement *placement,
                     const cue_shape *shape,
                     cue_bounds *bounds);

// Writes the positions in `targets` of those that a shape touches, nearest to the entity's feet first.
// `positions` has room for `target_count`, which is at most 4,096.
//
// `once_at_tick` may be null. If it is the tick of the keyframe that asks, the placement's playback selects
// each target once in each of its passes for that bone. A cone has no bone, and remembers nothing.
//
// Thread: any. Ownership: the arrays are the host's.
cue_status cue_hits(cue_engine engine,
                    const cue_placement *placement,
                    const cue_shape *shape,
                    const cue_target *targets,
                    size_t target_count,
                    const double *once_at_tick,
                    size_t *positions,
                    size_t *hit_count);

// Makes a batch. Each owner thread keeps its own, and batches step in parallel.
//
// Thread: any. Ownership: the caller's, until `cue_batch_free`.
cue_status cue_batch_new(cue_engine engine, cue_batch *batch);

// Frees a batch with its unread events. Its entities stay in the engine.
//
// Thread: any. Ownership: ends the batch; in a callback, the dispatch and the strings end when that returns.
cue_status cue_batch_free(cue_batch batch);

// Applies `updates`, then advances each entity by one tick, passing over any that has been removed.
// List an entity once, and in one batch a tick. Updates sorted by position are quickest.
// The events of the last step must all have been read, so none is ever lost.
//
// Thread: the owner thread, not in this batch's callbacks. Ownership: ends the strings of earlier events.
cue_status cue_batch_step(cue_batch batch,
                          const cue_entity *entities,
                          size_t entity_count,
                          const cue_fact_update *updates,
                          size_t update_count);

// Takes the step of each entity that has nothing due in it, and writes the positions of the others to `due`, which has
// room for `entity_count`. The host then gives those their step with `cue_batch_step`, on whichever threads own
// them. So it need not look at an entity until something happens to it. A removed entity counts as due.
//
// Thread: any, while no other steps these entities. Ownership: none.
cue_status cue_step_quiet(cue_engine engine,
                          const cue_entity *entities,
                          size_t entity_count,
                          size_t *due,
                          size_t *due_count);

// Has `cue_step_quiet` report an entity as due until its next step, as every call that changes it does.
// A host uses it when it has facts for the entity. It changes no event.
//
// Thread: any. Ownership: none.
cue_status cue_wake(cue_engine engine, cue_entity entity);

// Moves up to `capacity` unread events into `events`. None is left once `count` is below `capacity`.
// `event_size` is `sizeof(cue_event)`.
//
// Thread: the owner thread, not in this batch's callbacks. Ownership: strings last until the next step.
cue_status cue_batch_read(cue_batch batch,
                          cue_event *events,
                          size_t event_size,
                          size_t capacity,
                          size_t *count);

// Reads all unread events into a listener, including those that its callbacks add by a flush or a removal.
// Inside a callback of the same batch it does nothing, and leaves them to the running dispatch.
//
// Thread: the owner thread. Ownership: each event is lent to its callback; strings last until the next step.
cue_status cue_batch_dispatch(cue_batch batch, const cue_listener *listener);

// Whether the event with this `index` is a keyframe or an effect whose playback has been cancelled since
// the step. Ask before acting on one from an array, and before running a keyframe's action line.
//
// Thread: the owner thread. Ownership: none.
cue_status cue_batch_is_withdrawn(cue_batch batch, uint32_t index, bool *is_withdrawn);

// Visits the animation of the play, keyframe or stop with this `index`, as it was when the playback began.
//
// Thread: the owner thread. Ownership: lent to `visit`.
cue_status cue_batch_get_animation(cue_batch batch,
                                   uint32_t index,
                                   cue_animation_visitor visit,
                                   void *user_data);

// Adds the events that are waiting with an entity to the unread ones, without stepping it.
//
// Thread: the owner thread. Ownership: none.
cue_status cue_batch_flush(cue_batch batch, cue_entity entity);

// Removes an entity from the engine, and adds its last events to the unread ones.
//
// Thread: the owner thread. Ownership: ends the entity.
cue_status cue_batch_remove(cue_batch batch, cue_entity entity);

// Removes every entity of the engine as `cue_batch_remove` does. Later calls on the engine give
// `CUE_ERROR_CLOSED`, or find it empty.
//
// Thread: the batch's, which gets every entity's last events. Ownership: free the engine and batches as usual.
cue_status cue_batch_close_engine(cue_batch batch);

// Visits the stages of an action line, none if it is blank. A line with no source starts from `self`.
// The line of a loaded keyframe is already parsed, and is only looked up.
// A faulty line goes to `visit_fault`, which may be null, and gives `CUE_ERROR_INVALID`.
//
// Thread: any. Ownership: lent to the visitors.
cue_status cue_action_parse(const char *line,
                            cue_stage_visitor visit,
                            cue_diagnostic_visitor visit_fault,
                            void *user_data);

// Checks an argument of a line's stage after the host has filled in its placeholders, and visits its
// normal form. `stage_index` counts from 0. Faults are reported as by `cue_action_parse`.
//
// Thread: any. Ownership: lent to the visitors.
cue_status cue_action_resolve(const char *line,
                              size_t stage_index,
                              const char *argument,
                              const char *filled_text,
                              cue_text_visitor visit,
                              cue_diagnostic_visitor visit_fault,
                              void *user_data);

// Like `cue_action_resolve`, for the `builtin` of the stage where it has one.
//
// Thread: any. Ownership: lent to the visitors.
cue_status cue_action_resolve_builtin(const char *line,
                                      size_t stage_index,
                                      const char *argument,
                                      const char *filled_text,
                                      cue_text_visitor visit,
                                      cue_diagnostic_visitor visit_fault,
                                      void *user_data);

// Visits the names of all built-in stages, so that a host can check that it handles each.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_list_builtin_stages(cue_text_visitor visit, void *user_data);

// Says what each layer will decide in the entity's next step if nothing else changes, and why. Asking
// changes no later event.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_explain(cue_engine engine, cue_entity entity, cue_explanation_visitor visit, void *user_data);

// Starts to record an entity's calls and facts, for at most `max_ticks` steps, which is 1 to 72000.
//
// A replay cannot begin in the middle of a clip, so this cancels the entity's commanded playbacks
// and restarts its controller. Its facts, variables, model and remaps stay.
//
// Thread: any. Ownership: the engine's, until `cue_finish_recording`.
cue_status cue_start_recording(cue_engine engine, cue_entity entity, uint32_t max_ticks);

// Ends a recording, even soon after its entity was removed. The scenario names the loaded files relative
// to `folder`, where the host will save it.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_finish_recording(cue_engine engine,
                                cue_entity entity,
                                const char *folder,
                                cue_recording_visitor visit,
                                void *user_data);

// Reads a `config.yml`, and the `bedrock-names.yml` beside it if there is one. Their allow lists and names
// count from now on. `visit_json` gets the settings under the file's own keys, with defaults filled in, for the
// host to apply the bindings. A file with errors keeps its last good version, and `visit_json` is then not called.
// `visit_problem` may be null.
//
// Thread: any; it reads the disk while others go on stepping. Ownership: lent to the visitors.
cue_status cue_load_config(cue_engine engine,
                           const char *file,
                           cue_text_visitor visit_json,
                           cue_diagnostic_visitor visit_problem,
                           void *user_data);

// Holds the loaded configuration and an owner's files against each other, as `cueline check` does. `game_ids` has
// what the server has, one a line, as `entity_type/zombie`, `block/stone`, `item/bow` and `particle_type/flame`.
// It may be null, and so may `visit`.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_check_config(cue_engine engine,
                            cue_owner owner,
                            const char *game_ids,
                            cue_diagnostic_visitor visit,
                            void *user_data);

// Replaces `allowed-commands`, which at first is empty, with `names`, one a line. A refusal says that a command
// "is not among" `list_name`.
//
// Thread: any. Ownership: the strings are copied.
cue_status cue_allow_commands(cue_engine engine,
                              const char *names,
                              const char *list_name);

// Replaces `allowed-actions`, which at first has only `face`, with `entries`, one a line.
//
// Thread: any. Ownership: the string is copied.
cue_status cue_allow_actions(cue_engine engine, const char *entries);

// Gives a file's command, without its `/`, as a Java server is to run it. It fails, with the cause, if the
// command is not allowed.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_permit_command(cue_engine engine, const char *command, cue_text_visitor visit, void *user_data);

// Fails, with the cause, if a file may not use this built-in action. `entity_type` is its `type`, or null.
//
// Thread: any. Ownership: nothing is kept.
cue_status cue_permit_action(cue_engine engine, const char *name, const char *entity_type);

// Gives what a Java server calls a sound or a particle of a file. `kind` is a `cue_effect_kind`. `visit` is not
// called if nothing is to be sent.
//
// Thread: any. Ownership: lent to `visit`.
cue_status cue_java_name(cue_engine engine,
                         uint32_t kind,
                         const char *name,
                         cue_text_visitor visit,
                         void *user_data);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CUELINE_H */

#ifndef CUELINE_HELPERS_H
#define CUELINE_HELPERS_H

#define CUE_DEFINITION_INIT \
    {{sizeof(cue_definition), CUE_STAMP}, NULL, NULL, CUE_DURATION_OF_CLIP, NULL, 0, sizeof(cue_keyframe), \
     CUE_NONE, CUE_PRIORITY_AMBIENT, CUE_CONFLICT_REPLACE, NULL, 0.0, NULL, sizeof(cue_keyframe_extra), NULL}
#define CUE_PLAY_OPTIONS_INIT {{sizeof(cue_play_options), CUE_STAMP}, 1.0, 0.0, NULL, CUE_NONE, CUE_NONE, 0.0}
#define CUE_STATE_OPTIONS_INIT {{sizeof(cue_state_options), CUE_STAMP}, 1.0, CUE_NONE, 0}
#define CUE_PLACEMENT_INIT {{sizeof(cue_placement), CUE_STAMP}, 0, {0.0, 0.0, 0.0}, 0.0f, 1.0f, {0, 0}}
#define CUE_SHAPE_INIT {{sizeof(cue_shape), CUE_STAMP}, CUE_SHAPE_CUBES, 0, 0.0, 0.0}
#define CUE_LISTENER_INIT {{sizeof(cue_listener), CUE_STAMP}, NULL, NULL, NULL, NULL, NULL}

static inline cue_value cue_number(float number) {
    cue_value value = {CUE_VALUE_NUMBER, number, NULL};
    return value;
}

static inline cue_value cue_text(const char *text) {
    cue_value value = {CUE_VALUE_TEXT, 0.0f, text};
    return value;
}

static inline cue_value cue_unset(void) {
    cue_value value = {CUE_VALUE_UNSET, 0.0f, NULL};
    return value;
}

#endif  /* CUELINE_HELPERS_H */
