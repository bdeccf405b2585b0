package dev.cueline.benchmarks.baseline;

import team.unnamed.mocha.MochaEngine;
import team.unnamed.mocha.runtime.MochaFunction;

/** Compiles Molang to JVM bytecode with Mocha, the Molang library for Java, over the fields of {@link Queries}. */
final class MochaCompiler {
    private static final MochaEngine<?> ENGINE = MochaEngine.createStandard();

    /** The wall clock when the latest compilation ended. */
    private static long lastCompiledAtMillis;

    static {
        ENGINE.bind(Queries.class);
    }

    private MochaCompiler() {}

    /**
     * Mocha names each class after the wall clock's millisecond and a random number below 2,024, and fails with "frozen
     * class" when a name repeats anywhere in the JVM. So no two compilations may share a millisecond.
     */
    static synchronized MochaFunction compile(String source) {
        while (System.currentTimeMillis() <= lastCompiledAtMillis) {
            Thread.onSpinWait();
        }
        try {
            return ENGINE.compile(withFlagsCompared(source));
        } finally {
            lastCompiledAtMillis = System.currentTimeMillis();
        }
    }

    /** Mocha emits bad bytecode for a flag under {@code !} or beside {@code &&}. */
    private static String withFlagsCompared(String source) {
        return source.replaceAll("(?<!!)q\\.(is|swing)_\\w+", "$0 == 1").replaceAll("!(q\\.\\w+)", "$1 == 0");
    }
}
