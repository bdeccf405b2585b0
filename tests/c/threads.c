// Two owner threads, and a third that plays.

#include "harness.h"

#include <pthread.h>
#include <string.h>

enum { HERD_SIZE = 50, TICKS = 31 };

typedef struct {
    cue_engine engine;
    cue_entity entities[HERD_SIZE];
    uint64_t tag;
    pthread_t thread;
    int counts[CUE_EVENT_STOP + 1];
} Herd;

static void count_event(void *user_data, const cue_event *event) {
    Herd *herd = user_data;
    CHECK(event->tag == herd->tag);
    herd->counts[event->kind]++;
}

static void *tend(void *user_data) {
    Herd *herd = user_data;
    CHECK(strcmp(cue_error_message(), "") == 0);
    cue_batch batch;
    cue_listener listener = CUE_LISTENER_INIT;
    listener.user_data = herd;
    listener.on_play = listener.on_keyframe = listener.on_stop = count_event;
    OK(cue_batch_new(herd->engine, &batch));
    for (int tick = 0; tick < TICKS; tick++) {
        OK(cue_batch_step(batch, herd->entities, HERD_SIZE, NULL, 0));
        OK(cue_batch_dispatch(batch, &listener));
    }
    OK(cue_batch_free(batch));
    FAILS(CUE_ERROR_STALE_HANDLE, cue_batch_free(batch));
    return NULL;
}

static void play_all(World *world, const Herd herds[2]) {
    for (int index = 0; index < 2 * HERD_SIZE; index++) {
        OK(cue_play(world->engine, world->owner, herds[index % 2].entities[index / 2], "slam", NULL, NULL));
    }
}

// Runs both herds for one slam's length. `replays` more slams are asked for while they run.
static void run_herds(World *world, Herd herds[2], int replays) {
    for (int index = 0; index < 2; index++) {
        CHECK(pthread_create(&herds[index].thread, NULL, tend, &herds[index]) == 0);
    }
    while (replays-- > 0) {
        play_all(world, herds);
    }
    for (int index = 0; index < 2; index++) {
        CHECK(pthread_join(herds[index].thread, NULL) == 0);
    }
}

static void spawn_herds(World *world, Herd herds[2]) {
    for (int index = 0; index < 2 * HERD_SIZE; index++) {
        Herd *herd = &herds[index % 2];
        herd->engine = world->engine;
        herd->tag = (uint64_t)index % 2;
        OK(cue_entity_spawn(world->engine, herd->tag, &herd->entities[index / 2]));
    }
}

static void each_thread_hears_its_own_entities_and_errors(World *world) {
    Herd herds[2] = {0};
    spawn_herds(world, herds);
    play_all(world, herds);
    FAILS(CUE_ERROR_NULL, cue_engine_new(0, NULL));
    run_herds(world, herds, 0);
    CHECK(strcmp(cue_error_message(), "`engine` is null") == 0);
    for (int index = 0; index < 2; index++) {
        const int *counts = herds[index].counts;
        CHECK(counts[CUE_EVENT_PLAY] == HERD_SIZE && counts[CUE_EVENT_STOP] == HERD_SIZE);
        CHECK(counts[CUE_EVENT_KEYFRAME] == 2 * HERD_SIZE);
    }
}

static void plays_from_a_third_thread_each_get_one_stop(World *world) {
    Herd herds[2] = {0};
    spawn_herds(world, herds);
    run_herds(world, herds, 10);
    run_herds(world, herds, 0);
    for (int index = 0; index < 2; index++) {
        const int *counts = herds[index].counts;
        CHECK(counts[CUE_EVENT_PLAY] == 10 * HERD_SIZE && counts[CUE_EVENT_STOP] == 10 * HERD_SIZE);
    }
}

static void only_a_due_entity_needs_its_owner_thread(World *world) {
    Notes found = {0};
    play(world, "slam");
    for (int tick = 0; tick <= 13; tick++) {
        size_t due[1], due_count = 0;
        if (tick == 5) {
            OK(cue_wake(world->engine, world->entity));
        }
        OK(cue_step_quiet(world->engine, &world->entity, 1, due, &due_count));
        if (due_count == 1 && due[0] == 0) {
            note(&found, "%d", tick);
            step(world, 1);
        }
    }
    NOTED(found, "0;5;12;");
    FAILS(CUE_ERROR_NULL, cue_step_quiet(world->engine, &world->entity, 1, NULL, &(size_t){0}));
}

void thread_tests(void) {
    RUN(only_a_due_entity_needs_its_owner_thread);
    RUN(each_thread_hears_its_own_entities_and_errors);
    RUN(plays_from_a_third_thread_each_get_one_stop);
}
