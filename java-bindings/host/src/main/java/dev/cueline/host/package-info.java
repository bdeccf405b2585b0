/**
 * What every Minecraft server needs around the engine, with no server's types. A server supplies
 * {@link dev.cueline.host.world.WorldObject} and {@link dev.cueline.host.tracking.TickScheduler}, and runs an
 * {@link dev.cueline.host.AnimationService}. This is not an API, and any release may change it.
 *
 * <p>A package imports only those before it in this list: {@code log}, {@code text}, {@code world}, {@code config},
 * {@code sensing}, {@code tracking}, {@code saving}, {@code binding}, {@code posing}, {@code aiming}, {@code actions},
 * and this one.
 */
@NullMarked
package dev.cueline.host;

import org.jspecify.annotations.NullMarked;
