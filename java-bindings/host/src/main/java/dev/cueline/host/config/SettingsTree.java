package dev.cueline.host.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the engine's reading of config.yml, which is already checked, into records. */
record SettingsTree(Map<?, ?> values) {
    Settings settings() {
        return new Settings(
                texts("allowed-commands"),
                flag("stop-on-death"),
                flag("model-plugins"),
                flag("load-bettermodel-folder"),
                list("bindings").stream().map(item -> of(item).binding()).toList(),
                texts("allowed-actions"));
    }

    private BindingRule binding() {
        Object levelOfDetail = values.get("level-of-detail");
        return new BindingRule(
                text("type"),
                text("tag"),
                text("name"),
                text("controller"),
                text("model"),
                levelOfDetail == null ? null : of(levelOfDetail).levelOfDetail(),
                flag("persist"),
                text("id"),
                text("item"),
                text("item-model"),
                (Double) values.get("model-data"),
                text("block"),
                list("within").stream().map(item -> of(item).area()).toList(),
                map("variables", Object.class),
                map("states", String.class));
    }

    private LevelOfDetail levelOfDetail() {
        return new LevelOfDetail((Double) required("distance"), ((Double) required("every")).intValue());
    }

    private Area area() {
        int[] from = corner("from");
        int[] to = corner("to");
        return new Area((String) required("world"), from[0], from[1], from[2], to[0], to[1], to[2]);
    }

    private int[] corner(String key) {
        return list(key).stream().mapToInt(part -> ((Double) part).intValue()).toArray();
    }

    private static SettingsTree of(Object map) {
        return new SettingsTree((Map<?, ?>) map);
    }

    private Object required(String key) {
        return Objects.requireNonNull(values.get(key), key);
    }

    private @Nullable String text(String key) {
        return (String) values.get(key);
    }

    private boolean flag(String key) {
        return (Boolean) required(key);
    }

    private List<?> list(String key) {
        return (List<?>) required(key);
    }

    private Set<String> texts(String key) {
        return list(key).stream().map(String.class::cast).collect(Collectors.toUnmodifiableSet());
    }

    private <T> Map<String, T> map(String key, Class<T> type) {
        Map<String, T> map = new LinkedHashMap<>();
        of(required(key)).values.forEach((name, value) -> map.put((String) name, type.cast(value)));
        return map;
    }
}
