package dev.cueline.tests;

import dev.cueline.api.ActionStage;
import java.util.function.Consumer;

/** A custom action made of a lambda. */
record NamedStage(String id, Consumer<ActionStage.Invocation> body) implements ActionStage {
    @Override
    public void execute(ActionStage.Invocation invocation) {
        body.accept(invocation);
    }
}
