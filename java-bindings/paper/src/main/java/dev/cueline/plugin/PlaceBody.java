package dev.cueline.plugin;

import dev.cueline.host.Place;

/** A fixed point in a world. */
class PlaceBody extends WorldBody {
    private final Place place;

    PlaceBody(Platform platform, Place place) {
        super(platform);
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
        return platform.owns(place);
    }

    @Override
    public void runOnOwner(Runnable task) {
        platform.runAt(place, task);
    }
}
