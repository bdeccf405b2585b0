// Explanations, recordings and a server's configuration.

#include "harness.h"

#include <string.h>

static void note_explanation(void *notes, const cue_explanation *explanation) {
    note(notes, "%s", explanation->text);
    note(notes, "%s", explanation->json);
}

static void note_recording(void *notes, const cue_recording *recording) {
    note(notes, "%u ticks, cut %u", recording->ticks, recording->is_cut_short);
    for (size_t index = 0; index < recording->warning_count; index++) {
        note(notes, "%s", recording->warnings[index]);
    }
    note(notes, "%s", recording->scenario);
}

static void an_explanation_comes_as_text_and_as_json(World *world) {
    Notes notes = {0};
    load(world, "gait.yml", "main: {states: {walk: {animation: walk}}}");
    OK(cue_attach(world->engine, world->owner, world->entity, "gait", NULL, NULL, NULL));
    play(world, "slam");
    OK(cue_explain(world->engine, world->entity, note_explanation, &notes));
    CHECK(strstr(notes.text, "channel main: slam"));
    CHECK(strstr(notes.text, "\"reason\":\"suspended\""));
    FAILS(CUE_ERROR_NULL, cue_explain(world->engine, world->entity, NULL, NULL));
}

static void a_recording_holds_the_calls_up_to_its_limit(World *world) {
    Notes notes = {0};
    OK(cue_start_recording(world->engine, world->entity, 4));
    step(world, 2);
    play(world, "slam");
    step(world, 3);
    OK(cue_finish_recording(world->engine, world->entity, ".", note_recording, &notes));
    CHECK(strstr(notes.text, "4 ticks, cut 1"));
    CHECK(strstr(notes.text, "its limit of 4 ticks;"));
    CHECK(strstr(notes.text, "{at: 2, play: slam}"));
    FAILS(CUE_ERROR_NOT_FOUND,
          cue_finish_recording(world->engine, world->entity, ".", note_recording, &notes));
}

static void note_answer(void *notes, const char *text) { note(notes, "%s", text); }

static void note_cause(void *notes, const cue_diagnostic *found) { note(notes, "%s", found->message); }

static void a_configuration_decides_what_files_may_run(World *world) {
    Notes notes = {0};
    cue_engine engine = world->engine;
    OK(cue_load_config(engine, "tests/compatibility/config-2/config.yml", note_answer, NULL, &notes));
    CHECK(strstr(notes.text, "\"type\":\"iron_golem\""));
    OK(cue_check_config(engine, world->owner, "item/bow\nblock/iron_door", note_cause, &notes));
    CHECK(strstr(notes.text, "no item `Trident`"));
    OK(cue_java_name(engine, CUE_EFFECT_SOUND, "mob.ogre.roar", note_answer, &notes));
    CHECK(strstr(notes.text, "entity.ravager.roar"));

    OK(cue_allow_commands(engine, "title\nplaysound", "my list"));
    OK(cue_permit_command(engine, "playsound my:hum @a[r=3]", note_answer, &notes));
    CHECK(strstr(notes.text, "playsound my:hum master @a[distance=..3]"));
    FAILS(CUE_ERROR_INVALID, cue_permit_command(engine, "say hi", note_answer, &notes));
    OK(cue_allow_actions(engine, "summon pig"));
    OK(cue_permit_action(engine, "summon", "pig"));
    FAILS(CUE_ERROR_INVALID, cue_permit_action(engine, "face", NULL));
}

void authoring_tests(void) {
    RUN(an_explanation_comes_as_text_and_as_json);
    RUN(a_recording_holds_the_calls_up_to_its_limit);
    RUN(a_configuration_decides_what_files_may_run);
}
