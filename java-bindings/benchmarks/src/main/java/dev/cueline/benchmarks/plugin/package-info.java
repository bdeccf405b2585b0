/** The packaged plugin against tasks, on the simulated server. */
@NullMarked
package dev.cueline.benchmarks.plugin;

import org.jspecify.annotations.NullMarked;
