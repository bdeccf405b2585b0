// The layouts that compiled hosts rely on, and hosts built against an earlier or a later header.

#include "harness.h"

#include <ctype.h>
#include <string.h>

#define SIZE(type, bytes) _Static_assert(sizeof(type) == (bytes), #type)
#define AT(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #type "." #field)

#if UINTPTR_MAX == UINT64_MAX
SIZE(cue_head, 8);
AT(cue_head, stamp, 4);
SIZE(cue_playback, 16);
AT(cue_playback, serial, 8);
SIZE(cue_value, 16);
AT(cue_value, number, 4);
AT(cue_value, text, 8);
SIZE(cue_fact_update, 32);
AT(cue_fact_update, fact, 8);
AT(cue_fact_update, value, 16);
SIZE(cue_fact_value, 24);
AT(cue_fact_value, value, 8);
SIZE(cue_keyframe, 24);
AT(cue_keyframe, label, 8);
AT(cue_keyframe, action, 16);
SIZE(cue_keyframe_extra, 24);
AT(cue_keyframe_extra, every_ticks, 8);
AT(cue_keyframe_extra, until_tick, 16);
SIZE(cue_definition, 104);
AT(cue_definition, id, 8);
AT(cue_definition, clip, 16);
AT(cue_definition, duration_ticks, 24);
AT(cue_definition, keyframes, 32);
AT(cue_definition, keyframe_count, 40);
AT(cue_definition, keyframe_size, 48);
AT(cue_definition, loop_mode, 52);
AT(cue_definition, priority, 56);
AT(cue_definition, conflict_policy, 60);
AT(cue_definition, then, 64);
AT(cue_definition, loop_from_ticks, 72);
AT(cue_definition, keyframe_extras, 80);
AT(cue_definition, keyframe_extra_size, 88);
AT(cue_definition, root_motion, 96);
SIZE(cue_placement, 64);
AT(cue_placement, entity, 8);
AT(cue_placement, feet, 16);
AT(cue_placement, yaw_degrees, 40);
AT(cue_placement, scale, 44);
AT(cue_placement, playback, 48);
SIZE(cue_shape, 40);
AT(cue_shape, kind, 8);
AT(cue_shape, bone, 16);
AT(cue_shape, radius_blocks, 24);
AT(cue_shape, angle_degrees, 32);
SIZE(cue_matrix, 48);
SIZE(cue_location, 40);
AT(cue_location, rotation, 24);
SIZE(cue_bounds, 48);
AT(cue_bounds, max, 24);
SIZE(cue_target, 56);
AT(cue_target, bounds, 8);
SIZE(cue_volume, 144);
AT(cue_volume, origin, 8);
AT(cue_volume, edges, 32);
AT(cue_volume, forward, 104);
AT(cue_volume, radius_blocks, 128);
AT(cue_volume, angle_degrees, 136);
SIZE(cue_node, 24);
AT(cue_node, bone, 8);
AT(cue_node, kind, 16);
AT(cue_node, parent, 20);
SIZE(cue_cube, 64);
AT(cue_cube, matrix, 8);
AT(cue_cube, node, 56);
SIZE(cue_skeleton, 32);
AT(cue_skeleton, node_count, 8);
AT(cue_skeleton, cubes, 16);
AT(cue_skeleton, cube_count, 24);
SIZE(cue_play_options, 48);
AT(cue_play_options, speed, 8);
AT(cue_play_options, blend_ticks, 16);
AT(cue_play_options, channel, 24);
AT(cue_play_options, loop_mode, 32);
AT(cue_play_options, keep_ticks, 36);
AT(cue_play_options, from_ticks, 40);
SIZE(cue_state_options, 24);
AT(cue_state_options, speed, 8);
AT(cue_state_options, cancel_on_move_after_ticks, 16);
AT(cue_state_options, needs_fresh_move, 20);
SIZE(cue_listener, 48);
AT(cue_listener, user_data, 8);
AT(cue_listener, on_play, 16);
AT(cue_listener, on_keyframe, 24);
AT(cue_listener, on_stop, 32);
AT(cue_listener, on_other, 40);
SIZE(cue_event, 120);
AT(cue_event, index, 4);
AT(cue_event, entity, 8);
AT(cue_event, tag, 16);
AT(cue_event, playback, 24);
AT(cue_event, animation, 40);
AT(cue_event, clip, 48);
AT(cue_event, channel, 56);
AT(cue_event, layer, 64);
AT(cue_event, data, 72);
SIZE(cue_play_data, 32);
AT(cue_play_data, speed, 8);
AT(cue_play_data, blend_ticks, 16);
AT(cue_play_data, weight, 20);
AT(cue_play_data, position_ticks, 24);
AT(cue_play_data, loop_mode, 28);
SIZE(cue_stop_data, 8);
AT(cue_stop_data, is_cut_short, 4);
SIZE(cue_change_data, 16);
AT(cue_change_data, position_ticks, 8);
AT(cue_change_data, is_paused, 12);
SIZE(cue_state_data, 16);
AT(cue_state_data, to, 8);
SIZE(cue_effect_data, 24);
AT(cue_effect_data, locator, 8);
AT(cue_effect_data, kind, 16);
SIZE(cue_limits_data, 8);
AT(cue_limits_data, locks, 4);
SIZE(cue_root_motion_data, 16);
AT(cue_root_motion_data, y_blocks, 4);
AT(cue_root_motion_data, z_blocks, 8);
AT(cue_root_motion_data, yaw_degrees, 12);
SIZE(cue_diagnostic, 56);
AT(cue_diagnostic, message, 8);
AT(cue_diagnostic, suggestion, 16);
AT(cue_diagnostic, file, 24);
AT(cue_diagnostic, rendered, 32);
AT(cue_diagnostic, severity, 40);
AT(cue_diagnostic, line, 44);
AT(cue_diagnostic, column, 48);
SIZE(cue_animation, 56);
AT(cue_animation, clip, 8);
AT(cue_animation, duration_ticks, 16);
AT(cue_animation, keyframes, 24);
AT(cue_animation, keyframe_count, 32);
AT(cue_animation, loop_mode, 40);
AT(cue_animation, priority, 44);
AT(cue_animation, conflict_policy, 48);
SIZE(cue_playing, 72);
AT(cue_playing, animation, 16);
AT(cue_playing, channel, 24);
AT(cue_playing, layer, 32);
AT(cue_playing, position_ticks, 40);
AT(cue_playing, speed, 48);
AT(cue_playing, weight, 56);
AT(cue_playing, fade_in, 60);
AT(cue_playing, loop_mode, 64);
AT(cue_playing, is_reversed, 68);
AT(cue_playing, is_paused, 69);
SIZE(cue_layer_state, 16);
AT(cue_layer_state, state, 8);

