// Entities as bytes, and entities that outlast a reload.

#include "harness.h"

#include <string.h>

#define BRUTE "body: {states: {smash: {animation: slam, when: v.phase == 2}, idle: {animation: slam}}}"

typedef struct {
    unsigned char bytes[1024];
    size_t count;
} Saved;

static void keep_bytes(void *user_data, const void *bytes, size_t byte_count) {
    Saved *saved = user_data;
    CHECK(byte_count <= sizeof saved->bytes);
    saved->count = byte_count <= sizeof saved->bytes ? byte_count : 0;
    memcpy(saved->bytes, bytes, saved->count);
}

// Saves the world's entity, and puts a new one in its place.
static Saved save_and_respawn(World *world) {
    Saved saved = {0};
    OK(cue_entity_save(world->engine, world->entity, keep_bytes, &saved));
    OK(cue_entity_spawn(world->engine, 7, &world->entity));
    return saved;
}

static cue_status restore(World *world, const Saved *saved) {
    return cue_entity_restore(world->engine, world->owner, world->entity, saved->bytes, saved->count,
                              note_diagnostic, &world->trace);
}

static void swing_for_five_ticks(World *world) {
    load(world, "brute.yml", BRUTE);
    OK(cue_attach(world->engine, world->owner, world->entity, "brute", NULL, NULL, NULL));
    OK(cue_set_variable(world->engine, world->entity, "phase", cue_number(2)));
    step(world, 5);
    NOTED(world->trace, "0 state body null>smash;0 play slam;0 keyframe windup;");
}

static void a_swing_that_is_saved_lands_once(World *world) {
    swing_for_five_ticks(world);
    Saved saved = save_and_respawn(world);
    OK(restore(world, &saved));
    step(world, 15);
    NOTED(world->trace, "5 state body null>smash;5 play slam;12 keyframe impact;");
}

static void a_playback_returns_to_the_owner_of_its_name(World *world) {
    cue_owner before = 0, after = 0;
    OK(cue_owner_new(world->engine, &before));
    OK(cue_owner_set_name(world->engine, before, "dragons"));
    OK(cue_play(world->engine, before, world->entity, "slam", NULL, NULL));
    Saved saved = save_and_respawn(world);
    OK(cue_owner_revoke(world->engine, before));
    OK(cue_owner_new(world->engine, &after));
    OK(cue_owner_set_name(world->engine, after, "dragons"));
    OK(restore(world, &saved));
    OK(cue_owner_revoke(world->engine, after));
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 stop slam owner_revoked;");
}

static void an_animation_that_is_gone_is_a_warning(World *world) {
    cue_definition jab = definition("jab", 5);
    cue_registration registration = 0;
    OK(cue_register(world->engine, world->owner, &jab, NULL, NULL, &registration));
    play(world, "jab");
    Saved saved = save_and_respawn(world);
    OK(cue_unregister(world->engine, registration, NULL));
    OK(restore(world, &saved));
    step(world, 1);
    NOTED(world->trace, "warning not-restored null:0:0;");
}

static void a_refused_restore_changes_nothing(World *world) {
    Saved saved = save_and_respawn(world);
    OK(cue_start_recording(world->engine, world->entity, 100));
    play(world, "slam");
    FAILS(CUE_ERROR_INVALID, restore(world, &saved));
    CHECK(strstr(cue_error_message(), "recorded") != NULL);
    saved.bytes[saved.count / 2] ^= 1;
    FAILS(CUE_ERROR_INVALID, restore(world, &saved));
    CHECK(strstr(cue_error_message(), "damaged") != NULL);
    FAILS(CUE_ERROR_INVALID,
          cue_entity_restore(world->engine, world->owner, world->entity, NULL, 0, NULL, NULL));
    FAILS(CUE_ERROR_NULL,
          cue_entity_restore(world->engine, world->owner, world->entity, NULL, 9, NULL, NULL));
    FAILS(CUE_ERROR_NULL, cue_entity_save(world->engine, world->entity, NULL, NULL));
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 keyframe windup;");
}

static void a_reload_keeps_the_state_only_if_asked(World *world) {
    swing_for_five_ticks(world);
    OK(cue_entity_set_keeps_state_on_reload(world->engine, world->entity, true));
    load(world, "brute.yml", BRUTE " # edited");
    step(world, 10);
    NOTED(world->trace, "5 stop slam replaced;5 play slam;12 keyframe impact;");
    OK(cue_entity_set_keeps_state_on_reload(world->engine, world->entity, false));
    load(world, "brute.yml", BRUTE);
    step(world, 1);
    NOTED(world->trace, "15 stop slam cancelled;15 state body null>idle;15 play slam;15 keyframe windup;");
}

void saving_tests(void) {
    RUN(a_swing_that_is_saved_lands_once);
    RUN(a_playback_returns_to_the_owner_of_its_name);
    RUN(an_animation_that_is_gone_is_a_warning);
    RUN(a_refused_restore_changes_nothing);
    RUN(a_reload_keeps_the_state_only_if_asked);
}
