package dev.cueline.host;

import dev.cueline.Owner;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the action lines of a playback see.
 *
 * @param owner who plays what those lines start
 * @param caster null for the performer itself
 * @param origin null for the caster's place
 * @param attachment the server's own view of this context, for custom stages
 */
public record Context(
        Owner owner,
        @Nullable Body caster,
        List<Body> targets,
        @Nullable Body origin,
        String phase,
        Map<String, String> variables,
        @Nullable Object attachment) {
    public static Context of(Owner owner) {
        return new Context(owner, null, List.of(), null, "default", Map.of(), null);
    }
}
