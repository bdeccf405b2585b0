/** {@code /cueline} and its subcommands. */
@NullMarked
package dev.cueline.plugin.commands;

import org.jspecify.annotations.NullMarked;
