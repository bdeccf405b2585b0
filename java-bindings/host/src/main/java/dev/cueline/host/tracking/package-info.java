/** Which objects the engine knows, and when each is stepped. Each server implements {@link TickScheduler}. */
@NullMarked
package dev.cueline.host.tracking;

import org.jspecify.annotations.NullMarked;
