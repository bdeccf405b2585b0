/** The benchmarks that run on Minestom itself. */
@NullMarked
package dev.cueline.benchmarks.minestom;

import org.jspecify.annotations.NullMarked;
