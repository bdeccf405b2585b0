package org.bukkit.entity;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

public interface Entity extends CommandSender {
    UUID getUniqueId();

    EntityType getType();

    PersistentDataContainer getPersistentDataContainer();

    EntityScheduler getScheduler();

    Location getLocation();

    @Nullable
    Location getLocation(@Nullable Location into);

    World getWorld();

    double getX();

    double getY();

    double getZ();

    double getHeight();

    BoundingBox getBoundingBox();

    Pose getPose();

    @Nullable
    String getCustomName();

    void setCustomName(@Nullable String name);

    Set<String> getScoreboardTags();

    boolean addScoreboardTag(String tag);

    boolean removeScoreboardTag(String tag);

    boolean isDead();

    boolean isValid();

    boolean isOnGround();

    boolean isInWater();

    boolean isInLava();

    boolean isInRain();

    boolean isEmpty();

    @Nullable
    Entity getVehicle();

    int getFireTicks();

    void setFireTicks(int ticks);

    Vector getVelocity();

    void setVelocity(Vector velocity);

    void setRotation(float yaw, float pitch);

    void setPersistent(boolean isPersistent);

    void remove();

    boolean teleport(Location location);

    CompletableFuture<Boolean> teleportAsync(Location location);

    boolean collidesAt(Location location);

    int getTicksLived();

    void setGravity(boolean hasGravity);

    @Nullable
    EntityDamageEvent getLastDamageCause();
}
