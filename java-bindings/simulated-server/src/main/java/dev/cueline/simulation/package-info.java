/**
 * A Minecraft server as far as Cueline can tell: threads, schedulers, events and entities, with no game in it.
 *
 * <p>It follows the sources of Paper and Folia. What a real server would refuse is thrown, and also recorded, since a
 * plugin may swallow what is thrown.
 */
@NullMarked
package dev.cueline.simulation;

import org.jspecify.annotations.NullMarked;
