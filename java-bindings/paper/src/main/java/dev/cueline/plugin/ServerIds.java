package dev.cueline.plugin;

import dev.cueline.host.config.GameIds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.entity.EntityType;

/** Lists the ids that this version of the game has, spelt as bindings match them. */
final class ServerIds {
    private ServerIds() {}

    static GameIds list() {
        // To ask anything of a legacy material makes the server build its legacy tables, which takes seconds.
        List<Material> materials = Arrays.stream(Material.values())
                .filter(material -> !material.name().startsWith("LEGACY_"))
                .toList();
        return new GameIds(
                names(Arrays.stream(EntityType.values())),
                names(materials.stream().filter(Material::isBlock)),
                names(materials.stream().filter(Material::isItem)),
                Arrays.stream(Particle.values())
                        .map(particle -> particle.getKey().toString())
                        .toList());
    }

    private static List<String> names(Stream<? extends Enum<?>> constants) {
        return constants.map(Enum::name).toList();
    }
}
