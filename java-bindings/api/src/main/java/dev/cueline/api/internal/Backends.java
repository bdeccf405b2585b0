package dev.cueline.api.internal;

/** Holds the running plugin, if there is one. */
public final class Backends {
    private static volatile Backend current = Unavailable.BACKEND;

    private Backends() {}

    public static Backend current() {
        return current;
    }

    public static void install(Backend backend) {
        current = backend;
    }
}
