package dev.cueline.host.tracking;

import dev.cueline.Owner;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the action lines of a playback see.
 *
 * @param owner who plays what those lines start
 * @param caster null for the tracked entity itself
 * @param origin null for the caster's position
 * @param attachment the server's own view of this context, for custom stages
 */
public record PlaybackContext(
        Owner owner,
        @Nullable WorldObject caster,
        List<WorldObject> targets,
        @Nullable WorldObject origin,
        String phase,
        Map<String, String> variables,
        @Nullable Object attachment) {
    public static PlaybackContext of(Owner owner) {
        return new PlaybackContext(owner, null, List.of(), null, "default", Map.of(), null);
    }
}
