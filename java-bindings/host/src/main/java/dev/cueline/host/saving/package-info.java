/** Keeps an entity's animation in its own stored data, so that it goes on when the entity is loaded again. */
@NullMarked
package dev.cueline.host.saving;

import org.jspecify.annotations.NullMarked;
