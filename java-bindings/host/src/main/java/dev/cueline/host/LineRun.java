package dev.cueline.host;

import dev.cueline.ActionException;
import dev.cueline.ActionLine;
import dev.cueline.CuelineException;
import dev.cueline.Fact;
import dev.cueline.KeyframeEvent;
import dev.cueline.Playback;
import dev.cueline.PlaybackState;
import dev.cueline.Stage;
import dev.cueline.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One firing of an action line. It stays on the calling thread, except to reach a body that another one owns. */
final class LineRun {
    private final Director director;
    private final Performer performer;
    private final String animationId;
    private final @Nullable Playback playback;
    private final ActionLine line;
    private final Context context;
    private final Body caster;
    private final Map<String, String> casterValues = new HashMap<>();
    /** Where the caster looked from when the keyframe fired. */
    private @Nullable Place eyes;

    private @Nullable Place origin;

    LineRun(Director director, Performer performer, KeyframeEvent event, ActionLine line, Context context) {
        this.director = director;
        this.performer = performer;
        this.animationId = event.animation().id();
        this.playback = event.playback();
        this.line = line;
        this.context = context;
        this.caster = Objects.requireNonNullElse(context.caster(), performer.subject());
    }

    void start() {
        for (Stage stage : line.stages()) {
            if (stage.kind() == Stage.Kind.CUSTOM && director.stages().find(stage.name()) == null) {
                warn(stage.column(), "no stage is named `" + stage.name() + "`");
                return;
            }
        }
        if (line.stages().isEmpty() || performer.hasVanished()) {
            return;
        }
        onOwner(line.stages().get(0), caster, body -> {
            Place place = body.place();
            eyes = place.raised(body.eyeHeight());
            origin = context.origin() == null ? place : context.origin().place();
            if (Placeholders.occurIn(line.text())) {
                describeCaster(body, place);
            }
            proceed(0, List.of(caster));
        });
    }

    private void describeCaster(Body body, Place place) {
        for (String prefix : caster.isPlayer() ? List.of("caster", "player") : List.of("caster")) {
            casterValues.putAll(Map.of(
                    prefix,
                    body.name(),
                    prefix + "_name",
                    body.name(),
                    prefix + "_world",
                    body.worldName(),
                    prefix + "_x",
                    coordinate(place.x()),
                    prefix + "_y",
                    coordinate(place.y()),
                    prefix + "_z",
                    coordinate(place.z())));
            if (caster.key() instanceof UUID id) {
                casterValues.put(prefix + "_uuid", id.toString());
            }
        }
    }

    private static String coordinate(double blocks) {
        return String.format(Locale.ROOT, "%.2f", blocks);
    }

    /** Runs the stages from {@code index} on. */
    private void proceed(int index, List<Body> targets) {
        if (index == line.stages().size() || targets.isEmpty()) {
            return;
        }
        Stage stage = line.stages().get(index);
        Consumer<List<Body>> next = chosen -> proceed(index + 1, chosen);
        guarded(stage, () -> {
            switch (stage.kind()) {
                case SOURCE -> select(stage, next);
                case GATE -> gate(index, targets, next);
                default -> {
                    targets.forEach(target -> onOwner(stage, target, body -> act(stage, body)));
                    next.accept(targets);
                }
            }
        });
    }

    private void select(Stage stage, Consumer<List<Body>> next) {
        Place sight = Objects.requireNonNull(eyes);
        switch (stage.name()) {
            case "self" -> next.accept(List.of(caster));
            case "inherited" -> next.accept(context.targets());
            default ->
                onOwner(
                        stage,
                        caster.at(stage.name().equals("looking_at") ? sight : origin()),
                        centre -> next.accept(Sources.select(arguments(stage, null), centre, caster, sight)));
        }
    }

    private void gate(int index, List<Body> targets, Consumer<List<Body>> next) {
        Stage stage = line.stages().get(index);
        Arguments arguments = arguments(stage, null);
        switch (stage.name()) {
            case "chance" ->
                next.accept(
                        ThreadLocalRandom.current().nextDouble() < arguments.number("chance") ? targets : List.of());
            case "limit" -> next.accept(targets.subList(0, Math.min(targets.size(), arguments.whole("count"))));
            case "sort_by" -> next.accept(sorted(arguments, targets));
            case "after" -> after(arguments.whole("delay"), () -> next.accept(targets));
            case "where" -> {
                boolean isLimitedLater = line.stages().stream()
                        .skip(index)
                        .anyMatch(later -> later.name().equals("limit"));
                List<Body> passed = new ArrayList<>();
                for (Body target : targets) {
                    if (present(target).isOwned()) {
                        if (holds(stage, present(target))) {
                            passed.add(target);
                        }
                    } else if (!isLimitedLater) {
                        // It goes on alone, which a later limit could not count.
                        onOwner(stage, target, body -> proceed(index, List.of(target)));
                    }
                }
                next.accept(passed);
            }
            default -> throw new IllegalArgumentException("this server does not have the gate");
        }
    }

