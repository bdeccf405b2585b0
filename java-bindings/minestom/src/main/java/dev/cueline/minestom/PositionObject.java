package dev.cueline.minestom;

import dev.cueline.host.world.Position;

/** A fixed point in an instance, which any thread may use. */
final class PositionObject extends MinestomObject {
    private final Position position;
    private final float scale;

    PositionObject(Position position) {
        this(position, 1);
    }

    PositionObject(Position position, float scale) {
        this.position = position;
        this.scale = scale;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public Object key() {
        return position;
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public Presence presence() {
        return isUnregistered(position.world()) ? Presence.GONE : Presence.ALIVE;
    }

    @Override
    public boolean isOwned() {
        return true;
    }

    @Override
    public void runOnOwner(Runnable task) {
        task.run();
    }
}
