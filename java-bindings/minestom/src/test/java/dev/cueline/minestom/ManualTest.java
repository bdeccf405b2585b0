package dev.cueline.minestom;

import dev.cueline.manual.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code in the manual, taken from the page itself. */
final class ManualTest {
    @Test
    void theMinestomPageCompiles(@TempDir Path folder) throws IOException {
        new Page("developers/minestom.md").compile("""
                import dev.cueline.*;
                import dev.cueline.minestom.*;
                import java.nio.file.Path;
                import java.util.List;
                import net.minestom.server.coordinate.Pos;
                import net.minestom.server.entity.Entity;
                import net.minestom.server.instance.Instance;

                class Blocks {
                    void inYourServer(Entity boss) { %s }
                    void bindings(MinestomHost cueline, Instance instance, Entity mob) { %s }
                    void saving(MinestomHost cueline, Entity boss, Entity successor) { %s }
                    void poses(MinestomHost cueline, Entity boss) { %s }
                }
                """, folder.resolve("Blocks.java"));
    }
}
