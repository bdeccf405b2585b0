// cueline.hpp: ownership, exceptions and lambdas.

#include <cueline.hpp>

#include <iostream>
#include <type_traits>

#define CHECK(condition) require((condition), #condition, __LINE__)

namespace {

using cueline::Batch;
using cueline::Engine;

static_assert(!std::is_copy_constructible_v<Engine> && std::is_nothrow_move_constructible_v<Engine>);
static_assert(!std::is_copy_assignable_v<Batch> && std::is_nothrow_move_assignable_v<Batch>);

void require(bool holds, const char *condition, int line) {
    if (!holds) {
        throw std::logic_error("line " + std::to_string(line) + ": not true: " + condition);
    }
}

struct World {
    Engine engine;
    Batch batch{engine};
    cue_owner owner = engine.new_owner();
    cue_entity boss = engine.spawn(7);

    World() {
        const cue_keyframe keyframes[] = {{0, "windup", nullptr}, {12, "impact", nullptr}};
        cue_definition slam = CUE_DEFINITION_INIT;
        slam.id = "slam";
        slam.duration_ticks = 30;
        slam.conflict_policy = CUE_CONFLICT_REJECT;
        slam.keyframes = keyframes;
        slam.keyframe_count = std::size(keyframes);
        CHECK(engine.define(owner, slam).diagnostics.empty());
    }

