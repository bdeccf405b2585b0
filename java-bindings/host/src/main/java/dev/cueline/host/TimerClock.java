package dev.cueline.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The clock of a server with one tick thread: a single timer over a list. */
public final class TimerClock implements Clock {
    private final Queue<Shift> starting = new ConcurrentLinkedQueue<>();
    private final List<Shift> shifts = new ArrayList<>();

    @Override
    public boolean start(Shift shift) {
        return starting.add(shift);
    }

    /** Call it once a tick. */
    public void tick(Director director) {
        for (Shift shift = starting.poll(); shift != null; shift = starting.poll()) {
            shifts.add(shift);
        }
        director.step(shifts);
        shifts.removeIf(Shift::isOver);
    }
}
