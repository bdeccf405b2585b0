package dev.cueline;

/** Where an actor stands in the world. It is mutable, so that one thread can use it again and allocate nothing. */
public final class Placement {
    double x;
    double y;
    double z;
    float yawDegrees;
    float scale = 1;
    int playbackId;

    /** At the world's origin, facing +z, at the model's own size. */
    public Placement() {}

    /** In blocks. */
    public Placement feet(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    /** The yaw of the body: 0 faces +z, and 90 faces -x. */
    public Placement yawDegrees(float degrees) {
        yawDegrees = degrees;
        return this;
    }

    /** 1 by default. */
    public Placement scale(float factor) {
        scale = factor;
        return this;
    }

    /**
     * The playback whose keyframe or effect asks. It sees its own last frame, even if another took over in that step.
     *
     * @param playbackId a {@link PlaybackEvent#playbackId}, or 0 for none
     */
    public Placement playback(int playbackId) {
        this.playbackId = playbackId;
        return this;
    }

    /** Asks for no playback in particular, as a new placement does. */
    public Placement noPlayback() {
        return playback(0);
    }

    Request writeTo(Request request) {
        return request.real(x).real(y).real(z).real(yawDegrees).real(scale).integer(playbackId);
    }
}
