package kr.toxicity.model.api;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import kr.toxicity.model.api.tracker.Tracker;

/** A stand-in in which every entity has one tracker. */
public final class BetterModel {
    public static final List<String> CALLS = new CopyOnWriteArrayList<>();

    public record Registry(Collection<Tracker> trackers) {}

    private BetterModel() {}

    public static Registry registryOrNull(UUID entity) {
        return new Registry(List.of(new Tracker()));
    }
}
