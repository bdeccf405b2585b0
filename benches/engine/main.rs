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
    molang::run(&mut criterion);
    loading::run(&mut criterion);
    // Criterion does not measure these, so they run only for `make bench`, and print in the format that it asks for.
    if std::env::args().any(|argument| argument == "bencher") {
        timelines::run();
        presets::run();
        threads::run();
        loading::run_reload();
    }
    criterion.final_summary();
}
