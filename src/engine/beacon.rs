//! What a metronome shares with other threads: how many steps it has played, and which entities were taken back.
//!
//! Both lie behind one lock. So of a step and a recall, exactly one comes first and both sides learn which: either
//! the step plays the entity and the recall counts that step, or neither does.

use parking_lot::Mutex;

#[derive(Debug, Default)]
pub(super) struct Beacon(Mutex<Tally>);

#[derive(Debug, Default)]
struct Tally {
    steps: u32,
    recalled_positions: Vec<usize>,
}

impl Beacon {
    /// Counts a step and returns the count. `vacate` gets each position that was recalled since the last.
    pub(super) fn step(&self, vacate: impl FnMut(usize)) -> u32 {
        let mut tally = self.0.lock();
        tally.recalled_positions.drain(..).for_each(vacate);
        tally.steps = tally.steps.wrapping_add(1);
        tally.steps
    }

    /// Has no further step play this position, and returns the count of steps so far.
    pub(super) fn recall(&self, position: usize) -> u32 {
        let mut tally = self.0.lock();
        tally.recalled_positions.push(position);
        tally.steps
    }
}
