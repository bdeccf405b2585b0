package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code /cueline inspect} and {@code /cueline record}. */
class AuthoringTest extends ServerTest {
    @OnEveryServer
    void inspectSaysWhyALayerDoesNotPlay(Mode mode) throws Exception {
        start(mode);
        command(server.console, "attach boss mob example_golem");
        play(boss, "slam");
        server.tick(3);
        String text = String.join("\n", command(server.console, "inspect boss"));
        assertTrue(text.contains("because the layer is suspended while channel `main` plays"), text);
        assertTrue(text.contains("`!q.is_alive` is 0 with q.is_alive = 1"), text);
    }

    @OnEveryServer
    void aRecordingIsSavedWhenItsTimeIsUp(Mode mode) throws Exception {
        start(mode);
        command(server.console, "record boss 1");
        server.tick(5);
        play(boss, "slam");
        server.tick(40);
        expectSaved("load: [\"../animations\"]", "ticks: 20", "define: {slam: {duration: 30", "play: slam");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void aRecordingIsSavedWhenItsEntityLeaves(Mode mode) throws Exception {
        start(mode);
        command(server.console, "attach boss mob example_golem");
        command(server.console, "record boss");
        server.tick(5);
        boss.remove();
        server.tick(3);
        expectSaved("controller: mob, model: example_golem", "remove: true");
        expectNothingLeft(mode);
    }

    @Test
    void theCommandAgainSavesSooner() throws Exception {
        start(Mode.PAPER);
        expect(command(server.console, "record boss 0"), "Refused: the seconds must be from 1 to 3600, not `0`");
        command(server.console, "record boss");
        server.tick(4);
        command(server.console, "record boss");
        expectSaved("ticks: 4");
    }

    private void expectSaved(String... parts) throws IOException {
        List<String> replies = server.console.messages;
        String reply = replies.get(replies.size() - 1);
        assertTrue(reply.startsWith("Saved "), reply);
        Path file = Path.of(reply.substring(reply.indexOf(" as ") + " as ".length()));
        assertEquals(folder.resolve("Cueline/recordings"), file.getParent());
        String scenario = Files.readString(file);
        for (String part : parts) {
            assertTrue(scenario.contains(part), scenario);
        }
    }

    @Test
    void inspectKnowsAControllerThatHasNoStates() throws Exception {
        write("animations/walker.json", """
                {"format_version": "1.10.0", "minecraft:client_entity": {"description": {
                  "identifier": "demo:walker",
                  "animations": {"walk": "animation.walker.walk"},
                  "scripts": {"animate": [{"walk": "q.is_moving"}]}}}}
                """);
        write("animations/walk.json", """
                {"format_version": "1.8.0", "animations": {"animation.walker.walk": {"loop": true, "animation_length": 1}}}
                """);
        start(Mode.PAPER);
        valueOf(on(boss).attach("demo:walker", null));
        server.tick(2);
        String id = boss.getUniqueId().toString();
        assertEquals(
                "Entity " + id + ":", command(server.console, "inspect boss").get(0));
    }
}
