//! Builds machines that mix every feature, from random bytes.

use std::sync::Arc;

use crate::event::Limits;
use crate::machine::spec::*;
use crate::molang::{Dialect, Expression};
use crate::timeline::{
    Definition, DraftCue, Drivers, Effect, EffectKind, LoopMode, MotionCurve, Speed, Time,
};

const CONDITIONS: &[&str] = &[
    "q.is_moving",
    "!q.is_moving && q.is_sneaking",
    "q.hurt",
    "q.swing_main_hand && q.main_hand == 'sword'",
    "!q.is_alive",
    "v.a > 0",
    "v.a == v.b",
    "q.ground_speed > 1 || v.b",
    "q.all_animations_finished",
    "q.any_animation_finished && !q.is_sneaking",
    "q.state_time > 0.4",
    "math.sin(q.life_time * 500) > 0.9 && !q.is_moving",
    "q.all_animations_finished && q.state_time > v.a * 0.3",
    "q.life_time > 2 + q.state_time || q.hurt",
    "q.anim_time >= 0.2",
    "q.is_sneaking && math.random(0, 1) < 0.2",
    "q.mood(v.a)",
    "v.b = !v.b; return v.b && q.is_moving;",
    "1",
    "0",
];
const SCRIPTS: &[&str] =
    &["v.a = v.a + 1;", "v.a = 0;", "v.b = q.is_moving;", "v.b = math.random_integer(0, 1);"];
pub(super) const STATES: [&str; 4] = ["s0", "s1", "s2", "s3"];
pub(super) const LAYERS: [&str; 3] = ["l0", "l1", "l2"];

/// Gives zeros once it runs out, which are always the simplest choice.
pub(super) struct Choices<'a>(pub(super) std::slice::Iter<'a, u8>);

