#include "curves.h"

#include "cueline.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define OK(call) require((call) == CUE_OK, #call)

enum { NODES = 3, TICKS = 24, TICK_OF_SECOND_CLIP = 14 };

// The model's first gap says whether the arm takes the shortest arc, and each keyframe's takes the curve.
#define KEYFRAME(channel, seconds, values)                                                                   \
    "{\"channel\": \"" channel "\", \"time\": " seconds ", " values ", %s}"
// clang-format off
static const char MODEL[] =
    "{\"meta\": {\"format_version\": \"5.0\"}, \"animation_variable_placeholders\": \"v.reach = 3.7\",\n"
    " \"elements\": [\n"
    "  {\"uuid\": \"c\", \"from\": [-4, 27, -30], \"to\": [5, 36, -21], \"origin\": [0, 30, -25], \"rotation\": [0, 22.5, 0]},\n"
    "  {\"uuid\": \"l\", \"name\": \"tip\", \"type\": \"locator\", \"position\": [0.3, 32, -31], \"rotation\": [7, 0, 81]}],\n"
    " \"outliner\": [{\"name\": \"arm\", \"origin\": [1, 30, 0], \"rotation\": [11, -7, 3], \"children\": [\n"
    "  {\"name\": \"hammer\", \"origin\": [0.5, 31, -13], \"children\": [\"c\", \"l\"]}]}],\n"
    " \"animations\": [\n"
    "  {\"name\": \"swing\", \"length\": 0.93, \"loop\": \"loop\", \"animators\": {\"arm\": {\"quaternion_interpolation\": %s, \"keyframes\": [\n"
    KEYFRAME("rotation", "0", "\"x\": -33.3, \"y\": 170, \"z\": 5") ",\n"
    KEYFRAME("rotation", "0.41", "\"x\": 71, \"y\": -160, \"z\": \"math.sin(q.anim_time * 333) * 20\"") ",\n"
    KEYFRAME("rotation", "0.93", "\"x\": 12, \"y\": -41.7, \"z\": 200") "]},\n"
    "   \"hammer\": {\"keyframes\": [\n"
    KEYFRAME("position", "0.07", "\"x\": 1.1, \"z\": \"-v.reach * math.exp(q.anim_time)\"") ",\n"
    KEYFRAME("position", "0.8", "\"y\": 2.9, \"z\": \"math.atan2(q.life_time, 0.7) / 9\"") ",\n"
    KEYFRAME("scale", "0", "\"x\": 0.9") ",\n"
    KEYFRAME("scale", "0.9", "\"y\": 1.7") "]}}},\n"
    "  {\"name\": \"shake\", \"length\": 1, \"animators\": {\"hammer\": {\"rotation_global\": true, \"keyframes\": [\n"
    "   {\"time\": 0, \"x\": \"math.cos(q.anim_time * 700) * 31 + this\"}]}}}]}";
// clang-format on

static void require(bool holds, const char *fault) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", fault, cue_error_message());
        abort();
    }
}

// As bits, since C libraries print decimals differently.
static void say_number(FILE *trace, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    fprintf(trace, " %" PRIx64, bits);
}

static void say_vector(FILE *trace, const double vector[3]) {
    for (size_t axis = 0; axis < 3; axis++) {
        say_number(trace, vector[axis]);
    }
}

static void say_volume(void *trace, const cue_volume *volume) {
    say_vector(trace, volume->origin);
    say_vector(trace, volume->forward);
}

static void refuse_warning(void *unused, const char *warning) {
    (void)unused;
    require(false, warning);
}

static void say_pose(FILE *trace, cue_engine engine, cue_entity entity) {
    cue_matrix matrices[NODES];
    size_t count = 0;
    OK(cue_pose(engine, entity, matrices, NODES, &count));
    require(count == NODES, "the model has other nodes");
    OK(cue_list_pose_warnings(engine, entity, refuse_warning, NULL));
    fprintf(trace, "\n  pose");
    for (size_t node = 0; node < NODES; node++) {
        for (size_t index = 0; index < COUNT(matrices->columns); index++) {
            say_number(trace, matrices[node].columns[index]);
        }
    }
}

