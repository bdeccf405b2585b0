package dev.cueline.host.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.Playback;
import dev.cueline.PlaybackEvent;
import dev.cueline.StopEvent;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.Sense;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What listeners read of a playback is current. */
class PlaybackInfoTest extends ServiceTest {
    private final List<String> readings = new ArrayList<>();
    private final List<PlaybackInfo> infos = new ArrayList<>();

    private void readAtEachEvent(Function<PlaybackInfo, Double> property) {
        service.owner().addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                read("play", event);
            }

            @Override
            public void onKeyframe(KeyframeEvent event) {
                read("keyframe", event);
            }

            @Override
            public void onStop(StopEvent event) {
                read("stop", event);
            }

            private void read(String kind, PlaybackEvent event) {
                PlaybackInfo info = tracked(mob).playbacks().infoOf(event);
                infos.add(info);
                readings.add(kind + " " + property.apply(info));
            }
        });
    }

    @Test
    void theSpeedFollowsTheEnginesHandle() {
        readAtEachEvent(PlaybackInfo::speed);
        Playback hum = play("hum");
        tick(1);
        hum.setSpeed(2);
        tick(1);
        hum.cancel();
        tick(1);
        expect(readings, "play 1.0", "keyframe 2.0", "stop 2.0");
    }

    @Test
    void aSpeedSetBeforeTheFirstStepIsThatOfThePlay() {
        readAtEachEvent(PlaybackInfo::speed);
        play("hum").setSpeed(3);
        tick(1);
        expect(readings, "play 3.0");
    }

    @Test
    void theWeightFollowsItsMolang() throws IOException {
        readAtEachEvent(PlaybackInfo::weight);
        loadStatelessEntity("q.health");
        mob.numbers.put(Sense.HEALTH, 1.0);
        attach("demo:walker", null);
        tick(1);
        PlaybackInfo walk = infos.get(0);
        mob.numbers.put(Sense.HEALTH, 0.5);
        tick(1);
        assertEquals(0.5, walk.weight());
    }
}
