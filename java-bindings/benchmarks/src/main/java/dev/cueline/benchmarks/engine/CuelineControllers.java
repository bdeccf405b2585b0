package dev.cueline.benchmarks.engine;

import static java.util.Objects.requireNonNull;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Fact;
import dev.cueline.Report;
import dev.cueline.benchmarks.workload.EntityFacts;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.FactChanges;
import dev.cueline.benchmarks.workload.Workload;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entities on one controller, through the jar. Their changing facts travel in the batch. */
public final class CuelineControllers implements Workload {
    private static final List<String> FILES =
            List.of("hero.yml", "walker.animation.json", "walker.controller.json", "walker.entity.json");

    private static final Fact IS_MOVING = Fact.named("is_moving");
    private static final Fact IS_SPRINTING = Fact.named("is_sprinting");
    private static final Fact IS_SNEAKING = Fact.named("is_sneaking");
    private static final Fact IS_JUMPING = Fact.named("is_jumping");
    private static final Fact SWING_MAIN_HAND = Fact.named("swing_main_hand");
    private static final Fact MAIN_HAND = Fact.named("main_hand");
    private static final Fact USING_HAND = Fact.named("using_hand");

    private final HostedEngine hosted;
    private final FactChanges changes;
    private final EntityFacts[] entityFacts;
    private final HostedEngine.FactWriter factWriter = this::writeFacts;
    private FactChanges.Change[] unsent = {};
    private int nextUnsent;

    private CuelineControllers(String controller, @Nullable String model, FactChanges changes, EventSink sink) {
        this.changes = changes;
        hosted = new HostedEngine(changes.entities(), sink);
        entityFacts =
                Stream.generate(EntityFacts::new).limit(changes.entities()).toArray(EntityFacts[]::new);
        FILES.forEach(this::load);
        for (Actor actor : hosted.actors) {
            hosted.owner.attach(actor, controller, model);
        }
    }

    public static Workload players(FactChanges changes, EventSink sink) {
        return new CuelineControllers("player", "hero", changes, sink);
    }

    public static Workload walkers(FactChanges changes, EventSink sink) {
        return new CuelineControllers("bench:walker", null, changes, sink);
    }

    private void load(String file) {
        try (InputStream content = requireNonNull(getClass().getResourceAsStream("/" + file), file)) {
            Report report = hosted.owner.load(file, content.readAllBytes());
            if (report.hasErrors()) {
                throw new IllegalStateException(report.toString());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void tick() {
        unsent = changes.nextTick();
        nextUnsent = 0;
        for (FactChanges.Change change : unsent) {
            hosted.actors[change.entity()].wake();
        }
        hosted.step(factWriter);
    }

    /** The changes and the due entities both come in the order of the entities. */
    private void writeFacts(int entity, int position) {
        if (nextUnsent < unsent.length && unsent[nextUnsent].entity() == entity) {
            change(entityFacts[entity], unsent[nextUnsent++].kind(), position);
        }
    }

    private void change(EntityFacts facts, FactChanges.Kind kind, int position) {
        Batch batch = hosted.batch;
        facts.apply(kind);
        switch (kind) {
            case MOVE -> batch.setFact(position, IS_MOVING, facts.isMoving);
            case SPRINT -> batch.setFact(position, IS_SPRINTING, facts.isSprinting);
            case SNEAK -> batch.setFact(position, IS_SNEAKING, facts.isSneaking);
            case JUMP -> batch.setFact(position, IS_JUMPING, facts.isJumping);
            case SWING -> batch.setFact(position, SWING_MAIN_HAND, true);
            case NEXT_ITEM -> batch.setFact(position, MAIN_HAND, EntityFacts.ITEMS.get(facts.mainHand));
            case USE -> batch.setFact(position, USING_HAND, facts.usingHand == EntityFacts.MAIN_HAND ? "main" : "");
        }
    }

    @Override
    public void close() {
        hosted.engine.close();
    }
}
