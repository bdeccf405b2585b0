//! What the lints need to know of a graph, and the faults of root motion, which only graphs have.

use rustc_hash::FxHashSet;

use super::Graph;
use super::entries::{ClipEntry, MotionMode, StateEntry};
use super::names::StateRef;
use crate::format::diagnostics::Report;
use crate::format::link::ClipUse;
use crate::format::lint::{Exit, ExitKind, Outline};
use crate::format::read::{Located, Name};
use crate::molang::Expression;
use crate::spelling::slip_for;
use crate::timeline::Time;

impl Graph {
    pub(in crate::format) fn clip_uses(&self) -> Vec<ClipUse<'_>> {
        self.states().map(|state| ClipUse { name: state.clip(), is_optional: false }).collect()
    }

    /// The graph is within its limits.
    pub(super) fn check_flow(&self, report: &mut Report) {
        let mut outline = Outline::default();
        outline.has_lost_exit = self.has_lost_name;
        let ids: Vec<Vec<_>> = self
            .layers
            .iter()
            .map(|layer| layer.states.iter().map(|state| outline.add_state(&state.name)).collect())
            .collect();
        let id = |state: StateRef| ids[state.layer][state.state];
        let first_resting_list = self.states().count();

        let defaults = self.layers.iter().zip(&ids).filter_map(|(layer, ids)| Some(ids[layer.default?]));
        let mut entries: Vec<_> = defaults.collect();
        for transition in self.transitions.iter().filter(|transition| transition.from != Some(transition.to))
        {
            let (to, layer) = (id(transition.to), transition.to.layer);
            let mut exit = match &transition.entry.condition {
                Some(condition) => Exit::written(to, condition),
                None => Exit::new(to, Some(Expression::constant(1.0)), &transition.entry.to.location),
            };
            if let Some(source) = transition.own_source() {
                outline.add_exit(exit, [ids[layer][source]]);
            } else {
                exit.guard = transition.from.map(id);
                let resting = self.layers[layer].default.is_none().then_some(first_resting_list + layer);
                outline
                    .add_exit(exit, ids[layer].iter().copied().filter(|&state| state != to).chain(resting));
                entries.push(to);
            }
        }
        outline.check_exits(ExitKind::Transition, report);
        // With no transition at all, it is plainly the host that picks the states.
        if !self.transitions.is_empty() {
            outline.check_states(entries, report);
        }
    }

    /// `names` are the keys of `clips`.
    pub(super) fn check_clip_entries(&self, names: &[Located<Name>], report: &mut Report) {
        let clip_of = |state: &StateEntry| state.clip().0.clone();
        let played: FxHashSet<_> = self.states().map(clip_of).collect();
        let moving: FxHashSet<_> = self.states().filter(|state| state.has_root_motion).map(clip_of).collect();
        let mut first_moving = None;
        for name in names {
            let clip = &self.clips[&name.0];
            if !played.contains(&name.0) && !report.has_enough_warnings() {
                let unlisted = played.iter().filter(|played| !self.clips.contains_key(*played));
                if let Some(meant) = slip_for(name, unlisted.map(String::as_str)) {
                    let message = format!("no state plays `{}`", **name);
                    report.warning(&name.location, "unknown-clip", message).one_of(|| vec![meant]);
                }
            }
            if !moves(clip) {
                continue;
            }
            let bone =
                clip.motion.as_ref().filter(|it| it.mode() == MotionMode::Bone).map(|it| it.bone.0.as_ref());
            bone.flatten().into_iter().for_each(|bone| report.use_bone(bone, &bone.location));
            let (cause, advice) = match clip.length {
                _ if bone.is_some_and(|bone| bone.is_none()) => {
                    ("no `bone`", "name the bone that carries the entity")
                }
                None if bone.is_none() => (
                    "no `length`",
                    "give its length in seconds; until then the model's duration is used, or else one second",
                ),
                Some(length) if length.0 == Time::ZERO => ("a `length` of 0", "give its length in seconds"),
                _ if moving.contains(&name.0) => {
                    first_moving.get_or_insert(name);
                    continue;
                }
                _ if played.contains(&name.0) => {
                    ("no state reports it", "give a state that plays it `rootMotion: true`")
                }
                _ => continue,
            };
            let message = format!("`{}` has root motion but {cause}", **name);
            report.warning(&name.location, "root-motion", message).suggest(advice);
        }
        if let Some(name) = first_moving {
            let message =
                "root motion moves nothing until the host sets the variable `applyRootMotion` to true";
            report.note(&name.location, "unset-variable", message);
        }
        for clip in self.states().filter(|state| state.has_root_motion).map(StateEntry::clip) {
            if !self.clips.contains_key(&clip.0) {
                let message = format!(
                    "this state has `rootMotion`, but `clips` gives `{}` no `length` or motion",
                    **clip
                );
                report
                    .warning(&clip.location, "root-motion", message)
                    .nearest(clip, self.clips.keys().map(String::as_str));
            }
        }
    }

    pub(in crate::format) fn state_names(&self) -> impl Iterator<Item = &str> {
        self.states().map(|state| state.name.0.as_str())
    }

    fn states(&self) -> impl Iterator<Item = &StateEntry> {
        self.layers.iter().flat_map(|layer| &layer.states)
    }
}

fn moves(clip: &ClipEntry) -> bool {
    clip.motion.as_ref().is_some_and(|motion| motion.mode() != MotionMode::Disabled)
}
