//! The native side of `make bench`. Unless its name says otherwise, a benchmark times one tick.

mod hand_written;
mod loading;
mod molang;
mod presets;
mod threads;
mod timelines;
mod turns;
mod workload;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let brisk =
        Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3));
    let mut criterion = brisk.sample_size(20).configure_from_args();
    timelines::run();
    molang::run(&mut criterion);
    presets::run();
    threads::run();
    loading::run(&mut criterion);
    criterion.final_summary();
}
