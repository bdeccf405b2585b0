package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

/** Mishaps that no ordinary call can provoke. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class FailureTest extends EngineFixture {
    @Test
    void aPanicInEachKindOfNativeMethodIsAnExceptionAndLeavesNothingLocked() {
        owner.play(boss, "slam");
        for (Executable call : List.<Executable>of(
                Native::panicInVoid,
                Native::panicInBoolean,
                Native::panicInReply,
                Native::panicInJvmCall,
                () -> Native.panicInEngine(engine.handle),
                () -> Native.panicInBatch(batch.handle))) {
            assertEquals("internal error in Cueline: forced", refused(CuelineException.Code.INTERNAL, call));
        }
        Engine.create().close();
        step(31);
        expectAmongOthers("0 boss play slam", "30 boss stop slam FINISHED");
    }

    @Test
    void aHeldEventSurvivesACloseBetweenItsTakingAndItsReturn() {
        AtomicInteger questionsUntilClose = new AtomicInteger(-1);
        Engine closing = Engine.create(new Host() {
            @Override
            public boolean owns(Actor actor) {
                int left = questionsUntilClose.decrementAndGet();
                if (left == 0) {
                    CompletableFuture.runAsync(actor.engine::close).join();
                }
                return left > 0;
            }
        });
        Owner plugin = closing.createOwner("plugin");
        plugin.addListener(trace);
        plugin.register(Definition.builder("bow").durationTicks(9).build());
        Actor traveller = closing.spawn("traveller");
        Batch region = closing.newBatch();
        region.add(traveller);
        plugin.play(traveller, "bow");
        region.step();
        expect();

        questionsUntilClose.set(2);
        refused(CuelineException.Code.CLOSED, region::step);
        expectAmongOthers("0 traveller play bow", "0 traveller stop bow ENTITY_REMOVED");
    }
}
