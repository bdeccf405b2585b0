/** Measures what animating a server's entities adds to its whole tick. */
@NullMarked
package dev.cueline.benchmarks.server;

import org.jspecify.annotations.NullMarked;
