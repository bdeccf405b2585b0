// Prints the poses and hits of a model for each way of getting from one keyframe to the next.

#include <stdio.h>

// Aborts if a call fails, a file has a warning, or the hammer does not hit exactly one of its two targets.
void trace_curves(FILE *trace);
