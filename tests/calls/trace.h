// Writes down what the calls give, and aborts on a fault.

#include "cueline.h"

#include <stdio.h>

// With NULL nothing is written.
void trace_to(FILE *file);

void say(const char *format, ...);
void say_number(double number);
void require(bool holds, const char *fault);
bool check(cue_status status);

// Visitors.
void say_text(void *unused, const char *text);
void say_diagnostic(void *unused, const cue_diagnostic *found);
void say_layer(void *unused, const cue_layer_state *layer);
void say_stage(void *unused, const cue_stage *stage);
void say_explanation(void *unused, const cue_explanation *it);
void say_recording(void *unused, const cue_recording *it);
void say_summary(void *unused, const cue_entity_summary *summary);
void say_value(void *unused, const cue_value *value);
void say_animation(void *unused, const cue_animation *animation);
void say_playing(void *unused, const cue_playing *playing);
void say_skeleton(void *unused, const cue_skeleton *skeleton);
void say_volume(void *unused, const cue_volume *volume);
void say_length(void *unused, const char *text);
