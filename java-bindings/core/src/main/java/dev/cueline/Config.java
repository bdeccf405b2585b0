package dev.cueline;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An engine's configuration for a Java Edition server: config.yml, what files may run, and Bedrock's names. */
public final class Config {
    private final Engine engine;

    Config(Engine engine) {
        this.engine = engine;
    }

    /** The result of {@link #load}. */
    public static final class Loaded {
        private final @Nullable Map<String, Object> settings;
        private final Report report;

        private Loaded(Reply reply) {
            settings = reply.flag() ? readMap(reply) : null;
            report = new Report(reply);
        }

        /**
         * The settings under the file's own keys, with defaults filled in, or null if it cannot be read. A value is a
         * Boolean, Double, String, List or Map.
         */
        public @Nullable Map<String, Object> settings() {
            return settings;
        }

        /** The problems of config.yml and of bedrock-names.yml. */
        public Report report() {
            return report;
        }
    }

    /**
     * Reads a config.yml, and the bedrock-names.yml beside it if there is one. Their allow lists and names count from
     * now on. To apply the bindings is up to the host. A file with errors keeps its last good version.
     */
    public Loaded load(Path file) {
        return new Loaded(new Reply(Native.loadConfig(engine.handle, Request.of(file.toString()))));
    }

    /**
     * Holds what is loaded and an owner's files against each other, as {@code cueline check} does.
     *
     * @param gameIds what the server has, as {@code entity_type/zombie}, {@code block/stone}, {@code item/bow} and
     *     {@code particle_type/flame}. Where it has none of a kind, entity types and particles are held against
     *     built-in lists, and the others pass.
     */
    public Report check(Owner owner, Collection<String> gameIds) {
        return new Report(new Reply(
                Native.checkConfig(engine.handle, owner.id, texts(gameIds).address())));
    }

    /** Replaces allowed-commands, which at first is empty. A refusal says that a command "is not among" the name. */
    public void allowCommands(Collection<String> names, String listName) {
        Native.allowCommands(engine.handle, texts(names).text(listName).address());
    }

    /** Replaces allowed-actions, which at first has only {@code face}. */
    public void allowActions(Collection<String> entries) {
        Native.allowActions(engine.handle, texts(entries).address());
    }

    /** A file's command, without its slash, as a Java server is to run it. A {@link CuelineException} refuses it. */
    public String permitCommand(String command) {
        return new Reply(Native.permitCommand(engine.handle, Request.of(command))).text();
    }

    /** Throws {@link CuelineException} unless a file may use this built-in action, given its type if it has one. */
    public void permitAction(String name, @Nullable String entityType) {
        Native.permitAction(
                engine.handle, new Request().text(name).optionalText(entityType).address());
    }

    /** What a Java server calls a sound or a particle of a file, or null if nothing is to be sent. */
    public @Nullable String javaName(EffectKind kind, String name) {
        long request = new Request().integer(kind.ordinal()).text(name).address();
        return new Reply(Native.javaName(engine.handle, request)).optionalText();
    }

    private static Request texts(Collection<String> texts) {
        String[] copy = texts.toArray(String[]::new);
        Request request = new Request().integer(copy.length);
        for (String text : copy) {
            request.text(text);
        }
        return request;
    }

    private static Map<String, Object> readMap(Reply reply) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int left = reply.integer(); left > 0; left--) {
            map.put(reply.text(), readValue(reply));
        }
        return Collections.unmodifiableMap(map);
    }

    /** The kinds are numbered in {@code src/jni/config.rs}. */
    private static Object readValue(Reply reply) {
        return switch (reply.integer()) {
            case 1 -> reply.flag();
            case 2 -> reply.real();
            case 3 -> reply.text();
            case 4 -> reply.list(Config::readValue);
            default -> readMap(reply);
        };
    }
}
