// A host's mistakes come back as errors.

#include "harness.h"

#include <math.h>
#include <string.h>

static cue_status try_register(World *world, cue_definition given) {
    return cue_register(world->engine, world->owner, &given, NULL, NULL, NULL);
}

static cue_status try_play(World *world, const char *name, const cue_play_options *options) {
    return cue_play(world->engine, world->owner, world->entity, name, options, NULL);
}

static cue_status try_update(World *world, cue_fact_update update) {
    return cue_batch_step(world->batch, &world->entity, 1, &update, 1);
}

static void null_pointers(World *world) {
    cue_engine engine = world->engine;
    cue_event event;
    size_t count;
    FAILS(CUE_ERROR_NULL, cue_engine_new(0, NULL));
    CHECK(strcmp(cue_error_message(), "`engine` is null") == 0);
    FAILS(CUE_ERROR_NULL, cue_owner_new(engine, NULL));
    FAILS(CUE_ERROR_NULL, cue_batch_new(engine, NULL));
    FAILS(CUE_ERROR_NULL, cue_entity_spawn(engine, 0, NULL));
    FAILS(CUE_ERROR_NULL, cue_register(engine, world->owner, NULL, NULL, NULL, NULL));
    FAILS(CUE_ERROR_NULL, try_register(world, definition(NULL, 1)));
    FAILS(CUE_ERROR_NULL, try_play(world, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_load(engine, world->owner, NULL, 1, NULL, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_load(engine, world->owner, (const char *[]){NULL}, 1, NULL, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_load_bytes(engine, world->owner, "a.yml", NULL, 1, NULL, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_list_animations(engine, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_list_playing(engine, world->entity, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_set_variable(engine, world->entity, "mood", cue_text(NULL)));
    FAILS(CUE_ERROR_NULL, cue_batch_step(world->batch, NULL, 1, NULL, 0));
    FAILS(CUE_ERROR_NULL, cue_batch_step(world->batch, &world->entity, 1, NULL, 1));
    FAILS(CUE_ERROR_NULL, cue_batch_read(world->batch, NULL, sizeof event, 1, &count));
    FAILS(CUE_ERROR_NULL, cue_batch_read(world->batch, &event, sizeof event, 1, NULL));
    FAILS(CUE_ERROR_NULL, cue_batch_dispatch(world->batch, NULL));
    OK(cue_entity_count(engine, &count));
    CHECK(count == 1);
}

static void stale_and_confused_handles(World *world) {
    cue_entity entity = 42;
    FAILS(CUE_ERROR_STALE_HANDLE, cue_engine_free(0));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_engine_free(world->batch));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_batch_free(world->engine));
    FAILS(CUE_ERROR_UNKNOWN_OWNER, cue_owner_revoke(world->engine, world->owner + (UINT64_C(1) << 32)));
    FAILS(CUE_ERROR_UNKNOWN_ENTITY, cue_reset(world->engine, 0));
    FAILS(CUE_ERROR_UNKNOWN_ENTITY, cue_reset(world->engine, UINT64_MAX));

    cue_playback too_large = play(world, "slam");
    too_large.serial += UINT64_C(1) << 32;
    FAILS(CUE_ERROR_NOT_PLAYING, cue_playback_set_speed(world->engine, too_large, 2));

    OK(cue_batch_remove(world->batch, world->entity));
    FAILS(CUE_ERROR_UNKNOWN_ENTITY, cue_batch_remove(world->batch, world->entity));
    FAILS(CUE_ERROR_UNKNOWN_ENTITY, try_play(world, "slam", NULL));
    OK(cue_engine_free(world->engine));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_engine_free(world->engine));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_entity_spawn(world->engine, 0, &entity));
    CHECK(entity == 42);
    drain(world);
    NOTED(world->trace, "0 play slam;0 stop slam entity_removed;");
    OK(cue_batch_free(world->batch));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_batch_free(world->batch));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_batch_step(world->batch, NULL, 0, NULL, 0));
}

static void bad_utf8(World *world) {
    const char *latin1 = "caf\xe9";
    cue_fact found;
    FAILS(CUE_ERROR_UTF8, try_play(world, latin1, NULL));
    FAILS(CUE_ERROR_UTF8, try_register(world, definition(latin1, 1)));
    FAILS(CUE_ERROR_UTF8, cue_fact_named(latin1, &found));
    FAILS(CUE_ERROR_UTF8, cue_stop(world->engine, world->owner, world->entity, latin1, NULL));
    FAILS(CUE_ERROR_UTF8, try_update(world, (cue_fact_update){0, fact("vehicle"), cue_text(latin1)}));
}

static void enums_out_of_range(World *world) {
    cue_definition mode = definition("a", 1), priority = mode, conflict = mode;
    mode.loop_mode = CUE_LOOP_PING_PONG + 1;
    priority.priority = CUE_PRIORITY_TERMINAL + 1;
    conflict.conflict_policy = CUE_NONE;
    FAILS(CUE_ERROR_INVALID, try_register(world, mode));
    FAILS(CUE_ERROR_INVALID, try_register(world, priority));
    FAILS(CUE_ERROR_INVALID, try_register(world, conflict));
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.loop_mode = 4;
    FAILS(CUE_ERROR_INVALID, try_play(world, "slam", &options));
    FAILS(CUE_ERROR_INVALID, cue_set_variable(world->engine, world->entity, "mood", (cue_value){3, 0, NULL}));
}

