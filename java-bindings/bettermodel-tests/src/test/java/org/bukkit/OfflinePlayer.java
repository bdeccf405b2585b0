package org.bukkit;

/** BetterModel's adapter names this type, which Cueline does not use. */
public interface OfflinePlayer {}
