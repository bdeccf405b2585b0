package dev.cueline.arena;

import dev.cueline.minestom.MinestomHost;
import java.util.Comparator;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;

/** The boss. This class chooses its moves; when they land, and which gives way to which, is in the files. */
final class Colossus extends EntityCreature {
    private static final Pos HOME = new Pos(8.5, Arena.FLOOR_Y, 1.5, 180, 0);
    private static final float HEALTH = 60;
    private static final float HIT_DAMAGE = 3;
    private static final double REACH_BLOCKS = 3.2;
    private static final int SLAM_PERIOD_TICKS = 50;
    private static final int RETURN_TICKS = 100;
    private static final int CORPSE_MILLIS = 2500;

    private final MinestomHost cueline;
    private final BossBar bar =
            BossBar.bossBar(Component.text("Colossus"), 1, BossBar.Color.RED, BossBar.Overlay.NOTCHED_20);
    private long nextSlamTick;

    private Colossus(MinestomHost cueline) {
        super(EntityType.IRON_GOLEM);
        this.cueline = cueline;
        getAttribute(Attribute.MAX_HEALTH).setBaseValue(HEALTH);
        heal();
        // The golem is only there to be hit.
        setInvisible(true);
        setRemovalAnimationDelay(CORPSE_MILLIS);
    }

    static void keepOneIn(Instance world, MinestomHost cueline) {
        MinecraftServer.getGlobalEventHandler().addListener(EntityAttackEvent.class, event -> {
            if (event.getTarget() instanceof Colossus boss && event.getEntity() instanceof Player player) {
                // The player's tick thread need not be the boss's.
                boss.acquirable().sync(_ -> boss.takeHit(player));
            }
        });
        enter(world, cueline);
    }

    private static void enter(Instance world, MinestomHost cueline) {
        Colossus boss = new Colossus(cueline);
        world.showBossBar(boss.bar);
        boss.setInstance(world, HOME).join();
        cueline.setModel(boss, "colossus");
        cueline.play(boss, "idle");
        BlockModel.draw(boss, cueline.poseOf(boss), Colossus::blockOfCube);
    }

    private static Block blockOfCube(String name) {
        return switch (name) {
            case "hammer" -> Block.IRON_BLOCK;
            case "handle" -> Block.DARK_OAK_LOG;
            case "eyes" -> Block.SHROOMLIGHT;
            case "head", "chest" -> Block.MOSSY_STONE_BRICKS;
            default -> Block.POLISHED_DEEPSLATE;
        };
    }

    @Override
    public void update(long time) {
        super.update(time);
        if (isDead() || getAliveTicks() < nextSlamTick) {
            return;
        }
        instance.getPlayers().stream()
                .filter(player -> !player.isDead() && getDistance(player) <= REACH_BLOCKS)
                .min(Comparator.comparingDouble(this::getDistance))
                .ifPresent(this::slam);
    }

    private void slam(Player player) {
        if (cueline.play(this, "roaring_slam").isStarted()) {
            lookAt(player);
            nextSlamTick = getAliveTicks() + SLAM_PERIOD_TICKS;
        }
    }

    private void takeHit(Player player) {
        if (!isRemoved() && damage(Damage.fromPlayer(player, HIT_DAMAGE))) {
            bar.progress(Math.max(0, getHealth() / HEALTH));
            cueline.play(this, isDead() ? "collapse" : "stagger");
        }
    }

    @Override
    protected void despawn() {
        Instance world = instance;
        world.hideBossBar(bar);
        world.scheduler()
                .scheduleTask(() -> enter(world, cueline), TaskSchedule.tick(RETURN_TICKS), TaskSchedule.stop());
    }
}
