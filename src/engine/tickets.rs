//! How a seated entity names its seat in 32 bits, and how that name leads to a metronome's beacon.

use std::sync::Arc;

use parking_lot::RwLock;

use super::beacon::Beacon;
use super::group::GROUP;

/// Even and above 0, so that it can stand in an alarm where a generation would.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ticket(pub(super) u32);

impl Ticket {
    pub(super) fn new(beacon_number: u32, seat: usize) -> Self {
        Self(2 * ((beacon_number + 1) * GROUP as u32 + seat as u32))
    }
}

const MAX_BEACONS: usize = u32::MAX as usize / 2 / GROUP;

/// The beacons of all of an engine's batches, by number.
#[derive(Default)]
pub(super) struct Beacons(RwLock<Table>);

#[derive(Default)]
struct Table {
    beacons: Vec<Arc<Beacon>>,
    unused_numbers: Vec<u32>,
}

impl Beacons {
    pub(super) fn lend(&self) -> Option<(u32, Arc<Beacon>)> {
        let mut table = self.0.write();
        if table.unused_numbers.is_empty() && table.beacons.len() < MAX_BEACONS {
            let number = table.beacons.len() as u32;
            table.beacons.push(Arc::default());
            table.unused_numbers.push(number);
        }
        let number = table.unused_numbers.pop()?;
        Some((number, table.beacons[number as usize].clone()))
    }

    /// No entity may hold a ticket for it any more.
    pub(super) fn take_back(&self, number: u32) {
        self.0.write().unused_numbers.push(number);
    }

    /// Frees the seat, and returns the count of steps on its beacon.
    pub(super) fn recall(&self, ticket: Ticket) -> u32 {
        let place = ticket.0 as usize / 2;
        self.0.read().beacons[place / GROUP - 1].recall(place % GROUP)
    }
}
