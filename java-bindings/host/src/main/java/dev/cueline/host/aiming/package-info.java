/** The flight of projectiles, and the count of summons. */
@NullMarked
package dev.cueline.host.aiming;

import org.jspecify.annotations.NullMarked;
