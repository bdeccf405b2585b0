package dev.cueline.plugin.world;

import dev.cueline.host.binding.BlockGrid;
import dev.cueline.host.binding.WorldBlock;
import dev.cueline.host.world.Position;
import org.bukkit.block.Block;
import org.bukkit.block.data.Openable;
import org.jspecify.annotations.Nullable;

/** A block, which acts from its centre. It is gone once its chunk or world unloads or it turns to air. */
public final class BlockObject extends PositionObject implements WorldBlock {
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

    /** A model stands on the floor of its block. */
    @Override
    public Position feet() {
        return position().raised(-0.5);
    }

    @Override
    public String name() {
        return "block";
    }

    @Override
    public Presence presence() {
        return super.presence() == Presence.GONE || !isLoaded() || isBroken() ? Presence.GONE : Presence.ALIVE;
    }

    @Override
    public BlockGrid grid() {
        return new WorldGrid(platform, block.getWorld());
    }

    @Override
    public int x() {
        return block.getX();
    }

    @Override
    public int y() {
        return block.getY();
    }

    @Override
    public int z() {
        return block.getZ();
    }

    /** Asking for the block's type or its chunk would load that. */
    @Override
    public boolean isLoaded() {
        return world().isChunkLoaded(block.getX() >> 4, block.getZ() >> 4);
    }

    @Override
    public boolean setOpen(boolean isOpen) {
        if (!(block.getBlockData() instanceof Openable data)) {
            return false;
        }
        data.setOpen(isOpen);
        block.setBlockData(data, false);
        return true;
    }

    private boolean isBroken() {
        boolean isAir = block.getType().isAir();
        wasSolid |= !isAir;
        return isAir && wasSolid;
    }

    @Override
    public byte @Nullable [] stored() {
        return isLoaded() ? platform.storedBytes.read(block) : null;
    }

    /** A block that has been broken leaves nothing for the next one in its place. */
    @Override
    public void store(byte @Nullable [] bytes) {
        if (isLoaded()) {
            platform.storedBytes.write(block, isBroken() ? null : bytes);
        }
    }

    @Override
    public byte @Nullable [] lineage() {
        return isLoaded() ? platform.storedBytes.readLineage(block) : null;
    }

    @Override
    public void setLineage(byte[] bytes) {
        if (isLoaded()) {
            platform.storedBytes.writeLineage(block, bytes);
        }
    }
}
