package dev.cueline.arena;

import dev.cueline.minestom.MinestomHost;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;

/** Spawns the boss by its binding, and shows it. All that it does is in {@code examples/boss-fight}. */
final class Colossus {
    private static final Pos HOME = new Pos(8.5, Arena.FLOOR_Y, 1.5, 180, 0);
    private static final float RAVAGER_HEALTH = 100;
    private static final int RETURN_TICKS = 100;
    private static final int CORPSE_MILLIS = 2500;

    private Colossus() {}

    static void keepOneIn(Instance world, MinestomHost cueline) {
        EntityCreature boss = cueline.spawn("colossus", world, HOME);
        boss.getAttribute(Attribute.MAX_HEALTH).setBaseValue(RAVAGER_HEALTH);
        boss.heal();
        // The mob is only there to be hit.
        boss.setInvisible(true);
        boss.setRemovalAnimationDelay(CORPSE_MILLIS);
        BlockModel.draw(boss, cueline.poseOf(boss), Colossus::blockOfCube);

        BossBar bar = BossBar.bossBar(Component.text("Colossus"), 1, BossBar.Color.RED, BossBar.Overlay.NOTCHED_20);
        world.scheduler().submitTask(() -> {
            if (boss.isRemoved()) {
                world.hideBossBar(bar);
                world.scheduler()
                        .scheduleTask(
                                () -> keepOneIn(world, cueline), TaskSchedule.tick(RETURN_TICKS), TaskSchedule.stop());
                return TaskSchedule.stop();
            }
            bar.progress(Math.max(0, boss.getHealth() / RAVAGER_HEALTH));
            return TaskSchedule.nextTick();
        });
        world.showBossBar(bar);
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
}
