package dev.cueline.host.config;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers what the engine has answered, so that a keyframe that repeats costs one lookup. */
final class Answers<T> {
    /** Placeholders can make questions without end. */
    private static final int CAPACITY = 1024;

    private final Function<String, T> ask;
    private volatile Map<String, T> known = new ConcurrentHashMap<>();

    Answers(Function<String, T> ask) {
        this.ask = ask;
    }

    T get(String question) {
        Map<String, T> answers = known;
        T answer = answers.get(question);
        if (answer == null) {
            answer = ask.apply(question);
            if (answers.size() >= CAPACITY) {
                answers.clear();
            }
            answers.put(question, answer);
        }
        return answer;
    }

    /** Call it after the change. An answer that is under way then goes into the old map. */
    void forget() {
        known = new ConcurrentHashMap<>();
    }
}
