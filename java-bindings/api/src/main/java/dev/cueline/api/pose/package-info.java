/** Where the bones of a model are, and what they hit. */
@NullMarked
package dev.cueline.api.pose;

import org.jspecify.annotations.NullMarked;
