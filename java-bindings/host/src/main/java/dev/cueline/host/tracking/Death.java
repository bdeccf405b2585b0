package dev.cueline.host.tracking;

import static java.util.stream.Collectors.toSet;

import dev.cueline.Actor;
import dev.cueline.PlayResult;
import dev.cueline.Playback;
import dev.cueline.PlaybackEvent;
import dev.cueline.Playing;
import dev.cueline.Priority;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What an entity's death does to its commanded playbacks, and to the action lines of its states.
 *
 * <p>Other plugins hear of a death before it is certain, and may answer it with a play or cancel it. So nothing is
 * stopped until it is confirmed, and their playbacks are spared then.
 */
final class Death {
    private final Actor actor;
    private final BooleanSupplier stopsOnDeath;
    private volatile boolean isConfirmed;
    /** The playbacks that were started between the death and its confirmation. */
    private volatile List<Playback> answers = List.of();
    /** The states' clips that have begun since the confirmation and still play, by id. */
    private volatile Set<Integer> laterClips = Set.of();

    Death(Actor actor, BooleanSupplier stopsOnDeath) {
        this.actor = actor;
        this.stopsOnDeath = stopsOnDeath;
    }

    boolean isConfirmed() {
        return isConfirmed;
    }

    /** Makes a play on an entity that looks dead. Call it with the tracked entity's lock. */
    PlayResult answerWith(Supplier<PlayResult> play) {
        PlayResult result = play.get();
        if (isConfirmed) {
            return result;
        }
        // What the death is about to stop must not keep its answer out.
        if (!result.isStarted() && stopsOnDeath.getAsBoolean()) {
            preemptAllButAnswers();
            result = play.get();
        }
        if (result.isStarted()) {
            spare(result.playback());
        }
        return result;
    }

    /** Takes a playback on an entity that looks dead as an answer. Call it with the tracked entity's lock. */
    void spare(Playback answer) {
        if (!isConfirmed) {
            answers = Stream.concat(answers.stream(), Stream.of(answer)).toList();
        }
    }

    /** Call it with the tracked entity's lock, so that no play comes in between. */
    void confirm() {
        if (!isConfirmed && stopsOnDeath.getAsBoolean()) {
            preemptAllButAnswers();
        }
        isConfirmed = true;
    }

    /** For an entity that is dead in its first step, whose playbacks were all started after its death. */
    void confirmAsEarlier() {
        isConfirmed = true;
    }

    private void preemptAllButAnswers() {
        for (Playing playing : actor.playing()) {
            if (answers.stream().noneMatch(answer -> answer.id() == playing.playbackId())) {
                playing.channel().ifPresent(channel -> actor.preemptBelow(Priority.TERMINAL, channel));
            }
        }
    }

    void onPlay(PlaybackEvent event) {
        if (isConfirmed && event.channel() == null) {
            laterClips = Stream.concat(laterClips.stream(), Stream.of(event.playbackId()))
                    .collect(toSet());
        }
    }

    void onStop(PlaybackEvent event) {
        if (isConfirmed) {
            laterClips =
                    laterClips.stream().filter(id -> id != event.playbackId()).collect(toSet());
        }
    }

    /** A state's clip moves on once more before the death state takes over, and must not land a blow in that step. */
    boolean silences(PlaybackEvent event) {
        return isConfirmed
                && event.channel() == null
                && stopsOnDeath.getAsBoolean()
                && !laterClips.contains(event.playbackId());
    }

    void cancelAnswers() {
        answers.forEach(Playback::cancel);
    }

    /** The entity is alive, again or still. */
    void forget() {
        if (isConfirmed || !answers.isEmpty()) {
            isConfirmed = false;
            answers = List.of();
            laterClips = Set.of();
        }
    }
}
