#include "calls.h"

#include "cueline.h"
#include "draw.h"
#include "files.h"
#include "trace.h"

#include <string.h>

enum { MAX_ENTITIES = 6, KEPT_ENGINE_ENTITIES = 2, MAX_DEPTH = 3 };

// An engine that has loaded the good files.
struct World {
    cue_engine engine;
    cue_owner owners[2];
};

static struct World kept;

static struct Host {
    struct World world;
    // The next sequence will use this engine too, so no call may leave a mark on it.
    bool is_engine_kept;
    cue_batch batches[2];
    cue_entity entities[MAX_ENTITIES];
    unsigned entity_count;
    cue_playback playbacks[2];
    // One for each of `DEFINITIONS`.
    cue_registration registrations[COUNT(DEFINITIONS)];
    // A hash of each play, less that of each stop.
    uint64_t open_playbacks;
    // The latest entity that was saved, cut short if it is longer.
    uint8_t saved[2048];
    size_t saved_bytes;
    // Of calls made inside callbacks.
    int depth;
} host;

static void make_call(void);

// Flips one bit. The result never leads from another engine to the kept one.
static uint64_t spoil(uint64_t handle) {
    const uint64_t wrong = handle ^ (uint64_t)1 << draw() % 64;
    return wrong == kept.engine ? 0 : wrong;
}

static uint64_t draw_handle(uint64_t right) { return is_mistake() ? spoil(right) : right; }

static cue_value draw_value(void) {
    cue_value value = cue_number(draw() % 2 ? (float)draw_number() : 0);
    value.kind = draw() % 4 ? CUE_VALUE_NUMBER : draw_code(3);
    value.text = value.kind == CUE_VALUE_NUMBER ? NULL : TEXT(STATES);
    return value;
}

static cue_fact draw_fact(void) {
    cue_fact fact = 0;
    check(cue_fact_named(TEXT(FACTS), &fact));
    return draw_handle(fact);
}

static void keep_saved(void *unused, const void *bytes, size_t byte_count) {
    (void)unused;
    host.saved_bytes = byte_count < sizeof host.saved ? byte_count : sizeof host.saved;
    memcpy(host.saved, bytes, host.saved_bytes);
}

static void hear(void *unused, const cue_event *event) {
    const cue_event_data *data = &event->data;
    uint64_t hash = (event->playback.entity * 0x9E3779B97F4A7C15u + 1) * (2 * event->playback.serial + 1);
    say("\n  event %u of %u", (unsigned)event->kind, (unsigned)event->tag);
    say_text(unused, event->animation);
    if (event->kind == CUE_EVENT_PLAY) {
        host.open_playbacks += hash;
        say_number(data->play.weight);
        say_number(data->play.position_ticks);
    } else if (event->kind == CUE_EVENT_STOP) {
        host.open_playbacks -= hash;
        say(" %u", (unsigned)data->stop_reason);
    } else if (event->kind == CUE_EVENT_KEYFRAME) {
        say_text(unused, data->keyframe.label);
    } else if (event->kind == CUE_EVENT_CHANGE) {
        say_number(data->change.position_ticks);
        say_number(data->change.speed);
    } else if (event->kind == CUE_EVENT_STATE) {
        say_text(unused, data->state.to);
    } else if (event->kind == CUE_EVENT_ROOT_MOTION) {
        say_number(data->root_motion.x_blocks);
        say_number(data->root_motion.z_blocks);
    } else if (event->kind == CUE_EVENT_WARNING) {
        require(!strstr(data->warning, "internal error"), data->warning);
    }
}

static void hear_and_call(void *unused, const cue_event *event) {
    hear(unused, event);
    if (host.depth < MAX_DEPTH && is_mistake()) {
        host.depth++;
        make_call();
        host.depth--;
        // What an event points to must outlive the calls of its callback.
        say_text(unused, event->clip);
    }
}

