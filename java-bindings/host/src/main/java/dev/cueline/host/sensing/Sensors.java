package dev.cueline.host.sensing;

import dev.cueline.Batch;
import dev.cueline.Fact;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Senses the facts that one tracked entity reads, and sends those that have changed. */
public final class Sensors {
    /** Finding the nearest player looks at all of them. */
    private static final int PLAYER_DISTANCE_PERIOD_STEPS = 5;

    private final AtomicLong pulses = new AtomicLong();
    private Sense[] senses = {};
    private float[] sentNumbers = {};
    private @Nullable String[] sentTexts = {};
    private @Nullable MotionSensor motion;
    private boolean sensesJumps;

    public void select(List<String> factsRead, Set<Fact> overridden) {
        senses = factsRead.stream()
                .map(Sense::named)
                .filter(Objects::nonNull)
                .filter(sense -> sense.kind() == Sense.Kind.PULSE || !overridden.contains(sense.fact()))
                .toArray(Sense[]::new);
        sentNumbers = new float[senses.length];
        Arrays.fill(sentNumbers, Float.NaN);
        sentTexts = new String[senses.length];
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
