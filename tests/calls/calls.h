// Reads any bytes as a sequence of C calls, right or wrong.
// Both functions abort on an internal error, or unless each play has had one stop by the end. `trace` may be
// NULL.

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Makes an engine, loads its files, and closes it afterwards.
void run_calls(const uint8_t *bytes, size_t byte_count, FILE *trace);

// Uses new entities on an engine that lasts as long as the process, and takes back what it registers.
// It leaves out the calls that load, unload, revoke and close.
void run_calls_on_kept_engine(const uint8_t *bytes, size_t byte_count, FILE *trace);
