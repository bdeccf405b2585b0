// Playing, steering and stopping, and events as an array.

#include "harness.h"

#include <string.h>

static uint32_t state_of(World *world, cue_playback playback) {
    uint32_t state = 99;
    OK(cue_playback_get_state(world->engine, playback, &state));
    return state;
}

static void slam_fires_on_its_ticks(World *world) {
    cue_playback slam = play(world, "slam");
    CHECK(state_of(world, slam) == CUE_PLAYBACK_PLAYING);
    step(world, 40);
    NOTED(world->trace, "0 play slam;0 keyframe windup;12 keyframe impact;30 stop slam finished;");
    CHECK(state_of(world, slam) == CUE_PLAYBACK_FINISHED);
    CHECK(state_of(world, (cue_playback){0}) == CUE_NONE);
}

static void options_reach_the_play_event(World *world) {
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.speed = 6;
    options.blend_ticks = 2.5;
    options.channel = "arms";
    options.loop_mode = CUE_LOOP_REPEAT;
    options.keep_ticks = 6;
    cue_playback slam;
    OK(cue_play(world->engine, world->owner, world->entity, "slam", &options, &slam));
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));

    cue_event event;
    size_t count = 0;
    OK(cue_batch_read(world->batch, &event, sizeof event, 1, &count));
    CHECK(count == 1 && event.kind == CUE_EVENT_PLAY && event.entity == world->entity && event.tag == 7);
    CHECK(event.playback.entity == slam.entity && event.playback.serial == slam.serial);
    CHECK(strcmp(event.clip, "slam") == 0 && strcmp(event.channel, "arms") == 0 && event.layer == NULL);
    cue_play_data begun = event.data.play;
    CHECK(begun.speed == 6 && begun.blend_ticks == 2.5f && begun.loop_mode == CUE_LOOP_REPEAT);
    CHECK(begun.duration_ticks == 30 && begun.weight == 1 && begun.position_ticks == 0);

    drain(world);
    world->tick = 1;
    step(world, 10);
    NOTED(world->trace, "0 keyframe windup;2 keyframe impact;5 keyframe windup;6 stop slam finished;");
}

