//! A named set of clips.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::fingerprint;
use crate::format::diagnostics::{Report, SourceLocation};
use crate::model::Skeleton;
use crate::spelling::nearest;
use crate::text::Text;
use crate::timeline::Animation;

/// How many trailing segments a short form may have.
const MAX_SHORT_SEGMENTS: usize = 16;

#[derive(Debug)]
pub(crate) struct Model {
    name: Text,
    clips: IndexMap<Box<str>, Arc<Animation>>,
    /// The index of the clip that ends in these dotted segments, or `None` if several do.
    short_forms: FxHashMap<Box<str>, Option<usize>>,
    pub(crate) skeleton: Option<Arc<Skeleton>>,
    fingerprint: u64,
}

impl Model {
    /// Of two clips with one name, the later counts.
    pub(in crate::format) fn new<'a>(
        name: &str,
        clips: impl IntoIterator<Item = (&'a str, &'a Arc<Animation>)>,
    ) -> Self {
        let clips: IndexMap<Box<str>, _> =
            clips.into_iter().map(|(name, clip)| (name.into(), clip.clone())).collect();
        let mut short_forms = FxHashMap::default();
        for (index, name) in clips.keys().enumerate() {
            for form in short_forms_of(name) {
                short_forms.entry(form.into()).and_modify(|only| *only = None).or_insert(Some(index));
            }
        }
        let fingerprint = fingerprint((name, clips.values().map(|clip| clip.serial).collect::<Vec<_>>()));
        Self { name: name.into(), clips, short_forms, skeleton: None, fingerprint }
    }

    pub(in crate::format) fn with_skeleton(self, skeleton: Option<Arc<Skeleton>>) -> Self {
        let fingerprint = fingerprint((self.fingerprint, skeleton.as_ref().map(Arc::as_ptr)));
        Self { skeleton, fingerprint, ..self }
    }

    pub(in crate::format) fn of_clips(
        name: &str,
        clips: &[Arc<Animation>],
        skeleton: Option<Arc<Skeleton>>,
    ) -> Arc<Self> {
        Arc::new(Self::new(name, clips.iter().map(|clip| (clip.clip(), clip))).with_skeleton(skeleton))
    }

    /// A copy whose clips have ids under another model name.
    pub(in crate::format) fn renamed(&self, name: &str) -> Self {
        let rename = |(clip_name, clip): (&str, &Arc<Animation>)| {
            Arc::new(Animation { id: format!("{name}/{clip_name}").as_str().into(), ..clip.variant() })
        };
        let clips: Vec<_> = self.clips().map(rename).collect();
        Self::new(name, self.clip_names().zip(&clips)).with_skeleton(self.skeleton.clone())
    }

    /// The clips of all the parts, and the last skeleton.
    pub(in crate::format) fn merged(name: &str, parts: &[&Arc<Self>]) -> Arc<Self> {
        if let [only] = parts {
            return Arc::clone(only);
        }
        let skeleton = parts.iter().rev().find_map(|part| part.skeleton.clone());
        Arc::new(Self::new(name, parts.iter().flat_map(|part| part.clips())).with_skeleton(skeleton))
    }

    pub(crate) fn name(&self) -> &Text {
        &self.name
    }

    /// Finds a clip by its full name, or by last dotted segments that only it has.
    pub(crate) fn clip(&self, name: &str) -> Option<&Arc<Animation>> {
        self.clips.get(name).or_else(|| Some(&self.clips[(*self.short_forms.get(name)?)?]))
    }

    /// The clips that a name could equally mean if `clip` does not find it, or else the nearest name.
    pub(crate) fn candidates(&self, name: &str) -> Vec<&str> {
        if self.short_forms.contains_key(name) {
            return self.clip_names().filter(|clip| short_forms_of(clip).any(|form| form == name)).collect();
        }
        nearest(name, self.spellings()).into_iter().collect()
    }

    pub(crate) fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(|name| &**name)
    }

    /// Every name that `clip` finds.
    pub(in crate::format) fn spellings(&self) -> impl Iterator<Item = &str> {
        let unambiguous = self.short_forms.iter().filter(|(_, only)| only.is_some()).map(|(form, _)| &**form);
        self.clip_names().chain(unambiguous)
    }

    pub(in crate::format) fn clips(&self) -> impl Iterator<Item = (&str, &Arc<Animation>)> {
        self.clips.iter().map(|(name, clip)| (&**name, clip))
    }

    /// Equal for two models with the same name and the very same clips and skeleton.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Warns at `place` that `name` is missing or ambiguous. `consequence` finishes the sentence.
    pub(in crate::format) fn warn_of_missing_clip(
        &self,
        name: &str,
        consequence: &str,
        location: &SourceLocation,
        report: &mut Report,
    ) {
        let fault = if self.short_forms.contains_key(name) { "several clips that end in" } else { "no clip" };
        let message = format!("the model `{}` has {fault} `{name}`, {consequence}", self.name);
        report.warning(location, "unknown-clip", message).one_of(|| self.candidates(name));
    }
}

pub(in crate::format) fn short_forms_of(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('.').take(MAX_SHORT_SEGMENTS).map(|(dot, _)| &name[dot + 1..])
}
