package dev.cueline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shape of a model. It never changes: a reload makes a new one. */
public final class Skeleton {
    /** A matrix is four columns of three: the images of the x, y and z axes, and then the translation. */
    public static final int MATRIX_FLOATS = 12;

    /** What a {@link Node} is. More may be added. */
    public enum NodeKind {
        /** It may have cubes and children. Blockbench calls it a group. */
        BONE,
        /** A named place on a bone. */
        LOCATOR,
        /** A named place that has position keyframes of its own. */
        NULL_OBJECT
    }

    /** A bone, a locator or a null object. */
    public static final class Node {
        private final String name;
        private final NodeKind kind;
        private final int parent;

        private Node(Reply reply) {
            name = reply.text();
            kind = NodeKind.values()[reply.integer()];
            parent = reply.integer();
        }

        /** The name as the file has it. */
        public String name() {
            return name;
        }

        /** Whether it is a bone, a locator or a null object. */
        public NodeKind kind() {
            return kind;
        }

        /** The parent's index in {@link Skeleton#nodes}, which is below this node's own, or -1. */
        public int parent() {
            return parent;
        }
    }

    /** A box that moves with a bone. */
    public static final class Cube {
        private final String name;
        private final int node;
        private final float[] matrix = new float[MATRIX_FLOATS];

        private Cube(Reply reply) {
            name = reply.text();
            node = reply.integer();
            for (int index = 0; index < MATRIX_FLOATS; index++) {
                matrix[index] = (float) reply.real();
            }
        }

        /** The name as the file has it, or that of its bone. */
        public String name() {
            return name;
        }

        /** Its bone's index in {@link Skeleton#nodes}, or -1 for a cube outside every bone, which never moves. */
        public int node() {
            return node;
        }

        /** A copy of the matrix that maps the unit cube onto this one, from its bone's pivot and in model units. */
        public float[] matrix() {
            return matrix.clone();
        }
    }

    private final List<Node> nodes;
    private final List<Cube> cubes;
    private final Map<Long, Integer> indicesByKey = new HashMap<>();

    Skeleton(Reply reply) {
        nodes = reply.list(Node::new);
        cubes = reply.list(Cube::new);
        for (int index = 0; index < nodes.size(); index++) {
            indicesByKey.putIfAbsent(reply.word(), index);
        }
    }

    /** Parents come before their children. A whole pose has one matrix for each node, in this order. */
    public List<Node> nodes() {
        return nodes;
    }

    /** Every cube. */
    public List<Cube> cubes() {
        return cubes;
    }

    /** A node's index in {@link #nodes}, or -1 if none has that name. */
    public int indexOf(Bone bone) {
        return indicesByKey.getOrDefault(bone.key, -1);
    }
}
