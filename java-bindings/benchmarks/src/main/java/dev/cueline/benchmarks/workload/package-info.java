/** The work that both sides of a comparison are given. */
@NullMarked
package dev.cueline.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
