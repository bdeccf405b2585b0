//! The keys of a graph file.

use crate::format::document::Node;
use crate::format::read::{
    Contained, Entries, Located, Molang, Name, Read, Reader, Schema, Seconds, choices, json, record,
};
use crate::limits::MAX_GRAPH_AMOUNT;
use crate::timeline::{LoopMode, Speed, Time};

record! {
    /// A state machine with layers, Molang transitions and root motion. Times are in seconds.
    pub(super) struct GraphEntry {
        /// The layers, in the order they step.
        "layers" layers: Vec<LayerEntry>,
        /// The states of all layers.
        "states" states: Vec<StateEntry>,
        /// The first one whose condition holds is taken.
        "transitions" transitions: Vec<TransitionEntry>,
        /// Lengths and root motion, by clip.
        "clips" clips: Entries<ClipEntry>,
    }
}

record! {
    /// A layer, which is in one state at a time.
    pub(super) struct LayerEntry {
        /// Unique in the graph.
        "name" name: Located<Name>,
        /// Multiplies the weight of its clips and its root motion; 1 by default.
        "weight" weight: Weight = Weight(1.0),
        /// Whether its root motion replaces that of earlier layers, or adds to it; `OVERRIDE` by default.
        "blend" blend: Blend = Blend::Override,
        /// The first state. With none, or another layer's, the layer rests.
        "default" default: Option<Located<Name>>,
    }
}

record! {
    /// A state, which plays one clip.
    pub(super) struct StateEntry {
        /// Unique in its layer.
        "name" name: Located<Name>,
        /// The first layer by default.
        "layer" layer: Option<Located<Name>>,
        /// The state's name by default.
        "clip" clip: Option<Located<Name>>,
        /// Ticks gained in a step; 1 by default.
        "speed" speed: Speed = Speed::NORMAL,
        /// In place of the model's loop mode.
        "loop" loop_mode: Option<LoopMode>,
        /// Whether the clip's motion is reported.
        "rootMotion" has_root_motion: bool = false,
    }
}

record! {
    /// A way from one state to another.
    pub(super) struct TransitionEntry {
        /// A state, or `"*"` for any state of the target's layer.
        "from" from: Located<Name>,
        /// The target state.
        "to" to: Located<Name>,
        /// The target's layer, where the names alone do not settle it.
        "layer" layer: Option<Located<Name>>,
        /// Molang. Without one the transition always fires.
        "condition" condition: Option<Molang>,
        /// The blend in seconds; 0 by default.
        "blendTime" blend: Seconds = Seconds(Time::ZERO),
    }
}

record! {
    /// What the server needs to know about a clip.
    pub(super) struct ClipEntry {
        /// The duration in seconds, in place of the model's.
        "length" length: Option<Seconds>,
        /// How the clip moves its entity.
        "rootMotion" motion: Option<MotionEntry>,
    }
}

record! {
    /// Movement in the entity's own frame, with +Z forward.
    pub(super) struct MotionEntry {
        /// By default, the mode whose keys are given.
        "mode" written_mode: Option<MotionMode>,
        /// Blocks a second along x, y and z.
        "velocity" velocity: Option<Vector>,
        /// Degrees a second.
        "yawSpeed" yaw_speed: Option<Amount>,
        /// Blocks from the start, linear between points.
        "curve" positions: Vec<PositionPoint>,
        /// Degrees from the start, linear between points.
        "yaw" yaws: Vec<YawPoint>,
        /// A bone whose position keyframes in the model's clip move the entity instead.
        "bone" bone: Contained<Located<Name>>,
    }
}

record! {
    /// Where the entity is at one time.
    pub(super) struct PositionPoint {
        /// Seconds into the clip.
        "t" time: Seconds,
        /// Blocks along x, y and z.
        "pos" position: Vector,
    }
}

record! {
    /// How far the entity has turned at one time.
    pub(super) struct YawPoint {
        /// Seconds into the clip.
        "t" time: Seconds,
        /// Degrees.
        "yaw" yaw: Amount,
    }
}

impl StateEntry {
    pub(super) fn clip(&self) -> &Located<Name> {
        self.clip.as_ref().unwrap_or(&self.name)
    }
}

impl MotionEntry {
    pub(super) fn mode(&self) -> MotionMode {
        match self.written_mode {
            Some(mode) => mode,
            None if !self.positions.is_empty() || !self.yaws.is_empty() => MotionMode::Curve,
            None if self.velocity.is_some() || self.yaw_speed.is_some() => MotionMode::Velocity,
            None if self.bone.0.is_some() => MotionMode::Bone,
            None => MotionMode::Disabled,
        }
    }

    /// Along x, y and z, then of yaw.
    pub(super) fn per_second(&self) -> [f64; 4] {
        let [x, y, z] = self.velocity.map_or([0.0; 3], |velocity| velocity.0);
        [x, y, z, self.yaw_speed.map_or(0.0, |speed| speed.0)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blend {
    Override,
    Additive,
}

choices!(Blend { "OVERRIDE" => Blend::Override, "ADDITIVE" => Blend::Additive });

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MotionMode {
    Disabled,
    Velocity,
    Curve,
    Bone,
}

choices!(MotionMode {
    "disabled" => MotionMode::Disabled,
    "velocity" => MotionMode::Velocity,
    "curve" => MotionMode::Curve,
    "bone" => MotionMode::Bone,
});

/// Bounded, so that no product of them is infinite.
fn bounded(node: &Node<'_>, minimum: f64, reader: &mut Reader) -> Option<f64> {
    let number = Some(reader.read(node)?).filter(|number| (minimum..=MAX_GRAPH_AMOUNT).contains(number));
    number.or_else(|| reader.mismatch(node, &format!("a number between {minimum} and {MAX_GRAPH_AMOUNT}")))
}

#[derive(Clone, Copy)]
pub(super) struct Amount(pub(super) f64);

impl Read for Amount {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        bounded(node, -MAX_GRAPH_AMOUNT, reader).map(Self)
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": -MAX_GRAPH_AMOUNT, "maximum": MAX_GRAPH_AMOUNT })
    }
}

pub(super) struct Weight(pub(super) f64);

impl Read for Weight {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        bounded(node, 0.0, reader).map(Self)
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": 0, "maximum": MAX_GRAPH_AMOUNT })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Vector(pub(super) [f64; 3]);

impl Read for Vector {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let [x, y, z] = node.items() else {
            return reader.mismatch(node, "three numbers, as in `[0, 0, 1.5]`");
        };
        let [x, y, z] = [x, y, z].map(|item| reader.read::<Amount>(item));
        Some(Self([x?.0, y?.0, z?.0]))
    }

    fn schema() -> Schema {
        json!({ "type": "array", "items": Amount::schema(), "minItems": 3, "maxItems": 3 })
    }
}
