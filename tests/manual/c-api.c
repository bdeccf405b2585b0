// What the C blocks of docs/developers/c-api.md take for granted. fill.awk puts them in, in order.

#include <cueline.h>
#include <stdio.h>

void on_keyframe(void *world, const cue_event *event);
void handle(const cue_event *event);

void the_tick(cue_batch batch, const cue_entity *entities, size_t entity_count) {
    // block
}

void events_through_callbacks(cue_batch batch, void *world) {
    // block
}

void events_as_an_array(cue_batch batch) {
    // block
}

// block

// block

// block
