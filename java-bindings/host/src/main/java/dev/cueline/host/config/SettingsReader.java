package dev.cueline.host.config;

import dev.cueline.host.world.MinecraftIds;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads settings from YAML nodes, which keep their place and are never built into objects. */
record SettingsReader(Path file) {
    Settings read() {
        Map<String, Node> root = map(
                compose(),
                List.of(
                        "allowed-commands",
                        "stop-on-death",
                        "model-plugins",
                        "load-bettermodel-folder",
                        "bindings",
                        "allowed-actions"));
        Node commands = root.get("allowed-commands");
        return new Settings(
                commands == null
                        ? Settings.DEFAULT.allowedCommands()
                        : list(commands).stream()
                                .map(name -> text(name).replaceFirst("^/", "").toLowerCase(Locale.ROOT))
                                .collect(Collectors.toUnmodifiableSet()),
                flag(root.get("stop-on-death"), Settings.DEFAULT.stopsOnDeath()),
                flag(root.get("model-plugins"), Settings.DEFAULT.usesModelPlugins()),
                flag(root.get("load-bettermodel-folder"), Settings.DEFAULT.loadsBetterModelFolder()),
                list(root.get("bindings")).stream().map(this::bindingRule).toList(),
                root.containsKey("allowed-actions")
                        ? list(root.get("allowed-actions")).stream()
                                .map(this::text)
                                .collect(Collectors.toSet())
                        : Settings.DEFAULT.allowedActions());
    }

    private @Nullable Node compose() {
        try (UnicodeReader reader = new UnicodeReader(Files.newInputStream(file))) {
            return new Yaml().compose(reader);
        } catch (MarkedYAMLException failure) {
            // SnakeYAML blames the line after such a key.
            throw failure.getProblem().equals("could not find expected ':'")
                    ? fault(
                            failure.getContextMark(),
                            "a key needs a colon and a plain space after it, not a no-break space")
                    : fault(failure.getProblemMark(), failure.getProblem());
        } catch (IOException | YAMLException failure) {
            String cause = failure.getCause() instanceof CharacterCodingException
                    ? "it is not UTF-8; save it as UTF-8"
                    : failure.toString();
            throw new IllegalArgumentException(file + ": " + cause, failure);
        }
    }

    private BindingRule bindingRule(Node node) {
        Map<String, String> fields = new HashMap<>();
        Map<String, Node> entries = map(
                node,
                List.of(
                        "type",
                        "tag",
                        "name",
                        "controller",
                        "model",
                        "level-of-detail",
                        "persist",
                        "id",
                        "item",
                        "item-model",
                        "model-data",
                        "block",
                        "within",
                        "variables",
                        "states"));
        List<Area> within =
                list(entries.remove("within")).stream().map(this::area).toList();
        Map<String, Object> variables = new HashMap<>();
        pairs(entries.remove("variables"))
                .forEach(
                        (key, value) -> variables.put(key, value.matches("-?[0-9.]+") ? Double.valueOf(value) : value));
        Map<String, String> states = pairs(entries.remove("states"));
        Node levelOfDetail = entries.remove("level-of-detail");
        boolean persists = flag(entries.remove("persist"), false);
        entries.forEach((key, value) -> fields.put(key, text(value)));
        if (Stream.of("type", "tag", "name", "id", "item", "item-model", "model-data", "block")
                .noneMatch(fields::containsKey)) {
            throw fault(node.getStartMark(), "a binding needs a `type`, a `tag` or a `name`");
        }
        if (Stream.of("controller", "model").noneMatch(fields::containsKey)) {
            throw fault(node.getStartMark(), "a binding needs a `controller` or a `model`");
        }
        fields.computeIfPresent("type", (key, type) -> MinecraftIds.bareId(type));
        return new BindingRule(
                fields.get("type"),
                fields.get("tag"),
                fields.get("name"),
                fields.get("controller"),
                fields.get("model"),
                levelOfDetail == null || isEmpty(levelOfDetail) ? null : levelOfDetail(levelOfDetail),
                persists,
                fields.get("id"),
                fields.computeIfPresent("item", (key, id) -> MinecraftIds.bareId(id)),
                fields.get("item-model"),
                fields.containsKey("model-data") ? Double.valueOf(fields.get("model-data")) : null,
                fields.computeIfPresent("block", (key, id) -> MinecraftIds.bareId(id)),
                within,
                variables,
                states);
    }

