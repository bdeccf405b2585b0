/** The workloads in plain Java and on Mocha. */
@NullMarked
package dev.cueline.benchmarks.baseline;

import org.jspecify.annotations.NullMarked;