static void take_events(cue_batch batch) {
    cue_listener listener = CUE_LISTENER_INIT;
    listener.on_play = listener.on_keyframe = listener.on_stop = listener.on_other = hear_and_call;
    if (draw() % 2) {
        check(cue_batch_dispatch(batch, &listener));
        return;
    }
    cue_event events[3];
    size_t count = 0;
    while (check(cue_batch_read(batch, events, sizeof *events, COUNT(events), &count)) && count > 0) {
        for (size_t index = 0; index < count; index++) {
            hear(NULL, &events[index]);
        }
    }
}

static void step(cue_batch batch) {
    cue_fact_update update = {0};
    const bool has_update = draw() % 2;
    if (has_update) {
        update.position = draw_code(host.entity_count);
        update.fact = draw_fact();
        update.value = draw_value();
    }
    const size_t count = is_mistake() ? draw() % host.entity_count : host.entity_count;
    const int steps = draw() % 8 < 7 ? 1 : host.is_engine_kept ? 10 : 40;
    for (int number = 0; number < steps; number++) {
        check(cue_batch_step(batch, host.entities, count, &update, has_update && number == 0));
        take_events(batch);
    }
}

static void step_only_the_due(cue_engine engine, cue_batch batch) {
    size_t positions[MAX_ENTITIES], count = 0;
    cue_entity due[MAX_ENTITIES];
    if (check(cue_step_quiet(engine, host.entities, host.entity_count, positions, &count))) {
        for (size_t index = 0; index < count; index++) {
            require(positions[index] < host.entity_count, "a due entity was not listed");
            due[index] = host.entities[positions[index]];
        }
        check(cue_batch_step(batch, due, count, NULL, 0));
        take_events(batch);
    }
}

static void spawn(unsigned number) {
    // On a kept engine, the seed that an entity gets by itself depends on the earlier sequences.
    if (check(cue_entity_spawn(host.world.engine, number, &host.entities[number])) && host.is_engine_kept) {
        check(cue_set_seed(host.world.engine, host.entities[number], number));
    }
}

static void load(cue_engine engine, cue_owner owner, size_t file) {
    const char *text = FILES[file].text;
    check(cue_load_bytes(engine, owner, FILES[file].name, text, strlen(text), say_diagnostic, NULL, NULL));
}

static void define(cue_engine engine, cue_owner owner) {
    cue_keyframe keyframe = {0, "mark", NULL};
    cue_definition definition = CUE_DEFINITION_INIT;
    keyframe.tick = draw_number();
    keyframe.action = TEXT(ACTIONS);
    const size_t number = draw() % (host.is_engine_kept ? UNLINKED_DEFINITIONS : COUNT(DEFINITIONS));
    definition.id = host.is_engine_kept ? DEFINITIONS[number] : draw_text(&DEFINITIONS[number], 1);
    definition.duration_ticks = draw_number();
    definition.loop_mode = draw_code(4);
    definition.priority = draw_code(5);
    definition.conflict_policy = draw_code(2);
    definition.keyframes = &keyframe;
    definition.keyframe_count = 1;
    cue_keyframe_extra extra = {NULL, 0, 0};
    if (draw() % 2) {
        definition.then = TEXT(ANIMATIONS);
        definition.loop_from_ticks = draw_number();
        definition.keyframe_extras = &extra;
        extra.molang = TEXT(EXPRESSIONS);
        extra.every_ticks = draw_number();
        extra.until_tick = draw_number();
    }
    if (draw() % 4 == 0) {
        definition.clip = "golem/walk";
        definition.root_motion = TEXT(BONES);
    }
    // Some of these are the sizes of older headers, and the last is too small for any.
    definition.head.size -= is_mistake() ? 8 * (draw() % 7) : 0;
    const cue_registration earlier = host.registrations[number];
    if (check(cue_register(engine, owner, &definition, say_diagnostic, NULL, &host.registrations[number])) &&
        host.is_engine_kept) {
        // Another owner's would stay.
        check(cue_unregister(engine, earlier, NULL));
    }
}

