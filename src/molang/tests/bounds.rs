//! No text can overflow a small stack, stall a tick or cause a panic.

use proptest::prelude::*;

use super::*;
use crate::limits::{MAX_MOLANG_BYTES, MAX_MOLANG_NESTING, MAX_MOLANG_SLOTS, MAX_MOLANG_TEMPORARIES};
use crate::molang::program::TooLarge;

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 * 1024).spawn(test).unwrap().join().unwrap();
}

#[test]
fn every_kind_of_nesting_runs_up_to_the_limit_and_is_refused_past_it() {
    on_small_stack(|| {
        for (open, close) in [
            ("(", ")"),
            ("{", ";}"),
            ("-", ""),
            ("!", ""),
            ("return ", ""),
            ("math.abs(", ")"),
            ("math.random(1,", ")"),
            ("q.of(", ")"),
            ("c.e->q.of(", ")"),
            ("loop(1,", ")"),
            ("for_each(t.e,0,", ")"),
            ("v.a=(", ")"),
            ("v.a+(", ")"),
            ("!v.a?", ":v.b"),
            ("(", "+v.a&&v.a||v.a?1:0??1)"),
            ("math.abs(", "+v.a)"),
            ("", "/{v.a=1;}"),
        ] {
            let nested = |depth| format!("{}v.a{};", open.repeat(depth), close.repeat(depth));
            let parse = |depth| Expression::parse(&nested(depth), Dialect::LATEST);
            let refused = (1..=2 * MAX_MOLANG_NESTING + 1).find(|depth| parse(*depth).is_err()).expect(open);
            assert!(refused >= MAX_MOLANG_NESTING / 3, "{open} {close}");
            Fixture::new(&nested(refused - 1)).evaluate();
            assert!(parse(10_000).unwrap_err().message.contains("nested"), "{open} {close}");
        }
    });
}

#[test]
fn long_flat_runs_are_not_nesting() {
    on_small_stack(|| {
        for (piece, last, expected) in [
            ("1+", "1", 10_001.0),
            ("!v.a+", "1", 10_001.0),
            ("!v.a*2/2-", "0", -9_998.0),
            ("!v.a/", "1", 1.0),
            ("!v.a&&", "1", 1.0),
            ("v.a||", "1", 1.0),
            ("v.a??", "3", 3.0),
            ("v.a?1:", "3", 3.0),
            ("v.a+=1;", "return v.a;", 10_000.0),
        ] {
            assert_eq!(Fixture::new(&(piece.repeat(10_000) + last)).number(), expected, "{piece}");
        }
    });
}

#[test]
fn too_much_work_yields_zero_and_says_so() {
    for source in [
        "loop(1e9, { loop(1e9, { v.n += 1; }); }); return 1;",
        "loop(-math.ln(0), {}); return 1;",
        "1 + math.die_roll(2e9, 1, 6) ?? 1",
    ] {
        let mut fixture = Fixture::new(source);
        assert_eq!((fixture.evaluate(), fixture.over_budget), (Value::ZERO, true), "{source}");
    }
}

#[test]
fn sizes_are_limited() {
    let parse = |source: &str| Expression::parse(source, Dialect::LATEST);
    let link = |source: &str| {
        let mut linker = Linker::default();
        linker.add(&parse(source).unwrap());
        linker.finish().err()
    };
    let assignments =
        |prefix: &str, count: usize| -> String { (0..count).map(|n| format!("{prefix}{n} = 1;")).collect() };
    assert!(parse(&"1".repeat(MAX_MOLANG_BYTES + 1)).is_err());
    assert_eq!(Fixture::new(&(assignments("t.n", MAX_MOLANG_TEMPORARIES) + "return t.n99;")).number(), 1.0);
    assert!(parse(&assignments("t.n", MAX_MOLANG_TEMPORARIES + 1)).is_err());
    assert_eq!(link(&assignments("v.n", MAX_MOLANG_SLOTS)), None);
    assert_eq!(link(&assignments("v.n", MAX_MOLANG_SLOTS + 1)), Some(TooLarge::Slots));
    let long_query = format!("v.p = q.of('{}');", "x".repeat(100_000));
    assert_eq!(link(&(assignments("v.p.n", 4000) + &long_query)), Some(TooLarge::Structs));
    let copied = assignments("v.p.n", MAX_MOLANG_TEMPORARIES) + "t.p = v.p;";
    assert_eq!(link(&copied), Some(TooLarge::Temporaries));
    assert!(link("v.a.x = v.a; v.a.y = v.a; v.a.z = v.a; v.b.c.d.e.f.g.h.i.j.k = 1;").is_some());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn no_text_panics(
        source in r"(v\.a|v\.a\.b|t\.a|q\.a|math\.abs|loop|for_each|return |break|->|[-+*/=<!?:;,(){}'.1e ]|\PC){0,12};?",
        version in 0..8u32,
    ) {
        let dialect = Dialect::for_molang_version(version);
        match Expression::parse(&source, dialect) {
            Ok(_) => prop_assert_ne!(Fixture::in_dialect(&source, dialect).evaluate(), Value::UNSET),
            Err(error) => prop_assert!(source.get(error.range).is_some()),
        }
        if let Err(error) = Key::parse_query(&source) {
            prop_assert!(source.get(error.range).is_some());
        }
    }
}
