#include "calls.h"

#include "cueline.h"
#include "files.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[draw() % COUNT(array)]
#define TEXT(array) draw_text(array, COUNT(array))

enum { ENTITIES = 6, MAX_DEPTH = 3 };

// C leaves the order of a call's arguments open, so no expression here draws twice.
static struct Host {
    const uint8_t *next, *end;
    FILE *trace;
    cue_engine engine;
    cue_owner owners[2];
    cue_batch batches[2];
    cue_entity entities[ENTITIES];
    cue_playback playbacks[4];
    cue_registration registration;
    // A hash of each play, less that of each stop.
    uint64_t open_playbacks;
    // The latest entity that was saved, cut short if it is longer.
    uint8_t saved[2048];
    size_t saved_bytes;
    // Of calls made inside callbacks.
    int depth;
    char scraps[4][32];
    unsigned scraps_used;
} host;

static void make_call(void);

static void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (host.trace) {
        vfprintf(host.trace, format, arguments);
    }
    va_end(arguments);
}

// As bits, since C libraries print decimals differently. Processors differ in the bits of a NaN.
static void say_number(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    say(isnan(number) ? " nan" : " %" PRIx64, bits);
}

static void require(bool holds, const char *fault) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", fault, cue_error_message());
        abort();
    }
}

static bool check(cue_status status) {
    require(status != CUE_ERROR_INTERNAL, "an internal error");
    say(status == CUE_OK ? "" : " error %u", (unsigned)status);
    return status == CUE_OK;
}

static uint8_t draw(void) { return host.next < host.end ? *host.next++ : 0; }

static bool is_mistake(void) { return draw() >= 244; }

static uint64_t draw_handle(uint64_t right) {
    return is_mistake() ? right ^ (uint64_t)1 << draw() % 64 : right;
}

static uint32_t draw_code(uint32_t count) { return is_mistake() ? UINT32_MAX - draw() % 3 : draw() % count; }

static double draw_number(void) {
    static const double WRONG[] = {NAN, INFINITY, -1, -0.0, 1e-300, 100, 101, 51840000, 1e300};
    return is_mistake() ? ONE_OF(WRONG) : draw() % 2 ? 1 : draw() / 24.0;
}

static const char *draw_text(const char *const *usual, size_t count) {
    if (!is_mistake()) {
        return usual[draw() % count];
    }
    char *scrap = host.scraps[host.scraps_used++ % COUNT(host.scraps)];
    size_t length = draw() % sizeof host.scraps[0];
    for (size_t index = 0; index < length; index++) {
        scrap[index] = (char)draw();
    }
    scrap[length] = '\0';
    return length % 8 == 1 ? NULL : scrap;
}

static cue_value draw_value(void) {
    cue_value value = cue_number(draw() % 2 ? (float)draw_number() : 0);
    value.kind = draw() % 4 ? CUE_VALUE_NUMBER : draw_code(3);
    value.text = TEXT(STATES);
    return value;
}

static cue_fact draw_fact(void) {
    cue_fact fact = 0;
    check(cue_fact_named(TEXT(FACTS), &fact));
    return draw_handle(fact);
}

static void say_text(void *unused, const char *text) {
    (void)unused;
    say(" %s", text ? text : "-");
}

static void say_diagnostic(void *unused, const cue_diagnostic *found) { say_text(unused, found->rendered); }

static void say_layer(void *unused, const cue_layer_state *layer) { say_text(unused, layer->state); }

static void say_stage(void *unused, const cue_stage *stage) { say_text(unused, stage->name); }

static void say_explanation(void *unused, const cue_explanation *it) { say_text(unused, it->text); }

static void say_recording(void *unused, const cue_recording *it) {
    say_text(unused, it->is_cut_short ? "cut short" : "whole");
}

static void say_summary(void *unused, const cue_entity_summary *summary) {
    say_text(unused, summary->controller);
    say_text(unused, summary->model);
}

static void keep_saved(void *unused, const void *bytes, size_t byte_count) {
    (void)unused;
    host.saved_bytes = byte_count < sizeof host.saved ? byte_count : sizeof host.saved;
    memcpy(host.saved, bytes, host.saved_bytes);
}

static void say_value(void *unused, const cue_value *value) {
    say_text(unused, value->text);
    say_number(value->number);
}

