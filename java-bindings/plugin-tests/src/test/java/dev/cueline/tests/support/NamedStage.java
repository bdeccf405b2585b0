package dev.cueline.tests.support;

import dev.cueline.api.ActionStage;
import java.util.function.Consumer;

/** A custom action made of a lambda. */
public record NamedStage(String id, Consumer<ActionStage.Invocation> body) implements ActionStage {
    @Override
    public void execute(ActionStage.Invocation invocation) {
        body.accept(invocation);
    }
}
