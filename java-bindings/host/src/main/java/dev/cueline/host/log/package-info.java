/** What the operator is told. */
@NullMarked
package dev.cueline.host.log;

import org.jspecify.annotations.NullMarked;
