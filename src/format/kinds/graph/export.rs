//! A graph's JSON form: the keys of its file, with the defaults written out.

use serde_json::{Map, Value, json};

use super::entries::{Blend, ClipEntry, MotionEntry, MotionMode};
use super::{Graph, Layer, Transition};
use crate::format::read::{Located, Name, Seconds};
use crate::timeline::LoopMode;

impl Graph {
    pub(in crate::format) fn to_json(&self) -> Value {
        let clips = self.clips.iter().map(|(name, clip)| (name.clone(), clip.to_json()));
        json!({
            "layers": self.layers.iter().map(Layer::to_json).collect::<Value>(),
            "states": self.layers.iter().flat_map(Layer::states_json).collect::<Value>(),
            "transitions": self.transitions.iter().map(Transition::to_json).collect::<Value>(),
            "clips": clips.collect::<Map<_, _>>(),
        })
    }
}

impl Layer {
    fn to_json(&self) -> Value {
        without_nulls(json!({
            "name": self.entry.name.0,
            "weight": self.entry.weight.0,
            "blend": if self.entry.blend == Blend::Additive { "ADDITIVE" } else { "OVERRIDE" },
            "default": optional_name(&self.entry.default),
        }))
    }

    fn states_json(&self) -> impl Iterator<Item = Value> {
        self.states.iter().map(|state| {
            without_nulls(json!({
                "name": state.name.0,
                "layer": self.entry.name.0,
                "clip": state.clip().0,
                "speed": state.speed.ticks_per_step(),
                "loop": state.loop_mode.map(LoopMode::name),
                "rootMotion": state.has_root_motion,
            }))
        })
    }
}

impl Transition {
    fn to_json(&self) -> Value {
        without_nulls(json!({
            "from": self.entry.from.0,
            "to": self.entry.to.0,
            "layer": optional_name(&self.entry.layer),
            "condition": self.entry.condition.as_ref().map_or("1", |condition| &condition.source),
            "blendTime": seconds(self.entry.blend),
        }))
    }
}

impl ClipEntry {
    fn to_json(&self) -> Value {
        without_nulls(json!({
            "length": self.length.map(seconds),
            "rootMotion": self.motion.as_ref().map(MotionEntry::to_json),
        }))
    }
}

impl MotionEntry {
    fn to_json(&self) -> Value {
        let [x, y, z, yaw_speed] = self.per_second();
        let positions =
            self.positions.iter().map(|point| json!({ "t": seconds(point.time), "pos": point.position.0 }));
        let yaws = self.yaws.iter().map(|point| json!({ "t": seconds(point.time), "yaw": point.yaw.0 }));
        match self.mode() {
            MotionMode::Disabled => json!({ "mode": "disabled" }),
            MotionMode::Bone => without_nulls(json!({ "mode": "bone", "bone": optional_name(&self.bone.0) })),
            MotionMode::Velocity => {
                json!({ "mode": "velocity", "velocity": [x, y, z], "yawSpeed": yaw_speed })
            }
            MotionMode::Curve => {
                json!({ "mode": "curve", "curve": positions.collect::<Value>(), "yaw": yaws.collect::<Value>() })
            }
        }
    }
}

fn seconds(time: Seconds) -> f64 {
    time.0.ticks() / 20.0
}

fn optional_name(name: &Option<Located<Name>>) -> Option<&str> {
    name.as_ref().map(|name| name.0.as_str())
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
