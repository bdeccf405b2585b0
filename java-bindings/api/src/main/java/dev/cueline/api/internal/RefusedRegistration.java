package dev.cueline.api.internal;

import dev.cueline.api.AnimationRegistration;

/** A registration that never took effect. */
public record RefusedRegistration(String reasonKey) implements AnimationRegistration {
    @Override
    public String definitionId() {
        return "";
    }

    @Override
    public boolean active() {
        return false;
    }

    @Override
    public void close() {}
}
