//! The one type that expressions compute with.

/// A number, a text, or nothing yet.
///
/// A number has its `f32` bits in the low half and 0 in the high half. A text is a stable hash
/// with a non-zero high half, so ever-new texts cost no memory.
#[derive(Copy, Clone, Eq, PartialEq, Debug)]
pub(crate) struct Value(u64);

impl Value {
    /// What a slot holds before its first write. It reads as 0, but `??` sees it.
    pub(crate) const UNSET: Self = Self(1 << 32);
    /// The number 0, which is also false and the empty text.
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) const fn number(number: f32) -> Self {
        Self(number.to_bits() as u64)
    }

    pub(crate) const fn truth(is_true: bool) -> Self {
        Self::number(if is_true { 1.0 } else { 0.0 })
    }

    pub(crate) fn text(text: &str) -> Self {
        if text.is_empty() {
            return Self::ZERO;
        }
        Self(xxhash_rust::xxh3::xxh3_64(text.as_bytes()) | 1 << 63)
    }

    /// The number, or 0 for a text and for [`Value::UNSET`].
    #[inline]
    pub(crate) fn as_number(self) -> f32 {
        u32::try_from(self.0).map_or(0.0, f32::from_bits)
    }

    /// Every value is true except zero and [`Value::UNSET`]; NaN too.
    #[inline]
    pub(crate) fn is_true(self) -> bool {
        self.as_number() != 0.0 || self.is_text()
    }

    #[inline]
    pub(crate) fn is_text(self) -> bool {
        self.0 > Self::UNSET.0
    }

    pub(crate) const fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Molang's `==`: unlike `Eq`, it holds for 0 and -0 and fails for NaN.
    #[inline]
    pub(in crate::molang) fn equals(self, other: Self) -> bool {
        if self.is_text() || other.is_text() { self == other } else { self.as_number() == other.as_number() }
    }

    #[inline]
    pub(in crate::molang) fn or_zero(self) -> Self {
        if self == Self::UNSET { Self::ZERO } else { self }
    }
}
