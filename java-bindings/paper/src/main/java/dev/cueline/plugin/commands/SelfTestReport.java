package dev.cueline.plugin.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.plugin.Plugin;

/** The lines that {@code /cueline selftest} prints. */
final class SelfTestReport {
    static final String NATIVE_LIBRARY = "native library";

    private final Plugin plugin;
    private final Consumer<String> output;
    private int checks;
    private int failures;

    SelfTestReport(Plugin plugin, Consumer<String> output) {
        this.plugin = plugin;
        this.output = output;
    }

    static List<String> ofMissingLibrary(Plugin plugin, String cause) {
        List<String> lines = new ArrayList<>();
        SelfTestReport report = new SelfTestReport(plugin, lines::add);
        report.fail(NATIVE_LIBRARY, cause);
        report.finish();
        return lines;
    }

    /** Returns whether what was found is what was wanted. */
    boolean check(String name, String claim, Object wanted, Object found) {
        if (!wanted.equals(found)) {
            fail(name, "expected that " + claim + ". Wanted " + wanted + ", found " + found);
            return false;
        }
        checks++;
        output.accept("PASS " + name + ": " + claim);
        return true;
    }

    void fail(String name, String cause) {
        checks++;
        failures++;
        ("FAIL " + name + ": " + cause).lines().forEach(output);
    }

    void finish() {
        output.accept(versions());
        output.accept(
                failures == 0
                        ? "All " + checks + " checks passed."
                        : "The self-test failed in " + failures + " of " + checks
                                + " checks. Please put these lines in a bug report.");
    }

    private String versions() {
        Stream<String> modelPlugins = Stream.of("BetterModel", "ModelEngine")
                .map(plugin.getServer().getPluginManager()::getPlugin)
                .filter(Objects::nonNull)
                .map(SelfTestReport::version);
        return Stream.concat(
                        Stream.of(
                                version(plugin),
                                plugin.getServer().getName() + " "
                                        + plugin.getServer().getVersion(),
                                "Java " + Runtime.version(),
                                System.getProperty("os.name") + " " + System.getProperty("os.arch")),
                        modelPlugins)
                .collect(Collectors.joining(", "));
    }

    @SuppressWarnings("deprecation") // Spigot lacks Paper's replacement.
    private static String version(Plugin plugin) {
        return plugin.getName() + " " + plugin.getDescription().getVersion();
    }
}
