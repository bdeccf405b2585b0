//! Player controllers: layers that select a state by rank, with no transitions. The presets are written in it.

mod entries;
mod link;
mod lints;
mod reserved;

use rustc_hash::FxHashMap;

use crate::event::Limits;
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::document::Node;
use crate::format::read::{Entries, Located, Name, Reader, read_sections};
use crate::limits::{MAX_STATES_PER_LAYER, MAX_TICKS};
use crate::machine::spec::{ActionSpec, BlendSpec, LayerSpec, SelectionSpec, StateSpec};
use crate::molang::{Dialect, Expression};
use crate::timeline::{Effect, EffectKind, LoopMode, Speed};
use entries::{LayerEntry, StateEntry};

const DEFAULT_BLEND_TICKS: f32 = 5.0;
const ANY_STATE: &str = "*";

/// All that does not depend on a model is already in the layers' specs.
pub(in crate::format) struct PlayerController {
    id: String,
    layers: Vec<Layer>,
}

struct Layer {
    spec: LayerSpec,
    /// The clips of each of the spec's states.
    clips: Vec<StateClips>,
    /// The states' indices, by canonical name.
    indices: FxHashMap<String, usize>,
    skips_missing: bool,
    required_clips: Vec<Name>,
    location: SourceLocation,
}

struct StateClips {
    names: Vec<Located<Name>>,
    /// The loop mode that replaces the model's.
    loop_mode: Option<LoopMode>,
    speed: Speed,
    weight: f32,
    bridges_in: Vec<Bridge>,
    bridges_out: Vec<Bridge>,
    location: SourceLocation,
}

struct Bridge {
    other: Option<usize>,
    clip: Located<Name>,
}

/// A file that is not known to be ours must show more than the common word `states`.
pub(in crate::format) fn is_player_controller(root: &Node<'_>, is_ours: bool) -> bool {
    root.values().any(|layer| {
        let states = layer.get("states").filter(|states| states.items().is_empty());
        layer.has_any(&["initial_state"])
            || states
                .is_some_and(|states| is_ours || states.values().any(|state| state.has_any(&["animation"])))
    })
}

