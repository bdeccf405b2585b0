package io.papermc.paper.threadedregions.scheduler;

public interface ScheduledTask {
    CancelledState cancel();

    enum CancelledState {
        CANCELLED_BY_CALLER
    }
}
