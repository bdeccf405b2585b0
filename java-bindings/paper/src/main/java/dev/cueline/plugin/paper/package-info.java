/** All that needs Paper's own API. Spigot never loads this package. */
@NullMarked
package dev.cueline.plugin.paper;

import org.jspecify.annotations.NullMarked;
