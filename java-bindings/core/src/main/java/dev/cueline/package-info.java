/**
 * Decides when things happen in an animation, and renders nothing.
 *
 * <p>Start at {@link dev.cueline.Engine}. {@link dev.cueline.Batch} has a complete example.
 *
 * <p>Enums may gain values, so give each {@code switch} a default.
 */
@NullMarked
package dev.cueline;

import org.jspecify.annotations.NullMarked;
