//! Writes down a running machine.

use super::saved::{Finite, SavedCause, SavedCombo, SavedContent, SavedLayer, SavedMachine, SavedPart};
use crate::machine::build::compiled::{CompiledMachine, Content, Layer, State, StateId};
use crate::machine::run::Machine;
use crate::machine::run::runs::{ClipRun, EntryCause, Progress, Segment};
use crate::timeline::Animation;

impl CompiledMachine {
    /// Each combo's counter, with the layer and the state that hold it.
    pub(super) fn combos(&self) -> impl Iterator<Item = (&Layer, &State, usize)> {
        let states =
            self.layers.iter().flat_map(|layer| layer.states.iter().map(move |state| (layer, state)));
        states.flat_map(|(layer, state)| {
            state.parts.iter().filter_map(move |part| match part.content {
                Content::Combo { counter, .. } => Some((layer, state, counter)),
                _ => None,
            })
        })
    }
}

impl Machine {
    pub(crate) fn save(&self) -> SavedMachine {
        let mut nested = Vec::new();
        let roots = (0..self.compiled.root_count).map(|index| self.save_layer(index, &mut nested)).collect();
        let used_combos = self.compiled.combos().filter(|&(.., counter)| self.runs.combos[counter].next > 0);
        let combos = used_combos.map(|(layer, state, counter)| SavedCombo {
            layer: layer.name.to_string(),
            state: state.name.to_string(),
            counter: counter as u32,
            next: self.runs.combos[counter].next,
            ended_at_life_ticks: self.runs.combos[counter].ended_at_life_ticks,
        });
        SavedMachine {
            is_initialized: self.is_initialized,
            corpse: self.corpse,
            nested,
            roots,
            combos: combos.collect(),
        }
    }

    fn save_layer(&self, index: usize, nested: &mut Vec<SavedLayer>) -> SavedLayer {
        let (layer, run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        let name = |state: StateId| layer.state(state).name.to_string();
        let cooldowns = self.runs.cooldowns().iter().filter(|cooldown| cooldown.layer == index);
        let fades = self.runs.fades().iter().filter(|fade| fade.layer == index).map(|fade| {
            let clip = saved_clip(&fade.run, &fade.run.clip(layer).animation);
            (name(fade.run.state), clip, Finite::new(fade.share), fade.run.speed)
        });
        SavedLayer {
            name: layer.name.to_string(),
            state: run.state.map(name),
            previous: run.previous.map(name),
            entry_cause: match run.entry_cause {
                EntryCause::Selected => SavedCause::Selected,
                EntryCause::Pulsed { is_pulsed_again } => SavedCause::Pulsed { is_pulsed_again },
                EntryCause::Requested { over, move_break } => {
                    SavedCause::Requested { over: over.map(name), move_break }
                }
            },
            request: run.request.map(|request| (name(request.state), request.speed, request.move_break)),
            state_ticks: run.state_ticks,
            blend_ticks: Finite::new(run.blend_ticks),
            weight: Finite::new(run.weight),
            speed: run.speed,
            phase: run.phase,
            segment: run.segment,
            parts: self.save_parts(index, nested),
            cooldowns: cooldowns.map(|cooldown| (name(cooldown.state), cooldown.ticks_left)).collect(),
            fades: fades.collect(),
        }
    }

    fn save_parts(&self, index: usize, nested: &mut Vec<SavedLayer>) -> Vec<SavedPart> {
        let (layer, layer_run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        if layer_run.segment != Segment::Own {
            let bridge = Some(&self.runs.clips[layer.first_run]).filter(|run| run.progress != Progress::Idle);
            return Vec::from_iter(bridge.map(|run| saved_clip(run, &run.clip(layer).animation)));
        }
        let Some(state) = layer_run.state.map(|id| layer.state(id)) else { return Vec::new() };
        let save = |(content, run): (Content, &ClipRun)| {
            // A run does not name its clip until the state has started, as after a change of model.
            let clip = match content {
                Content::Clip(clip) => clip,
                Content::Combo { first_clip, length, .. } => {
                    run.clip.clamp(first_clip, first_clip + length - 1)
                }
                Content::Layer(inner) => {
                    let saved = self.save_layer(inner, nested);
                    let (name, content) = (saved.name.clone(), SavedContent::Layer(nested.len() as u32));
                    nested.push(saved);
                    return SavedPart { name, gate: Finite::new(run.gate), content };
                }
            };
            saved_clip(run, &state.clips[usize::from(clip)].animation)
        };
        self.runs.parts_of(&self.compiled, index).map(save).collect()
    }
}

fn saved_clip(run: &ClipRun, animation: &Animation) -> SavedPart {
    let (cursor, own_weight) = (run.cursor.save(animation, false), Finite::new(run.own_weight));
    let content = SavedContent::Clip { cursor, own_weight, progress: run.progress };
    SavedPart { name: animation.id().to_owned(), gate: Finite::new(run.gate), content }
}
