package dev.cueline.host.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.PlaybackState;
import dev.cueline.host.support.FakeObject;
import dev.cueline.host.support.ServiceTest;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which entities the settings give a controller or a model. */
class BindingRulesTest extends ServiceTest {
    private static final BindingRule ZOMBIES = new BindingRule("zombie", null, null, "mob", "troll", null, false);

    private void bindWith(BindingRule... rules) {
        service.apply(new Settings(Set.of(), false, true, false, List.of(rules)));
        service.bind(mob);
        tick(1);
    }

    @Test
    void aRuleNeedsItsTypeTagAndNameToMatch() {
        BindingRule rule = new BindingRule("zombie", "boss", "mob", "mob", null, null, false);
        assertFalse(rule.matches(mob));
        mob.tags.add("boss");
        assertTrue(rule.matches(mob));
        FakeObject namedOtherwise = world.spawn("other", 0);
        namedOtherwise.tags.add("boss");
        assertFalse(rule.matches(namedOtherwise));
        mob.type = "pig";
        assertFalse(rule.matches(mob));
    }

    @Test
    void anEntityThatMatchesNoRuleIsNotTracked() {
        mob.type = "pig";
        bindWith(ZOMBIES);
        assertEquals(0, entities.statistics().steps());
    }

    @Test
    void theFirstMatchingRuleWins() {
        bindWith(new BindingRule(null, null, "mob", null, "troll", null, false), ZOMBIES);
        expect(events);
        assertEquals(PlaybackState.PLAYING, play("roar").state());
    }

    @Test
    void theSameRuleChangesNothingAndNoRuleDetaches() {
        bindWith(ZOMBIES);
        expect(events, "play idle");
        bindWith(ZOMBIES);
        expect(events);
        bindWith();
        expect(events, "stop idle CANCELLED");
    }

    @Test
    void aRuleLeavesAChosenControllerAloneEvenIfItHasNoStates() throws IOException {
        loadStatelessEntity("1");
        attach("demo:walker", null);
        bindWith(ZOMBIES);
        expect(events, "play walk");
    }

    @Test
    void aRuleThatCannotBeAppliedIsLoggedOnce() {
        BindingRule misspelt = new BindingRule("zombie", null, null, "mobb", null, null, false);
        bindWith(misspelt);
        bindWith(misspelt);
        expectWarning("A binding was not applied");
        expectTrackedAndAwake(0, 0);
    }
}
