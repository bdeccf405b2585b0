package dev.cueline.tests.saving;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.entity.EntityType;

/** A server with the frozen ogre, which summons its minions, enters phase 2, and swings once with a blow at tick 12. */
@SuppressWarnings("NullAway.Init")
abstract class OgreTest extends ServerTest {
    static final Path FROZEN = Path.of(System.getProperty("cueline.compatibility"), "persist-1");
    static final String KEY = "cueline:state";
    /** Away from the other mobs, and on Folia in a region of its own. */
    static final double LAIR_X = FAR_X + 8;

    SimulatedMob ogre;

    void writeOgre() throws IOException {
        write("config.yml", Files.readString(FROZEN.resolve("config.yml")));
        for (String file : List.of("ogre.yml", "ogre_ai.yml")) {
            write("animations/" + file, Files.readString(FROZEN.resolve(file)));
        }
    }

    /** Leaves an ogre with this tag at tick 5 of its swing, and the journal empty. */
    void startMidSwing(Mode mode, String tag) throws Exception {
        writeOgre();
        start(mode);
        ogre = server.world.spawn("ogre", EntityType.ZOMBIE, LAIR_X, tag);
        tickToMidSwing();
    }

    void tickToMidSwing() {
        for (int tick = 0; tick < 20 && !heard("play").contains("play smash"); tick++) {
            server.tick(1);
        }
        server.tick(5);
        expect(heard("play", "key"), "play summon", "key minions", "play smash");
        journal.lines.clear();
    }

    /** The journal's lines of these kinds, without their ticks and names. */
    List<String> heard(String... kinds) {
        return journal.of(kinds).stream().map(line -> line.split(" ", 3)[2]).toList();
    }

    int tickOf(String what) {
        String found = journal.lines.stream()
                .filter(line -> line.endsWith(what))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + what + " in " + journal.lines));
        return Integer.parseInt(found.split(" ", 2)[0]);
    }

    /** Stops the server and starts another. {@code loadEarly} fills its world before any plugin is enabled. */
    void restart(Mode mode, Consumer<SimulatedWorld> loadEarly) throws Exception {
        stop();
        SimulatedWorld old = server.world;
        server = new SimulatedServer(mode, folder);
        server.world.loadChunksOf(old);
        loadEarly.accept(server.world);
        enable(mode);
    }

    void restartWithOgre(Mode mode) throws Exception {
        restart(mode, world -> ogre = world.reload(ogre));
    }

    void unloadAndLoad() {
        server.world.chunkAt(LAIR_X).unload();
        server.tick(30);
        server.world.chunkAt(LAIR_X).load();
        ogre = server.world.reload(ogre);
    }

    /** The ogre is in phase 2, goes on from tick 5 of its swing, and hurts a bystander once. */
    void expectTheRestOfTheSwing() {
        SimulatedMob victim = server.world.spawn("victim", EntityType.PIG, LAIR_X + 1);
        server.tick(60);
        expect(heard("play", "key"), "play smash", "key blow", "play idle");
        assertEquals(6, tickOf("key blow") - tickOf("play smash"));
        assertEquals(14, victim.health);
        assertEquals(2.0, on(ogre).variable("phase"));
    }

    void expectAFreshStart() {
        server.tick(60);
        expect(heard("key"), "key minions", "key blow");
    }
}
