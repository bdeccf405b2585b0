/** Implements {@code dev.cueline.api}. */
@NullMarked
package dev.cueline.plugin.backend;

import org.jspecify.annotations.NullMarked;
