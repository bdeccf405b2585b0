package dev.cueline.benchmarks.baseline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import team.unnamed.mocha.runtime.MochaFunction;

final class MochaCompilerTest {
    private static final int EXPRESSIONS = 1000;

    @Test
    void expressionsCompiledInARushNeverRelyOnLuckForTheirClassNames() {
        List<MochaFunction> functions = IntStream.range(0, EXPRESSIONS)
                .parallel()
                .mapToObj(number -> MochaCompiler.compile(number + " + 1"))
                .toList();
        for (int number = 0; number < EXPRESSIONS; number++) {
            assertEquals(number + 1, functions.get(number).evaluate());
        }
        assertEquals(
                EXPRESSIONS,
                functions.stream()
                        .map(MochaCompilerTest::classNameWithoutRandomPart)
                        .distinct()
                        .count());
    }

    private static String classNameWithoutRandomPart(MochaFunction function) {
        String name = function.getClass().getName();
        return name.substring(0, name.lastIndexOf('_'));
    }
}
