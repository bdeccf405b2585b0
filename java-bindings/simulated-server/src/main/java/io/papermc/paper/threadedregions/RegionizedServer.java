package io.papermc.paper.threadedregions;

/** Plugins know Folia by this class, which {@code PluginLoader} hides in the other modes. */
public final class RegionizedServer {
    private RegionizedServer() {}
}
