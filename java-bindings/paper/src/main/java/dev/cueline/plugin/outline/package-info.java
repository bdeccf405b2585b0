/** Draws poses and hits with particles, for one operator. */
@NullMarked
package dev.cueline.plugin.outline;

import org.jspecify.annotations.NullMarked;
