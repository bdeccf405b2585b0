/** Texts as users write them: values, colour codes and tags. */
@NullMarked
package dev.cueline.host.text;

import org.jspecify.annotations.NullMarked;
