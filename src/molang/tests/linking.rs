//! Keys, slots, and what is known of a program without running it.

use super::*;

fn parsed(source: &str) -> Expression {
    Expression::parse(source, Dialect::LATEST).unwrap()
}

#[test]
fn keys_ignore_spelling_but_not_meaning() {
    assert_eq!(Key::variable("Pos.X"), Key::variable("VARIABLE.pos.x"));
    assert_eq!(fact("Is_Baby"), fact("query.is_baby()"));
    assert_eq!(fact("at(1 + 1, -0)"), fact("q.at(2, 0)"));
    assert_eq!(fact("c.slot"), fact("context.slot"));
    let names = ["a", "c.a", "a(0)", "a(0, 0)", "a(1, 2)", "a(2, 1)", "a('x')", "a('X')", "a(0).x"];
    let keys: std::collections::BTreeSet<_> = names.map(fact).into();
    assert_eq!(keys.len(), names.len());
    assert!(keys.iter().all(|key| !key.is_variable() && key.flag_bit().is_none()));
    assert!(Key::variable("a").is_variable());
    for (bit, name) in (0..).zip(FLAG_NAMES) {
        assert_eq!(fact(name).flag_bit(), Some(bit));
    }
}

#[test]
fn only_facts_have_query_keys() {
    for text in ["", "anim_time", "q.delta_time", "v.a", "t.a", "a + 1", "a(q.b)", "hurt && 1", "math.abs(1)"]
    {
        let error = Key::parse_query(text).expect_err(text);
        assert!(text.get(error.range).is_some(), "{text}");
    }
}

#[test]
fn mentions_are_canonical_and_in_source_order() {
    let source = "Variable.N += Query.Of(q.Property('a:B', 1.50)) + t.x + c.e->q.far;";
    let expression = parsed(source);
    let mentions = expression.mentions().iter();
    let found: Vec<_> = mentions.map(|it| (&*it.name, &source[it.range.clone()], it.is_write)).collect();
    assert_eq!(
        found,
        [
            ("v.n", "Variable.N", true),
            ("q.of", "Query.Of(q.Property('a:B', 1.50))", false),
            ("q.property('a:B', 1.5)", "q.Property('a:B', 1.50)", false),
            ("c.e", "c.e", false),
        ]
    );
    let names = Fixture::new(source).programs.query_names();
    assert_eq!(names, ["c.e", "of", "property('a:B', 1.5)"]);
    assert_eq!(fact(&names[2]), expression.mentions()[2].key);
}

#[test]
fn computed_arguments_find_slots_and_other_facts() {
    let mut fixture = Fixture::new("v.k = 'a'; return q.p(v.k) + q.p('a') + q.p(v.k, 2).y + q.p(v.none);");
    fixture.set(fact("p('a')"), Value::number(10.0));
    fixture.other_facts = vec![(fact("p('a', 2).y"), Value::number(3.0))];
    assert_eq!(fixture.number(), 23.0);
    assert_eq!(fixture.programs.text_of(Value::text("a")), Some("a"));
}

#[test]
fn copies_carry_members_named_in_other_expressions() {
    let mut linker = Linker::default();
    let early_slot = linker.variable_slot("v.From.x");
    let copy = linker.add(&parsed("v.to = v.from; v.colour = q.tint;"));
    let read = linker.add(&parsed("v.to.x + v.colour.r"));
    let mut fixture = Fixture::linked(linker, copy);
    fixture.slots[early_slot] = Value::number(4.0);
    fixture.set(fact("tint.r"), Value::number(0.5));
    fixture.evaluate();
    assert_ne!(fixture.changed & fixture.programs.reads(read), 0);
    fixture.evaluate();
    assert_eq!(fixture.changed, 0);
    fixture.id = read;
    assert_eq!(fixture.number(), 4.5);
    let written = fixture.programs.slots().iter().filter(|slot| slot.is_written);
    assert_eq!(
        written.map(|slot| &*slot.name).collect::<Vec<_>>(),
        ["v.to", "v.colour", "v.to.x", "v.colour.r"]
    );
}

#[test]
fn inputs_and_volatility() {
    for (source, reads, is_volatile) in [
        ("q.is_moving || v.a", 1 << 3 | slot_bit(0), false),
        ("q.any_animation_finished", FINISHED_BIT, false),
        ("t.a = q.delta_time; return t.a;", 0, false),
        ("v.a = 1;", slot_bit(0), true),
        ("q.state_time > 1", 0, true),
        ("math.random(0, 1)", 0, true),
        ("q.of(q.is_alive)", 1, true),
    ] {
        let Fixture { programs, id, .. } = Fixture::new(source);
        assert_eq!((programs.reads(id), programs.is_volatile(id)), (reads, is_volatile), "{source}");
        assert!(!programs.reads_anim_time(id));
    }
    let mut fixture = Fixture::new(
        "q.anim_time + q.life_time * 10 + q.state_time * 100 + q.all_animations_finished * 1000",
    );
    fixture.clock = Clock {
        anim_time_seconds: 1.0,
        life_time_seconds: 2.0,
        state_time_seconds: 3.0,
        all_finished: true,
        any_finished: false,
    };
    assert_eq!(fixture.number(), 1321.0);
    assert!(fixture.programs.reads_anim_time(fixture.id));
}

