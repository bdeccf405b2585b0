package dev.cueline.host.actions;

import dev.cueline.host.text.LegacyRendering;
import dev.cueline.host.text.TaggedText;
import dev.cueline.host.text.adventure.MiniMessages;
import dev.cueline.host.world.WorldObject;
import java.util.function.Function;

/** The stages that show a player a text, in either format. */
final class Messages {
    private static final boolean HAS_MINI_MESSAGE = hasClass("net.kyori.adventure.text.minimessage.MiniMessage");

    private Messages() {}

    static void send(LineExecution run, Arguments arguments, WorldObject target) {
        if (!arguments.text("format").equals("minimessage")) {
            sendLegacy(arguments, target, name -> arguments.placeholders().inMessage(arguments.template(name)));
            return;
        }
        if (!target.isPlayer()) {
            return;
        }
        Function<String, TaggedText> tagged = name -> arguments
                .placeholders()
                .inTaggedText(
                        arguments.template(name),
                        problem -> run.warn(arguments.stage().column(), problem));
        Object audience = target.audience();
        if (audience != null && HAS_MINI_MESSAGE && MiniMessages.isAudience(audience)) {
            sendTagged(arguments, audience, tagged);
        } else {
            run.warnOnce(
                    "This server has no MiniMessage, so texts with `format=minimessage` keep only their colours and decorations");
            sendLegacy(arguments, target, tagged.andThen(LegacyRendering::of));
        }
    }

    private static void sendLegacy(Arguments arguments, WorldObject target, Function<String, String> texts) {
        switch (arguments.stage().name()) {
            case "send_message" -> target.sendMessage(texts.apply("text"));
            case "send_action_bar" -> target.sendActionBar(texts.apply("text"));
            default ->
                target.sendTitle(
                        texts.apply("title"),
                        texts.apply("subtitle"),
                        arguments.whole("fade_in"),
                        arguments.whole("stay"),
                        arguments.whole("fade_out"));
        }
    }

    private static void sendTagged(Arguments arguments, Object audience, Function<String, TaggedText> texts) {
        switch (arguments.stage().name()) {
            case "send_message" -> MiniMessages.sendMessage(audience, texts.apply("text"));
            case "send_action_bar" -> MiniMessages.sendActionBar(audience, texts.apply("text"));
            default ->
                MiniMessages.sendTitle(
                        audience,
                        texts.apply("title"),
                        texts.apply("subtitle"),
                        arguments.whole("fade_in"),
                        arguments.whole("stay"),
                        arguments.whole("fade_out"));
        }
    }

    private static boolean hasClass(String name) {
        try {
            Class.forName(name, false, Messages.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
