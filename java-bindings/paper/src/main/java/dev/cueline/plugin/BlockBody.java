package dev.cueline.plugin;

import dev.cueline.host.Place;
import org.bukkit.block.Block;

/** A block, which acts from its centre. It is gone once its chunk unloads or it turns to air. */
final class BlockBody extends PlaceBody {
    private final Block block;
    private boolean wasSolid;

    BlockBody(Platform platform, Block block) {
        super(platform, new Place(block.getWorld(), block.getX() + 0.5, block.getY() + 0.5, block.getZ() + 0.5, 0, 0));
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
        if (!world().isChunkLoaded(block.getX() >> 4, block.getZ() >> 4)) {
            return Presence.GONE;
        }
        boolean isAir = block.getType().isAir();
        wasSolid |= !isAir;
        return isAir && wasSolid ? Presence.GONE : Presence.ALIVE;
    }
}
