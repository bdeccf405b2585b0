package dev.cueline.host.sensing;

import dev.cueline.Batch;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Senses the facts that one tracked entity reads, and sends those that have changed. */
public final class Sensors {
    /** Finding the nearest player looks at all of them. */
    private static final int PLAYER_DISTANCE_PERIOD_STEPS = 5;

    private final AtomicLong pulses = new AtomicLong();
    private Sense[] senses = {};
    /** What the engine has for each of {@link #senses}. NaN here, or null among the texts, is unknown. */
    private float[] sentNumbers = {};

    private @Nullable String[] sentTexts = {};
    private @Nullable MotionSensor motion;
    private boolean sensesJumps;

    /** Chooses the senses to read. One that stays keeps its sent value, unless a plugin has overwritten that since. */
    public void select(List<String> factsRead, FactOverrides overrides) {
        Sense[] selected = factsRead.stream()
                .map(Sense::named)
                .filter(Objects::nonNull)
                .filter(sense -> sense.kind() == Sense.Kind.PULSE || !overrides.covers(sense))
                .toArray(Sense[]::new);
        long overwritten = overrides.takeOverwrittenSenses();
        float[] numbers = new float[selected.length];
        @Nullable String[] texts = new String[selected.length];
        for (int index = 0; index < selected.length; index++) {
            int oldIndex = Arrays.asList(senses).indexOf(selected[index]);
            boolean isInEngine = oldIndex >= 0 && (overwritten & selected[index].bit()) == 0;
            numbers[index] = isInEngine ? sentNumbers[oldIndex] : Float.NaN;
            texts[index] = isInEngine ? sentTexts[oldIndex] : null;
        }
        senses = selected;
        sentNumbers = numbers;
        sentTexts = texts;
        sensesJumps = List.of(senses).contains(Sense.IS_JUMPING);
        boolean needsMotion = Stream.of(senses).anyMatch(sense -> sense.kind() == Sense.Kind.MOTION);
        motion = needsMotion ? Objects.requireNonNullElseGet(motion, MotionSensor::new) : null;
    }

    /** Latches a pulse for the next step, from any thread. */
    public void pulse(Sense sense) {
        pulses.getAndAccumulate(sense.bit(), (bits, bit) -> bits | bit);
    }

    /** Without an object only the death is reported, and the other facts stay as they were. */
    public void send(@Nullable WorldObject object, boolean isAlive, long step, Batch batch, int batchIndex) {
        long pulsed = pulses.get() == 0 ? 0 : pulses.getAndSet(0);
        if (motion != null && object != null) {
            motion.advance(object, sensesJumps, (pulsed & Sense.HURT.bit()) != 0);
        }
        for (int index = 0; index < senses.length; index++) {
            Sense sense = senses[index];
            if (sense.kind() == Sense.Kind.LIFE) {
                sendNumber(index, isAlive ? 1 : 0, batch, batchIndex);
            } else if ((pulsed & sense.bit()) != 0) {
                batch.setFact(batchIndex, sense.fact(), true);
            } else if (object != null) {
                sense(index, object, step, batch, batchIndex);
            }
        }
    }

    private void sense(int index, WorldObject object, long step, Batch batch, int batchIndex) {
        Sense sense = senses[index];
        if (sense.kind() == Sense.Kind.MOTION && motion != null) {
            sendNumber(index, motion.number(sense), batch, batchIndex);
        } else if (sense.kind() == Sense.Kind.NUMBER && isDue(index, step)) {
            sendNumber(index, object.number(sense), batch, batchIndex);
        } else if (sense.kind() == Sense.Kind.TEXT) {
            sendText(index, object.text(sense), batch, batchIndex);
        }
    }

    private boolean isDue(int index, long step) {
        return senses[index] != Sense.PLAYER_DISTANCE
                || step % PLAYER_DISTANCE_PERIOD_STEPS == 0
                || Float.isNaN(sentNumbers[index]);
    }

    private void sendNumber(int index, double value, Batch batch, int batchIndex) {
        float number = (float) value;
        if (number != sentNumbers[index] && Float.isFinite(number)) {
            sentNumbers[index] = number;
            batch.setFact(batchIndex, senses[index].fact(), number);
        }
    }

    private void sendText(int index, String text, Batch batch, int batchIndex) {
        if (!text.equals(sentTexts[index])) {
            sentTexts[index] = text;
            batch.setFact(batchIndex, senses[index].fact(), text);
        }
    }
}
