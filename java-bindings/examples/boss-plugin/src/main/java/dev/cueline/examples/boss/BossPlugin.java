package dev.cueline.examples.boss;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** An iron golem that slams the ground when it is hurt. A second hit during the wind-up staggers it instead. */
public final class BossPlugin extends JavaPlugin implements Listener {
    private static final String TAG = "boss";

    private static final AnimationDefinition SLAM = AnimationDefinition.of(
            "boss_slam",
            "slam",
            30,
            false,
            AnimationPriority.ACTION,
            AnimationConflictPolicy.REJECT,
            List.of(
                    AnimationKeyframe.of(0, "self | play_sound sound=entity.wither.shoot", "windup"),
                    AnimationKeyframe.of(12, "self | spawn_particle particle=explosion", "impact"),
                    AnimationKeyframe.of(12, "nearby_players radius=5 | damage amount=6 | knockback up=0.4", "")));

    private static final AnimationDefinition STAGGER = AnimationDefinition.of(
            "boss_stagger",
            "stagger",
            20,
            false,
            AnimationPriority.REACTIVE,
            AnimationConflictPolicy.REJECT,
            List.of(AnimationKeyframe.of(0, "nearby_players radius=16 | send_action_bar text='&eStaggered!'", "")));

    @Override
    public void onEnable() {
        CuelineApi.registerAnimation(this, SLAM);
        CuelineApi.registerAnimation(this, STAGGER);
        CuelineApi.addAnimationListener(this, new AnimationListener() {
            @Override
            public void onPlay(Entity entity, AnimationDefinition definition, UUID playbackId) {
                // A renderer of your own would start its clip here.
                getLogger().fine(() -> entity.getName() + " plays " + definition.engineAnimation());
            }
        });
        getServer().getPluginManager().registerEvents(this, this);
    }

    /** Try it with {@code /summon iron_golem ~ ~ ~ {Tags:[boss]}}. */
    @EventHandler(ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        Entity boss = event.getEntity();
        if (boss.getScoreboardTags().contains(TAG)) {
            Animator animator = CuelineApi.animator(this, boss);
            boolean isWindingUp = animator.playing().stream()
                    .anyMatch(it -> it.definition().id().equals(SLAM.id()) && it.positionTicks() < 12);
            animator.play(PlayRequest.of(isWindingUp ? STAGGER.id() : SLAM.id()));
        }
    }
}
