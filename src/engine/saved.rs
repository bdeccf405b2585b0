//! The bytes of a saved entity: a version, the entity in postcard's encoding, and a checksum.
//!
//! The order and types of the fields are version 1. A change to them needs a new version, and a reader for this one.

use serde::{Deserialize, Serialize};

use super::error::Error;
use crate::limits::MAX_SAVED_BYTES;
use crate::machine::{Finite, SavedMachine};
use crate::timeline::{SavedCursor, Speed};

const VERSION: u8 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct SavedEntity {
    pub(super) age_ticks: u32,
    pub(super) random_state: [u8; 8],
    /// The names of the owners that the rest refers to by position.
    pub(super) owners: Vec<String>,
    pub(super) choice: SavedChoice,
    /// A choice that waits for the old model's outro.
    pub(super) next_choice: Option<SavedChoice>,
    /// The bits of each variable's key and value.
    pub(super) variables: Vec<([u8; 8], u64)>,
    /// The strings that the host has put in variables, each with its variable's key.
    pub(super) texts: Vec<([u8; 8], String)>,
    pub(super) machine: Option<SavedMachine>,
    pub(super) playbacks: Vec<SavedPlayback>,
    pub(super) waiting: Vec<SavedPlayback>,
}

/// A name, and the position of its owner's, if the owner has one.
pub(super) type SavedName = (String, Option<u32>);

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct SavedChoice {
    pub(super) controller: Option<SavedName>,
    pub(super) model: Option<SavedName>,
    /// Each state with its clip.
    pub(super) remaps: Vec<(String, String)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedPlayback {
    pub(super) animation: SavedName,
    /// `None` is `main`.
    pub(super) channel: Option<String>,
    /// A position in `LoopMode::ALL`, if it is not the animation's own mode.
    pub(super) loop_mode: Option<u8>,
    pub(super) cursor: SavedCursor,
    pub(super) speed: Speed,
    pub(super) blend_ticks: Finite,
    pub(super) keep_ticks: Option<u32>,
    pub(super) age_ticks: u32,
    pub(super) is_paused: bool,
    pub(super) has_jumped: bool,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (xxhash_rust::xxh3::xxh3_64(bytes) as u32).to_le_bytes()
}

pub(crate) fn with_checksum(mut content: Vec<u8>) -> Vec<u8> {
    content.extend(checksum(&content));
    content
}

impl SavedEntity {
    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let bytes =
            with_checksum(postcard::to_extend(self, vec![VERSION]).expect("every field has an encoding"));
        check_size(&bytes)?;
        Ok(bytes)
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_size(bytes)?;
        let damaged = || Error::Invalid("the saved entity is damaged".into());
        let (content, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        match content.split_first().filter(|_| *sum == checksum(content)) {
            Some((&VERSION, fields)) => match postcard::take_from_bytes(fields) {
                Ok((entity, [])) => Ok(entity),
                _ => Err(damaged()),
            },
            Some((&version, _)) if version > VERSION => Err(Error::Invalid(format!(
                "the entity was saved in version {version} of the format, and this Cueline reads version {VERSION}"
            ))),
            _ => Err(damaged()),
        }
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MAX_SAVED_BYTES {
        return Err(Error::Limit(format!("a saved entity has at most {MAX_SAVED_BYTES} bytes")));
    }
    Ok(())
}