impl Choices<'_> {
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |byte| usize::from(*byte) % bound)
    }

    pub(super) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn maybe<T>(&mut self, odds: usize, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(odds).then(|| make(self))
    }

    fn several<T>(&mut self, bound: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(bound)).map(|_| make(self)).collect()
    }

    fn molang(&mut self, sources: &[&str]) -> Expression {
        Expression::parse(self.pick(sources), Dialect::LATEST).unwrap()
    }

    fn condition(&mut self) -> Expression {
        // Mostly those that let a machine sleep, or nothing would be skipped.
        let bound = if self.one_in(5) { CONDITIONS.len() } else { 14 };
        self.molang(&CONDITIONS[..bound])
    }

    fn state_index(&mut self) -> usize {
        self.below(STATES.len())
    }

    fn clip(&mut self, modes: &[LoopMode]) -> ClipSpec {
        let ticks = self.pick(&[5, 0, 1, 12, 30]);
        let drivers = Drivers {
            time_update: self
                .maybe(30, |choices| choices.molang(&["q.anim_time + q.delta_time * q.ground_speed"])),
            blend_weight: self.maybe(30, Self::condition),
            start_delay: self.maybe(12, |choices| choices.molang(&["0.15"])),
            loop_delay: self.maybe(12, |choices| choices.molang(&["math.random(0, 0.3)"])),
        };
        let mut clip = Definition::new("clip")
            .duration(Time::whole_ticks(ticks))
            .loop_mode(self.pick(modes))
            .drivers(drivers);
        if ticks > 4 && self.one_in(4) {
            clip = clip.loop_from_ticks(3.0);
        }
        for _ in 0..self.below(3) {
            let time = Time::whole_ticks(self.below(ticks as usize + 1) as u32);
            let script = self.maybe(4, |choices| DraftCue::Molang(choices.molang(SCRIPTS)));
            clip = clip.mark(
                time,
                script.unwrap_or(DraftCue::Keyframe { label: "k".into(), action: String::new() }),
            );
        }
        ClipSpec {
            speed: Speed::new(self.pick(&[1.0, 1.0, 0.4, 3.0])).unwrap(),
            motion: self
                .maybe(3, |_| Arc::new(MotionCurve::steady([1.0, 0.0, 2.0, 9.0], Time::whole_ticks(ticks)))),
            ..ClipSpec::new(&format!("c{}", self.below(250)), Arc::new(clip.compile(None).unwrap().0))
        }
    }

    fn part(&mut self, depth: usize) -> PartSpec {
        let modes = [LoopMode::Once, LoopMode::Loop, LoopMode::Hold, LoopMode::PingPong];
        let content = match self.below(8) {
            7 if depth < 2 => ContentSpec::Layer(Box::new(self.layer("nested", depth + 1, 0))),
            6 => ContentSpec::Combo(vec![self.clip(&modes[..1]), self.clip(&modes[..1])]),
            _ => ContentSpec::Clip(self.clip(&modes)),
        };
        PartSpec { gate: self.maybe(4, Self::condition), content }
    }

    fn action(&mut self) -> ActionSpec {
        let effect =
            ActionSpec::Effect(Effect { kind: EffectKind::Script, value: "fx".into(), locator: None });
        self.maybe(2, |choices| ActionSpec::Molang(choices.molang(SCRIPTS))).unwrap_or(effect)
    }

    fn transition(&mut self, root_count: usize) -> TransitionSpec {
        TransitionSpec {
            to: (!self.one_in(8)).then(|| self.state_index()),
            condition: self.condition(),
            while_in: (root_count > 0 && self.one_in(5))
                .then(|| (self.below(root_count), self.state_index())),
            blend_ticks: self.maybe(2, |choices| choices.pick(&[0.0, 3.0, 9.0])),
        }
    }

    fn bridge(&mut self) -> BridgeSpec {
        BridgeSpec { other: self.maybe(2, Self::state_index), clip: self.clip(&[LoopMode::Once]) }
    }

    fn state(&mut self, name: &str, depth: usize, root_count: usize) -> StateSpec {
        let variable =
            |choices: &mut Self| VariableSpec { name: "b".into(), input: choices.condition(), remap: None };
        StateSpec {
            parts: self.several(3, |choices| choices.part(depth)),
            transitions: self.several(4, |choices| choices.transition(root_count)),
            on_entry: self.several(2, Self::action),
            on_exit: self.several(2, Self::action),
            variables: self.maybe(20, variable).into_iter().collect(),
            bridges_in: self.maybe(5, Self::bridge).into_iter().collect(),
            bridges_out: self.maybe(5, Self::bridge).into_iter().collect(),
            selection: Some(SelectionSpec {
                when: self.condition(),
                yields_to: self.several(2, Self::state_index),
            }),
            is_exclusive: self.one_in(3),
            interrupted_by: self.several(2, Self::state_index),
            // By name, as a controller's cooldowns are the same on every model.
            cooldown_ticks: [("s1", 15), ("s3", 1)].iter().find(|it| it.0 == name).map_or(0, |it| it.1),
            is_death: self.one_in(10),
            is_skipped: self.one_in(12),
            limits: Limits { move_limit: self.pick(&[1.0, 0.5]), lock_bits: 0 },
            ..StateSpec::new(name)
        }
    }

    fn layer(&mut self, name: &str, depth: usize, root_count: usize) -> LayerSpec {
        let selects = depth == 0 && self.one_in(2);
        LayerSpec {
            states: STATES.iter().map(|state| self.state(state, depth, root_count)).collect(),
            initial: (!self.one_in(4)).then_some(0),
            resting_transitions: self.several(3, |choices| choices.transition(root_count)),
            ranking: selects.then(|| vec![3, 1, 2]),
            gate: self.maybe(6, Self::condition).filter(|_| depth == 0),
            is_additive: self.one_in(2),
            yields_to_commands: selects,
            forced_by: self.maybe(3, |_| "state".to_owned()).filter(|_| !selects).into_iter().collect(),
            intro: self.maybe(5, Self::state_index).filter(|_| selects),
            outro: self.maybe(5, Self::state_index).filter(|_| selects),
            ..LayerSpec::new(name)
        }
    }

    pub(super) fn machine(&mut self, root_count: usize) -> MachineSpec {
        MachineSpec {
            layers: LAYERS[..root_count].iter().map(|name| self.layer(name, 0, root_count)).collect(),
            initialize: self.several(2, |choices| choices.molang(SCRIPTS)),
            each_step: self.maybe(20, |choices| choices.molang(SCRIPTS)).into_iter().collect(),
            root_motion_switch: self.maybe(2, |choices| choices.molang(&["v.a > 0"])),
        }
    }
}
