// Definitions, files, their diagnostics, and the lists of names.

#define _POSIX_C_SOURCE 200809L

#include "harness.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char GOLEM[] = "models:\n"
                            "  golem:\n"
                            "    walk: {duration: 20, loop: loop}\n"
                            "    smash: {duration: 8}\n";

static void a_registration_warns_and_can_be_undone(World *world) {
    Notes found = {0};
    cue_registration registration;
    cue_definition roar = definition(" Roar ", 10);
    roar.clip = "roar_anim";
    roar.keyframes = (const cue_keyframe[]){{50, "late", NULL}, {1.5, NULL, "chance lots"}};
    roar.keyframe_count = 2;
    OK(cue_register(world->engine, world->owner, &roar, note_diagnostic, &found, &registration));
    NOTED(found, "warning keyframe-past-end null:0:0;warning bad-action null:0:0;");
    OK(cue_get_animation(world->engine, world->owner, "roar", note_animation, &found));
    NOTED(found, "roar as roar_anim for 10; at 1.5;late at 10;");

    bool answer = false;
    OK(cue_is_registered(world->engine, registration, &answer));
    CHECK(answer);
    OK(cue_list_animations(world->engine, note_text, &found));
    NOTED(found, "roar;slam;");
    OK(cue_unregister(world->engine, registration, &answer));
    CHECK(answer);
    OK(cue_unregister(world->engine, registration, &answer));
    CHECK(!answer);
    FAILS(CUE_ERROR_NOT_FOUND,
          cue_get_animation(world->engine, world->owner, "roar", note_animation, &found));
}

static void a_definition_takes_its_duration_from_a_clip(World *world) {
    Notes found = {0};
    cue_definition hit = CUE_DEFINITION_INIT;
    hit.id = "hit";
    FAILS(CUE_ERROR_INVALID, cue_register(world->engine, world->owner, &hit, NULL, NULL, NULL));
    load(world, "golem.yml", GOLEM);
    hit.clip = "golem/smash";
    OK(cue_register(world->engine, world->owner, &hit, NULL, NULL, NULL));
    OK(cue_get_animation(world->engine, world->owner, "hit", note_animation, &found));
    NOTED(found, "hit as smash for 8;");
}

static void a_file_is_loaded_listed_and_unloaded(World *world) {
    char path[] = "/tmp/cueline-XXXXXX";
    int file = mkstemp(path);
    CHECK(write(file, GOLEM, strlen(GOLEM)) == (ssize_t)strlen(GOLEM) && close(file) == 0);
    Notes found = {0};
    bool has_errors = true;
    OK(cue_load(world->engine, world->owner, (const char *[]){path}, 1, note_diagnostic, &found,
                &has_errors));
    CHECK(!has_errors);
    OK(cue_list_models(world->engine, note_text, &found));
    OK(cue_list_clips(world->engine, world->owner, "golem", note_text, &found));
    NOTED(found, "golem;smash;walk;");
    OK(cue_unload(world->engine, world->owner, path));
    OK(cue_list_models(world->engine, note_text, &found));
    NOTED(found, "");

    CHECK(unlink(path) == 0);
    OK(cue_load(world->engine, world->owner, (const char *[]){path}, 1, NULL, NULL, &has_errors));
    CHECK(has_errors);
}

static void a_faulty_file_is_placed_and_keeps_its_last_version(World *world) {
    static const char broken[] = "models:\n  golem:\n    walk: {duration: soon}\n";
    Notes found = {0};
    bool has_errors = false;
    load(world, "golem.yml", GOLEM);
    OK(cue_load_bytes(world->engine, world->owner, "golem.yml", broken, strlen(broken), note_diagnostic,
                      &found, &has_errors));
    CHECK(has_errors && strstr(found.text, " golem.yml:3:22;") != NULL);
    play(world, "golem/smash");
}

void registry_tests(void) {
    RUN(a_registration_warns_and_can_be_undone);
    RUN(a_definition_takes_its_duration_from_a_clip);
    RUN(a_file_is_loaded_listed_and_unloaded);
    RUN(a_faulty_file_is_placed_and_keeps_its_last_version);
}
