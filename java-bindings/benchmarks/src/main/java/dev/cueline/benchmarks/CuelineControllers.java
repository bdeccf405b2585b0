package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Fact;
import dev.cueline.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entities on one controller, through the jar. Their changing facts travel in the batch. */
final class CuelineControllers implements Crowd {
    private static final List<String> FILES =
            List.of("hero.yml", "walker.animation.json", "walker.controller.json", "walker.entity.json");

    private final Region region;
    private final Script script;
    private final Facts[] sensed;
    private final Fact[] byChange = Stream.of(Script.Change.values())
            .map(change -> Fact.named(change.fact))
            .toArray(Fact[]::new);

    CuelineControllers(String controller, @Nullable String model, Script script, Audience audience) {
        this.script = script;
        region = new Region(script.entities, audience);
        sensed = Stream.generate(Facts::new).limit(script.entities).toArray(Facts[]::new);
        FILES.forEach(this::load);
        for (Actor actor : region.actors) {
            region.owner.attach(actor, controller, model);
        }
    }

    private void load(String file) {
        try (InputStream content = requireNonNull(getClass().getResourceAsStream("/" + file), file)) {
            Report report = region.owner.load(file, content.readAllBytes());
            if (report.hasErrors()) {
                throw new IllegalStateException(report.toString());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void tick() {
        Batch batch = region.batch;
        region.refill(region.actors);
        for (Script.Cue cue : script.nextTick()) {
            int position = cue.entity();
            Fact fact = byChange[cue.change().ordinal()];
            Facts facts = sensed[position];
            facts.apply(cue.change());
            switch (cue.change()) {
                case MOVE -> batch.setFact(position, fact, facts.isMoving);
                case SPRINT -> batch.setFact(position, fact, facts.isSprinting);
                case SNEAK -> batch.setFact(position, fact, facts.isSneaking);
                case JUMP -> batch.setFact(position, fact, facts.isJumping);
                case SWING -> batch.setFact(position, fact, true);
                case NEXT_ITEM -> batch.setFact(position, fact, Facts.ITEMS.get(facts.mainHand));
                case USE -> batch.setFact(position, fact, facts.usingHand == Facts.MAIN_HAND ? "main" : "");
            }
        }
        batch.step();
    }

    @Override
    public void close() {
        region.engine.close();
    }
}
