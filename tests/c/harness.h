// What the C tests share: checks, a small world, and a trace of events as text.

#ifndef HARNESS_H
#define HARNESS_H

#include <cueline.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define FAILS(expected, call) check_status((call), (expected), #call, __FILE__, __LINE__)
#define OK(call) FAILS(CUE_OK, call)
// Compares a Notes with what is expected, and empties it.
#define NOTED(notes, expected) check_notes(&(notes), (expected), __FILE__, __LINE__)
#define RUN(test) run(test, #test)

typedef struct {
    char text[8192];
} Notes;

// One engine, owner, batch and entity, with tag 7. "slam" lasts 30 ticks, with keyframes at 0 and 12.
typedef struct {
    cue_engine engine;
    cue_owner owner;
    cue_batch batch;
    cue_entity entity;
    int tick;
    Notes trace;
} World;

void check(bool holds, const char *condition, const char *file, int line);
void check_status(cue_status actual, cue_status expected, const char *call, const char *file, int line);
void check_notes(Notes *notes, const char *expected, const char *file, int line);
void run(void (*test)(World *), const char *name);

// Appends an item and a semicolon.
void note(Notes *notes, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *or_null(const char *text);
void note_text(void *notes, const char *text);
void note_diagnostic(void *notes, const cue_diagnostic *diagnostic);
void note_animation(void *notes, const cue_animation *animation);
void trace_event(void *world, const cue_event *event);

cue_listener tracer(World *world);
cue_definition definition(const char *id, double duration_ticks);
void load(World *world, const char *name, const char *text);
cue_playback play(World *world, const char *name);
cue_fact fact(const char *name);
// Traces the unread events.
void drain(World *world);
void step_with(World *world, const char *fact_name, cue_value value);
void step(World *world, int count);

void action_tests(void);
void authoring_tests(void);
void callback_tests(void);
void controller_tests(void);
void layout_tests(void);
void misuse_tests(void);
void playback_tests(void);
void pose_tests(void);
void registry_tests(void);
void saving_tests(void);
void sequence_tests(void);
void thread_tests(void);

#endif
