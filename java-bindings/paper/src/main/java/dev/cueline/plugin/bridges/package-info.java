/** Forwards playbacks to the plugins that draw models. */
@NullMarked
package dev.cueline.plugin.bridges;

import org.jspecify.annotations.NullMarked;
