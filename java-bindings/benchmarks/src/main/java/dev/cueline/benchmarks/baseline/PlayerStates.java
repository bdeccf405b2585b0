package dev.cueline.benchmarks.baseline;

import dev.cueline.benchmarks.workload.EntityFacts;
import java.util.ArrayList;
import java.util.List;

/** The states of the {@code player} preset with their conditions, in the order in which they are tried. */
final class PlayerStates {
    record State(String name, String condition) {}

    static final List<State> BODY = List.of(
            new State("die", "!q.is_alive"),
            new State("sleep", "q.is_sleeping"),
            new State("ride_pig", "q.is_riding && q.vehicle == " + EntityFacts.PIG),
            new State("ride_boat", "q.is_riding && q.vehicle == " + EntityFacts.BOAT),
            new State("ride", "q.is_riding"),
            new State("swim", "q.is_swimming"),
            new State("swim_stand", "q.is_in_water && !q.is_swimming"),
            new State("fly", "q.is_flying"),
            new State("fall_fly", "q.is_gliding"),
            new State("climb_walk", "q.is_crawling && q.is_moving && !q.is_in_water"),
            new State("climb", "q.is_crawling && !q.is_in_water"),
            new State("ladder_up", "q.is_on_ladder && q.vertical_speed > 0"),
            new State("ladder_down", "q.is_on_ladder && q.vertical_speed < 0"),
            new State("ladder_idle", "q.is_on_ladder && q.vertical_speed == 0"),
            new State("jump", "q.is_jumping"),
            new State("run", "q.is_moving && q.is_sprinting && !q.is_sneaking"),
            new State("sneak_walk", "q.is_sneaking && q.is_moving"),
            new State("walk", "q.is_moving && !q.is_sneaking"),
            new State("sneak", "q.is_sneaking"),
            new State("idle", "true"));

    /** Strings are numbers here: Mocha's compiler cannot compare them. */
    static final List<State> HANDS = hands();

    private PlayerStates() {}

    private static List<State> hands() {
        List<State> states = new ArrayList<>(List.of(
                new State("sword", "q.swing_main_hand && q.main_hand == " + EntityFacts.SWORD),
                new State("punch", "q.swing_main_hand && q.main_hand == 0"),
                new State(
                        "break_right", "q.swing_main_hand && q.main_hand != 0 && q.main_hand != " + EntityFacts.SWORD),
                new State("break_left", "q.swing_off_hand")));
        addBothHands(states, "bow", using("bow"));
        addBothHands(states, "crossbow", "(" + using("crossbow") + ") || ITEM == " + EntityFacts.CHARGED_CROSSBOW);
        addBothHands(states, "trident_throw", using("trident"));
        addBothHands(states, "shield_block", using("shield"));
        addBothHands(states, "eat", using("food"));
        addBothHands(states, "spyglass", using("spyglass"));
        addBothHands(states, "toot_horn", using("goat_horn"));
        addBothHands(states, "brush", using("brush"));
        addBothHands(states, "use", "q.using_hand == HAND");
        states.add(new State("empty", "true"));
        return List.copyOf(states);
    }

    private static String using(String item) {
        return "q.using_hand == HAND && ITEM == " + EntityFacts.ITEMS.indexOf(item);
    }

    private static void addBothHands(List<State> states, String action, String condition) {
        states.add(new State(
                action + "_right",
                condition.replace("HAND", "" + EntityFacts.MAIN_HAND).replace("ITEM", "q.main_hand")));
        states.add(new State(
                action + "_left",
                condition.replace("HAND", "" + EntityFacts.OFF_HAND).replace("ITEM", "q.off_hand")));
    }
}
