package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads the native library that the jar carries. This happens by itself when it is first needed, so a host calls
 * {@link #load(Path)} only to name a folder, or to learn early of a failure.
 *
 * <p>If the system property {@code cueline.library} names a file, that file is loaded and nothing else is tried.
 */
public final class NativeLibrary {
    private static final String OVERRIDE_PROPERTY = "cueline.library";
    private static final String COPY_PREFIX = "cueline-native-";
    private static final Path WORKING_DIRECTORY = Path.of("").toAbsolutePath();

    private static volatile boolean loaded;

    private NativeLibrary() {}

    /**
     * Extracts the library to the temporary folder and loads it, unless it is loaded already. If code may not run
     * from there, it tries the working directory. The copy is deleted once it is loaded.
     *
     * @throws CuelineException {@code UNAVAILABLE}, with a message that lists every attempt
     */
    public static void load() {
        if (!loaded) {
            loadOnce(List.of(temporaryFolder(), WORKING_DIRECTORY));
        }
    }

    /** Like {@link #load()}, trying {@code folder} first. */
    public static void load(Path folder) {
        loadOnce(List.of(folder, temporaryFolder(), WORKING_DIRECTORY));
    }

    private static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir", "."));
    }

    private static synchronized void loadOnce(List<Path> folders) {
        if (!loaded) {
            load(System.getProperty(OVERRIDE_PROPERTY), Platform.current(), folders);
            loaded = true;
        }
    }

    static void load(@Nullable String override, Platform platform, List<Path> folders) {
        List<String> failures = new ArrayList<>();
        if (override != null) {
            if (attempt(OVERRIDE_PROPERTY + "=" + override, () -> link(Path.of(override)), failures)) {
                return;
            }
        } else if (NativeLibrary.class.getResource(platform.resource()) == null) {
            failures.add("the jar has no " + platform.resource() + "; build one and name it in -D" + OVERRIDE_PROPERTY);
        } else {
            for (Path folder : folders) {
                if (attempt("a copy in " + folder, () -> linkCopy(platform, folder), failures)) {
                    return;
                }
            }
        }
        throw new CuelineException(
                CuelineException.Code.UNAVAILABLE,
                "Cueline's native library could not be loaded:\n  " + String.join("\n  ", failures));
    }

    private interface Attempt {
        void run() throws IOException;
    }

    private static boolean attempt(String description, Attempt attempt, List<String> failures) {
        try {
            attempt.run();
            return true;
        } catch (IOException | LinkageError | RuntimeException failure) {
            // A JVM that denies native access throws IllegalCallerException, which is no LinkageError.
            failures.add(description + ": " + failure);
            return false;
        }
    }

    /** A JVM gives a file to one class loader only, so each load gets a copy of its own. */
    private static void linkCopy(Platform platform, Path folder) throws IOException {
        Files.createDirectories(folder);
        if (platform.system().equals("windows")) {
            deleteOldCopies(folder);
        }
        Path copy = Files.createTempFile(folder, COPY_PREFIX, "-" + platform.fileName());
        try {
            try (InputStream library = requireNonNull(NativeLibrary.class.getResourceAsStream(platform.resource()));
                    var file = Files.newOutputStream(copy)) {
                library.transferTo(file);
            }
            link(copy);
        } finally {
            deleteUnlessInUse(copy);
        }
    }

    private static void link(Path file) {
        System.load(file.toAbsolutePath().toString());
        int version = Native.abiVersion();
        if (version != Native.ABI_VERSION) {
            throw new UnsatisfiedLinkError(
                    "it has ABI version " + version + ", and the jar needs " + Native.ABI_VERSION);
        }
    }

    /** Windows refuses to delete a loaded library, which leaves that to a later start. */
    private static void deleteOldCopies(Path folder) throws IOException {
        // A younger copy may be one that another server is about to load.
        long minuteAgoMillis = System.currentTimeMillis() - 60_000;
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, COPY_PREFIX + "*.dll")) {
            for (Path copy : copies) {
                if (copy.toFile().lastModified() < minuteAgoMillis) {
                    deleteUnlessInUse(copy);
                }
            }
        }
    }

    private static void deleteUnlessInUse(Path copy) {
        boolean unusedOutcome = copy.toFile().delete();
    }
}
