package dev.cueline.demo;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.Fact;
import dev.cueline.Owner;
import java.util.Map;

/** A boss that a plugin commands from the main thread, and a hound that a Bedrock controller drives. */
final class BossFight {
    private static final int TICKS = 100;
    private static final Map<Integer, String> BOSS_MOVES =
            Map.of(0, "idle", 5, "slam", 45, "slam", 50, "stagger", 53, "slam", 70, "collapse");

    private BossFight() {}

    static void play(Engine engine, Owner plugin, Printer printer) {
        Fact playerDistance = Fact.named("player_distance");
        Actor boss = engine.spawn("colossus");
        Actor hound = engine.spawn("hound");
        plugin.attach(hound, "controller.animation.hound", "hound");

        try (Region arena = new Region(engine, "region-1");
                Region kennel = new Region(engine, "region-2")) {
            arena.run(batch -> batch.add(boss)).join();
            kennel.run(batch -> batch.add(hound)).join();
            for (int tick = 0; tick < TICKS; tick++) {
                printer.setTick(tick);
                String move = BOSS_MOVES.get(tick);
                if (move != null) {
                    plugin.play(boss, move)
                            .rejection()
                            .ifPresent(why -> printer.print(boss, "rejected", move + " " + why));
                }
                // The player runs past the hound.
                float distanceBlocks = Math.abs(tick - 40) / 2f;
                var arenaStep = arena.run(Batch::step);
                var kennelStep = kennel.run(batch -> {
                    batch.setFact(0, playerDistance, distanceBlocks);
                    batch.step();
                });
                arenaStep.join();
                kennelStep.join();
            }
            printer.setTick(TICKS);
            arena.run(batch -> batch.remove(boss)).join();
            kennel.run(batch -> batch.remove(hound)).join();
        }
    }
}
