//! The bones that a file names. Whether one exists shows only once every file is read.

use super::{Report, SourceLocation};
use crate::limits::MAX_DIAGNOSTICS;

pub(in crate::format) struct BoneUse {
    pub(in crate::format) name: String,
    pub(in crate::format) location: SourceLocation,
    /// The model and the clip whose keyframe names it, if they are known.
    pub(in crate::format) clip: Option<(String, String)>,
}

impl Report {
    pub(in crate::format) fn use_bone(&mut self, name: &str, location: &SourceLocation) {
        if self.bone_uses.len() < 10 * MAX_DIAGNOSTICS {
            self.bone_uses.push(BoneUse { name: name.to_owned(), location: location.detached(), clip: None });
        }
    }

    /// Says which clip the uses belong to, from position `first` in `bone_uses` on.
    pub(in crate::format) fn assign_bone_uses(&mut self, first: usize, model: &str, clip: &str) {
        self.bone_uses[first..].iter_mut().for_each(|it| it.clip = Some((model.to_owned(), clip.to_owned())));
    }
}
