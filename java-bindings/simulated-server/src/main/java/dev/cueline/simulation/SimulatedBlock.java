package dev.cueline.simulation;

import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.type.Door;

/** A view of one place in a world. It may be read only by its owner, while its chunk is loaded. */
record SimulatedBlock(SimulatedWorld getWorld, int getX, int getY, int getZ) implements Block {
    /** Like the server's block data, it is a copy until it is set. */
    static final class DoorHalf implements Door {
        private final Half half;
        boolean isOpen;

        DoorHalf(Half half, boolean isOpen) {
            this.half = half;
            this.isOpen = isOpen;
        }

        @Override
        public Half getHalf() {
            return half;
        }

        @Override
        public void setOpen(boolean isWanted) {
            isOpen = isWanted;
        }

        @Override
        public String getAsString() {
            return "minecraft:iron_door[open=" + isOpen + "]";
        }
    }

    private void checkAccess() {
        getWorld.server.checkOwns(getX);
        getWorld.server.check(getWorld.chunkAt(getX).isLoaded(), "a read that loads a chunk");
    }

    @Override
    public Material getType() {
        checkAccess();
        getWorld.blockReads.incrementAndGet();
        return getWorld.doors.containsKey(this)
                ? Material.IRON_DOOR
                : getWorld.blocks.getOrDefault(getX, getY < 64 ? Material.STONE : Material.AIR);
    }

    @Override
    public BlockData getBlockData() {
        Material type = getType();
        DoorHalf door = getWorld.doors.get(this);
        return door == null ? type::name : new DoorHalf(door.half, door.isOpen);
    }

    /** Sets only doors. */
    @Override
    public void setBlockData(BlockData data, boolean appliesPhysics) {
        checkAccess();
        getWorld.doors.put(this, (DoorHalf) data);
    }

    @Override
    public Chunk getChunk() {
        checkAccess();
        return getWorld.chunkAt(getX);
    }

    @Override
    public boolean isPassable() {
        return getType().isAir();
    }
}