    std::vector<uint32_t> stop_reasons() {
        std::vector<uint32_t> reasons;
        batch.dispatch([&](const cue_event &event) {
            if (event.kind == CUE_EVENT_STOP) {
                reasons.push_back(event.data.stop_reason);
            }
        });
        return reasons;
    }
};

void a_lambda_hears_each_event_on_its_tick(World &world) {
    cue_play_options options = CUE_PLAY_OPTIONS_INIT;
    options.speed = 2;
    world.engine.play(world.owner, world.boss, "slam", options);
    std::vector<int> ticks;
    for (int tick = 0; tick < 20; tick++) {
        world.batch.step({world.boss});
        world.batch.dispatch([&](const cue_event &) { ticks.push_back(tick); });
    }
    CHECK((ticks == std::vector{0, 0, 6, 15}));
}

void an_error_is_thrown_with_its_code(World &world) {
    world.engine.play(world.owner, world.boss, "slam");
    try {
        world.engine.play(world.owner, world.boss, "slam");
        CHECK(false);
    } catch (const cueline::Error &error) {
        CHECK(error.status() == CUE_REJECTED_CONFLICT && error.is_rejection());
        CHECK(std::string(error.what()) == "an animation of equal priority is playing");
    }
}

void a_throwing_callback_loses_no_event(World &world) {
    world.engine.play(world.owner, world.boss, "slam");
    world.batch.step({world.boss});
    int heard = 0;
    try {
        world.batch.dispatch([&](const cue_event &) { throw ++heard; });
        CHECK(false);
    } catch (int first) {
        CHECK(first == 1 && heard == 2);
    }
    world.batch.step({world.boss});
}

void a_cancel_in_a_callback_withdraws_its_keyframe(World &world) {
    world.engine.play(world.owner, world.boss, "slam");
    world.batch.step({world.boss});
    bool was_withdrawn = false;
    world.batch.dispatch([&](const cue_event &event) {
        if (event.kind == CUE_EVENT_KEYFRAME) {
            was_withdrawn = world.engine.cancel(event.playback) && world.batch.is_withdrawn(event);
        }
    });
    CHECK(was_withdrawn);
}

void every_ending_is_reachable(World &world) {
    const cue_owner guest = world.engine.new_owner();
    world.engine.play(guest, world.boss, "slam");
    CHECK(world.engine.stop(guest, world.boss) == 1);
    world.engine.play(guest, world.boss, "slam");
    world.engine.revoke(guest);
    world.batch.flush(world.boss);
    CHECK((world.stop_reasons() == std::vector<uint32_t>{CUE_STOP_CANCELLED, CUE_STOP_OWNER_REVOKED}));
    world.engine.play(world.owner, world.boss, "slam");
    world.engine.play(world.owner, world.engine.spawn(), "slam");
    world.batch.remove(world.boss);
    world.batch.close_engine();
    CHECK(world.stop_reasons() == std::vector<uint32_t>(2, CUE_STOP_ENTITY_REMOVED));
}

void a_handle_is_freed_once_by_its_last_holder(World &world) {
    size_t count = 0;
    const cue_engine first = world.engine.id();
    {
        Engine holder;
        const cue_engine replaced = holder.id();
        holder = std::move(world.engine);
        CHECK(world.engine.id() == 0 && cue_entity_count(first, &count) == CUE_OK);
        CHECK(cue_entity_count(replaced, &count) == CUE_ERROR_STALE_HANDLE);
    }
    CHECK(cue_entity_count(first, &count) == CUE_ERROR_STALE_HANDLE);
}

void a_controller_is_loaded_and_steered(World &world) {
    CHECK(world.engine.load(world.owner, {"no-such-file.yml"}).has_errors);
    const char *guard = "main:\n"
                        "  initial_state: idle\n"
                        "  states:\n"
                        "    alert: {animation: alert, when: v.noise > 1}\n"
                        "    walk: {animation: walk}\n"
                        "    idle: {animation: idle}\n"
                        "    salute: {animation: salute}\n";
    CHECK(!world.engine.load_bytes(world.owner, "guard.yml", guard).has_errors);
    CHECK(!world.engine.attach(world.owner, world.boss, "guard").has_errors);
    const auto state_after = [&](const std::vector<cue_fact_update> &updates) {
        std::string state;
        world.batch.step({world.boss}, updates);
        world.batch.dispatch([](const cue_event &) {});
        cueline::visit<cue_layer_state>(
            [&](auto visitor, void *data) {
                return cue_list_states(world.engine.id(), world.boss, visitor, data);
            },
            [&](const cue_layer_state *layer) { state = layer->state; });
        return state;
    };
    CHECK(state_after({}) == "idle");
    CHECK(state_after({{0, cueline::fact("is_moving"), cue_number(1)}}) == "walk");
    world.engine.set_state(world.boss, "main", "salute");
    CHECK(state_after({}) == "salute");
    world.engine.set_variable(world.boss, "noise", cue_number(2));
    CHECK(state_after({}) == "alert");
}

void an_entity_is_explained_and_recorded(World &world) {
    const auto has = [](const std::string &text, const char *part) { return text.find(part) != text.npos; };
    world.engine.start_recording(world.boss, 2);
    world.engine.play(world.owner, world.boss, "slam");
    const cueline::Explanation explanation = world.engine.explain(world.boss);
    CHECK(has(explanation.text, "channel main: slam") && has(explanation.json, "\"slam\""));
    for (int tick = 0; tick < 3; tick++) {
        world.batch.step({world.boss});
        world.batch.dispatch([](const cue_event &) {});
    }
    const cueline::Recording recording = world.engine.finish_recording(world.boss, ".");
    CHECK(has(recording.scenario, "{at: 0, play: slam}") && recording.ticks == 2 && recording.is_cut_short);
    CHECK(has(recording.warnings.at(0), "its limit of 2 ticks"));
}

void a_sequence_is_saved_and_restored(World &world) {
    world.engine.seek(world.engine.play(world.owner, world.boss, "slam"), 25);
    world.engine.queue(world.owner, world.boss, "slam");
    const std::string bytes = world.engine.save(world.boss);
    const cue_entity reborn = world.engine.spawn();
    CHECK(world.engine.restore(world.owner, reborn, bytes).diagnostics.empty());
    std::vector<int> keyframe_ticks;
    for (int tick = 0; tick < 20; tick++) {
        world.batch.step({reborn});
        world.batch.dispatch([&](const cue_event &event) {
            if (event.kind == CUE_EVENT_KEYFRAME) {
                keyframe_ticks.push_back(tick);
            }
        });
    }
    CHECK((keyframe_ticks == std::vector{5, 17}));
}

void a_bone_is_located_and_hits(World &world) {
    world.engine.load_bytes(world.owner, "golem.bbmodel",
                            R"({"outliner": [{"name": "fist", "origin": [0, 32, -16]}]})");
    cueline::check(cue_set_model(world.engine.id(), world.owner, world.boss, "golem", nullptr, nullptr));
    cue_placement placement = CUE_PLACEMENT_INIT;
    placement.entity = world.boss;
    cue_shape ball = CUE_SHAPE_INIT;
    ball.kind = CUE_SHAPE_SPHERE;
    ball.bone = cueline::bone("fist");
    ball.radius_blocks = 0.5;
    CHECK(world.engine.locate(placement, ball.bone).position[2] == 1);
    CHECK(world.engine.reach(placement, ball).max[1] == 2.5);
    std::vector<cue_matrix> matrices;
    world.engine.pose(world.boss, matrices);
    CHECK(matrices.size() == 1 && matrices[0].columns[10] == 32);
    const std::vector<cue_target> targets{{1, {{0, 0, -2}, {1, 2, -1}}}, {2, {{0, 0, 1}, {1, 2, 2}}}};
    CHECK(world.engine.hits(placement, ball, targets) == std::vector<size_t>{1});
    placement.playback = world.engine.play(world.owner, world.boss, "slam");
    world.batch.step({world.boss});
    CHECK(world.engine.hits(placement, ball, targets, 0).size() == 1);
    CHECK(world.engine.hits(placement, ball, targets, 0).empty());
}

} // namespace

int main() {
    int passed = 0, failed = 0;
    for (auto test : {a_lambda_hears_each_event_on_its_tick, an_error_is_thrown_with_its_code,
                      a_throwing_callback_loses_no_event, a_cancel_in_a_callback_withdraws_its_keyframe,
                      every_ending_is_reachable, a_handle_is_freed_once_by_its_last_holder,
                      a_controller_is_loaded_and_steered, an_entity_is_explained_and_recorded,
                      a_sequence_is_saved_and_restored, a_bone_is_located_and_hits}) {
        try {
            World world;
            test(world);
            passed++;
        } catch (const std::exception &error) {
            std::cerr << __FILE__ << ": " << error.what() << '\n';
            failed++;
        }
    }
    std::cout << "C++: " << passed << " passed, " << failed << " failed\n";
    return failed != 0;
}
