package dev.cueline.plugin.backend;

import dev.cueline.Animation;
import dev.cueline.ConflictPolicy;
import dev.cueline.Definition;
import dev.cueline.Diagnostic;
import dev.cueline.Keyframe;
import dev.cueline.LoopMode;
import dev.cueline.Owner;
import dev.cueline.PlayOptions;
import dev.cueline.Priority;
import dev.cueline.Report;
import dev.cueline.Value;
import dev.cueline.api.AnimationConflictPolicy;
import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationLoopMode;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.internal.AnimationDraft;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.world.EntityObject;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.PositionObject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Translates between the API's types and the engine's. */
public final class Conversions {
    private Conversions() {}

    static Definition definition(AnimationDefinition given) {
        Definition.Builder builder = Definition.builder(given.id())
                .clip(given.engineAnimation())
                .durationTicks(given.durationTicks())
                .loopMode(given.loop() ? LoopMode.LOOP : LoopMode.ONCE)
                .priority(Priority.valueOf(given.priority().name()))
                .conflictPolicy(ConflictPolicy.valueOf(given.conflictPolicy().name()));
        given.keyframes()
                .forEach(keyframe -> builder.keyframe(keyframe.tick(), keyframe.label(), keyframe.actionLine()));
        return builder.build();
    }

    /** {@code lines} has the action line of each keyframe, in order. */
    static Definition definition(String id, AnimationDraft draft, List<String> lines) {
        Definition.Builder builder = Definition.builder(id);
        Optional.ofNullable(draft.clip).ifPresent(builder::clip);
        Optional.ofNullable(draft.durationTicks).ifPresent(builder::durationTicks);
        Optional.ofNullable(draft.loopFromTicks).ifPresent(builder::loopFromTicks);
        Optional.ofNullable(draft.rootBone).ifPresent(builder::rootMotion);
        Optional.ofNullable(draft.then).ifPresent(builder::then);
        Optional.ofNullable(draft.loopMode).ifPresent(mode -> builder.loopMode(LoopMode.valueOf(mode.name())));
        Optional.ofNullable(draft.priority).ifPresent(rank -> builder.priority(Priority.valueOf(rank.name())));
        Optional.ofNullable(draft.conflictPolicy)
                .ifPresent(policy -> builder.conflictPolicy(ConflictPolicy.valueOf(policy.name())));
        for (int index = 0; index < lines.size(); index++) {
            AnimationDraft.Keyframe keyframe = draft.keyframes.get(index);
            builder.keyframe(keyframe.tick, keyframe.label, lines.get(index));
            Optional.ofNullable(keyframe.molang).ifPresent(builder::molang);
            if (keyframe.everyTicks != null && keyframe.untilTick != null) {
                builder.repeatEvery(keyframe.everyTicks, keyframe.untilTick);
            } else if (keyframe.everyTicks != null) {
                builder.repeatEvery(keyframe.everyTicks);
            }
        }
        return builder.build();
    }

    static AnimationDefinition definition(Animation animation) {
        return AnimationDefinition.of(
                animation.id(),
                animation.clip(),
                wholeTicks(animation.durationTicks()),
                animation.loopMode() == LoopMode.LOOP || animation.loopMode() == LoopMode.PING_PONG,
                AnimationPriority.valueOf(animation.priority().name()),
                AnimationConflictPolicy.valueOf(animation.conflictPolicy().name()),
                animation.keyframes().stream().map(Conversions::keyframe).toList());
    }

    static AnimationKeyframe keyframe(Keyframe keyframe) {
        return AnimationKeyframe.of(wholeTicks(keyframe.tick()), keyframe.actionText(), keyframe.label());
    }

    private static int wholeTicks(double ticks) {
        return (int) Math.ceil(ticks);
    }

    static PlayOptions options(PlayRequest request) {
        PlayOptions options = PlayOptions.DEFAULT
                .withChannel(request.channel())
                .withSpeed(request.speed())
                .withBlendTicks(request.blendTicks())
                .withFromTicks(request.fromTicks());
        AnimationLoopMode mode = request.loopMode();
        if (mode != null) {
            options = options.withLoopMode(LoopMode.valueOf(mode.name()));
        }
        return request.keepTicks() < 0 ? options : options.withKeepTicks(request.keepTicks());
    }

    static AnimationLoopMode loopMode(LoopMode mode) {
        return AnimationLoopMode.valueOf(mode.name());
    }

    static PlaybackContext context(Platform platform, Owner owner, CoreActionExecutionContext given) {
        Entity caster = given.caster();
        Location origin = given.origin();
        return new PlaybackContext(
                owner,
                caster == null ? null : new EntityObject(platform, caster),
                given.targets().stream()
                        .<WorldObject>map(target -> new EntityObject(platform, target))
                        .toList(),
                origin == null ? null : new PositionObject(platform, Platform.positionOf(origin)),
                given.phase(),
                given.variables(),
                given);
    }

    static CoreActionExecutionContext context(PlaybackContext context) {
        return context.attachment() instanceof CoreActionExecutionContext given
                ? given
                : CoreActionExecutionContext.builder().build();
    }

    static Value value(@Nullable Object given) {
        if (given == null) {
            return Value.UNSET;
        } else if (given instanceof Number number) {
            return Value.of(number.floatValue());
        } else if (given instanceof Boolean flag) {
            return Value.of(flag);
        } else if (given instanceof String text) {
            return Value.of(text);
        }
        throw new IllegalArgumentException("a value is a Number, a Boolean or a String, not a "
                + given.getClass().getName());
    }

    /** The errors and warnings. A note is about a variable that the calling plugin may well set. */
    static List<String> lines(Report report) {
        return report.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() != Diagnostic.Severity.NOTE)
                .map(Diagnostic::toString)
                .toList();
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
