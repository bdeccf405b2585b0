package dev.cueline.minestom;

import dev.cueline.host.binding.BlockGrid;
import dev.cueline.host.binding.WorldBlock;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import net.kyori.adventure.nbt.BinaryTag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** A block, which acts from its centre and which any thread may use. It is gone once it is unloaded or air. */
final class BlockObject extends MinestomObject implements WorldBlock {
    private record Key(InstanceGrid grid, BlockVec place) {}

    final BlockVec place;
    private final InstanceGrid grid;
    private final Position centre;

    BlockObject(InstanceGrid grid, BlockVec place) {
        this.grid = grid;
        this.place = place;
        centre = new Position(grid.instance(), x() + 0.5, y() + 0.5, z() + 0.5, 0, 0);
    }

    @Override
    public Object key() {
        return new Key(grid, place);
    }

    @Override
    public BlockGrid grid() {
        return grid;
    }

    @Override
    public int x() {
        return place.blockX();
    }

    @Override
    public int y() {
        return place.blockY();
    }

    @Override
    public int z() {
        return place.blockZ();
    }

    @Override
    public Position position() {
        return centre;
    }

    /** A model stands on the floor of its block. */
    @Override
    public Position feet() {
        return centre.raised(-0.5);
    }

    @Override
    public String name() {
        return "block";
    }

    @Override
    public boolean isConstant(Sense sense) {
        return sense != Sense.PLAYER_DISTANCE;
    }

    @Override
    public Presence presence() {
        return isLoaded() && !state().isAir() ? Presence.ALIVE : Presence.GONE;
    }

    private Block state() {
        return grid.stateAt(x(), y(), z());
    }

    @Override
    public boolean isOwned() {
        return true;
    }

    @Override
    public void runOnOwner(Runnable task) {
        task.run();
    }

    @Override
    public boolean setOpen(boolean isOpen) {
        Block block = state();
        if (block.getProperty("open") == null) {
            return false;
        }
        grid.instance().setBlock(place, block.withProperty("open", String.valueOf(isOpen)), false);
        return true;
    }

    @Override
    public byte @Nullable [] stored() {
        return grid.read(place.chunkX(), place.chunkZ(), storedTag());
    }

    /** A block that has been broken leaves nothing for the next one in its place. */
    @Override
    public void store(byte @Nullable [] bytes) {
        grid.write(place.chunkX(), place.chunkZ(), storedTag(), state().isAir() ? null : bytes);
    }

    /** Servers keep this name in their own storage, so it never changes. */
    private Tag<BinaryTag> storedTag() {
        return Tag.NBT("cueline:" + Math.floorMod(x(), BlockGrid.CHUNK_BLOCKS) + "." + y() + "."
                + Math.floorMod(z(), BlockGrid.CHUNK_BLOCKS));
    }
}
