/** How the API reaches the plugin. Nothing here is part of the API, and any release may change it. */
@NullMarked
package dev.cueline.api.internal;

import org.jspecify.annotations.NullMarked;