static void a_short_array_loses_nothing(World *world) {
    play(world, "slam");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    cue_event first, rest[4];
    size_t count = 9;
    OK(cue_batch_read(world->batch, NULL, sizeof first, 0, &count));
    CHECK(count == 0);
    OK(cue_batch_read(world->batch, &first, sizeof first, 1, &count));
    FAILS(CUE_ERROR_UNREAD_EVENTS, cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    OK(cue_batch_read(world->batch, rest, sizeof *rest, COUNT(rest), &count));
    CHECK(count == 1);
    trace_event(world, &first);
    trace_event(world, &rest[0]);
    NOTED(world->trace, "0 play slam;0 keyframe windup;");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
}

static void a_cancel_withdraws_a_keyframe_already_read(World *world) {
    cue_playback slam = play(world, "slam");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    cue_event events[2];
    size_t count;
    OK(cue_batch_read(world->batch, events, sizeof *events, 2, &count));
    bool answer = true;
    OK(cue_batch_is_withdrawn(world->batch, events[1].index, &answer));
    CHECK(!answer);
    OK(cue_playback_cancel(world->engine, slam, &answer));
    CHECK(answer && state_of(world, slam) == CUE_PLAYBACK_CANCELLED);
    OK(cue_playback_cancel(world->engine, slam, &answer));
    CHECK(!answer);
    OK(cue_batch_is_withdrawn(world->batch, events[1].index, &answer));
    CHECK(answer);
    OK(cue_batch_is_withdrawn(world->batch, events[0].index, &answer));
    CHECK(!answer);
}

static void each_rejection_has_its_code(World *world) {
    cue_definition idle = definition("idle", 10), polite = definition("polite", 10);
    polite.priority = CUE_PRIORITY_ACTION;
    polite.conflict_policy = CUE_CONFLICT_REJECT;
    OK(cue_register(world->engine, world->owner, &idle, NULL, NULL, NULL));
    OK(cue_register(world->engine, world->owner, &polite, NULL, NULL, NULL));
    play(world, "idle");
    play(world, "slam");
    FAILS(CUE_REJECTED_LOWER_PRIORITY,
          cue_play(world->engine, world->owner, world->entity, "idle", NULL, NULL));
    FAILS(CUE_REJECTED_CONFLICT, cue_play(world->engine, world->owner, world->entity, "polite", NULL, NULL));
    OK(cue_batch_flush(world->batch, world->entity));
    drain(world);
    NOTED(world->trace, "0 play idle;0 stop idle preempted;0 play slam;");
}

static void note_playing(void *notes, const cue_playing *playing) {
    note(notes, "%s on %s at %g x%g%s", playing->animation->id, playing->channel, playing->position_ticks,
         playing->speed, playing->is_paused ? " paused" : "");
    CHECK(playing->weight == 1 && playing->fade_in == 1 && !playing->is_reversed && playing->layer == NULL);
    CHECK(playing->loop_mode == CUE_LOOP_ONCE && playing->animation->priority == CUE_PRIORITY_ACTION);
}

static void pause_and_speed_show_in_the_list(World *world) {
    Notes listed = {0};
    cue_playback slam = play(world, "slam");
    step(world, 4);
    OK(cue_playback_set_paused(world->engine, slam, true));
    step(world, 4);
    OK(cue_list_playing(world->engine, world->entity, note_playing, &listed));
    OK(cue_playback_set_paused(world->engine, slam, false));
    OK(cue_playback_set_speed(world->engine, slam, 2));
    step(world, 2);
    OK(cue_list_playing(world->engine, world->entity, note_playing, &listed));
    NOTED(listed, "slam on main at 3 x1 paused;slam on main at 7 x2;");
}

static void stop_counts_what_it_ends(World *world) {
    cue_playback slam = play(world, "slam");
    size_t count = 9;
    OK(cue_stop(world->engine, world->owner, world->entity, "other", &count));
    CHECK(count == 0);
    OK(cue_stop(world->engine, world->owner, world->entity, NULL, &count));
    CHECK(count == 1);
    FAILS(CUE_ERROR_NOT_PLAYING, cue_playback_set_speed(world->engine, slam, 2));
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 stop slam cancelled;");
}

static void preempting_spares_the_given_priority(World *world) {
    size_t count = 9;
    play(world, "slam");
    OK(cue_preempt_below(world->engine, world->entity, CUE_PRIORITY_AMBIENT, NULL, &count));
    CHECK(count == 0);
    FAILS(CUE_ERROR_INVALID,
          cue_preempt_below(world->engine, world->entity, CUE_PRIORITY_TERMINAL + 1, NULL, NULL));
    OK(cue_preempt_below(world->engine, world->entity, CUE_PRIORITY_TERMINAL, NULL, &count));
    CHECK(count == 1);
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 stop slam preempted;");
}

static void revoking_stops_an_owners_playbacks(World *world) {
    play(world, "slam");
    OK(cue_owner_revoke(world->engine, world->owner));
    FAILS(CUE_ERROR_UNKNOWN_OWNER, cue_owner_revoke(world->engine, world->owner));
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 stop slam owner_revoked;");
}

static void closing_hands_over_the_last_stops(World *world) {
    size_t count;
    play(world, "slam");
    OK(cue_entity_count(world->engine, &count));
    CHECK(count == 1);
    OK(cue_batch_close_engine(world->batch));
    drain(world);
    NOTED(world->trace, "0 play slam;0 stop slam entity_removed;");
    OK(cue_entity_count(world->engine, &count));
    CHECK(count == 0);
    FAILS(CUE_ERROR_CLOSED, cue_entity_spawn(world->engine, 0, &world->entity));
    FAILS(CUE_ERROR_CLOSED, cue_batch_step(world->batch, NULL, 0, NULL, 0));
}

void playback_tests(void) {
    RUN(slam_fires_on_its_ticks);
    RUN(options_reach_the_play_event);
    RUN(a_short_array_loses_nothing);
    RUN(a_cancel_withdraws_a_keyframe_already_read);
    RUN(each_rejection_has_its_code);
    RUN(pause_and_speed_show_in_the_list);
    RUN(stop_counts_what_it_ends);
    RUN(preempting_spares_the_given_priority);
    RUN(revoking_stops_an_owners_playbacks);
    RUN(closing_hands_over_the_last_stops);
}
