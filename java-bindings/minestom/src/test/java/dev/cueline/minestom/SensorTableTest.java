package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertSame;

import dev.cueline.host.sensing.Sensors;
import dev.cueline.host.world.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class SensorTableTest {
    @Test
    void itAgreesWithAMap() {
        PositionObject object = new PositionObject(new Position("", 0, 0, 0, 0, 0));
        List<Sensors> all =
                Stream.generate(() -> new Sensors(object, () -> {})).limit(2).toList();
        Random random = new Random(1);
        SensorTable table = new SensorTable();
        Map<Integer, Sensors> expected = new HashMap<>();
        for (int round = 0; round < 5000; round++) {
            int id = random.nextInt(200);
            Sensors sensors = all.get(random.nextInt(2));
            if (random.nextInt(3) == 0) {
                table.put(id, sensors);
                expected.put(id, sensors);
            } else {
                table.remove(id, sensors);
                expected.remove(id, sensors);
            }
            for (int asked = 0; asked < 200; asked++) {
                assertSame(expected.get(asked), table.get(asked));
            }
        }
    }
}
