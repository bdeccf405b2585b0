//! What short names stand for, and whether the controllers that they nest are sound and of a bounded size.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::GeometryBones;
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::kinds::bedrock::controllers::{Controller, Part};
use crate::format::kinds::bedrock::entities::{Entity, ShortName};
use crate::format::library::files::LoadedFile;
use crate::format::library::index::{Defined, Index, Playable, Scope};
use crate::format::link::{FindDefinition, Model};
use crate::format::read::{Located, Name};
use crate::limits::{MAX_CONTROLLER_NESTING, MAX_NESTED_ITEMS};
use crate::molang::Expression;
use crate::timeline::{Animation, Cue, Effect, EffectKind};

/// Gives short names their meaning, from an entity's map or else from a model.
#[derive(Clone, Copy)]
pub(super) struct Resolver<'a> {
    pub(super) indexes: &'a [&'a Index],
    pub(super) entity: Option<&'a Defined<Entity>>,
    pub(super) model: Option<&'a Model>,
    pub(super) definition: FindDefinition<'a>,
}

/// What becomes a layer of the machine.
pub(super) struct Root<'a> {
    pub(super) name: &'a Located<Name>,
    pub(super) layer: &'a str,
    pub(super) gate: Option<&'a Expression>,
    pub(super) playable: Playable,
}

/// What some roots lead to.
pub(super) struct Surveyed {
    controllers: FxHashSet<*const Controller>,
    /// The short names that are played, and that the entity does not map.
    pub(super) unmapped: Vec<Located<Name>>,
}

/// Why a controller cannot run.
pub(super) struct Refusal {
    pub(super) at: Located<Name>,
    pub(super) code: &'static str,
    pub(super) cause: String,
}

impl<'a> Resolver<'a> {
    /// Looks in the file `from` and its pack, then in its library, then in the others.
    pub(super) fn by_id(&self, id: &str, from: &LoadedFile) -> Option<Playable> {
        let home = self.indexes.iter().find(|index| index.holds(from));
        let nearby = home.and_then(|home| {
            Scope::around(from).into_iter().find_map(|scope| home.catalog.playable(scope, id))
        });
        nearby.cloned().or_else(|| self.anywhere(&Scope::Library, id))
    }

    fn anywhere(&self, scope: &Scope, id: &str) -> Option<Playable> {
        self.indexes.iter().find_map(|index| index.catalog.playable(scope.clone(), id)).cloned()
    }

    pub(super) fn of_model(&self, name: &str) -> Option<Playable> {
        let model = self.model?;
        model
            .clip(name)
            .cloned()
            .map(Playable::Clip)
            .or_else(|| self.anywhere(&Scope::Model(model.name().to_string()), name))
    }

    pub(super) fn of_entity(&self, name: &str) -> Option<Playable> {
        let entity = self.entity?;
        self.by_id(&entity.item.short_names.get(&name.to_lowercase())?.id, &entity.file)
    }

    /// `file` is the one that holds `part`.
    pub(super) fn resolve(&self, part: &Part, file: &LoadedFile) -> Option<Playable> {
        let linked =
            || part.linked_to.as_deref().and_then(|id| self.of_model(id).or_else(|| self.by_id(id, file)));
        match self.entity {
            Some(_) => self.of_entity(&part.name).or_else(linked),
            None => linked().or_else(|| self.of_model(&part.name)),
        }
        .or_else(|| self.of_definition(&part.name))
    }

    /// A name that the entity maps stays that of a Bedrock animation, even if that is missing.
    pub(super) fn of_definition(&self, name: &str) -> Option<Playable> {
        let is_mapped = self.entity.is_some_and(|it| it.item.short_names.contains_key(&name.to_lowercase()));
        if is_mapped { None } else { (self.definition)(name).map(Playable::Clip) }
    }

