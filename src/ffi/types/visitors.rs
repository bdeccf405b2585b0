//! Hands texts, diagnostics and animations to the host's visitors.

use std::ffi::c_void;
use std::ptr;

use super::arguments::{Chars, Growing, required};
use crate::boundary::{Coded, Failure};
use crate::text::Text;
use crate::{Animation, Diagnostic, Keyframe};

/// Receives a name, or a whole document.
pub type cue_text_visitor = Option<extern "C" fn(user_data: *mut c_void, text: Chars)>;
/// Receives a problem.
pub type cue_diagnostic_visitor = Option<extern "C" fn(user_data: *mut c_void, diagnostic: &cue_diagnostic)>;
/// Receives an animation.
pub type cue_animation_visitor = Option<extern "C" fn(user_data: *mut c_void, animation: &cue_animation)>;

/// NUL-terminated copies of strings, which last as long as this does.
#[derive(Default)]
pub(in crate::ffi) struct Copies(Vec<Text>);

impl Copies {
    pub(in crate::ffi) fn of(&mut self, text: &str) -> Chars {
        let copy = Text::new(text);
        let chars = Chars::terminated(&copy);
        self.0.push(copy);
        chars
    }

    pub(in crate::ffi) fn of_optional(&mut self, text: Option<&str>) -> Chars {
        text.map_or(Chars::NULL, |text| self.of(text))
    }
}

pub(in crate::ffi) fn visit_texts(
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    visit: cue_text_visitor,
    user_data: *mut c_void,
) -> Result<(), Failure> {
    let visit = required(visit, "visit")?;
    for text in texts {
        visit(user_data, Chars::terminated(&Text::new(text.as_ref())));
    }
    Ok(())
}

/// The host indexes nested lists through pointers, so that their elements can grow.
pub(in crate::ffi) fn pointers_to<T>(elements: &[T]) -> Vec<*const T> {
    elements.iter().map(ptr::from_ref).collect()
}

/// A problem in a file, a definition or an action line.
#[repr(C)]
pub struct cue_diagnostic {
    /// A stable name for the kind of problem, such as "unknown-key".
    pub code: Chars,
    /// The cause, without the place.
    pub message: Chars,
    /// What to do about it. May be null.
    pub suggestion: Chars,
    /// The path as it was given. May be null.
    pub file: Chars,
    /// All of this as a compiler would show it, on several lines.
    pub rendered: Chars,
    /// A `cue_severity`.
    pub severity: u32,
    /// Counts from 1; 0 if there is no place.
    pub line: u32,
    /// In characters. Counts from 1; 0 if there is no place.
    pub column: u32,
}

impl cue_diagnostic {
    pub(in crate::ffi) fn new(diagnostic: &Diagnostic, copies: &mut Copies) -> Self {
        Self {
            code: copies.of(diagnostic.code()),
            message: copies.of(diagnostic.message()),
            suggestion: copies.of_optional(diagnostic.suggestion()),
            file: copies.of_optional(diagnostic.file()),
            rendered: copies.of(&diagnostic.to_string()),
            severity: diagnostic.severity().code(),
            line: diagnostic.line().unwrap_or(0),
            column: diagnostic.column().unwrap_or(0),
        }
    }
}

pub(in crate::ffi) fn visit_diagnostics(
    found: &[Diagnostic],
    visit: cue_diagnostic_visitor,
    user_data: *mut c_void,
) {
    let Some(visit) = visit else { return };
    for diagnostic in found {
        visit(user_data, &cue_diagnostic::new(diagnostic, &mut Copies::default()));
    }
}

/// A labelled moment of an animation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cue_keyframe {
    /// From the start. It may have a fraction.
    pub tick: f64,
    /// May be empty. The host may give null for that.
    pub label: Chars,
    /// An action line as it was written, for `cue_action_parse`. May be empty. The host may give null for that.
    pub action: Chars,
}

impl Growing for cue_keyframe {}

impl From<&Keyframe> for cue_keyframe {
    fn from(keyframe: &Keyframe) -> Self {
        let (label, action) =
            (Chars::terminated(keyframe.label()), Chars::terminated(keyframe.action_text()));
        Self { tick: keyframe.tick(), label, action }
    }
}

/// An animation as the engine plays it: a registered definition, or a clip of a model.
#[repr(C)]
pub struct cue_animation {
    /// A definition's id, `model/clip` for a commanded clip, or the name that a state wrote.
    pub id: Chars,
    /// The name to pass to a renderer.
    pub clip: Chars,
    /// The length of one pass.
    pub duration_ticks: f64,
    /// In the order they fire.
    pub keyframes: *const *const cue_keyframe,
    pub keyframe_count: usize,
    /// A `cue_loop_mode`.
    pub loop_mode: u32,
    /// A `cue_priority`.
    pub priority: u32,
    /// A `cue_conflict_policy`.
    pub conflict_policy: u32,
}

pub(in crate::ffi) fn with_animation(animation: &Animation, read: impl FnOnce(&cue_animation)) {
    let keyframes: Vec<_> = animation.keyframes().map(cue_keyframe::from).collect();
    let pointers = pointers_to(&keyframes);
    read(&cue_animation {
        id: Chars::terminated(animation.id()),
        clip: Chars::terminated(animation.clip()),
        duration_ticks: animation.duration_ticks(),
        keyframes: pointers.as_ptr(),
        keyframe_count: pointers.len(),
        loop_mode: animation.loop_mode().code(),
        priority: animation.priority().code(),
        conflict_policy: animation.conflict_policy().code(),
    });
}
