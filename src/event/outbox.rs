//! Events that wait with their entity for its next step.

use std::sync::Arc;

use super::note::Holder;
use super::{Note, Sink};
use crate::handle::Serial;
use crate::text::Text;
use crate::timeline::Animation;

/// A commanded play holds no animation, which spares it a reference count that all threads share. Its playback has
/// one until it is stopped, and then its stop does, further on in the same outbox.
pub(crate) type WaitingNote = Note<Option<Arc<Animation>>, Text>;

/// One word while it has no room.
#[derive(Debug, Default)]
#[expect(clippy::box_collection, reason = "an empty outbox is part of every entity")]
pub(crate) struct Outbox(pub(super) Option<Box<Vec<WaitingNote>>>);

impl Outbox {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |notes| notes.len())
    }

    /// Whether it holds memory, as it does from its first note until it is dropped.
    #[inline]
    pub(crate) fn has_room(&self) -> bool {
        self.0.is_some()
    }

    /// Finds room first, so that the note is built where it will lie.
    #[inline(always)]
    pub(crate) fn push(&mut self, note: impl FnOnce() -> WaitingNote) {
        self.0.get_or_insert_default().extend(std::iter::once_with(note));
    }
}

/// The animation of the playback with that serial, if its stop is among `notes`.
#[inline]
pub(super) fn stopped_animation(notes: &[WaitingNote], serial: Serial) -> Option<&Arc<Animation>> {
    notes.iter().find_map(|note| match note {
        Note::Stop { subject, .. } if subject.serial == serial => subject.animation.as_ref(),
        _ => None,
    })
}

struct Cloner;

impl Holder<&Arc<Animation>, &Text> for Cloner {
    type Animation = Option<Arc<Animation>>;
    type Text = Text;

    fn animation(&mut self, animation: &Arc<Animation>, _: Serial) -> Option<Arc<Animation>> {
        Some(animation.clone())
    }

    fn text(&mut self, text: &Text) -> Text {
        text.clone()
    }
}

impl Sink for Outbox {
    fn emit(&mut self, note: Note<&Arc<Animation>, &Text>) {
        self.push(|| note.held_by(&mut Cloner));
    }
}
