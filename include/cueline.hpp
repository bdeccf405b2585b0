// Cueline for C++17: engines and batches that free themselves, exceptions for errors, and lambdas for
// callbacks. cueline.h is the reference, and id() gives the handle for any of its functions.

#ifndef CUELINE_HPP
#define CUELINE_HPP

#include "cueline.h"

#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cueline {

/// A failed call, with its message.
class Error : public std::runtime_error {
public:
    Error(cue_status status, const char *message) : std::runtime_error(message), status_(status) {}

    cue_status status() const noexcept { return status_; }

    /// Whether an animation merely lost its channel.
    bool is_rejection() const noexcept {
        return status_ == CUE_REJECTED_LOWER_PRIORITY || status_ == CUE_REJECTED_CONFLICT;
    }

private:
    cue_status status_;
};

/// Throws unless a call succeeded.
inline void check(cue_status status) {
    if (status != CUE_OK) {
        throw Error(status, cue_error_message());
    }
}

/// Runs `call(visitor, user_data)` with a C visitor that calls `on_item`, and checks the status.
///
/// An exception must not cross the library. So the remaining items are still delivered, and the first
/// exception is thrown afterwards.
template <class Item, class Call, class OnItem>
void visit(Call &&call, OnItem &&on_item) {
    struct Context {
        OnItem &on_item;
        std::exception_ptr thrown;
    } context{on_item, nullptr};
    void (*visitor)(void *, const Item *) = [](void *user_data, const Item *item) noexcept {
        auto &self = *static_cast<Context *>(user_data);
        try {
            self.on_item(item);
        } catch (...) {
            if (!self.thrown) {
                self.thrown = std::current_exception();
            }
        }
    };
    const cue_status status = call(visitor, static_cast<void *>(&context));
    if (context.thrown) {
        std::rethrow_exception(context.thrown);
    }
    check(status);
}

/// See cue_fact_named.
inline cue_fact fact(const char *name) {
    cue_fact found = 0;
    check(cue_fact_named(name, &found));
    return found;
}

/// See cue_bone_named.
inline cue_bone bone(const char *name) {
    cue_bone found = 0;
    check(cue_bone_named(name, &found));
    return found;
}

/// What a load, a registration, an attach or a restore had to say.
struct Report {
    /// Each diagnostic as a compiler would show it.
    std::vector<std::string> diagnostics;
    bool has_errors = false;
};

/// See cue_explanation.
struct Explanation {
    std::string text;
    std::string json;
};

/// See cue_recording.
struct Recording {
    std::string scenario;
    std::vector<std::string> warnings;
    uint32_t ticks = 0;
    bool is_cut_short = false;
};

namespace detail {

template <cue_status (*Free)(uint64_t)>
class Handle {
public:
    Handle(Handle &&other) noexcept : id_(std::exchange(other.id_, 0)) {}

    Handle &operator=(Handle &&other) noexcept {
        Handle taken(std::move(other));
        std::swap(id_, taken.id_);
        return *this;
    }

    /// The C handle, or 0 after a move.
    uint64_t id() const noexcept { return id_; }

protected:
    Handle() = default;

    ~Handle() {
        if (id_ != 0) {
            Free(id_);
        }
    }

    uint64_t id_ = 0;
};

template <class Call>
Report report_of(Call &&call) {
    Report report;
    visit<cue_diagnostic>(call, [&](const cue_diagnostic *diagnostic) {
        report.diagnostics.emplace_back(diagnostic->rendered);
        report.has_errors |= diagnostic->severity == CUE_SEVERITY_ERROR;
    });
    return report;
}

} // namespace detail

/// Each method calls the C function of about the same name, and follows its thread rule.
class Engine : public detail::Handle<cue_engine_free> {
public:
    explicit Engine(uint64_t seed = 0) { check(cue_engine_new(seed, &id_)); }

    cue_owner new_owner() const {
        cue_owner owner = 0;
        check(cue_owner_new(id_, &owner));
        return owner;
    }

    void revoke(cue_owner owner) const { check(cue_owner_revoke(id_, owner)); }

    cue_entity spawn(uint64_t tag = 0) const {
        cue_entity entity = 0;
        check(cue_entity_spawn(id_, tag, &entity));
        return entity;
    }

    /// cue_register, whose own name is a keyword here.
    Report define(cue_owner owner, const cue_definition &definition,
                  cue_registration *registration = nullptr) const {
        return detail::report_of([&](auto visitor, void *data) {
            return cue_register(id_, owner, &definition, visitor, data, registration);
        });
    }

    Report load(cue_owner owner, const std::vector<const char *> &paths) const {
        return detail::report_of([&](auto visitor, void *data) {
            return cue_load(id_, owner, paths.data(), paths.size(), visitor, data, nullptr);
        });
    }

    Report load_bytes(cue_owner owner, const char *name, std::string_view bytes) const {
        return detail::report_of([&](auto visitor, void *data) {
            return cue_load_bytes(id_, owner, name, bytes.data(), bytes.size(), visitor, data, nullptr);
        });
    }

    cue_playback play(cue_owner owner, cue_entity entity, const char *name,
                      const cue_play_options &options = CUE_PLAY_OPTIONS_INIT) const {
        cue_playback playback{};
        check(cue_play(id_, owner, entity, name, &options, &playback));
        return playback;
    }

    cue_playback queue(cue_owner owner, cue_entity entity, const char *name,
                       const cue_play_options &options = CUE_PLAY_OPTIONS_INIT) const {
        cue_playback playback{};
        check(cue_queue(id_, owner, entity, name, &options, &playback));
        return playback;
    }

    void seek(cue_playback playback, double position_ticks) const {
        check(cue_playback_seek(id_, playback, position_ticks));
    }

