/** Reads facts from world objects, and sends the engine those that have changed. */
@NullMarked
package dev.cueline.host.sensing;

import org.jspecify.annotations.NullMarked;
