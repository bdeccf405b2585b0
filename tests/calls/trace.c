#include "trace.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static FILE *trace;

void trace_to(FILE *file) { trace = file; }

void say(const char *format, ...) {
    if (trace) {
        va_list arguments;
        va_start(arguments, format);
        vfprintf(trace, format, arguments);
        va_end(arguments);
    }
}

// As bits, since C libraries print decimals differently. Processors differ in the bits of a NaN.
void say_number(double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    say(isnan(number) ? " nan" : " %" PRIx64, bits);
}

void require(bool holds, const char *fault) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", fault, cue_error_message());
        abort();
    }
}

bool check(cue_status status) {
    require(status != CUE_ERROR_INTERNAL, "an internal error");
    say(status == CUE_OK ? "" : " error %u", (unsigned)status);
    return status == CUE_OK;
}

void say_text(void *unused, const char *text) {
    (void)unused;
    say(" %s", text ? text : "-");
}

void say_diagnostic(void *unused, const cue_diagnostic *found) { say_text(unused, found->rendered); }

void say_layer(void *unused, const cue_layer_state *layer) { say_text(unused, layer->state); }

void say_stage(void *unused, const cue_stage *stage) { say_text(unused, stage->name); }

void say_explanation(void *unused, const cue_explanation *it) { say_text(unused, it->text); }

void say_recording(void *unused, const cue_recording *it) {
    say_text(unused, it->is_cut_short ? "cut short" : "whole");
}

void say_summary(void *unused, const cue_entity_summary *summary) {
    say_text(unused, summary->controller);
    say_text(unused, summary->model);
}

void say_value(void *unused, const cue_value *value) {
    say_text(unused, value->text);
    say_number(value->number);
}

void say_animation(void *unused, const cue_animation *animation) {
    for (size_t index = 0; index < animation->keyframe_count; index++) {
        say_text(unused, animation->keyframes[index]->label);
    }
}

void say_playing(void *unused, const cue_playing *playing) {
    say_animation(unused, playing->animation);
    say_number(playing->position_ticks);
    say_number(playing->weight);
    say_number(playing->fade_in);
}

void say_skeleton(void *unused, const cue_skeleton *skeleton) {
    for (size_t index = 0; index < skeleton->node_count; index++) {
        say_text(unused, skeleton->nodes[index]->name);
    }
}

void say_volume(void *unused, const cue_volume *volume) {
    (void)unused;
    say_number(volume->origin[0]);
}

void say_length(void *unused, const char *text) {
    (void)unused;
    say(" %u bytes", (unsigned)strlen(text));
}
