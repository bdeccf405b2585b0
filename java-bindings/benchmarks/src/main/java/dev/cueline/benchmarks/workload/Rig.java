package dev.cueline.benchmarks.workload;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A model of 40 bones in chains of six, with a locator on the first chain and two looping clips that move every bone. */
public final class Rig {
    public static final int BONES = 40;
    /** The locator's index, after the bones. */
    public static final int LOCATOR = BONES;

    public static final int NODES = BONES + 1;
    public static final int CLIP_TICKS = 40;

    private static final int CHAIN = 6;
    private static final float CLIP_SECONDS = CLIP_TICKS / 20f;

    /** Linear keyframes, with three values for each time. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Channel(float[] seconds, float[] values) {}

    /** Each list has a channel for each bone. */
    public record Clip(String name, List<Channel> positions, List<Channel> rotations) {}

    private final Random random = new Random(1);
    /** Three numbers for each node, measured from the model's origin. */
    public final float[] pivots = numbers(3 * NODES, 16);

    public final float[] restDegrees = numbers(3 * NODES, 20);
    public final List<Clip> clips = List.of(clip("walk"), clip("swing"));

    /** -1 for none. A parent comes before its children. */
    public static int parentOf(int node) {
        return node == LOCATOR ? CHAIN - 1 : node % CHAIN == 0 ? -1 : node - 1;
    }

    public static String nameOf(int node) {
        return node == LOCATOR ? "tip" : "bone" + node;
    }

    private float[] numbers(int count, float most) {
        float[] numbers = new float[count];
        for (int index = 0; index < count; index++) {
            numbers[index] = random.nextFloat(-most, most);
        }
        return numbers;
    }

    private Clip clip(String name) {
        return new Clip(name, channels(4, 2), channels(8, 45));
    }

    private List<Channel> channels(int keyframes, float most) {
        float[] seconds = new float[keyframes];
        for (int index = 0; index < keyframes; index++) {
            seconds[index] = CLIP_SECONDS * index / (keyframes - 1);
        }
        return IntStream.range(0, BONES)
                .mapToObj(bone -> new Channel(seconds.clone(), loop(numbers(3 * keyframes, most))))
                .toList();
    }

    /** A loop ends as it begins. */
    private static float[] loop(float[] values) {
        System.arraycopy(values, 0, values, values.length - 3, 3);
        return values;
    }

    /** The same model as a Blockbench file. */
    public String toBbmodel() {
        return """
                {"meta": {"format_version": "5.0"}, "outliner": [%s], "animations": [%s],
                 "elements": [{"uuid": "tip", "name": "tip", "type": "locator", "position": %s, "rotation": %s}]}
                """.formatted(
                        childrenOf(-1),
                        clips.stream().map(Rig::animation).collect(Collectors.joining(",")),
                        vector(pivots, LOCATOR),
                        vector(restDegrees, LOCATOR));
    }

    private String childrenOf(int parent) {
        return IntStream.range(0, NODES)
                .filter(node -> parentOf(node) == parent)
                .mapToObj(node -> node == LOCATOR ? "\"tip\"" : group(node))
                .collect(Collectors.joining(","));
    }

    private String group(int bone) {
        return "{\"name\": \"%s\", \"origin\": %s, \"rotation\": %s, \"children\": [%s]}"
                .formatted(nameOf(bone), vector(pivots, bone), vector(restDegrees, bone), childrenOf(bone));
    }

    private static String vector(float[] numbers, int index) {
        return Arrays.toString(Arrays.copyOfRange(numbers, 3 * index, 3 * index + 3));
    }

    private static String animation(Clip clip) {
        StringJoiner animators = new StringJoiner(",");
        for (int bone = 0; bone < BONES; bone++) {
            animators.add("\"%s\": {\"keyframes\": [%s, %s]}"
                    .formatted(
                            nameOf(bone),
                            keyframes("position", clip.positions().get(bone)),
                            keyframes("rotation", clip.rotations().get(bone))));
        }
        return "{\"name\": \"%s\", \"loop\": \"loop\", \"length\": %s, \"animators\": {%s}}"
                .formatted(clip.name(), CLIP_SECONDS, animators);
    }

    private static String keyframes(String property, Channel channel) {
        float[] values = channel.values();
        return IntStream.range(0, channel.seconds().length)
                .mapToObj(key ->
                        "{\"channel\": \"%s\", \"time\": %s, \"data_points\": [{\"x\": %s, \"y\": %s, \"z\": %s}]}"
                                .formatted(
                                        property,
                                        channel.seconds()[key],
                                        values[3 * key],
                                        values[3 * key + 1],
                                        values[3 * key + 2]))
                .collect(Collectors.joining(","));
    }
}
