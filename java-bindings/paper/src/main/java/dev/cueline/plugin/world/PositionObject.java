package dev.cueline.plugin.world;

import dev.cueline.host.world.Position;

/** A fixed point in a world. */
public class PositionObject extends BukkitObject {
    private final Position position;
    private final float scale;

    public PositionObject(Platform platform, Position position) {
        this(platform, position, 1);
    }

    PositionObject(Platform platform, Position position, float scale) {
        super(platform);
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
        return platform.unloadedWorlds.contains(world()) ? Presence.GONE : Presence.ALIVE;
    }

    @Override
    public boolean isOwned() {
        return platform.owns(position);
    }

    @Override
    public void runOnOwner(Runnable task) {
        platform.runAt(position, task);
    }
}
