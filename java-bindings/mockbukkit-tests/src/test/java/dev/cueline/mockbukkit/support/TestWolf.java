package dev.cueline.mockbukkit.support;

import java.util.UUID;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.WolfMock;

/** A wolf with the call that MockBukkit lacks. */
public final class TestWolf extends WolfMock {
    public TestWolf(ServerMock server) {
        super(server, UUID.randomUUID());
    }

    @Override
    public float getBodyYaw() {
        return getYaw();
    }
}
