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
