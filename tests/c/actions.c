// Action lines in parsed form.

#include "harness.h"

static void note_stage(void *notes, const cue_stage *stage) {
    static const char *const kinds[] = {"source", "gate", "action", "custom"};
    note(notes, "%s %s@%u", kinds[stage->kind], stage->name, stage->column);
    for (size_t index = 0; index < stage->argument_count; index++) {
        const cue_argument *argument = stage->arguments[index];
        note(notes, "%s=%s@%u", argument->name, argument->value, argument->column);
    }
}

static void a_line_comes_in_normal_form(World *world) {
    OK(cue_action_parse("self | chance 25% | ignite | Glow Hue=red", note_stage, NULL, &world->trace));
    NOTED(world->trace, "source self@1;gate chance@8;chance=0.25@15;action ignite@21;duration=100@21;"
                        "custom glow@30;hue=red@35;");
    OK(cue_action_parse("", note_stage, NULL, &world->trace));
    NOTED(world->trace, "");
}

static void a_fault_has_its_column(World *world) {
    FAILS(CUE_ERROR_INVALID,
          cue_action_parse("self | chance lots", note_stage, note_diagnostic, &world->trace));
    NOTED(world->trace, "error bad-action null:1:15;");
}

static void a_filled_placeholder_is_checked(World *world) {
    const char *line = "self | ignite duration=%burn%";
    Notes *found = &world->trace;
    OK(cue_action_resolve(line, 1, "duration", "2s", note_text, note_diagnostic, found));
    FAILS(CUE_ERROR_INVALID,
          cue_action_resolve(line, 1, "duration", "long", note_text, note_diagnostic, found));
    FAILS(CUE_ERROR_INVALID,
          cue_action_resolve(line, 2, "duration", "2s", note_text, note_diagnostic, found));
    NOTED(*found, "40;error bad-action null:1:15;");
}

static void note_action(void *notes, const cue_event *event) {
    note_text(notes, event->data.keyframe.action);
}

static void a_keyframe_carries_its_line(World *world) {
    cue_listener listener = CUE_LISTENER_INIT;
    listener.user_data = &world->trace;
    listener.on_keyframe = note_action;
    play(world, "slam");
    for (int tick = 0; tick <= 12; tick++) {
        OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));
        OK(cue_batch_dispatch(world->batch, &listener));
    }
    NOTED(world->trace, ";nearby radius=4 | ignite;");
}

void action_tests(void) {
    RUN(a_line_comes_in_normal_form);
    RUN(a_fault_has_its_column);
    RUN(a_filled_placeholder_is_checked);
    RUN(a_keyframe_carries_its_line);
}
