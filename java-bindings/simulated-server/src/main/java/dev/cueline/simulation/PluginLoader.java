package dev.cueline.simulation;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.plugin.java.JavaPlugin;
import org.yaml.snakeyaml.Yaml;

/** Loads a plugin's jar before anything of its parent's, and hides the classes that its server would lack. */
public final class PluginLoader extends URLClassLoader {
    private final Mode mode;
    private final Predicate<String> isShared;

    /** {@code isShared} names the classes that are taken from the parent although the jar has them. */
    public PluginLoader(Path jar, Mode mode, ClassLoader parent, Predicate<String> isShared) throws IOException {
        super(new URL[] {jar.toUri().toURL()}, parent);
        this.mode = mode;
        this.isShared = isShared;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean needsPaper = Stream.of(
                        "io.papermc.",
                        "com.destroystokyo.",
                        "dev.cueline.plugin.paper.",
                        "net.kyori.adventure.text.minimessage.",
                        "dev.cueline.host.text.adventure.")
                .anyMatch(name::startsWith);
        if ((needsPaper && mode == Mode.SPIGOT) || (name.endsWith(".RegionizedServer") && mode != Mode.FOLIA)) {
            throw new ClassNotFoundException(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        boolean isOwn = !isShared.test(name) && findResource(name.replace('.', '/') + ".class") != null;
        return isOwn ? findClass(name) : super.loadClass(name, resolve);
    }

    /** A new instance of the main class that plugin.yml names. */
    public JavaPlugin newPlugin() throws IOException, ReflectiveOperationException {
        try (InputStream description = findResource("plugin.yml").openStream()) {
            Map<String, Object> fields = new Yaml().load(description);
            if (mode == Mode.FOLIA && !Boolean.TRUE.equals(fields.get("folia-supported"))) {
                throw new IllegalStateException("Folia refuses a plugin that does not declare its support");
            }
            return loadClass(String.valueOf(fields.get("main")))
                    .asSubclass(JavaPlugin.class)
                    .getConstructor()
                    .newInstance();
        }
    }
}