static void play(cue_engine engine, cue_owner owner, cue_entity entity, cue_playback *playback) {
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.speed = draw_number();
    options.blend_ticks = draw_number();
    options.channel = TEXT(CHANNELS);
    options.loop_mode = draw() % 4 ? CUE_NONE : draw_code(4);
    options.keep_ticks = draw() % 4 ? CUE_NONE : draw_code(30);
    options.from_ticks = draw() % 4 ? 0 : draw_number();
    const bool may_wait = draw() % 3 == 0;
    check((may_wait ? cue_queue : cue_play)(engine, owner, entity, TEXT(ANIMATIONS), &options, playback));
}

static void restore(cue_engine engine, cue_owner owner, cue_entity entity) {
    if (host.saved_bytes == 0) {
        check(cue_entity_save(engine, host.entities[0], keep_saved, NULL));
    }
    if (is_mistake()) {
        host.saved[draw()] ^= 1;
    }
    check(cue_entity_restore(engine, owner, entity, host.saved, host.saved_bytes, say_diagnostic, NULL));
}

static void request_state(cue_engine engine, cue_entity entity) {
    const char *const state = TEXT(STATES);
    cue_state_options options = CUE_STATE_OPTIONS_INIT;
    options.speed = draw_number();
    options.cancel_on_move_after_ticks = draw_code(5);
    check(cue_set_state(engine, entity, TEXT(LAYERS), state, &options));
}

static void ask_pose(cue_engine engine, cue_entity entity) {
    cue_matrix matrices[2] = {0};
    size_t count = 0;
    check(cue_pose(engine, entity, matrices, draw() % (COUNT(matrices) + 1), &count));
    say_number(matrices[1].columns[9]);
    check(cue_get_skeleton(engine, entity, say_skeleton, NULL));
    check(cue_list_pose_warnings(engine, entity, say_text, NULL));
}

static void ask_hits(cue_engine engine, cue_entity entity, cue_playback playback) {
    cue_placement placement = CUE_PLACEMENT_INIT;
    placement.entity = entity;
    placement.playback = playback;
    placement.feet[0] = draw_number();
    placement.yaw_degrees = (float)draw_number() * 33;
    placement.scale = (float)draw_number();
    cue_shape shape = CUE_SHAPE_INIT;
    shape.kind = draw_code(3);
    check(cue_bone_named(TEXT(BONES), &shape.bone));
    shape.radius_blocks = draw_number();
    shape.angle_degrees = draw_number() * 33;
    cue_target targets[] = {{1, {{-1, 0, -1}, {2, 2, 2}}}, {2, {{0, 0, 0}, {3, 1, 3}}}};
    targets[1].bounds.min[0] = draw_number();
    const double tick = draw_number();

    cue_location location = {0};
    cue_bounds reach = {0};
    size_t positions[COUNT(targets)] = {0}, count = 0;
    check(cue_locate(engine, &placement, shape.bone, &location));
    check(cue_reach(engine, &placement, &shape, &reach));
    check(cue_list_volumes(engine, &placement, &shape, say_volume, NULL));
    check(cue_hits(engine, &placement, &shape, targets, COUNT(targets), draw() % 2 ? &tick : NULL, positions,
                   &count));
    say_number(location.position[2]);
    say_number(reach.max[2]);
    say(" %u hits from %u", (unsigned)count, (unsigned)positions[0]);
}

static void attach(cue_engine engine, cue_owner owner, cue_entity entity) {
    const char *const model = TEXT(MODELS);
    check(cue_attach(engine, owner, entity, TEXT(CONTROLLERS), model, say_diagnostic, NULL));
}

static void remap(cue_engine engine, cue_entity entity) {
    const char *const state = TEXT(STATES);
    check(cue_remap_clip(engine, entity, state, TEXT(STATES), say_diagnostic, NULL));
}

