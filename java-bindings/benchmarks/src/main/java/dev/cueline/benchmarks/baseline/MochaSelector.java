package dev.cueline.benchmarks.baseline;

import dev.cueline.benchmarks.workload.EntityFacts;
import java.util.List;
import team.unnamed.mocha.runtime.MochaFunction;

/** Tries the conditions of {@link PlayerStates} in order on Mocha, up to the first that holds. */
final class MochaSelector implements JavaPlayers.Selector {
    private final MochaFunction[] body = compile(PlayerStates.BODY);
    private final MochaFunction[] hands = compile(PlayerStates.HANDS);

    private static MochaFunction[] compile(List<PlayerStates.State> states) {
        return states.stream()
                .map(state -> MochaCompiler.compile(state.condition()))
                .toArray(MochaFunction[]::new);
    }

    @Override
    public int body(EntityFacts facts) {
        Queries.set(facts);
        return firstTrue(body);
    }

    @Override
    public int hands(EntityFacts facts) {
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
