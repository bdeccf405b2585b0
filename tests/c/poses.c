// Where bones are, and what they hit.

#include "harness.h"

#include <math.h>
#include <string.h>

// The arm points ahead from two blocks up, and "swing" turns it a quarter to its left in one step.
static const char GOLEM[] =
    "{\"meta\": {\"format_version\": \"5.0\"},\n"
    " \"elements\": [{\"uuid\": \"c\", \"name\": \"fist\", \"from\": [-4, 28, -48], \"to\": [4, 36, -40]},\n"
    "   {\"uuid\": \"l\", \"name\": \"Tip\", \"type\": \"locator\", \"position\": [0, 32, -48]}],\n"
    " \"outliner\": [{\"name\": \"arm\", \"origin\": [0, 32, 0], \"children\": [\"c\", \"l\"]}],\n"
    " \"animations\": [{\"name\": \"swing\", \"length\": 1, \"animators\": {\"arm\": {\"keyframes\": [\n"
    "     {\"time\": 0, \"y\": 0}, {\"time\": 0.05, \"y\": 90}]}}},\n"
    "   {\"name\": \"lunge\", \"length\": 1, \"animators\": {\"arm\": {\"keyframes\": [\n"
    "     {\"channel\": \"position\", \"time\": 0, \"x\": \"1 +\"},\n"
    "     {\"channel\": \"position\", \"time\": 1, \"z\": -320}]}}}]}";

static bool is_at(const double place[3], double x, double y, double z) {
    return fabs(place[0] - x) + fabs(place[1] - y) + fabs(place[2] - z) < 1e-4;
}

static cue_bone bone(const char *name) {
    cue_bone found = 0;
    OK(cue_bone_named(name, &found));
    return found;
}

static cue_placement golem(World *world) {
    load(world, "golem.bbmodel", GOLEM);
    OK(cue_set_model(world->engine, world->owner, world->entity, "golem", NULL, NULL));
    cue_placement placement = CUE_PLACEMENT_INIT;
    placement.entity = world->entity;
    return placement;
}

static void note_skeleton(void *notes, const cue_skeleton *skeleton) {
    for (size_t index = 0; index < skeleton->node_count; index++) {
        const cue_node *node = skeleton->nodes[index];
        CHECK(node->bone == bone(node->name));
        note(notes, "%s %u under %d", node->name, node->kind, (int)node->parent);
    }
    for (size_t index = 0; index < skeleton->cube_count; index++) {
        const cue_cube *cube = skeleton->cubes[index];
        note(notes, "%s on %u from z %g", cube->name, cube->node, cube->matrix.columns[11]);
    }
}

static void keep_volume(void *kept, const cue_volume *volume) { *(cue_volume *)kept = *volume; }

static void a_locator_follows_its_bone_and_its_entity(World *world) {
    cue_placement placement = golem(world);
    placement.feet[0] = 100;
    placement.yaw_degrees = 90;
    placement.scale = 2;
    cue_location tip;
    OK(cue_locate(world->engine, &placement, bone("tip"), &tip));
    CHECK(is_at(tip.position, 94, 4, 0));
    play(world, "swing");
    step(world, 2);
    OK(cue_locate(world->engine, &placement, bone("tip"), &tip));
    CHECK(is_at(tip.position, 100, 4, 6) && fabsf(tip.rotation[1]) > 0.9999f);
}

static void a_pose_fills_what_room_there_is(World *world) {
    golem(world);
    OK(cue_get_skeleton(world->engine, world->entity, note_skeleton, &world->trace));
    NOTED(world->trace, "arm 0 under -1;Tip 1 under 0;fist on 0 from z -48;");
    cue_matrix matrices[2] = {0};
    size_t count = 0;
    OK(cue_pose(world->engine, world->entity, NULL, 0, &count));
    CHECK(count == 2);
    OK(cue_pose(world->engine, world->entity, matrices, 1, &count));
    CHECK(count == 2 && matrices[0].columns[10] == 32 && matrices[1].columns[11] == 0);
    OK(cue_pose(world->engine, world->entity, matrices, 2, &count));
    CHECK(matrices[1].columns[11] == -48);
}

static void a_sweep_hits_what_it_passes_once(World *world) {
    cue_placement placement = golem(world);
    cue_shape fist = CUE_SHAPE_INIT;
    fist.bone = bone("arm");
    cue_bounds reach;
    OK(cue_reach(world->engine, &placement, &fist, &reach));
    CHECK(is_at(reach.min, -0.25, 1.75, 2.5) && is_at(reach.max, 0.25, 2.25, 3));
    placement.playback = play(world, "swing");
    step(world, 2);
    const cue_target targets[] = {{1, {{-2.2, 0, -2.2}, {-1.8, 2, -1.8}}},
                                  {2, {{1.8, 0, 1.8}, {2.2, 2, 2.2}}}};
    const double tick = 1;
    size_t positions[2], count = 0;
    OK(cue_hits(world->engine, &placement, &fist, targets, 2, &tick, positions, &count));
    CHECK(count == 1 && positions[0] == 1);
    OK(cue_hits(world->engine, &placement, &fist, targets, 2, &tick, positions, &count));
    CHECK(count == 0);
    OK(cue_hits(world->engine, &placement, &fist, targets, 2, NULL, positions, &count));
    CHECK(count == 1);
}

