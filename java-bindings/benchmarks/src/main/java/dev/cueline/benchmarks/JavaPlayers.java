package dev.cueline.benchmarks;

import dev.cueline.StopReason;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code player} preset on the {@code hero} model in Java. Only the choice of states is left to a selector. */
final class JavaPlayers implements Crowd {
    /** Answers with places in {@link PlayerStates}. The body is asked first. */
    interface Selector {
        int body(Facts facts);

        int hands(Facts facts);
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
    private final Script script;
    private final Audience audience;
    private boolean skipsQuietPlayers;
    private int now;

    JavaPlayers(Selector selector, Script script, Audience audience) {
        this.selector = selector;
        this.script = script;
        this.audience = audience;
        players = IntStream.range(0, script.entities).mapToObj(Player::new).toArray(Player[]::new);
        dueTicks = new int[script.entities];
    }

    /** Passes over a player whose facts are unchanged and whose clip is not ending. That suits this machine only. */
    Crowd skipping() {
        skipsQuietPlayers = true;
        return this;
    }

    private static String[] names(List<PlayerStates.State> states) {
        return states.stream().map(PlayerStates.State::name).toArray(String[]::new);
    }

    @Override
    public void tick() {
        for (Script.Cue cue : script.nextTick()) {
            players[cue.entity()].facts.apply(cue.change());
            dueTicks[cue.entity()] = now;
        }
        for (int index = 0; index < players.length; index++) {
            if (!skipsQuietPlayers || dueTicks[index] == now) {
                dueTicks[index] = players[index].step();
            }
        }
        now++;
    }

    private final class Player {
        final Object entity;
        final Facts facts = new Facts();
        int body = UNENTERED;
        int hands = UNENTERED;
        String handsClip = "";
        int handsEndAt;
        boolean isSwungAgain;
        final int[] playedInCombo = new int[COMBOS.length];
        final int[] comboEndedAt = new int[COMBOS.length];

        Player(Object entity) {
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
                audience.stop(entity, BODY_NAMES[body], StopReason.STATE_LEFT);
            }
            body = next;
            audience.state(entity, BODY_NAMES[next]);
            audience.play(entity, BODY_NAMES[next], now == 0 ? 0 : 5, 1);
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
                audience.stop(entity, handsClip, hasFinished ? StopReason.FINISHED : StopReason.STATE_LEFT);
            }
            if (hands < COMBOS.length) {
                comboEndedAt[hands] = now;
            }
            if (next != hands) {
                audience.state(entity, HAND_NAMES[next]);
            }
            hands = next;
            handsClip = next < COMBOS.length ? nextInCombo(next) : HAND_NAMES[next];
            handsEndAt = next == EMPTY ? 0 : now + CLIP_TICKS;
            isSwungAgain = false;
            audience.play(
                    entity, handsClip, now == 0 ? 0 : blendTicks(), next < COMBOS.length || next == EMPTY ? 1 : -1);
        }

        private String nextInCombo(int combo) {
            boolean isLate = now - comboEndedAt[combo] > COMBO_WINDOW_TICKS;
            int position = isLate ? 0 : playedInCombo[combo] % COMBOS[combo].length;
            playedInCombo[combo] = position + 1;
            return COMBOS[combo][position];
        }

        private float blendTicks() {
            if (hands == CROSSBOW_RIGHT || hands == CROSSBOW_RIGHT + 1) {
                return (hands == CROSSBOW_RIGHT ? facts.mainHand : facts.offHand) == Facts.CHARGED_CROSSBOW ? 5 : 3;
            }
            return hands == EMPTY ? 500 : hands <= LAST_SWUNG_STATE ? 5 : 3;
        }
    }
}
