package dev.cueline.benchmarks.baseline;

import dev.cueline.StopReason;
import dev.cueline.benchmarks.workload.EntityFacts;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.FactChanges;
import dev.cueline.benchmarks.workload.Workload;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The {@code player} preset on the {@code hero} model in Java. Only the choice of states is left to a selector. Like
 * Cueline, it skips a player whose facts are unchanged and whose clip is not ending.
 */
public final class JavaPlayers implements Workload {
    /** Chooses states by their places in {@link PlayerStates}. The body is asked first. */
    interface Selector {
        int body(EntityFacts facts);

        int hands(EntityFacts facts);
    }

    private static final String[] BODY_NAMES = names(PlayerStates.BODY);
    private static final String[] HAND_NAMES = names(PlayerStates.HANDS);
    private static final String[][] COMBOS = {{"sword_1", "sword_2", "sword_3"}, {"punch_1", "punch_2"}};
    private static final int LAST_SWUNG_STATE = 3;
    private static final int CROSSBOW_RIGHT = 6;
    private static final int EMPTY = HAND_NAMES.length - 1;
    private static final int UNENTERED = Integer.MAX_VALUE;
    private static final int CLIP_TICKS = 8;
    private static final int COMBO_WINDOW_TICKS = 20;

    private final Player[] players;
    /** The tick on which each player next needs a look, kept apart so that passing over one touches nothing else. */
    private final int[] dueTicks;

    private final Selector selector;
    private final FactChanges changes;
    private final EventSink sink;
    private int now;

    private JavaPlayers(Selector selector, FactChanges changes, EventSink sink) {
        this.selector = selector;
        this.changes = changes;
        this.sink = sink;
        players = IntStream.range(0, changes.entities()).mapToObj(Player::new).toArray(Player[]::new);
        dueTicks = new int[changes.entities()];
    }

    public static Workload onMocha(FactChanges changes, EventSink sink) {
        return new JavaPlayers(new MochaSelector(), changes, sink);
    }

    public static Workload handWritten(FactChanges changes, EventSink sink) {
        return new JavaPlayers(new HandWrittenSelector(), changes, sink);
    }

    private static String[] names(List<PlayerStates.State> states) {
        return states.stream().map(PlayerStates.State::name).toArray(String[]::new);
    }

    @Override
    public void tick() {
        for (FactChanges.Change change : changes.nextTick()) {
            players[change.entity()].facts.apply(change.kind());
            dueTicks[change.entity()] = now;
        }
        for (int index = 0; index < players.length; index++) {
            if (dueTicks[index] == now) {
                dueTicks[index] = players[index].step();
            }
        }
        now++;
    }

    private final class Player {
        final int entity;
        final EntityFacts facts = new EntityFacts();
        int body = UNENTERED;
        int hands = UNENTERED;
        String handsClip = "";
        int handsEndAt;
        boolean isSwungAgain;
        final int[] playedInCombo = new int[COMBOS.length];
        final int[] comboEndedAt = new int[COMBOS.length];

        Player(int entity) {
            this.entity = entity;
        }

        /** Returns the tick on which the hands' clip ends. */
        int step() {
            int selection = selector.body(facts);
            if (selection != body) {
                enterBody(selection);
            }
            stepHands(selector.hands(facts));
            facts.swingsMainHand = false;
            facts.swingsOffHand = false;
            return handsEndAt;
        }

        private void enterBody(int next) {
            if (body != UNENTERED) {
                sink.stop(entity, BODY_NAMES[body], StopReason.STATE_LEFT);
            }
            body = next;
            sink.state(entity, BODY_NAMES[next]);
            sink.play(entity, BODY_NAMES[next], now == 0 ? 0 : 5, 1);
        }

        private void stepHands(int selection) {
            isSwungAgain |= selection == hands && selection <= LAST_SWUNG_STATE;
            boolean isCutShort = hands < COMBOS.length && selection < hands;
            if (now < handsEndAt && !isCutShort) {
                return;
            }
            if (isSwungAgain && selection >= hands) {
                enterHands(hands);
            } else if (selection != hands) {
                enterHands(selection);
            }
        }

        private void enterHands(int next) {
            if (hands != UNENTERED) {
                boolean hasFinished = now == handsEndAt && hands != EMPTY;
                sink.stop(entity, handsClip, hasFinished ? StopReason.FINISHED : StopReason.STATE_LEFT);
            }
            if (hands < COMBOS.length) {
                comboEndedAt[hands] = now;
            }
            if (next != hands) {
                sink.state(entity, HAND_NAMES[next]);
            }
            hands = next;
            handsClip = next < COMBOS.length ? nextInCombo(next) : HAND_NAMES[next];
            handsEndAt = next == EMPTY ? 0 : now + CLIP_TICKS;
            isSwungAgain = false;
            sink.play(entity, handsClip, now == 0 ? 0 : blendTicks(), next < COMBOS.length || next == EMPTY ? 1 : -1);
        }

        private String nextInCombo(int combo) {
            boolean isLate = now - comboEndedAt[combo] > COMBO_WINDOW_TICKS;
            int position = isLate ? 0 : playedInCombo[combo] % COMBOS[combo].length;
            playedInCombo[combo] = position + 1;
            return COMBOS[combo][position];
        }

        private float blendTicks() {
            if (hands == CROSSBOW_RIGHT || hands == CROSSBOW_RIGHT + 1) {
                return (hands == CROSSBOW_RIGHT ? facts.mainHand : facts.offHand) == EntityFacts.CHARGED_CROSSBOW
                        ? 5
                        : 3;
            }
            return hands == EMPTY ? 500 : hands <= LAST_SWUNG_STATE ? 5 : 3;
        }
    }
}
