package dev.cueline.host.sensing;

import dev.cueline.Batch;
import dev.cueline.host.config.LevelOfDetail;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Senses the facts that one entity reads, and keeps those that have changed until its next step.
 *
 * <p>A poll runs for every sensed entity in every tick, so what it touches lies in this object and its motion sensor.
 * Sets of senses are masks of {@link Sense#bit}s. Only {@link #pulse} may be called off the entity's owner thread.
 */
public final class Sensors {
    /** Finding the nearest player looks at all of them. */
    private static final int PLAYER_DISTANCE_PERIOD_TICKS = 5;

    private static final Sense[] SENSES = Sense.values();
    private static final long MOTION = maskOf(Sense.Kind.MOTION);
    /** The senses that are read straight from the object. */
    private static final long DIRECT = maskOf(Sense.Kind.NUMBER) | maskOf(Sense.Kind.TEXT);

    private final WorldObject object;
    private final Runnable requestStep;
    private final AtomicLong pulses = new AtomicLong();

    private volatile long selected;
    /** The selected senses that can change without an event from the server. */
    private long polled;
    /** The senses whose value the engine has, or gets with {@link #unsent}. */
    private long known;

    private long unsent;
    private long flagValues;
    // The values of the other senses, by ordinal. Most controllers read only flags.
    private float[] numbers = {};
    private @Nullable String[] texts = {};

    private @Nullable MotionSensor motion;
    private @Nullable Gestures gestures;
    private volatile boolean wasHurt;
    private volatile float hurtAmount;
    private boolean pollsPresence;
    private @Nullable LevelOfDetail levelOfDetail;
    private boolean isFar;
    private int ticksUntilFarCheck;
    private int ticksUntilPlayerDistance;
    private int ticksSinceReading;

    /** {@code requestStep} is called when there is something new to send. */
    public Sensors(WorldObject object, Runnable requestStep) {
        this.object = object;
        this.requestStep = requestStep;
    }

    private static long maskOf(Sense.Kind kind) {
        return Arrays.stream(SENSES)
                .filter(sense -> sense.kind() == kind)
                .mapToLong(Sense::bit)
                .sum();
    }

    private static Sense first(long senses) {
        return SENSES[Long.numberOfTrailingZeros(senses)];
    }

    /** Chooses the senses to read. One that stays keeps its value, unless a plugin has overwritten that since. */
    public void select(List<String> factsRead, FactOverrides overrides, @Nullable LevelOfDetail newLevelOfDetail) {
        long chosen = 0;
        polled = 0;
        for (String name : factsRead) {
            Sense sense = Sense.named(name);
            if (sense != null && (sense.kind() == Sense.Kind.PULSE || !overrides.covers(sense))) {
                chosen |= sense.bit();
                polled |= object.isConstant(sense) ? 0 : sense.bit() & (DIRECT | MOTION);
            }
        }
        selected = chosen;
        known &= chosen & ~overrides.takeOverwrittenSenses();
        unsent &= known;
        pollsPresence = !object.announcesLeaving();
        if (!Objects.equals(levelOfDetail, newLevelOfDetail)) {
            levelOfDetail = newLevelOfDetail != null && newLevelOfDetail.periodTicks() > 1 ? newLevelOfDetail : null;
            ticksUntilFarCheck = 0;
        }
        if ((chosen & MOTION) == 0) {
            motion = null;
        }
    }

    /** Ends all reading, since the object has left the world. The facts stay as they were. */
    public void stopPolling() {
        polled = 0;
        pollsPresence = false;
    }

    /** Whether {@link #poll} has anything to do. */
    public boolean needsPolling() {
        return polled != 0 || pollsPresence;
    }

    /** Latches a pulse for the next step, from any thread. One that nothing reads is dropped, unless {@code mayBeRead}. */
    public void pulse(Sense sense, boolean mayBeRead) {
        wasHurt |= sense == Sense.HURT;
        if (mayBeRead || (selected & sense.bit()) != 0) {
            pulses.getAndAccumulate(sense.bit(), (bits, bit) -> bits | bit);
            requestStep.run();
        }
    }

    /** Whether a player's event is a pulse, and not an echo of an earlier one. Call it on the owner thread. */
    public boolean admitsGesture(Sense gesture, long tick, boolean isCancelled) {
        if (gestures == null) {
            gestures = new Gestures();
        }
        if (gesture == Sense.DROP_ITEM) {
            // Out of an open inventory, the swing comes before its drop.
            pulses.getAndUpdate(bits -> bits & ~Sense.SWING_MAIN_HAND.bit());
        }
        return gestures.admits(gesture, tick, isCancelled);
    }

    /** Notes the size of a hit, in half hearts, from any thread. */
    public void noteHit(double amount) {
        hurtAmount = (float) Math.min(amount, Float.MAX_VALUE);
        if ((selected & Sense.HURT_AMOUNT.bit()) != 0) {
            requestStep.run();
        }
    }

    /** Whether a change is waiting for a step. */
    public boolean hasUnsent() {
        return unsent != 0;
    }

    /** Reads a little of all the memory that a poll needs, so that a loop over several sensors overlaps their cache misses. */
    public int prefetch() {
        return (int) polled
                + ticksSinceReading
                + (motion == null ? 0 : motion.prefetch())
                + (object.announcesLeaving() ? 1 : 0);
    }

    /** Reads the object. Call it once a tick. */
    public void poll() {
        if (pollsPresence && object.presence() != WorldObject.Presence.ALIVE) {
            requestStep.run();
            return;
        }
        ticksSinceReading++;
        if (polled == 0 || (levelOfDetail != null && isSkippedAt(levelOfDetail))) {
            return;
        }
        int ticks = ticksSinceReading;
        ticksSinceReading = 0;
        if (motion != null) {
            advance(motion, ticks);
        }
        ticksUntilPlayerDistance -= ticks;
        read(ticksUntilPlayerDistance > 0 ? polled & ~Sense.PLAYER_DISTANCE.bit() : polled);
        if (unsent != 0) {
            requestStep.run();
        }
    }

    private boolean isSkippedAt(LevelOfDetail level) {
        if (--ticksUntilFarCheck > 0) {
            return isFar;
        }
        ticksUntilFarCheck = level.periodTicks();
        isFar = object.number(Sense.PLAYER_DISTANCE) > level.distanceBlocks();
        return false;
    }

    private void advance(MotionSensor sensor, int ticks) {
        boolean isAfterHit = wasHurt;
        if (isAfterHit) {
            wasHurt = false;
        }
        sensor.advance(object, ticks, (selected & Sense.IS_JUMPING.bit()) != 0, isAfterHit);
    }

    /**
     * Reads the senses that have no value yet, in a step that a call or an event has brought about. With
     * {@code isAfterEvent} it reads the object's state again too, which may have changed since its poll.
     */
    public void refresh(boolean isAfterEvent) {
        if (motion == null && (selected & MOTION) != 0) {
            motion = new MotionSensor();
            advance(motion, 1);
            ticksSinceReading = 0;
        }
        long again = isAfterEvent ? polled & DIRECT & ~Sense.PLAYER_DISTANCE.bit() : 0;
        read(again | (selected & (DIRECT | MOTION) & ~known));
    }

    private void read(long senses) {
        for (long rest = senses; rest != 0; rest &= rest - 1) {
            Sense sense = first(rest);
            if (sense.kind() == Sense.Kind.TEXT) {
                noteText(sense, object.text(sense));
            } else {
                boolean isMotion = sense.kind() == Sense.Kind.MOTION;
                noteNumber(sense, isMotion ? Objects.requireNonNull(motion).number(sense) : object.number(sense));
            }
        }
        if ((senses & Sense.PLAYER_DISTANCE.bit()) != 0) {
            ticksUntilPlayerDistance = PLAYER_DISTANCE_PERIOD_TICKS;
        }
    }

    private void noteNumber(Sense sense, double value) {
        if (sense.isFlag()) {
            long bit = value == 0 ? 0 : sense.bit();
            note(sense, (flagValues & sense.bit()) != bit);
            flagValues = (flagValues & ~sense.bit()) | bit;
        } else if (Float.isFinite((float) value)) {
            if (numbers.length == 0) {
                numbers = new float[SENSES.length];
            }
            note(sense, numbers[sense.ordinal()] != (float) value);
            numbers[sense.ordinal()] = (float) value;
        }
    }

    private void noteText(Sense sense, String text) {
        if (texts.length == 0) {
            texts = new String[SENSES.length];
        }
        boolean hasChanged = !text.equals(texts[sense.ordinal()]);
        note(sense, hasChanged);
        if (hasChanged) {
            texts[sense.ordinal()] = text;
        }
    }

    private void note(Sense sense, boolean hasChanged) {
        unsent |= hasChanged ? sense.bit() : sense.bit() & ~known;
        known |= sense.bit();
    }

    /** Gives a batch the facts that have changed, and the pulses. */
    public void send(boolean isAlive, Batch batch, int batchIndex) {
        long wanted = selected;
        if ((wanted & Sense.IS_ALIVE.bit()) != 0) {
            noteNumber(Sense.IS_ALIVE, isAlive ? 1 : 0);
        }
        if ((wanted & Sense.HURT_AMOUNT.bit()) != 0) {
            noteNumber(Sense.HURT_AMOUNT, hurtAmount);
        }
        long pulsed = pulses.get() == 0 ? 0 : pulses.getAndSet(0) & wanted;
        for (long rest = unsent | pulsed; rest != 0; rest &= rest - 1) {
            Sense sense = first(rest);
            if (sense.kind() == Sense.Kind.TEXT) {
                batch.setFact(batchIndex, sense.fact(), Objects.requireNonNull(texts[sense.ordinal()]));
            } else if (sense.isFlag() || sense.kind() == Sense.Kind.PULSE) {
                batch.setFact(batchIndex, sense.fact(), ((flagValues | pulsed) & sense.bit()) != 0);
            } else {
                batch.setFact(batchIndex, sense.fact(), numbers[sense.ordinal()]);
            }
        }
        unsent = 0;
    }
}
