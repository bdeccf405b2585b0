//! Fixed-point time, so that loops never drift and every platform agrees on the tick.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_SPEED, MAX_TICKS};

/// Divisible by 1 to 10 and by 10,000, so speeds such as 0.1 and 1/3 are exact.
const UNITS_PER_TICK: i64 = 2_520_000;
const TICKS_PER_SECOND: f64 = 20.0;
/// Seconds this close to a whole tick mean that tick: editors save 0.15 s as 0.15000001.
const TOLERANCE_TICKS: f64 = 0.001;

/// A number that is NaN, infinite, negative or past its limit.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{quantity} must be between 0 and {maximum}, not {value}")]
pub(crate) struct RangeError {
    quantity: &'static str,
    maximum: f64,
    value: f64,
}

fn within(quantity: &'static str, value: f64, maximum: f64) -> Result<f64, RangeError> {
    if (0.0..=maximum).contains(&value) { Ok(value) } else { Err(RangeError { quantity, maximum, value }) }
}

/// A position on a timeline, or a distance along one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Time(i64);

impl Time {
    pub(crate) const ZERO: Self = Self(0);
    /// The shortest time above zero.
    pub(super) const INSTANT: Self = Self(1);
    /// The longest duration or delay.
    pub(super) const LONGEST: Self = Self::whole_ticks(MAX_TICKS as u32);

    pub(crate) const fn whole_ticks(ticks: u32) -> Self {
        Self(ticks as i64 * UNITS_PER_TICK)
    }

    pub(crate) fn from_ticks(ticks: f64) -> Result<Self, RangeError> {
        within("a time in ticks", ticks, MAX_TICKS).map(Self::rounded)
    }

    /// A position to go to. One past the longest duration is still just the end, so it is not refused.
    pub(crate) fn position(ticks: f64) -> Result<Self, RangeError> {
        Self::from_ticks(if ticks > MAX_TICKS && ticks.is_finite() { MAX_TICKS } else { ticks })
    }

    pub(crate) fn from_seconds(seconds: f64) -> Result<Self, RangeError> {
        within("a time in seconds", seconds, MAX_TICKS / TICKS_PER_SECOND).map(Self::snapped)
    }

    /// A position or delay that Molang computes, which cannot be refused: NaN and negatives are 0.
    pub(crate) fn clamped_seconds(seconds: f32) -> Self {
        Self::snapped(f64::from(seconds).clamp(0.0, MAX_TICKS / TICKS_PER_SECOND))
    }

    /// A time that Molang counts over all passes of a loop. It has room for 5,800 years.
    pub(super) fn elapsed_seconds(seconds: f32) -> Self {
        Self::snapped(f64::from(seconds).max(0.0))
    }

    fn snapped(seconds: f64) -> Self {
        let ticks = seconds * TICKS_PER_SECOND;
        let nearest = ticks.round();
        Self::rounded(if (ticks - nearest).abs() <= TOLERANCE_TICKS { nearest } else { ticks })
    }

    fn rounded(ticks: f64) -> Self {
        Self((ticks * UNITS_PER_TICK as f64).round() as i64)
    }

    pub(crate) fn ticks(self) -> f64 {
        self.0 as f64 / UNITS_PER_TICK as f64
    }

    pub(crate) fn seconds(self) -> f32 {
        (self.ticks() / TICKS_PER_SECOND) as f32
    }

    /// How many whole `period`s fit, and what is left. `period` is above zero.
    pub(crate) fn split(self, period: Self) -> (i64, Self) {
        (self.0 / period.0, Self(self.0 % period.0))
    }

    pub(crate) fn fraction(self, share: f32) -> Self {
        Self((self.0 as f64 * f64::from(share)) as i64)
    }

    pub(crate) fn times(self, count: i32) -> Self {
        Self(self.0.saturating_mul(i64::from(count)))
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Time {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The time that a cursor gains in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct Speed(u32);

impl TryFrom<u32> for Speed {
    type Error = RangeError;

    fn try_from(units_per_step: u32) -> Result<Self, RangeError> {
        Self::new(Self(units_per_step).ticks_per_step())
    }
}

impl Speed {
    pub(crate) const STILL: Self = Self(0);
    pub(crate) const NORMAL: Self = Self(UNITS_PER_TICK as u32);

    pub(crate) fn new(ticks_per_step: f64) -> Result<Self, RangeError> {
        within("a speed", ticks_per_step, MAX_SPEED).map(|speed| Self(Time::rounded(speed).0 as u32))
    }

    pub(crate) fn ticks_per_step(self) -> f64 {
        self.over(1).ticks()
    }

    pub(crate) fn over(self, steps: u32) -> Time {
        Time(i64::from(self.0) * i64::from(steps))
    }

    /// The product of two speeds, capped at the limit.
    pub(crate) fn scaled_by(self, factor: Self) -> Self {
        Self((self.scale(factor.over(1)).0).min(MAX_SPEED as i64 * UNITS_PER_TICK) as u32)
    }

    pub(crate) fn scale(self, time: Time) -> Time {
        if self == Self::NORMAL {
            return time;
        }
        let units = i128::from(time.0) * i128::from(self.0) / i128::from(UNITS_PER_TICK);
        Time(units.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    /// The number of steps that fall short of `distance`.
    #[inline]
    pub(crate) fn steps_short_of(self, distance: Time) -> u32 {
        let short = (distance.0 - 1).max(0) as u64;
        let steps = if self == Self::NORMAL {
            // The usual case, where a constant divisor compiles to a multiplication.
            short / UNITS_PER_TICK as u64
        } else {
            self.whole_steps_in(short)
        };
        u32::try_from(steps).unwrap_or(u32::MAX)
    }

    /// Kept apart, or the compiler would divide in the usual case too.
    #[inline(never)]
    fn whole_steps_in(self, units: u64) -> u64 {
        units.checked_div(u64::from(self.0)).unwrap_or(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_near_a_tick_are_that_tick() {
        assert_eq!(Time::from_seconds(0.15), Ok(Time::whole_ticks(3)));
        assert_eq!(Time::from_seconds(f64::from(0.15_f32)), Ok(Time::whole_ticks(3)));
        assert_eq!(Time::from_seconds(0.150_04), Ok(Time::whole_ticks(3)));
        assert!(Time::from_seconds(0.150_1).unwrap() > Time::whole_ticks(3));
    }

    #[test]
    fn common_fractions_add_up_exactly() {
        for (speed, steps, ticks) in [(0.1, 10, 1), (1.0 / 3.0, 3, 1), (0.7, 10, 7), (1.0 / 7.0, 14, 2)] {
            assert_eq!(Speed::new(speed).unwrap().over(steps), Time::whole_ticks(ticks));
        }
    }

    #[test]
    fn numbers_out_of_range_are_refused() {
        for bad in [f64::NAN, f64::INFINITY, -0.01, 1e30] {
            assert!(Speed::new(bad).is_err());
            assert!(Time::from_ticks(bad).is_err());
            assert!(Time::from_seconds(bad).is_err());
        }
        assert_eq!(Time::clamped_seconds(f32::NAN), Time::ZERO);
    }

    #[test]
    fn steps_short_of_a_distance_do_not_reach_it() {
        assert_eq!(Speed::NORMAL.steps_short_of(Time::whole_ticks(12)), 11);
        assert_eq!(Speed::new(5.0).unwrap().steps_short_of(Time::whole_ticks(12)), 2);
        assert_eq!(Speed::STILL.steps_short_of(Time::whole_ticks(1)), u32::MAX);
    }
}
