package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestMob;
import dev.cueline.mockbukkit.support.TestPlayer;
import dev.cueline.mockbukkit.support.TestWolf;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

/** The sources and gates of action lines. */
class TargetsTest extends PluginTest {
    /** Whom the stages pick, in order. */
    private List<Entity> pickedBy(String stages) {
        return pickedBy(stages, CoreActionExecutionContext.builder());
    }

    private List<Entity> pickedBy(String stages, CoreActionExecutionContext.Builder context) {
        server.getPluginManager().clearEvents();
        fire(stages + " | give_potion_effect type=glowing level=1 duration=1", context);
        return fired(EntityPotionEffectEvent.class).stream()
                .filter(event -> event.getCause() == EntityPotionEffectEvent.Cause.PLUGIN)
                .<Entity>map(EntityPotionEffectEvent::getEntity)
                .toList();
    }

    private Vector placeOf(String source, CoreActionExecutionContext.Builder context) {
        fire(source + " | spawn_particle particle=flame", context);
        var particle = world.getSpawnedParticles().getLast();
        return new Vector(particle.x(), particle.y(), particle.z());
    }

    @Test
    void selfIsTheCasterAndInheritedAreThePlaysTargets() {
        TestMob far = spawn(at(50, 0));
        assertEquals(List.of(boss), pickedBy("self"));
        assertEquals(
                List.of(far),
                pickedBy("self", CoreActionExecutionContext.builder().caster(far)));
        assertEquals(
                List.of(far),
                pickedBy("inherited", CoreActionExecutionContext.builder().targets(List.of(far))));
    }

    @Test
    void originAndOffsetArePlaces() {
        assertEquals(
                new Vector(7, 64, 8),
                placeOf("origin", CoreActionExecutionContext.builder().origin(at(7, 8))));
        assertEquals(new Vector(1, 66, 3), placeOf("offset x=1 y=2 z=3", CoreActionExecutionContext.builder()));
    }

    @Test
    void aRelativeOffsetFollowsTheBodyAndNotTheHead() {
        boss.setRotation(30, 0);
        boss.setBodyYaw(90);
        assertEquals(new Vector(-2, 64, 0), placeOf("offset z=2 relative=true", CoreActionExecutionContext.builder()));
    }

    @Test
    void nearbyFindsTheLivingNearestFirst() {
        TestMob far = spawn(at(3, 0));
        TestMob near = spawn(at(0, 2));
        Entity wolf = spawn(at(-4, 0), new TestWolf(server));
        TestPlayer ann = join("Ann", at(1, 0));
        spawn(at(4, 4));
        spawn(at(0, 1)).setHealth(0);
        assertEquals(List.of(near), pickedBy("nearby radius=5"));
        assertEquals(List.of(near, far, wolf), pickedBy("nearby radius=5 limit=0"));
        assertEquals(List.of(wolf), pickedBy("nearby radius=5 type=wolf"));
        assertEquals(List.of(ann), pickedBy("nearby radius=5 include_players=true"));
    }

    @Test
    void searchesPassOverArmourStands() {
        world.spawn(at(0, 1), ArmorStand.class);
        TestMob behind = spawn(at(0, 3));
        assertEquals(List.of(behind), pickedBy("nearby radius=5"));
        assertEquals(List.of(behind), pickedBy("looking_at"));
    }

    @Test
    void nearbyPlayersLeavesOutSpectatorsAndMobs() {
        TestPlayer bob = join("Bob", at(3, 0));
        TestPlayer ann = join("Ann", at(2, 0));
        join("Ghost", at(1, 0)).setGameMode(GameMode.SPECTATOR);
        spawn(at(1, 0));
        assertEquals(List.of(ann, bob), pickedBy("nearby_players radius=5"));
    }

    @Test
    void lookingAtFindsTheFirstOnTheLineOfSight() {
        spawn(at(2, 1));
        spawn(at(0, -1));
        spawn(at(0, 4));
        TestMob first = spawn(at(0, 3));
        assertEquals(List.of(first), pickedBy("looking_at"));
        assertEquals(List.of(), pickedBy("looking_at range=2"));
    }

    @Test
    void gatesFilterOrderAndLimit() {
        TestPlayer ann = join("Ann", at(1, 0));
        TestPlayer bob = join("Bob", at(3, 0));
        bob.setHealth(5);
        assertEquals(List.of(bob), pickedBy("nearby_players radius=5 | where q.health < 10"));
        assertEquals(List.of(ann), pickedBy("nearby_players radius=5 | where q.distance < 2"));
        assertEquals(List.of(bob, ann), pickedBy("nearby_players radius=5 | sort_by health"));
        assertEquals(List.of(ann), pickedBy("nearby_players radius=5 | limit 1"));
        assertEquals(List.of(boss), pickedBy("self | chance 100%"));
        assertEquals(List.of(), pickedBy("self | chance 0%"));
    }

    @Test
    void whereReadsCustomFactsFromTheTarget() {
        join("Ann", at(1, 0));
        TestPlayer marked = join("Bob", at(3, 0));
        on(marked).setFact("is_marked", true);
        assertEquals(List.of(marked), pickedBy("nearby_players radius=5 | where q.is_marked"));
        on(boss).setFact("is_marked", true);
        assertEquals(List.of(marked), pickedBy("nearby_players radius=5 | where q.is_marked"));
    }

    @Test
    void afterDelaysTheRestByExactTicks() {
        fire("self | after 5t | damage amount=4");
        tick(4);
        assertEquals(20, boss.getHealth());
        tick(1);
        assertEquals(16, boss.getHealth());
    }
}
