package dev.cueline.host.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading config.yml. */
class SettingsTest {
    @TempDir
    Path folder = Path.of("");

    private Settings read(String text) throws IOException {
        return Settings.read(Files.writeString(folder.resolve("config.yml"), text));
    }

    @Test
    void anEmptyFileGivesTheDefaults() throws IOException {
        assertEquals(Settings.DEFAULT, read(""));
    }

    @Test
    void namesLoseTheirSlashAndCaseAndTypesTheirNamespace() throws IOException {
        assertEquals(
                new Settings(
                        Set.of("say", "minecraft:tp"),
                        false,
                        false,
                        false,
                        List.of(new BindingRule("pig", "Boss", null, "mob", null, null, false))),
                read("""
                        allowed-commands: [/Say, "minecraft:tp"]
                        model-plugins: off
                        bindings: [{type: "minecraft:PIG", tag: Boss, controller: mob}]
                        """));
    }

    @Test
    void deathStopsPlaybacksOnlyIfTheFileSaysSo() throws IOException {
        assertTrue(read("stop-on-death: true").stopsOnDeath());
        assertFalse(read("stop-on-death: false").stopsOnDeath());
        assertFalse(read("model-plugins: true").stopsOnDeath());
    }

    @Test
    void aLevelOfDetailHasAUsualPeriod() throws IOException {
        Settings settings = read("bindings: [{type: pig, model: a, level-of-detail: {distance: 47.5}}]");
        assertEquals(new LevelOfDetail(47.5, 10), settings.bindings().get(0).levelOfDetail());
    }

    @Test
    void aNoBreakSpaceAfterAKeyIsBlamedOnItsOwnLine() {
        aFaultNamesItsFilePlaceAndCause(
                "bindings: []\nstop-on-death:\u00a0true\nmodel-plugins: true\n",
                "2:1: a key needs a colon and a plain space");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            binding: []                      | 1:1: there is no key `binding`
            {bindings: [], bindings: []}     | 1:16: `bindings` is given twice
            model-plugins: maybe             | 1:16: expected `true` or `false`
            allowed-commands: say            | 1:19: expected a list
            bindings: [{controller: mob}]    | 1:12: a binding needs a `type`
            bindings: [{type: pig}]          | 1:12: a binding needs a `controller`
            bindings: [{type: pig, model: a, persist: always}]                          | 1:43: expected `true` or `false`
            bindings: [{type: pig, model: a, level-of-detail: {every: 5}}]              | 1:51: a level of detail needs a `distance`
            bindings: [{type: pig, model: a, level-of-detail: {distance: far}}]         | 1:62: expected a number of blocks
            bindings: [{type: pig, model: a, level-of-detail: {distance: 9, every: 0}}] | 1:51: the period must be from 1 to
            """)
    void aFaultNamesItsFilePlaceAndCause(String text, String fault) {
        String message = String.valueOf(
                assertThrows(IllegalArgumentException.class, () -> read(text)).getMessage());
        assertTrue(message.contains("config.yml:" + fault), message);
    }
}
