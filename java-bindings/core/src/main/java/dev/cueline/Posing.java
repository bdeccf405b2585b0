package dev.cueline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Carries an {@link Actor}'s questions about its pose to {@code src/jni/posing.rs}, and the answers back. */
final class Posing {
    /** Holds a pose on its way to an array. It grows to the largest that its thread has asked for. */
    private static final ThreadLocal<FloatBuffer> STAGING = new ThreadLocal<>();

    private Posing() {}

    static void locate(Actor actor, Placement at, Bone bone, BoneLocation into) {
        ByteBuffer buffer = Request.threadBuffer();
        long result = buffer.getLong(0) + Long.BYTES;
        try {
            Native.locate(
                    actor.engine.handle,
                    actor.id,
                    bone.key,
                    at.x,
                    at.y,
                    at.z,
                    at.yawDegrees,
                    at.scale,
                    at.playbackId,
                    result);
        } catch (CuelineException refusal) {
            throw naming(bone, refusal);
        }
        into.read(buffer, Long.BYTES);
    }

    static int pose(Actor actor, FloatBuffer into) {
        if (!into.isDirect() || into.isReadOnly() || into.order() != ByteOrder.nativeOrder()) {
            throw new CuelineException(
                    CuelineException.Code.INVALID, "a pose needs a direct, writable buffer in the native byte order");
        }
        // The position is read once, so that no other thread's move can carry the write past the buffer's end.
        int first = into.position();
        int room = Math.max(into.limit() - first, 0) / Skeleton.MATRIX_FLOATS;
        return Native.pose(actor.engine.handle, actor.id, into, first, room);
    }

    static int pose(Actor actor, float[] into) {
        FloatBuffer staging = STAGING.get();
        if (staging == null) {
            staging = replaceStaging(1);
        }
        while (true) {
            int count = pose(actor, staging);
            int floats = Math.min(count, into.length / Skeleton.MATRIX_FLOATS) * Skeleton.MATRIX_FLOATS;
            if (floats <= staging.capacity()) {
                staging.get(0, into, 0, floats);
                return count;
            }
            staging = replaceStaging(count);
        }
    }

    private static FloatBuffer replaceStaging(int matrices) {
        FloatBuffer fresh = ByteBuffer.allocateDirect(matrices * Skeleton.MATRIX_FLOATS * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        STAGING.set(fresh);
        return fresh;
    }

    static List<Volume> volumes(Actor actor, Placement placement, Shape shape) {
        return ask(shape, request(placement, shape), it -> Native.volumes(actor.engine.handle, actor.id, it))
                .list(Posing::readVolume);
    }

    static Bounds reach(Actor actor, Placement placement, Shape shape) {
        Reply reply = ask(shape, request(placement, shape), it -> Native.reach(actor.engine.handle, actor.id, it));
        return new Bounds(reply.real(), reply.real(), reply.real(), reply.real(), reply.real(), reply.real());
    }

    static int[] hits(Actor actor, Placement placement, Shape shape, Targets targets, @Nullable Double onceAtTick) {
        Request request = targets.writeTo(request(placement, shape).optionalReal(onceAtTick));
        Reply reply = ask(shape, request, it -> Native.hits(actor.engine.handle, actor.id, it));
        int[] positions = new int[reply.integer()];
        Arrays.setAll(positions, index -> reply.integer());
        return positions;
    }

    private static Request request(Placement placement, Shape shape) {
        return shape.writeTo(placement.writeTo(new Request()));
    }

    private static Reply ask(Shape shape, Request request, LongFunction<byte[]> call) {
        try {
            return new Reply(call.apply(request.address()));
        } catch (CuelineException refusal) {
            throw naming(shape.bone, refusal);
        }
    }

    /** The engine has only a bone's key, so the name joins the message here. */
    private static CuelineException naming(@Nullable Bone bone, CuelineException refusal) {
        return bone == null || refusal.code() != CuelineException.Code.NOT_FOUND
                ? refusal
                : new CuelineException(refusal.code(), "cannot find `" + bone + "`: " + refusal.getMessage());
    }

    private static Volume readVolume(Reply reply) {
        return switch (reply.integer()) {
            case 0 ->
                new Volume.Box(readVector(reply), List.of(readVector(reply), readVector(reply), readVector(reply)));
            case 1 -> new Volume.Sphere(readVector(reply), reply.real());
            default -> new Volume.Cone(readVector(reply), readVector(reply), reply.real(), reply.real());
        };
    }

    private static Volume.Vector readVector(Reply reply) {
        return new Volume.Vector(reply.real(), reply.real(), reply.real());
    }
}
