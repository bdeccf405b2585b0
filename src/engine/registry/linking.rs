//! A controller and a model, linked once and shared by every entity that has that pair.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Registry;
use crate::engine::error::Error;
use crate::engine::report::Report;
use crate::format::{
    EffectNames, LinkError, LinkRequest, Model, Remap, link, skeleton_of_entity, skeleton_of_model,
};
use crate::handle::OwnerId;
use crate::machine::CompiledMachine;
use crate::model::Skeleton;
use crate::text::Text;
use crate::timeline::{Animation, normalize_id};

/// Past this many linked controllers, those that no entity uses are dropped.
const CACHED_LINKS: usize = 1024;

/// A name, and the owner to whom it must mean something.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ScopedName {
    pub(crate) owner: OwnerId,
    pub(crate) name: Arc<str>,
}

/// The controller, model and remaps that the host asked for.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct ControllerChoice {
    pub(crate) controller: Option<ScopedName>,
    pub(crate) model: Option<ScopedName>,
    pub(crate) remaps: Vec<Remap>,
}

/// An id that a state's clip was looked up as, because the model has no such clip.
pub(crate) struct UsedDefinition {
    pub(crate) id: String,
    /// `None` while nobody has defined it.
    pub(crate) animation: Option<Arc<Animation>>,
    /// Whether a recording must spell it out.
    pub(crate) needs_inlining: bool,
}

/// What a choice comes to. An entity that has only a model has one too, with no machine.
#[derive(Default)]
pub(crate) struct LinkedController {
    pub(crate) choice: ControllerChoice,
    pub(crate) model: Option<Arc<Model>>,
    pub(crate) compiled: Option<Arc<CompiledMachine>>,
    pub(crate) skeleton: Option<Arc<Skeleton>>,
    /// Worded when an attach first asks for it, and set from the start if there is nothing to say.
    report: OnceLock<Report>,
    /// Sorted by id.
    pub(crate) definitions: Vec<UsedDefinition>,
    short_names: Option<Arc<Model>>,
    effect_names: Arc<EffectNames>,
    fingerprint: u64,
}

impl LinkedController {
    fn link(
        registry: &Registry,
        choice: ControllerChoice,
        fallback_model: Option<&Arc<Model>>,
    ) -> Result<Self, Error> {
        let find_model = |ScopedName { owner, name }: &ScopedName| {
            let found = registry.model(*owner, name).or(fallback_model).cloned();
            found.ok_or_else(|| Error::not_found("model", name, registry.model_names()))
        };
        let model = choice.model.as_ref().map(find_model).transpose()?;
        let libraries_of = |owner| Vec::from_iter(registry.libraries(owner).map(|library| &**library));
        let skeleton = model.as_ref().zip(choice.model.as_ref()).and_then(|(model, named)| {
            model.skeleton.clone().or_else(|| skeleton_of_model(model.name(), &libraries_of(named.owner)))
        });
        let Some(ScopedName { owner, name }) = &choice.controller else {
            return Ok(Self { choice, model, skeleton, ..Self::default() });
        };

        let libraries = libraries_of(*owner);
        let looked_up = RefCell::new(BTreeMap::new());
        let definition = &|name: &str| {
            let mut looked_up = looked_up.borrow_mut();
            let entry = looked_up.entry(normalize_id(name).into_owned());
            entry.or_insert_with_key(|id| registry.definition(*owner, id).cloned()).clone()
        };
        let request = LinkRequest {
            controller: name,
            model: model.as_deref(),
            remaps: &choice.remaps,
            definition,
            is_muted: true,
        };
        let output = link(&request, &libraries).map_err(|error| match error {
            LinkError::UnknownController { nearest } => {
                Error::not_found_with_hint("controller", name, nearest.as_deref())
            }
            LinkError::Refused(cause) => Error::Invalid(cause),
        })?;
        let compiled =
            CompiledMachine::compile(&output.spec, model.as_ref().map(|model| model.name().clone()))
                .map_err(Error::Limit)?;
        let definitions = looked_up.take().into_iter().map(|(id, animation)| UsedDefinition {
            needs_inlining: registry.needs_inlining(*owner, &id),
            id,
            animation,
        });
        Ok(Self {
            definitions: definitions.collect(),
            skeleton: skeleton.or_else(|| skeleton_of_entity(name, &libraries)),
            choice,
            model,
            compiled: Some(Arc::new(compiled)),
            report: if output.has_warnings { OnceLock::new() } else { Report::default().into() },
            short_names: output.short_names,
            effect_names: output.effect_names,
            fingerprint: output.fingerprint,
        })
    }

