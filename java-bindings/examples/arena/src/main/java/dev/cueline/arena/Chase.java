package dev.cueline.arena;

import java.util.Comparator;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.ai.GoalSelector;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;

/** Plain mob AI for a flat world: it targets the nearest player near its home and walks up to them, or else walks home. */
final class Chase extends GoalSelector {
    private static final double TERRITORY_BLOCKS = 8;
    private static final double TARGET_GAP_BLOCKS = 3;
    private static final double HOME_GAP_BLOCKS = 0.25;
    private static final double BLOCKS_PER_SECOND = 3;

    private final Pos home;

    Chase(EntityCreature mob) {
        super(mob);
        home = mob.getPosition();
    }

    @Override
    public void tick(long time) {
        EntityCreature mob = entityCreature;
        Player target = mob.getInstance().getPlayers().stream()
                .filter(player -> !player.isDead() && player.getDistance(home) <= TERRITORY_BLOCKS)
                .min(Comparator.comparingDouble(mob::getDistance))
                .orElse(null);
        mob.setTarget(target);

        Vec way = (target == null ? home : target.getPosition())
                .sub(mob.getPosition())
                .asVec()
                .withY(0);
        boolean isThere = way.length() <= (target == null ? HOME_GAP_BLOCKS : TARGET_GAP_BLOCKS);
        // A state's `moveLimit` is a modifier on this attribute.
        AttributeInstance speed = mob.getAttribute(Attribute.MOVEMENT_SPEED);
        double pace = isThere || mob.isDead() ? 0 : speed.getValue() / speed.getBaseValue();
        Vec velocity = way.normalize().mul(pace * BLOCKS_PER_SECOND);
        if (pace > 0) {
            mob.setView(mob.getPosition().withDirection(way).yaw(), 0);
        }
        if (pace > 0 || mob.getVelocity().withY(0).length() > 0) {
            mob.setVelocity(velocity.withY(mob.getVelocity().y()));
        }
    }

    @Override
    public boolean shouldStart() {
        return true;
    }

    @Override
    public boolean shouldEnd() {
        return false;
    }

    @Override
    public void start() {}

    @Override
    public void end() {}
}
