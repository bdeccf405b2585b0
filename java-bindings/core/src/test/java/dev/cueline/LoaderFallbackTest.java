package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Hosts on which the first try fails. Each test has a class loader that has loaded no library yet. */
final class LoaderFallbackTest {
    private static final URL JAR =
            Engine.class.getProtectionDomain().getCodeSource().getLocation();
    private static final ClassLoader JDK = ClassLoader.getPlatformClassLoader();

    @Test
    void aFolderThatCannotBeMadeIsPassedOver(@TempDir Path folder) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, JDK)) {
            expectWorkingEngine(loader, Files.createFile(folder.resolve("file")).resolve("natives"));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTemporaryFolderThatIsMountedNoExecIsPassedOver(@TempDir Path temporary, @TempDir Path working)
            throws Exception {
        String script = """
                mount -t tmpfs -o noexec none "$1" && echo mounted && cp /bin/true "$1" && ! "$1/true" &&
                exec "$2/bin/java" -Djava.io.tmpdir="$1" -cp "$3" "$4/java/Slam.java"
                """;
        ProcessBuilder command = new ProcessBuilder("unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh");
        command.command()
                .addAll(List.of(
                        temporary.toString(),
                        System.getProperty("java.home"),
                        Path.of(JAR.toURI()).toString(),
                        System.getProperty("cueline.examples")));
        Process host =
                command.directory(working.toFile()).redirectErrorStream(true).start();
        String output = new String(host.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assumeTrue(output.startsWith("mounted"), "this system lets no user mount: " + output);
        assertTrue(output.contains("tick 12 keyframe impact"), output);
        assertEquals(0, host.waitFor());
        assertEquals(0, requireNonNull(working.toFile().list()).length);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCopyThatTheLinkerRefusesIsDeletedAndTheNextFolderTried(@TempDir Path folder) throws Exception {
        Path refused = compile("extern int absent; int *needed = &absent;", folder.resolve("refused.so"));
        Queue<InputStream> firstCopy = new ArrayDeque<>(List.of(new ByteArrayInputStream(Files.readAllBytes(refused))));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, JDK) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return firstCopy.isEmpty() ? super.getResourceAsStream(name) : firstCopy.remove();
            }
        }) {
            expectWorkingEngine(loader, folder.resolve("natives"));
        }
        assertTrue(firstCopy.isEmpty());
        try (Stream<Path> left = Files.list(folder.resolve("natives"))) {
            assertEquals(List.of(), left.toList());
        }
    }

    @Test
    void anUnsupportedHostIsToldWhatToDo(@TempDir Path folder) {
        assertEquals(
                "Cueline's native library could not be loaded:\n"
                        + "  the jar has no natives/plan9-mips/libcueline.so; build one and name it in -Dcueline.library",
                EngineFixture.refused(
                        CuelineException.Code.UNAVAILABLE,
                        () -> NativeLibrary.load(null, new Platform("plan9", "mips"), List.of(folder))));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLibraryOfAnotherAbiIsRefusedEveryTime(@TempDir Path folder) throws Exception {
        compile(
                "int Java_dev_cueline_Native_abiVersion(void) { return 99; }",
                folder.resolve("dev/cueline/" + Platform.current().resource()));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL(), JAR}, JDK)) {
            for (int attempt = 0; attempt < 2; attempt++) {
                Throwable failure = requireNonNull(assertThrows(InvocationTargetException.class, () -> engineIn(loader))
                        .getCause());
                assertEquals(
                        CuelineException.class.getName(), failure.getClass().getName());
                String message = failure.toString();
                assertTrue(message.endsWith("it has ABI version 99, and the jar needs " + Native.ABI_VERSION), message);
                assertEquals(3, message.lines().count(), message);
            }
        }
    }

    private static Path compile(String code, Path library) throws IOException, InterruptedException {
        Files.createDirectories(library.getParent());
        Path source = Files.writeString(library.resolveSibling("library.c"), code);
        List<String> command = List.of("cc", "-shared", "-fPIC", source.toString(), "-o", library.toString());
        assertEquals(0, new ProcessBuilder(command).start().waitFor());
        return library;
    }

    private static void expectWorkingEngine(ClassLoader loader, Path firstChoice) throws Exception {
        loader.loadClass(NativeLibrary.class.getName())
                .getMethod("load", Path.class)
                .invoke(null, firstChoice);
        try (AutoCloseable engine = engineIn(loader)) {
            assertEquals(0, engine.getClass().getMethod("actorCount").invoke(engine));
        }
    }

    private static AutoCloseable engineIn(ClassLoader loader) throws ReflectiveOperationException {
        return (AutoCloseable)
                loader.loadClass(Engine.class.getName()).getMethod("create").invoke(null);
    }
}
