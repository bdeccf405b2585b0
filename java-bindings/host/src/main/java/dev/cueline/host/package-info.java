/**
 * What every Minecraft server needs around the engine, with no server's types: sensing, stepping, keyframe actions
 * and settings. A server supplies {@link dev.cueline.host.Body} and {@link dev.cueline.host.Clock}. This is not an
 * API, and any release may change it.
 */
@NullMarked
package dev.cueline.host;

import org.jspecify.annotations.NullMarked;
