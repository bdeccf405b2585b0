//! The integers that a C host holds.

use super::arguments::invalid;
use crate::boundary::Failure;
use crate::handle::Serial;
use crate::molang::Key;
use crate::{EntityId, Error, Fact, OwnerId, PlaybackId};

/// A registry of animations and controllers, and the entities that play them.
pub type cue_engine = u64;
/// What one owner thread steps its entities with, and reads their events from.
pub type cue_batch = u64;
/// A plugin or module that owns definitions and playbacks in one engine.
pub type cue_owner = u64;
/// An entity of one engine.
pub type cue_entity = u64;
/// One registration of a definition.
pub type cue_registration = u64;
/// The name of a fact as a number, the same in every engine.
pub type cue_fact = u64;
/// The name of a bone or a locator as a number, the same in every model and engine.
pub type cue_bone = u64;

/// One run of an animation on one entity, from its play event to its stop. Its layout is final.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct cue_playback {
    /// The entity that it plays on.
    pub entity: cue_entity,
    /// Tells that entity's playbacks apart. 0 stands for no playback.
    pub serial: u64,
}

impl From<PlaybackId> for cue_playback {
    fn from(id: PlaybackId) -> Self {
        Self { entity: id.entity.0, serial: id.serial.0.into() }
    }
}

impl From<cue_playback> for PlaybackId {
    fn from(playback: cue_playback) -> Self {
        let serial = u32::try_from(playback.serial).map_or(Serial::NONE, Serial);
        Self { entity: EntityId(playback.entity), serial }
    }
}

pub(in crate::ffi) fn owner_id(owner: cue_owner) -> Result<OwnerId, Error> {
    u32::try_from(owner).map(OwnerId).map_err(|_| Error::UnknownOwner)
}

pub(in crate::ffi) fn fact_of(fact: cue_fact) -> Result<Fact, Failure> {
    match fact {
        0 => Err(invalid("0 is not a fact; get one from `cue_fact_named`".into())),
        bits => Ok(Fact(Key::from_bits(bits))),
    }
}
