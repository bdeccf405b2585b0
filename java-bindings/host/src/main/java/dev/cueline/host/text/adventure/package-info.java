/** What needs Adventure and its MiniMessage, which not every server has. */
@NullMarked
package dev.cueline.host.text.adventure;

import org.jspecify.annotations.NullMarked;
