package dev.cueline.host.actions;

import dev.cueline.ActionException;
import dev.cueline.ActionLine;
import dev.cueline.CuelineException;
import dev.cueline.Fact;
import dev.cueline.KeyframeEvent;
import dev.cueline.PlayOptions;
import dev.cueline.Stage;
import dev.cueline.Value;
import dev.cueline.host.config.EffectNames;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.PlaybackInfo;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One firing of an action line. It stays on the calling thread, except to reach an object that another one owns. */
final class LineExecution {
    private final ActionRunner runner;
    private final TrackedEntity tracked;
    private final String animationId;
    private final PlaybackInfo playback;
    private final PoseView pose;
    private final ActionLine line;
    private final PlaybackContext context;
    private final WorldObject caster;
    private final Map<String, String> casterValues = new HashMap<>();
    /** Where the caster looked from when the keyframe fired. */
    private @Nullable Position eyes;

    private @Nullable Position origin;

    LineExecution(
            ActionRunner runner, TrackedEntity tracked, KeyframeEvent event, ActionLine line, PlaybackContext context) {
        this.runner = runner;
        this.tracked = tracked;
        this.animationId = event.animation().id();
        this.playback = tracked.playbacks().infoOf(event);
        this.pose = runner.poses.of(event);
        this.line = line;
        this.context = context;
        this.caster = Objects.requireNonNullElse(context.caster(), tracked.subject());
    }

    void start() {
        for (Stage stage : line.stages()) {
            if (stage.kind() == Stage.Kind.CUSTOM && runner.stages.find(stage.name()) == null && !fitsBuiltin(stage)) {
                return;
            }
        }
        if (line.stages().isEmpty() || tracked.hasVanished()) {
            return;
        }
        onOwner(line.stages().get(0), caster, object -> {
            Position position = object.position();
            eyes = object.eyes();
            origin = context.origin() == null ? position : context.origin().position();
            if (Placeholders.occurIn(line.text())) {
                describeCaster(object, position);
            }
            proceed(0, List.of(caster));
        });
    }

    /** Warns if it does not. */
    private boolean fitsBuiltin(Stage stage) {
        try {
            if (stage.asBuiltin().isPresent()) {
                return true;
            }
            warn(stage.column(), "no stage is named `" + stage.name() + "`");
        } catch (ActionException misfit) {
            warn(misfit.column(), misfit.problem());
        }
        return false;
    }

    private void describeCaster(WorldObject object, Position position) {
        for (String prefix : caster.isPlayer() ? List.of("caster", "player") : List.of("caster")) {
            casterValues.putAll(Map.of(
                    prefix,
                    object.name(),
                    prefix + "_name",
                    object.name(),
                    prefix + "_world",
                    object.worldName(),
                    prefix + "_x",
                    coordinate(position.x()),
                    prefix + "_y",
                    coordinate(position.y()),
                    prefix + "_z",
                    coordinate(position.z())));
            UUID id = caster.uuid();
            if (id != null) {
                casterValues.put(prefix + "_uuid", id.toString());
            }
        }
    }

    private static String coordinate(double blocks) {
        return String.format(Locale.ROOT, "%.2f", blocks);
    }

    /** Runs the stages from {@code index} on. */
    private void proceed(int index, List<WorldObject> targets) {
        if (index == line.stages().size() || targets.isEmpty()) {
            return;
        }
        Stage written = line.stages().get(index);
        Consumer<List<WorldObject>> next = chosen -> proceed(index + 1, chosen);
        guarded(written, () -> {
            // A built-in takes no name from a plugin.
            Stage stage = written.kind() == Stage.Kind.CUSTOM && runner.stages.find(written.name()) == null
                    ? written.asBuiltin().orElse(written)
                    : written;
            switch (stage.kind()) {
                case SOURCE -> select(stage, next);
                case GATE -> gate(index, targets, next);
                case CUSTOM -> custom(index, targets, next);
                default -> perform(stage, targets, next);
            }
        });
    }

    private void perform(Stage stage, List<WorldObject> targets, Consumer<List<WorldObject>> next) {
        switch (stage.name()) {
            case "face", "launch_projectile", "summon", "teleport" -> {
                new AimStages(this, stage, tracked, pose).perform(targets);
                next.accept(targets);
            }
            default -> act(stage, targets, next, target -> Actions.perform(this, arguments(stage, target), target));
        }
    }

    private void act(
            Stage stage, List<WorldObject> targets, Consumer<List<WorldObject>> next, Consumer<WorldObject> action) {
        targets.forEach(target -> onOwner(stage, target, action));
        next.accept(targets);
    }