#[cfg(feature = "cli")]
pub(in crate::format) fn layer_schema() -> crate::format::read::Schema {
    <LayerEntry as crate::format::read::Read>::schema()
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> (Located<String>, PlayerController) {
    let controller = PlayerController::read(root, reader);
    let id = Located { value: controller.id.clone(), location: SourceLocation::of_file(&reader.file.name) };
    (id, controller)
}

impl PlayerController {
    pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Self {
        let entries = read_sections(root, |name| name.trim().into(), reader);
        let layers =
            entries.into_iter().map(|(name, entry)| Layer::new(name, entry, &mut reader.report)).collect();
        Self { id: reader.file_stem().to_owned(), layers }
    }
}

impl Layer {
    fn new(name: Located<Name>, entry: LayerEntry, report: &mut Report) -> Self {
        let mut states = entry.states.0;
        if states.is_empty() {
            report.error(&name.location, "missing-key", format!("the layer `{}` has no `states`", *name));
        } else if states.len() > MAX_STATES_PER_LAYER {
            report.error(
                &name.location,
                "limit",
                format!("a layer may have at most {MAX_STATES_PER_LAYER} states"),
            );
            states.truncate(MAX_STATES_PER_LAYER);
        }
        let mut layer = Self {
            spec: LayerSpec { yields_to_commands: true, ..LayerSpec::new(&name) },
            clips: Vec::new(),
            indices: FxHashMap::default(),
            skips_missing: entry.skips_missing,
            required_clips: entry.required_clips,
            location: name.location,
        };
        for (index, (name, entry)) in states.iter().enumerate() {
            if layer.indices.insert(reserved::canonical(name), index).is_some() {
                let message =
                    format!("`{}` is another spelling of a state that this layer already has", **name);
                report.error(&name.location, "duplicate-key", message);
            }
            layer.spec.states.push(state_spec(name, entry, report));
        }
        let mut resolve = |name: Option<Located<Name>>| {
            let name = name?;
            layer.index_of(&name).or_else(|| {
                report
                    .error(&name.location, "unknown-state", layer.lacks(&name))
                    .nearest(&name, layer.state_names());
                None
            })
        };
        let [initial, intro, outro] = [entry.initial_state, entry.intro, entry.outro].map(&mut resolve);
        (layer.spec.initial, layer.spec.intro, layer.spec.outro) = (initial, intro, outro);
        for (index, (_, entry)) in states.iter().enumerate() {
            layer.spec.states[index].interrupted_by = layer.interrupters(index, entry, report);
        }
        layer.rank_states();
        layer.check(&states, report);
        for (index, (name, entry)) in states.into_iter().enumerate() {
            let clips = StateClips {
                loop_mode: entry
                    .loop_mode
                    .or_else(|| implied_loop_mode(&layer.spec.states[index], entry.clips.len())),
                names: entry.clips,
                speed: entry.speed,
                weight: entry.weight,
                bridges_in: layer.bridges(entry.bridges_in, report),
                bridges_out: layer.bridges(entry.bridges_out, report),
                location: name.location,
            };
            layer.clips.push(clips);
        }
        layer
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.indices.get(&reserved::canonical(name)).copied()
    }

    fn state_names(&self) -> impl Iterator<Item = &str> {
        self.spec.states.iter().map(|state| state.name.as_str())
    }

    fn lacks(&self, state: &str) -> String {
        format!("the layer `{}` has no state `{state}`", self.spec.name)
    }

    fn interrupters(&self, index: usize, entry: &StateEntry, report: &mut Report) -> Vec<usize> {
        let mut found = Vec::new();
        for name in entry.interrupted_by.0.iter().flatten() {
            match self.index_of(name) {
                None => {
                    report
                        .contained_error(&name.location, "unknown-state", self.lacks(name))
                        .nearest(name, self.state_names());
                }
                Some(_) if !entry.is_exclusive => {
                    let message = "`interruptedBy` means nothing in a state that is not `exclusive`";
                    report.warning(&name.location, "unknown-key", message);
                }
                Some(other) if other == index => {
                    report.warning(&name.location, "unknown-state", "a state cannot interrupt itself");
                }
                Some(other) => found.push(other),
            }
        }
        found
    }

    fn rank_states(&mut self) {
        let states = &mut self.spec.states;
        let mut ranking: Vec<_> =
            (0..states.len()).filter(|&index| states[index].selection.is_some()).collect();
        ranking.sort_by_key(|&index| states[index].name.as_str() == reserved::FALLBACK);

        let named = ranking.iter().map(|&index| (index, states[index].name.clone()));
        let reserved: Vec<_> = named.filter(|(_, name)| reserved::condition(name).is_some()).collect();
        for (index, general) in &reserved {
            let specifics = reserved.iter().filter(|(_, specific)| reserved::yields_to(general, specific));
            if let Some(selection) = &mut states[*index].selection {
                selection.yields_to = specifics.map(|(index, _)| *index).collect();
            }
        }
        self.spec.ranking = Some(ranking);
    }

    /// Bridges for a named state come ahead of the bridge for any state.
    fn bridges(&self, entries: Entries<Located<Name>>, report: &mut Report) -> Vec<Bridge> {
        let mut bridges = Vec::new();
        for (state, clip) in entries {
            let other = self.index_of(&state);
            if other.is_some() || state.0 == ANY_STATE {
                bridges.push(Bridge { other, clip });
            } else {
                let message = format!("{}, so `{}` never plays here", self.lacks(&state), *clip);
                report.warning(&state.location, "unknown-state", message).nearest(&state, self.state_names());
            }
        }
        bridges.sort_by_key(|bridge| bridge.other.is_none());
        bridges
    }
}

fn state_spec(name: &str, entry: &StateEntry, report: &mut Report) -> StateSpec {
    let built_in = || {
        let source = reserved::condition(name)?;
        Some(Expression::parse(&source, Dialect::LATEST).expect("reserved conditions are valid Molang"))
    };
    let when = entry.when.as_ref().map(|when| when.expression.clone()).or_else(built_in);
    if let Some(blend) = &entry.blend_in
        && let Some(ticks) = blend.expression.as_constant()
        && !(0.0..=MAX_TICKS).contains(&f64::from(ticks))
    {
        let message = format!("`inTick` must be between 0 and {MAX_TICKS}, not {ticks}");
        report.error(&blend.source.location, "out-of-range", message);
    }
    StateSpec {
        on_entry: script(entry.on_start.as_ref(), report),
        on_exit: script(entry.on_end.as_ref(), report),
        blend_in_ticks: entry
            .blend_in
            .as_ref()
            .map_or_else(|| Expression::constant(DEFAULT_BLEND_TICKS), |blend| blend.expression.clone()),
        blend_out: entry.blend_out.0.map(|time| BlendSpec { ticks: time.ticks() as f32, curve: None }),
        selection: when.map(|when| SelectionSpec { when, yields_to: Vec::new() }),
        is_exclusive: entry.is_exclusive,
        cooldown_ticks: entry.cooldown.0.as_ref().map_or(0, |cooldown| cooldown.0),
        is_death: name == reserved::DEATH,
        limits: Limits {
            move_limit: entry.move_limit.0,
            lock_bits: entry.locks.as_ref().map_or(0, |locks| locks.bits()),
        },
        ..StateSpec::new(name)
    }
}

fn script(text: Option<&Located<String>>, report: &mut Report) -> Vec<ActionSpec> {
    let Some(text) = text.filter(|text| !text.trim().is_empty()) else { return Vec::new() };
    let parsed = Expression::parse(&format!("{};", text.trim_end().trim_end_matches(';')), Dialect::LATEST);
    if parsed.is_ok_and(|expression| !expression.mentions().is_empty()) {
        report
            .warning(
                &text.location,
                "not-evaluated",
                "this Molang is never evaluated: it reaches the host as text",
            )
            .suggest("have the state play a definition whose keyframe at tick 0 has it as `molang`");
    }
    vec![ActionSpec::Effect(Effect { kind: EffectKind::Script, value: text.as_str().into(), locator: None })]
}

fn implied_loop_mode(state: &StateSpec, clip_count: usize) -> Option<LoopMode> {
    let mut mentions = state.selection.iter().flat_map(|selection| selection.when.mentions());
    if state.is_death {
        Some(LoopMode::Hold)
    } else {
        (clip_count > 1 || mentions.any(|mention| mention.key.is_only_a_pulse())).then_some(LoopMode::Once)
    }
}