#[test]
fn conditions_over_flags_become_masks() {
    for (source, mask, want, is_exact) in [
        ("!q.is_on_ground", 0b10, 0, true),
        ("q.is_alive && !q.is_player && q.is_moving", 0b1101, 0b1001, true),
        ("!(q.is_alive || q.is_player)", 0b101, 0, true),
        ("v.a > 1 && q.is_moving", 0b1000, 0b1000, false),
        ("q.is_alive && math.random(0, 1) && q.is_moving", 1, 1, false),
        ("q.is_alive || q.is_moving", 0, 0, false),
    ] {
        let fixture = Fixture::new(source);
        assert_eq!(fixture.programs.flag_test(fixture.id), FlagTest { mask, want, is_exact }, "{source}");
    }
}

#[test]
fn flat_formulas_agree_with_their_trees() {
    let values = [-2.0, 0.0, 3.0, f32::NAN].map(Value::number);
    let values = [&values[..], &[Value::UNSET, Value::text("x"), Value::text("y")]].concat();
    let signs = ["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "&&", "||"];
    let others = ["v.a", "!v.a", "math.abs(v.a - q.anim_time) / q.life_time * q.state_time"];
    for source in signs.map(|sign| format!("v.a {sign} v.b")).into_iter().chain(others.map(String::from)) {
        let mut fixtures = [Fixture::new(&source), Fixture::new(&source)];
        assert!(fixtures[1].programs.programs[0].formula.take().is_some(), "{source}");
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (*a, *b))) {
            let [flat, walked] = fixtures.each_mut().map(|fixture| {
                fixture.clock = Clock {
                    anim_time_seconds: 1.0,
                    life_time_seconds: 5.0,
                    state_time_seconds: 7.0,
                    ..fixture.clock
                };
                fixture.set(Key::variable("a"), a);
                fixture.set(Key::variable("b"), b);
                fixture.evaluate()
            });
            assert!(flat == walked || flat.as_number().is_nan() && walked.as_number().is_nan(), "{source}");
        }
    }
}

#[test]
fn many_moments_at_once_agree_with_the_tree_at_each() {
    let life_seconds: [f32; 16] = std::array::from_fn(|at| 3.0 + at as f32 / 20.0);
    let state_seconds: [f32; 16] = std::array::from_fn(|at| at as f32 / 20.0);
    let mut answers = std::collections::BTreeSet::new();
    for source in [
        "q.state_time >= v.a",
        "q.state_time - v.a",
        "q.is_alive && q.state_time > v.a && math.sin(q.life_time * 900) > 0.5",
        "q.state_time == v.a || !q.is_alive || math.cos(q.life_time * 100) > 0.99 || q.is_on_ground",
        "q.is_alive && q.is_on_ground || q.state_time > v.a",
        "q.is_alive || !q.is_alive || q.state_time > v.a",
    ] {
        let mut fixtures = [Fixture::new(source), Fixture::new(source)];
        fixtures[1].programs.programs[0].formula = None;
        let values = [0.0, 0.3, 0.75, f32::NAN].map(Value::number).into_iter().chain([Value::text("x")]);
        for (a, flags, count) in
            values.flat_map(|a| (0..12).map(move |n| (a, n % 4, [0, 7, 16][n as usize / 4])))
        {
            let [flat, walked] = fixtures.each_mut().map(|fixture| {
                fixture.set(Key::variable("a"), a);
                let mut scope = Scope {
                    slots: &mut fixture.slots,
                    flags,
                    clock: Clock::default(),
                    random: &mut Random::new(0),
                    other_facts: &[],
                    changed: 0,
                    over_budget: false,
                };
                fixture.programs.first_true(fixture.id, &mut scope, (&life_seconds, &state_seconds), count)
            });
            assert_eq!(flat, walked, "{source} with {a:?}, flags {flags}, {count} moments");
            answers.insert(flat);
        }
    }
    assert!(answers.len() > 5, "{answers:?}");
}

#[test]
fn constants_are_folded() {
    assert_eq!(parsed("return 1 < 2 ? math.pow(2, 3) : v.a;").as_constant(), Some(8.0));
    assert_eq!(parsed("v.a * 0").as_constant(), None);
    assert_eq!(parsed("'a'").as_constant(), None);
    assert_eq!(Expression::constant(0.5).source(), "0.5");
}

#[test]
fn known_queries_are_sorted_and_hold_the_flags() {
    assert!(KNOWN_QUERIES.is_sorted_by(|a, b| a < b));
    assert!(FLAG_NAMES.iter().all(|flag| KNOWN_QUERIES.contains(&flag.trim_start_matches("pulse:"))));
}
