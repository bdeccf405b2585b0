package dev.cueline.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A page of the manual. The modules that test one compile this file with their own tests. */
public record Page(String name) {
    private static final Pattern SLOT = Pattern.compile("%s");

    /** Its fenced blocks in one language, in order. */
    public List<String> blocks(String language) throws IOException {
        String text = Files.readString(Path.of(System.getProperty("cueline.docs"), name));
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(text)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /**
     * Compiles a template with one {@code %s} for each Java block, against the test's class path and these jars. A
     * warning fails it.
     *
     * @param source where to save it; the classes go beside it
     */
    public void compile(String template, Path source, Path... jars) throws IOException {
        List<String> blocks = blocks("java");
        assertEquals(blocks.size(), SLOT.matcher(template).results().count(), "The Java blocks of " + name);
        Files.writeString(source, template.formatted(blocks.toArray()));

        String classPath = Stream.of(jars)
                .map(jar -> File.pathSeparator + jar)
                .reduce(System.getProperty("java.class.path"), String::concat);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {"-Xlint:all,-path", "-Werror", "-proc:none", "-cp", classPath, source.toString()};
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertEquals(0, status, () -> name + "\n" + messages.toString(StandardCharsets.UTF_8));
    }
}
