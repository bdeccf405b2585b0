package dev.cueline.minestom;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.thread.ThreadDispatcher;

/**
 * Gets control on each tick thread once a tick, for which Minestom has no task.
 *
 * <p>Listening to every entity's tick would do, but costs the server more than a looping animation does. So the listener
 * only finds the first chunk that each thread ticks, and a {@link Ticker} goes there. It then stays off, unless
 * entities are polled.
 */
final class TickHooks {
    /** An entity that is in no instance, and only takes a turn in its chunk's tick. */
    private final class Ticker extends Entity {
        final Chunk chunk;
        private boolean isCounted;

        Ticker(Chunk chunk) {
            super(EntityType.MARKER);
            this.chunk = chunk;
        }

        @Override
        public void tick(long time) {
            // It counts from its first tick, since the entity beside it may have been on its way to another thread.
            if (!isClosed && !isCounted && chunk.isLoaded()) {
                isCounted = tickers.putIfAbsent(Thread.currentThread(), this) == null;
            }
            if (isClosed || !isCounted) {
                dispatcher.removeElement(this);
            } else {
                onThreadTick.run();
            }
        }
    }

    private final ThreadDispatcher<Chunk, Entity> dispatcher =
            MinecraftServer.process().dispatcher();
    private final EventNode<Event> node;
    private final Runnable onThreadTick;
    private final EventListener<EntityTickEvent> listener;
    private final Map<Thread, Ticker> tickers = new ConcurrentHashMap<>();
    private boolean isListening;
    private volatile boolean isClosed;

    /** In a tick, each thread that has entities calls {@code onThreadTick}, {@code afterEntityTick} or both. */
    TickHooks(EventNode<Event> node, Runnable onThreadTick, Consumer<Entity> afterEntityTick) {
        this.node = node;
        this.onThreadTick = onThreadTick;
        listener = EventListener.of(EntityTickEvent.class, event -> afterEntityTick.accept(event.getEntity()));
    }

    /** Call it between ticks. */
    void prepareTick(boolean pollsEntities) {
        tickers.values().removeIf(ticker -> !ticker.chunk.isLoaded());
        setListening(pollsEntities || tickers.size() < ServerFlag.DISPATCHER_THREADS);
    }

    private synchronized void setListening(boolean isWanted) {
        if (isWanted && !isListening) {
            node.addListener(listener);
        } else if (isListening && !isWanted) {
            node.removeListener(listener);
        }
        isListening = isWanted;
    }

    /** Gives the calling thread a ticker, unless it has one, beside an entity that it has just ticked. */
    void ensureTicker(Entity ticked) {
        Chunk chunk = ticked.getChunk();
        if (chunk != null && !tickers.containsKey(Thread.currentThread())) {
            dispatcher.updateElement(new Ticker(chunk), chunk);
        }
    }

    /** The chunk's thread may tick once more before the next {@link #prepareTick}, so this listens at once. */
    void onChunkUnload(Chunk chunk) {
        if (tickers.values().removeIf(ticker -> ticker.chunk == chunk)) {
            setListening(true);
        }
    }

    /** Has each ticker leave at its next turn. */
    void close() {
        isClosed = true;
    }
}
