//! Times the sides of a comparison in short turns, so that a busy neighbour slows all alike.

use std::thread;
use std::time::{Duration, Instant};

const TURN: Duration = Duration::from_millis(50);
/// Untimed, so that no side pays for what the one before did to the caches.
const RUN_UP: Duration = Duration::from_millis(10);
const TURNS: u32 = 100;

/// One tick of what one thread does.
pub(crate) type Tick<'a> = Box<dyn FnMut() + Send + 'a>;

/// The time that it really took, and the number of ticks.
fn run_for(least: Duration, tick: &mut Tick<'_>) -> (Duration, u32) {
    let (start, mut ticks) = (Instant::now(), 0);
    while start.elapsed() < least {
        tick();
        ticks += 1;
    }
    (start.elapsed(), ticks)
}

/// As on Folia, no thread waits for another.
fn take_turn(ticks: &mut [Tick<'_>]) -> Vec<(Duration, u32)> {
    let turn = |tick: &mut Tick<'_>| {
        run_for(RUN_UP, tick);
        run_for(TURN, tick)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = ticks.iter_mut().map(|tick| scope.spawn(move || turn(tick))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Prints the time of each side's tick, as criterion does. The variable `TURNS` overrides their number.
pub(crate) fn compare<const SIDES: usize>(mut sides: [(&str, Vec<Tick<'_>>); SIDES]) {
    let turns = std::env::var("TURNS").map_or(TURNS, |turns| turns.parse().expect("TURNS is a number"));
    let mut runs = [const { Vec::new() }; SIDES];
    for _ in 0..turns {
        runs.iter_mut().zip(&mut sides).for_each(|(runs, (_, ticks))| runs.extend(take_turn(ticks)));
    }
    for ((name, _), runs) in sides.iter().zip(runs) {
        let time: Duration = runs.iter().map(|run| run.0).sum();
        let ticks: u32 = runs.iter().map(|run| run.1).sum();
        println!("test {name} ... bench: {} ns/iter (+/- 0)", (time / ticks).as_nanos());
    }
}