    /** A stage that was taken away while the line waited ends the line, since it may have been a gate. */
    private void custom(int index, List<WorldObject> targets, Consumer<List<WorldObject>> next) {
        Stage stage = line.stages().get(index);
        CustomStages.Body body = runner.stages.find(stage.name());
        if (body instanceof CustomStages.Source source) {
            onOwner(
                    stage,
                    caster.at(origin()),
                    centre -> next.accept(source.select().apply(call(stage, centre))));
        } else if (body instanceof CustomStages.Gate gate) {
            next.accept(filter(index, targets, target -> gate.admits().test(call(stage, target))));
        } else if (body instanceof CustomStages.Action action) {
            act(stage, targets, next, target -> action.perform().accept(call(stage, target)));
        }
    }

    private CustomStages.Call call(Stage stage, WorldObject target) {
        return new CustomStages.Call(target, caster, arguments(stage, target).all(), context, pose);
    }

    private void select(Stage stage, Consumer<List<WorldObject>> next) {
        Position sight = Objects.requireNonNull(eyes);
        switch (stage.name()) {
            case "self" -> next.accept(List.of(caster));
            case "inherited" -> next.accept(context.targets());
            case "target", "attacker" -> new AimStages(this, stage, tracked, pose).selectOpponent(next);
            case "hitbox", "at" ->
                onOwner(
                        stage,
                        tracked.subject(),
                        body -> next.accept(Sources.ofBone(arguments(stage, null), pose, caster)));
            case "cone" ->
                onOwner(
                        stage,
                        caster.at(origin()),
                        apex -> next.accept(Sources.inCone(arguments(stage, null), pose, origin(), caster)));
            default ->
                onOwner(
                        stage,
                        caster.at(stage.name().equals("looking_at") ? sight : origin()),
                        centre -> next.accept(Sources.select(arguments(stage, null), centre, caster, sight)));
        }
    }

    private void gate(int index, List<WorldObject> targets, Consumer<List<WorldObject>> next) {
        Stage stage = line.stages().get(index);
        Arguments arguments = arguments(stage, null);
        switch (stage.name()) {
            case "chance" ->
                next.accept(
                        ThreadLocalRandom.current().nextDouble() < arguments.number("chance") ? targets : List.of());
            case "limit" -> next.accept(targets.subList(0, Math.min(targets.size(), arguments.whole("count"))));
            case "sort_by" -> next.accept(sorted(arguments, targets));
            case "after" -> after(arguments.whole("delay"), () -> next.accept(targets));
            case "where" -> next.accept(filter(index, targets, target -> holds(stage, target)));
            default -> throw new IllegalArgumentException("this server does not have the gate");
        }
    }

    /** Returns those of this thread's targets that pass. Any other is tested on its own thread, and goes on from there. */
    private List<WorldObject> filter(int index, List<WorldObject> targets, Predicate<WorldObject> passes) {
        boolean isLimitedLater = line.stages().stream()
                .skip(index)
                .anyMatch(later -> later.name().equals("limit"));
        List<WorldObject> passed = new ArrayList<>();
        for (WorldObject target : targets) {
            if (acting(target).isOwned()) {
                if (passes.test(acting(target))) {
                    passed.add(target);
                }
            } else if (!isLimitedLater) {
                // The target goes on alone, which a later limit could not count.
                onOwner(line.stages().get(index), target, object -> proceed(index, List.of(target)));
            }
        }
        return passed;
    }

    /** Targets that this thread may not read come last. */
    private List<WorldObject> sorted(Arguments arguments, List<WorldObject> targets) {
        boolean isByHealth = arguments.text("key").equals("health");
        double sign = arguments.text("order").equals("desc") ? -1 : 1;
        return targets.stream()
                .sorted(Comparator.comparingDouble(target -> {
                    WorldObject object = acting(target);
                    return object.isOwned()
                            ? sign * (isByHealth ? object.number(Sense.HEALTH) : origin().distanceTo(object.position()))
                            : Double.NaN;
                }))
                .toList();
    }

    private void after(int ticks, Runnable rest) {
        if (ticks == 0) {
            rest.run();
            return;
        }
        runner.entities.change(
                tracked.subject(),
                waiting -> waiting.delay(ticks, context.owner(), () -> {
                    if (context.owner().isActive() && !playback.isCutShort()) {
                        rest.run();
                    }
                }));
    }

    /** The condition reads the tracked entity's variables and the target's facts. */
    private boolean holds(Stage stage, WorldObject target) {
        Map<Fact, Value> facts = new HashMap<>();
        String condition = arguments(stage, target)
                .placeholders()
                .inMolang(stage.argument("condition").orElseThrow(), facts);
        for (String name : runner.engine.factsIn(condition)) {
            Fact fact = Fact.named(name);
            Value value = facts.containsKey(fact) ? null : factOf(target, name, fact);
            if (value != null) {
                facts.put(fact, value);
            }
        }
        return runner.entities
                        .edit(tracked.subject(), asked -> asked.actor().evaluate(condition, facts))
                        .number()
                != 0;
    }

