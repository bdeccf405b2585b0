// Turns a sequence's bytes into arguments, of which about one in twenty is wrong. Past the end, every byte is
// 0. C leaves the order of a call's arguments open, so no expression may draw twice.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[draw() % COUNT(array)]
#define TEXT(array) draw_text(array, COUNT(array))

void draw_from(const uint8_t *bytes, size_t byte_count);
bool can_draw(void);
uint8_t draw(void);
bool is_mistake(void);
uint32_t draw_code(uint32_t count);
double draw_number(void);
// A wrong text may be NULL, and lasts until the fourth after it.
const char *draw_text(const char *const *usual, size_t count);
