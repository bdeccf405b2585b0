package dev.cueline.benchmarks;

import java.util.List;
import team.unnamed.mocha.MochaEngine;
import team.unnamed.mocha.runtime.MochaFunction;

/** Tries the conditions of {@link PlayerStates} in order on Mocha, up to the first that holds. */
final class MochaSelector implements JavaPlayers.Selector {
    private final MochaFunction[] body;
    private final MochaFunction[] hands;

    MochaSelector(Mocha mode) {
        MochaEngine<?> engine = Mocha.newEngine();
        body = prepare(mode, engine, PlayerStates.BODY);
        hands = prepare(mode, engine, PlayerStates.HANDS);
    }

    private static MochaFunction[] prepare(Mocha mode, MochaEngine<?> engine, List<PlayerStates.State> states) {
        return states.stream()
                .map(state -> mode.prepare(engine, state.condition()))
                .toArray(MochaFunction[]::new);
    }

    @Override
    public int body(Facts facts) {
        Queries.set(facts);
        return firstTrue(body);
    }

    @Override
    public int hands(Facts facts) {
        return firstTrue(hands);
    }

    private static int firstTrue(MochaFunction[] conditions) {
        int index = 0;
        while (index < conditions.length - 1 && conditions[index].evaluate() == 0) {
            index++;
        }
        return index;
    }
}
