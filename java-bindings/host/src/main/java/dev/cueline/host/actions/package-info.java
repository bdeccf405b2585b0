/** Runs the action lines of keyframes. */
@NullMarked
package dev.cueline.host.actions;

import org.jspecify.annotations.NullMarked;
