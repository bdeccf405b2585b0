/** What the operator decides: settings, binding rules and the commands that files may run. */
@NullMarked
package dev.cueline.host.config;

import org.jspecify.annotations.NullMarked;
