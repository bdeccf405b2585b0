/** How a server shows its entities, blocks and positions. Each server implements {@link WorldObject}. */
@NullMarked
package dev.cueline.host.world;

import org.jspecify.annotations.NullMarked;
