//! Three expressions, each timed over 1,024 rows of inputs. The Java benchmarks give Mocha the same rows.

use criterion::Criterion;
use cueline::internals::Evaluator;

use crate::workload::Dice;

const EXPRESSIONS: [(&str, &str); 3] = [
    ("molang_flag", "!q.is_on_ground"),
    ("molang_condition", "v.speed > 0.2 && !q.is_sneaking"),
    ("molang_wave", "math.cos(q.life_time * 38.17) * 80 * q.modified_move_speed"),
];
const ROWS: usize = 1024;
const ON_GROUND_BIT: u32 = 1;
const SNEAKING_BIT: u32 = 5;

struct Row {
    flags: u32,
    life_time_seconds: f32,
    /// Both `v.speed` and `q.modified_move_speed`.
    speed: f32,
}

pub(crate) fn run(criterion: &mut Criterion) {
    let mut dice = Dice(1);
    let row = |_| Row {
        flags: (dice.below(2) as u32) << ON_GROUND_BIT | (dice.below(2) as u32) << SNEAKING_BIT,
        life_time_seconds: dice.below(2000) as f32 / 20.0,
        speed: dice.below(64) as f32 / 128.0,
    };
    let rows: Vec<_> = (0..ROWS).map(row).collect();
    for (name, source) in EXPRESSIONS {
        let mut evaluator = Evaluator::new(source).unwrap();
        let mut evaluate = |row: &Row| evaluator.evaluate(row.flags, row.life_time_seconds, row.speed);
        criterion
            .bench_function(name, |bencher| bencher.iter(|| rows.iter().map(&mut evaluate).sum::<f32>()));
    }
}
