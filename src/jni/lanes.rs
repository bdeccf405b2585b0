//! Where a thread keeps its engines and their shortcuts at hand, so that its plays and cancels share no lock with
//! those of other threads. A call that finds its lane taken does not wait: it goes the long way.

use crossbeam::utils::CachePadded;
use spin::mutex::SpinMutex;
use spin::relax::Yield;

use super::bridge::Call;
use crate::boundary::ENGINES;
use crate::engine::Shortcuts;

const LANE_BITS: u32 = 6;

/// By the handle of their engine.
type Lane = SpinMutex<Vec<(u64, Shortcuts)>, Yield>;

/// Not thread-locals, which would outlive their engine and keep this library loaded. Taken before any other lock.
static LANES: [CachePadded<Lane>; 1 << LANE_BITS] =
    [const { CachePadded::new(Lane::new(Vec::new())) }; 1 << LANE_BITS];

/// `None` if the lane is taken or the engine freed.
#[inline]
pub(super) fn with_shortcuts<T>(
    call: &Call<'_>,
    engine: u64,
    body: impl FnOnce(&mut Shortcuts) -> T,
) -> Option<T> {
    let thread = call.env.as_raw().addr() as u64;
    let mut lane =
        LANES[(thread.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - LANE_BITS)) as usize].try_lock()?;
    let index = lane.iter().position(|(handle, _)| *handle == engine).or_else(|| add(&mut lane, engine))?;
    Some(body(&mut lane[index].1))
}

#[cold]
fn add(lane: &mut Vec<(u64, Shortcuts)>, engine: u64) -> Option<usize> {
    lane.push((engine, Shortcuts::new(ENGINES.get(engine).ok()?)));
    Some(lane.len() - 1)
}

/// Follows a call that drops much of an engine or all of it, which its shortcuts would keep alive.
pub(super) fn forget(engine: u64) {
    for lane in &LANES {
        let mut lane = lane.lock();
        lane.retain(|(handle, _)| *handle != engine);
        lane.shrink_to_fit();
    }
}

pub(super) fn count() -> usize {
    LANES.iter().map(|lane| lane.lock().len()).sum()
}
