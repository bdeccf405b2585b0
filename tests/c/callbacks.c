// What a callback may do to the batch that is calling it.

#include "harness.h"

static void play_slam_with(World *world, cue_event_callback on_play) {
    cue_listener listener = tracer(world);
    listener.on_play = on_play;
    play(world, "slam");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    OK(cue_batch_dispatch(world->batch, &listener));
}

static void null_callbacks_are_skipped(World *world) {
    play_slam_with(world, NULL);
    NOTED(world->trace, "0 keyframe windup;");
}

static void cancel_and_flush(void *user_data, const cue_event *event) {
    World *world = user_data;
    OK(cue_playback_cancel(world->engine, event->playback, NULL));
    OK(cue_batch_flush(world->batch, event->entity));
    trace_event(world, event);
}

static void a_cancel_drops_the_buffered_keyframe(World *world) {
    play_slam_with(world, cancel_and_flush);
    NOTED(world->trace, "0 play slam;0 stop slam cancelled;");
}

static void remove_and_dispatch(void *user_data, const cue_event *event) {
    World *world = user_data;
    OK(cue_batch_remove(world->batch, event->entity));
    drain(world);
    trace_event(world, event);
}

static void a_removal_joins_the_running_dispatch(World *world) {
    play_slam_with(world, remove_and_dispatch);
    NOTED(world->trace, "0 play slam;0 stop slam entity_removed;");
}

static void step_and_read(void *user_data, const cue_event *event) {
    World *world = user_data;
    cue_event next;
    size_t count;
    drain(world);
    FAILS(CUE_ERROR_BUSY, cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
    FAILS(CUE_ERROR_BUSY, cue_batch_read(world->batch, &next, sizeof next, 1, &count));
    trace_event(world, event);
}

static void a_nested_step_is_refused(World *world) {
    play_slam_with(world, step_and_read);
    NOTED(world->trace, "0 play slam;0 keyframe windup;");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
}

static void free_everything(void *user_data, const cue_event *event) {
    World *world = user_data;
    OK(cue_batch_close_engine(world->batch));
    OK(cue_batch_free(world->batch));
    OK(cue_engine_free(world->engine));
    trace_event(world, event);
}

static void a_free_ends_the_dispatch_but_not_the_strings(World *world) {
    play_slam_with(world, free_everything);
    NOTED(world->trace, "0 play slam;");
}

static void replace_and_look(void *user_data, const cue_event *event) {
    World *world = user_data;
    cue_definition other = definition("slam", 5);
    OK(cue_register(world->engine, world->owner, &other, NULL, NULL, NULL));
    OK(cue_batch_get_animation(world->batch, event->index, note_animation, &world->trace));
}

static void an_event_keeps_the_definition_it_began_with(World *world) {
    play_slam_with(world, replace_and_look);
    NOTED(world->trace, "slam as slam for 30;windup at 0;impact at 12;0 keyframe windup;");
}

void callback_tests(void) {
    RUN(null_callbacks_are_skipped);
    RUN(a_cancel_drops_the_buffered_keyframe);
    RUN(a_removal_joins_the_running_dispatch);
    RUN(a_nested_step_is_refused);
    RUN(a_free_ends_the_dispatch_but_not_the_strings);
    RUN(an_event_keeps_the_definition_it_began_with);
}
