//! Events that wait with their entity for its next step.

use std::collections::VecDeque;
use std::sync::Arc;

use super::raw::Converter;
use super::{RawEvent, Sink};
use crate::handle::Serial;
use crate::text::Text;
use crate::timeline::Animation;

type OwnedEvent = RawEvent<Arc<Animation>, Text>;

/// The events of the calls since an entity's last step, oldest first. It is one word while it is empty.
#[derive(Debug, Default)]
#[expect(clippy::box_collection, reason = "an empty outbox is part of every entity")]
pub(crate) struct Outbox(Option<Box<VecDeque<OwnedEvent>>>);

impl Outbox {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |events| events.len())
    }

    /// Takes out the changes of a playback, which a newer one is about to outdate.
    pub(crate) fn forget_changes(&mut self, serial: Serial) {
        let is_outdated = |event: &OwnedEvent| matches!(event, RawEvent::Change { subject, .. } if subject.serial == serial);
        self.0.iter_mut().for_each(|events| events.retain(|event| !is_outdated(event)));
    }

    /// Hands every event to `sink`. Each leaves the outbox only once it has arrived, so a panic loses none.
    #[inline]
    pub(crate) fn drain_into(&mut self, sink: &mut impl Sink) {
        let Some(events) = &mut self.0 else { return };
        while let Some(event) = events.front() {
            sink.emit(event.convert(&mut ToBorrowed));
            events.pop_front();
        }
        self.0 = None;
    }
}

impl Sink for Outbox {
    fn emit(&mut self, event: RawEvent<&Arc<Animation>, &Text>) {
        self.0.get_or_insert_default().push_back(event.convert(&mut ToOwned));
    }
}

struct ToOwned;

impl Converter<'_, &Arc<Animation>, &Text> for ToOwned {
    type Animation = Arc<Animation>;
    type Text = Text;

    fn animation(&mut self, animation: &&Arc<Animation>) -> Arc<Animation> {
        Arc::clone(animation)
    }

    fn text(&mut self, text: &&Text) -> Text {
        Text::clone(text)
    }
}

struct ToBorrowed;

impl<'a> Converter<'a, Arc<Animation>, Text> for ToBorrowed {
    type Animation = &'a Arc<Animation>;
    type Text = &'a Text;

    fn animation(&mut self, animation: &'a Arc<Animation>) -> Self::Animation {
        animation
    }

    fn text(&mut self, text: &'a Text) -> Self::Text {
        text
    }
}
