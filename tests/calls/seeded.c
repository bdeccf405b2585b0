// Prints the trace of some seeded sequences of calls, and then of poses. It is the same on every platform.

#include "calls.h"
#include "curves.h"

enum { SEQUENCES = 24, SEQUENCE_BYTES = 4000, SHORT_BYTES = 200 };

int main(void) {
    static uint8_t bytes[SEQUENCE_BYTES];
    uint64_t state = 1;
    for (int sequence = 0; sequence < SEQUENCES; sequence++) {
        for (size_t index = 0; index < sizeof bytes; index++) {
            state = state * 6364136223846793005u + 1442695040888963407u;
            bytes[index] = (uint8_t)(state >> 56);
        }
        run_calls(bytes, sizeof bytes, stdout);
        for (size_t start = 0; start < sizeof bytes / 2; start += SHORT_BYTES) {
            run_calls_on_kept_engine(bytes + start, SHORT_BYTES, stdout);
        }
    }
    trace_curves(stdout);
    return 0;
}
