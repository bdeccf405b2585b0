//! The thirty `math.ease_*` functions: ten curves, each run in, out, or in and out.

use std::f32::consts::{FRAC_PI_2, TAU};

const BACK_OVERSHOOT: f32 = 1.70158;
const ELASTIC_PERIOD: f32 = 0.3;

#[derive(Copy, Clone, Debug)]
pub(in crate::molang) struct Easing {
    /// The curve as it eases in; the other directions mirror it.
    curve: fn(f32) -> f32,
    direction: Direction,
}

#[derive(Copy, Clone, Debug, PartialEq)]
enum Direction {
    In,
    Out,
    InOut,
}

impl Easing {
    /// Reads a name such as `ease_in_out_cubic`.
    pub(in crate::molang) fn named(name: &str) -> Option<Self> {
        let (direction, curve) = name.rsplit_once('_')?;
        let direction = match direction {
            "ease_in" => Direction::In,
            "ease_out" => Direction::Out,
            "ease_in_out" => Direction::InOut,
            _ => return None,
        };
        let curve: fn(f32) -> f32 = match curve {
            "quad" => |t| t * t,
            "cubic" => |t| t * t * t,
            "quart" => |t| t * t * t * t,
            "quint" => |t| t * t * t * t * t,
            "sine" => |t| 1.0 - libm::cosf(t * FRAC_PI_2),
            "expo" => |t| libm::exp2f(10.0 * (t - 1.0)),
            "circ" => |t| 1.0 - libm::sqrtf(1.0 - t * t),
            "back" if direction == Direction::InOut => |t| back(t, BACK_OVERSHOOT * 1.525),
            "back" => |t| back(t, BACK_OVERSHOOT),
            "bounce" => |t| 1.0 - bounce_out(1.0 - t),
            "elastic" => elastic,
            _ => return None,
        };
        Some(Self { curve, direction })
    }

    pub(in crate::molang) fn apply(self, start: f32, end: f32, t: f32) -> f32 {
        let curve = self.curve;
        let progress = match self.direction {
            Direction::In => curve(t),
            Direction::Out => 1.0 - curve(1.0 - t),
            Direction::InOut if t < 0.5 => curve(2.0 * t) / 2.0,
            Direction::InOut => 1.0 - curve(2.0 - 2.0 * t) / 2.0,
        };
        start + (end - start) * progress
    }
}

fn back(t: f32, overshoot: f32) -> f32 {
    t * t * ((overshoot + 1.0) * t - overshoot)
}

fn bounce_out(t: f32) -> f32 {
    let (middle, floor) = match t * 2.75 {
        ..1.0 => (0.0, 0.0),
        ..2.0 => (1.5, 0.75),
        ..2.5 => (2.25, 0.9375),
        _ => (2.625, 0.984_375),
    };
    let offset = t - middle / 2.75;
    7.5625 * offset * offset + floor
}

fn elastic(t: f32) -> f32 {
    if t == 0.0 || t == 1.0 {
        return t;
    }
    libm::exp2f(10.0 * (t - 1.0)) * libm::cosf((t - 1.0) * TAU / ELASTIC_PERIOD)
}
