//! Fills the registry, from code and from files, and lists it.

use std::ffi::c_void;
use std::mem::{MaybeUninit, offset_of};

use crate::boundary::{Coded, ENGINES, Failure};
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{
    Chars, Growing, array, check_array, cue_head, headed, required, write_if_wanted,
};
use crate::ffi::types::enums::optional_code;
use crate::ffi::types::handles::{cue_engine, cue_owner, cue_registration, owner_id};
use crate::ffi::types::visitors::{
    cue_animation_visitor, cue_diagnostic_visitor, cue_keyframe, cue_text_visitor, visit_diagnostics,
    visit_texts, with_animation,
};
use crate::limits::{MAX_C_ARRAY_BYTES, MAX_MARKS};
use crate::{Definition, Error, RegistrationId, Report, preset_source};

/// As a definition's duration, takes that of its `model/clip`.
pub const CUE_DURATION_OF_CLIP: f64 = -1.0;

/// An animation to be registered. Start from `CUE_DEFINITION_INIT`.
#[repr(C)]
pub struct cue_definition {
    pub head: cue_head,
    /// Required. It is trimmed and put in lower case.
    pub id: Chars,
    /// The name to pass to a renderer; null for the id.
    /// `model/clip` also takes the duration, loop mode, keyframes and effects of that clip.
    pub clip: Chars,
    /// The length of one pass; `CUE_DURATION_OF_CLIP` by default.
    pub duration_ticks: f64,
    /// In any order. Those on one tick fire in this order.
    pub keyframes: *const cue_keyframe,
    pub keyframe_count: usize,
    /// `sizeof(cue_keyframe)`, which the macro sets.
    pub keyframe_size: u32,
    /// A `cue_loop_mode`. By default `CUE_NONE`: that of the clip, or else once.
    pub loop_mode: u32,
    /// A `cue_priority`; ambient by default.
    pub priority: u32,
    /// A `cue_conflict_policy`; replace by default.
    pub conflict_policy: u32,
    /// An animation to queue whenever this one starts as a commanded playback. May be null.
    pub then: Chars,
    /// Where the later passes of a loop start. By default 0: where its clip's do, or else the start.
    pub loop_from_ticks: f64,
    /// Null, or one for each keyframe.
    pub keyframe_extras: *const cue_keyframe_extra,
    /// `sizeof(cue_keyframe_extra)`, which the macro sets.
    pub keyframe_extra_size: usize,
    /// A bone whose position keyframes move the entity, and no longer the bone. It needs a `model/clip`.
    /// May be null.
    pub root_motion: Chars,
}

/// What a keyframe of a definition may have besides its tick, label and action. All 0 adds nothing.
#[repr(C)]
pub struct cue_keyframe_extra {
    /// Molang that the engine runs just before the keyframe's event. May be null.
    pub molang: Chars,
    /// Unless this is 0, the keyframe fires again at this interval.
    pub every_ticks: f64,
    /// The last tick on which it may fire again; 0 for the duration.
    pub until_tick: f64,
}

impl Growing for cue_keyframe_extra {}

impl cue_keyframe_extra {
    fn add_to(&self, mut definition: Definition) -> Result<Definition, Failure> {
        if self.every_ticks != 0.0 {
            definition =
                definition.repeat_every(self.every_ticks, Some(self.until_tick).filter(|tick| *tick != 0.0));
        }
        Ok(self.molang.optional("molang")?.into_iter().fold(definition, Definition::molang))
    }
}

impl Growing for cue_definition {
    const FIRST_BYTES: usize = offset_of!(Self, then);
}

