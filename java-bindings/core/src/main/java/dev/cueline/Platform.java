package dev.cueline;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Which of the jar's native libraries suits a JVM. */
record Platform(String system, String architecture) {
    static Platform current() {
        return of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""), Path.of("/proc/self/maps"));
    }

    static Platform of(String osName, String osArch, Path mappedFiles) {
        String name = osName.toLowerCase(Locale.ROOT).split(" ", 2)[0];
        String system =
                switch (name) {
                    case "mac", "darwin" -> "macos";
                    case "linux" -> usesMusl(mappedFiles) ? "linux-musl" : "linux";
                    default -> name;
                };
        String architecture =
                switch (osArch) {
                    case "amd64" -> "x86_64";
                    case "arm64" -> "aarch64";
                    default -> osArch;
                };
        return new Platform(system, architecture);
    }

    /** The C library is detected before loading, because a library for the wrong C library can crash the JVM. */
    private static boolean usesMusl(Path mappedFiles) {
        try {
            return Files.readString(mappedFiles, StandardCharsets.ISO_8859_1).contains("/ld-musl-");
        } catch (IOException withoutProc) {
            return Files.exists(Path.of("/etc/alpine-release"));
        }
    }

    String fileName() {
        return switch (system) {
            case "windows" -> "cueline.dll";
            case "macos" -> "libcueline.dylib";
            default -> "libcueline.so";
        };
    }

    /** The native library's path in the jar, relative to this package. */
    String resource() {
        return "natives/" + system + "-" + architecture + "/" + fileName();
    }
}
