package org.bukkit;

import org.jspecify.annotations.Nullable;

public class Location {
    private @Nullable World world;
    private double x;
    private double y;
    private double z;
    private float yaw;
    private final float pitch;

    public Location(@Nullable World world, double x, double y, double z, float yaw, float pitch) {
        this.world = world;
        this.x = x;
        this.y = y;
        this.z = z;
        this.yaw = yaw;
        this.pitch = pitch;
    }

    public @Nullable World getWorld() {
        return world;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getZ() {
        return z;
    }

    public void setWorld(@Nullable World world) {
        this.world = world;
    }

    public void setX(double x) {
        this.x = x;
    }

    public void setY(double y) {
        this.y = y;
    }

    public void setZ(double z) {
        this.z = z;
    }

    public float getYaw() {
        return yaw;
    }

    public void setYaw(float yaw) {
        this.yaw = yaw;
    }

    public float getPitch() {
        return pitch;
    }

    @Override
    public Location clone() {
        return new Location(world, x, y, z, yaw, pitch);
    }
}
