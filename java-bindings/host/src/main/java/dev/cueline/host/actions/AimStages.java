package dev.cueline.host.actions;

import dev.cueline.Bone;
import dev.cueline.Stage;
import dev.cueline.host.aiming.Flight;
import dev.cueline.host.aiming.Summons;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.Offset;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stages that join a caster and a target. Each reads one on its owner thread, and then goes to the other's. */
record AimStages(LineExecution run, Stage stage, TrackedEntity tracked, PoseView pose) {
    /** Nearer than this, two places give no direction. */
    private static final double SAME_PLACE_BLOCKS = 1e-3;

    /** The sources {@code target} and {@code attacker}. */
    void selectOpponent(Consumer<List<WorldObject>> next) {
        run.onOwner(stage, run.caster(), caster -> {
            WorldObject opponent = stage.name().equals("target") ? caster.target() : attackerOf(caster);
            Object world = caster.position().world();
            if (opponent != null) {
                run.onOwner(stage, opponent, found -> {
                    if (found.presence() == WorldObject.Presence.ALIVE
                            && world.equals(found.position().world())) {
                        next.accept(List.of(opponent));
                    }
                });
            }
        });
    }

    private @Nullable WorldObject attackerOf(WorldObject caster) {
        TrackedEntity known = run.trackedCaster();
        WorldObject noted = known == null ? null : known.attacker();
        return noted == null ? caster.lastAttacker() : noted;
    }

    void perform(List<WorldObject> targets) {
        boolean takesAll =
                switch (stage.name()) {
                    case "face" -> false;
                    case "teleport" -> run.arguments(stage, null).text("who").equals("targets");
                    default -> true;
                };
        for (WorldObject target : takesAll ? targets : targets.subList(0, 1)) {
            run.onOwner(stage, target, found -> {
                Arguments arguments = run.arguments(stage, found);
                String type = MinecraftIds.bareId(arguments.text("type"));
                run.checkAllowed(stage.name(), type);
                switch (stage.name()) {
                    case "face" -> face(found.eyes());
                    case "launch_projectile" -> launch(arguments, type, found);
                    case "summon" -> summon(arguments, type, found.position());
                    default -> teleport(takesAll, found);
                }
            });
        }
    }

    /** The dead do none of these. */
    private void onLivingCaster(Consumer<WorldObject> task) {
        run.onOwner(stage, run.caster(), caster -> {
            TrackedEntity known = run.trackedCaster();
            if (caster.presence() == WorldObject.Presence.ALIVE && (known == null || !known.hasLeft())) {
                task.accept(caster);
            }
        });
    }

    private void face(Position goal) {
        onLivingCaster(caster -> {
            Position eyes = caster.eyes();
            Offset way = eyes.to(goal);
            if (eyes.world().equals(goal.world()) && way.horizontalLength() > SAME_PLACE_BLOCKS) {
                caster.face(Bearing.yawDegrees(way.x(), way.z()), Bearing.pitchDegrees(way));
            }
        });
    }

    private void teleport(boolean movesTarget, WorldObject target) {
        Position there = target.position();
        onLivingCaster(caster -> {
            if (movesTarget) {
                run.onOwner(stage, target, moved -> moveTo(moved, run.origin()));
            } else {
                moveTo(caster, there);
            }
        });
    }

    private static void moveTo(WorldObject moved, Position place) {
        Position facing = moved.position();
        moved.teleport(new Position(place.world(), place.x(), place.y(), place.z(), facing.yaw(), facing.pitch()));
    }

    /** A caster that is its own target shoots the way that it looks. */
    private void launch(Arguments arguments, String type, WorldObject target) {
        Flight flight = Flight.of(type, arguments.flag("gravity"));
        double speed = arguments.number("speed");
        Double damage = arguments.has("damage") ? arguments.number("damage") : null;
        String bone = arguments.text("bone");
        Position goal = target.box().centreIn(target.position().world());
        onLivingCaster(caster -> {
            Position eyes = caster.eyes();
            Consumer<WorldObject> shootFrom = muzzle -> {
                Position from = muzzle.position();
                if (!from.world().equals(goal.world())) {
                    return;
                }
                boolean isAimed = !target.key().equals(caster.key()) && from.distanceTo(goal) > SAME_PLACE_BLOCKS;
                Offset velocity = isAimed
                        ? flight.velocityTo(from.to(goal), speed)
                        : eyes.facing().times(speed);
                muzzle.spawner()
                        .launch(new Spawner.Shot(
                                type,
                                caster,
                                velocity,
                                flight.firstMove(velocity),
                                flight.drag(),
                                flight.fall(),
                                damage));
            };
            if (bone.isEmpty()) {
                run.onOwner(stage, caster.at(eyes), shootFrom);
            } else {
                run.onOwner(
                        stage,
                        tracked.subject(),
                        body -> run.onOwner(stage, pose.placeOf(Bone.named(bone)), shootFrom));
            }
        });
    }

    private void summon(Arguments arguments, String type, Position centre) {
        List<String> tags = Arrays.stream(arguments.text("tags").split(",", -1))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .toList();
        int count = arguments.whole("count");
        int maxAlive = arguments.whole("max_alive");
        double spread = arguments.number("spread");
        // A place can keep no count, so the animated entity keeps it.
        WorldObject keeper = run.caster().key() instanceof Position ? tracked.subject() : run.caster();
        onLivingCaster(caster -> run.onOwner(stage, keeper, summoner -> {
            for (int made = 0; made < count && !(summoner.key() instanceof Position); made++) {
                Summons.Ticket ticket = Summons.reserve(summoner, centre, maxAlive);
                if (ticket == null) {
                    return;
                }
                run.onOwner(
                        stage,
                        summoner.at(centre),
                        middle -> spawn(summoner, ticket, scattered(middle, spread), type, tags));
            }
        }));
    }

    private void spawn(WorldObject summoner, Summons.Ticket ticket, WorldObject place, String type, List<String> tags) {
        UUID id = null;
        try {
            WorldObject spawned = place.spawner().spawn(type, tags, ticket.lineage());
            id = spawned == null ? null : spawned.uuid();
        } finally {
            UUID outcome = id;
            run.onOwner(stage, summoner, owned -> Summons.settle(owned, ticket, outcome, place.position()));
        }
    }

    /** A random place on a level disc, or its middle if that place is in a wall or out of this thread's reach. */
    private static WorldObject scattered(WorldObject middle, double radiusBlocks) {
        if (radiusBlocks == 0) {
            return middle;
        }
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Offset offset =
                new Offset(0, 0, radiusBlocks * Math.sqrt(random.nextDouble())).turnedBy(random.nextDouble(360));
        WorldObject place = middle.at(middle.position().plus(offset));
        return place.isOwned() && place.spawner().hasRoom() ? place : middle;
    }
}
