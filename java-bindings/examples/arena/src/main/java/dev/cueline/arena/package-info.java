/** A Minestom server with a boss to fight. */
@NullMarked
package dev.cueline.arena;

import org.jspecify.annotations.NullMarked;
