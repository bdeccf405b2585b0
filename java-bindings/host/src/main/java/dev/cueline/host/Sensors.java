package dev.cueline.host;

import dev.cueline.Batch;
import dev.cueline.Fact;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Senses the facts that one performer reads, and sends those that have changed. */
final class Sensors {
    /** Finding the nearest player looks at all of them. */
    private static final int PLAYER_DISTANCE_PERIOD_STEPS = 5;

    private final AtomicLong pulses = new AtomicLong();
    private Sense[] senses = {};
    private float[] sentNumbers = {};
    private @Nullable String[] sentTexts = {};
    private @Nullable Motion motion;
    private boolean sensesJumps;

    void select(List<String> factsRead, Set<Fact> overridden) {
        senses = factsRead.stream()
                .map(Sense::named)
                .filter(Objects::nonNull)
                .filter(sense -> sense.kind == Sense.Kind.PULSE || !overridden.contains(sense.fact()))
                .toArray(Sense[]::new);
        sentNumbers = new float[senses.length];
        Arrays.fill(sentNumbers, Float.NaN);
        sentTexts = new String[senses.length];
        sensesJumps = List.of(senses).contains(Sense.IS_JUMPING);
        boolean needsMotion = Stream.of(senses).anyMatch(sense -> sense.kind == Sense.Kind.MOTION);
        motion = needsMotion ? Objects.requireNonNullElseGet(motion, Motion::new) : null;
    }

    /** Any thread may call this. */
    void pulse(Sense sense) {
        pulses.getAndAccumulate(sense.bit(), (bits, bit) -> bits | bit);
    }

    /** Without a body only the death is reported, and the other facts stay as they were. */
    void send(@Nullable Body body, boolean isAlive, long step, Batch batch, int position) {
        long pulsed = pulses.get() == 0 ? 0 : pulses.getAndSet(0);
        if (motion != null && body != null) {
            motion.advance(body, sensesJumps, (pulsed & Sense.HURT.bit()) != 0);
        }
        for (int index = 0; index < senses.length; index++) {
            Sense sense = senses[index];
            if (sense.kind == Sense.Kind.LIFE) {
                sendNumber(index, isAlive ? 1 : 0, batch, position);
            } else if ((pulsed & sense.bit()) != 0) {
                batch.setFact(position, sense.fact(), true);
            } else if (body != null) {
                sense(index, body, step, batch, position);
            }
        }
    }

    private void sense(int index, Body body, long step, Batch batch, int position) {
        Sense sense = senses[index];
        if (sense.kind == Sense.Kind.MOTION && motion != null) {
            sendNumber(index, motion.number(sense), batch, position);
        } else if (sense.kind == Sense.Kind.NUMBER && isDue(index, step)) {
            sendNumber(index, body.number(sense), batch, position);
        } else if (sense.kind == Sense.Kind.TEXT) {
            sendText(index, body.text(sense), batch, position);
        }
    }

    private boolean isDue(int index, long step) {
        return senses[index] != Sense.PLAYER_DISTANCE
                || step % PLAYER_DISTANCE_PERIOD_STEPS == 0
                || Float.isNaN(sentNumbers[index]);
    }

    private void sendNumber(int index, double value, Batch batch, int position) {
        float number = (float) value;
        if (number != sentNumbers[index] && Float.isFinite(number)) {
            sentNumbers[index] = number;
            batch.setFact(position, senses[index].fact(), number);
        }
    }

    private void sendText(int index, String text, Batch batch, int position) {
        if (!text.equals(sentTexts[index])) {
            sentTexts[index] = text;
            batch.setFact(position, senses[index].fact(), text);
        }
    }
}
