// Explanations and recordings.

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

void authoring_tests(void) {
    RUN(an_explanation_comes_as_text_and_as_json);
    RUN(a_recording_holds_the_calls_up_to_its_limit);
}