    size_t stop(cue_owner owner, cue_entity entity, const char *name = nullptr) const {
        size_t count = 0;
        check(cue_stop(id_, owner, entity, name, &count));
        return count;
    }

    size_t preempt_below(cue_entity entity, cue_priority priority, const char *channel = nullptr) const {
        size_t count = 0;
        check(cue_preempt_below(id_, entity, priority, channel, &count));
        return count;
    }

    bool cancel(cue_playback playback) const {
        bool was_playing = false;
        check(cue_playback_cancel(id_, playback, &was_playing));
        return was_playing;
    }

    Report attach(cue_owner owner, cue_entity entity, const char *controller,
                  const char *model = nullptr) const {
        return detail::report_of([&](auto visitor, void *data) {
            return cue_attach(id_, owner, entity, controller, model, visitor, data);
        });
    }

    void set_state(cue_entity entity, const char *layer, const char *state,
                   const cue_state_options &options = CUE_STATE_OPTIONS_INIT) const {
        check(cue_set_state(id_, entity, layer, state, &options));
    }

    void set_variable(cue_entity entity, const char *name, cue_value value) const {
        check(cue_set_variable(id_, entity, name, value));
    }

    /// The result holds bytes, not text.
    std::string save(cue_entity entity) const {
        const auto call = [&](auto visitor, void *data) {
            auto forward = [&](std::string_view bytes) { visitor(data, &bytes); };
            const cue_bytes_visitor on_bytes = [](void *user_data, const void *bytes, size_t byte_count) {
                (*static_cast<decltype(forward) *>(user_data))(
                    {static_cast<const char *>(bytes), byte_count});
            };
            return cue_entity_save(id_, entity, on_bytes, &forward);
        };
        std::string copy;
        visit<std::string_view>(call, [&](const std::string_view *lent) { copy = *lent; });
        return copy;
    }

    Report restore(cue_owner owner, cue_entity entity, std::string_view bytes) const {
        return detail::report_of([&](auto visitor, void *data) {
            return cue_entity_restore(id_, owner, entity, bytes.data(), bytes.size(), visitor, data);
        });
    }

    cue_location locate(const cue_placement &placement, cue_bone bone) const {
        cue_location location{};
        check(cue_locate(id_, &placement, bone, &location));
        return location;
    }

    /// Leaves one matrix for each node in `matrices`, which allocates only when it grows.
    void pose(cue_entity entity, std::vector<cue_matrix> &matrices) const {
        size_t room = 0, count = 0;
        do {
            room = matrices.size();
            check(cue_pose(id_, entity, matrices.data(), room, &count));
            matrices.resize(count);
        } while (count > room);
    }

    cue_bounds reach(const cue_placement &placement, const cue_shape &shape) const {
        cue_bounds bounds{};
        check(cue_reach(id_, &placement, &shape, &bounds));
        return bounds;
    }

    std::vector<size_t> hits(const cue_placement &placement, const cue_shape &shape,
                             const std::vector<cue_target> &targets,
                             std::optional<double> once_at_tick = std::nullopt) const {
        std::vector<size_t> positions(targets.size());
        size_t count = 0;
        check(cue_hits(id_, &placement, &shape, targets.data(), targets.size(),
                       once_at_tick ? &*once_at_tick : nullptr, positions.data(), &count));
        positions.resize(count);
        return positions;
    }

    Explanation explain(cue_entity entity) const {
        Explanation copy;
        visit<cue_explanation>(
            [&](auto visitor, void *data) { return cue_explain(id_, entity, visitor, data); },
            [&](const cue_explanation *lent) {
                copy = {lent->text, lent->json};
            });
        return copy;
    }

    void start_recording(cue_entity entity, uint32_t max_ticks) const {
        check(cue_start_recording(id_, entity, max_ticks));
    }

    Recording finish_recording(cue_entity entity, const char *folder) const {
        Recording copy;
        visit<cue_recording>(
            [&](auto visitor, void *data) {
                return cue_finish_recording(id_, entity, folder, visitor, data);
            },
            [&](const cue_recording *lent) {
                copy.scenario = lent->scenario;
                copy.warnings.assign(lent->warnings, lent->warnings + lent->warning_count);
                copy.ticks = lent->ticks;
                copy.is_cut_short = lent->is_cut_short != 0;
            });
        return copy;
    }
};

/// One owner thread's batch. It keeps its engine's memory alive.
class Batch : public detail::Handle<cue_batch_free> {
public:
    explicit Batch(const Engine &engine) { check(cue_batch_new(engine.id(), &id_)); }

    void step(const std::vector<cue_entity> &entities, const std::vector<cue_fact_update> &updates = {}) {
        check(cue_batch_step(id_, entities.data(), entities.size(), updates.data(), updates.size()));
    }

    /// Calls `on_event(const cue_event &)` for each unread event. Exceptions are treated as by `visit`.
    template <class OnEvent>
    void dispatch(OnEvent &&on_event) {
        const auto call = [this](cue_event_callback callback, void *data) {
            cue_listener listener = CUE_LISTENER_INIT;
            listener.user_data = data;
            listener.on_play = listener.on_keyframe = listener.on_stop = listener.on_other = callback;
            return cue_batch_dispatch(id_, &listener);
        };
        visit<cue_event>(call, [&](const cue_event *event) { on_event(*event); });
    }

    bool is_withdrawn(const cue_event &event) const {
        bool answer = false;
        check(cue_batch_is_withdrawn(id_, event.index, &answer));
        return answer;
    }

    void flush(cue_entity entity) { check(cue_batch_flush(id_, entity)); }

    void remove(cue_entity entity) { check(cue_batch_remove(id_, entity)); }

    void close_engine() { check(cue_batch_close_engine(id_)); }
};

} // namespace cueline

#endif // CUELINE_HPP