static void say_hits(FILE *trace, cue_engine engine, const cue_placement *placement) {
    cue_shape shape = CUE_SHAPE_INIT;
    cue_location tip;
    OK(cue_bone_named("tip", &shape.bone));
    OK(cue_locate(engine, placement, shape.bone, &tip));
    fprintf(trace, "\n  tip");
    say_vector(trace, tip.position);
    for (size_t index = 0; index < COUNT(tip.rotation); index++) {
        say_number(trace, tip.rotation[index]);
    }

    // One target is round the tip, and the other far above it.
    const double x = tip.position[0], y = tip.position[1], z = tip.position[2];
    const cue_target targets[] = {{1, {{x - 1, y + 40, z - 1}, {x + 1, y + 42, z + 1}}},
                                  {2, {{x - 1, y - 1, z - 1}, {x + 1, y + 1, z + 1}}}};
    OK(cue_bone_named("hammer", &shape.bone));
    shape.radius_blocks = 2.3;
    shape.angle_degrees = 100;
    for (shape.kind = CUE_SHAPE_CUBES; shape.kind <= CUE_SHAPE_CONE; shape.kind++) {
        size_t positions[COUNT(targets)], count = 0;
        cue_bounds reach;
        OK(cue_hits(engine, placement, &shape, targets, COUNT(targets), NULL, positions, &count));
        require(shape.kind != CUE_SHAPE_CUBES || (count == 1 && positions[0] == 1), "the hammer misses");
        OK(cue_reach(engine, placement, &shape, &reach));
        fprintf(trace, "\n  hits %u", (unsigned)count);
        say_vector(trace, reach.min);
        say_vector(trace, reach.max);
        OK(cue_list_volumes(engine, placement, &shape, say_volume, trace));
    }
}

static void trace_curve(FILE *trace, const char *curve, const char *takes_shortest_arc) {
    char model[4096];
    const int length = snprintf(model, sizeof model, MODEL, takes_shortest_arc, curve, curve, curve, curve,
                                curve, curve, curve);
    require(length < (int)sizeof model, "the model is cut short");
    cue_engine engine = 0;
    cue_owner owner = 0;
    cue_batch batch = 0;
    cue_placement placement = CUE_PLACEMENT_INIT;
    OK(cue_engine_new(7, &engine));
    OK(cue_owner_new(engine, &owner));
    OK(cue_batch_new(engine, &batch));
    OK(cue_entity_spawn(engine, 0, &placement.entity));
    OK(cue_load_bytes(engine, owner, "golem.bbmodel", model, (size_t)length, NULL, NULL, NULL));
    OK(cue_set_model(engine, owner, placement.entity, "golem", NULL, NULL));
    placement.feet[0] = 29000000.3;
    placement.yaw_degrees = -131.7f;
    placement.scale = 1.3f;
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.speed = 1.37;
    options.blend_ticks = 4.5;
    const cue_listener deaf = CUE_LISTENER_INIT;

    fprintf(trace, "curve %s, shortest arc %s", curve, takes_shortest_arc);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == 0 || tick == TICK_OF_SECOND_CLIP) {
            OK(cue_play(engine, owner, placement.entity, tick == 0 ? "swing" : "shake", &options, NULL));
        }
        OK(cue_batch_step(batch, &placement.entity, 1, NULL, 0));
        OK(cue_batch_dispatch(batch, &deaf));
        say_pose(trace, engine, placement.entity);
        say_hits(trace, engine, &placement);
    }
    fprintf(trace, "\n");
    OK(cue_batch_free(batch));
    OK(cue_engine_free(engine));
}

void trace_curves(FILE *trace) {
    static const char *const CURVES[] = {"\"interpolation\": \"linear\"", "\"interpolation\": \"step\"",
                                         "\"interpolation\": \"catmullrom\"",
                                         "\"interpolation\": \"bezier\", \"bezier_right_time\": [0.2, 0.1, "
                                         "0.3], \"bezier_left_value\": [0.4, -0.3, 0.1]",
                                         "\"easing\": \"step\", \"easingArgs\": [3]"};
    static const char *const SIDES[] = {"In", "Out", "InOut"};
    static const char *const EASINGS[] = {"Quad", "Cubic", "Quart", "Quint",   "Sine",
                                          "Circ", "Expo",  "Back",  "Elastic", "Bounce"};
    trace_curve(trace, CURVES[0], "true");
    for (size_t index = 0; index < COUNT(CURVES); index++) {
        trace_curve(trace, CURVES[index], "false");
    }
    for (size_t index = 0; index < COUNT(EASINGS) * COUNT(SIDES); index++) {
        char curve[64];
        snprintf(curve, sizeof curve, "\"easing\": \"ease%s%s\"", SIDES[index % COUNT(SIDES)],
                 EASINGS[index / COUNT(SIDES)]);
        trace_curve(trace, curve, "false");
    }
}
