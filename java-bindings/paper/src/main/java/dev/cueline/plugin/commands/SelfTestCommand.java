package dev.cueline.plugin.commands;

import dev.cueline.host.AnimationService;
import dev.cueline.plugin.commands.calls.Call;
import dev.cueline.plugin.commands.calls.Subcommand;
import dev.cueline.plugin.world.Platform;
import org.jspecify.annotations.Nullable;

/** {@code /cueline selftest}: runs one {@link SelfTest} at a time. */
final class SelfTestCommand extends Subcommand {
    private final Platform platform;
    private final AnimationService service;
    private @Nullable SelfTest selfTest;

    SelfTestCommand(Platform platform, AnimationService service) {
        super("selftest");
        this.platform = platform;
        this.service = service;
    }

    @Override
    public synchronized void run(Call call) {
        if (selfTest != null && !selfTest.isOver()) {
            throw new IllegalArgumentException("a self-test is already running");
        }
        selfTest = new SelfTest(platform, service, call.sender());
        selfTest.start();
    }

    @Override
    public synchronized void stop() {
        if (selfTest != null) {
            selfTest.abort("interruption", "Cueline was disabled");
        }
    }
}
