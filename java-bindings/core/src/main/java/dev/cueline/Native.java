package dev.cueline;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Every native method, implemented in {@code src/jni}. Handles are checked integers, so a stale one throws.
 *
 * <p>An address must be that of a direct buffer which stays reachable, and which no other thread touches, until the
 * call returns. A {@code request} comes from {@link Request}, and a {@code byte[]} result goes to {@link Reply}.
 */
final class Native {
    static final int ABI_VERSION = 7;

    private Native() {}

    /** The native library calls this to throw. */
    static void fail(int code, byte[] message) {
        throw new CuelineException(CuelineException.Code.values()[code], new String(message, StandardCharsets.UTF_8));
    }

    static native int abiVersion();

    static native long addressOf(ByteBuffer buffer);

    static native long factKey(long request);

    static native long textBits(long request);

    static native byte[] builtinStageNames();

    static native byte[] parseAction(long request);

    static native byte[] resolveArgument(long request);

    static native long engineNew(long seed);

    static native void engineFree(long engine);

    static native int createOwner(long engine, long request);

    static native void revokeOwner(long engine, int owner);

    static native byte[] register(long engine, int owner, long request);

    static native boolean unregister(long engine, long registration);

    static native boolean isRegistered(long engine, long registration);

    static native byte[] load(long engine, int owner, long request);

    static native byte[] loadBytes(long engine, int owner, long request, byte[] content);

    static native void unload(long engine, int owner, long request);

    static native byte[] loadConfig(long engine, long request);

    static native byte[] checkConfig(long engine, int owner, long request);

    static native void allowCommands(long engine, long request);

    static native void allowActions(long engine, long request);

    static native byte[] permitCommand(long engine, long request);

    static native void permitAction(long engine, long request);

    static native byte[] javaName(long engine, long request);

    static native byte[] animation(long engine, int owner, long request);

    static native byte[] animationIds(long engine);

    static native byte[] modelNames(long engine);

    static native byte[] controllerIds(long engine);

    static native byte[] clipNames(long engine, int owner, long request);

    static native long spawn(long engine, int tag);

    static native int entityCount(long engine);
    /** The playback's serial, or -1 minus the ordinal of a {@link Rejection}. */
    static native long play(long engine, int owner, long entity, long request);

    static native long queue(long engine, int owner, long entity, long request);

    static native int stop(long engine, int owner, long entity, long request);

    static native int preemptBelow(long engine, long entity, int priority, long request);

    static native boolean cancel(long engine, long entity, int serial);

    static native boolean setPaused(long engine, long entity, int serial, boolean paused);

    static native boolean setSpeed(long engine, long entity, int serial, double speed);

    static native boolean seek(long engine, long entity, int serial, double positionTicks);
    /** NaN while the playback waits, and once it has ended. */
    static native double positionTicks(long engine, long entity, int serial);

    static native boolean isPaused(long engine, long entity, int serial);
    /** The ordinal of a {@link PlaybackState}, or -1 once the engine has forgotten the playback. */
    static native int playbackState(long engine, long entity, int serial);

    static native byte[] playing(long engine, long entity);

    static native byte[] queued(long engine, long entity);
    /** The saved bytes themselves, and not a {@link Reply}. */
    static native byte[] save(long engine, long entity);

    static native byte[] restore(long engine, int owner, long entity, byte[] saved);

    static native void setKeepsStateOnReload(long engine, long entity, boolean keepsState);

    static native byte[] attach(long engine, int owner, long entity, long request);

    static native boolean detach(long engine, long entity);

    static native void reset(long engine, long entity);

    static native byte[] setModel(long engine, int owner, long entity, long request);

    static native byte[] remapClip(long engine, long entity, long request);

    static native void setState(long engine, long entity, long request);

    static native byte[] states(long engine, long entity);

    static native byte[] stateNames(long engine, long entity, long request);

    static native void setFact(long engine, long entity, long key, long request);

    static native byte[] summary(long engine, long entity);

    static native void setVariable(long engine, long entity, long request);

    static native byte[] variable(long engine, long entity, long request);

    static native byte[] evaluate(long engine, long entity, long request);

    static native byte[] factsIn(long engine, long request);

    static native byte[] exportGraph(long engine, int owner, long request);

    static native byte[] presetSource(long request);

    static native void setSeed(long engine, long entity, long seed);

    static native byte[] explain(long engine, long entity);

    static native void startRecording(long engine, long entity, int maxTicks);

    static native byte[] finishRecording(long engine, long entity, long request);

    static native long boneKey(long request);

    static native byte[] skeleton(long engine, long entity);
    /** Writes seven doubles at {@code result}. */
    static native void locate(
            long engine,
            long entity,
            long bone,
            double x,
            double y,
            double z,
            float yawDegrees,
            float scale,
            int serial,
            long result);
    /** The buffer is direct, and has room for that many matrices from {@code firstFloat} on. */
    static native int pose(long engine, long entity, FloatBuffer floats, int firstFloat, int room);

    static native byte[] poseWarnings(long engine, long entity);

    static native byte[] volumes(long engine, long entity, long request);

    static native byte[] reach(long engine, long entity, long request);

    static native byte[] hits(long engine, long entity, long request);

    static native int stepQuiet(long engine, long[] entities, int entityCount, int[] due);

    static native void wake(long engine, long entity);

    static native long batchNew(long engine);

    static native void batchFree(long batch);
    /** Forgets the last step's events and pins, steps, and then does what {@link #readRows} does. */
    static native int step(
            long batch,
            long entities,
            int entityCount,
            long updates,
            int updateCount,
            long records,
            int recordCapacity);
    /** Returns the number of event records written. If they fill the buffer, more may be waiting. */
    static native int readRows(long batch, int knownPins, long records, int recordCapacity);

    static native byte[] describePin(long batch, int index);

    static native boolean isWithdrawn(long batch, int eventIndex);
    /** False if the entity is gone, as for {@link #remove}. */
    static native boolean flush(long batch, long entity);

    static native boolean remove(long batch, long entity);

    static native void closeEngine(long batch);

    // The methods below are for tests, and change nothing.

    /** The engines and batches that have not been freed. */
    static native int openHandles();

    static native void panicInVoid();

    static native boolean panicInBoolean();

    static native byte[] panicInReply();

    static native int panicInJvmCall();

    static native long panicInEngine(long engine);

    static native int panicInBatch(long batch);
}
