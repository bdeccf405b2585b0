package org.bukkit;

public class Vibration {
    private final Location origin;
    private final Destination destination;
    private final int arrivalTime;

    public Vibration(Location origin, Destination destination, int arrivalTime) {
        this.origin = origin;
        this.destination = destination;
        this.arrivalTime = arrivalTime;
    }

    public Location getOrigin() {
        return origin;
    }

    public Destination getDestination() {
        return destination;
    }

    public int getArrivalTime() {
        return arrivalTime;
    }

    public interface Destination {
        class BlockDestination implements Destination {
            private final Location location;

            public BlockDestination(Location location) {
                this.location = location;
            }

            public Location getLocation() {
                return location;
            }
        }
    }
}