static void use_value(cue_engine engine, cue_entity entity) {
    cue_fact_value given;
    given.fact = draw_fact();
    given.value = draw_value();
    // clang-format off
    switch (draw() % 5) {
    case 0: check(cue_set_fact(engine, entity, given.fact, given.value)); break;
    case 1: case 2: check(cue_set_variable(engine, entity, TEXT(VARIABLES), given.value)); break;
    default: check(cue_evaluate(engine, entity, TEXT(EXPRESSIONS), &given, 1, say_value, NULL));
    }
    // clang-format on
}

static void read_action(void) {
    const char *const line = TEXT(ACTIONS), *const filled = TEXT(STATES), *const argument = TEXT(ARGUMENTS);
    const size_t stage = draw() % 3;
    check(cue_action_parse(line, say_stage, say_diagnostic, NULL));
    check((draw() % 2 ? cue_action_resolve : cue_action_resolve_builtin)(line, stage, argument, filled,
                                                                         say_text, say_diagnostic, NULL));
}

static void look_up(cue_engine engine, cue_owner owner, cue_entity entity) {
    size_t count = 0;
    bool answer = false;
    // clang-format off
    switch (draw() % 13) {
    case 0: check(cue_list_animations(engine, say_text, NULL)); break;
    case 1: check(cue_list_models(engine, say_text, NULL)); break;
    case 2: check(cue_list_controllers(engine, say_text, NULL)); break;
    case 3: check(cue_list_clips(engine, owner, TEXT(MODELS), say_text, NULL)); break;
    case 4: check(cue_get_animation(engine, owner, TEXT(ANIMATIONS), say_animation, NULL)); break;
    case 5: check(cue_list_state_names(engine, entity, TEXT(LAYERS), say_text, NULL)); break;
    case 6: check(cue_list_facts_read(engine, entity, say_text, NULL)); break;
    case 7: check(cue_list_facts_in(engine, TEXT(EXPRESSIONS), say_text, NULL)); break;
    case 8: check(cue_list_builtin_stages(say_text, NULL)); break;
    case 9: check(cue_get_preset(TEXT(CONTROLLERS), say_length, NULL)); break;
    case 10: check(cue_entity_count(engine, &count)); break;
    case 11: check(cue_is_registered(engine, ONE_OF(host.registrations), &answer)); break;
    default: check(cue_get_summary(engine, entity, say_summary, NULL));
    }
    // clang-format on
    say(" %u %d", (unsigned)count, answer);
}

// Each question follows its own list, so none sees the list of an earlier sequence.
static void ask_permission(cue_engine engine) {
    const bool is_command = draw() % 2;
    const char *const allowed = TEXT(ALLOW_LISTS), *const name = TEXT(PERMITS);
    if (is_command && check(cue_allow_commands(engine, allowed, "the list"))) {
        check(cue_permit_command(engine, name, say_text, NULL));
    } else if (!is_command && check(cue_allow_actions(engine, allowed))) {
        check(cue_permit_action(engine, name, draw() % 2 ? "zombie" : NULL));
    }
    const uint32_t kind = draw_code(5);
    check(cue_java_name(engine, kind, TEXT(EFFECTS), say_text, NULL));
}

// The file is found only from the repository's root. Elsewhere the message depends on the platform, so it is
// not traced.
static void configure(cue_engine engine, cue_owner owner) {
    check(cue_load_config(engine, "tests/compatibility/config-2/config.yml", say_text, NULL, NULL));
    check(cue_check_config(engine, owner, TEXT(GAME_IDS), say_diagnostic, NULL));
}

// The calls that a kept engine is spared.
static void change_world(cue_engine engine, cue_owner owner, cue_owner *own_owner, cue_batch batch) {
    // clang-format off
    switch (draw() % 5) {
    case 0: load(engine, owner, draw() % COUNT(FILES)); break;
    case 1: check(cue_unload(engine, owner, is_mistake() ? ONE_OF(FILES).name : "none")); break;
    case 2: if (is_mistake() && check(cue_owner_revoke(engine, owner))) check(cue_owner_new(engine, own_owner)); break;
    case 3: configure(engine, owner); break;
    default: if (is_mistake() && is_mistake()) check(cue_batch_close_engine(batch));
    }
    // clang-format on
}

