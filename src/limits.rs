//! Every bound on what files and hosts may ask for. `docs/reference/limits.md` lists them for users.

/// The fastest a playback may run, in ticks per step.
pub(crate) const MAX_SPEED: f64 = 100.0;
/// The longest duration, delay, blend or `keep`: thirty days.
pub(crate) const MAX_TICKS: f64 = 51_840_000.0;
/// Keyframes, effects and Molang lines on one timeline.
pub(crate) const MAX_MARKS: usize = 16_384;
/// Marks that one cursor may fire in one step before it leaves the rest for the next.
pub(crate) const MAX_MARKS_PER_STEP: usize = 2 * MAX_MARKS;
/// How often one keyframe with `every` may fire in a pass.
pub(crate) const MAX_KEYFRAME_REPEATS: usize = 4096;
/// The keyframes with `every` in one file, since each is kept once for every time that it fires.
pub(crate) const MAX_REPEATED_KEYFRAMES: usize = 1024;
/// The animations that `then` can lead to from one, that one included.
pub(crate) const MAX_SEQUENCE_ANIMATIONS: usize = 64;
/// The longest id, channel or variable name.
pub(crate) const MAX_NAME_BYTES: usize = 1024;

/// The longest Molang expression.
pub(crate) const MAX_MOLANG_BYTES: usize = 256 * 1024;
/// Brackets, calls and right-hand operands inside one another. A run of operators is one level.
pub(crate) const MAX_MOLANG_NESTING: usize = 64;
/// The work of one evaluation: a loop's pass costs a step for each of the loop's tokens, and a
/// random draw or a member of a struct costs one.
pub(crate) const MAX_MOLANG_STEPS: u32 = 1 << 18;
/// The `temp.` names of one expression.
pub(crate) const MAX_MOLANG_TEMPORARIES: usize = 256;
/// The names in a path such as `v.a.b.c`.
pub(crate) const MAX_MOLANG_STRUCT_DEPTH: usize = 32;
/// The variables and queries of one controller.
pub(crate) const MAX_MOLANG_SLOTS: usize = 8192;
/// The names and members of structs that linking one controller may visit.
pub(crate) const MAX_MOLANG_LINK_STEPS: usize = 1 << 19;

/// The longest action line.
pub(crate) const MAX_ACTION_LINE_BYTES: usize = 8192;
/// The stages of one action line.
pub(crate) const MAX_ACTION_STAGES: usize = 64;
/// A radius, range, offset or spread in an action line.
pub(crate) const MAX_ACTION_DISTANCE_BLOCKS: f64 = 64.0;
/// The particles of one action.
pub(crate) const MAX_ACTION_PARTICLES: f64 = 1000.0;
/// The `count` and the `max_alive` of a `summon`.
pub(crate) const MAX_SUMMONS: f64 = 64.0;
/// Knockback. The game's protocol carries no higher velocity.
pub(crate) const MAX_KNOCKBACK_BLOCKS_PER_TICK: f64 = 3.9;
/// The damage or healing of one action.
pub(crate) const MAX_HEALTH_CHANGE: f64 = 1_000_000_000.0;

/// The entities of one engine. A multiple of the page size.
pub(crate) const MAX_ENTITIES: usize = 1 << 22;
/// One array that a C host passes.
#[cfg(feature = "ffi")]
pub(crate) const MAX_C_ARRAY_BYTES: usize = 1 << 29;
/// The commanded playbacks of one entity, `main` included.
pub(crate) const MAX_CHANNELS: usize = 32;
/// The playbacks that wait on one channel.
pub(crate) const MAX_QUEUED_PLAYBACKS: usize = 64;
/// One saved entity.
pub(crate) const MAX_SAVED_BYTES: usize = 16 << 20;
/// Events waiting for an entity's next step, past which it takes no call but those that stop something.
pub(crate) const MAX_WAITING_EVENTS: usize = 4096;
/// The facts and variables of one entity that its controller does not name.
pub(crate) const MAX_STORED_VALUES: usize = 4096;
/// The states of one layer.
pub(crate) const MAX_STATES_PER_LAYER: usize = 4096;
/// The clips of one state, counting those of its combos and bridges.
pub(crate) const MAX_CLIPS_PER_STATE: usize = 4096;
/// Clips of one entity whose root motion is fading out. One more drops the oldest.
pub(crate) const MAX_FADING_CLIPS: usize = 32;

