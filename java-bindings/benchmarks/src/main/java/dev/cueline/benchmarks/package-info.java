/** What {@code make bench} runs on the JVM. */
@NullMarked
package dev.cueline.benchmarks;

import org.jspecify.annotations.NullMarked;
