/** Places an entity's pose in its world, and finds the candidates for its hits. The geometry is the engine's. */
@NullMarked
package dev.cueline.host.posing;

import org.jspecify.annotations.NullMarked;
