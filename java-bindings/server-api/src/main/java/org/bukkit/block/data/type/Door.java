package org.bukkit.block.data.type;

import org.bukkit.block.data.Bisected;
import org.bukkit.block.data.Openable;

public interface Door extends Bisected, Openable {}
