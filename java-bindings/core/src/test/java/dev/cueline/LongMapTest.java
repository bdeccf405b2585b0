package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class LongMapTest {
    @Test
    void agreesWithAHashMap() {
        Random random = new Random(1);
        for (int keyCount : new int[] {3, 20, 500}) {
            long[] keys = random.longs(keyCount).toArray();
            LongMap<Integer> map = new LongMap<>();
            Map<Long, Integer> expected = new HashMap<>();
            for (int round = 0; round < 3000; round++) {
                long key = keys[random.nextInt(keyCount)];
                if (random.nextBoolean()) {
                    map.remove(key);
                    expected.remove(key);
                } else if (expected.putIfAbsent(key, round) == null) {
                    map.add(key, round);
                }
                assertEquals(expected.size(), map.size());
                for (long any : keys) {
                    assertEquals(expected.get(any), map.get(any));
                }
            }
        }
    }
}
