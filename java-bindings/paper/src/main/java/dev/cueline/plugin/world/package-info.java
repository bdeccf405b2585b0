/** Bukkit's entities, blocks and threads, as the host sees them. */
@NullMarked
package dev.cueline.plugin.world;

import org.jspecify.annotations.NullMarked;
