package dev.cueline.host.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Diagnostic;
import dev.cueline.host.support.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine's reading of config.yml, as the host gets it. */
class SettingsTest extends ServiceTest {
    @TempDir
    Path configFolder = Path.of("");

    private final List<Diagnostic> problems = new ArrayList<>();

    private @Nullable Settings read(String text) throws IOException {
        return service.config().read(Files.writeString(configFolder.resolve("config.yml"), text), problems::add);
    }

    @Test
    void everyKeyReachesItsField() throws IOException {
        BindingRule mob = new BindingRule(
                "pig",
                "Boss",
                "Tom",
                "mob",
                "ogre",
                new LevelOfDetail(47.5, 10),
                true,
                "a",
                "bow",
                "minecraft:b",
                7.0,
                null,
                List.of(),
                Map.of("n", 1.0, "mood", "calm"),
                Map.of("idle", "rest"));
        BindingRule block = new BindingRule(
                null,
                null,
                null,
                "block",
                null,
                null,
                false,
                null,
                null,
                null,
                null,
                "stone",
                List.of(new Area("w", -1, 2, 3, 4, 5, 6)),
                Map.of(),
                Map.of());
        assertEquals(
                new Settings(Set.of("say"), true, false, true, List.of(mob, block), Set.of("summon pig")), read("""
                        allowed-commands: [/Say]
                        allowed-actions: [summon PIG]
                        stop-on-death: yes
                        model-plugins: off
                        load-bettermodel-folder: true
                        bindings:
                        - {id: a, type: "minecraft:PIG", tag: Boss, name: Tom, controller: mob, model: ogre, persist: on,
                           level-of-detail: {distance: 47.5}, item: bow, item-model: b, model-data: 7,
                           variables: {n: 1, mood: calm}, states: {idle: rest}}
                        - {block: stone, controller: block, within: [{world: w, from: [4, 2, 3], to: [-1, 5, 6]}]}
                        """));
        assertEquals(List.of(), problems);
    }

    @Test
    void aNoBreakSpaceAfterAKeyIsBlamedOnItsOwnLine() throws IOException {
        assertNull(read("bindings: []\nstop-on-death:\u00a0true\nmodel-plugins: true\n"));
        assertTrue(problems.toString().contains("config.yml:2:"), problems::toString);
    }

    @Test
    void rememberedAnswersFollowAReload() throws IOException {
        read("{allowed-commands: [say], allowed-actions: [teleport]}");
        assertEquals("say hi", service.commands().checked("say hi"));
        service.commands().checkAction("teleport", "");
        assertEquals(Optional.of("entity.item.pickup"), service.config().names().sound("random.pop"));
        Files.writeString(configFolder.resolve("bedrock-names.yml"), "sounds: {random.pop: none}");
        read("");
        assertThrows(IllegalArgumentException.class, () -> service.commands().checked("say hi"));
        assertThrows(IllegalArgumentException.class, () -> service.commands().checkAction("teleport", ""));
        assertEquals(Optional.empty(), service.config().names().sound("random.pop"));
    }
}
