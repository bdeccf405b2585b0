// Plays a boss's slam and prints each callback with its tick.
//
//   make && cc examples/c/slam.c -Iinclude build/libcueline.a -lm -o build/slam && build/slam

#include <cueline.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cue_status status) {
    if (status != CUE_OK) {
        fprintf(stderr, "cueline: %s\n", cue_error_message());
        exit(EXIT_FAILURE);
    }
}

static void on_play(void *tick, const cue_event *event) {
    printf("tick %2d  play      %s\n", *(int *)tick, event->animation);
}

static void on_keyframe(void *tick, const cue_event *event) {
    printf("tick %2d  keyframe  %s\n", *(int *)tick, event->data.keyframe.label);
}

static void on_stop(void *tick, const cue_event *event) {
    printf("tick %2d  stop      %s\n", *(int *)tick, event->animation);
}

int main(void) {
    cue_engine engine;
    cue_owner plugin;
    cue_entity boss;
    cue_batch batch;
    check(cue_engine_new(0, &engine));
    check(cue_owner_new(engine, &plugin));
    check(cue_entity_spawn(engine, 0, &boss));
    check(cue_batch_new(engine, &batch));

    const cue_keyframe keyframes[] = {{.tick = 0, .label = "windup"}, {.tick = 12, .label = "impact"}};
    cue_definition slam = CUE_DEFINITION_INIT;
    slam.id = "slam";
    slam.duration_ticks = 30;
    slam.keyframes = keyframes;
    slam.keyframe_count = 2;
    check(cue_register(engine, plugin, &slam, NULL, NULL, NULL));
    check(cue_play(engine, plugin, boss, "slam", NULL, NULL));

    int tick;
    cue_listener listener = CUE_LISTENER_INIT;
    listener.user_data = &tick;
    listener.on_play = on_play;
    listener.on_keyframe = on_keyframe;
    listener.on_stop = on_stop;
    for (tick = 0; tick <= 30; tick++) {
        check(cue_batch_step(batch, &boss, 1, NULL, 0));
        check(cue_batch_dispatch(batch, &listener));
    }

    check(cue_batch_free(batch));
    check(cue_engine_free(engine));
    return EXIT_SUCCESS;
}