SIZE(cue_explanation, 16);
AT(cue_explanation, json, 8);

SIZE(cue_recording, 32);
AT(cue_recording, warnings, 8);
AT(cue_recording, warning_count, 16);
AT(cue_recording, ticks, 24);
AT(cue_recording, is_cut_short, 28);
SIZE(cue_argument, 24);
AT(cue_argument, value, 8);
AT(cue_argument, column, 16);
SIZE(cue_builtin_stage, 24);
AT(cue_builtin_stage, argument_count, 8);
AT(cue_builtin_stage, kind, 16);
SIZE(cue_stage, 48);
AT(cue_stage, arguments, 8);
AT(cue_stage, argument_count, 16);
AT(cue_stage, kind, 24);
AT(cue_stage, column, 28);
AT(cue_stage, builtin, 32);
AT(cue_stage, builtin_fault, 40);
AT(cue_entity_summary, facts_read_count, 8);
AT(cue_entity_summary, has_controller, 16);
AT(cue_entity_summary, has_model, 17);
AT(cue_entity_summary, has_variables, 18);
AT(cue_entity_summary, controller, 24);
AT(cue_entity_summary, model, 32);
#endif

static void the_library_matches_the_header(World *world) {
    (void)world;
    CHECK(cue_abi_version() == CUE_ABI_VERSION);
    CHECK(isdigit((unsigned char)cue_version()[0]) && strchr(cue_version(), '.') != NULL);
}

static void longer_options_pass_unless_they_use_the_new_field(World *world) {
    struct {
        cue_play_options known;
        uint64_t added;
    } options = {CUE_PLAY_OPTIONS_INIT, 1};
    options.known.head.size = sizeof options;
    FAILS(CUE_ERROR_INVALID,
          cue_play(world->engine, world->owner, world->entity, "slam", &options.known, NULL));
    options.added = 0;
    OK(cue_play(world->engine, world->owner, world->entity, "slam", &options.known, NULL));
}

static void fields_past_an_older_size_are_not_read(World *world) {
    cue_definition jab = definition("jab", 3);
    jab.head.size = offsetof(cue_definition, then);
    jab.then = "slam";
    OK(cue_register(world->engine, world->owner, &jab, NULL, NULL, NULL));
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.head.size = offsetof(cue_play_options, from_ticks);
    options.from_ticks = 2;
    OK(cue_play(world->engine, world->owner, world->entity, "jab", &options, NULL));
    step(world, 5);
    NOTED(world->trace, "0 play jab;3 stop jab finished;");
}

static void longer_array_elements_are_stepped_over(World *world) {
    const struct {
        cue_keyframe known;
        uint64_t added;
    } keyframes[] = {{{0, "one", NULL}, 0}, {{0, "two", NULL}, 0}};
    cue_definition twice = definition("twice", 5);
    twice.keyframes = &keyframes[0].known;
    twice.keyframe_size = sizeof *keyframes;
    const struct {
        cue_keyframe_extra known;
        uint64_t added;
    } extras[] = {{{NULL, 0, 0}, 0}, {{NULL, 2, 0}, 0}};
    twice.keyframe_extras = &extras[0].known;
    twice.keyframe_extra_size = sizeof *extras;
    twice.keyframe_count = COUNT(keyframes);
    OK(cue_register(world->engine, world->owner, &twice, NULL, NULL, NULL));
    play(world, "twice");
    OK(cue_batch_step(world->batch, &world->entity, 1, NULL, 0));

    struct {
        cue_event known;
        uint64_t added;
    } events[4];
    memset(events, 0xff, sizeof events);
    size_t count = 0;
    OK(cue_batch_read(world->batch, &events[0].known, sizeof *events, COUNT(events), &count));
    for (size_t index = 0; index < count; index++) {
        trace_event(world, &events[index].known);
        CHECK(events[index].added == 0);
    }
    NOTED(world->trace, "0 play twice;0 keyframe one;0 keyframe two;");
    CHECK(events[3].known.kind == UINT32_MAX);
    world->tick = 1;
    step(world, 2);
    NOTED(world->trace, "2 keyframe two;");
}

void layout_tests(void) {
    RUN(the_library_matches_the_header);
    RUN(longer_options_pass_unless_they_use_the_new_field);
    RUN(fields_past_an_older_size_are_not_read);
    RUN(longer_array_elements_are_stepped_over);
}
