package dev.cueline.host.world;

/** Takes a position in its parts, so that reading one in every tick allocates nothing. */
public interface PositionConsumer {
    /** {@code world} is the server's own object, as in {@link Position}. */
    void accept(Object world, double x, double y, double z);
}
