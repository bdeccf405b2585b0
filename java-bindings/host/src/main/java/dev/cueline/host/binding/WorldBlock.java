package dev.cueline.host.binding;

import dev.cueline.host.world.WorldObject;

/** A block. Any thread may ask for its grid and its coordinates. */
public interface WorldBlock extends WorldObject {
    BlockGrid grid();

    int x();

    int y();

    int z();

    /** Opens or closes this block alone, without a sound. Returns false if it is not of a kind that opens. */
    boolean setOpen(boolean isOpen);

    default boolean isLoaded() {
        return grid().isLoaded(BlockGrid.chunkOf(x()), BlockGrid.chunkOf(z()));
    }

    /** The block that stands for this one: the lower half of a door, or else itself. Its chunk must be loaded. */
    default WorldBlock base() {
        return grid().isUpperHalf(x(), y(), z()) ? grid().blockAt(x(), y() - 1, z()) : this;
    }

    /** Throws IllegalArgumentException if its chunk is not loaded. */
    default void requireLoaded() {
        if (!isLoaded()) {
            throw new IllegalArgumentException("the chunk of " + x() + " " + y() + " " + z() + " is not loaded");
        }
    }

    /** Like {@link #base}, for a block that a user names, whose chunk may not be loaded. */
    default WorldBlock loadedBase() {
        requireLoaded();
        return base();
    }

    /** Opens or closes both halves. Throws IllegalArgumentException if it is not of a kind that opens. */
    default void setWhollyOpen(boolean isOpen) {
        WorldBlock lower = base();
        if (!lower.setOpen(isOpen)) {
            throw new IllegalArgumentException("a block of " + grid().typeAt(x(), y(), z()) + " does not open");
        }
        if (grid().isUpperHalf(x(), lower.y() + 1, z())) {
            grid().blockAt(x(), lower.y() + 1, z()).setOpen(isOpen);
        }
    }
}
