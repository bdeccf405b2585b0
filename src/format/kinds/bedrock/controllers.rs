//! Animation controller JSON. What a state plays stays a short name until an entity or a model gives it a meaning.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::FormatVersion;
use super::lines::{EffectEntry, Written, actions};
use crate::format::diagnostics::Report;
use crate::format::document::Node;
use crate::format::lint::{Exit, ExitKind, Outline};
use crate::format::read::{
    Entries, Ignored, Located, Molang, Name, Read, Reader, Schema, Seconds, json, record,
};
use crate::machine::spec::{BlendSpec, Curve, StateSpec, TransitionSpec, VariableSpec};
use crate::molang::Expression;
use crate::timeline::{Effect, EffectKind, Time};

const TRANSITIONS_KEEP_CASE_FROM: [u32; 3] = [1, 17, 30];

pub(in crate::format) struct Controller {
    pub(in crate::format) states: Vec<State>,
    pub(in crate::format) initial: Option<usize>,
    /// The model whose `.bbmodel` stores this controller.
    pub(in crate::format) model: Option<String>,
}

pub(in crate::format) struct State {
    /// The state without its parts, sounds and particles.
    pub(in crate::format) spec: StateSpec,
    pub(in crate::format) parts: Vec<Part>,
    /// Given on entry, after the lines of `on_entry`.
    pub(in crate::format) effects: Vec<Located<Effect>>,
}

/// A short name that is played, by a state or as an entity's root.
pub(in crate::format) struct Part {
    pub(in crate::format) name: Located<Name>,
    pub(in crate::format) gate: Option<Expression>,
    /// The full name of what Blockbench has linked it to.
    pub(in crate::format) linked_to: Option<String>,
}

record! {
    struct ControllersFile {
        "animation_controllers" controllers: Entries<ControllerEntry>,
        "format_version" version: FormatVersion,
    }
}

record! {
    struct ControllerEntry {
        "states" states: Entries<StateEntry>,
        "initial_state" initial: Option<Located<Name>>,
    }
}

record! {
    struct StateEntry {
        "animations" parts: Vec<Parts>,
        "transitions" transitions: Vec<Entries<Molang>>,
        "on_entry" on_entry: Vec<Located<String>>,
        "on_exit" on_exit: Vec<Located<String>>,
        "sound_effects" sounds: Vec<EffectEntry>,
        "particle_effects" particles: Vec<EffectEntry>,
        "variables" variables: Entries<VariableEntry>,
        "blend_transition" blend: Option<Blend>,
        "blend_via_shortest_path" _shortest_path: Ignored,
    }
}

record! {
    struct VariableEntry {
        "input" input: Molang,
        "remap_curve" remap: Entries<f32, f32>,
    }
}

/// `"short"`, or a map from any number of short names to their weights.
pub(in crate::format) struct Parts(pub(in crate::format) Vec<Part>);

impl Read for Parts {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if !node.is_map() {
            return Some(Self(vec![Part::new(reader.read(node)?, None)]));
        }
        let weights: Entries<Molang> = reader.read(node)?;
        Some(Self(weights.into_iter().map(|(name, weight)| Part::new(name, Some(weight))).collect()))
    }

    fn schema() -> Schema {
        json!({ "anyOf": [Name::schema(), Entries::<Molang>::schema()] })
    }

    fn is_blank(node: &Node<'_>) -> bool {
        Name::is_blank(node)
    }
}

/// Seconds, or a map from seconds to the weight of the state being left.
struct Blend(Option<BlendSpec>);

impl Read for Blend {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if !node.is_map() {
            return Some(Self(blend(reader.read::<Seconds>(node)?.0, Vec::new())));
        }
        let points: Entries<f32, Seconds> = reader.read(node)?;
        let end = points.0.iter().map(|(time, _)| time.0).max().unwrap_or_default();
        Some(Self(blend(
            end,
            points.into_iter().map(|(time, weight)| (time.0.ticks() as f32, weight)).collect(),
        )))
    }

    fn schema() -> Schema {
        json!({ "anyOf": [Seconds::schema(), Entries::<f32, Seconds>::schema()] })
    }
}

/// `points` lead from ticks to weights. A curve starts at weight 1 unless it says otherwise.
pub(in crate::format) fn blend(length: Time, mut points: Vec<(f32, f32)>) -> Option<BlendSpec> {
    if !points.is_empty() && points.iter().all(|(ticks, _)| *ticks > 0.0) {
        points.push((0.0, 1.0));
    }
    (length > Time::ZERO).then(|| BlendSpec { ticks: length.ticks() as f32, curve: Curve::new(points) })
}

pub(in crate::format) fn transition(to: usize, condition: Expression) -> TransitionSpec {
    TransitionSpec { to: Some(to), condition, while_in: None, blend_ticks: None }
}

pub(in crate::format) fn effects(
    sounds: Vec<EffectEntry>,
    particles: Vec<EffectEntry>,
    report: &mut Report,
) -> Vec<Located<Effect>> {
    let sounds = sounds.into_iter().map(|sound| (sound, EffectKind::Sound));
    let particles = particles.into_iter().map(|particle| (particle, EffectKind::Particle));
    sounds
        .chain(particles)
        .filter_map(|(entry, kind)| entry.placed(kind, report))
        .map(Located::detached)
        .collect()
}