    private Map<String, String> pairs(@Nullable Node node) {
        Map<String, String> pairs = new HashMap<>();
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(entry -> pairs.put(text(entry.getKeyNode()), text(entry.getValueNode())));
        }
        return pairs;
    }

    private Area area(Node node) {
        Map<String, Node> entries = map(node, List.of("world", "from", "to"));
        Node world = entries.get("world");
        int[] from = corner(entries.get("from"));
        int[] to = corner(entries.get("to"));
        if (world == null || from.length != 3 || to.length != 3) {
            throw fault(node.getStartMark(), "an area needs a `world`, and `from` and `to` as [x, y, z]");
        }
        return new Area(
                text(world),
                Math.min(from[0], to[0]),
                Math.min(from[1], to[1]),
                Math.min(from[2], to[2]),
                Math.max(from[0], to[0]),
                Math.max(from[1], to[1]),
                Math.max(from[2], to[2]));
    }

    private int[] corner(@Nullable Node node) {
        return list(node).stream()
                .mapToInt(part -> Integer.parseInt(matching(part, "-?\\d{1,9}", "a whole number")))
                .toArray();
    }

    private LevelOfDetail levelOfDetail(Node node) {
        Map<String, Node> entries = map(node, List.of("distance", "every"));
        Node distance = entries.get("distance");
        Node every = entries.get("every");
        if (distance == null) {
            throw fault(node.getStartMark(), "a level of detail needs a `distance`, in blocks");
        }
        double distanceBlocks = Double.parseDouble(matching(distance, "\\d{1,9}(\\.\\d+)?", "a number of blocks"));
        int periodTicks = every == null
                ? LevelOfDetail.USUAL_PERIOD_TICKS
                : Integer.parseInt(matching(every, "\\d{1,9}", "a whole number of ticks"));
        try {
            return new LevelOfDetail(distanceBlocks, periodTicks);
        } catch (IllegalArgumentException outOfRange) {
            throw fault(node.getStartMark(), String.valueOf(outOfRange.getMessage()));
        }
    }

    private String matching(Node node, String pattern, String expected) {
        if (node instanceof ScalarNode scalar && scalar.getValue().strip().matches(pattern)) {
            return scalar.getValue().strip();
        }
        throw fault(node.getStartMark(), "expected " + expected);
    }

    private static boolean isEmpty(@Nullable Node node) {
        return node == null || node.getTag().equals(Tag.NULL);
    }

    private Map<String, Node> map(@Nullable Node node, List<String> keys) {
        Map<String, Node> entries = new HashMap<>();
        if (node == null || isEmpty(node)) {
            return entries;
        }
        if (!(node instanceof MappingNode mapping)) {
            throw fault(node.getStartMark(), "expected `key: value` pairs");
        }
        for (NodeTuple entry : mapping.getValue()) {
            String key = text(entry.getKeyNode());
            Mark mark = entry.getKeyNode().getStartMark();
            if (!keys.contains(key)) {
                throw fault(mark, "there is no key `" + key + "` here; the keys are " + String.join(", ", keys));
            }
            if (entries.put(key, entry.getValueNode()) != null) {
                throw fault(mark, "`" + key + "` is given twice");
            }
        }
        return entries;
    }

    private List<Node> list(@Nullable Node node) {
        if (node == null || isEmpty(node)) {
            return List.of();
        }
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue();
        }
        throw fault(node.getStartMark(), "expected a list");
    }

    private String text(Node node) {
        if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue().strip();
        }
        throw fault(node.getStartMark(), "expected a name");
    }

    private boolean flag(@Nullable Node node, boolean ifAbsent) {
        if (node == null || isEmpty(node)) {
            return ifAbsent;
        }
        return switch (text(node).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw fault(node.getStartMark(), "expected `true` or `false`");
        };
    }

    private IllegalArgumentException fault(Mark mark, String cause) {
        return new IllegalArgumentException(
                file + ":" + (mark.getLine() + 1) + ":" + (mark.getColumn() + 1) + ": " + cause);
    }
}
