package dev.cueline.tests.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedProjectile;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;

/** A mob's target and attacker, and the stages that turn, shoot and teleport. The boss stands at x=0 and faces +z. */
class AimTest extends ServerTest {
    private SimulatedPlayer target(double x) {
        SimulatedPlayer ann = server.world.join("ann", x);
        boss.target = ann;
        return ann;
    }

    private long projectiles() {
        return server.world.getEntities().stream()
                .filter(SimulatedProjectile.class::isInstance)
                .count();
    }

    @OnEveryServer
    void theTargetIsChosenOverABystanderUntilItDies(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer bystander = server.world.join("bob", 1);
        SimulatedPlayer ann = target(FAR_X);
        fire("target | damage amount=3");
        server.tick(2);
        assertEquals(List.of(17.0, 20.0), List.of(ann.health, bystander.health));
        ann.kill();
        fire("target | send_message text=hi");
        server.tick(2);
        expect(ann.messages);
    }

    @OnEveryServer
    void theAttackerOutlastsAFallButNotAChangeOfWorld(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 2);
        boss.hit(1, ann);
        fire("attacker | send_message text=untracked");
        play(boss, "hum");
        boss.hit(2, ann);
        boss.hit(3, null);
        fire("attacker | send_message text=tracked");
        ann.teleport(server.createWorld("nether"), 2, 0);
        fire("attacker | send_message text=elsewhere");
        server.tick(2);
        expect(ann.messages, "untracked", "tracked");
    }

    @OnEveryServer
    void faceTurnsToATargetInAnyRegion(Mode mode) throws Exception {
        start(mode);
        target(FAR_X);
        fire("target | face");
        server.tick(4);
        assertEquals(-90, boss.yaw);
    }

    @OnEveryServer
    void projectilesReachAStandingTargetNearOrFar(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = target(1);
        for (String shot : List.of("arrow", "snowball", "arrow speed=0.2", "snowball gravity=false", "arrow speed=3")) {
            for (double x : List.of(1.0, 12.0, 40.0)) {
                ann.teleport(x, 0);
                ann.health = 20;
                fire("target | launch_projectile damage=7 type=" + shot);
                server.tick(60);
                assertEquals(13, ann.health, shot + " at " + x);
            }
        }
        assertEquals(0, projectiles());
    }

    @OnEveryServer
    void aShooterIsTheAttackerAndItsArrowCannotBePickedUp(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 6);
        define("shoot", 1, false, AnimationKeyframe.of(0, "nearby radius=9 | launch_projectile type=arrow", ""));
        play(ann, "shoot");
        server.tick(1);
        assertEquals(
                AbstractArrow.PickupStatus.DISALLOWED,
                ((SimulatedProjectile) server.world.getEntities().get(2)).pickup);
        play(boss, "hum");
        server.tick(10);
        fire("attacker | send_message text=you");
        assertEquals(16, boss.health);
        expect(ann.messages, "you");
    }

    @OnEveryServer
    void theDeadDoNoHarm(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = target(12);
        fire(
                "target | launch_projectile type=arrow | after 4 | launch_projectile type=arrow | summon type=zombie | teleport who=targets");
        assertEquals(1, projectiles());
        boss.kill();
        server.tick(30);
        assertEquals(List.of(ann), server.world.getEntities());
        assertEquals(List.of(20.0, 12.0), List.of(ann.health, ann.x));
    }

    @OnEveryServer
    void aProjectileThatHitsNothingEnds(Mode mode) throws Exception {
        start(mode);
        fire("launch_projectile type=snowball gravity=false");
        server.tick(190);
        assertEquals(1, projectiles());
        server.tick(20);
        assertEquals(0, projectiles());
    }

    @OnEveryServer
    void teleportsCrossRegionsBothWays(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = target(FAR_X);
        fire("target | teleport who=targets");
        server.tick(5);
        assertEquals(0, ann.x);
        ann.teleport(FAR_X, 0);
        server.tick(1);
        fire("target | teleport");
        server.tick(5);
        assertEquals(FAR_X, boss.x);
    }

    @OnEveryServer
    void aTypeThatWillNotDoIsReportedOnce(Mode mode) throws Exception {
        start(mode);
        for (String line : List.of("launch_projectile type=pig", "summon type=yeti count=3", "summon type=player")) {
            fire(line);
            fire(line);
        }
        expectWarnings(
                "`pig` is not a projectile", "no entity type `yeti`", "`player` is not a type that can be spawned");
    }

    @OnEveryServer
    void filesNeedTheAllowList(Mode mode) throws Exception {
        write("config.yml", "allowed-actions: [summon zombie]");
        write("animations/call.yml", """
                animations:
                  call:
                    duration: 1
                    keyframes:
                      - {tick: 0, action: summon type=minecraft:ZOMBIE}
                      - {tick: 0, action: summon type=pig}
                      - {tick: 0, action: face}
                """);
        start(mode);
        expectWarnings("`summon pig` is not among", "`face` is not among");
        for (int round = 0; round < 2; round++) {
            play(boss, "call");
            server.tick(3);
        }
        assertEquals(
                List.of(EntityType.IRON_GOLEM, EntityType.ZOMBIE, EntityType.ZOMBIE),
                server.world.getEntities().stream().map(Entity::getType).toList());
        expectWarnings("`summon pig` is not among the allowed-actions of config.yml", "`face` is not among");
    }

    @OnEveryServer
    void aControllerReadsTheTargetAndTheHit(Mode mode) throws Exception {
        write("config.yml", "bindings: [{type: iron_golem, controller: watcher, model: golem}]");
        write("animations/golem.yml", "models: {golem: {idle: {duration: 20, loop: loop}}}");
        write("animations/watcher.yml", """
                body:
                  states:
                    idle: {animation: idle, when: q.target_distance + q.target_angle + q.hurt_amount >= 0}
                """);
        start(mode);
        server.tick(3);
        String report = "where CONDITION | heal amount=1";
        boss.hit(9, null);
        fire(report.replace("CONDITION", "q.target_distance > 1000 && q.target_angle == 180 && q.hurt_amount == 9"));
        assertEquals(12, boss.health);
        target(3).z = -3;
        fire(report.replace("CONDITION", "math.abs(q.target_distance - 4.243) < 0.01 && q.target_angle == 135"));
        assertEquals(13, boss.health);
    }
}
