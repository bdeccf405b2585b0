package dev.cueline.host.support;

import dev.cueline.host.world.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A world with one thread, which writes down all that is done to it. */
public final class FakeWorld {
    /** One line for each change, such as {@code ann: heal 2.0}. */
    public final List<String> changes = new ArrayList<>();

    final List<FakeObject> entities = new ArrayList<>();

    /** A zombie on the x axis. At yaw -90 it faces along that axis. */
    public FakeObject spawn(String name, double x) {
        FakeObject entity = new FakeObject(this, UUID.randomUUID(), name, new Position(this, x, 0, 0, -90, 0));
        entities.add(entity);
        return entity;
    }

    public FakeObject join(String name, double x) {
        FakeObject player = spawn(name, x);
        player.type = "player";
        return player;
    }
}
