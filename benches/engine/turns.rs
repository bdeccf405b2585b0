//! Times the sides of a comparison in short turns, so that a busy neighbour slows all alike.

use std::thread;
use std::time::{Duration, Instant};

const TURN: Duration = Duration::from_millis(50);
const TURNS: u32 = 100;

/// One tick of what one thread does.
pub(crate) type Tick<'a> = Box<dyn FnMut() + Send + 'a>;

/// The ticks per second of one thread, over a turn.
fn pace(tick: &mut Tick<'_>) -> f64 {
    let (start, mut ticks) = (Instant::now(), 0.0);
    while start.elapsed() < TURN {
        tick();
        ticks += 1.0;
    }
    ticks / start.elapsed().as_secs_f64()
}

/// As on Folia, no thread waits for another.
fn mean_pace(ticks: &mut [Tick<'_>]) -> f64 {
    thread::scope(|scope| {
        let threads: Vec<_> = ticks.iter_mut().map(|tick| scope.spawn(move || pace(tick))).collect();
        let count = threads.len() as f64;
        threads.into_iter().map(|thread| thread.join().unwrap()).sum::<f64>() / count
    })
}

/// Prints the time of each side's tick, as criterion does. The variable `TURNS` overrides their number.
pub(crate) fn compare<const SIDES: usize>(mut sides: [(&str, Vec<Tick<'_>>); SIDES]) {
    let turns = std::env::var("TURNS").map_or(TURNS, |turns| turns.parse().expect("TURNS is a number"));
    let mut paces = [0.0; SIDES];
    for _ in 0..turns {
        paces.iter_mut().zip(&mut sides).for_each(|(sum, (_, ticks))| *sum += mean_pace(ticks));
    }
    for ((name, _), sum) in sides.iter().zip(paces) {
        println!("test {name} ... bench: {:.0} ns/iter (+/- 0)", 1e9 * f64::from(turns) / sum);
    }
}
