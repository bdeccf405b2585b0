package dev.cueline.tests.players;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.ComponentIteratorType;
import net.kyori.adventure.text.event.HoverEvent;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Colours and tags in what a player is shown. The simulation's MiniMessage is the real library. */
@SuppressWarnings("NullAway.Init")
class TextTest extends ServerTest {
    private static final String NO_LIBRARY = "This server has no MiniMessage";
    private static final String TAGS_IN_A_VALUE = "'><red>\\<click:run_command:/help>&ax";

    private SimulatedPlayer ann;

    private void join(Mode mode) throws Exception {
        start(mode);
        ann = server.world.join("ann", 0);
    }

    /** What ann is shown, without the tick and her name. */
    private List<String> show(String stage) {
        server.happenings.clear();
        ann.messages.clear();
        ann.components.clear();
        fire(
                "inherited | " + stage,
                CoreActionExecutionContext.builder().targets(List.of(ann)).variable("x", TAGS_IN_A_VALUE));
        server.tick(2);
        return server.happenings.stream()
                .map(line -> line.replaceAll("^\\d+ | to ann$", ""))
                .toList();
    }

    private List<Component> parts() {
        List<Component> parts = new ArrayList<>();
        ann.components.forEach(
                whole -> whole.iterable(ComponentIteratorType.DEPTH_FIRST).forEach(parts::add));
        return parts;
    }

    @OnEveryServer
    void hexColoursWorkEverywhereAndTagsOnlyWhenAskedFor(Mode mode) throws Exception {
        join(mode);
        expect(show("send_action_bar text='&#FF8800a &c<red>b &#12 &x'"), "bar §x§F§F§8§8§0§0a §c<red>b &#12 &x");
        expect(show("send_title title='&#010203a' subtitle='&#%phase%'"), "title §x§0§1§0§2§0§3a/&#default 10 40 10");
        show("send_message text='&#010203<3' format=legacy");
        expect(ann.messages, "§x§0§1§0§2§0§3<3");
    }

    @ParameterizedTest
    @EnumSource(names = {"PAPER", "FOLIA"})
    void tagsStyleEveryKindOfText(Mode mode) throws Exception {
        join(mode);
        expect(show("send_title title='<red>a' subtitle='<#010203>b' format=minimessage"), "title a", "subtitle b");
        assertEquals(
                List.of(Component.text("a", NamedTextColor.RED), Component.text("b", TextColor.color(0x010203))),
                ann.components);
        expect(
                show("send_action_bar text='<gradient:red:blue>%target%</gradient> &c' format=minimessage"),
                "bar ann &c");
        assertEquals(
                3,
                parts().stream()
                        .map(Component::color)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count());
        expect(show("send_message text='<b>hi' format=minimessage"), "message hi");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'%var.x%'", "%var.x%"})
    void aValueStaysTextInTheMessageAndInATagsArgument(String argument) throws Exception {
        join(Mode.PAPER);
        expect(
                show("send_message format=minimessage text=\"<hover:show_text:" + argument + ">%var.x% <%phase%>\""),
                "message " + TAGS_IN_A_VALUE + " <default>");
        assertEquals(
                HoverEvent.showText(Component.text(TAGS_IN_A_VALUE)),
                ann.components.get(0).hoverEvent());
        assertTrue(parts().stream().allMatch(part -> part.color() == null && part.clickEvent() == null));
        expect(show("send_message format=minimessage text=\"<color:" + argument + ">a\""));
        expectWarnings("cannot be this argument of `<color>`");
    }

    @Test
    void noTagCanMakeAPlayerRunACommand() throws Exception {
        join(Mode.PAPER);
        expect(
                show("send_message format=minimessage text=\"<CLICK:run_command:'/help'>a</click><insert:/help>b\""),
                "message ab");
        expectWarnings("`<click>` is left out", "`<insert>` is left out");
        // Leaving out the inner tag makes a tag of what is around it.
        show("send_message format=minimessage text='<cli<insert:x>ck:run_command:/help>a'");
        expectWarnings("`<insert>` is left out");
        assertTrue(!parts().isEmpty() && parts().stream().allMatch(part -> part.clickEvent() == null));
    }

    @Test
    void withoutMiniMessageColoursSurviveWithOneWarning() throws Exception {
        join(Mode.SPIGOT);
        expect(
                show("send_action_bar format=minimessage text='<red>a<b>b<#010203>c</#010203></b>d</red>e <3 <odd>'"),
                "bar §ca§r§c§lb§r§x§0§1§0§2§0§3§lc§r§cd§re <3 <odd>");
        expect(
                show(
                        "send_title format=minimessage title='<gradient:gold:red>%var.x%' subtitle=\"<hover:show_text:'<red>%var.x%'>a<reset><i>b<!i>c\""),
                "title §6" + TAGS_IN_A_VALUE + "/a§ob§rc 10 40 10");
        expectWarnings(NO_LIBRARY);
    }
}
