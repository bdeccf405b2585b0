//! A step takes a batch's entities in groups, and describes a group by words with a bit for each entity.

pub(super) const GROUP: usize = u64::BITS as usize;

/// The offsets of the bits that are set, lowest first.
#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A bit for each offset below `count`, which is at most [`GROUP`].
#[inline]
pub(super) fn first_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// A bit for each of `bytes` that is `wanted`.
#[inline]
pub(super) fn bits_where(bytes: &[u8; GROUP], wanted: u8) -> u64 {
    // The compiler compares many bytes at once. The product then gathers the low bits of eight in its top byte.
    let flags = bytes.map(|byte| u8::from(byte == wanted));
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    u64::from_le_bytes(std::array::from_fn(|index| gather(&flags.as_chunks().0[index]) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn bits_where_finds_every_match_and_no_other(bits: u64, wanted: u8, difference in 1..=u8::MAX) {
            let bytes = std::array::from_fn(|at| if bits >> at & 1 == 1 { wanted } else { wanted ^ difference });
            assert_eq!(bits_where(&bytes, wanted), bits);
        }
    }
}
