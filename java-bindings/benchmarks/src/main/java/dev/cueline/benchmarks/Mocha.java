package dev.cueline.benchmarks;

import team.unnamed.mocha.MochaEngine;
import team.unnamed.mocha.runtime.MochaFunction;

/** The two ways in which Mocha, the Molang library for Java, runs an expression. Either parses it only once. */
public enum Mocha {
    INTERPRETED,
    COMPILED;

    static MochaEngine<?> newEngine() {
        MochaEngine<?> engine = MochaEngine.createStandard();
        engine.bind(Queries.class);
        return engine;
    }

    MochaFunction prepare(MochaEngine<?> engine, String source) {
        return this == INTERPRETED ? engine.prepareEval(source) : engine.compile(withFlagsCompared(source));
    }

    /** The compiler emits bad bytecode for a flag under {@code !} or beside {@code &&}. */
    private static String withFlagsCompared(String source) {
        return source.replaceAll("(?<!!)q\\.(is|swing)_\\w+", "$0 == 1").replaceAll("!(q\\.\\w+)", "$1 == 0");
    }
}
