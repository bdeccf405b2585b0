package dev.cueline.demo;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.LoopMode;
import dev.cueline.Owner;
import dev.cueline.PlayOptions;
import dev.cueline.PlaybackState;

/** Plays every clip of every loaded model once, one after another. */
final class ClipTour {
    /** Molang can hold a clip still for ever, and some clips are hours long. */
    private static final int MAX_TICKS_PER_CLIP = 20 * 60 * 10;

    private ClipTour() {}

    /** Returns false if there was nothing to play. */
    static boolean play(Engine engine, Owner plugin, Printer printer) {
        int tick = 0;
        try (Region region = new Region(engine, "region-1")) {
            for (String model : engine.modelNames()) {
                Actor actor = engine.spawn(model);
                region.run(batch -> batch.add(actor)).join();
                for (String clip : plugin.clipNames(model)) {
                    var playback = plugin.play(
                                    actor, model + "/" + clip, PlayOptions.DEFAULT.withLoopMode(LoopMode.ONCE))
                            .playback();
                    for (int age = 0; playback.state() == PlaybackState.PLAYING; age++) {
                        if (age == MAX_TICKS_PER_CLIP) {
                            playback.cancel();
                        }
                        printer.setTick(tick++);
                        region.run(Batch::step).join();
                    }
                }
            }
        }
        return tick > 0;
    }
}
