// A host as it was written for the first release. It passes each struct that a host fills in, and takes
// events both ways. Never edit it, its header or its trace.

#include "cueline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char CONTROLLER[] =
    "body:\n"
    "  states:\n"
    "    walk: {animation: walk}\n"
    "    idle: {animation: idle}\n"
    "    bow: {animation: bow, moveLimit: 0.5, clientLock: {action: [JUMP]}, onStart: hush}\n";
static const char MODEL[] = "models:\n"
                            "  golem:\n"
                            "    idle: {duration: 9, loop: loop}\n"
                            "    walk: {duration: 6, loop: loop}\n"
                            "    bow: {duration: 4}\n";

static void check(cue_status status) {
    if (status != CUE_OK) {
        fprintf(stderr, "error %u: %s\n", status, cue_error_message());
        exit(EXIT_FAILURE);
    }
}

static const char *or_dash(const char *text) { return text ? text : "-"; }

static void print_event(void *tick, const cue_event *event) {
    const cue_event_data *data = &event->data;
    if (event->kind > CUE_EVENT_LIMITS) {
        return;
    }
    printf("%d tag=%d %s %s %s %s: ", *(int *)tick, (int)event->tag, or_dash(event->animation),
           or_dash(event->clip), or_dash(event->channel), or_dash(event->layer));
    if (event->kind == CUE_EVENT_PLAY) {
        printf("play for %g speed=%g blend=%g weight=%g at=%g loop=%u\n", data->play.duration_ticks,
               data->play.speed, data->play.blend_ticks, data->play.weight, data->play.position_ticks,
               data->play.loop_mode);
    } else if (event->kind == CUE_EVENT_KEYFRAME) {
        printf("keyframe %g %s [%s]\n", data->keyframe.tick, data->keyframe.label, data->keyframe.action);
    } else if (event->kind == CUE_EVENT_STOP) {
        printf("stop %u\n", data->stop_reason);
    } else if (event->kind == CUE_EVENT_STATE) {
        printf("state %s to %s\n", or_dash(data->state.from), or_dash(data->state.to));
    } else if (event->kind == CUE_EVENT_EFFECT) {
        printf("effect %u %s\n", data->effect.kind, data->effect.value);
    } else {
        printf("limits %g %u\n", data->limits.move_limit, data->limits.locks);
    }
}

static void print_playing(void *stream, const cue_playing *playing) {
    const cue_animation *animation = playing->animation;
    fprintf(stream, "playing %s at %g of %g, priority %u\n", animation->id, playing->position_ticks,
            animation->duration_ticks, animation->priority);
    for (size_t index = 0; index < animation->keyframe_count; index++) {
        fprintf(stream, "  keyframe %s\n", animation->keyframes[index]->label);
    }
}

static void print_stage(void *stream, const cue_stage *stage) {
    fprintf(stream, "stage %s, kind %u, column %u\n", stage->name, stage->kind, stage->column);
    for (size_t index = 0; index < stage->argument_count; index++) {
        fprintf(stream, "  %s=%s\n", stage->arguments[index]->name, stage->arguments[index]->value);
    }
}

static void print_diagnostic(void *stream, const cue_diagnostic *diagnostic) {
    fprintf(stream, "%s in %s:%u:%u, severity %u\n", diagnostic->code, diagnostic->file, diagnostic->line,
            diagnostic->column, diagnostic->severity);
}

static void take_events(cue_batch batch, int tick) {
    if (tick % 2 == 0) {
        cue_listener listener = CUE_LISTENER_INIT;
        listener.user_data = &tick;
        listener.on_play = listener.on_keyframe = listener.on_stop = listener.on_other = print_event;
        check(cue_batch_dispatch(batch, &listener));
        return;
    }
    cue_event events[2];
    for (size_t count = 2; count == 2;) {
        check(cue_batch_read(batch, events, sizeof *events, 2, &count));
        for (size_t index = 0; index < count; index++) {
            print_event(&tick, &events[index]);
        }
    }
}

static void define(cue_engine engine, cue_owner owner) {
    const char *faulty = "animations: {slam: {duration: soon}}";
    check(
        cue_load_bytes(engine, owner, "faulty.yml", faulty, strlen(faulty), print_diagnostic, stdout, NULL));
    check(cue_load_bytes(engine, owner, "golem.yml", MODEL, strlen(MODEL), NULL, NULL, NULL));
    check(cue_load_bytes(engine, owner, "poses.yml", CONTROLLER, strlen(CONTROLLER), NULL, NULL, NULL));

    const cue_keyframe keyframes[] = {{0, "windup", NULL}, {6, "impact", "self | freeze ticks=40"}};
    cue_definition slam = CUE_DEFINITION_INIT;
    slam.id = "slam";
    slam.clip = "slam_clip";
    slam.duration_ticks = 10;
    slam.keyframes = keyframes;
    slam.keyframe_count = 2;
    slam.priority = CUE_PRIORITY_ACTION;
    check(cue_register(engine, owner, &slam, NULL, NULL, NULL));
    check(cue_action_parse(keyframes[1].action, print_stage, NULL, stdout));
}

int main(void) {
    cue_engine engine;
    cue_owner owner;
    cue_entity boss;
    cue_batch batch;
    printf("ABI %u\n", cue_abi_version());
    check(cue_engine_new(0, &engine));
    check(cue_owner_new(engine, &owner));
    check(cue_entity_spawn(engine, 7, &boss));
    check(cue_batch_new(engine, &batch));
    define(engine, owner);
    check(cue_attach(engine, owner, boss, "poses", "golem", NULL, NULL));
    printf("an unknown animation gives %u\n", cue_play(engine, owner, boss, "slum", NULL, NULL));

    cue_fact_update moving = {0, 0, cue_number(1)};
    check(cue_fact_named("is_moving", &moving.fact));
    cue_state_options slowly = CUE_STATE_OPTIONS_INIT;
    slowly.speed = 0.5;
    cue_play_options quickly = CUE_PLAY_OPTIONS_INIT;
    quickly.speed = 2;
    quickly.blend_ticks = 3;
    quickly.channel = "arms";

    for (int tick = 0; tick < 20; tick++) {
        if (tick == 2) {
            check(cue_play(engine, owner, boss, "slam", &quickly, NULL));
        } else if (tick == 4) {
            check(cue_list_playing(engine, boss, print_playing, stdout));
        } else if (tick == 9) {
            check(cue_set_state(engine, boss, "body", "bow", &slowly));
        }
        check(cue_batch_step(batch, &boss, 1, &moving, tick == 3 ? 1 : 0));
        take_events(batch, tick);
    }
    check(cue_batch_close_engine(batch));
    take_events(batch, 20);
    check(cue_batch_free(batch));
    check(cue_engine_free(engine));
    return EXIT_SUCCESS;
}
