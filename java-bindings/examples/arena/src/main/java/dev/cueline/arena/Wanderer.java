package dev.cueline.arena;

import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** A mob that walks half of the time, and changes its mind about every two seconds. */
public final class Wanderer extends EntityCreature {
    private static final double RADIUS_BLOCKS = 16.0 * Arena.RADIUS_CHUNKS - 8;
    private static final double BLOCKS_PER_SECOND = 2;

    private Vec heading = Vec.ZERO;

    private Wanderer() {
        super(EntityType.ZOMBIE);
    }

    public static Wanderer spawnIn(Instance world) {
        Wanderer mob = new Wanderer();
        mob.setInstance(world, anywhere()).join();
        return mob;
    }

    private static Pos anywhere() {
        ThreadLocalRandom dice = ThreadLocalRandom.current();
        return new Pos(
                dice.nextDouble(-RADIUS_BLOCKS, RADIUS_BLOCKS),
                Arena.FLOOR_Y,
                dice.nextDouble(-RADIUS_BLOCKS, RADIUS_BLOCKS));
    }

    @Override
    public void update(long time) {
        super.update(time);
        if (ThreadLocalRandom.current().nextInt(40) == 0) {
            heading =
                    heading.isZero() ? anywhere().sub(position).asVec().withY(0).normalize() : Vec.ZERO;
        }
        velocity = heading.mul(BLOCKS_PER_SECOND).withY(velocity.y());
    }
}
