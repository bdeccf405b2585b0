/** Cueline for Minestom servers. {@link dev.cueline.minestom.MinestomHost} is all of its API. */
@NullMarked
package dev.cueline.minestom;

import org.jspecify.annotations.NullMarked;
