//! Mixes the movement of playing and fading clips into one displacement per step.

use super::runs::{Aftermath, Fade, Phase, Runs};
use super::stepper::{StepSink, Stepper};
use crate::event::{RawEvent, RootMotion, Sink};
use crate::limits::MAX_FADING_CLIPS;
use crate::machine::build::CompiledMachine;
use crate::timeline::Displacement;

impl Runs {
    /// Moves the fading clips on by quiet steps, which they have only while root motion is switched off.
    pub(super) fn catch_up_fades(&mut self, compiled: &CompiledMachine, steps: u32) {
        for Fade { layer, run, .. } in self.aftermath.iter_mut().flat_map(|it| &mut it.fades) {
            if self.layers[*layer].weight != 0.0 && self.layers[*layer].phase == Phase::Running {
                run.cursor = run
                    .cursor
                    .projected(&run.clip(&compiled.layers[*layer]).animation, run.speed.over(steps));
            }
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct MotionMixer {
    /// The movement of the layers mixed so far.
    total: Displacement,
    /// The movement of the layer being stepped, with the weight that its moving clips have between them.
    layer: Displacement,
    layer_share: f64,
}

impl MotionMixer {
    pub(super) fn add(&mut self, moved: Displacement, share: f32) {
        self.layer_share += f64::from(share);
        for (sum, moved) in self.layer.iter_mut().zip(moved) {
            *sum += moved * f64::from(share);
        }
    }

    fn close_layer(&mut self, weight: f64, is_additive: bool) {
        let kept = if is_additive { 1.0 } else { (1.0 - weight * self.layer_share).max(0.0) };
        for (total, moved) in self.total.iter_mut().zip(std::mem::take(&mut self.layer)) {
            *total = *total * kept + moved * weight;
        }
        self.layer_share = 0.0;
    }
}

impl<S: StepSink> Stepper<'_, S> {
    /// Called once a layer's own clips have advanced.
    #[inline]
    pub(super) fn mix_root_motion(&mut self, index: usize) {
        if self.compiled.root_motion_switch.is_none() {
            return;
        }
        let (layer, layer_run) = (&self.compiled.layers[index], &self.runs.layers[index]);
        if let Some(Aftermath { fades, .. }) = self.runs.aftermath.as_deref_mut() {
            let remaining = 1.0 - layer_run.fade_in(layer);
            fades.retain(|fade| fade.layer != index || remaining > 0.0);
            for Fade { run, share, .. } in fades.iter_mut().filter(|fade| fade.layer == index) {
                let clip = run.clip(layer);
                let before = run.cursor;
                run.cursor = before.projected(&clip.animation, run.speed.over(1));
                if let Some(curve) = &clip.motion {
                    self.motion.add(
                        curve.between(
                            &before,
                            &run.cursor,
                            run.cursor.passes_since(&before),
                            &clip.animation,
                        ),
                        *share * remaining,
                    );
                }
            }
        }
        self.motion.close_layer(f64::from(layer.weight * layer_run.weight), layer.is_additive);
    }

    /// Called as a layer leaves its state. An unfinished blend passes its weights on, so nothing jumps.
    #[inline]
    pub(super) fn fade_out_motion(&mut self, index: usize, blend_ticks: f32) {
        if self.compiled.root_motion_switch.is_none() {
            return;
        }
        let layer = &self.compiled.layers[index];
        let faded_in = self.runs.layers[index].fade_in(layer);
        if let Some(Aftermath { fades, .. }) = self.runs.aftermath.as_deref_mut() {
            fades.retain(|fade| fade.layer != index || blend_ticks > 0.0);
            fades.iter_mut().filter(|fade| fade.layer == index).for_each(|fade| fade.share *= 1.0 - faded_in);
        }
        if blend_ticks <= 0.0 {
            return;
        }
        for &run in &self.runs.clips[layer.first_run..][..layer.run_count] {
            if run.is_live() && run.clip(layer).motion.is_some() {
                let fades = &mut self.runs.aftermath.get_or_insert_default().fades;
                if fades.len() == MAX_FADING_CLIPS {
                    fades.remove(0);
                }
                fades.push(Fade { layer: index, run, share: faded_in });
            }
        }
    }

    /// Reports the layers' movement together with that of the commanded playbacks. Says whether theirs is switched on.
    pub(super) fn report_root_motion(&mut self, commanded: Option<Displacement>) -> bool {
        let switch = self.compiled.root_motion_switch;
        let is_on = switch.is_some_and(|switch| self.evaluate(switch, self.entity_clock()).is_true());
        let (own, commanded) =
            (if is_on { self.motion.total } else { [0.0; 4] }, commanded.unwrap_or_default());
        report_root_motion(std::array::from_fn(|axis| own[axis] + commanded[axis]), self.sink);
        is_on
    }
}

pub(crate) fn report_root_motion(moved: Displacement, sink: &mut impl Sink) {
    // Adding 0 turns -0 into 0.
    let [x_blocks, y_blocks, z_blocks, yaw_degrees] = moved.map(|axis| axis as f32 + 0.0);
    if [x_blocks, y_blocks, z_blocks, yaw_degrees] != [0.0; 4] {
        sink.emit(RawEvent::RootMotion(RootMotion { x_blocks, y_blocks, z_blocks, yaw_degrees }));
    }
}
