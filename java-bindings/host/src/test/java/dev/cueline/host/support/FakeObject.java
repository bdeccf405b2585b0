package dev.cueline.host.support;

import dev.cueline.host.world.Offset;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.Spawner;
import dev.cueline.host.world.WorldObject;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity or a bare position of a {@link FakeWorld}. Tests set its fields. */
public final class FakeObject implements WorldObject {
    public final Map<Sense, Double> numbers = new EnumMap<>(Sense.class);
    public final Map<Sense, String> texts = new EnumMap<>(Sense.class);
    public final Set<String> tags = new HashSet<>();
    /** Every sense that has been read. */
    public final Set<Sense> sensed = new HashSet<>();

    /** How often its owner, presence, position or a sense has been asked for. */
    public int looks;

    public @Nullable WorldObject target;
    public @Nullable WorldObject lastAttacker;
    public String type = "zombie";
    public Presence presence = Presence.ALIVE;
    public boolean isOwned = true;
    public boolean announcesLeaving = true;

    private final FakeWorld world;
    private final Object key;
    private final String name;
    private Position position;

    FakeObject(FakeWorld world, Object key, String name, Position position) {
        this.world = world;
        this.key = key;
        this.name = name;
        this.position = position;
    }

    public void walk(double blocks) {
        position = position.plus(new Offset(blocks, 0, 0));
    }

    private void note(Object... words) {
        world.changes.add(name + ": " + Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ")));
    }

    private static String rounded(Offset offset) {
        return Stream.of(offset.x(), offset.y(), offset.z())
                .map(blocks -> String.valueOf(Math.round(blocks * 100) / 100.0))
                .collect(Collectors.joining(","));
    }

    @Override
    public Object key() {
        return key;
    }

    @Override
    public @Nullable UUID uuid() {
        return key instanceof UUID id ? id : null;
    }

    @Override
    public boolean isOwned() {
        looks++;
        return isOwned;
    }

    @Override
    public void runOnOwner(Runnable task) {
        task.run();
    }

    @Override
    public WorldObject at(Position point) {
        return new FakeObject(world, point, "x=" + Math.round(point.x()), point);
    }

    @Override
    public Position position() {
        looks++;
        return position;
    }

    @Override
    public String worldName() {
        return "overworld";
    }

    @Override
    public Presence presence() {
        looks++;
        return presence;
    }

    @Override
    public boolean announcesLeaving() {
        return announcesLeaving;
    }

    @Override
    public boolean isPlayer() {
        return type.equals("player");
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    @Override
    public List<WorldObject> nearby(double radiusBlocks) {
        return List.copyOf(world.entities);
    }

    @Override
    public double number(Sense sense) {
        looks++;
        sensed.add(sense);
        Double number = numbers.get(sense);
        return number == null ? 0 : number;
    }

    @Override
    public String text(Sense sense) {
        looks++;
        sensed.add(sense);
        return texts.getOrDefault(sense, "");
    }

    @Override
    public void playSound(String sound, String category, float volume, float pitch) {
        note("sound", sound, category, volume, pitch);
    }

    @Override
    public void spawnParticle(String particle, int count, Offset spread, double extra, ParticleData data) {
        note("particle", particle, count, rounded(spread), extra);
    }

    @Override
    public void runCommand(String command) {
        note("command", command);
    }

    @Override
    public void damage(double amount, String damageType, boolean ignoresImmunity, WorldObject source) {
        note("damage", amount, "by", source.name());
    }

    @Override
    public void heal(double amount) {
        note("heal", amount);
    }

    @Override
    public void push(Offset velocity) {
        note("push", rounded(velocity));
    }

    @Override
    public void ignite(int ticks) {
        note("ignite", ticks);
    }

    @Override
    public void addEffect(
            String effect, int level, int ticks, boolean isAmbient, boolean hasParticles, boolean hasIcon) {
        note("effect", effect, level, ticks, isAmbient, hasParticles, hasIcon);
    }

    @Override
    public void sendMessage(String text) {
        note("message", text);
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeInTicks, int stayTicks, int fadeOutTicks) {
        note("title", title, subtitle, fadeInTicks, stayTicks, fadeOutTicks);
    }

    @Override
    public void sendActionBar(String text) {
        note("bar", text);
    }

    @Override
    public void limit(double speedFactor, boolean mayJump) {
        note("limit", speedFactor, mayJump);
    }

    @Override
    public @Nullable WorldObject target() {
        return target;
    }

    @Override
    public @Nullable WorldObject lastAttacker() {
        return lastAttacker;
    }

    @Override
    public void face(float yawDegrees, float pitchDegrees) {
        note("face", Math.round(yawDegrees));
    }

    @Override
    public void teleport(Position destination) {
        note("teleport", destination.x());
    }

    @Override
    public Spawner spawner() {
        return new Spawner() {
            @Override
            public boolean hasRoom() {
                return true;
            }

            @Override
            public @Nullable WorldObject spawn(String kind, List<String> givenTags, byte @Nullable [] lineage) {
                note("spawn", kind, givenTags);
                return world.spawn(kind, position.x());
            }

            @Override
            public void launch(Shot shot) {
                note("launch", shot.type(), rounded(shot.velocity()));
            }

            @Override
            public @Nullable WorldObject find(UUID id) {
                return world.entities.stream()
                        .filter(it -> id.equals(it.key))
                        .findFirst()
                        .orElse(null);
            }

            @Override
            public boolean mayHideEntities() {
                return false;
            }
        };
    }
}
