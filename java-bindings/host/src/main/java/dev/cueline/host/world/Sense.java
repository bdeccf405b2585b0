package dev.cueline.host.world;

import dev.cueline.Fact;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts that a server senses. Each is read in Molang by its name in lower case. */
public enum Sense {
    IS_ALIVE(Kind.LIFE),
    IS_PLAYER(Kind.NUMBER),
    IS_ON_GROUND(Kind.NUMBER),
    IS_SPRINTING(Kind.NUMBER),
    IS_SNEAKING(Kind.NUMBER),
    IS_SLEEPING(Kind.NUMBER),
    IS_IN_WATER(Kind.NUMBER),
    IS_SWIMMING(Kind.NUMBER),
    IS_GLIDING(Kind.NUMBER),
    IS_FLYING(Kind.NUMBER),
    IS_CRAWLING(Kind.NUMBER),
    IS_ON_LADDER(Kind.NUMBER),
    IS_RIDING(Kind.NUMBER),
    IS_BABY(Kind.NUMBER),
    IS_ON_FIRE(Kind.NUMBER),
    IS_IN_LAVA(Kind.NUMBER),
    IS_IN_WATER_OR_RAIN(Kind.NUMBER),
    IS_LEASHED(Kind.NUMBER),
    IS_TAMED(Kind.NUMBER),
    IS_SITTING(Kind.NUMBER),
    IS_USING_ITEM(Kind.NUMBER),
    HAS_TARGET(Kind.NUMBER),
    HAS_RIDER(Kind.NUMBER),
    HEALTH(Kind.NUMBER),
    MAX_HEALTH(Kind.NUMBER),
    PLAYER_DISTANCE(Kind.NUMBER),
    TARGET_DISTANCE(Kind.NUMBER),
    TARGET_ANGLE(Kind.NUMBER),
    HURT_AMOUNT(Kind.REPORTED),
    VEHICLE(Kind.TEXT),
    USING_HAND(Kind.TEXT),
    MAIN_HAND(Kind.TEXT),
    OFF_HAND(Kind.TEXT),
    MAIN_HAND_ITEM(Kind.TEXT),
    OFF_HAND_ITEM(Kind.TEXT),
    MAIN_HAND_MODEL(Kind.TEXT),
    OFF_HAND_MODEL(Kind.TEXT),
    MAIN_HAND_MODEL_DATA(Kind.NUMBER),
    OFF_HAND_MODEL_DATA(Kind.NUMBER),
    ITEM_IN_USE_DURATION(Kind.NUMBER),
    IS_MOVING(Kind.MOTION),
    IS_JUMPING(Kind.MOTION),
    GROUND_SPEED(Kind.MOTION),
    VERTICAL_SPEED(Kind.MOTION),
    MODIFIED_MOVE_SPEED(Kind.MOTION),
    MODIFIED_DISTANCE_MOVED(Kind.MOTION),
    SWING_MAIN_HAND(Kind.PULSE),
    SWING_OFF_HAND(Kind.PULSE),
    RIGHT_CLICK(Kind.PULSE),
    DROP_ITEM(Kind.PULSE),
    SWAP_HANDS(Kind.PULSE),
    HURT(Kind.PULSE);

    /** What {@code PLAYER_DISTANCE} is with no player in sight. */
    public static final double FAR_BLOCKS = 1e9;

    private static final Map<String, Sense> BY_NAME =
            Stream.of(values()).collect(Collectors.toMap(Sense::factName, Function.identity()));

    /** Where the value comes from: presence, the object's answer, its change of position, or a server event that reports a number or is a pulse. */
    public enum Kind {
        LIFE,
        NUMBER,
        TEXT,
        MOTION,
        REPORTED,
        PULSE
    }

    private final Kind kind;
    private final boolean isFlag;

    Sense(Kind kind) {
        this.kind = kind;
        isFlag = name().startsWith("IS_") || name().startsWith("HAS_");
    }

    /** Whether its value is always 0 or 1. */
    public boolean isFlag() {
        return isFlag;
    }

    /** The sense that supplies a fact, if one does. */
    public static @Nullable Sense of(Fact fact) {
        int ordinal = Facts.ALL.indexOf(fact);
        return ordinal < 0 ? null : values()[ordinal];
    }

    public Kind kind() {
        return kind;
    }

    public static @Nullable Sense named(String factName) {
        return BY_NAME.get(factName);
    }

    private String factName() {
        String query = name().toLowerCase(Locale.ROOT);
        // The prefix leaves the plain name to a plugin's own lasting fact.
        return this == RIGHT_CLICK || this == DROP_ITEM || this == SWAP_HANDS ? "pulse:" + query : query;
    }

    public Fact fact() {
        return Facts.ALL.get(ordinal());
    }

    public long bit() {
        return 1L << ordinal();
    }

    /** A class of its own, because naming a fact needs the native library. */
    private static final class Facts {
        static final List<Fact> ALL =
                Stream.of(values()).map(sense -> Fact.named(sense.factName())).toList();
    }
}
