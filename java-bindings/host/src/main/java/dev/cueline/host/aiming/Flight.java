package dev.cueline.host.aiming;

import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Spawner;

/**
 * How a type of projectile flies through air, and so how to aim it.
 *
 * @param drag the share of each move that the next one keeps
 * @param fall how many blocks further down each move goes than the last
 * @param slowsFirst whether drag and gravity come before the move in a tick
 */
public record Flight(double drag, double fall, boolean slowsFirst) {
    private static final double AIR_DRAG = 0.99;
    /** A shot that its speed would not carry is thrown harder, up to this many blocks a tick. */
    private static final double MAX_RAISED_SPEED = 3.9;

    private static final int HALVINGS = 24;

    /** Throws IllegalArgumentException unless the type is a projectile that goes where it is sent. */
    public static Flight of(String type, boolean hasGravity) {
        double gravity = hasGravity ? 1 : 0;
        return switch (type) {
            case "arrow", "spectral_arrow", "trident" -> new Flight(AIR_DRAG, gravity * 0.05, false);
            case "llama_spit" -> new Flight(AIR_DRAG, gravity * 0.06, false);
            case "snowball", "egg", "ender_pearl" -> thrown(gravity * 0.03);
            case "potion", "splash_potion", "lingering_potion" -> thrown(gravity * 0.05);
            case "experience_bottle" -> thrown(gravity * 0.07);
            case "fireball", "small_fireball", "dragon_fireball", "wither_skull", "wind_charge", "breeze_wind_charge" ->
                new Flight(1, 0, false);
            default ->
                throw new IllegalArgumentException(
                        "`" + type
                                + "` is not a projectile that can be aimed, such as arrow, snowball, trident or small_fireball");
        };
    }

    private static Flight thrown(double gravity) {
        return new Flight(AIR_DRAG, gravity * AIR_DRAG, true);
    }

    /** The velocity of the flattest arc through {@code goal} at this speed, or else that of the gentlest throw. */
    public Offset velocityTo(Offset goal, double speed) {
        if (fall == 0) {
            return goal.times(speed / goal.length());
        }
        Offset gentlest = velocityArrivingIn(1, goal);
        for (int ticks = 1; ticks <= Spawner.Shot.LIFE_TICKS; ticks++) {
            Offset velocity = velocityArrivingIn(ticks, goal);
            if (velocity.length() <= speed) {
                return velocityWithinTick(ticks, goal, speed);
            }
            gentlest = velocity.length() < gentlest.length() ? velocity : gentlest;
        }
        return gentlest.times(Math.min(1, Math.max(speed, MAX_RAISED_SPEED) / gentlest.length()));
    }

    private Offset velocityWithinTick(int tick, Offset goal, double speed) {
        double early = tick - 1;
        double late = tick;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = (early + late) / 2;
            if (velocityArrivingIn(middle, goal).length() <= speed) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return velocityArrivingIn(late, goal);
    }

    /** The moves are a geometric series, and a projectile goes straight within a tick. */
    private Offset velocityArrivingIn(double ticks, Offset goal) {
        double whole = Math.floor(ticks);
        double kept = Math.pow(drag, whole);
        double firstMoves = (1 - kept) / (1 - drag) + (ticks - whole) * kept;
        double drop = fall * (ticks - firstMoves) / (1 - drag);
        Offset firstMove = goal.plus(new Offset(0, drop, 0)).times(1 / firstMoves);
        return slowsFirst ? firstMove.plus(new Offset(0, fall, 0)).times(1 / drag) : firstMove;
    }

    public Offset firstMove(Offset velocity) {
        return slowsFirst ? velocity.times(drag).plus(new Offset(0, -fall, 0)) : velocity;
    }
}
