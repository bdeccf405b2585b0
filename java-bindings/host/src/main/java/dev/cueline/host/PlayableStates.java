package dev.cueline.host;

import dev.cueline.Actor;
import dev.cueline.CuelineException;
import dev.cueline.Owner;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** The states of a layer that a command can offer: all of a graph's, and otherwise those that the layer weighs now. */
public final class PlayableStates {
    private PlayableStates() {}

    /** Sorted. */
    public static List<String> of(Owner owner, Actor actor, String layer) {
        Map<?, ?> explanation = parse(actor.explain().json());
        Stream<Object> weighed = objects(explanation.get("layers"))
                .filter(it -> layer.equals(it.get("layer")))
                .flatMap(it -> Stream.<Object>concat(
                        Stream.ofNullable(it.get("state")),
                        objects(it.get("candidates")).map(candidate -> candidate.get("to"))));
        return Stream.concat(weighed, ofGraph(owner, String.valueOf(explanation.get("controller")), layer))
                .filter(Objects::nonNull)
                .map(Object::toString)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Object> ofGraph(Owner owner, String controller, String layer) {
        try {
            Map<?, ?> file = parse(owner.exportGraph(controller));
            return objects(List.copyOf(file.values()))
                    .flatMap(graph -> objects(graph.get("states")))
                    .filter(state -> layer.equals(state.get("layer")))
                    .map(state -> state.get("name"));
        } catch (CuelineException notAGraph) {
            return Stream.empty();
        }
    }

    /** JSON is YAML, for which every server has a reader. */
    private static Map<?, ?> parse(String json) {
        return new Yaml(new SafeConstructor(new LoaderOptions())).load(json);
    }

    private static Stream<Map<?, ?>> objects(@Nullable Object list) {
        return list instanceof List<?> items ? items.stream().map(item -> (Map<?, ?>) item) : Stream.empty();
    }
}
