//! `cueline graph`

use std::collections::VecDeque;
use std::fmt::Write as _;
use std::path::PathBuf;

use super::{Console, Failure};
use crate::format::{Library, LinkError, LinkRequest, Source, link, preset_source};
use crate::machine::spec::{ContentSpec, LayerSpec, MachineSpec, TransitionSpec};
use crate::spelling::did_you_mean;

/// Prints a controller as a Mermaid flowchart.
#[derive(clap::Args)]
pub(super) struct Graph {
    /// The file, folder or pack that defines the controller, or the name of a preset.
    path: PathBuf,
    /// The controller's id. Needed when there are several.
    id: Option<String>,
}

impl Graph {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let preset = self.path.to_str().filter(|name| preset_source(name).is_some() && !self.path.exists());
        let sources = Vec::from_iter(preset.is_none().then(|| Source::Path(self.path.clone())));
        let (library, diagnostics) = Library::default().load(&sources, &[]);
        console.report(&diagnostics);
        if console.errors > 0 {
            return Ok(());
        }
        let (path, ids) = (self.path.display(), library.controller_ids().collect::<Vec<_>>());
        let id = match (self.id.as_deref().or(preset), &ids[..]) {
            (Some(id), _) | (None, &[id]) => id,
            (None, []) => return Err(Failure::Input(format!("{path} defines no controller"))),
            (None, _) => {
                let choice = ids.join("`, `");
                return Err(Failure::Input(format!(
                    "{path} has several controllers; name one of `{choice}`"
                )));
            }
        };
        // Without a model every clip is missing, which is not worth a warning here.
        match link(
            &LinkRequest {
                controller: id,
                model: None,
                remaps: &[],
                definition: &|name| library.definition(name),
                is_muted: true,
            },
            &[&library],
        ) {
            Ok(linked) => Ok(console.print(&flowchart(&linked.spec))?),
            Err(LinkError::Refused(cause)) => Err(Failure::Input(cause)),
            Err(LinkError::UnknownController { nearest }) => {
                let hint = did_you_mean(nearest.as_deref());
                Err(Failure::Input(format!("{path} has no controller `{id}`{hint}")))
            }
        }
    }
}

/// Nodes are numbered, so that names appear only inside labels.
fn flowchart(spec: &MachineSpec) -> String {
    let (mut lines, mut nestings) = (vec!["flowchart LR".to_owned()], Vec::new());
    let mut waiting: VecDeque<_> = spec.layers.iter().enumerate().collect();
    let mut layer_count = waiting.len();
    while let Some((number, layer)) = waiting.pop_front() {
        let gate = layer.gate.iter().map(|gate| format!(", weighted by {}", gate.source()));
        lines.push(format!(
            "  subgraph L{number}[{}]",
            label(&format!("{}{}", layer.name, String::from_iter(gate)))
        ));
        lines.extend(layer_lines(spec, layer, number).iter().map(|line| format!("    {line}")));
        lines.push("  end".to_owned());
        for (index, state) in layer.states.iter().enumerate() {
            for part in &state.parts {
                let ContentSpec::Layer(nested) = &part.content else { continue };
                let gate = part.gate.as_ref().map_or("runs", |gate| gate.source());
                nestings.push(format!("  L{number}S{index} -.->|{}| L{layer_count}", label(gate)));
                waiting.push_back((layer_count, nested));
                layer_count += 1;
            }
        }
    }
    [lines, nestings].concat().join("\n")
}

fn layer_lines(spec: &MachineSpec, layer: &LayerSpec, number: usize) -> Vec<String> {
    let rest = format!("L{number}R");
    let node = |state: Option<usize>| state.map_or(rest.clone(), |index| format!("L{number}S{index}"));
    let mut lines = Vec::new();
    for (index, state) in layer.states.iter().enumerate() {
        let (name, node) = (label(&state.name), node(Some(index)));
        lines.push(if state.is_exclusive { format!("{node}[[{name}]]") } else { format!("{node}({name})") });
    }
    let mut edge =
        |from: &str, text: String, to| lines.push(format!("{from} -->|{}| {}", label(&text), node(to)));

    if let Some(ranking) = &layer.ranking {
        let selections =
            ranking.iter().filter_map(|&index| Some((index, layer.states[index].selection.as_ref()?)));
        for (rank, (index, selection)) in (1..).zip(selections) {
            edge(&rest, format!("{rank}: {}", selection.when.source()), Some(index));
        }
        layer.initial.into_iter().for_each(|initial| edge(&rest, "otherwise".to_owned(), Some(initial)));
        lines.push(format!("{rest}{{select}}"));
        return lines;
    }

    let exits = layer.states.iter().enumerate().map(|(index, state)| (Some(index), &state.transitions));
    let resting = layer.initial.is_none().then_some((None, &layer.resting_transitions));
    for (from, transitions) in exits.chain(resting) {
        for (order, transition) in (1..).zip(transitions) {
            let order = if transitions.len() > 1 { format!("{order}: ") } else { String::new() };
            edge(&node(from), order + &condition(spec, transition), transition.to);
        }
    }
    lines.push(match layer.initial {
        Some(_) => format!("{rest}((start)) --> {}", node(layer.initial)),
        None => format!("{rest}((rest))"),
    });
    lines
}

fn condition(spec: &MachineSpec, transition: &TransitionSpec) -> String {
    let guard = transition.while_in.iter().map(|&(layer, state)| {
        let layer = &spec.layers[layer];
        format!(", while {} is in {}", layer.name, layer.states[state].name)
    });
    format!("{}{}", transition.condition.source(), String::from_iter(guard))
}

/// Quotes a label, and escapes everything that Mermaid could read as markup, a directive or a formula.
fn label(text: &str) -> String {
    let mut label = String::from('"');
    for letter in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if letter.is_control() || "\"#$%&*;<>\\`".contains(letter) {
            let _infallible = write!(label, "#{};", u32::from(letter));
        } else {
            label.push(letter);
        }
    }
    label + "\""
}