static void make_call(void) {
    const unsigned kind = draw() % 64, choice = draw(), number = choice / 8 % host.entity_count;
    cue_owner *const own_owner = &host.world.owners[choice % 2];
    cue_playback *const playback = &host.playbacks[choice / 2 % 2];
    cue_engine engine = host.world.engine;
    cue_owner owner = *own_owner;
    cue_entity entity = host.entities[number];
    cue_batch batch = host.batches[choice / 4 % 2];
    // One call in six has a wrong handle, though it may not use that one.
    // clang-format off
    switch (draw() % 24) {
    case 20: engine = spoil(engine); break;
    case 21: owner = spoil(owner); break;
    case 22: entity = spoil(entity); break;
    case 23: batch = spoil(batch); break;
    }
    // clang-format on
    uint32_t code = 0;
    size_t count = 0;
    bool answer = false;

    say("\ncall %u on %u", kind, number);
    // clang-format off
    switch (kind) {
    case 0: define(engine, owner); break;
    case 1: check(cue_unregister(engine, draw_handle(host.registrations[choice % COUNT(DEFINITIONS)]), &answer)); break;
    case 2: case 3: case 39: case 40: if (!host.is_engine_kept) change_world(engine, owner, own_owner, batch); break;
    case 4: case 5: case 6: case 7: play(engine, owner, entity, playback); break;
    case 8: check(cue_stop(engine, owner, entity, TEXT(ANIMATIONS), &count)); break;
    case 9: check(cue_playback_cancel(engine, *playback, &answer)); break;
    case 10: check(cue_playback_set_paused(engine, *playback, draw_code(2))); break;
    case 11: check(cue_playback_set_speed(engine, *playback, draw_number())); break;
    case 12: check(cue_playback_get_state(engine, *playback, &code)); break;
    case 13: check(cue_list_playing(engine, entity, say_playing, NULL)); break;
    case 14: case 15: attach(engine, owner, entity); break;
    case 16: check(cue_detach(engine, entity, &answer)); break;
    case 17: check(cue_reset(engine, entity)); break;
    case 18: check(cue_set_model(engine, owner, entity, TEXT(MODELS), say_diagnostic, NULL)); break;
    case 19: remap(engine, entity); break;
    case 20: request_state(engine, entity); break;
    case 21: check(cue_list_states(engine, entity, say_layer, NULL)); break;
    case 22: case 23: case 24: case 26: case 27: use_value(engine, entity); break;
    case 25: check(cue_get_variable(engine, entity, TEXT(VARIABLES), say_value, NULL)); break;
    case 28: check(cue_set_seed(engine, entity, draw())); break;
    case 29: check(cue_explain(engine, entity, say_explanation, NULL)); break;
    case 30: check(cue_start_recording(engine, entity, draw_code(200))); break;
    case 31: check(cue_finish_recording(engine, entity, ".", say_recording, NULL)); break;
    case 32: read_action(); break;
    case 33: code = draw_code(5); check(cue_preempt_below(engine, entity, code, draw() % 2 ? TEXT(CHANNELS) : NULL, &count)); break;
    case 34: check(cue_export_graph(engine, owner, TEXT(CONTROLLERS), say_text, NULL)); break;
    case 35: check(cue_batch_is_withdrawn(batch, draw_code(4), &answer)); break;
    case 36: check(cue_batch_get_animation(batch, draw_code(4), say_animation, NULL)); break;
    case 37: check(cue_batch_flush(batch, entity)); break;
    case 38: if (entity == host.entities[number] && check(cue_batch_remove(batch, entity))) spawn(number); break;
    case 41: check(cue_playback_seek(engine, *playback, draw_number())); break;
    case 42: check(cue_list_queued(engine, entity, say_playing, NULL)); break;
    case 43: case 44: check(cue_entity_save(engine, entity, keep_saved, NULL)); break;
    case 45: case 46: restore(engine, owner, entity); break;
    case 47: check(cue_owner_set_name(engine, owner, TEXT(MODELS))); break;
    case 48: check(cue_entity_set_keeps_state_on_reload(engine, entity, draw_code(2))); break;
    case 49: look_up(engine, owner, entity); break;
    case 50: ask_pose(engine, entity); break;
    case 51: case 52: case 53: ask_hits(engine, entity, *playback); break;
    case 54: check(cue_wake(engine, entity)); break;
    case 55: case 56: step_only_the_due(engine, batch); break;
    case 57: ask_permission(engine); break;
    default: step(batch);
    }
    // clang-format on
    say(" = %d %u %u", answer, (unsigned)code, (unsigned)count);
}

