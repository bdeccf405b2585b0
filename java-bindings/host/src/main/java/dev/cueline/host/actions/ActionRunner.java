package dev.cueline.host.actions;

import dev.cueline.ActionLine;
import dev.cueline.Engine;
import dev.cueline.KeyframeEvent;
import dev.cueline.host.config.CommandPolicy;
import dev.cueline.host.config.EffectNames;
import dev.cueline.host.config.ServerConfig;
import dev.cueline.host.config.Settings;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.WorldObject;
import java.util.Set;

/** Runs the action lines of keyframes, and holds what every line needs. */
public final class ActionRunner {
    /** Decides whether {@code play_animation} may play. It is asked on the target's owner thread, with no lock held. */
    public interface PlayFilter {
        boolean allows(WorldObject target, String animation, String channel, double speed, PlaybackContext context);
    }

    final Engine engine;
    final EntityTracker entities;
    final Poses poses;
    final CustomStages stages;
    final CommandPolicy commands;
    final EffectNames names;
    final ProblemLog problems;
    volatile boolean maySummon;
    volatile PlayFilter playFilter = (target, animation, channel, speed, context) -> true;

    public ActionRunner(
            Engine engine,
            EntityTracker entities,
            Poses poses,
            CustomStages stages,
            ServerConfig config,
            ProblemLog problems) {
        this.engine = engine;
        this.entities = entities;
        this.poses = poses;
        this.stages = stages;
        commands = config.commands();
        names = config.names();
        this.problems = problems;
    }

    /** Notes whether the settings let files summon. */
    public void apply(Settings settings) {
        noteSummons(settings.allowedActions());
    }

    private void noteSummons(Set<String> entries) {
        if (entries.stream()
                .anyMatch(entry -> MinecraftIds.bareId(entry.strip()).startsWith("summon"))) {
            maySummon = true;
        }
    }

    /** For a host that has no config.yml. */
    public void allow(Set<String> entries) {
        commands.allowActions(entries);
        noteSummons(entries);
    }

    /** Whether files may summon or a plugin's line has. Until then, no entity that leaves is asked for its summoner. */
    public boolean maySummon() {
        return maySummon;
    }

    public void setPlayFilter(PlayFilter filter) {
        playFilter = filter;
    }

    /** Call it on the thread that is delivering {@code event}. A stage that fails is logged, never thrown. */
    public void run(KeyframeEvent event, ActionLine line, PlaybackContext context) {
        new LineExecution(this, TrackedEntity.of(event.actor()), event, line, context).start();
    }
}