static void each_shape_has_its_volume(World *world) {
    const cue_placement placement = golem(world);
    cue_shape shape = CUE_SHAPE_INIT;
    shape.bone = bone("arm");
    shape.radius_blocks = 3;
    shape.angle_degrees = 60;
    cue_volume volume = {0};
    OK(cue_list_volumes(world->engine, &placement, &shape, keep_volume, &volume));
    CHECK(volume.kind == CUE_SHAPE_CUBES && is_at(volume.origin, 0.25, 1.75, 3) &&
          is_at(volume.edges[1], 0, 0.5, 0));
    shape.kind = CUE_SHAPE_SPHERE;
    OK(cue_list_volumes(world->engine, &placement, &shape, keep_volume, &volume));
    CHECK(volume.kind == CUE_SHAPE_SPHERE && is_at(volume.origin, 0, 2, 0) && volume.radius_blocks == 3);
    shape.kind = CUE_SHAPE_CONE;
    OK(cue_list_volumes(world->engine, &placement, &shape, keep_volume, &volume));
    CHECK(volume.kind == CUE_SHAPE_CONE && is_at(volume.forward, 0, 0, 1) && volume.angle_degrees == 60);
}

static void a_root_bone_stays_and_a_bad_value_is_told(World *world) {
    const cue_placement placement = golem(world);
    cue_definition dash = CUE_DEFINITION_INIT;
    dash.id = "dash";
    dash.clip = "golem/lunge";
    dash.root_motion = "arm";
    const size_t header_bytes[] = {sizeof dash, offsetof(cue_definition, root_motion)};
    for (size_t is_older = 0; is_older < COUNT(header_bytes); is_older++) {
        dash.head.size = (uint32_t)header_bytes[is_older];
        OK(cue_register(world->engine, world->owner, &dash, NULL, NULL, NULL));
        play(world, "dash");
        step(world, 3);
        cue_location arm;
        OK(cue_locate(world->engine, &placement, bone("arm"), &arm));
        CHECK(is_at(arm.position, 0, 2, is_older ? 2 : 0));
    }
    Notes warnings = {0};
    OK(cue_list_pose_warnings(world->engine, world->entity, note_text, &warnings));
    CHECK(strstr(warnings.text, "golem.bbmodel:8:") && strstr(warnings.text, "counts as 0"));
}

static void a_bad_question_is_refused(World *world) {
    size_t count = 9;
    FAILS(CUE_ERROR_NOT_FOUND, cue_pose(world->engine, world->entity, NULL, 0, &count));
    cue_placement placement = golem(world);
    const cue_placement zeroed = {0};
    cue_location location;
    FAILS(CUE_ERROR_NOT_FOUND, cue_locate(world->engine, &placement, bone("tail"), &location));
    FAILS(CUE_ERROR_INVALID, cue_locate(world->engine, &zeroed, bone("arm"), &location));
    FAILS(CUE_ERROR_NULL, cue_locate(world->engine, NULL, bone("arm"), &location));
    FAILS(CUE_ERROR_NULL, cue_pose(world->engine, world->entity, NULL, 1, &count));
    cue_shape shape = CUE_SHAPE_INIT;
    shape.bone = bone("arm");
    const cue_target target = {0};
    FAILS(CUE_ERROR_NULL, cue_hits(world->engine, &placement, &shape, &target, 1, NULL, NULL, &count));
    FAILS(CUE_ERROR_LIMIT, cue_hits(world->engine, &placement, &shape, &target, 4097, NULL, &count, &count));
    shape.kind = 3;
    FAILS(CUE_ERROR_INVALID, cue_hits(world->engine, &placement, &shape, NULL, 0, NULL, NULL, &count));
    placement.scale = NAN;
    FAILS(CUE_ERROR_INVALID, cue_locate(world->engine, &placement, bone("arm"), &location));
    CHECK(count == 9);
}

void pose_tests(void) {
    RUN(a_locator_follows_its_bone_and_its_entity);
    RUN(a_pose_fills_what_room_there_is);
    RUN(a_sweep_hits_what_it_passes_once);
    RUN(each_shape_has_its_volume);
    RUN(a_root_bone_stays_and_a_bad_value_is_told);
    RUN(a_bad_question_is_refused);
}
