package dev.cueline.tests.binding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;

/** Blocks that an area or a command binds, and blocks as the targets of commands. */
class BlockBindingsTest extends ServerTest {
    private static final String GATE = "{id: gate, block: iron_door, controller: gate";
    private static final int FAR_DOOR_X = (int) FAR_X + 4;

    @BeforeEach
    void writeFiles() throws IOException {
        write("animations/moves.yml", """
                animations:
                  opening: {duration: 900, keyframes: [{tick: 0, action: set_open}]}
                  closing: {duration: 900, keyframes: [{tick: 0, action: set_open open=false}]}
                """);
        write(
                "animations/gate.yml",
                "main: {states: {open: {animation: opening, when: q.player_distance <= 3}, idle: {animation: closing}}}");
    }

    private static String within(int fromX, int toX) {
        return ", within: [{world: overworld, from: [" + fromX + ", 60, 0], to: [" + toX + ", 70, 3]}]}";
    }

    private void startWith(Mode mode, String bindings) throws Exception {
        write("config.yml", "bindings: [" + bindings + "]");
        start(mode);
    }

    private void reloadWith(String bindings) throws Exception {
        write("config.yml", "bindings: [" + bindings + "]");
        expect(reload(server.console), "Reloaded.");
        server.tick(5);
    }

    private List<String> fromConsole(String words) {
        List<String> replies = command(server.console, words);
        server.tick(3);
        return replies;
    }

