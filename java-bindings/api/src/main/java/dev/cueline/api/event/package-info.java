/**
 * Bukkit events for the animations of every owner. None is made while nobody listens to it.
 *
 * <p>{@link dev.cueline.api.event.AnimationPrePlayEvent} comes on the thread that asks for the play. The others come
 * out of a step, on the thread that owns the entity or block, and before a keyframe's action line.
 */
@NullMarked
package dev.cueline.api.event;

import org.jspecify.annotations.NullMarked;
