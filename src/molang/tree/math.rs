//! The `math.*` functions. Angles are degrees.

use std::f32::consts::PI;

use super::easing::Easing;
use crate::spelling::nearest;

const RADIANS_PER_DEGREE: f32 = PI / 180.0;
const DEGREES_PER_RADIAN: f32 = 180.0 / PI;

/// A function whose result depends on its arguments alone.
#[derive(Copy, Clone, Debug)]
pub(in crate::molang) enum Function {
    Unary(fn(f32) -> f32),
    Binary(fn(f32, f32) -> f32),
    Ternary(fn(f32, f32, f32) -> f32),
    Ease(Easing),
}

const FUNCTIONS: [(&str, Function); 26] = [
    ("abs", Function::Unary(libm::fabsf)),
    ("acos", Function::Unary(|x| libm::acosf(snap_to_unit(x)) * DEGREES_PER_RADIAN)),
    ("asin", Function::Unary(|x| libm::asinf(snap_to_unit(x)) * DEGREES_PER_RADIAN)),
    ("atan", Function::Unary(|x| libm::atanf(x) * DEGREES_PER_RADIAN)),
    ("atan2", Function::Binary(|y, x| libm::atan2f(y, x) * DEGREES_PER_RADIAN)),
    ("ceil", Function::Unary(libm::ceilf)),
    ("clamp", Function::Ternary(|x, low, high| if x > high { high } else { max(x, low) })),
    ("copy_sign", Function::Binary(copy_sign)),
    ("cos", Function::Unary(|x| libm::cosf(x * RADIANS_PER_DEGREE))),
    ("exp", Function::Unary(libm::expf)),
    ("floor", Function::Unary(libm::floorf)),
    ("hermite_blend", Function::Unary(|t| 3.0 * t * t - 2.0 * t * t * t)),
    ("inverse_lerp", Function::Ternary(|a, b, x| (x - a) / (b - a))),
    ("lerp", Function::Ternary(|a, b, t| a + t * (b - a))),
    ("lerprotate", Function::Ternary(|a, b, t| a + t * min_angle(b - a))),
    ("ln", Function::Unary(libm::logf)),
    ("max", Function::Binary(max)),
    ("min", Function::Binary(|a, b| if a < b { a } else { b })),
    ("min_angle", Function::Unary(min_angle)),
    ("mod", Function::Binary(|a, b| if b == 0.0 { 0.0 } else { libm::fmodf(a, b) })),
    ("pow", Function::Binary(libm::powf)),
    ("round", Function::Unary(libm::roundf)),
    ("sign", Function::Unary(|x| if x < 0.0 { -1.0 } else { 1.0 })),
    ("sin", Function::Unary(|x| libm::sinf(x * RADIANS_PER_DEGREE))),
    ("sqrt", Function::Unary(libm::sqrtf)),
    ("trunc", Function::Unary(libm::truncf)),
];

impl Function {
    pub(in crate::molang) fn named(name: &str) -> Option<Self> {
        let plain = FUNCTIONS.iter().find(|(known, _)| *known == name);
        plain.map(|&(_, function)| function).or_else(|| Easing::named(name).map(Self::Ease))
    }

    /// The name that `unknown` is probably a misspelling of.
    pub(in crate::molang) fn nearest_name(unknown: &str) -> Option<&'static str> {
        nearest(unknown, FUNCTIONS.iter().map(|(name, _)| *name).chain(Dice::NAMES))
    }

    pub(in crate::molang) fn arity(self) -> usize {
        match self {
            Self::Unary(_) => 1,
            Self::Binary(_) => 2,
            Self::Ternary(_) | Self::Ease(_) => 3,
        }
    }

    /// Arguments past the function's arity are ignored.
    #[inline]
    pub(in crate::molang) fn apply(self, [a, b, c]: [f32; 3]) -> f32 {
        match self {
            Self::Unary(function) => function(a),
            Self::Binary(function) => function(a, b),
            Self::Ternary(function) => function(a, b, c),
            Self::Ease(easing) => easing.apply(a, b, c),
        }
    }
}

/// One of the four functions that draw random numbers.
#[derive(Copy, Clone, Debug)]
pub(in crate::molang) struct Dice {
    /// Whether a number of draws comes before the two bounds.
    pub(in crate::molang) has_count: bool,
    pub(in crate::molang) is_integer: bool,
}

impl Dice {
    const NAMES: [&str; 4] = ["random", "random_integer", "die_roll", "die_roll_integer"];

    pub(in crate::molang) fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .contains(&name)
            .then(|| Self { has_count: name.starts_with("die_roll"), is_integer: name.ends_with("integer") })
    }

    pub(in crate::molang) fn arity(self) -> usize {
        2 + usize::from(self.has_count)
    }
}

/// Unlike `f32::max`, this gives `b` when either is NaN, as the game does.
fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The sign of a NaN differs between processors, so it counts as positive.
fn copy_sign(size: f32, sign: f32) -> f32 {
    libm::copysignf(size, if sign.is_nan() { 1.0 } else { sign })
}

/// The game forgives a sine that rounding has pushed just past 1.
fn snap_to_unit(x: f32) -> f32 {
    if x.abs() <= 1.0005 { x.clamp(-1.0, 1.0) } else { x }
}

fn min_angle(degrees: f32) -> f32 {
    match libm::fmodf(degrees, 360.0) {
        angle @ 180.0.. => angle - 360.0,
        angle @ ..-180.0 => angle + 360.0,
        angle => angle,
    }
}
