//! Graphs: layers of states with Molang transitions and root motion.

mod entries;
mod export;
mod link;
mod lints;
mod names;

use indexmap::IndexMap;

use crate::format::diagnostics::Report;
use crate::format::document::Node;
use crate::format::read::{Located, Name, Reader, read_sections};
use crate::limits::{MAX_GRAPH_TRANSITIONS, MAX_STATES_PER_LAYER};
use crate::timeline::normalize_id;
use entries::{ClipEntry, GraphEntry, LayerEntry, StateEntry, TransitionEntry};
use names::{Names, StateRef};

/// A graph as it was written, with its names resolved.
pub(in crate::format) struct Graph {
    layers: Vec<Layer>,
    transitions: Vec<Transition>,
    clips: IndexMap<String, ClipEntry>,
    /// Some default or transition names no state, so the file does not load.
    has_lost_name: bool,
}

struct Layer {
    entry: LayerEntry,
    states: Vec<StateEntry>,
    default: Option<usize>,
}

struct Transition {
    entry: TransitionEntry,
    /// `None` is any state of the target's layer.
    from: Option<StateRef>,
    to: StateRef,
}

/// A file that is not known to be ours must show both lists.
pub(in crate::format) fn is_graph_file(root: &Node<'_>, is_ours: bool) -> bool {
    root.values().any(|graph| {
        let [has_layers, has_states] =
            ["layers", "states"].map(|key| graph.get(key).is_some_and(|list| !list.items().is_empty()));
        (has_layers && has_states) || (is_ours && (has_layers || has_states))
    })
}

#[cfg(feature = "cli")]
pub(in crate::format) fn graph_schema() -> crate::format::read::Schema {
    <GraphEntry as crate::format::read::Read>::schema()
}

pub(in crate::format) fn read(root: &Node<'_>, reader: &mut Reader) -> Vec<(Located<String>, Graph)> {
    let mut graphs = Vec::new();
    for (id, entry) in read_sections::<GraphEntry>(root, normalize_id, reader) {
        if entry.layers.is_empty() {
            reader.report.error(&id.location, "missing-key", format!("the graph `{}` has no `layers`", *id));
            continue;
        }
        let graph = Graph::new(entry, &mut reader.report);
        if graph.check_size(&id, &mut reader.report) {
            graph.check_flow(&mut reader.report);
        }
        graphs.push((Located { value: id.value.0, location: id.location }, graph));
    }
    graphs
}

impl Graph {
    /// `entry` has at least one layer.
    fn new(entry: GraphEntry, report: &mut Report) -> Self {
        let mut names = Names::default();
        let mut layers = Vec::new();
        for entry in entry.layers {
            names.add_layer(&entry.name, layers.len(), report);
            layers.push(Layer { entry, states: Vec::new(), default: None });
        }
        for state in entry.states {
            let layer = state.layer.as_ref().and_then(|name| names.layer(name, report)).unwrap_or(0);
            let states = &mut layers[layer].states;
            names.add_state(&state.name, StateRef { layer, state: states.len() }, report);
            states.push(state);
        }
        let mut has_lost_name = false;
        for (index, layer) in layers.iter_mut().enumerate() {
            let candidates = layer.entry.default.as_ref().and_then(|name| names.states(name, report));
            has_lost_name |= layer.entry.default.is_some() && candidates.is_none();
            layer.default = candidates.and_then(|states| states.get(&index)).copied();
        }
        let transitions = entry.transitions.into_iter().filter_map(|entry| {
            let ends = names.ends(&entry, report);
            has_lost_name |= ends.is_none();
            let (from, to) = ends?;
            if from == Some(to) {
                report.warning(
                    &entry.to.location,
                    "unreachable",
                    "a transition from a state to itself never fires",
                );
            }
            Some(Transition { entry, from, to })
        });
        let transitions = transitions.collect();

        let clip_names: Vec<_> = entry.clips.0.iter().map(|(name, _)| name.clone()).collect();
        let clips = entry.clips.into_iter().map(|(name, clip)| (name.value.0, clip)).collect();
        let graph = Self { layers, transitions, clips, has_lost_name };
        graph.check_clip_entries(&clip_names, report);
        graph
    }

    /// False if it has too many transitions to look at.
    fn check_size(&self, id: &Located<Name>, report: &mut Report) -> bool {
        for layer in self.layers.iter().filter(|layer| layer.states.len() > MAX_STATES_PER_LAYER) {
            let message = format!("a layer may have at most {MAX_STATES_PER_LAYER} states");
            report.error(&layer.entry.name.location, "limit", message);
        }
        let sources = |transition: &Transition| match transition.own_source() {
            Some(_) => 1,
            None => self.layers[transition.to.layer].states.len(),
        };
        if self.transitions.iter().map(sources).sum::<usize>() > MAX_GRAPH_TRANSITIONS {
            let message = format!(
                "a graph may have at most {MAX_GRAPH_TRANSITIONS} transitions, counting one from `*` or from another \
                 layer once for each state of its target's layer"
            );
            report.error(&id.location, "limit", message);
            return false;
        }
        true
    }
}

impl Transition {
    /// The state that it leaves, if it names one of the target's own layer.
    fn own_source(&self) -> Option<usize> {
        self.from.filter(|from| from.layer == self.to.layer).map(|from| from.state)
    }
}
