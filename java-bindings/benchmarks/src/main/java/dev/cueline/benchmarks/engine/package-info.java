/** The workloads on Cueline, through its jar. */
@NullMarked
package dev.cueline.benchmarks.engine;

import org.jspecify.annotations.NullMarked;
