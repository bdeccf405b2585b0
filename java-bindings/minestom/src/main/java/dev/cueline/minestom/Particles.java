package dev.cueline.minestom;

import dev.cueline.host.world.ParticleData;
import java.util.Locale;
import net.kyori.adventure.key.Key;
import net.minestom.server.color.Color;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.particle.Particle;

/** Gives a particle the data that it takes. */
final class Particles {
    private Particles() {}

    static Particle withData(Particle particle, ParticleData data) {
        Color color = new Color(data.rgb());
        Vec destination = MinestomObject.pointOf(data.destination());
        return switch (particle) {
            case Particle.Dust dust -> dust.withProperties(color, data.size());
            case Particle.DustColorTransition dust -> dust.withProperties(color, new Color(data.endRgb()), data.size());
            case Particle.Effect effect -> effect.withColor(color);
            case Particle.InstantEffect effect -> effect.withColor(color);
            case Particle.EntityEffect effect -> effect.withColor(color.withAlpha(255));
            case Particle.Flash flash -> flash.withColor(color.withAlpha(255));
            case Particle.TintedLeaves leaves -> leaves.withColor(color.withAlpha(255));
            case Particle.Block debris -> debris.withBlock(block(data.block()));
            case Particle.BlockCrumble debris -> debris.withBlock(block(data.block()));
            case Particle.BlockMarker marker -> marker.withBlock(block(data.block()));
            case Particle.DustPillar dust -> dust.withBlock(block(data.block()));
            case Particle.FallingDust dust -> dust.withBlock(block(data.block()));
            case Particle.Item debris -> debris.withItem(item(data.item()));
            case Particle.Trail trail -> trail.withProperties(destination, color, data.travelTicks());
            case Particle.Vibration vibration -> vibration.withSourceBlockPosition(destination, data.travelTicks());
            default -> particle;
        };
    }

    private static Block block(String name) {
        String state = name.toLowerCase(Locale.ROOT);
        Block block = Key.parseable(state.split("\\[", 2)[0]) ? Block.fromState(state) : null;
        if (block == null) {
            throw new IllegalArgumentException("this server has no block `" + name + "`");
        }
        return block;
    }

    /** Air is refused, since the game has no particle for an empty stack. */
    private static ItemStack item(String name) {
        ItemStack item = ItemStack.of(MinestomObject.lookUp(Material::fromKey, "item", name));
        if (item.isAir()) {
            throw new IllegalArgumentException("this server has no item `" + name + "`");
        }
        return item;
    }
}
