package net.md_5.bungee.api.chat;

public final class TextComponent extends BaseComponent {
    private final String text;

    public TextComponent(String text) {
        this.text = text;
    }

    public static BaseComponent[] fromLegacyText(String text) {
        return new BaseComponent[] {new TextComponent(text)};
    }

    public String getText() {
        return text;
    }
}
