package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.nio.LongBuffer;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A view of one row in the layout of {@code src/jni/records.rs}, and every kind of event at once.
 *
 * <p>A batch has one and moves it along, so an event costs no allocation and only what a listener reads is decoded.
 */
final class EventRow
        implements PlayEvent, KeyframeEvent, StopEvent, StateEvent, EffectEvent, LimitsEvent, RootMotionEvent {
    static final int HEAD_WORDS = 2;
    static final int DETAIL_WORDS = 4;

    static final int PIN = 0;
    static final int PLAY = 1;
    static final int KEYFRAME = 2;
    static final int STOP = 3;
    static final int STATE = 4;
    static final int EFFECT = 5;
    static final int LIMITS = 6;
    static final int ROOT_MOTION = 7;
    static final int MODEL = 8;
    static final int CORPSE_EXPIRED = 9;
    static final int WARNING = 10;

    private static final long HAS_DETAILS = 1L << 39;

    /** Read in place, since few listeners do. */
    LongBuffer details;
    /** By pin index, where 0 stands for none. */
    @Nullable
    Object[] pins;

    private final ActorTable actors;
    private int index;
    private int kind;
    private long head;
    private long subject;
    /** Set in a detached row, since the actor may no longer list the handle by the time that is read. */
    private @Nullable Playback keptPlayback;

    private @Nullable Actor keptActor;

    EventRow(ActorTable actors, LongBuffer details, @Nullable Object[] pins) {
        this.actors = actors;
        this.details = details;
        this.pins = pins;
    }

    void moveTo(long[] heads, int row) {
        index = row;
        subject = heads[row * HEAD_WORDS + 1];
        head = heads[row * HEAD_WORDS];
        kind = (int) (head >>> 32) & 0x7F;
    }

    /** A copy that outlives the batch's buffer, its pins and the actor's tag. */
    EventRow detached() {
        @Nullable Object[] ownPins = {null, firstPin(), pin(low(0)), pin(high(0))};
        long[] ownHead = {head | HAS_DETAILS, Integer.toUnsignedLong(playbackId()) | 1L << 32};
        long[] ownDetails = {2 | 3L << 32, detail(1), detail(2), detail(3)};
        EventRow copy = new EventRow(actors, LongBuffer.wrap(ownDetails), ownPins);
        copy.moveTo(ownHead, 0);
        copy.keptActor = actor();
        copy.keptPlayback = playback();
        return copy;
    }

    /** For a stop: gives the handle its final state, and returns it. */
    @Nullable
    Playback endPlayback() {
        Playback ended = playback();
        if (ended != null) {
            ended.end(reason());
        }
        return ended;
    }

    void deliverTo(Listener listener) {
        switch (kind()) {
            case PLAY -> listener.onPlay(this);
            case KEYFRAME -> listener.onKeyframe(this);
            case STOP -> listener.onStop(this);
            case STATE -> listener.onState(this);
            case EFFECT -> listener.onEffect(this);
            case LIMITS -> listener.onLimits(this);
            case ROOT_MOTION -> listener.onRootMotion(this);
            case MODEL -> listener.onModel(actor(), value());
            case CORPSE_EXPIRED -> listener.onCorpseExpired(actor());
            case WARNING -> listener.onWarning(actor(), value());
            default -> throw new IllegalStateException("no event is of kind " + kind());
        }
    }

    int kind() {
        return kind;
    }

    long pinKey() {
        return subject;
    }

    /** Whether stopping its playback takes it back. */
    boolean isWithdrawable() {
        return kind() == KEYFRAME || (kind() == EFFECT && playbackId() != 0);
    }

    private boolean isCommanded() {
        return (playbackId() & 1) == 1;
    }

    private int code() {
        return (int) (head >>> 40) & 0xFF;
    }

    private long detail(int word) {
        return (head & HAS_DETAILS) == 0 ? 0 : details.get(index * DETAIL_WORDS + word);
    }

    private int low(int word) {
        return (int) detail(word);
    }

    private int high(int word) {
        return (int) (detail(word) >>> 32);
    }

    private @Nullable Object firstPin() {
        return pin((int) (subject >>> 32));
    }

    private @Nullable Object pin(int pinIndex) {
        return pins[pinIndex];
    }

    @Override
    public Actor actor() {
        return keptActor != null ? keptActor : actors.get((int) head);
    }

    @Override
    public int playbackId() {
        return (int) subject;
    }

    @Override
    public @Nullable Playback playback() {
        return keptPlayback != null || !isCommanded()
                ? keptPlayback
                : actor().playbacks.find(playbackId());
    }

    @Override
    public Animation animation() {
        return (Animation) requireNonNull(firstPin());
    }

    @Override
    public @Nullable String channel() {
        return isCommanded() ? Objects.requireNonNullElse((String) pin(low(0)), PlayOptions.MAIN_CHANNEL) : null;
    }

    @Override
    public @Nullable String layer() {
        return animation().layer;
    }

    @Override
    public float blendTicks() {
        return Float.intBitsToFloat(low(1));
    }

    @Override
    public float weight() {
        return Float.intBitsToFloat(high(1) ^ Float.floatToRawIntBits(1));
    }

    @Override
    public float positionTicks() {
        return Float.intBitsToFloat(low(2));
    }

    @Override
    public double speed() {
        return Double.longBitsToDouble(detail(3) ^ Double.doubleToRawLongBits(1));
    }

    @Override
    public LoopMode loopMode() {
        return Codes.LOOP_MODES.get(code());
    }

    @Override
    public Keyframe keyframe() {
        return animation().keyframeAt((int) (head >>> 48));
    }

    @Override
    public StopReason reason() {
        return Codes.STOP_REASONS.get(code());
    }

    @Override
    public String layerName() {
        return value();
    }

    @Override
    public @Nullable String from() {
        return (String) pin(low(0));
    }

    @Override
    public @Nullable String to() {
        return (String) pin(high(0));
    }

    @Override
    public EffectKind effectKind() {
        return Codes.EFFECT_KINDS.get(code());
    }

    @Override
    public String value() {
        return (String) requireNonNull(firstPin());
    }

    @Override
    public @Nullable String locator() {
        return (String) pin(low(0));
    }

    @Override
    public float moveLimit() {
        return Float.intBitsToFloat(low(1));
    }

    @Override
    public Set<Lock> locks() {
        return Codes.LOCK_SETS.get(code());
    }

    @Override
    public float xBlocks() {
        return Float.intBitsToFloat(low(1));
    }

    @Override
    public float yBlocks() {
        return Float.intBitsToFloat(high(1));
    }

    @Override
    public float zBlocks() {
        return Float.intBitsToFloat(low(2));
    }

    @Override
    public float yawDegrees() {
        return Float.intBitsToFloat(high(2));
    }
}
