package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A view of one event record in the layout of {@code src/jni/records.rs}, and every kind of event at once.
 *
 * <p>A batch has one and moves it along, so an event costs no allocation and only what a listener reads is decoded.
 */
final class EventRecord
        implements PlayEvent,
                KeyframeEvent,
                StopEvent,
                ChangeEvent,
                QueuedEvent,
                StateEvent,
                EffectEvent,
                LimitsEvent,
                RootMotionEvent {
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
    static final int CHANGE = 11;
    static final int QUEUED = 12;
    static final int DROPPED = 13;

    /** A bit of a stop's code, above the reason. */
    private static final int CUT_SHORT = 1 << 7;

    /** Replaces the head of a record that was taken out of its buffer. No record of the engine has this kind. */
    static final long TAKEN = -1;

    private static final long HAS_DETAILS = 1L << 39;

    /** The details of all records in the buffer, which are read only when a listener asks. */
    long[] details;
    /** The animations and strings that records refer to by index. Index 0 stands for none. */
    @Nullable
    Object[] pins;

    private final ActorTable actors;
    private int index;
    private long head;
    private long subject;

    EventRecord(ActorTable actors, long[] details, @Nullable Object[] pins) {
        this.actors = actors;
        this.details = details;
        this.pins = pins;
    }

    static int kindOf(long head) {
        return (int) (head >>> 32) & 0x7F;
    }

    static boolean hasDetails(long head) {
        return (head & HAS_DETAILS) != 0;
    }

    void moveTo(long[] heads, int recordIndex) {
        index = recordIndex;
        head = heads[index * HEAD_WORDS];
        subject = heads[index * HEAD_WORDS + 1];
    }

    /** A copy that outlives the batch's buffer and its pins. */
    EventRecord detached() {
        @Nullable Object[] ownPins = {null, firstPin(), pins[low(0)], pins[high(0)]};
        long[] ownHead = {head | HAS_DETAILS, Integer.toUnsignedLong(playbackId()) | 1L << 32};
        long[] ownDetails = {2 | 3L << 32, detail(1), detail(2), detail(3)};
        EventRecord copy = new EventRecord(actors, ownDetails, ownPins);
        copy.moveTo(ownHead, 0);
        return copy;
    }

    /** Whether this is the last event of its playback. */
    boolean endsPlayback() {
        return kind() == STOP || kind() == DROPPED;
    }

    /** Gives the handle of a playback that has ended its final state. */
    void endPlaybackIfLast() {
        Playback ended = endsPlayback() ? playback() : null;
        if (ended != null) {
            ended.end(kind() == STOP && reason() == StopReason.FINISHED);
        }
    }

    void deliverTo(Listener listener) {
        switch (kind()) {
            case PLAY -> listener.onPlay(this);
            case KEYFRAME -> listener.onKeyframe(this);
            case STOP -> listener.onStop(this);
            case CHANGE -> listener.onChange(this);
            case QUEUED -> listener.onQueued(this);
            case DROPPED -> listener.onDropped(this);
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
        return kindOf(head);
    }

    /** Whether this event is dropped if its playback is stopped before it is heard. */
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
        return hasDetails(head) ? details[index * DETAIL_WORDS + word] : 0;
    }

    private int low(int word) {
        return (int) detail(word);
    }

    private int high(int word) {
        return (int) (detail(word) >>> 32);
    }

    private @Nullable Object firstPin() {
        return pins[(int) (subject >>> 32)];
    }

    @Override
    public Actor actor() {
        return actors.get((int) head);
    }

    @Override
    public int playbackId() {
        return (int) subject;
    }

    @Override
    public @Nullable Playback playback() {
        return isCommanded() ? actor().playback(playbackId()) : null;
    }

    @Override
    public Animation animation() {
        return (Animation) requireNonNull(firstPin());
    }

    @Override
    public @Nullable String channel() {
        return isCommanded() ? Objects.requireNonNullElse((String) pins[low(0)], PlayOptions.MAIN_CHANNEL) : null;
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
    public boolean isPaused() {
        return code() != 0;
    }

    @Override
    public int leaderId() {
        return low(1);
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
        return Codes.STOP_REASONS.get(code() & ~CUT_SHORT);
    }

    @Override
    public boolean isCutShort() {
        return (code() & CUT_SHORT) != 0;
    }

    @Override
    public String layerName() {
        return value();
    }

    @Override
    public @Nullable String from() {
        return (String) pins[low(0)];
    }

    @Override
    public @Nullable String to() {
        return (String) pins[high(0)];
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
        return (String) pins[low(0)];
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
