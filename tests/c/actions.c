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

static void numbers_come_within_their_ranges(World *world) {
    OK(cue_action_parse("knockback up=50", note_stage, NULL, &world->trace));
    OK(cue_action_resolve("nearby radius=%r%", 0, "radius", "1000", note_text, NULL, &world->trace));
    NOTED(world->trace, "action knockback@1;strength=1@1;up=3.9@11;64;");
}

static void note_if_it_starts_with_se(void *notes, const char *name) {
    if (name[0] == 's' && name[1] == 'e') {
        note_text(notes, name);
    }
}

static void the_built_in_stages_are_listed(World *world) {
    OK(cue_list_builtin_stages(note_if_it_starts_with_se, &world->trace));
    NOTED(world->trace, "self;send_message;send_title;send_action_bar;set_state;set_variable;set_open;");
}

static void note_both_readings(void *notes, const cue_stage *stage) {
    note_stage(notes, stage);
    if (stage->builtin) {
        const cue_builtin_stage *builtin = stage->builtin;
        note(notes, "%s, %zu, %s", builtin->kind == CUE_STAGE_SOURCE ? "source" : "other",
             builtin->argument_count, builtin->arguments[0]->value);
    }
    if (stage->builtin_fault) {
        note_diagnostic(notes, stage->builtin_fault);
    }
}

static void a_newer_built_in_leaves_its_name_to_a_plugin(World *world) {
    OK(cue_action_parse("self | cone size=3", note_both_readings, NULL, &world->trace));
    NOTED(world->trace, "source self@1;custom cone@8;size=3@13;error bad-action null:1:8;");
    OK(cue_action_parse("at bone=tip", note_both_readings, NULL, &world->trace));
    NOTED(world->trace, "custom at@1;bone=tip@4;source, 1, tip;");
    const char *line = "cone radius=%r% angle=90";
    OK(cue_action_resolve(line, 0, "radius", "1000", note_text, NULL, &world->trace));
    OK(cue_action_resolve_builtin(line, 0, "radius", "1000", note_text, NULL, &world->trace));
    NOTED(world->trace, "1000;64;");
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
    RUN(numbers_come_within_their_ranges);
    RUN(the_built_in_stages_are_listed);
    RUN(a_newer_built_in_leaves_its_name_to_a_plugin);
    RUN(a_keyframe_carries_its_line);
}
