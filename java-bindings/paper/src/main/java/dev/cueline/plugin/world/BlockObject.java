package dev.cueline.plugin.world;

import dev.cueline.host.world.Position;
import org.bukkit.block.Block;

/** A block, which acts from its centre. It is gone once its chunk or world unloads or it turns to air. */
public final class BlockObject extends PositionObject {
    private final Block block;
    private boolean wasSolid;

    public BlockObject(Platform platform, Block block) {
        super(
                platform,
                new Position(block.getWorld(), block.getX() + 0.5, block.getY() + 0.5, block.getZ() + 0.5, 0, 0));
        this.block = block;
    }

    @Override
    public Object key() {
        return block;
    }

    @Override
    public Block block() {
        return block;
    }

    @Override
    public String name() {
        return "block";
    }

    @Override
    public Presence presence() {
        // Asking for the type would load the chunk.
        if (super.presence() == Presence.GONE || !world().isChunkLoaded(block.getX() >> 4, block.getZ() >> 4)) {
            return Presence.GONE;
        }
        boolean isAir = block.getType().isAir();
        wasSolid |= !isAir;
        return isAir && wasSolid ? Presence.GONE : Presence.ALIVE;
    }
}
