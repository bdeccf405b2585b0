package dev.cueline.plugin.backend;

import dev.cueline.Owner;
import dev.cueline.Subscription;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.event.AnimationKeyframeEvent;
import dev.cueline.api.event.AnimationPlayEvent;
import dev.cueline.api.event.AnimationPrePlayEvent;
import dev.cueline.api.event.AnimationStateEvent;
import dev.cueline.api.event.AnimationStopEvent;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.world.BukkitObject;
import org.bukkit.Server;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

/**
 * Calls Bukkit's events. It listens to the engine only while some plugin listens to them.
 *
 * <p>Bukkit throws for an event that is synchronous off the tick threads, or asynchronous on one. So each event says
 * truly where it is called, which for a step's events is off those threads only if Cueline is disabled there.
 */
final class BukkitEvents implements AnimationListener {
    private final Server server;
    private final Owner owner;
    private final Poses poses;
    private @Nullable Subscription subscription;

    BukkitEvents(Server server, Owner owner, Poses poses) {
        this.server = server;
        this.owner = owner;
        this.poses = poses;
    }

    /** Whether no listener cancels a request. Call it with no lock held. */
    static boolean allows(
            BukkitObject target, PlayRequest request, AnimationPrePlayEvent.Cause cause, boolean isQueued) {
        if (!isHeard(AnimationPrePlayEvent.getHandlerList())) {
            return true;
        }
        Server server = target.platform.server;
        AnimationPrePlayEvent event =
                new AnimationPrePlayEvent(target, request, cause, isQueued, !server.isPrimaryThread());
        server.getPluginManager().callEvent(event);
        return !event.isCancelled();
    }

    static boolean allowsAction(
            WorldObject target, String animation, String channel, double speed, PlaybackContext context) {
        return !isHeard(AnimationPrePlayEvent.getHandlerList())
                || allows(
                        (BukkitObject) target,
                        PlayRequest.of(animation).channel(channel).speed(speed).context(Conversions.context(context)),
                        AnimationPrePlayEvent.Cause.ACTION,
                        false);
    }

    private static boolean isHeard(HandlerList handlers) {
        return handlers.getRegisteredListeners().length > 0;
    }

    private static boolean isAnyHeard() {
        return isHeard(AnimationPlayEvent.getHandlerList())
                || isHeard(AnimationKeyframeEvent.getHandlerList())
                || isHeard(AnimationStopEvent.getHandlerList())
                || isHeard(AnimationStateEvent.getHandlerList());
    }

    /** A handler list calls this under its own lock, so no list may be read under this object's. */
    synchronized void subscribe() {
        if (subscription == null) {
            // It fails only if Cueline is being disabled at this moment.
            subscription = Outcomes.attempt(
                            () -> CuelineResult.success(owner.addListener(new ApiListener(this, poses))))
                    .optionalValue()
                    .orElse(null);
        }
    }

    void subscribeIfHeard() {
        if (isAnyHeard()) {
            subscribe();
        }
    }

    private void unsubscribeIfUnheard() {
        if (isAnyHeard()) {
            return;
        }
        synchronized (this) {
            if (subscription != null) {
                subscription.close();
                subscription = null;
            }
        }
        // Another thread may have registered a listener since the lists were read.
        subscribeIfHeard();
    }

    /** Bukkit does not tell of a listener that leaves, so an event that nobody hears is the time to look. */
    private boolean isWanted(HandlerList handlers) {
        boolean isHeard = isHeard(handlers);
        if (!isHeard) {
            unsubscribeIfUnheard();
        }
        return isHeard;
    }

    @Override
    public void onPlay(AnimationTarget target, AnimationPlayback playback) {
        if (isWanted(AnimationPlayEvent.getHandlerList())) {
            server.getPluginManager().callEvent(new AnimationPlayEvent(target, playback, !server.isPrimaryThread()));
        }
    }

    @Override
    public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
        if (isWanted(AnimationKeyframeEvent.getHandlerList())) {
            server.getPluginManager()
                    .callEvent(new AnimationKeyframeEvent(target, playback, keyframe, !server.isPrimaryThread()));
        }
    }

    @Override
    public void onStop(AnimationTarget target, AnimationPlayback playback, String reason) {
        if (isWanted(AnimationStopEvent.getHandlerList())) {
            server.getPluginManager()
                    .callEvent(new AnimationStopEvent(target, playback, reason, !server.isPrimaryThread()));
        }
    }

    @Override
    public void onState(AnimationTarget target, String layer, @Nullable String from, @Nullable String to) {
        if (isWanted(AnimationStateEvent.getHandlerList())) {
            server.getPluginManager()
                    .callEvent(new AnimationStateEvent(target, layer, from, to, !server.isPrimaryThread()));
        }
    }
}
