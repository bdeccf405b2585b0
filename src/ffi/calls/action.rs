//! Action lines in parsed form.

use std::ffi::c_void;

use crate::boundary::Failure;
use crate::ffi::status::{cue_status, export};
use crate::ffi::types::arguments::{Chars, invalid, required};
use crate::ffi::types::enums::cue_stage_kind;
use crate::ffi::types::visitors::{
    Copies, cue_diagnostic, cue_diagnostic_visitor, cue_text_visitor, pointers_to, visit_texts,
};
use crate::{ActionError, ActionLine, Argument, Diagnostic, Severity, Stage, StageKind};

/// One value given to a stage.
#[repr(C)]
pub struct cue_argument {
    /// In lower case. Empty for a bare word given to a custom stage.
    pub name: Chars,
    /// Without its quotes and escapes.
    pub value: Chars,
    /// Where it begins, in characters, counting from 1. A default has the column of its stage.
    pub column: u32,
}

/// A stage read as the newer built-in of its name. The fields are those of a `cue_stage`.
#[repr(C)]
pub struct cue_builtin_stage {
    pub arguments: *const *const cue_argument,
    pub argument_count: usize,
    pub kind: u32,
}

/// What stands between two `|` of an action line.
#[repr(C)]
pub struct cue_stage {
    /// In lower case.
    pub name: Chars,
    /// Those of a built-in stage are in the order of its parameters, with defaults filled in, numbers brought
    /// within their ranges, durations as whole ticks and chances from 0 to 1. A value that holds a
    /// `%placeholder%` is left as written.
    pub arguments: *const *const cue_argument,
    pub argument_count: usize,
    /// A `cue_stage_kind`.
    pub kind: u32,
    /// Where the name begins, in characters, counting from 1.
    pub column: u32,
    /// A built-in that is newer than the first release, such as `hitbox`, is `CUE_STAGE_CUSTOM`, so that a plugin
    /// keeps the name. Where none has it, the host runs this: the same stage, checked and with its defaults.
    /// Null for any other stage, and where `builtin_fault` is not.
    pub builtin: *const cue_builtin_stage,
    /// Why the stage's arguments or place do not fit the newer built-in of its name, or null.
    pub builtin_fault: *const cue_diagnostic,
}

/// Receives a stage.
pub type cue_stage_visitor = Option<extern "C" fn(user_data: *mut c_void, stage: &cue_stage)>;

fn with_stage(stage: &Stage, read: &mut dyn FnMut(&cue_stage)) {
    let mut copies = Copies::default();
    let translate = |argument: &Argument| cue_argument {
        name: copies.of(argument.name()),
        value: copies.of(argument.value()),
        column: argument.column() as u32,
    };
    let arguments: Vec<_> = stage.arguments().iter().map(translate).collect();
    let pointers = pointers_to(&arguments);
    let kind = match stage.kind() {
        StageKind::Source => cue_stage_kind::CUE_STAGE_SOURCE,
        StageKind::Gate => cue_stage_kind::CUE_STAGE_GATE,
        StageKind::Action => cue_stage_kind::CUE_STAGE_ACTION,
        StageKind::Custom => cue_stage_kind::CUE_STAGE_CUSTOM,
    };
    let translated = cue_stage {
        name: copies.of(stage.name()),
        arguments: pointers.as_ptr(),
        argument_count: pointers.len(),
        kind: kind as u32,
        column: stage.column() as u32,
        builtin: std::ptr::null(),
        builtin_fault: std::ptr::null(),
    };
    match stage.as_builtin() {
        None => read(&translated),
        Some(Ok(builtin)) => {
            with_stage(builtin, &mut |&cue_stage { arguments, argument_count, kind, .. }| {
                let builtin = &cue_builtin_stage { arguments, argument_count, kind };
                read(&cue_stage { builtin, ..translated });
            })
        }
        Some(Err(error)) => {
            with_fault(&error, |builtin_fault| read(&cue_stage { builtin_fault, ..translated }))
        }
    }
}

