// Each kind of controller, with facts and variables.

#include "harness.h"

#include <string.h>

static const char MODELS[] = "models:\n"
                             "  wolf:\n"
                             "    idle: {duration: 20, loop: loop}\n"
                             "    walk: {duration: 10, loop: loop}\n"
                             "    limp: {duration: 14, loop: loop}\n"
                             "    lunge: {duration: 40}\n"
                             "    die: {duration: 5}\n"
                             "  fox:\n"
                             "    idle: {duration: 30, loop: loop}\n";

static const char GATE[] = "{\"format_version\": \"1.10.0\", \"animation_controllers\": "
                           "{\"controller.animation.gate\": {\"states\": {"
                           "  \"default\": {\"transitions\": [{\"open\": \"q.key == 'gold'\"}]},"
                           "  \"open\": {\"animations\": [\"walk\"],"
                           "    \"particle_effects\": [{\"effect\": \"dust\", \"locator\": \"hinge\"}],"
                           "    \"on_entry\": [\"/say open\", \"v.roll = math.random(0, 1000);\"],"
                           "    \"transitions\": [{\"default\": \"!q.key\"}]}}}}}";

static const char DUELLIST[] = "main:\n"
                               "  initial_state: idle\n"
                               "  states:\n"
                               "    idle: {animation: idle}\n"
                               "    thrust:\n"
                               "      animation: lunge\n"
                               "      exclusive: true\n"
                               "      moveLimit: 0.25\n"
                               "      clientLock: {action: [JUMP, SNEAK]}\n";

static const char CHARGE[] =
    "charge:\n"
    "  layers: [{name: body, default: rest}]\n"
    "  states:\n"
    "    - {name: rest, layer: body, clip: idle, loop: loop}\n"
    "    - {name: dash, layer: body, clip: walk, loop: loop, rootMotion: true}\n"
    "  transitions: [{from: rest, to: dash, condition: 'v.rage > 1', blendTime: 0}]\n"
    "  clips:\n"
    "    idle: {length: 1}\n"
    "    walk: {length: 1, rootMotion: {mode: velocity, velocity: [1, 2, 4], yawSpeed: 60}}\n";

// `q.key` is this host's own fact, so the load warns that no server senses it.
static void load_gate(World *world) {
    Notes found = {0};
    OK(cue_load_bytes(world->engine, world->owner, "gate.json", GATE, strlen(GATE), note_diagnostic, &found,
                      NULL));
    NOTED(found, "warning unsensed-query gate.json:1:137;");
}

static void attach(World *world, const char *controller, const char *model) {
    Notes found = {0};
    OK(cue_attach(world->engine, world->owner, world->entity, controller, model, note_diagnostic, &found));
    NOTED(found, "");
}

// Attaches to a wolf, takes the first step, and forgets its events.
static void begin(World *world, const char *controller) {
    load(world, "models.yml", MODELS);
    attach(world, controller, "wolf");
    step(world, 1);
    world->trace = (Notes){0};
}

static void note_layer(void *notes, const cue_layer_state *layer) {
    note(notes, "%s in %s", layer->layer, or_null(layer->state));
}

static void note_value(void *notes, const cue_value *value) {
    note(notes, "%u %g %s", value->kind, value->number, or_null(value->text));
}

static void a_bedrock_controller_follows_its_facts(World *world) {
    Notes found = {0};
    load_gate(world);
    begin(world, "controller.animation.gate");
    OK(cue_list_facts_read(world->engine, world->entity, note_text, &found));
    NOTED(found, "key;");
    step_with(world, "key", cue_text("iron"));
    step_with(world, "q.key", cue_text("gold"));
    OK(cue_list_states(world->engine, world->entity, note_layer, &found));
    NOTED(found, "controller.animation.gate in open;");
    OK(cue_list_state_names(world->engine, world->entity, "controller.animation.gate", note_text, &found));
    OK(cue_list_state_names(world->engine, world->entity, "tail", note_text, &found));
    NOTED(found, "default;open;");
    OK(cue_set_fact(world->engine, world->entity, fact("key"), cue_unset()));
    step(world, 1);
    NOTED(world->trace, "2 state controller.animation.gate default>open;2 command say open at null;"
                        "2 particle dust at hinge;2 play walk;"
                        "3 stop walk state_left;3 state controller.animation.gate open>default;");
}