static void say_animation(void *unused, const cue_animation *animation) {
    for (size_t index = 0; index < animation->keyframe_count; index++) {
        say_text(unused, animation->keyframes[index]->label);
    }
}

static void say_playing(void *unused, const cue_playing *playing) {
    say_animation(unused, playing->animation);
    say_number(playing->position_ticks);
    say_number(playing->weight);
    say_number(playing->fade_in);
}

static void say_skeleton(void *unused, const cue_skeleton *skeleton) {
    for (size_t index = 0; index < skeleton->node_count; index++) {
        say_text(unused, skeleton->nodes[index]->name);
    }
}

static void say_volume(void *unused, const cue_volume *volume) {
    (void)unused;
    say_number(volume->origin[0]);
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
    cue_fact_update update;
    update.position = draw_code(ENTITIES);
    update.fact = draw_fact();
    update.value = draw_value();
    size_t count = is_mistake() ? draw() % ENTITIES : ENTITIES;
    int steps = draw() % 8 ? 1 : 40;
    for (int number = 0; number < steps; number++) {
        check(cue_batch_step(batch, host.entities, count, &update, number == 0));
        take_events(batch);
    }
}

static void load(cue_owner owner, size_t file) {
    const char *text = FILES[file].text;
    check(
        cue_load_bytes(host.engine, owner, FILES[file].name, text, strlen(text), say_diagnostic, NULL, NULL));
}

static void define(cue_engine engine, cue_owner owner) {
    cue_keyframe keyframe = {0, "mark", NULL};
    cue_definition definition = CUE_DEFINITION_INIT;
    keyframe.tick = draw_number();
    keyframe.action = TEXT(ACTIONS);
    definition.id = TEXT(ANIMATIONS);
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
    check(cue_register(engine, owner, &definition, say_diagnostic, NULL, &host.registration));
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
    if (is_mistake()) {
        host.saved[draw()] ^= 1;
    }
    check(cue_entity_restore(engine, owner, entity, host.saved, host.saved_bytes, say_diagnostic, NULL));
}

