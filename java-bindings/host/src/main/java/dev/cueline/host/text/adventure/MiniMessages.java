package dev.cueline.host.text.adventure;

import dev.cueline.host.text.TaggedText;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.resolver.Placeholder;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.minimessage.tag.standard.StandardTags;
import net.kyori.adventure.title.Title;
import net.kyori.adventure.util.Ticks;
import org.jspecify.annotations.Nullable;

/** Sends tagged texts to an Adventure audience. Its signatures name none of Adventure's types, so callers load without it. */
public final class MiniMessages {
    /** Only tags that style text, so that none of a later version can act for a player or read the server's data. */
    private static final MiniMessage PARSER = MiniMessage.builder()
            .tags(TagResolver.resolver(
                    StandardTags.color(),
                    StandardTags.decorations(),
                    StandardTags.gradient(),
                    StandardTags.rainbow(),
                    StandardTags.transition(),
                    StandardTags.shadowColor(),
                    StandardTags.font(),
                    StandardTags.reset(),
                    StandardTags.newline(),
                    StandardTags.hoverEvent(),
                    StandardTags.keybind(),
                    StandardTags.translatable(),
                    StandardTags.translatableFallback()))
            .build();

    private MiniMessages() {}

    public static boolean isAudience(@Nullable Object receiver) {
        return receiver instanceof Audience;
    }

    public static void sendMessage(Object audience, TaggedText text) {
        ((Audience) audience).sendMessage(parse(text));
    }

    public static void sendActionBar(Object audience, TaggedText text) {
        ((Audience) audience).sendActionBar(parse(text));
    }

    public static void sendTitle(
            Object audience, TaggedText title, TaggedText subtitle, int fadeInTicks, int stayTicks, int fadeOutTicks) {
        Title.Times times =
                Title.Times.times(Ticks.duration(fadeInTicks), Ticks.duration(stayTicks), Ticks.duration(fadeOutTicks));
        ((Audience) audience).showTitle(Title.title(parse(title), parse(subtitle), times));
    }

    private static Component parse(TaggedText text) {
        TagResolver.Builder slots = TagResolver.builder();
        for (int index = 0; index < text.values().size(); index++) {
            slots.resolver(Placeholder.unparsed(
                    TaggedText.slotName(index), text.values().get(index)));
        }
        return PARSER.deserialize(text.markup(), slots.build());
    }
}
