package dev.cueline.plugin;

import dev.cueline.CuelineException;
import dev.cueline.NativeLibrary;
import dev.cueline.api.internal.Backends;
import dev.cueline.api.internal.Unavailable;
import dev.cueline.host.AnimationService;
import dev.cueline.plugin.backend.ApiBackend;
import dev.cueline.plugin.bridges.ModelBridges;
import dev.cueline.plugin.commands.CommandEntry;
import dev.cueline.plugin.paper.JumpEvents;
import dev.cueline.plugin.paper.PaperPlatform;
import dev.cueline.plugin.world.Platform;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** Starts and stops the parts of the plugin. */
public final class CuelinePlugin extends JavaPlugin {
    private final CommandEntry command = new CommandEntry();
    private @Nullable AnimationService service;

    @Override
    public void onEnable() {
        try {
            NativeLibrary.load(getDataFolder().toPath());
        } catch (CuelineException failure) {
            // The plugin stays enabled, so that plugins which depend on it load and get the API's fixed answers.
            getLogger().severe(failure.getMessage());
            command.noteMissingLibrary(this, String.valueOf(failure.getMessage()));
            return;
        }
        boolean isPaper = hasClass("com.destroystokyo.paper.event.server.ServerTickEndEvent");
        boolean isFolia = hasClass("io.papermc.paper.threadedregions.RegionizedServer");
        Platform platform = isPaper ? PaperPlatform.create(this, isFolia) : new Platform(this);
        AnimationService running = new AnimationService(platform.scheduler(), getLogger());
        service = running;
        running.bindings().useTimer(task -> isEnabled() ? platform.timers().everyTick(task) : () -> {});
        ApiBackend api = new ApiBackend(platform, running);
        ModelBridges bridges = new ModelBridges(platform, running, isFolia);
        Reloader reloader = new Reloader(platform, running, api, bridges);
        command.start(platform, running, reloader::reload);
        getServer().getPluginManager().registerEvents(new ServerEvents(platform, running, api), this);
        getServer().getPluginManager().registerEvents(new HandEvents(running.entities()), this);
        if (bridges.startListening() && isPaper) {
            JumpEvents.register(this, bridges::showAgain);
        }
        platform.startTicking(running);
        reloader.loadAtStart();
        Backends.install(api);
        api.resume();
    }

    private boolean hasClass(String name) {
        try {
            Class.forName(name, false, getClass().getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    @Override
    public void onDisable() {
        Backends.install(Unavailable.BACKEND);
        command.stop();
        if (service != null) {
            service.close();
            service = null;
        }
    }

    @Override
    public boolean onCommand(CommandSender sender, Command cueline, String label, String[] arguments) {
        command.run(sender, sender, List.of(arguments));
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command cueline, String label, String[] arguments) {
        return command.complete(sender, sender, List.of(arguments));
    }
}
