/** What subcommands are made of: their words, targets and completions. */
@NullMarked
package dev.cueline.plugin.commands.calls;

import org.jspecify.annotations.NullMarked;