impl cue_definition {
    fn translate(&self) -> Result<Definition, Failure> {
        let mut definition = Definition::new(self.id.required("id")?)
            .clip(self.clip.optional("clip")?.unwrap_or_default())
            .then(self.then.optional("then")?.unwrap_or_default())
            .root_motion(self.root_motion.optional("root_motion")?.unwrap_or_default())
            .priority(Coded::from_code(self.priority)?)
            .conflict_policy(Coded::from_code(self.conflict_policy)?);
        if self.duration_ticks != CUE_DURATION_OF_CLIP {
            definition = definition.duration_ticks(self.duration_ticks);
        }
        if let Some(mode) = optional_code(self.loop_mode)? {
            definition = definition.loop_mode(mode);
        }
        if self.loop_from_ticks != 0.0 {
            definition = definition.loop_from_ticks(self.loop_from_ticks);
        }
        check_array(self.keyframes, self.keyframe_count, MAX_MARKS, "keyframes")?;
        let stride = self.keyframe_size as usize;
        for index in 0..self.keyframe_count {
            let source = self.keyframes.wrapping_byte_add(index.wrapping_mul(stride));
            // SAFETY: the host's array holds `keyframe_count` elements of `keyframe_size` bytes.
            let keyframe = unsafe { cue_keyframe::read(source, stride, "cue_keyframe") }?;
            let label = keyframe.label.optional("label")?.unwrap_or_default();
            let action = keyframe.action.optional("action")?.unwrap_or_default();
            definition = definition.keyframe_with_action(keyframe.tick, label, action);
            if !self.keyframe_extras.is_null() {
                let stride = self.keyframe_extra_size;
                let source = self.keyframe_extras.wrapping_byte_add(index.wrapping_mul(stride));
                // SAFETY: the host's array holds `keyframe_count` elements of `keyframe_extra_size` bytes.
                definition = unsafe { cue_keyframe_extra::read(source, stride, "cue_keyframe_extra") }?
                    .add_to(definition)?;
            }
        }
        Ok(definition)
    }
}

/// Adds a definition, replacing any that this owner has under its id. Running playbacks keep the old one.
/// `visit` hears of keyframes past the end and of action lines that do not compile.
/// `visit` and `registration` may be null.
///
/// Thread: any. Ownership: the owner's, until `cue_unregister`, a replacement or `cue_owner_revoke`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_register(
    engine: cue_engine,
    owner: cue_owner,
    definition: *const cue_definition,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
    registration: Option<&mut MaybeUninit<cue_registration>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's struct is as long as its head says.
        let definition = required(unsafe { headed(definition, "cue_definition") }?, "definition")?;
        let registered = ENGINES.get(engine)?.register(owner_id(owner)?, &definition.translate()?)?;
        visit_diagnostics(registered.report.diagnostics(), visit, user_data);
        write_if_wanted(registration, registered.id.0);
        Ok(())
    })
}

/// Takes a definition away. If it was already replaced or gone, nothing changes and `was_registered`,
/// which may be null, is false.
///
/// Thread: any. Ownership: ends the registration.
#[unsafe(no_mangle)]
pub extern "C" fn cue_unregister(
    engine: cue_engine,
    registration: cue_registration,
    was_registered: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        write_if_wanted(was_registered, ENGINES.get(engine)?.unregister(RegistrationId(registration)));
        Ok(())
    })
}

/// Whether a registration is still in force.
///
/// Thread: any. Ownership: none.
#[unsafe(no_mangle)]
pub extern "C" fn cue_is_registered(
    engine: cue_engine,
    registration: cue_registration,
    is_registered: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        let output = required(is_registered, "is_registered")?;
        output.write(ENGINES.get(engine)?.is_registered(RegistrationId(registration)));
        Ok(())
    })
}

fn deliver(
    report: &Report,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
    has_errors: Option<&mut MaybeUninit<bool>>,
) {
    visit_diagnostics(report.diagnostics(), visit, user_data);
    write_if_wanted(has_errors, report.has_errors());
}