static void note_summary(void *notes, const cue_entity_summary *summary) {
    note(notes, "%d %d %d %s %s", summary->has_controller, summary->has_model, summary->has_variables,
         or_null(summary->controller), or_null(summary->model));
    for (size_t index = 0; index < summary->facts_read_count; index++) {
        note_text(notes, summary->facts_read[index]);
    }
}

static void a_summary_says_what_an_entity_has(World *world) {
    Notes found = {0};
    OK(cue_get_summary(world->engine, world->entity, note_summary, &found));
    load_gate(world);
    begin(world, "controller.animation.gate");
    OK(cue_get_summary(world->engine, world->entity, note_summary, &found));
    OK(cue_set_variable(world->engine, world->entity, "phase", cue_number(2)));
    OK(cue_get_summary(world->engine, world->entity, note_summary, &found));
    NOTED(found, "0 0 0 null null;1 1 0 controller.animation.gate wolf;key;"
                 "1 1 1 controller.animation.gate wolf;key;");
}

static void roll(World *world, uint64_t seed, Notes *rolled) {
    OK(cue_reset(world->engine, world->entity));
    OK(cue_set_seed(world->engine, world->entity, seed));
    step_with(world, "key", cue_text("gold"));
    step(world, 1);
    OK(cue_get_variable(world->engine, world->entity, "roll", note_value, rolled));
}

static void a_seed_repeats_the_random_numbers(World *world) {
    Notes first = {0}, other = {0}, again = {0};
    load_gate(world);
    begin(world, "controller.animation.gate");
    roll(world, 1, &first);
    roll(world, 2, &other);
    roll(world, 1, &again);
    CHECK(strcmp(first.text, other.text) != 0);
    NOTED(again, first.text);
}

static void variables_come_back_as_they_went_in(World *world) {
    Notes found = {0};
    const cue_value values[] = {cue_number(1.5f), cue_text("怒"), cue_unset()};
    for (size_t index = 0; index < COUNT(values); index++) {
        OK(cue_set_variable(world->engine, world->entity, "mood", values[index]));
        OK(cue_get_variable(world->engine, world->entity, "v.mood", note_value, &found));
    }
    NOTED(found, "1 1.5 null;2 0 怒;0 0 null;");
}

static void molang_sees_the_entity_and_the_given_facts(World *world) {
    Notes found = {0};
    const char *sum = "q.health + v.bonus";
    const cue_fact_value health = {fact("health"), cue_number(20)};
    OK(cue_set_variable(world->engine, world->entity, "bonus", cue_number(3)));
    OK(cue_list_facts_in(world->engine, sum, note_text, &found));
    OK(cue_evaluate(world->engine, world->entity, sum, &health, 1, note_value, &found));
    OK(cue_evaluate(world->engine, world->entity, sum, NULL, 0, note_value, &found));
    FAILS(CUE_ERROR_INVALID, cue_evaluate(world->engine, world->entity, "1 +", NULL, 0, note_value, &found));
    NOTED(found, "health;1 23 null;1 3 null;");
}

static void runaway_molang_is_a_warning_event(World *world) {
    load(world, "spin.json",
         "{\"animation_controllers\": {\"controller.animation.spin\": {\"states\": {\"default\": "
         "{\"on_entry\":"
         " [\"loop(1024, {loop(1024, {v.turns = v.turns + 1;});});\"]}}}}}");
    attach(world, "controller.animation.spin", NULL);
    step(world, 1);
    CHECK(strstr(world->trace.text, "0 warning ") != NULL);
}