    /** Targets that this thread may not read come last. */
    private List<Body> sorted(Arguments arguments, List<Body> targets) {
        boolean isByHealth = arguments.text("key").equals("health");
        double sign = arguments.text("order").equals("desc") ? -1 : 1;
        return targets.stream()
                .sorted(Comparator.comparingDouble(target -> {
                    Body body = present(target);
                    return body.isOwned()
                            ? sign * (isByHealth ? body.number(Sense.HEALTH) : origin().distanceTo(body.place()))
                            : Double.NaN;
                }))
                .toList();
    }

    private void after(int ticks, Runnable rest) {
        if (ticks == 0) {
            rest.run();
            return;
        }
        director.change(
                performer.subject(),
                waiting -> waiting.delay(ticks, () -> {
                    if (context.owner().isActive()
                            && (playback == null || playback.state() != PlaybackState.CANCELLED)) {
                        rest.run();
                    }
                }));
    }

    /** The condition reads the performer's variables and the target's facts. */
    private boolean holds(Stage stage, Body target) {
        Map<Fact, Value> facts = new HashMap<>();
        String condition = arguments(stage, target)
                .placeholders()
                .inMolang(stage.argument("condition").orElseThrow(), facts);
        for (String name : director.engine().factsIn(condition)) {
            Sense sense = Sense.named(name);
            if (name.equals("distance")) {
                facts.put(Fact.named(name), Value.of((float)
                        Math.min(origin().distanceTo(target.place()), Sense.FAR_BLOCKS)));
            } else if (sense != null) {
                switch (sense.kind) {
                    case LIFE -> facts.put(sense.fact(), Value.of(target.presence() == Body.Presence.ALIVE));
                    case NUMBER -> facts.put(sense.fact(), Value.of((float) target.number(sense)));
                    case TEXT -> facts.put(sense.fact(), Value.of(target.text(sense)));
                    default -> {
                        if (!isSubject(target)) {
                            facts.put(sense.fact(), Value.UNSET);
                        }
                    }
                }
            }
        }
        return director.edit(performer.subject(), asked -> asked.actor().evaluate(condition, facts))
                        .number()
                != 0;
    }

    private void act(Stage stage, Body target) {
        Arguments arguments = arguments(stage, target);
        if (stage.kind() != Stage.Kind.CUSTOM) {
            Actions.perform(this, arguments, target);
            return;
        }
        StageTable.Action action = director.stages().find(stage.name());
        if (action != null) {
            action.execute(target, caster, arguments.all(), context);
        }
    }

    private Arguments arguments(Stage stage, @Nullable Body target) {
        return new Arguments(stage, new Placeholders(name -> switch (name) {
            case "phase" -> context.phase();
            case "target", "target_name" -> target == null ? null : target.name();
            case "target_uuid" -> target != null && target.key() instanceof UUID id ? id.toString() : null;
            default -> name.startsWith("var.") ? variable(name.substring("var.".length())) : casterValues.get(name);
        }));
    }

    /** The context's variable, or else the performer's Molang variable. */
    private @Nullable String variable(String name) {
        String given = context.variables().get(name);
        if (given != null || performer.actor().isRemoved()) {
            return given;
        }
        Value value = performer.actor().variable(name);
        return value.isSet()
                ? value.text()
                        .orElseGet(() -> new BigDecimal(Float.toString(value.number()))
                                .stripTrailingZeros()
                                .toPlainString())
                : null;
    }

    private boolean isSubject(Body body) {
        return body.key().equals(performer.subject().key());
    }

    /** A corpse acts from its last place. */
    private Body present(Body body) {
        return isSubject(body) ? performer.body() : body;
    }

    private void onOwner(Stage stage, Body target, Consumer<Body> task) {
        Body body = present(target);
        Runnable run = () -> guarded(stage, () -> {
            if (body.presence() != Body.Presence.GONE && context.owner().isActive()) {
                task.accept(body);
            }
        });
        if (body.isOwned()) {
            run.run();
        } else {
            body.runOnOwner(run);
        }
    }

    private void guarded(Stage stage, Runnable task) {
        try {
            task.run();
        } catch (BodyGoneException gone) {
            // An earlier stage or another plugin has removed it, and there is nothing left to do.
        } catch (ActionException refusal) {
            warn(refusal.column(), refusal.problem());
        } catch (IllegalArgumentException | CuelineException refusal) {
            warn(stage.column(), refusal.getMessage());
        } catch (RuntimeException | LinkageError failure) {
            director.problems().failed("The stage `" + stage.name() + "`", failure);
        }
    }

    private void warn(int column, @Nullable String problem) {
        director.problems()
                .warnOnce("In `" + animationId + "`, column " + column + " of `" + line.text() + "`: " + problem);
    }

    Body caster() {
        return caster;
    }

    Place origin() {
        return Objects.requireNonNull(origin);
    }

    String permitted(String command) {
        return director.commands().trusts(animationId, line.text())
                ? command
                : director.commands().checked(command);
    }

    /** What a line starts on another body has that body as its caster. */
    Context contextFor(Body target) {
        return isSubject(target)
                ? context
                : new Context(
                        context.owner(),
                        null,
                        context.targets(),
                        null,
                        context.phase(),
                        context.variables(),
                        context.attachment());
    }

    void change(Body target, Consumer<Performer> change) {
        Body animated = target == performer.body() ? performer.subject() : target;
        if (animated.key() instanceof Place) {
            throw new IllegalArgumentException("the target is a place, not an entity or a block");
        }
        director.change(animated, change);
    }
}
