package dev.cueline.host.config;

import java.util.List;
import java.util.stream.Stream;

/** The ids that this server has, with or without {@code minecraft:}. */
public record GameIds(List<String> entityTypes, List<String> blocks, List<String> items, List<String> particles) {
    /** Each id behind the name of its registry. */
    List<String> entries() {
        return Stream.of(
                        in("entity_type", entityTypes),
                        in("block", blocks),
                        in("item", items),
                        in("particle_type", particles))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> in(String registry, List<String> ids) {
        return ids.stream().map(id -> registry + "/" + id).toList();
    }
}