    /// The warnings of linking, such as of a clip that the model lacks.
    pub(crate) fn report(&self, registry: &Registry) -> Report {
        let word = || {
            let ScopedName { owner, name } = self.choice.controller.as_ref()?;
            let request = LinkRequest {
                controller: name,
                model: self.model.as_deref(),
                remaps: &self.choice.remaps,
                definition: &|name| registry.definition(*owner, &normalize_id(name)).cloned(),
                is_muted: false,
            };
            let libraries = Vec::from_iter(registry.libraries(*owner).map(|library| &**library));
            Some(Report(link(&request, &libraries).ok()?.warnings.into()))
        };
        self.report.get_or_init(|| word().unwrap_or_default()).clone()
    }

    /// What is left when the controller goes.
    pub(crate) fn without_controller(&self) -> Self {
        let choice = ControllerChoice { model: self.choice.model.clone(), ..ControllerChoice::default() };
        let skeleton = self.model.as_ref().and(self.skeleton.clone());
        Self { choice, model: self.model.clone(), skeleton, ..Self::default() }
    }

    pub(crate) fn asks_for_pose(&self) -> bool {
        self.skeleton.is_some() && self.compiled.as_ref().is_some_and(|compiled| compiled.asks_for_pose)
    }

    pub(crate) fn model_name(&self) -> Option<&Text> {
        self.model.as_ref().map(|model| model.name())
    }

    /// A clip by the bare name that it has on this entity.
    pub(crate) fn clip(&self, name: &str) -> Option<&Arc<Animation>> {
        [&self.model, &self.short_names].into_iter().flatten().find_map(|model| model.clip(name.trim()))
    }

    /// The animation with its sounds and particles under the names that this entity maps them to.
    pub(crate) fn with_effect_names(&self, animation: Arc<Animation>) -> Arc<Animation> {
        animation.with_effect_names(|effect| self.effect_names.rename(effect)).map_or(animation, Arc::new)
    }

    pub(crate) fn has_same_definitions(&self, other: &Self) -> bool {
        let serial = |used: &UsedDefinition| used.animation.as_ref().map(|animation| animation.serial);
        self.definitions.iter().map(serial).eq(other.definitions.iter().map(serial))
    }

    /// Whether the controller and the model are the very same.
    pub(crate) fn has_same_sources(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            && self.skeleton.as_ref().map(|it| it.fingerprint)
                == other.skeleton.as_ref().map(|it| it.fingerprint)
            && self.model.as_ref().map(Arc::as_ptr) == other.model.as_ref().map(Arc::as_ptr)
    }
}

#[derive(Default)]
pub(crate) struct LinkCache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    by_choice: FxHashMap<ControllerChoice, Arc<LinkedController>>,
    /// The size after the last sweep, so that sweeps stay rare however many entries are in use.
    swept_size: usize,
    /// The ids that have been looked up as definitions, also by links that have been swept.
    definition_ids: FxHashSet<String>,
}

impl LinkCache {
    /// Links a choice, unless that has been done. The model of `current` stays usable even if its file has gone.
    pub(crate) fn get(
        &self,
        registry: &Registry,
        choice: ControllerChoice,
        current: Option<&LinkedController>,
    ) -> Result<Arc<LinkedController>, Error> {
        if let Some(cached) = self.0.lock().by_choice.get(&choice) {
            return Ok(cached.clone());
        }
        let kept_model =
            current.filter(|current| current.choice.model == choice.model).and_then(|it| it.model.as_ref());
        let is_orphan =
            choice.model.as_ref().is_some_and(|model| registry.model(model.owner, &model.name).is_none());
        let linked = Arc::new(LinkedController::link(registry, choice, kept_model)?);
        self.0.lock().definition_ids.extend(linked.definitions.iter().map(|used| used.id.clone()));
        Ok(if is_orphan { linked } else { self.insert(linked) })
    }

    pub(in crate::engine) fn insert(&self, linked: Arc<LinkedController>) -> Arc<LinkedController> {
        let mut entries = self.0.lock();
        if entries.by_choice.len() >= entries.swept_size * 2 + CACHED_LINKS {
            entries.by_choice.retain(|_, linked| Arc::strong_count(linked) > 1);
            entries.swept_size = entries.by_choice.len();
        }
        entries.by_choice.entry(linked.choice.clone()).or_insert(linked).clone()
    }

    /// Whether a link may have to change with the definition of this id.
    pub(crate) fn depends_on(&self, definition_id: &str) -> bool {
        self.0.lock().definition_ids.contains(definition_id)
    }

    /// Empties the cache. Returns what it held, to be dropped once no lock is held.
    pub(crate) fn take(&self) -> impl Sized + use<> {
        std::mem::take(&mut *self.0.lock())
    }
}