static void numbers_out_of_range(World *world) {
    const double numbers[] = {NAN, INFINITY, -INFINITY, -2, 1e300};
    cue_playback slam = play(world, "slam");
    for (size_t index = 0; index < COUNT(numbers); index++) {
        cue_play_options speed = CUE_PLAY_OPTIONS_INIT, blend = speed;
        cue_state_options state = CUE_STATE_OPTIONS_INIT;
        cue_definition keyed = definition("a", 1);
        speed.speed = blend.blend_ticks = state.speed = numbers[index];
        keyed.keyframes = &(cue_keyframe){.tick = numbers[index]};
        keyed.keyframe_count = 1;
        FAILS(CUE_ERROR_INVALID, try_play(world, "slam", &speed));
        FAILS(CUE_ERROR_INVALID, try_play(world, "slam", &blend));
        FAILS(CUE_ERROR_INVALID, try_register(world, definition("a", numbers[index])));
        FAILS(CUE_ERROR_INVALID, try_register(world, keyed));
        FAILS(CUE_ERROR_INVALID, cue_playback_set_speed(world->engine, slam, numbers[index]));
        FAILS(CUE_ERROR_INVALID, cue_set_state(world->engine, world->entity, "main", "idle", &state));
    }
    cue_state_options late = CUE_STATE_OPTIONS_INIT;
    late.cancel_on_move_after_ticks = 65536;
    FAILS(CUE_ERROR_INVALID, cue_set_state(world->engine, world->entity, "main", "idle", &late));
}

static void a_bad_update_refuses_the_whole_step(World *world) {
    play(world, "slam");
    FAILS(CUE_ERROR_INVALID, try_update(world, (cue_fact_update){0, fact("ground_speed"), cue_number(NAN)}));
    FAILS(CUE_ERROR_INVALID, try_update(world, (cue_fact_update){1, fact("ground_speed"), cue_number(1)}));
    FAILS(CUE_ERROR_INVALID, try_update(world, (cue_fact_update){0}));
    drain(world);
    NOTED(world->trace, "");
}

static void absurd_lengths(World *world) {
    cue_event event;
    cue_fact_update update = {0};
    size_t count;
    bool answer;
    cue_definition crowded = definition("a", 1);
    crowded.keyframes = &(cue_keyframe){0};
    crowded.keyframe_count = SIZE_MAX;
    FAILS(CUE_ERROR_LIMIT, try_register(world, crowded));
    FAILS(CUE_ERROR_LIMIT, cue_batch_step(world->batch, &world->entity, SIZE_MAX, NULL, 0));
    FAILS(CUE_ERROR_LIMIT, cue_batch_step(world->batch, &world->entity, 1, &update, SIZE_MAX));
    FAILS(CUE_ERROR_LIMIT, cue_batch_read(world->batch, &event, sizeof event, SIZE_MAX, &count));
    FAILS(CUE_ERROR_LIMIT, cue_load_bytes(world->engine, world->owner, "a", "", SIZE_MAX, NULL, NULL, NULL));
    FAILS(CUE_ERROR_INVALID, cue_batch_read(world->batch, &event, 0, 1, &count));
    FAILS(CUE_ERROR_INVALID, cue_batch_read(world->batch, &event, SIZE_MAX, 1, &count));
    FAILS(CUE_ERROR_INVALID, cue_batch_is_withdrawn(world->batch, 0, &answer));
    FAILS(CUE_ERROR_INVALID, cue_batch_get_animation(world->batch, UINT32_MAX, note_animation, NULL));

    char name[2000] = {0};
    memset(name, 'a', sizeof name - 1);
    FAILS(CUE_ERROR_LIMIT, try_play(world, name, NULL));
}

static void a_zeroed_struct_is_not_speed_zero(World *world) {
    cue_play_options zeroed = {.head.size = sizeof zeroed}, shortened = CUE_PLAY_OPTIONS_INIT;
    FAILS(CUE_ERROR_INVALID, try_play(world, "slam", &zeroed));
    CHECK(strstr(cue_error_message(), "CUE_PLAY_OPTIONS_INIT") != NULL);
    shortened.head.size = offsetof(cue_play_options, from_ticks) - 4;
    FAILS(CUE_ERROR_INVALID, try_play(world, "slam", &shortened));
}

static void a_typo_gets_a_hint(World *world) {
    FAILS(CUE_ERROR_NOT_FOUND, try_play(world, "slan", NULL));
    CHECK(strstr(cue_error_message(), "did you mean `slam`?") != NULL);
}

void misuse_tests(void) {
    RUN(null_pointers);
    RUN(stale_and_confused_handles);
    RUN(bad_utf8);
    RUN(enums_out_of_range);
    RUN(numbers_out_of_range);
    RUN(a_bad_update_refuses_the_whole_step);
    RUN(absurd_lengths);
    RUN(a_zeroed_struct_is_not_speed_zero);
    RUN(a_typo_gets_a_hint);
}
