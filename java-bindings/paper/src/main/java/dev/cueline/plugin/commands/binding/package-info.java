/** The subcommands that use the bindings of config.yml. */
@NullMarked
package dev.cueline.plugin.commands.binding;

import org.jspecify.annotations.NullMarked;
