/**
 * Decides when things happen in an animation, and renders nothing.
 *
 * <p>Start at {@link dev.cueline.Engine}. {@link dev.cueline.Batch} has a complete example.
 */
@NullMarked
package dev.cueline;

import org.jspecify.annotations.NullMarked;
