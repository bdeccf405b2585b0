package dev.cueline.plugin.outline;

import dev.cueline.host.posing.Poses;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.world.EntityObject;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** What each operator is being shown, which is one entity at most. With nothing shown, nothing runs. */
public final class Outlines {
    private final Poses poses;
    private final Map<UUID, Showing> byViewer = new ConcurrentHashMap<>();

    public Outlines(Poses poses) {
        this.poses = poses;
    }

    /** Shows an entity to a player in place of any other, and returns true; or stops if it is being shown. */
    public synchronized boolean toggle(EntityObject viewer, WorldObject target, int ticks) {
        UUID id = viewer.uuid();
        Showing earlier = byViewer.get(id);
        if (earlier != null) {
            earlier.end();
            if (earlier.target.key().equals(target.key())) {
                return false;
            }
        }
        Showing showing = new Showing(poses, viewer, target, ticks);
        byViewer.put(id, showing);
        showing.start(() -> byViewer.remove(id, showing));
        return true;
    }

    public void endAll() {
        byViewer.values().forEach(Showing::end);
    }
}
