package dev.cueline;

import org.jspecify.annotations.Nullable;

/** The name of a bone or a locator, worked out once. It means the same in every model, and after any reload. */
public final class Bone {
    final long key;

    private final String name;

    private Bone(String name) {
        this.name = name;
        key = Native.boneKey(Request.of(name));
    }

    /** Names ignore case. Of several nodes with one name, this is the first. Keep the result. */
    public static Bone named(String name) {
        return new Bone(name);
    }

    /** The name as it was given. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bone bone && bone.key == key;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key);
    }

    @Override
    public String toString() {
        return name;
    }
}
