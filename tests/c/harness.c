#include "harness.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static atomic_int failed_checks;
static int passed_tests, failed_tests;

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
        failed_checks++;
    }
}

void check_status(cue_status actual, cue_status expected, const char *call, const char *file, int line) {
    if (actual != expected) {
        fprintf(stderr, "%s:%d: %s gave %u, not %u: %s\n", file, line, call, actual, expected,
                cue_error_message());
        failed_checks++;
    }
}

void check_notes(Notes *notes, const char *expected, const char *file, int line) {
    if (strcmp(notes->text, expected) != 0) {
        fprintf(stderr, "%s:%d:\n  expected %s\n  but got  %s\n", file, line, expected, notes->text);
        failed_checks++;
    }
    notes->text[0] = '\0';
}

void note(Notes *notes, const char *format, ...) {
    char item[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    size_t used = strlen(notes->text), room = sizeof notes->text - used;
    CHECK((size_t)snprintf(notes->text + used, room, "%s;", item) < room);
}

const char *or_null(const char *text) { return text ? text : "null"; }

void note_text(void *notes, const char *text) { note(notes, "%s", text); }

void note_diagnostic(void *notes, const cue_diagnostic *diagnostic) {
    CHECK(strstr(diagnostic->rendered, diagnostic->message) != NULL);
    static const char *const SEVERITIES[] = {
        [CUE_SEVERITY_ERROR] = "error", [CUE_SEVERITY_WARNING] = "warning", [CUE_SEVERITY_NOTE] = "note"};
    note(notes, "%s %s %s:%u:%u", SEVERITIES[diagnostic->severity], diagnostic->code,
         or_null(diagnostic->file), diagnostic->line, diagnostic->column);
}

void note_animation(void *notes, const cue_animation *animation) {
    note(notes, "%s as %s for %g", animation->id, animation->clip, animation->duration_ticks);
    for (size_t index = 0; index < animation->keyframe_count; index++) {
        note(notes, "%s at %g", animation->keyframes[index]->label, animation->keyframes[index]->tick);
    }
}

void trace_event(void *user_data, const cue_event *event) {
    static const char *const reasons[] = {"finished",   "cancelled",   "replaced",       "preempted",
                                          "state_left", "weight_zero", "entity_removed", "owner_revoked"};
    static const char *const effects[] = {"sound", "particle", "command", "event", "script"};
    World *world = user_data;
    Notes *trace = &world->trace;
    const cue_event_data *data = &event->data;
    int tick = world->tick;
    switch ((cue_event_kind)event->kind) {
    case CUE_EVENT_PLAY:
        note(trace, "%d play %s", tick, event->animation);
        break;
    case CUE_EVENT_KEYFRAME:
        note(trace, "%d keyframe %s", tick, data->keyframe.label);
        break;
    case CUE_EVENT_STOP:
        note(trace, "%d stop %s %s", tick, event->animation, reasons[data->stop_reason]);
        break;
    case CUE_EVENT_STATE:
        note(trace, "%d state %s %s>%s", tick, event->layer, or_null(data->state.from),
             or_null(data->state.to));
        break;
    case CUE_EVENT_EFFECT:
        note(trace, "%d %s %s at %s", tick, effects[data->effect.kind], data->effect.value,
             or_null(data->effect.locator));
        break;
    case CUE_EVENT_LIMITS:
        note(trace, "%d limits %g %u", tick, data->limits.move_limit, data->limits.locks);
        break;
    case CUE_EVENT_ROOT_MOTION:
        note(trace, "%d move %.2f %.2f %.2f %.2f", tick, data->root_motion.x_blocks,
             data->root_motion.y_blocks, data->root_motion.z_blocks, data->root_motion.yaw_degrees);
        break;
    case CUE_EVENT_MODEL:
        note(trace, "%d model %s", tick, data->model);
        break;
    case CUE_EVENT_CORPSE_EXPIRED:
        note(trace, "%d corpse_expired", tick);
        break;
    case CUE_EVENT_WARNING:
        note(trace, "%d warning %s", tick, data->warning);
        break;
    case CUE_EVENT_CHANGE:
        note(trace, "%d change %s at %g x%g%s", tick, event->animation, data->change.position_ticks,
             data->change.speed, data->change.is_paused ? " paused" : "");
        break;
    case CUE_EVENT_QUEUED:
        note(trace, "%d queued %s", tick, event->animation);
        break;
    case CUE_EVENT_DROPPED:
        note(trace, "%d dropped %s", tick, event->animation);
        break;
    }
}

cue_listener tracer(World *world) {
    cue_listener listener = CUE_LISTENER_INIT;
    listener.user_data = world;
    listener.on_play = listener.on_keyframe = listener.on_stop = listener.on_other = trace_event;
    return listener;
}

cue_definition definition(const char *id, double duration_ticks) {
    cue_definition made = CUE_DEFINITION_INIT;
    made.id = id;
    made.duration_ticks = duration_ticks;
    return made;
}

static void note_problem(void *notes, const cue_diagnostic *diagnostic) {
    if (diagnostic->severity != CUE_SEVERITY_NOTE) {
        note_diagnostic(notes, diagnostic);
    }
}

void load(World *world, const char *name, const char *text) {
    Notes found = {0};
    OK(cue_load_bytes(world->engine, world->owner, name, text, strlen(text), note_problem, &found, NULL));
    NOTED(found, "");
}

cue_playback play(World *world, const char *name) {
    cue_playback playback = {0};
    OK(cue_play(world->engine, world->owner, world->entity, name, NULL, &playback));
    return playback;
}

cue_fact fact(const char *name) {
    cue_fact found = 0;
    OK(cue_fact_named(name, &found));
    return found;
}

void drain(World *world) {
    cue_listener listener = tracer(world);
    OK(cue_batch_dispatch(world->batch, &listener));
}

static void step_once(World *world, const cue_fact_update *update) {
    OK(cue_batch_step(world->batch, &world->entity, 1, update, update ? 1 : 0));
    drain(world);
    world->tick++;
}

void step_with(World *world, const char *fact_name, cue_value value) {
    step_once(world, &(cue_fact_update){.position = 0, .fact = fact(fact_name), .value = value});
}

void step(World *world, int count) {
    while (count-- > 0) {
        step_once(world, NULL);
    }
}

void run(void (*test)(World *), const char *name) {
    int failed_before = failed_checks;
    World world = {0};
    OK(cue_engine_new(0, &world.engine));
    OK(cue_owner_new(world.engine, &world.owner));
    OK(cue_batch_new(world.engine, &world.batch));
    OK(cue_entity_spawn(world.engine, 7, &world.entity));
    cue_definition slam = definition("slam", 30);
    slam.priority = CUE_PRIORITY_ACTION;
    slam.keyframes = (const cue_keyframe[]){{12, "impact", "nearby radius=4 | ignite"}, {0, "windup", NULL}};
    slam.keyframe_count = 2;
    OK(cue_register(world.engine, world.owner, &slam, NULL, NULL, NULL));

    test(&world);

    // Some tests free these themselves.
    cue_batch_free(world.batch);
    cue_engine_free(world.engine);
    if (failed_checks == failed_before) {
        passed_tests++;
    } else {
        fprintf(stderr, "FAILED %s\n", name);
        failed_tests++;
    }
}

int main(void) {
    layout_tests();
    playback_tests();
    sequence_tests();
    callback_tests();
    registry_tests();
    controller_tests();
    saving_tests();
    pose_tests();
    action_tests();
    authoring_tests();
    misuse_tests();
    thread_tests();
    printf("C: %d passed, %d failed\n", passed_tests, failed_tests);
    return failed_tests != 0;
}