fn with_fault(error: &ActionError, read: impl FnOnce(&cue_diagnostic)) {
    let mut copies = Copies::default();
    let unplaced = Diagnostic::unplaced(Severity::Error, "bad-action", error.message());
    let (line, column) = (1, error.column() as u32);
    read(&cue_diagnostic { line, column, ..cue_diagnostic::new(&unplaced, &mut copies) });
}

fn refuse(error: &ActionError, visit: cue_diagnostic_visitor, user_data: *mut c_void) -> Failure {
    if let Some(visit) = visit {
        with_fault(error, |fault| visit(user_data, fault));
    }
    invalid(error.to_string())
}

/// Visits the stages of an action line, none if it is blank. A line with no source starts from `self`.
/// The line of a loaded keyframe is already parsed, and is only looked up.
/// A faulty line goes to `visit_fault`, which may be null, and gives `CUE_ERROR_INVALID`.
///
/// Thread: any. Ownership: lent to the visitors.
#[unsafe(no_mangle)]
pub extern "C" fn cue_action_parse(
    line: Chars,
    visit: cue_stage_visitor,
    visit_fault: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let visit = required(visit, "visit")?;
        let parsed = ActionLine::parse(line.required("line")?)
            .map_err(|error| refuse(&error, visit_fault, user_data))?;
        for stage in parsed.stages() {
            with_stage(stage, &mut |stage| visit(user_data, stage));
        }
        Ok(())
    })
}

/// Checks an argument of a line's stage after the host has filled in its placeholders, and visits its
/// normal form. `stage_index` counts from 0. Faults are reported as by `cue_action_parse`.
///
/// Thread: any. Ownership: lent to the visitors.
#[unsafe(no_mangle)]
pub extern "C" fn cue_action_resolve(
    line: Chars,
    stage_index: usize,
    argument: Chars,
    filled_text: Chars,
    visit: cue_text_visitor,
    visit_fault: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    resolve((line, stage_index, |stage| stage), (argument, filled_text), visit, visit_fault, user_data)
}

/// Like `cue_action_resolve`, for the `builtin` of the stage where it has one.
///
/// Thread: any. Ownership: lent to the visitors.
#[unsafe(no_mangle)]
pub extern "C" fn cue_action_resolve_builtin(
    line: Chars,
    stage_index: usize,
    argument: Chars,
    filled_text: Chars,
    visit: cue_text_visitor,
    visit_fault: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    resolve(
        (line, stage_index, Stage::builtin_or_self),
        (argument, filled_text),
        visit,
        visit_fault,
        user_data,
    )
}

fn resolve(
    (line, stage_index, reading): (Chars, usize, fn(&Stage) -> &Stage),
    (argument, filled_text): (Chars, Chars),
    visit: cue_text_visitor,
    visit_fault: cue_diagnostic_visitor,
    user_data: *mut c_void,
) -> cue_status {
    export(|| {
        let refuse = |error| refuse(&error, visit_fault, user_data);
        let (argument, filled_text) = (argument.required("argument")?, filled_text.required("filled_text")?);
        let parsed = ActionLine::parse(line.required("line")?).map_err(refuse)?;
        let stage = parsed.stages().get(stage_index).map(reading);
        let stage = stage.ok_or_else(|| invalid(format!("the line has no stage at index {stage_index}")))?;
        visit_texts([stage.resolve_argument(argument, filled_text).map_err(refuse)?], visit, user_data)
    })
}

/// Visits the names of all built-in stages, so that a host can check that it handles each.
///
/// Thread: any. Ownership: lent to `visit`.
#[unsafe(no_mangle)]
pub extern "C" fn cue_list_builtin_stages(visit: cue_text_visitor, user_data: *mut c_void) -> cue_status {
    export(|| visit_texts(Stage::builtin_names(), visit, user_data))
}
