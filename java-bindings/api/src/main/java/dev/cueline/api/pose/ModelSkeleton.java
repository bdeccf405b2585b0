package dev.cueline.api.pose;

import java.util.List;

/** The parts of a model. It is immutable. */
public interface ModelSkeleton {
    /** Parents come before their children, in the order of {@link AnimationPose#matrices}. */
    List<Node> nodes();

    /** Every cube. */
    List<Cube> cubes();

    /** A bone, a locator or a null object. */
    interface Node {
        /** As the file has it. */
        String name();

        /** {@code bone}, {@code locator} or {@code null_object}; more may be added. */
        String kind();

        /** Its parent's index in {@link ModelSkeleton#nodes}, or -1. */
        int parent();
    }

    /** A box that moves with a bone. */
    interface Cube {
        /** As the file has it, or that of its bone. */
        String name();

        /** Its bone's index in {@link ModelSkeleton#nodes}, or -1 for a cube that never moves. */
        int node();

        /** A new array of 12 numbers, which map the cube from (0, 0, 0) to (1, 1, 1) into the space of its bone. */
        float[] matrix();
    }
}