static void request_state(cue_engine engine, cue_entity entity, const char *state) {
    cue_state_options options = CUE_STATE_OPTIONS_INIT;
    options.speed = draw_number();
    options.cancel_on_move_after_ticks = draw_code(5);
    check(cue_set_state(engine, entity, TEXT(CHANNELS), state, &options));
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

static void make_call(void) {
    const unsigned kind = draw() % 64, number = draw() % ENTITIES;
    const cue_engine engine = draw_handle(host.engine);
    cue_owner *const own_owner = &ONE_OF(host.owners);
    const cue_owner owner = draw_handle(*own_owner);
    const cue_entity entity = draw_handle(host.entities[number]);
    const cue_batch own_batch = ONE_OF(host.batches);
    const cue_batch batch = draw_handle(own_batch);
    cue_playback *const playback = &ONE_OF(host.playbacks);
    const char *const state = TEXT(STATES), *const model = TEXT(MODELS);
    cue_fact_value fact;
    fact.fact = draw_fact();
    fact.value = draw_value();
    uint32_t code = 0;
    bool answer = false;

    say("\ncall %u on %u", kind, number);
    // clang-format off
    switch (kind) {
    case 0: define(engine, owner); break;
    case 1: check(cue_unregister(engine, draw_handle(host.registration), &answer)); break;
    case 2: load(owner, draw() % COUNT(FILES)); break;
    case 3: check(cue_unload(engine, owner, is_mistake() ? ONE_OF(FILES).name : "none")); break;
    case 4: case 5: case 6: case 7: play(engine, owner, entity, playback); break;
    case 8: check(cue_stop(engine, owner, entity, TEXT(ANIMATIONS), NULL)); break;
    case 9: check(cue_playback_cancel(engine, *playback, &answer)); break;
    case 10: check(cue_playback_set_paused(engine, *playback, draw_code(2))); break;
    case 11: check(cue_playback_set_speed(engine, *playback, draw_number())); break;
    case 12: check(cue_playback_get_state(engine, *playback, &code)); break;
    case 13: check(cue_list_playing(engine, entity, say_playing, NULL)); break;
    case 14: case 15: check(cue_attach(engine, owner, entity, TEXT(CONTROLLERS), model, say_diagnostic, NULL)); break;
    case 16: check(cue_detach(engine, entity, &answer)); break;
    case 17: check(cue_reset(engine, entity)); break;
    case 18: check(cue_set_model(engine, owner, entity, model, say_diagnostic, NULL)); break;
    case 19: check(cue_remap_clip(engine, entity, state, TEXT(STATES), say_diagnostic, NULL)); break;
    case 20: request_state(engine, entity, state); break;
    case 21: check(cue_list_states(engine, entity, say_layer, NULL)); break;
    case 22: check(cue_set_fact(engine, entity, fact.fact, fact.value)); break;
    case 23: case 24: check(cue_set_variable(engine, entity, TEXT(VARIABLES), fact.value)); break;
    case 25: check(cue_get_variable(engine, entity, TEXT(VARIABLES), say_value, NULL)); break;
    case 26: case 27: check(cue_evaluate(engine, entity, TEXT(EXPRESSIONS), &fact, 1, say_value, NULL)); break;
    case 28: check(cue_set_seed(engine, entity, draw())); break;
    case 29: check(cue_explain(engine, entity, say_explanation, NULL)); break;
    case 30: check(cue_start_recording(engine, entity, draw_code(200))); break;
    case 31: check(cue_finish_recording(engine, entity, ".", say_recording, NULL)); break;
    case 32: check(cue_action_parse(TEXT(ACTIONS), say_stage, say_diagnostic, NULL)); break;
    case 33: check(cue_action_resolve(TEXT(ACTIONS), number, "amount", state, say_text, say_diagnostic, NULL)); break;
    case 34: check(cue_export_graph(engine, owner, TEXT(CONTROLLERS), say_text, NULL)); break;
    case 35: check(cue_batch_is_withdrawn(batch, draw_code(4), &answer)); break;
    case 36: check(cue_batch_get_animation(batch, draw_code(4), say_animation, NULL)); break;
    case 37: check(cue_batch_flush(batch, entity)); break;
    case 38: if (check(cue_batch_remove(batch, entity))) check(cue_entity_spawn(engine, number, &host.entities[number])); break;
    case 39: if (is_mistake() && check(cue_owner_revoke(engine, owner))) check(cue_owner_new(engine, own_owner)); break;
    case 40: if (is_mistake() && is_mistake()) check(cue_batch_close_engine(batch)); break;
    case 41: check(cue_playback_seek(engine, *playback, draw_number())); break;
    case 42: check(cue_list_queued(engine, entity, say_playing, NULL)); break;
    case 43: case 44: check(cue_entity_save(engine, entity, keep_saved, NULL)); break;
    case 45: case 46: restore(engine, owner, entity); break;
    case 47: check(cue_owner_set_name(engine, owner, model)); break;
    case 48: check(cue_entity_set_keeps_state_on_reload(engine, entity, draw_code(2))); break;
    case 49: check(cue_get_summary(engine, entity, say_summary, NULL)); break;
    case 50: ask_pose(engine, entity); break;
    case 51: case 52: case 53: ask_hits(engine, entity, *playback); break;
    default: step(batch);
    }
    // clang-format on
    say(" = %d %u", answer, (unsigned)code);
}

void run_calls(const uint8_t *bytes, size_t byte_count, FILE *trace) {
    host = (struct Host){.next = bytes, .end = bytes + byte_count, .trace = trace};
    require(check(cue_engine_new(7, &host.engine)), "no engine");
    for (size_t index = 0; index < 2; index++) {
        require(check(cue_owner_new(host.engine, &host.owners[index])), "no owner");
        require(check(cue_batch_new(host.engine, &host.batches[index])), "no batch");
    }
    for (size_t index = 0; index < GOOD_FILES; index++) {
        load(host.owners[0], index);
    }
    for (size_t index = 0; index < ENTITIES; index++) {
        require(check(cue_entity_spawn(host.engine, index, &host.entities[index])), "no entity");
    }
    while (host.next < host.end) {
        make_call();
    }
    check(cue_batch_close_engine(host.batches[0]));
    for (size_t index = 0; index < 2; index++) {
        take_events(host.batches[index]);
        require(check(cue_batch_free(host.batches[index])), "a batch stays");
    }
    require(check(cue_engine_free(host.engine)), "the engine stays");
    require(host.open_playbacks == 0, "the plays and stops do not pair up");
    say("\n");
}