    /// The entity's roots: those of `animate`, then any other controller of the legacy list.
    pub(super) fn roots(&self) -> Vec<Root<'a>> {
        let Some(Defined { file, item: entity }) = self.entity else { return Vec::new() };
        let animated = entity.animate.iter().filter_map(|part| {
            Some(Root {
                name: &part.name,
                layer: &part.name,
                gate: part.gate.as_ref(),
                playable: self.resolve(part, file)?,
            })
        });
        let mut roots: Vec<_> = animated.collect();
        let address = |playable: &Playable| match playable {
            Playable::Clip(clip) => Arc::as_ptr(clip).addr(),
            Playable::Controller(controller) => Arc::as_ptr(&controller.item).addr(),
        };
        let mut running: FxHashSet<_> = roots.iter().map(|root| address(&root.playable)).collect();
        for ShortName { name, id } in &entity.legacy_roots {
            let playable = self.by_id(id, file).filter(|playable| running.insert(address(playable)));
            roots.extend(playable.map(|playable| Root { name: id, layer: name, gate: None, playable }));
        }
        roots
    }

    /// Finds each reference to something undefined, and refuses what could not be built.
    pub(super) fn survey(&self, roots: &[Root<'_>], report: &mut Report) -> Result<Surveyed, Refusal> {
        let (extents, path, unmapped) = Default::default();
        let mut survey = Survey { resolver: self, report, extents, path, unmapped };
        if let Some(Defined { file, item: entity }) = self.entity {
            let undefined = entity.animate.iter().filter(|part| self.resolve(part, file).is_none());
            undefined.for_each(|part| survey.note_undefined(part));
        }
        let mut total = Extent::default();
        roots.iter().try_for_each(|root| survey.add(&mut total, root.name, &root.playable))?;
        Ok(Surveyed { controllers: survey.extents.into_keys().collect(), unmapped: survey.unmapped })
    }

    /// Looks at what the entity maps, played or not. `running` is what its survey met.
    pub(super) fn check_short_names(&self, running: &Surveyed, report: &mut Report) {
        let Some(Defined { file, item: entity }) = self.entity else { return };
        let geometry = GeometryBones::of(&entity.geometries, self.indexes);
        for ShortName { name, id } in entity.short_names.values() {
            match self.by_id(id, file) {
                Some(Playable::Clip(clip)) => self.check_clip(&clip, &id.location, geometry.as_ref(), report),
                Some(Playable::Controller(controller))
                    if !running.controllers.contains(&Arc::as_ptr(&controller.item)) =>
                {
                    report
                        .warning(
                            &id.location,
                            "unreachable",
                            format!("the controller `{name}` never runs, because nothing plays it"),
                        )
                        .suggest(format!("add `{name}` to `scripts.animate`"));
                }
                _ => {}
            }
        }
    }

    fn warn_if_unmapped(&self, effect: &Effect, location: &SourceLocation, report: &mut Report) {
        let Some(entity) = self.entity.filter(|entity| entity.item.effect_names.rename(effect).is_none())
        else {
            return;
        };
        let (name, names) = (&effect.value, entity.item.effect_names.0.keys());
        let known = names.filter(|(kind, _)| *kind == effect.kind).map(|(_, name)| name.as_str());
        let message =
            format!("{} does not map the effect `{name}`, so the host gets that name", entity.file.name);
        report.warning(location, "unknown-effect", message).nearest(name, known);
    }

    /// A clip keeps no places, so `place` is where the entity names it.
    fn check_clip(
        &self,
        clip: &Animation,
        location: &SourceLocation,
        geometry: Option<&GeometryBones<'_>>,
        report: &mut Report,
    ) {
        for mark in clip.marks.iter() {
            if let Cue::Effect(effect @ Effect { kind: EffectKind::Sound | EffectKind::Particle, .. }) =
                &mark.cue
            {
                self.warn_if_unmapped(effect, location, report);
            }
        }
        if let Some(geometry) = geometry {
            geometry.check(clip, location, report);
        }
    }
}

/// How large something is once every nested controller has been copied into its place.
#[derive(Clone, Copy, Default)]
struct Extent {
    depth: usize,
    items: usize,
}

/// Visits each controller once, however many times it would be copied.
struct Survey<'a> {
    resolver: &'a Resolver<'a>,
    report: &'a mut Report,
    extents: FxHashMap<*const Controller, Extent>,
    /// The controllers being visited, each with the name that led to it.
    path: Vec<(*const Controller, String)>,
    unmapped: Vec<Located<Name>>,
}

impl Survey<'_> {
    fn note_undefined(&mut self, part: &Part) {
        let Located { value: name, location } = &part.name;
        match (self.resolver.entity, self.resolver.model) {
            // The id that it maps to is reported instead.
            (Some(entity), _) if entity.item.short_names.contains_key(&name.to_lowercase()) => {}
            (Some(_), _) => self.unmapped.push(part.name.clone()),
            (None, Some(model)) => {
                model.warn_of_missing_clip(name, "so it is not played", location, self.report)
            }
            (None, None) => {
                self.report
                    .warning(
                        location,
                        "unknown-clip",
                        format!("the entity has no model, so `{name}` is not played"),
                    )
                    .suggest("give it a model, or attach a Bedrock entity's identifier");
            }
        }
    }

    fn add(&mut self, total: &mut Extent, name: &Located<Name>, playable: &Playable) -> Result<(), Refusal> {
        let extent = match playable {
            Playable::Clip(_) => Extent { depth: 0, items: 1 },
            Playable::Controller(controller) => self.controller(name, controller)?,
        };
        *total = Extent { depth: total.depth.max(extent.depth), items: total.items + extent.items };
        if total.items > MAX_NESTED_ITEMS {
            let cause = format!(
                "with `{}` there are more than {MAX_NESTED_ITEMS} states, clips and transitions",
                **name
            );
            return Err(Refusal { at: name.clone(), code: "limit", cause });
        }
        Ok(())
    }

    fn controller(
        &mut self,
        name: &Located<Name>,
        controller: &Defined<Controller>,
    ) -> Result<Extent, Refusal> {
        let address = Arc::as_ptr(&controller.item);
        let refuse = |code, cause| Err(Refusal { at: name.clone(), code, cause });
        if let Some(start) = self.path.iter().position(|(outer, _)| *outer == address) {
            let chain: Vec<_> =
                self.path[start..].iter().map(|(_, name)| name.as_str()).chain([&***name]).collect();
            return refuse("controller-cycle", format!("a controller plays itself: {}", chain.join(" -> ")));
        }
        let known = self.extents.get(&address).copied();
        if self.path.len() + known.map_or(1, |known| known.depth) > MAX_CONTROLLER_NESTING {
            return refuse(
                "limit",
                format!("at `{}`, controllers are nested more than {MAX_CONTROLLER_NESTING} deep", **name),
            );
        }
        if let Some(known) = known {
            return Ok(known);
        }

        self.path.push((address, name.0.clone()));
        let mut total = Extent { depth: 0, items: 1 };
        for state in &controller.item.states {
            let spec = &state.spec;
            total.items += 1 + spec.transitions.len() + spec.variables.len();
            total.items += spec.on_entry.len() + spec.on_exit.len() + state.effects.len();
            for effect in &state.effects {
                self.resolver.warn_if_unmapped(effect, &effect.location, self.report);
            }
            for part in &state.parts {
                match self.resolver.resolve(part, &controller.file) {
                    Some(playable) => self.add(&mut total, &part.name, &playable)?,
                    None => {
                        total.items += 1;
                        self.note_undefined(part);
                    }
                }
            }
        }
        self.path.pop();
        total.depth += 1;
        self.extents.insert(address, total);
        Ok(total)
    }
}
