// Reads any bytes as a sequence of C calls, right or wrong, on a new engine.

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Aborts on an internal error, or unless each play has had one stop by the end. `trace` may be NULL.
void run_calls(const uint8_t *bytes, size_t byte_count, FILE *trace);