static void a_player_state_limits_movement_until_it_is_broken(World *world) {
    load(world, "duellist.yml", DUELLIST);
    begin(world, "duellist");
    cue_state_options options = CUE_STATE_OPTIONS_INIT;
    options.cancel_on_move_after_ticks = 1;
    FAILS(CUE_ERROR_NOT_FOUND, cue_set_state(world->engine, world->entity, "main", "trust", NULL));
    OK(cue_set_state(world->engine, world->entity, "main", "thrust", &options));
    step(world, 3);
    NOTED(world->trace, "1 stop idle state_left;1 state main idle>thrust;1 play lunge;1 limits 0.25 18;");
    step_with(world, "is_moving", cue_number(1));
    NOTED(world->trace, "4 stop lunge state_left;4 state main thrust>idle;4 play idle;4 limits 1 0;");
}

static void a_preset_is_remapped_and_dies(World *world) {
    begin(world, "mob");
    OK(cue_remap_clip(world->engine, world->entity, "walk", "limp", NULL, NULL));
    step_with(world, "is_moving", cue_number(1));
    NOTED(world->trace, "1 stop idle state_left;1 state main idle>walk;1 play limp;");
    step_with(world, "is_alive", cue_number(0));
    step(world, 110);
    NOTED(world->trace, "2 stop limp state_left;2 state main walk>die;2 play die;102 corpse_expired;");
}

static void a_model_is_swapped_and_the_controller_detached(World *world) {
    begin(world, "mob");
    OK(cue_set_model(world->engine, world->owner, world->entity, "fox", NULL, NULL));
    step(world, 1);
    NOTED(world->trace, "1 stop idle replaced;1 model fox;1 play idle;");
    bool was_attached = false;
    OK(cue_detach(world->engine, world->entity, &was_attached));
    CHECK(was_attached);
    step(world, 1);
    NOTED(world->trace, "2 stop idle cancelled;");
}

static void a_preset_can_be_copied(World *world) {
    Notes source = {0}, found = {0};
    FAILS(CUE_ERROR_NOT_FOUND, cue_get_preset("dragon", note_text, &source));
    OK(cue_get_preset("item", note_text, &source));
    source.text[strlen(source.text) - 1] = '\0';
    load(world, "charm.yml", source.text);
    OK(cue_list_controllers(world->engine, note_text, &found));
    NOTED(found, "armor_stand;block;charm;first_person;item;mob;player;");
}

static void charge(World *world) {
    begin(world, "charge");
    OK(cue_set_variable(world->engine, world->entity, "applyRootMotion", cue_number(1)));
    OK(cue_set_variable(world->engine, world->entity, "rage", cue_number(2)));
    step(world, 2);
    NOTED(world->trace,
          "1 stop idle state_left;1 state body rest>dash;1 play walk;2 move 0.05 0.10 0.20 3.00;");
}

static void a_graph_moves_its_entity(World *world) {
    load(world, "charge.yml", CHARGE);
    charge(world);
}

static void keep_json(void *json, const char *text) {
    CHECK(strlen(text) < sizeof(Notes));
    strncpy(((Notes *)json)->text, text, sizeof(Notes) - 1);
}

static void an_exported_graph_loads_back(World *world) {
    Notes json = {0};
    load(world, "charge.yml", CHARGE);
    OK(cue_export_graph(world->engine, world->owner, "charge", keep_json, &json));
    OK(cue_unload(world->engine, world->owner, "charge.yml"));
    FAILS(CUE_ERROR_NOT_FOUND, cue_export_graph(world->engine, world->owner, "charge", keep_json, &json));
    load(world, "charge.json", json.text);
    charge(world);
}

void controller_tests(void) {
    RUN(a_bedrock_controller_follows_its_facts);
    RUN(a_summary_says_what_an_entity_has);
    RUN(a_seed_repeats_the_random_numbers);
    RUN(variables_come_back_as_they_went_in);
    RUN(molang_sees_the_entity_and_the_given_facts);
    RUN(runaway_molang_is_a_warning_event);
    RUN(a_player_state_limits_movement_until_it_is_broken);
    RUN(a_preset_is_remapped_and_dies);
    RUN(a_model_is_swapped_and_the_controller_detached);
    RUN(a_preset_can_be_copied);
    RUN(a_graph_moves_its_entity);
    RUN(an_exported_graph_loads_back);
}
