#include <cueline.hpp>
#include <iostream>

int main() {
    cueline::Engine engine;
    cueline::Batch batch(engine);
    const cue_owner plugin = engine.new_owner();
    const cue_entity boss = engine.spawn();
    engine.load_bytes(plugin, "moves.yml",
                      "animations: {slam: {duration: 30, keyframes: [{tick: 12, label: impact}]}}");
    engine.play(plugin, boss, "slam");
    for (int tick = 0; tick <= 30; tick++) {
        batch.step({boss});
        batch.dispatch([&](const cue_event &event) {
            if (event.kind == CUE_EVENT_KEYFRAME) {
                std::cout << "tick " << tick << " keyframe " << event.data.keyframe.label << '\n';
            }
        });
    }
}
