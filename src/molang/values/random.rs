//! An entity's random numbers.

/// A SplitMix64 generator: eight bytes, and the same sequence on every platform.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The seed that gives the draws still to come.
    pub(crate) fn seed(&self) -> u64 {
        self.0
    }

    /// A draw from [0, 1).
    fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (scramble(self.0) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A draw between two bounds, both included, in either order.
    pub(in crate::molang) fn between(&mut self, first: f32, second: f32, is_integer: bool) -> f32 {
        let fraction = self.fraction();
        if first.is_nan() || second.is_nan() {
            return f32::NAN;
        }
        let (low, high) = (f64::from(first.min(second)), f64::from(first.max(second)));
        let draw = if is_integer {
            libm::floor(low + fraction * (high + 1.0 - low))
        } else {
            low + fraction * (high - low)
        };
        draw.clamp(low, high) as f32
    }
}

/// SplitMix64's output function: a bijection in which every bit affects all others.
pub(in crate::molang) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
