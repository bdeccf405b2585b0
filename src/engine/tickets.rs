//! How a seated entity names its seat in 32 bits, and how that name leads to a metronome's beacon.

use std::sync::Arc;

use parking_lot::RwLock;

use super::beacon::Beacon;
use super::group::GROUP;

/// Even and above 0, so that it can stand in an alarm where a generation would.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ticket(pub(super) u32);

impl Ticket {
    pub(super) fn new(row_number: u32, offset: usize) -> Self {
        Self(2 * ((row_number + 1) * GROUP as u32 + offset as u32))
    }
}

const MAX_ROWS: usize = u32::MAX as usize / 2 / GROUP;

/// Numbers the rows of seats in all of an engine's batches.
#[derive(Default)]
pub(super) struct BoxOffice(RwLock<Table>);

#[derive(Default)]
struct Table {
    /// By number: the beacon of the row's batch, and its first position there.
    rows: Vec<Option<(Arc<Beacon>, usize)>>,
    unused_numbers: Vec<u32>,
}

impl BoxOffice {
    pub(super) fn open_row(&self, beacon: &Arc<Beacon>, first_position: usize) -> Option<u32> {
        let mut table = self.0.write();
        if table.unused_numbers.is_empty() && table.rows.len() < MAX_ROWS {
            let number = table.rows.len() as u32;
            table.rows.push(None);
            table.unused_numbers.push(number);
        }
        let number = table.unused_numbers.pop()?;
        table.rows[number as usize] = Some((beacon.clone(), first_position));
        Some(number)
    }

    /// No entity may hold a ticket for it any more.
    pub(super) fn close_row(&self, number: u32) {
        let mut table = self.0.write();
        table.rows[number as usize] = None;
        table.unused_numbers.push(number);
    }

    /// Frees the seat, and returns the count of steps on its beacon.
    pub(super) fn recall(&self, ticket: Ticket) -> u32 {
        let (place, table) = (ticket.0 as usize / 2, self.0.read());
        let (beacon, first_position) =
            table.rows[place / GROUP - 1].as_ref().expect("a row recalls its entities before it closes");
        beacon.recall(first_position + place % GROUP)
    }
}