    /** A target's fact, or null where the tracked entity's own value is the right one. */
    private @Nullable Value factOf(WorldObject target, String name, Fact fact) {
        if (name.equals("distance")) {
            return Value.of((float) Math.min(origin().distanceTo(target.position()), Sense.FAR_BLOCKS));
        }
        Sense sense = Sense.named(name);
        if (sense == null && (isSubject(target) || target.key() instanceof Position)) {
            // A place, and so a corpse, has no facts of a plugin's making.
            return null;
        }
        TrackedEntity known = runner.entities.find(target.key());
        Value set = known == null ? Value.UNSET : known.factSetByPlugin(fact);
        if (sense == null || set.isSet()) {
            return set;
        }
        return switch (sense.kind()) {
            case LIFE -> Value.of(target.presence() == WorldObject.Presence.ALIVE);
            case NUMBER -> Value.of((float) target.number(sense));
            case TEXT -> Value.of(target.text(sense));
            default -> isSubject(target) ? null : Value.UNSET;
        };
    }

    Arguments arguments(Stage stage, @Nullable WorldObject target) {
        return new Arguments(stage, new Placeholders(name -> switch (name) {
            case "phase" -> context.phase();
            case "target", "target_name" -> target == null ? null : target.name();
            case "target_uuid" -> target == null ? null : Objects.toString(target.uuid(), null);
            default -> name.startsWith("var.") ? variable(name.substring("var.".length())) : casterValues.get(name);
        }));
    }

    /** The context's variable, or else the tracked entity's Molang variable. */
    private @Nullable String variable(String name) {
        String given = context.variables().get(name);
        if (given != null || tracked.actor().isRemoved()) {
            return given;
        }
        Value value = tracked.actor().variable(name);
        return value.isSet()
                ? value.text()
                        .orElseGet(() -> new BigDecimal(Float.toString(value.number()))
                                .stripTrailingZeros()
                                .toPlainString())
                : null;
    }

    private boolean isSubject(WorldObject object) {
        return object.key().equals(tracked.subject().key());
    }

    /** A corpse acts from its last position. */
    private WorldObject acting(WorldObject object) {
        return isSubject(object) ? tracked.acting() : object;
    }

    void onOwner(Stage stage, WorldObject target, Consumer<WorldObject> task) {
        WorldObject object = acting(target);
        Runnable run = () -> guarded(stage, () -> {
            if (object.presence() != WorldObject.Presence.GONE
                    && context.owner().isActive()) {
                task.accept(object);
            }
        });
        if (object.isOwned()) {
            run.run();
        } else {
            object.runOnOwner(run);
        }
    }

    private void guarded(Stage stage, Runnable task) {
        try {
            task.run();
        } catch (ObjectGoneException gone) {
            // An earlier stage or another plugin has removed the object, and there is nothing left to do.
        } catch (ActionException refusal) {
            warn(refusal.column(), refusal.problem());
        } catch (IllegalArgumentException | CuelineException refusal) {
            warn(stage.column(), refusal.getMessage());
        } catch (RuntimeException | LinkageError failure) {
            runner.problems.failed("The stage `" + stage.name() + "`", failure);
        }
    }

    void warnOnce(String message) {
        runner.problems.warnOnce(message);
    }

    void warn(int column, @Nullable String problem) {
        runner.problems.warnOnce(
                "In `" + animationId + "`, column " + column + " of `" + line.text() + "`: " + problem);
    }

    WorldObject caster() {
        return caster;
    }

    Position origin() {
        return Objects.requireNonNull(origin);
    }

    @Nullable
    TrackedEntity trackedCaster() {
        return isSubject(caster) ? tracked : runner.entities.find(caster.key());
    }

    /** {@code type} is empty for an action that has none. */
    void checkAllowed(String action, String type) {
        if (!runner.commands.trusts(animationId, line.text())) {
            runner.commands.checkAction(action, type);
        }
        if (action.equals("summon")) {
            runner.maySummon = true;
        }
    }

    EffectNames names() {
        return runner.names;
    }

    String permitted(String command) {
        return runner.commands.trusts(animationId, line.text()) ? command : runner.commands.checked(command);
    }

    /** What a line starts on another object has that object as its caster. */
    private PlaybackContext contextFor(WorldObject target) {
        return isSubject(target)
                ? context
                : new PlaybackContext(
                        context.owner(),
                        null,
                        context.targets(),
                        null,
                        context.phase(),
                        context.variables(),
                        context.attachment());
    }

    void play(WorldObject target, String animation, String channel, double speed) {
        PlaybackContext given = contextFor(target);
        if (runner.playFilter.allows(animated(target), animation, channel, speed, given)) {
            PlayOptions options = PlayOptions.DEFAULT.withSpeed(speed).withChannel(channel);
            change(target, player -> player.play(given, animation, options));
        }
    }

    void change(WorldObject target, Consumer<TrackedEntity> change) {
        runner.entities.change(animated(target), change);
    }

    private WorldObject animated(WorldObject target) {
        WorldObject animated = target == tracked.acting() ? tracked.subject() : target;
        if (animated.key() instanceof Position) {
            throw new IllegalArgumentException("the target is a place, not an entity or a block");
        }
        return animated;
    }
}
