//! A metronome's beacon, compiled with the atomics of loom.

#[path = "../../src/engine/beacon.rs"]
mod protocol;

use loom::sync::Arc;
use loom::sync::atomic::AtomicU64;
use loom::thread;
use protocol::Beacon;

#[test]
fn a_recall_counts_exactly_the_steps_that_played_its_seat() {
    const SEATS: [usize; 2] = [3, 40];
    loom::model(|| {
        let beacon = Arc::new(Beacon::default());
        let recalled = beacon.clone();
        let caller = thread::spawn(move || SEATS.map(|seat| recalled.recall(seat)));
        let (mut seated, mut played) = (1 << SEATS[0] | 1 << SEATS[1], [0; 2]);
        for _ in 0..2 {
            seated &= !beacon.step();
            played = [0, 1].map(|which| played[which] + (seated >> SEATS[which] & 1) as u32);
        }
        assert_eq!(caller.join().unwrap(), played);
        assert_eq!(beacon.step(), seated, "each recall is reported once");
        assert_eq!(beacon.steps(), 3);
    });
}
