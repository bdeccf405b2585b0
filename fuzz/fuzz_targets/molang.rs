//! Molang expressions, parsed and evaluated.

#![no_main]

use std::sync::LazyLock;

use cueline::{Batch, Engine, Fact};

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

libfuzzer_sys::fuzz_target!(|source: &str| {
    let entity = ENGINE.spawn(0).unwrap();
    let fact = |name| Fact::named(name).unwrap();
    let facts = [
        (fact("is_moving"), true.into()),
        (fact("ground_speed"), 2.5.into()),
        (fact("main_hand"), "sword".into()),
    ];
    // The second evaluation meets the variables that the first has set.
    if ENGINE.evaluate(entity, source, &facts).is_ok() {
        let _may_be_over_budget = ENGINE.evaluate(entity, source, &[]);
        ENGINE.facts_in(source).unwrap();
    }
    Batch::new(&ENGINE).remove(entity).unwrap();
});
