//! The bones, animations, states and effects that a file names. Whether one works shows only once every file is read.

use super::{Report, SourceLocation};
use crate::limits::MAX_DIAGNOSTICS;
use crate::timeline::EffectKind;

/// How many uses of each kind are checked in one file.
const MAX_USES: usize = 10 * MAX_DIAGNOSTICS;

pub(in crate::format) struct BoneUse {
    pub(in crate::format) name: String,
    pub(in crate::format) location: SourceLocation,
    /// The model and the clip whose keyframe names it, if they are known.
    pub(in crate::format) clip: Option<(String, String)>,
}

/// What an action line plays or enters.
pub(in crate::format) struct NameUse {
    pub(in crate::format) name: String,
    pub(in crate::format) location: SourceLocation,
    pub(in crate::format) is_state: bool,
}

/// Something that a file asks of the server.
pub(in crate::format) struct EffectUse {
    pub(in crate::format) used: Used,
    pub(in crate::format) location: SourceLocation,
}

#[derive(PartialEq)]
pub(in crate::format) enum Used {
    /// A sound or a particle, as the host gets it.
    Name(EffectKind, String),
    /// A sound or a particle that a Bedrock entity may map to another name.
    ShortName(EffectKind, String),
    Command(String),
    Action {
        name: String,
        entity_type: Option<String>,
    },
}

impl Report {
    pub(in crate::format) fn use_effect(&mut self, used: Used, location: &SourceLocation) {
        let is_name = matches!(used, Used::Name(..) | Used::ShortName(..));
        if self.effect_uses.len() < MAX_USES
            && !(is_name && self.effect_uses.iter().any(|it| it.used == used))
        {
            self.effect_uses.push(EffectUse { used, location: location.detached() });
        }
    }

    pub(in crate::format) fn use_name(&mut self, name: &str, is_state: bool, location: &SourceLocation) {
        if self.name_uses.len() < MAX_USES {
            self.name_uses.push(NameUse { name: name.to_owned(), location: location.detached(), is_state });
        }
    }

    pub(in crate::format) fn use_bone(&mut self, name: &str, location: &SourceLocation) {
        if self.bone_uses.len() < MAX_USES {
            self.bone_uses.push(BoneUse { name: name.to_owned(), location: location.detached(), clip: None });
        }
    }

    /// Says which clip the uses belong to, from position `first` in `bone_uses` on.
    pub(in crate::format) fn assign_bone_uses(&mut self, first: usize, model: &str, clip: &str) {
        self.bone_uses[first..].iter_mut().for_each(|it| it.clip = Some((model.to_owned(), clip.to_owned())));
    }
}
