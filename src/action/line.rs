//! The parsed form of a line.

use std::ops::Range;
use std::sync::Arc;

use super::builtin::{BUILTINS, Builtin};
use super::error::Span;
use super::{ActionError, cache, parser};

/// A pipeline of stages: a source picks targets, gates narrow or delay them, actions act on them.
///
/// ```
/// let line = cueline::ActionLine::parse("nearby radius=4 | chance 25% | ignite")?;
/// let [_, chance, ignite] = line.stages() else { unreachable!() };
/// assert_eq!(chance.argument("chance"), Some("0.25"));
/// assert_eq!(ignite.argument("duration"), Some("100"));
/// # Ok::<(), cueline::ActionError>(())
/// ```
#[derive(Debug)]
pub struct ActionLine {
    text: Box<str>,
    stages: Box<[Stage]>,
}

impl ActionLine {
    /// Parses a line and checks its built-in stages.
    ///
    /// While anyone holds the result, parsing the same text again returns the same object.
    ///
    /// # Errors
    ///
    /// The first fault in the line, with its column. An unknown stage is not one: see
    /// [`StageKind::Custom`].
    pub fn parse(text: &str) -> Result<Arc<Self>, ActionError> {
        if let Some(line) = cache::shared().get(text) {
            return Ok(line);
        }
        let stages = parser::parse(text)?.into();
        Ok(cache::shared().insert(Self { text: text.into(), stages }))
    }

    /// The line as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The stages as written, none for a blank line or a `#` comment. A line with no source
    /// starts from `self`.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// Each stage that names a bone or a locator, with that name.
    pub(crate) fn bones(&self) -> impl Iterator<Item = (&Stage, &str)> {
        self.stages().iter().filter_map(|stage| Some((stage, stage.argument("bone")?)))
    }
}

/// The role of a stage in its line.
#[derive(Copy, Clone, Debug, Eq, PartialEq, Hash)]
#[non_exhaustive]
pub enum StageKind {
    /// Picks the targets.
    Source,
    /// Filters, orders or delays the targets.
    Gate,
    /// Does something to each target.
    Action,
    /// The host may know it; its arguments are as written. If the host does not, see [`Stage::as_builtin`].
    Custom,
}

/// What stands between two `|`: a name and its arguments.
#[derive(Debug)]
pub struct Stage {
    pub(super) name: Box<str>,
    pub(super) span: Span,
    pub(super) builtin: Option<&'static Builtin>,
    pub(super) arguments: Box<[Argument]>,
    pub(super) as_builtin: Option<Box<Result<Stage, ActionError>>>,
}

impl Stage {
    /// The names of all built-in stages, so that a host can check that it handles each.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        BUILTINS.iter().map(|builtin| builtin.name)
    }

    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The role of a built-in stage, or [`StageKind::Custom`].
    pub fn kind(&self) -> StageKind {
        self.builtin.map_or(StageKind::Custom, |builtin| builtin.kind)
    }

    /// A custom stage read as the built-in of the same name, for a host in which no plugin has that name.
    ///
    /// A built-in that is newer than the first release, such as `hitbox`, takes its name from nobody: it parses as
    /// [`StageKind::Custom`]. This gives it checked and with its defaults, or says why its arguments or its place
    /// do not fit. It is `None` for every other stage.
    ///
    /// ```
    /// let line = cueline::ActionLine::parse("cone radius=5 angle=90 | ignite")?;
    /// let cone = line.stages()[0].as_builtin().unwrap()?;
    /// assert_eq!((cone.kind(), cone.argument("limit")), (cueline::StageKind::Source, Some("0")));
    /// # Ok::<(), cueline::ActionError>(())
    /// ```
    pub fn as_builtin(&self) -> Option<Result<&Self, ActionError>> {
        self.as_builtin.as_deref().map(|reading| reading.as_ref().map_err(Clone::clone))
    }

    /// What it is where no plugin has its name, if it fits.
    pub(crate) fn builtin_or_self(&self) -> &Self {
        self.as_builtin().and_then(Result::ok).unwrap_or(self)
    }

    /// Where the name begins, in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.span.column
    }

    /// The arguments. Those of a built-in stage are in the order of its parameters, with defaults
    /// filled in, numbers brought within their ranges, durations as whole ticks, chances from 0 to 1
    /// and booleans as `true` or `false`. A value that holds a `%placeholder%` is left as written.
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    /// The value of the argument with this lower-case name.
    pub fn argument(&self, name: &str) -> Option<&str> {
        self.find(name).map(Argument::value)
    }

    /// Checks and normalises an argument after the host has filled in its placeholders.
    /// For a custom stage the text comes back unchanged.
    ///
    /// # Errors
    ///
    /// If the text does not suit the parameter, or a built-in stage has no such parameter.
    pub fn resolve_argument(&self, name: &str, filled_text: &str) -> Result<String, ActionError> {
        let Some(builtin) = self.builtin else {
            return Ok(filled_text.to_owned());
        };
        let span = self.find(name).map_or(&self.span, |argument| &argument.span);
        let parameter = builtin.parameter(name).map_err(|message| span.error(message))?;
        parameter.normalise(filled_text).map_err(|fault| span.error(fault.message))
    }

    /// The bytes of the name in its line.
    pub(crate) fn range(&self) -> Range<usize> {
        self.span.bytes.clone()
    }

    fn find(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|argument| *argument.name == *name)
    }
}

/// One value given to a stage.
#[derive(Debug)]
pub struct Argument {
    pub(super) name: Box<str>,
    pub(super) value: Box<str>,
    pub(super) span: Span,
}

impl Argument {
    /// The name, in lower case. Empty for a bare word given to a custom stage.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value, without its quotes and escapes.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// Where it begins, in characters, counting from 1. A default has the column of its stage.
    pub fn column(&self) -> usize {
        self.span.column
    }
}
