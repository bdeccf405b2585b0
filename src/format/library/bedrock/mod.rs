//! Builds the machine of a Bedrock entity, or of a bare controller with a model.

mod geometry;
mod missing;
mod resolver;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Defined, Playable, Scope};
use crate::format::diagnostics::Report;
use crate::format::kinds;
use crate::format::kinds::bedrock::controllers::{Controller, State};
use crate::format::kinds::bedrock::entities::Role;
use crate::format::library::files::LoadedFile;
use crate::format::library::index::Index;
use crate::format::link::{LinkError, LinkRequest, Linked, Model, Remap, fingerprint, unknown_state};
use crate::format::read::{Located, Name};
use crate::machine::spec::{ActionSpec, ClipSpec, ContentSpec, LayerSpec, MachineSpec, PartSpec, StateSpec};
use crate::timeline::{Animation, Effect};
pub(super) use missing::Missing;
use resolver::{Resolver, Root};

pub(super) fn link_entity(
    id: &str,
    request: &LinkRequest<'_>,
    indexes: &[&Index],
) -> Result<Linked, LinkError> {
    let find = |role| indexes.iter().find_map(|index| index.catalog.entity(role, id));
    let visual = find(Role::Client).or_else(|| find(Role::Attachable));
    // Whatever is wrong with an entity has been reported by its load.
    let mut builder = Builder::new(request.remaps, Report::muted_if(true));
    let mut commandable = Vec::new();
    for entity in [visual, find(Role::Behaviour)].into_iter().flatten() {
        let resolver =
            Resolver { indexes, entity: Some(entity), model: request.model, definition: request.definition };
        builder.add(&resolver, &resolver.roots())?;
        builder.spec.initialize.extend_from_slice(&entity.item.initialize);
        builder.spec.each_step.extend_from_slice(&entity.item.pre_animation);
        builder.inputs.push(entity.file.fingerprint);
        commandable.extend(entity.item.short_names.values().filter_map(|short| {
            match resolver.of_entity(&short.name)? {
                Playable::Clip(clip) => Some((&*short.name, clip)),
                Playable::Controller(_) => None,
            }
        }));
    }
    // The clips go in reversed, so that the client entity wins a name that both entities use.
    let short_names = Model::new(id, commandable.iter().rev().map(|(name, clip)| (*name, clip)));
    builder.inputs.push(short_names.fingerprint());
    Ok(Linked {
        short_names: Some(Arc::new(short_names)),
        has_warnings: false,
        effect_names: visual.map(|entity| entity.item.effect_names.clone()).unwrap_or_default(),
        ..builder.finish()?
    })
}

pub(super) fn link_controller(
    id: &Located<String>,
    file: &Arc<LoadedFile>,
    controller: &Arc<Controller>,
    request: &LinkRequest<'_>,
    indexes: &[&Index],
) -> Result<Linked, LinkError> {
    let resolver = Resolver { indexes, entity: None, model: request.model, definition: request.definition };
    // Several models may each store a controller of this name.
    let models_own = resolver.of_model(id).filter(|playable| matches!(playable, Playable::Controller(_)));
    let playable = models_own.unwrap_or_else(|| Playable::Controller(Defined::new(file, controller)));
    let mut builder = Builder::new(request.remaps, Report::muted_if(request.is_muted));
    builder.add(&resolver, &[Root { name: &as_name(id), layer: id, gate: None, playable }])?;
    builder.finish()
}

/// Reports what attaching would find wrong with the entities of `file`, and with the controllers of a `.bbmodel`.
pub(super) fn check(file: &Arc<LoadedFile>, indexes: &[&Index], missing: &mut Missing, report: &mut Report) {
    let definition = &|name: &str| Index::definition(indexes, name).cloned();
    for (id, controller) in &file.content.controllers {
        let resolver = Resolver {
            indexes,
            entity: None,
            model: file.content.models.first().map(|model| &**model),
            definition,
        };
        let outcome = match controller {
            kinds::Controller::Entity(entity) => {
                let winner = indexes.first().and_then(|own| own.catalog.entity(entity.role, id));
                if let Some(winner) = winner.filter(|it| it.file.pack.folder == file.pack.folder) {
                    if winner.item.min_engine_version != entity.min_engine_version {
                        // A pack keeps versions of an entity for older games, and these never run.
                        continue;
                    }
                    warn_if_replaced(id, file, &winner.file, report);
                }
                let entity = Defined::new(file, entity);
                let resolver = Resolver { entity: Some(&entity), ..resolver };
                missing.check_ids(&entity, &resolver, report);
                resolver.survey(&resolver.roots(), report).map(|running| {
                    running
                        .unmapped
                        .iter()
                        .for_each(|name| missing.check_short_name(name, &entity, indexes, report));
                    resolver.check_short_names(&running, report);
                })
            }
            kinds::Controller::Bedrock(controller) if controller.model.is_some() => {
                let playable = Playable::Controller(Defined::new(file, controller));
                resolver
                    .survey(&[Root { name: &as_name(id), layer: id, gate: None, playable }], report)
                    .map(drop)
            }
            kinds::Controller::Bedrock(_) => {
                let pack = Scope::Pack(file.pack.folder.clone());
                if let Some(Playable::Controller(winner)) =
                    indexes.first().and_then(|own| own.catalog.playable(pack, id))
                {
                    warn_if_replaced(id, file, &winner.file, report);
                }
                Ok(())
            }
            kinds::Controller::Player(_) | kinds::Controller::Graph(_) => Ok(()),
        };
        if let Err(refusal) = outcome {
            report.contained_error(&refusal.at.location, refusal.code, refusal.cause);
        }
    }
}