/// Reads files, folders and pack archives, telling formats apart by content. Loading a path again
/// replaces what it gave before, and resets the entities whose controller or model has changed.
///
/// A missing or faulty file does not fail the call: it goes to `visit`, sets `has_errors`, and keeps
/// its last good version. `visit` and `has_errors` may be null.
///
/// Thread: any; it reads the disk while others go on stepping. Ownership: the owner's, until `cue_unload`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_load(
    engine: cue_engine,
    owner: cue_owner,
    paths: *const Chars,
    path_count: usize,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
    has_errors: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's array holds `path_count` elements.
        let paths = unsafe { array(paths, path_count, MAX_C_ARRAY_BYTES / size_of::<Chars>(), "paths") }?;
        let paths = paths.iter().map(|path| path.required("path")).collect::<Result<Vec<_>, _>>()?;
        deliver(&ENGINES.get(engine)?.load(owner_id(owner)?, paths)?, visit, user_data, has_errors);
        Ok(())
    })
}

/// Like `cue_load`, for a file that the host has in memory. `name` stands for its path.
///
/// Thread: any. Ownership: the bytes are copied; what they define is the owner's, until `cue_unload`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cue_load_bytes(
    engine: cue_engine,
    owner: cue_owner,
    name: Chars,
    bytes: *const c_void,
    byte_count: usize,
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
    has_errors: Option<&mut MaybeUninit<bool>>,
) -> cue_status {
    export(|| {
        // SAFETY: the host's array holds `byte_count` bytes.
        let bytes = unsafe { array(bytes.cast::<u8>(), byte_count, MAX_C_ARRAY_BYTES, "bytes") }?;
        let report = ENGINES.get(engine)?.load_bytes(owner_id(owner)?, name.required("name")?, bytes)?;
        deliver(&report, visit, user_data, has_errors);
        Ok(())
    })
}

/// Drops what a path gave. Entities keep the controllers and models that they already have.
///
/// Thread: any; it waits for a running load. Ownership: ends what the owner loaded from there.
#[unsafe(no_mangle)]
pub extern "C" fn cue_unload(engine: cue_engine, owner: cue_owner, path: Chars) -> cue_status {
    export(|| Ok(ENGINES.get(engine)?.unload(owner_id(owner)?, path.required("path")?)?))
}

/// Visits the animation that an id or `model/clip` means to this owner.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_get_animation(
    engine: cue_engine,
    owner: cue_owner,
    name: Chars,
    visit: cue_animation_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let animation = ENGINES.get(engine)?.animation(owner_id(owner)?, name.required("name")?)?;
        with_animation(&animation, |animation| visit(user_data, animation));
        Ok(())
    })
}

/// Visits the ids of all owners' definitions, sorted.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_animations(
    engine: cue_engine,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_texts(ENGINES.get(engine)?.animation_ids(), visit, user_data))
}

/// Visits the names of all owners' models, sorted.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_models(
    engine: cue_engine,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_texts(ENGINES.get(engine)?.model_names(), visit, user_data))
}

/// Visits the full names of a model's clips, sorted.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_clips(
    engine: cue_engine,
    owner: cue_owner,
    model: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let names = ENGINES.get(engine)?.clip_names(owner_id(owner)?, model.required("model")?)?;
        visit_texts(names, visit, user_data)
    })
}

/// Visits the ids of all owners' controllers and of the presets, sorted.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_controllers(
    engine: cue_engine,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| visit_texts(ENGINES.get(engine)?.controller_ids(), visit, user_data))
}

/// Visits a loaded graph in its JSON form, which clients read and which loads back to the same behaviour.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_export_graph(
    engine: cue_engine,
    owner: cue_owner,
    id: Chars,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let json = ENGINES.get(engine)?.export_graph(owner_id(owner)?, id.required("id")?)?;
        visit_texts([json], visit, user_data)
    })
}

/// Visits the YAML of a built-in controller, such as "mob", to copy and edit.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_get_preset(name: Chars, visit: cue_text_visitor, user_data: *mut c_void) -> cue_status {
    export(|| {
        let name = name.required("name")?;
        let source =
            preset_source(name).ok_or_else(|| Error::NotFound(format!("there is no preset `{name}`")))?;
        visit_texts([source], visit, user_data)
    })
}
