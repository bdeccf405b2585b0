package dev.cueline;

/** What each layer of an actor decides in its coming step, and why. */
public final class Explanation {
    private final String text;
    private final String json;

    Explanation(Reply reply) {
        text = reply.text();
        json = reply.text();
    }

    /** For people, on several lines. */
    public String text() {
        return text;
    }
    /** One JSON object. Later versions may add fields. */
    public String json() {
        return json;
    }

    @Override
    public String toString() {
        return text;
    }
}