impl Part {
    pub(in crate::format) fn new(name: Located<Name>, weight: Option<Molang>) -> Self {
        let gate = weight.map(|weight| weight.expression).filter(|weight| weight.as_constant() != Some(1.0));
        Self { name: name.detached(), gate, linked_to: None }
    }
}

/// A controller with its id.
pub(in crate::format) type NamedController = (Located<String>, Arc<Controller>);

impl Controller {
    /// A controller without an `initial` state starts in `default`, or else in its first state.
    pub(in crate::format) fn define(
        id: Located<Name>,
        states: Vec<State>,
        outline: &Outline,
        initial: Option<usize>,
        model: Option<String>,
        report: &mut Report,
    ) -> NamedController {
        let default = || states.iter().position(|state| state.spec.name.eq_ignore_ascii_case("default"));
        let initial = initial.or_else(default).or_else(|| {
            let first = states.first().map(|first| &first.spec.name);
            let message = first.map_or_else(
                || format!("`{}` has no states", *id),
                |first| {
                    format!(
                        "`{}` has neither an initial state nor a `default`, so it starts in `{first}`",
                        *id
                    )
                },
            );
            report.warning(&id.location, "no-initial-state", message);
            first.map(|_| 0)
        });
        outline.check_exits(ExitKind::Transition, report);
        outline.check_states(Vec::from_iter(initial), report);
        let id = Located { value: id.value.0, location: id.location }.detached();
        (id, Arc::new(Self { states, initial, model }))
    }
}

/// The states of one controller by name. As in the game, case only matters where two names differ in nothing else.
struct StateNames {
    written: Vec<String>,
    indexes: FxHashMap<String, usize>,
}

impl StateNames {
    fn new(states: &Entries<StateEntry>) -> Self {
        let written: Vec<_> = states.0.iter().map(|(name, _)| name.0.clone()).collect();
        let lowered = written.iter().map(|name| name.to_lowercase()).zip(0..);
        Self { indexes: lowered.chain(written.iter().cloned().zip(0..)).collect(), written }
    }

    fn find(&self, name: &Located<Name>, consequence: &str, report: &mut Report) -> Option<usize> {
        let index = self.indexes.get(&name.0).or_else(|| self.indexes.get(&name.to_lowercase())).copied();
        if index.is_none() {
            report
                .warning(
                    &name.location,
                    "unknown-state",
                    format!("there is no state `{}`, so {consequence}", **name),
                )
                .nearest(name, self.written.iter().map(String::as_str));
        }
        index
    }
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Option<Vec<NamedController>> {
    let ControllersFile { controllers, version } = reader.read(root)?;
    let mut defined = Vec::new();
    for (id, entry) in controllers {
        let names = StateNames::new(&entry.states);
        let initial =
            entry.initial.map(|name| names.find(&name, "it cannot start there", &mut reader.report));
        let mut outline = Outline::default();
        // A transition that could not be read is not among these.
        outline.has_lost_exit = initial == Some(None) || reader.report.has_bad_entry();
        let states = entry
            .states
            .into_iter()
            .map(|(name, entry)| state(&name, entry, &names, version, &mut outline, reader))
            .collect();
        defined.push(Controller::define(id, states, &outline, initial.flatten(), None, &mut reader.report));
    }
    Some(defined)
}

fn state(
    name: &Located<Name>,
    entry: StateEntry,
    names: &StateNames,
    version: FormatVersion,
    outline: &mut Outline,
    reader: &mut Reader,
) -> State {
    let index = outline.add_state(name);
    for (variable, _) in &entry.variables.0 {
        reader.report.variables.add_write(&variable.to_ascii_lowercase());
    }
    let transitions = entry.transitions.into_iter().flatten().filter_map(|(target, condition)| {
        let to = names.find(&target, "this transition is never taken", &mut reader.report);
        outline.has_lost_exit |= to.is_none();
        let to = to?;
        outline.add_exit(Exit::written(to, &condition), [index]);
        Some(transition(to, version.with_case_rule(TRANSITIONS_KEEP_CASE_FROM, condition, reader)))
    });
    let spec = StateSpec {
        transitions: transitions.collect(),
        on_entry: actions(&entry.on_entry, Written::InPack, reader),
        on_exit: actions(&entry.on_exit, Written::InPack, reader),
        variables: entry.variables.into_iter().map(|(name, entry)| variable(&name, entry)).collect(),
        blend_out: entry.blend.and_then(|blend| blend.0),
        ..StateSpec::new(name)
    };
    let parts = entry.parts.into_iter().flat_map(|parts| parts.0).collect();
    State { spec, parts, effects: effects(entry.sounds, entry.particles, &mut reader.report) }
}

fn variable(name: &str, entry: VariableEntry) -> VariableSpec {
    let name = name.to_ascii_lowercase();
    VariableSpec {
        name: ["variable.", "v."]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name)
            .to_owned(),
        input: entry.input.expression,
        remap: Curve::new(entry.remap.into_iter().map(|(input, output)| (input.value, output)).collect()),
    }
}
