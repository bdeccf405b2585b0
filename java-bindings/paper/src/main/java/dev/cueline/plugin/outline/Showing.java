package dev.cueline.plugin.outline;

import dev.cueline.CuelineException;
import dev.cueline.Volume;
import dev.cueline.host.posing.Poses;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.WorldObject;
import dev.cueline.plugin.world.EntityObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.World;
import org.bukkit.entity.Player;

/** One operator's view of one entity. A frame is worked out on the entity's thread, and sent on the operator's. */
final class Showing {
    static final int MAX_CUBE_DOTS = 300;
    static final int MAX_LOCATOR_DOTS = 50;
    static final int MAX_HIT_DOTS = 250;
    /** Of the cubes in a frame, and of the volumes of a hit. */
    private static final int MAX_PARTS = 128;

    private static final int MAX_WAITING_HITS = 8;
    private static final int FRAME_TICKS = 2;
    /** Steps of the golden ratio fill the gaps that earlier frames left between their dots. */
    private static final double PHASE_STEP = 0.618;

    // The smaller dust is, the sooner it fades.
    private static final Particle.DustOptions CUBE = new Particle.DustOptions(Color.fromRGB(0xFFFFFF), 0.3f);
    private static final Particle.DustOptions LOCATOR = new Particle.DustOptions(Color.fromRGB(0x00FF00), 0.8f);
    private static final Particle.DustOptions HIT = new Particle.DustOptions(Color.fromRGB(0xFF0000), 1);

    private record Dots(Particle.DustOptions dust, List<Offset> places) {}

    final WorldObject target;
    private final Poses poses;
    private final EntityObject viewer;
    private final List<List<Volume>> waitingHits = new ArrayList<>();
    private final List<Runnable> endings = new ArrayList<>();
    /** It belongs to the timer's thread. */
    private int ticksLeft;

    private volatile boolean isOver;

    Showing(Poses poses, EntityObject viewer, WorldObject target, int ticks) {
        this.poses = poses;
        this.viewer = viewer;
        this.target = target;
        ticksLeft = ticks;
    }

    synchronized void start(Runnable onEnd) {
        endings.add(onEnd);
        endings.add(poses.watchHits(target, this::noteHit));
        endings.add(viewer.platform.timers().everyTick(this::tick));
    }

    synchronized void end() {
        isOver = true;
        endings.forEach(Runnable::run);
        endings.clear();
    }

    private synchronized void noteHit(List<Volume> volumes) {
        if (waitingHits.size() < MAX_WAITING_HITS) {
            waitingHits.add(volumes);
        }
    }

    private synchronized Wireframe takeHits(int frame) {
        Wireframe edges = new Wireframe();
        waitingHits.forEach(hit -> ModelOutline.share(hit, MAX_PARTS, frame).forEach(edges::add));
        waitingHits.clear();
        return edges;
    }

    private void tick() {
        int left = ticksLeft--;
        if (left <= 0) {
            end();
        } else if (left % FRAME_TICKS == 0) {
            onOwner(target, () -> draw(left / FRAME_TICKS));
        }
    }

    private void onOwner(WorldObject object, Runnable task) {
        Runnable ifPresent = () -> {
            if (object.presence() == WorldObject.Presence.GONE) {
                end();
            } else if (!isOver) {
                task.run();
            }
        };
        if (object.isOwned()) {
            ifPresent.run();
        } else {
            object.runOnOwner(ifPresent);
        }
    }

    private void draw(int frame) {
        double phase = (frame * PHASE_STEP) % 1;
        List<Dots> dots = new ArrayList<>();
        dots.add(new Dots(HIT, takeHits(frame).dots(MAX_HIT_DOTS, phase)));
        try {
            ModelOutline model = new ModelOutline(poses.of(target));
            dots.add(new Dots(CUBE, model.cubes(MAX_PARTS, frame).dots(MAX_CUBE_DOTS, phase)));
            dots.add(new Dots(LOCATOR, model.locators(MAX_LOCATOR_DOTS, frame)));
        } catch (CuelineException noBones) {
            // Its cones are still worth showing, and it may be given a model later.
        }
        World world = (World) target.position().world();
        onOwner(viewer, () -> send(world, dots));
    }

    private void send(World world, List<Dots> frame) {
        Player player = (Player) Objects.requireNonNull(viewer.entity());
        if (player.getWorld().equals(world)) {
            for (Dots dots : frame) {
                for (Offset place : dots.places) {
                    Location at = new Location(world, place.x(), place.y(), place.z(), 0, 0);
                    player.spawnParticle(Particle.DUST, at, 1, 0, 0, 0, 0, dots.dust);
                }
            }
        }
    }
}
