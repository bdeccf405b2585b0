/**
 * The plugin for Paper, Folia and Spigot. It uses only what all three have. Other plugins use {@code dev.cueline.api}.
 */
@NullMarked
package dev.cueline.plugin;

import org.jspecify.annotations.NullMarked;
