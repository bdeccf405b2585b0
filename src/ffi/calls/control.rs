//! Gives an entity a controller and a model, and steers its states.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use crate::boundary::{ENGINES, Failure};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, Growing, cue_head, headed, invalid, required, write_if_wanted};
use crate::ffi::types::enums::optional;
use crate::ffi::types::handles::{cue_engine, cue_entity, cue_owner, owner_id};
use crate::ffi::types::visitors::{
    Copies, cue_diagnostic_visitor, cue_text_visitor, visit_diagnostics, visit_texts,
};
use crate::{EntityId, StateOptions};

/// Gives an entity a controller, in place of any other. It enters its first states in the next step.
///
/// `controller` is a preset, a player controller, a graph, a Bedrock entity's identifier or a Bedrock
/// controller's id. With a null `model` the entity keeps the one it has. Facts and variables stay.
/// `visit`, which may be null, hears of clips that the model lacks.
///
/// Thread: any. Ownership: the owner's, until `cue_detach` or `cue_owner_revoke`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_attach(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    controller: Chars,
    model: Chars,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let (controller, model) = (controller.required("controller")?, model.optional("model")?);
        let report = ENGINES.get(engine)?.attach(owner_id(owner)?, EntityId(entity), controller, model)?;
        visit_diagnostics(report.diagnostics(), visit, user_data);
        Ok(())
    })
}

/// Takes the controller away and cancels its clips. `was_attached` may be null.
///
/// Thread: any. Ownership: ends the attachment.
#[unsafe(no_mangle)]
pub extern "C" fn cue_detach(
    engine: cue_engine,
    entity: cue_entity,
    was_attached: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        write_if_wanted(was_attached, ENGINES.get(engine)?.detach(EntityId(entity))?);
        Ok(())
    })
}

/// Makes the controller new again: clips cancelled, variables cleared, no exit effects. Facts stay.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_reset(engine: cue_engine, entity: cue_entity) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.reset(EntityId(entity))?))
}

/// Gives an entity a model. Its layers keep their states, and start that model's clips. A controller with
/// an outro, such as "first_person", plays that on the old model first. `visit` may be null.
///
/// Thread: any. Ownership: none; `owner` decides what the name means.
#[unsafe(no_mangle)]
pub extern "C" fn cue_set_model(
    engine: cue_engine,
    owner: cue_owner,
    entity: cue_entity,
    model: Chars,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let report =
            ENGINES.get(engine)?.set_model(owner_id(owner)?, EntityId(entity), model.required("model")?)?;
        visit_diagnostics(report.diagnostics(), visit, user_data);
        Ok(())
    })
}

/// Has this entity play `clip` in the states of that name, or their own clip again if `clip` is null.
/// `visit` may be null.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_remap_clip(
    engine: cue_engine,
    entity: cue_entity,
    state: Chars,
    clip: Chars,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let (state, clip) = (state.required("state")?, clip.optional("clip")?);
        let report = ENGINES.get(engine)?.remap_clip(EntityId(entity), state, clip)?;
        visit_diagnostics(report.diagnostics(), visit, user_data);
        Ok(())
    })
}

/// What a request for a state may add. Start from `CUE_STATE_OPTIONS_INIT`.
#[repr(C)]
pub struct cue_state_options {
    pub head: cue_head,
    /// A factor on the state's own speed; 1 by default.
    pub speed: f64,
    /// In a player controller, lets `is_moving` end the state from this tick of it on, even if it is
    /// exclusive. At most 65535; `CUE_NONE` by default.
    pub cancel_on_move_after_ticks: u32,
    /// Unless this is 0, movement that began before the state does not count.
    pub needs_fresh_move: u32,
}

impl Growing for cue_state_options {}

impl cue_state_options {
    fn translate(self) -> Result<StateOptions, Failure> {
        let options = StateOptions::default().speed(self.speed);
        let Some(ticks) = optional(self.cancel_on_move_after_ticks) else { return Ok(options) };
        let ticks = u16::try_from(ticks).map_err(|_| {
            invalid(format!("`cancel_on_move_after_ticks` is at most {}, not {ticks}", u16::MAX))
        })?;
        Ok(options.cancel_on_move(ticks, self.needs_fresh_move != 0))
    }
}

/// Enters a state in the entity's next step, or as soon as an exclusive state or a command has ended.
/// `options` may be null.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_set_state(
    engine: cue_engine,
    entity: cue_entity,
    layer: Chars,
    state: Chars,
    options: *const cue_state_options,
) -> cue_status {
    export(|| {
        // SAFETY: the host's struct is as long as its head says.
        let given = unsafe { headed(options, "cue_state_options") }?;
        let options = given.map(cue_state_options::translate).transpose()?.unwrap_or_default();
        let (layer, state) = (layer.required("layer")?, state.required("state")?);
        Ok(ENGINES.get(engine)?.set_state(EntityId(entity), layer, state, &options)?)
    })
}

/// A layer of a controller, and where it is.
#[repr(C)]
pub struct cue_layer_state {
    pub layer: Chars,
    /// Null while the layer rests, and before its first step.
    pub state: Chars,
}

/// Receives a layer.
pub type cue_layer_visitor = Option<extern "C" fn(user_data: *mut c_void, layer: &cue_layer_state)>;

/// Visits the state of each layer after the entity's latest step.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_states(
    engine: cue_engine,
    entity: cue_entity,
    visit: cue_layer_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        for found in ENGINES.get(engine)?.states(EntityId(entity))? {
            let mut copies = Copies::default();
            let (layer, state) = (copies.of(&found.layer), copies.of_optional(found.state.as_deref()));
            visit(user_data, &cue_layer_state { layer, state });
        }
        Ok(())
    })
}

/// Visits the name of each state that `cue_set_state` accepts for a layer, and none if there is no such layer.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_state_names(
    engine: cue_engine,
    entity: cue_entity,
    layer: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let names = ENGINES.get(engine)?.state_names(EntityId(entity), layer.required("layer")?)?;
        visit_texts(names.iter().map(String::as_str), visit, user_data)
    })
}
