package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class NativeLibraryTest {
    @Test
    void namesThePlatformAndSpotsMusl(@TempDir Path folder) throws IOException {
        Path glibc = Files.writeString(folder.resolve("glibc"), "7f00-7f01 r-xp /usr/lib/libc.so.6\n");
        Path musl = Files.writeString(folder.resolve("musl"), "7f00-7f01 r-xp /lib/ld-musl-x86_64.so.1\n");
        assertEquals(
                "natives/linux-aarch64/libcueline.so",
                Platform.of("Linux", "aarch64", glibc).resource());
        assertEquals(
                "natives/linux-musl-x86_64/libcueline.so",
                Platform.of("Linux", "amd64", musl).resource());
        assertEquals(
                "natives/macos-aarch64/libcueline.dylib",
                Platform.of("Mac OS X", "arm64", glibc).resource());
        assertEquals(
                "natives/windows-x86_64/cueline.dll",
                Platform.of("Windows 11", "amd64", glibc).resource());
    }

    @Test
    void aFailureListsEveryAttempt(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        List<Path> folders = List.of(file.resolve("one"), file.resolve("two"));
        String message = failure(null, Platform.current(), folders);
        assertTrue(
                message.contains(folders.get(0).toString())
                        && message.contains(folders.get(1).toString()),
                message);
        assertTrue(failure(null, new Platform("plan9", "mips"), folders).contains("plan9-mips"));
        assertTrue(failure(folder.resolve("absent.so").toString(), Platform.current(), List.of(folder))
                .contains("absent.so"));
    }

    private static String failure(@Nullable String override, Platform platform, List<Path> folders) {
        return EngineFixture.refused(
                CuelineException.Code.UNAVAILABLE, () -> NativeLibrary.load(override, platform, folders));
    }

    @Test
    void aSecondClassLoaderGetsItsOwnCopyAndCanBeCollected(@TempDir Path folder) throws Exception {
        NativeLibrary.load();
        WeakReference<ClassLoader> loader = useInOwnLoader(folder.resolve("natives"));
        try (Stream<Path> left = Files.list(folder.resolve("natives"))) {
            assertEquals(List.of(), left.toList());
        }
        for (int attempt = 0; attempt < 20 && !loader.refersTo(null); attempt++) {
            System.gc();
        }
        assertNull(loader.get());
    }

    private static WeakReference<ClassLoader> useInOwnLoader(Path folder) throws Exception {
        URL[] classes = {Engine.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            loader.loadClass(NativeLibrary.class.getName())
                    .getMethod("load", Path.class)
                    .invoke(null, folder);
            Class<?> type = loader.loadClass(Engine.class.getName());
            try (AutoCloseable engine = (AutoCloseable) type.getMethod("create").invoke(null)) {
                var factsIn = type.getMethod("factsIn", String.class);
                assertEquals(List.of("hurt"), factsIn.invoke(engine, "q.hurt"));
                assertThrows(ReflectiveOperationException.class, () -> factsIn.invoke(engine, "1 +"));
            }
            return new WeakReference<>(loader);
        }
    }

    @Test
    void theNativeSideChecksHandlesAndBuffers() {
        try (Engine engine = Engine.create()) {
            EngineFixture.refused(CuelineException.Code.CLOSED, () -> Native.batchFree(engine.handle));
            EngineFixture.refused(CuelineException.Code.INVALID, () -> Native.factKey(0));
            EngineFixture.refused(
                    CuelineException.Code.INVALID,
                    () -> Native.factKey(new Request().integer(99).address()));
            EngineFixture.refused(CuelineException.Code.INTERNAL, () -> Native.addressOf(ByteBuffer.allocate(8)));
            long batch = Native.batchNew(engine.handle);
            DirectWords update = new DirectWords(3).holding(new long[] {5, 1, 0}, 3);
            DirectWords none = new DirectWords(1);
            try {
                EngineFixture.refused(
                        CuelineException.Code.INVALID,
                        () -> Native.step(batch, none.address, 0, update.address, 1, none.address, 0));
            } finally {
                Reference.reachabilityFence(List.of(update, none));
                Native.batchFree(batch);
            }
        }
    }
}
