/** Gives entities and blocks what the bindings of config.yml ask for, and keeps that current. */
@NullMarked
package dev.cueline.host.binding;

import org.jspecify.annotations.NullMarked;
