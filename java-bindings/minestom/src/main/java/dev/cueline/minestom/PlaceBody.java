package dev.cueline.minestom;

import dev.cueline.host.Place;

/** A fixed point in an instance, which any thread may use. */
final class PlaceBody extends WorldBody {
    private final Place place;

    PlaceBody(Place place) {
        this.place = place;
    }

    @Override
    public Object key() {
        return place;
    }

    @Override
    public Place place() {
        return place;
    }

    @Override
    public boolean isOwned() {
        return true;
    }

    @Override
    public void runOnOwner(Runnable task) {
        task.run();
    }
}
