package net.kyori.adventure.text.format;

public interface TextColor {}
