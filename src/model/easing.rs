//! GeckoLib's easings, which shape the stretch that ends at their keyframe.

use std::f32::consts::{FRAC_PI_2, PI};

use libm::{cosf, exp2f, floorf, sqrtf};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Easing {
    curve: Curve,
    side: Side,
}

#[derive(Debug, Clone, Copy)]
enum Curve {
    Power(u8),
    Sine,
    Circ,
    Expo,
    Back { overshoot: f32 },
    Elastic { swings: f32 },
    Bounce { rebound: f32 },
    Step { steps: f32 },
}

#[derive(Debug, Clone, Copy)]
enum Side {
    In,
    Out,
    InOut,
}

impl Easing {
    /// Takes a name such as `easeInOutSine`, in any case, and the first of its `easingArgs`.
    pub(crate) fn named(name: &str, argument: Option<f32>) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        if name == "step" {
            return Some(Self {
                curve: Curve::Step { steps: argument.unwrap_or(2.0).max(1.0) },
                side: Side::In,
            });
        }
        let sides = [("easeinout", Side::InOut), ("easein", Side::In), ("easeout", Side::Out)];
        let (rest, side) =
            sides.into_iter().find_map(|(start, side)| Some((name.strip_prefix(start)?, side)))?;
        let curve = match rest {
            "quad" => Curve::Power(2),
            "cubic" => Curve::Power(3),
            "quart" => Curve::Power(4),
            // GeckoLib draws this one with the fourth power, and players see what it draws.
            "quint" if matches!(side, Side::In) => Curve::Power(4),
            "quint" => Curve::Power(5),
            "sine" => Curve::Sine,
            "circ" => Curve::Circ,
            "expo" => Curve::Expo,
            "back" => Curve::Back { overshoot: 1.70158 * argument.unwrap_or(1.0) },
            "elastic" => Curve::Elastic { swings: argument.unwrap_or(1.0) },
            "bounce" => Curve::Bounce { rebound: argument.unwrap_or(0.5) },
            _ => return None,
        };
        Some(Self { curve, side })
    }

    pub(super) fn apply(self, progress: f32) -> f32 {
        match self.side {
            Side::In => self.curve.at(progress),
            Side::Out => 1.0 - self.curve.at(1.0 - progress),
            Side::InOut if progress < 0.5 => self.curve.at(2.0 * progress) / 2.0,
            Side::InOut => 1.0 - self.curve.at(2.0 - 2.0 * progress) / 2.0,
        }
    }
}

fn power(base: f32, exponent: u8) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

impl Curve {
    fn at(self, progress: f32) -> f32 {
        match self {
            Self::Power(exponent) => power(progress, exponent),
            Self::Sine => 1.0 - cosf(progress * FRAC_PI_2),
            Self::Circ => 1.0 - sqrtf(1.0 - progress * progress),
            Self::Expo => exp2f(10.0 * (progress - 1.0)),
            Self::Back { overshoot } => progress * progress * ((overshoot + 1.0) * progress - overshoot),
            Self::Elastic { swings } => {
                1.0 - power(cosf(progress * FRAC_PI_2), 3) * cosf(swings * PI * progress)
            }
            Self::Bounce { rebound } => {
                let hops = (1..).zip([(121.0 / 4.0, 6.0), (121.0, 9.0), (484.0, 10.5)]);
                let heights = hops.map(|(hop, (steepness, peak_elevenths))| {
                    let kept = power(rebound, hop);
                    steepness * kept * power(progress - peak_elevenths / 11.0, 2) + 1.0 - kept
                });
                heights.fold(121.0 / 16.0 * progress * progress, f32::min)
            }
            Self::Step { steps } => floorf(steps * progress) / steps,
        }
    }
}