/// One model or JSON file. Blockbench models with embedded textures reach tens of megabytes.
pub(crate) const MAX_FILE_BYTES: u64 = 128 << 20;
/// Values in one JSON file.
pub(crate) const MAX_JSON_VALUES: usize = 4_000_000;
/// Nested JSON objects and arrays. Each bone in a Blockbench outliner takes two.
pub(crate) const MAX_JSON_DEPTH: usize = 256;
/// One YAML file.
pub(crate) const MAX_YAML_BYTES: usize = 8 << 20;
/// Keys and values in one YAML file, with its aliases expanded.
pub(crate) const MAX_YAML_NODES: usize = 1_000_000;
/// Nested YAML maps and lists.
pub(crate) const MAX_YAML_DEPTH: usize = 32;
/// Files of any kind in one folder or archive, at every depth.
pub(crate) const MAX_FILES: usize = 200_000;
/// Folders inside folders.
pub(crate) const MAX_FOLDER_DEPTH: usize = 32;
/// What the files that are read from one archive may unpack to.
pub(crate) const MAX_ARCHIVE_BYTES: u64 = 512 << 20;
/// Archives inside archives: a `.zip` of an `.mcaddon` of `.mcpack`s.
pub(crate) const MAX_ARCHIVE_DEPTH: usize = 3;
/// Bedrock controllers inside controllers.
pub(crate) const MAX_CONTROLLER_NESTING: usize = 16;
/// The layers, states, clips, transitions and lines of a Bedrock entity, counting each use of a nested controller.
pub(crate) const MAX_NESTED_ITEMS: usize = 65_536;
/// Errors, and likewise warnings, that are shown for one file.
pub(crate) const MAX_DIAGNOSTICS: usize = 100;

/// The transitions of one graph. One from `*` or from another layer counts once for each state of its target's layer.
pub(crate) const MAX_GRAPH_TRANSITIONS: usize = 65_536;
/// The size of a graph's weights, velocities, distances and angles.
pub(crate) const MAX_GRAPH_AMOUNT: f64 = 1_000_000.0;
/// The entities of one scenario, copies included.
#[cfg(feature = "cli")]
pub(crate) const MAX_SCENARIO_ENTITIES: u64 = 1_000_000;
/// The size of a coordinate in a scenario, and of a dummy: as far as a world reaches.
#[cfg(feature = "cli")]
pub(crate) const MAX_SCENARIO_BLOCKS: f64 = 30_000_000.0;

/// The steps of one recording: an hour.
pub(crate) const MAX_RECORDING_TICKS: u32 = 72_000;
/// The calls and changed facts of one recording.
pub(crate) const MAX_RECORDING_CALLS: usize = 100_000;
/// The script of one recording, which stays within the limits of a YAML file.
pub(crate) const MAX_RECORDING_BYTES: usize = 3_000_000;
/// Recordings that can still be finished after their entity was removed. One more drops the oldest.
pub(crate) const MAX_RECORDINGS_OF_REMOVED: usize = 16;
/// The ticks of one HTML page.
#[cfg(feature = "cli")]
pub(crate) const MAX_PAGE_TICKS: u32 = 100_000;
/// The entities that one HTML page shows. It says so if there are more.
#[cfg(feature = "cli")]
pub(crate) const MAX_PAGE_ENTITIES: usize = 16;
/// The events of one HTML page, together with the values that change in its explanations.
#[cfg(feature = "cli")]
pub(crate) const MAX_PAGE_EVENTS: usize = 2_000_000;
/// The numbers of one HTML page's poses and shapes. Its model view ends at the tick that passes this, and says so.
#[cfg(feature = "cli")]
pub(crate) const MAX_PAGE_POSE_NUMBERS: usize = 1_000_000;

/// The bones, locators and null objects of one model.
pub(crate) const MAX_SKELETON_NODES: usize = 4096;
/// The cubes of one model.
pub(crate) const MAX_CUBES: usize = 16_384;
/// The bones in one line from a root to a leaf.
pub(crate) const MAX_BONE_DEPTH: usize = 128;
/// The size of a bone's offset, angle or scale, and of a pivot or a corner.
pub(crate) const MAX_BONE_VALUE: f32 = 1_000_000.0;
/// The faults that are kept for one skeleton, and for the bones of one clip.
pub(crate) const MAX_POSE_WARNINGS: usize = 8;
/// The sub-steps of one sweep. A power of two.
pub(crate) const MAX_SWEEP_SUB_STEPS: u32 = 128;
/// The boxes of one search for hits, and the hits that one playback remembers.
pub(crate) const MAX_HIT_TARGETS: usize = 4096;

/// The bindings of a `config.yml` that are held against each other and against the files. Later ones still apply.
pub(crate) const MAX_CHECKED_BINDINGS: usize = 1000;
/// The `every` of a level of detail.
pub(crate) const MAX_SENSING_PERIOD_TICKS: u32 = 1200;
/// One area of a binding's `within`, every block of which a server looks at.
pub(crate) const MAX_AREA_BLOCKS: usize = 1 << 20;
