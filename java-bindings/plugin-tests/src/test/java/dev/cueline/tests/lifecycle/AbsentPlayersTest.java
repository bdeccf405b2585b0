package dev.cueline.tests.lifecycle;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.GameMode;

/** Spectators, the dead and players of other worlds are not near anything. */
class AbsentPlayersTest extends ServerTest {
    private SimulatedPlayer surroundTheBoss() {
        server.world.join("spectator", 1).gameMode = GameMode.SPECTATOR;
        server.createWorld("nether").join("abroad", 1);
        SimulatedPlayer dead = server.world.join("dead", 1);
        dead.kill();
        return dead;
    }

    @OnEveryServer
    void theyDoNotCountForPlayerDistance(Mode mode) throws Exception {
        write("animations/wary.yml", "main: {states: {wary: {animation: idle, when: q.player_distance < 5}}}");
        start(mode);
        SimulatedPlayer dead = surroundTheBoss();
        valueOf(on(boss).attach("wary", "example_golem"));
        server.tick(10);
        expect(journal.of("play"));
        dead.respawn();
        server.tick(5);
        expect(sortedPlays(), "boss play idle");
    }

    @OnEveryServer
    void theyDoNotRaiseTheLevelOfDetail(Mode mode) throws Exception {
        write("animations/wet.yml", "main: {states: {wet: {animation: idle, when: q.is_in_water}}}");
        write("animations/ogre.yml", "models: {ogre: {idle: {duration: 9, loop: loop}}}");
        write("config.yml", """
                bindings: [{type: iron_golem, controller: wet, model: ogre, level-of-detail: {distance: 8, every: 50}}]
                """);
        start(mode);
        surroundTheBoss();
        server.tick(5);
        boss.flags.add(SimulatedEntity.Flag.IN_WATER);
        server.tick(10);
        expect(journal.of("play"));
        server.tick(45);
        expect(sortedPlays(), "boss play idle");
    }
}
