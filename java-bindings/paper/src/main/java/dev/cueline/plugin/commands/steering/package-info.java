/** The subcommands that change what their targets do. */
@NullMarked
package dev.cueline.plugin.commands.steering;

import org.jspecify.annotations.NullMarked;
