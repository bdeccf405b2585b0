//! The bones, animations and states that a file names. Whether one exists shows only once every file is read.

use super::{Report, SourceLocation};
use crate::limits::MAX_DIAGNOSTICS;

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

impl Report {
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
