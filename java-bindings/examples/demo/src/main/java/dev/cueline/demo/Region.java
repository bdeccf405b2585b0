package dev.cueline.demo;

import dev.cueline.Batch;
import dev.cueline.Engine;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** An owner thread and its batch, like a region of a Folia server. */
final class Region implements AutoCloseable {
    private final ExecutorService thread;
    private final Batch batch;

    Region(Engine engine, String name) {
        batch = engine.newBatch();
        thread = Executors.newSingleThreadExecutor(task -> new Thread(task, name));
    }

    CompletableFuture<Void> run(Consumer<Batch> work) {
        return CompletableFuture.runAsync(() -> work.accept(batch), thread);
    }

    @Override
    public void close() {
        thread.shutdown();
        batch.close();
    }
}
