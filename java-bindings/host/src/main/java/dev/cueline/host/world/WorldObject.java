package dev.cueline.host.world;

import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entity, a block or a bare position, as a server shows it.
 *
 * <p>Any thread may call {@link #key}, {@link #isOwned}, {@link #runOnOwner}, {@link #isPlayer} and {@link #at}. The
 * rest is for the owner thread alone. What makes no sense for a kind of object does nothing.
 */
public interface WorldObject {
    /** Whether an object is in the world. */
    enum Presence {
        ALIVE,
        DEAD,
        GONE
    }

    /** A key that is equal for two views of one thing. Entities of different worlds can share a UUID, but no key. */
    Object key();

    /** Null unless this is an entity. Any thread may ask. */
    default @Nullable UUID uuid() {
        return null;
    }

    boolean isOwned();

    /** Whether it is dead, or the server is telling plugins so. Any thread may ask, and false if it cannot know. */
    default boolean looksDead() {
        return isOwned() && presence() == Presence.DEAD;
    }

    /** Runs a task on a thread that owns this object, now or later, unless the object is gone by then. */
    void runOnOwner(Runnable task);

    /** A bare position on the same server. */
    WorldObject at(Position position);

    /** Where it is. A mob's yaw is that of its body, if the server tells it. */
    Position position();

    /** Where its model stands, with the yaw of its body. */
    default Position feet() {
        return position();
    }

    /** The factor on the size of its model. */
    default float scale() {
        return 1;
    }

    /** What a hit must touch. */
    default Box box() {
        return Box.standingAt(position(), 0, 0);
    }

    /** The place that stands in for it once it has left the world, with its scale. */
    default WorldObject lastPlace() {
        return at(position());
    }

    /** Like {@link #position}, for the sensors. An object that can move overrides it so that it allocates nothing. */
    default void readPosition(PositionConsumer consumer) {
        Position position = position();
        consumer.accept(position.world(), position.x(), position.y(), position.z());
    }

    /** Whether a sense has one value for as long as this object exists, and so is read only once. */
    default boolean isConstant(Sense sense) {
        return sense == Sense.IS_PLAYER;
    }

    String worldName();

    default Presence presence() {
        return Presence.ALIVE;
    }

    /** Whether the server tells the tracker when it dies or leaves. If not, its presence is read in every tick. */
    default boolean announcesLeaving() {
        return false;
    }

    default boolean isPlayer() {
        return false;
    }

    /** The entity type without its namespace, such as {@code zombie}. */
    default String type() {
        return "";
    }

    default String name() {
        return "";
    }

    default boolean hasTag(String tag) {
        return false;
    }

    default double height() {
        return 0;
    }

    default double eyeHeight() {
        return 0;
    }

    /** Where it looks from, with the facing of its head. */
    default Position eyes() {
        return position().raised(eyeHeight());
    }

    /** The bytes that {@link #store} has left with it, in this run or an earlier one. */
    default byte @Nullable [] stored() {
        return null;
    }

    /** Leaves bytes with it that the server saves along with it. Null takes them away. */
    default void store(byte @Nullable [] bytes) {}

    /** Whether this thread may call {@link #stored} and {@link #store}. Any thread may ask. */
    default boolean mayStore() {
        return isOwned();
    }

    /** The living entities in at least a cube around this object, as far as this thread may read their positions. */
    List<WorldObject> nearby(double radiusBlocks);

    /** Like {@link #nearby}, but also those that only reach into the cube with their {@link #box}. */
    default List<WorldObject> reachingInto(double radiusBlocks) {
        return nearby(radiusBlocks);
    }

    /** A mob's target, which another thread may own. */
    default @Nullable WorldObject target() {
        return null;
    }

    /** Who dealt the latest damage, as the server remembers it. Another thread may own them. */
    default @Nullable WorldObject lastAttacker() {
        return null;
    }

    /** Turns its body and its head. */
    default void face(float yawDegrees, float pitchDegrees) {}

    /** The move may end in a later tick. */
    default void teleport(Position destination) {}

    /** The spawner at its position. Any thread may ask a place for it. */
    Spawner spawner();

    /** Who summoned it and whom it has summoned, in bytes that the server saves along with it. */
    default byte @Nullable [] lineage() {
        return null;
    }

    default void setLineage(byte[] bytes) {}

    /** A sense of kind {@code NUMBER}. Flags are 1 or 0. */
    double number(Sense sense);

    /** A sense of kind {@code TEXT}. */
    default String text(Sense sense) {
        return "";
    }

    /** {@code category} is a volume slider, named as in {@code /playsound}. */
    void playSound(String sound, String category, float volume, float pitch);

    /** Throws IllegalArgumentException for a particle that the server cannot show. */
    void spawnParticle(String particle, int count, Offset spread, double extra, ParticleData data);

    /** Runs a command as the console, from any thread. */
    void runCommand(String command);

    /** A pack's commands expect {@code @s} and {@code ~ ~ ~} to mean the entity. */
    default void runCommandAsSelf(String command) {
        UUID entity = uuid();
        if (entity != null) {
            runCommand("minecraft:execute as " + entity + " at @s run " + command);
            return;
        }
        Position position = position();
        runCommand(String.format(
                Locale.ROOT,
                "minecraft:execute in %s positioned %.3f %.3f %.3f run %s",
                worldName(),
                position.x(),
                position.y(),
                position.z(),
                command));
    }

    /**
     * An empty {@code type} is a melee hit by the source. Throws IllegalArgumentException for an unknown one.
     *
     * @param ignoresImmunity whether to deal all of it even just after another hit
     */
    default void damage(double amount, String type, boolean ignoresImmunity, WorldObject source) {}

    default void heal(double amount) {}

    /** The share of knockback that it withstands, from 0 to 1. */
    default double knockbackResistance() {
        return 0;
    }

    /** Adds to the object's velocity, in blocks a tick. */
    default void push(Offset velocity) {}

    default void ignite(int ticks) {}

    /** Throws IllegalArgumentException for an unknown type. */
    default void addEffect(
            String type, int level, int ticks, boolean isAmbient, boolean hasParticles, boolean hasIcon) {}

    /** The server's own object for a player, which is an Adventure audience where the server has that library. */
    default @Nullable Object audience() {
        return null;
    }

    /** Texts here and below may hold legacy colour codes. */
    default void sendMessage(String text) {}

    default void sendTitle(String title, String subtitle, int fadeInTicks, int stayTicks, int fadeOutTicks) {}

    default void sendActionBar(String text) {}

    /** Moves the object by this much in its next tick. */
    default void move(Offset offset, float yawDegrees) {}

    /** Scales the object's walking speed. A factor of 1 with {@code mayJump} leaves no trace. */
    default void limit(double speedFactor, boolean mayJump) {}
}
