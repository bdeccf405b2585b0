/**
 * What plugins compile against. Start at {@link dev.cueline.api.CuelineApi}.
 *
 * <p>Depend on this jar as {@code provided}, and never shade it. Plugins implement {@link
 * dev.cueline.api.AnimationListener} and {@link dev.cueline.api.ActionStage}. Only Cueline implements
 * the other interfaces, which may gain methods. Enums may gain values, so give each {@code switch} a default.
 */
@NullMarked
package dev.cueline.api;

import org.jspecify.annotations.NullMarked;