/// Packs and subpacks may override each other, but within one a repeated id is a slip.
fn warn_if_replaced(id: &Located<String>, file: &LoadedFile, winner: &LoadedFile, report: &mut Report) {
    if winner.pack.folder == file.pack.folder
        && winner.pack.is_subpack == file.pack.is_subpack
        && winner.name != file.name
    {
        report.replaced(&id.location, id, &winner.name);
    }
}

fn as_name(id: &Located<String>) -> Located<Name> {
    Located { value: Name(id.value.clone()), location: id.location.clone() }
}

struct Builder<'a> {
    spec: MachineSpec,
    remaps: &'a [Remap],
    report: Report,
    /// The serials and fingerprints of all that went in.
    inputs: Vec<u64>,
    state_names: FxHashSet<String>,
    /// By serial, the clips with the current entity's effect names.
    renamed: FxHashMap<u64, Arc<Animation>>,
}

impl<'a> Builder<'a> {
    fn new(remaps: &'a [Remap], report: Report) -> Self {
        Self {
            spec: MachineSpec::default(),
            remaps,
            report,
            inputs: Vec::new(),
            state_names: FxHashSet::default(),
            renamed: FxHashMap::default(),
        }
    }

    fn add(&mut self, resolver: &Resolver<'_>, roots: &[Root<'_>]) -> Result<(), LinkError> {
        resolver.survey(roots, &mut self.report).map_err(|refusal| LinkError::Refused(refusal.cause))?;
        self.renamed.clear();
        for root in roots {
            let layer = match &root.playable {
                Playable::Controller(controller) => self.layer(resolver, root.layer, controller)?,
                Playable::Clip(clip) => {
                    let parts = vec![PartSpec { gate: None, content: self.clip(resolver, root.layer, clip) }];
                    let states = vec![StateSpec { parts, ..StateSpec::new(root.layer) }];
                    LayerSpec { states, initial: Some(0), reports_state: false, ..LayerSpec::new(root.layer) }
                }
            };
            self.spec.layers.push(LayerSpec { gate: root.gate.cloned(), ..layer });
        }
        Ok(())
    }

    /// `Resolver::survey` has bounded this recursion.
    fn layer(
        &mut self,
        resolver: &Resolver<'_>,
        name: &str,
        controller: &Defined<Controller>,
    ) -> Result<LayerSpec, LinkError> {
        self.inputs.push(controller.file.fingerprint);
        let mut layer = LayerSpec { initial: controller.item.initial, ..LayerSpec::new(name) };
        for state in &controller.item.states {
            let mut spec = state.spec.clone();
            spec.parts = self.parts(resolver, state, &controller.file)?;
            spec.on_entry.extend(state.effects.iter().map(|effect| {
                let renamed = resolver.entity.and_then(|entity| entity.item.effect_names.rename(effect));
                ActionSpec::Effect(Effect {
                    value: renamed.unwrap_or_else(|| effect.value.value.clone()),
                    ..effect.value.clone()
                })
            }));
            layer.states.push(spec);
        }
        Ok(layer)
    }

    fn parts(
        &mut self,
        resolver: &Resolver<'_>,
        state: &State,
        file: &LoadedFile,
    ) -> Result<Vec<PartSpec>, LinkError> {
        self.state_names.insert(state.spec.name.to_string());
        if let Some(Remap { clip: name, .. }) =
            self.remaps.iter().rfind(|remap| remap.state == *state.spec.name)
        {
            let found = resolver.of_entity(name).or_else(|| resolver.of_model(name));
            let Some(Playable::Clip(clip)) = found.or_else(|| resolver.of_definition(name)) else {
                return Err(LinkError::Refused(format!(
                    "there is no clip `{name}` for `{}` to play",
                    state.spec.name
                )));
            };
            return Ok(vec![PartSpec { gate: None, content: self.clip(resolver, name, &clip) }]);
        }
        let mut parts = Vec::new();
        for part in &state.parts {
            let content = match resolver.resolve(part, file) {
                Some(Playable::Clip(clip)) => self.clip(resolver, &part.name, &clip),
                Some(Playable::Controller(nested)) => {
                    ContentSpec::Layer(Box::new(self.layer(resolver, &part.name, &nested)?))
                }
                None => continue,
            };
            parts.push(PartSpec { gate: part.gate.clone(), content });
        }
        Ok(parts)
    }

    fn clip(&mut self, resolver: &Resolver<'_>, name: &str, clip: &Arc<Animation>) -> ContentSpec {
        self.inputs.push(clip.serial);
        let renamed = self.renamed.entry(clip.serial).or_insert_with(|| {
            let names = resolver.entity.map(|entity| &entity.item.effect_names);
            names
                .and_then(|names| clip.with_effect_names(|effect| names.rename(effect)))
                .map_or_else(|| clip.clone(), Arc::new)
        });
        ContentSpec::Clip(ClipSpec::new(name, renamed.clone()))
    }

    fn finish(self) -> Result<Linked, LinkError> {
        if let Some(remap) = self.remaps.iter().find(|remap| !self.state_names.contains(&remap.state)) {
            return Err(unknown_state(remap, self.state_names.iter().map(String::as_str)));
        }
        Ok(Linked { fingerprint: fingerprint(self.inputs), ..Linked::new(self.spec, self.report) })
    }
}
