package dev.cueline.host.world;

/**
 * All that a particle might take. What it does take depends on the game's version, so the server picks from it.
 *
 * @param rgb the colour, as 0xRRGGBB
 * @param endRgb the colour that dust fades to
 * @param block a block's id, with or without its state
 * @param destination where a trail or a vibration travels
 */
public record ParticleData(
        int rgb, int endRgb, float size, String block, String item, Position destination, int travelTicks) {
    private static final int WHITE = 0xFFFFFF;

    /** The data of a particle for which none is written. */
    public static ParticleData defaults(Position destination) {
        return new ParticleData(WHITE, WHITE, 1, "stone", "stone", destination, 20);
    }
}
