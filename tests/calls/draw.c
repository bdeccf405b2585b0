#include "draw.h"

#include <math.h>

static const uint8_t *next, *end;

void draw_from(const uint8_t *bytes, size_t byte_count) {
    next = bytes;
    end = bytes + byte_count;
}

bool can_draw(void) { return next < end; }

uint8_t draw(void) { return can_draw() ? *next++ : 0; }

bool is_mistake(void) { return draw() >= 244; }

uint32_t draw_code(uint32_t count) { return is_mistake() ? UINT32_MAX - draw() % 3 : draw() % count; }

double draw_number(void) {
    static const double WRONG[] = {NAN, INFINITY, -1, -0.0, 1e-300, 100, 101, 51840000, 1e300};
    return is_mistake() ? ONE_OF(WRONG) : draw() % 2 ? 1 : draw() / 24.0;
}

const char *draw_text(const char *const *usual, size_t count) {
    static char scraps[4][32];
    static unsigned scraps_used;
    if (!is_mistake()) {
        return usual[draw() % count];
    }
    char *scrap = scraps[scraps_used++ % COUNT(scraps)];
    size_t length = draw() % sizeof scraps[0];
    for (size_t index = 0; index < length; index++) {
        scrap[index] = (char)draw();
    }
    scrap[length] = '\0';
    return length % 8 == 1 ? NULL : scrap;
}
