//! A controller and a model, linked once and shared by every entity that has that pair.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Engine, Error, Registry, Report};
use crate::format::{EffectNames, LinkError, LinkRequest, Model, Remap, link};
use crate::handle::OwnerId;
use crate::machine::Rig;
use crate::text::Text;
use crate::timeline::Animation;

/// Past this many bindings, those that no entity uses are dropped.
const CACHED_BINDINGS: usize = 1024;

/// A name, and the owner to whom it must mean something.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Reference {
    pub(super) owner: OwnerId,
    pub(super) name: Arc<str>,
}

/// What the host asked for.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub(super) controller: Option<Reference>,
    pub(super) model: Option<Reference>,
    pub(super) remaps: Vec<Remap>,
}

#[derive(Default)]
pub(super) struct Binding {
    pub(super) choice: Choice,
    pub(super) model: Option<Arc<Model>>,
    pub(super) rig: Option<Arc<Rig>>,
    pub(super) report: Report,
    short_names: Option<Arc<Model>>,
    effect_names: Arc<EffectNames>,
    fingerprint: u64,
}

impl Binding {
    fn link(registry: &Registry, choice: Choice, fallback_model: Option<&Arc<Model>>) -> Result<Self, Error> {
        let find_model = |Reference { owner, name }: &Reference| {
            let found = registry.model(*owner, name).or(fallback_model).cloned();
            found.ok_or_else(|| Error::not_found("model", name, registry.model_names()))
        };
        let model = choice.model.as_ref().map(find_model).transpose()?;
        let Some(Reference { owner, name }) = &choice.controller else {
            return Ok(Self { choice, model, ..Self::default() });
        };

        let libraries: Vec<_> = registry.libraries(*owner).map(|library| &**library).collect();
        let request = LinkRequest { controller: name, model: model.as_deref(), remaps: &choice.remaps };
        let linked = link(&request, &libraries).map_err(|error| match error {
            LinkError::UnknownController { nearest } => {
                Error::not_found_with_hint("controller", name, nearest.as_deref())
            }
            LinkError::Refused(cause) => Error::Invalid(cause),
        })?;
        let rig = Rig::compile(&linked.spec, model.as_ref().map(|model| model.name().clone()))
            .map_err(Error::Limit)?;
        Ok(Self {
            choice,
            model,
            rig: Some(Arc::new(rig)),
            report: Report(linked.warnings.into()),
            short_names: linked.short_names,
            effect_names: linked.effect_names,
            fingerprint: linked.fingerprint,
        })
    }

    /// What is left when the controller goes.
    pub(super) fn without_controller(&self) -> Self {
        let choice = Choice { model: self.choice.model.clone(), ..Choice::default() };
        Self { choice, model: self.model.clone(), ..Self::default() }
    }

    pub(super) fn model_name(&self) -> Option<&Text> {
        self.model.as_ref().map(|model| model.name())
    }

    /// A clip by the bare name that it has on this entity.
    pub(super) fn clip(&self, name: &str) -> Option<&Arc<Animation>> {
        [&self.model, &self.short_names].into_iter().flatten().find_map(|model| model.clip(name.trim()))
    }

    /// The animation with its sounds and particles under the names that this entity maps them to.
    pub(super) fn with_effect_names(&self, animation: Arc<Animation>) -> Arc<Animation> {
        animation.with_effect_names(|effect| self.effect_names.rename(effect)).map_or(animation, Arc::new)
    }

    fn has_same_sources(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            && self.model.as_ref().map(Arc::as_ptr) == other.model.as_ref().map(Arc::as_ptr)
    }
}

#[derive(Default)]
pub(super) struct BindingCache {
    by_choice: FxHashMap<Choice, Arc<Binding>>,
    /// The size after the last sweep, so that sweeps stay rare however many bindings are in use.
    swept_size: usize,
}

impl BindingCache {
    fn insert(&mut self, binding: Binding) -> Arc<Binding> {
        if self.by_choice.len() >= self.swept_size * 2 + CACHED_BINDINGS {
            self.by_choice.retain(|_, binding| Arc::strong_count(binding) > 1);
            self.swept_size = self.by_choice.len();
        }
        self.by_choice.entry(binding.choice.clone()).or_insert_with(|| Arc::new(binding)).clone()
    }
}

impl Engine {
    /// `current` is the entity's binding, whose model stays usable even if its file has gone.
    pub(super) fn bind(
        &self,
        registry: &Registry,
        choice: Choice,
        current: Option<&Binding>,
    ) -> Result<Arc<Binding>, Error> {
        if let Some(cached) = self.0.bindings.lock().by_choice.get(&choice) {
            return Ok(cached.clone());
        }
        let kept_model =
            current.filter(|current| current.choice.model == choice.model).and_then(|it| it.model.as_ref());
        let is_orphan =
            choice.model.as_ref().is_some_and(|model| registry.model(model.owner, &model.name).is_none());
        let binding = Binding::link(registry, choice, kept_model)?;
        Ok(if is_orphan { Arc::new(binding) } else { self.0.bindings.lock().insert(binding) })
    }

    /// Moves entities on to the current version of their controller and model. The loading lock is held.
    pub(super) fn refresh_bindings(&self) {
        let _outdated = {
            // Waits for any call that has taken an outdated binding, so that the walk finds it on its entity.
            let _no_call_under_way = self.0.registry.write();
            std::mem::take(&mut *self.0.bindings.lock())
        };
        // Holding each old binding keeps its address from being reused during the walk.
        let mut successors: FxHashMap<*const Binding, (Arc<Binding>, Option<Arc<Binding>>)> =
            FxHashMap::default();
        for id in self.0.slots.entities() {
            while let Ok(Some(old)) = self.inspect(id, |entity, _| entity.latest_binding().cloned()) {
                let (_, successor) = successors.entry(Arc::as_ptr(&old)).or_insert_with(|| {
                    let new = self.bind(&self.0.registry.read(), old.choice.clone(), Some(&old));
                    (old.clone(), new.ok().filter(|new| !new.has_same_sources(&old)))
                });
                let Some(new) = successor else { break };
                // If the host has rebound the entity meanwhile, look again.
                if self.edit(id, |entity| Ok(entity.reload(&old, new))) != Ok(false) {
                    break;
                }
            }
        }
    }
}
