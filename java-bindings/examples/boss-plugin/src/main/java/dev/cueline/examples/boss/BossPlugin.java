package dev.cueline.examples.boss;

import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** An iron golem that slams the ground when it is hurt. A second hit during the wind-up staggers it instead. */
public final class BossPlugin extends JavaPlugin implements Listener {
    private static final String TAG = "boss";
    private static final String SLAM = "boss_slam";
    private static final String STAGGER = "boss_stagger";
    private static final int IMPACT_TICK = 12;

    @Override
    public void onEnable() {
        CuelineApi.whenEnabled(this, this::register);
        getServer().getPluginManager().registerEvents(this, this);
    }

    private void register() {
        AnimationDefinition.builder(SLAM)
                .clip("slam")
                .durationTicks(30)
                .priority(AnimationPriority.ACTION)
                .conflictPolicy(AnimationConflictPolicy.REJECT)
                .keyframe(0, "windup", "self | play_sound sound=entity.wither.shoot")
                .keyframe(IMPACT_TICK, "impact", "self | spawn_particle particle=explosion")
                .keyframe(IMPACT_TICK, "", "nearby_players radius=5 | damage amount=6 | knockback up=0.4")
                .run(call ->
                        getLogger().fine(() -> "The slam hit " + call.target().entity()))
                .register(this);
        AnimationDefinition.builder(STAGGER)
                .clip("stagger")
                .durationTicks(20)
                .priority(AnimationPriority.REACTIVE)
                .conflictPolicy(AnimationConflictPolicy.REJECT)
                .keyframe(0, "", "nearby_players radius=16 | send_action_bar text='&eStaggered!'")
                .register(this);
        CuelineApi.addAnimationListener(this, new AnimationListener() {
            @Override
            public void onPlay(Entity entity, AnimationDefinition definition, UUID playbackId) {
                // A renderer of your own would start its clip here.
                getLogger().fine(() -> entity.getName() + " plays " + definition.engineAnimation());
            }
        });
    }

    /** Try it with {@code /summon iron_golem ~ ~ ~ {Tags:[boss]}}. */
    @EventHandler(ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        Entity boss = event.getEntity();
        if (boss.getScoreboardTags().contains(TAG)) {
            Animator animator = CuelineApi.animator(this, boss);
            boolean isWindingUp = animator.playing().stream()
                    .anyMatch(it -> it.definition().id().equals(SLAM) && it.positionTicks() < IMPACT_TICK);
            animator.play(PlayRequest.of(isWindingUp ? STAGGER : SLAM));
        }
    }
}
