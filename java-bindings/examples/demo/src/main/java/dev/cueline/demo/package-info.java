/** What {@code make demo} runs. */
@NullMarked
package dev.cueline.demo;

import org.jspecify.annotations.NullMarked;