static struct World make_world(void) {
    struct World world;
    require(check(cue_engine_new(7, &world.engine)), "no engine");
    for (size_t index = 0; index < 2; index++) {
        require(check(cue_owner_new(world.engine, &world.owners[index])), "no owner");
    }
    for (size_t index = 0; index < GOOD_FILES; index++) {
        load(world.engine, world.owners[0], index);
    }
    return world;
}

// The first entities begin with a controller and a playback, so that even a few calls meet something.
static void make_calls(void) {
    const struct World *world = &host.world;
    for (size_t index = 0; index < COUNT(host.batches); index++) {
        require(check(cue_batch_new(world->engine, &host.batches[index])), "no batch");
    }
    for (unsigned number = 0; number < host.entity_count; number++) {
        spawn(number);
    }
    if (draw() % 8 == 7) {
        check(cue_start_recording(world->engine, host.entities[0], 200));
    }
    attach(world->engine, world->owners[0], host.entities[0]);
    check(cue_set_model(world->engine, world->owners[0], host.entities[1], "golem", say_diagnostic, NULL));
    check(cue_play(world->engine, world->owners[0], host.entities[1], TEXT(ANIMATIONS), NULL,
                   &host.playbacks[0]));
    while (can_draw()) {
        make_call();
    }
}

static void finish_batches(void) {
    for (size_t index = 0; index < COUNT(host.batches); index++) {
        take_events(host.batches[index]);
        require(check(cue_batch_free(host.batches[index])), "a batch stays");
    }
    require(host.open_playbacks == 0, "the plays and stops do not pair up");
    say("\n");
}

void run_calls(const uint8_t *bytes, size_t byte_count, FILE *trace) {
    trace_to(trace);
    draw_from(bytes, byte_count);
    host = (struct Host){.world = make_world(), .entity_count = MAX_ENTITIES};
    make_calls();
    check(cue_batch_close_engine(host.batches[0]));
    finish_batches();
    require(check(cue_engine_free(host.world.engine)), "the engine stays");
}

void run_calls_on_kept_engine(const uint8_t *bytes, size_t byte_count, FILE *trace) {
    if (!kept.engine) {
        trace_to(NULL);
        kept = make_world();
    }
    trace_to(trace);
    draw_from(bytes, byte_count);
    host = (struct Host){.world = kept, .is_engine_kept = true, .entity_count = KEPT_ENGINE_ENTITIES};
    check(cue_owner_set_name(kept.engine, kept.owners[0], "first"));
    check(cue_owner_set_name(kept.engine, kept.owners[1], "second"));
    make_calls();
    for (unsigned number = 0; number < host.entity_count; number++) {
        require(check(cue_batch_remove(host.batches[0], host.entities[number])), "an entity stays");
    }
    for (size_t number = 0; number < UNLINKED_DEFINITIONS; number++) {
        check(cue_unregister(kept.engine, host.registrations[number], NULL));
    }
    finish_batches();
}
