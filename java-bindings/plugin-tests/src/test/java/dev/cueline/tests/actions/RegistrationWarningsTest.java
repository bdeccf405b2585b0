package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;

/** What a plugin learns of the definitions that it registers. */
class RegistrationWarningsTest extends ServerTest {
    @OnEveryServer
    void aRegistrationCarriesTheWarningOfALineThatDoesNotCompile(Mode mode) throws Exception {
        start(mode);
        // The log says it once, but each registration says it again.
        for (int attempt = 0; attempt < 2; attempt++) {
            AnimationRegistration bad = define("bad", 5, false, AnimationKeyframe.of(0, "damage amuont=1", "hit"));
            assertTrue(bad.successful() && bad.active());
            assertEquals(1, bad.warnings().size());
            assertTrue(bad.warnings().get(0).contains("did you mean `amount`"), bad.warnings()::toString);
        }
        expectWarnings("did you mean `amount`");
        expect(define("good", 5, false, AnimationKeyframe.of(0, "damage amount=1", "hit"))
                .warnings());
    }
}
