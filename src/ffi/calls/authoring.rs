//! Explains and records an entity.

use std::ffi::c_void;

use crate::EntityId;
use crate::boundary::ENGINES;
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, required};
use crate::ffi::types::handles::{cue_engine, cue_entity};
use crate::ffi::types::visitors::Copies;

/// What each layer of an entity decides in its coming step, and why.
#[repr(C)]
pub struct cue_explanation {
    /// For people, on several lines.
    pub text: Chars,
    /// One JSON object.
    pub json: Chars,
}

/// Receives an explanation.
pub type cue_explanation_visitor =
    Option<extern "C" fn(user_data: *mut c_void, explanation: &cue_explanation)>;

/// Says what each layer will decide in the entity's next step if nothing else changes, and why. Asking
/// changes no later event.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_explain(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_explanation_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let (explanation, mut copies) = (ENGINES.get(engine)?.explain(EntityId(entity))?, Copies::default());
        let (text, json) = (copies.of(&explanation.to_string()), copies.of(&explanation.to_json()));
        visit(user_data, &cue_explanation { text, json });
        Ok(())
    })
}

/// Starts to record an entity's calls and facts, for at most `max_ticks` steps, which is 1 to 72000.
///
/// A replay cannot begin in the middle of a clip, so this cancels the entity's commanded playbacks
/// and restarts its controller. Its facts, variables, model and remaps stay.
///
/// Thread: any. Ownership: the engine's, until `cue_finish_recording`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_start_recording(engine: cue_engine, entity: cue_entity, max_ticks: u32) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.start_recording(EntityId(entity), max_ticks)?))
}

/// A finished recording of one entity.
#[repr(C)]
pub struct cue_recording {
    /// A scenario for `cueline run`, as YAML.
    pub scenario: Chars,
    /// Whatever keeps the replay from being complete and exact.
    pub warnings: *const Chars,
    pub warning_count: usize,
    /// The number of steps that it covers.
    pub ticks: u32,
    /// Not 0 if the entity took more steps than that. The first warning then says why they are missing.
    pub is_cut_short: u32,
}

/// Receives a recording.
pub type cue_recording_visitor = Option<extern "C" fn(user_data: *mut c_void, recording: &cue_recording)>;

/// Ends a recording, even soon after its entity was removed. The scenario names the loaded files relative
/// to `folder`, where the host will save it.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_finish_recording(
    engine: cue_engine,
    entity: cue_entity,
    folder: Chars,
    visit: cue_recording_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let recording =
            ENGINES.get(engine)?.finish_recording(EntityId(entity), folder.required("folder")?)?;
        let mut copies = Copies::default();
        let warnings: Vec<_> = recording.warnings.iter().map(|warning| copies.of(warning)).collect();
        let lent = cue_recording {
            scenario: copies.of(&recording.scenario),
            warnings: warnings.as_ptr(),
            warning_count: warnings.len(),
            ticks: recording.ticks,
            is_cut_short: recording.is_cut_short.into(),
        };
        visit(user_data, &lent);
        Ok(())
    })
}
