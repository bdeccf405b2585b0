import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Definition;
import dev.cueline.Engine;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.Owner;

/** A whole host: one entity, one animation, one keyframe. */
final class Slam {
    private static int tick;

    public static void main(String[] arguments) {
        try (Engine engine = Engine.create();
                Batch batch = engine.newBatch()) {
            Owner plugin = engine.createOwner("bosses");
            plugin.register(Definition.builder("slam")
                    .durationTicks(30)
                    .keyframe(12, "impact")
                    .build());
            plugin.addListener(new Listener() {
                @Override
                public void onKeyframe(KeyframeEvent event) {
                    System.out.println("tick " + tick + " keyframe " + event.keyframe().label());
                }
            });
            Actor boss = engine.spawn("boss");
            plugin.play(boss, "slam");
            batch.add(boss);
            for (tick = 0; tick <= 30; tick++) {
                batch.step();
            }
        }
    }
}
