// Queues, seeking, and definitions that repeat or lead on.

#include "harness.h"

#include <math.h>

static cue_playback queue(World *world, const char *name, const cue_play_options *options) {
    cue_playback playback = {0};
    OK(cue_queue(world->engine, world->owner, world->entity, name, options, &playback));
    return playback;
}

static void define(World *world, const cue_definition *made) {
    Notes found = {0};
    OK(cue_register(world->engine, world->owner, made, note_diagnostic, &found, NULL));
    NOTED(found, "");
}

static void note_queued(void *notes, const cue_playing *queued) {
    note(notes, "%s on %s from %g x%g", queued->animation->id, queued->channel, queued->position_ticks,
         queued->speed);
}

static void note_number(void *notes, const cue_value *value) { note(notes, "%g", value->number); }

static void a_queued_playback_starts_as_the_one_ahead_finishes(World *world) {
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.from_ticks = 10;
    options.speed = 2;
    queue(world, "slam", NULL);
    queue(world, "slam", &options);
    Notes found = {0};
    OK(cue_list_queued(world->engine, world->entity, note_queued, &found));
    NOTED(found, "slam on main from 10 x2;");
    step(world, 45);
    NOTED(world->trace,
          "0 play slam;0 queued slam;0 keyframe windup;12 keyframe impact;30 stop slam finished;"
          "30 play slam;31 keyframe impact;40 stop slam finished;");
    OK(cue_list_queued(world->engine, world->entity, note_queued, &found));
    NOTED(found, "");
}

static void a_cancel_drops_what_waits(World *world) {
    cue_playback first = play(world, "slam"), second = queue(world, "slam", NULL);
    uint32_t state = CUE_NONE;
    OK(cue_playback_get_state(world->engine, second, &state));
    CHECK(state == CUE_PLAYBACK_PLAYING);
    OK(cue_playback_cancel(world->engine, first, NULL));
    step(world, 40);
    NOTED(world->trace, "0 play slam;0 queued slam;0 stop slam cancelled;0 dropped slam;");
    OK(cue_playback_get_state(world->engine, second, &state));
    CHECK(state == CUE_PLAYBACK_CANCELLED);
}

static void note_stop(void *notes, const cue_event *event) {
    CHECK(event->data.stop.reason == event->data.stop_reason);
    note(notes, "%s %s", event->animation, event->data.stop.is_cut_short ? "cut short" : "whole");
}

static void a_stop_says_whether_it_cut_the_playback_short(World *world) {
    cue_definition blink = definition("blink", 0);
    define(world, &blink);
    OK(cue_playback_cancel(world->engine, play(world, "slam"), NULL));
    play(world, "blink");
    Notes found = {0};
    cue_listener listener = CUE_LISTENER_INIT;
    listener.user_data = &found;
    listener.on_stop = note_stop;
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    OK(cue_batch_dispatch(world->batch, &listener));
    NOTED(found, "slam cut short;blink whole;");
}

static void a_full_queue_refuses_one_more(World *world) {
    for (int count = 0; count < 1 + 64; count++) {
        queue(world, "slam", NULL);
    }
    FAILS(CUE_ERROR_LIMIT, cue_queue(world->engine, world->owner, world->entity, "slam", NULL, NULL));
}

static void a_seek_fires_only_the_keyframe_that_it_lands_on(World *world) {
    cue_playback slam = play(world, "slam");
    step(world, 1);
    OK(cue_playback_seek(world->engine, slam, 20));
    step(world, 1);
    OK(cue_playback_seek(world->engine, slam, 12));
    step(world, 1);
    OK(cue_playback_seek(world->engine, slam, 99));
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 keyframe windup;1 change slam at 20 x1;2 change slam at 12 x1;"
                        "2 keyframe impact;3 change slam at 30 x1;3 stop slam finished;");
    FAILS(CUE_ERROR_NOT_PLAYING, cue_playback_seek(world->engine, slam, 0));
}

static void a_follower_names_its_leader(World *world) {
    cue_definition jab = definition("jab", 2);
    jab.then = "slam";
    define(world, &jab);
    cue_playback leader = play(world, "jab");
    queue(world, "jab", NULL);
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    cue_event events[4];
    size_t count = 0;
    OK(cue_batch_read(world->batch, events, sizeof *events, COUNT(events), &count));
    CHECK(count == 3 && events[1].kind == CUE_EVENT_QUEUED && events[2].kind == CUE_EVENT_QUEUED);
    CHECK(events[1].data.leader.entity == leader.entity && events[1].data.leader.serial == leader.serial);
    CHECK(events[2].data.leader.entity == 0 && events[2].data.leader.serial == 0);
    world->tick = 1;
    step(world, 2);
    NOTED(world->trace, "2 stop jab finished;2 play slam;2 keyframe windup;");
}

static void a_definition_repeats_counts_and_loops_from_a_tick(World *world) {
    cue_definition fire = definition("fire", 10);
    fire.loop_mode = CUE_LOOP_REPEAT;
    fire.loop_from_ticks = 4;
    fire.keyframes = (const cue_keyframe[]){{1, "inhale", NULL}, {5, "burn", NULL}};
    fire.keyframe_extras =
        (const cue_keyframe_extra[]){{NULL, 0, 0}, {"v.burns = (v.burns ?? 0) + 1;", 2, 7}};
    fire.keyframe_count = 2;
    define(world, &fire);
    play(world, "fire");
    step(world, 15);
    NOTED(world->trace, "0 play fire;1 keyframe inhale;5 keyframe burn;7 keyframe burn;11 keyframe burn;"
                        "13 keyframe burn;");
    Notes found = {0};
    OK(cue_get_variable(world->engine, world->entity, "burns", note_number, &found));
    NOTED(found, "4;");
}

static void bad_positions_and_repeats_are_refused(World *world) {
    cue_playback slam = play(world, "slam");
    FAILS(CUE_ERROR_INVALID, cue_playback_seek(world->engine, slam, NAN));
    FAILS(CUE_ERROR_INVALID, cue_playback_seek(world->engine, slam, -1));
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.from_ticks = NAN;
    FAILS(CUE_ERROR_INVALID, cue_queue(world->engine, world->owner, world->entity, "slam", &options, NULL));

    const cue_keyframe_extra extras[] = {{"1 +", 0, 0}, {NULL, -1, 0}, {NULL, NAN, 0}, {NULL, 1, NAN}};
    for (size_t index = 0; index < COUNT(extras); index++) {
        cue_definition bad = definition("bad", 10);
        bad.keyframes = &(const cue_keyframe){1, "mark", NULL};
        bad.keyframe_extras = &extras[index];
        bad.keyframe_count = 1;
        FAILS(CUE_ERROR_INVALID, cue_register(world->engine, world->owner, &bad, NULL, NULL, NULL));
    }
    step(world, 1);
    NOTED(world->trace, "0 play slam;0 keyframe windup;");
}

void sequence_tests(void) {
    RUN(a_queued_playback_starts_as_the_one_ahead_finishes);
    RUN(a_cancel_drops_what_waits);
    RUN(a_stop_says_whether_it_cut_the_playback_short);
    RUN(a_full_queue_refuses_one_more);
    RUN(a_seek_fires_only_the_keyframe_that_it_lands_on);
    RUN(a_follower_names_its_leader);
    RUN(a_definition_repeats_counts_and_loops_from_a_tick);
    RUN(bad_positions_and_repeats_are_refused);
}
