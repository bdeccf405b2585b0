package dev.cueline.host;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports between the packages of the host, and between those of the plugin, point one way. */
class PackageOrderTest {
    @Test
    void theHostsPackagesUseOnlyEarlierOnes() throws IOException {
        expectOrder(
                "host",
                "dev.cueline.host",
                List.of(
                        ".log",
                        ".text",
                        ".text.adventure",
                        ".world",
                        ".config",
                        ".sensing",
                        ".tracking",
                        ".saving",
                        ".binding",
                        ".posing",
                        ".aiming",
                        ".actions",
                        ""));
    }

    @Test
    void thePluginsPackagesUseOnlyEarlierOnes() throws IOException {
        expectOrder(
                "paper",
                "dev.cueline.plugin",
                List.of(
                        ".world",
                        ".paper",
                        ".bridges",
                        ".backend",
                        ".outline",
                        ".commands.calls",
                        ".commands.steering",
                        ".commands.binding",
                        ".commands",
                        ""));
    }

    /** {@code order} lists what follows {@code root} in each package's name, from the lowest package to the highest. */
    private static void expectOrder(String module, String root, List<String> order) throws IOException {
        Pattern mention = Pattern.compile(Pattern.quote(root) + "((?:\\.[a-z]+)*)(?:;|\\.[A-Z])");
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
            sources = files.filter(Files::isRegularFile).toList();
        }
        assertFalse(sources.isEmpty());
        for (Path source : sources) {
            // The first match is the file's own package declaration.
            List<Integer> ranks = Files.readAllLines(source).stream()
                    .filter(line -> line.startsWith("package ") || line.startsWith("import "))
                    .flatMap(line -> mention.matcher(line).results())
                    .map(match -> order.indexOf(match.group(1)))
                    .toList();
            assertFalse(ranks.contains(-1), () -> source + " names a package that has no place in the order");
            assertTrue(
                    ranks.stream().allMatch(rank -> rank <= ranks.get(0)), () -> source + " imports a later package");
        }
    }
}