    @OnEveryServer
    void aDoorThatIsPlacedInAnAreaIsOneEntityThatOpensForAPlayer(Mode mode) throws Exception {
        startWith(mode, GATE + within(FAR_DOOR_X - 2, FAR_DOOR_X + 2));
        server.tick(5);
        server.world.placeDoor(FAR_DOOR_X, 64);
        server.world.placeDoor(FAR_DOOR_X + 3, 64);
        SimulatedPlayer ann = server.world.join("ann", FAR_DOOR_X + 10);
        server.tick(10);
        expect(sortedPlays(), "block play closing");

        ann.x = FAR_DOOR_X + 2;
        server.tick(7);
        assertTrue(server.world.isOpen(FAR_DOOR_X, 64) && server.world.isOpen(FAR_DOOR_X, 65));
        assertFalse(server.world.isOpen(FAR_DOOR_X + 3, 64));
        ann.x = FAR_DOOR_X + 6;
        server.tick(7);
        assertFalse(server.world.isOpen(FAR_DOOR_X, 64) || server.world.isOpen(FAR_DOOR_X, 65));

        server.world.breakDoor(FAR_DOOR_X, 64);
        server.tick(22);
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void doorsAreFoundOnAReloadAndAsTheirChunksLoad(Mode mode) throws Exception {
        startWith(mode, "");
        server.world.placeDoor(2, 64);
        server.world.placeDoor(40, 64);
        server.world.chunkAt(2).save();
        server.world.chunkAt(40).unload();
        reloadWith(GATE + within(0, 50));
        assertEquals(1, sortedPlays().size());
        server.world.chunkAt(40).load();
        server.tick(5);
        assertEquals(2, sortedPlays().size());
        reloadWith(GATE + within(0, 20));
        assertEquals(1, journal.of("stop").size());
        reloadWith("");
        assertEquals(2, journal.of("stop").size());
    }

    @OnEveryServer
    void aLargeAreaIsSearchedOverManyTicks(Mode mode) throws Exception {
        startWith(mode, "");
        server.world.placeDoor(15, 250);
        server.world.chunkAt(0).save();
        write(
                "config.yml",
                "bindings: [" + GATE + ", within: [{world: overworld, from: [0, 0, 0], to: [15, 255, 15]}]}]");
        reload(server.console);
        for (int tick = 0; tick < 22; tick++) {
            server.world.blockReads.set(0);
            server.tick(1);
            assertTrue(server.world.blockReads.get() < 4200, server.world.blockReads::toString);
        }
        expect(sortedPlays(), "block play closing");
    }

    @OnEveryServer
    void tooManyBlocksAreRefusedWithOneWarning(Mode mode) throws Exception {
        startWith(mode, "");
        server.world.chunkAt(0).save();
        reloadWith(
                "{block: stone, controller: gate, states: {idle: hum}, within: [{world: overworld, from: [0, 0, 0], to: [15, 19, 15]}]}");
        expectWarnings("at most 4096 may be at once");
        assertEquals(
                "Entities and blocks: 4096, awake: 4096", fromConsole("stats").get(0));
    }

    @OnEveryServer
    void aCommandsBindingOutlastsARestartUntilItIsUndone(Mode mode) throws Exception {
        startWith(mode, GATE + "}");
        server.world.placeDoor(FAR_DOOR_X, 64);
        server.tick(5);
        expect(sortedPlays());
        expect(fromConsole("bind " + FAR_DOOR_X + " 65 0 gate"), "Bound " + FAR_DOOR_X + " 64 0 to `gate`.");
        expect(sortedPlays(), "block play closing");
        Map<String, Object> data = server.world.chunkAt(FAR_DOOR_X).data.values;
        assertEquals(
                "4 64 0 gate\n",
                new String((byte[]) Objects.requireNonNull(data.get("cueline:bindings")), StandardCharsets.UTF_8));

        stop();
        SimulatedWorld old = server.world;
        server = new SimulatedServer(mode, folder);
        server.world.loadChunksOf(old);
        enable(mode);
        server.tick(5);
        expect(sortedPlays(), "block play closing");

        expect(fromConsole("unbind " + FAR_DOOR_X + ",64,0,overworld"), "Unbound.");
        assertEquals(1, journal.of("stop").size());
        assertEquals(Map.of(), server.world.chunkAt(FAR_DOOR_X).data.values);
        expect(fromConsole("unbind " + FAR_DOOR_X + " 64 0"), "Refused: no command has bound that block");
    }

    @OnEveryServer
    void aBlockIsATargetByItsPlaceOrBySight(Mode mode) throws Exception {
        startWith(mode, GATE + "}");
        server.world.placeDoor(5, 64);
        SimulatedPlayer ann = server.world.join("ann", 15);
        expect(command(ann, "play ~-10 ~1 ~ opening"), "Done for 1 of 1.");
        server.tick(2);
        assertTrue(server.world.isOpen(5, 64));
        expect(fromConsole("stop 5,64,0"), "Done for 1 of 1.");

        expect(command(ann, "play look-block closing"), "Refused: no block is in sight");
        ann.blockInSight = server.world.getBlockAt(5, 65, 0);
        expect(command(ann, "play look-block closing"), "Done for 1 of 1.");
        server.tick(2);
        assertFalse(server.world.isOpen(5, 65));
        expect(command(ann, "bind look gate"), "Bound 5 64 0 to `gate`.");
    }

    @OnEveryServer
    void whatDoesNotFitIsRefusedWithItsCause(Mode mode) throws Exception {
        startWith(mode, GATE + "}, {id: hog, type: pig, controller: gate}");
        server.world.chunkAt(100).unload();
        expect(
                fromConsole("bind 0 60 0 gate"),
                "Refused: the binding `gate` is for iron_door, and that block is stone");
        expect(fromConsole("bind 0 60 0 hog"), "Refused: the binding `hog` is for entities");
        expect(fromConsole("bind 100 60 0 gate"), "Refused: the chunk of 100 60 0 is not loaded");
        expect(fromConsole("bind @s gate"), "Refused: `@s` is not a block; write `look`, `x y z` or `x,y,z,world`");
        expect(fromConsole("spawn gate"), "Refused: the binding `gate` is for blocks, so it cannot be spawned");
        fromConsole("play 0 60 0 opening");
        fire("origin | set_open");
        expectWarnings("a block of stone does not open", "the target is not a block");
    }

    @OnEveryServer
    void aBindingWithOnlyAnIdTakesWhatACommandGivesItAndNothingElse(Mode mode) throws Exception {
        startWith(mode, "{id: altar, controller: gate, states: {idle: hum}}");
        expectWarnings("`hum` is neither a clip");
        server.tick(25);
        expect(sortedPlays());
        expect(fromConsole("bind 0 70 0 altar"), "Refused: the binding `altar` is for a block, and that block is air");
        expect(fromConsole("bind 0 60 0 altar"), "Bound 0 60 0 to `altar`.");
        expect(sortedPlays(), "block play hum");
    }
}
