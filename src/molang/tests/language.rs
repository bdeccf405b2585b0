//! What expressions are worth, and which are refused.

use super::*;

#[test]
fn literals_and_operators() {
    assert_values(&[
        ("1. + .5 + 007 + 2.5e2 + 1e-1 + 0.4F", 259.0),
        ("true + TRUE + false + this", 2.0),
        ("10 - 3 * 2 - 1", 3.0),
        ("3e38 * 4 / 8", 1.5e38),
        ("-2 * -3 > 5 == 1", 1.0),
        ("7 || 0 && 0", 1.0),
        ("5 / 1e-8", 0.0),
        ("math.sqrt(-4) ? 3 : 4", 3.0),
        ("math.sqrt(-4) == math.sqrt(-4)", 0.0),
        ("-0 == 0", 1.0),
        ("q.a ? 1 : q.b ? 2 : !q.c ? 3 : 4", 3.0),
        ("!q.a ? q.b ? 1 : 2 : 3", 2.0),
        ("'Fir' != 'fir' && '' == 0 && 'fir' && 'fir' != 1", 1.0),
        ("v.s = 'fir'; return v.s + 2;", 2.0),
    ]);
}

#[test]
fn statements_and_loops() {
    assert_values(&[
        ("v.n = 8; v.n += 4; v.n -= 2; v.n *= 3; v.n /= 6; return v.n;", 5.0),
        ("v.a = (v.b = 3); return v.a + v.b;", 6.0),
        ("!q.a ? { v.n = 2; return v.n }", 2.0),
        ("loop(2.5, { t.n += 1; }); return t.n;", 3.0),
        ("loop(5000, { t.n = t.n + 1; }); return t.n;", 5000.0),
        ("loop(math.sqrt(-1), { t.n += 1; t.n == 9 ? break; }); return t.n;", 9.0),
        ("loop(3, { loop(3, { continue; t.n = 99; }); t.n += 1; }); return t.n;", 3.0),
        ("break; return 4;", 0.0),
        ("for_each(t.e, q.get_nearby_entities(4), { v.n = 1; }); return v.n ?? 6;", 6.0),
        ("v.d = 2; return ({ v.d = 4; } + 8) / v.d;", 4.0),
    ]);
}

#[test]
fn temporaries_last_one_evaluation() {
    let mut fixture = Fixture::new("t.n += 1; v.n += 1; return t.n * 10 + v.n;");
    assert_eq!([fixture.number(), fixture.number()], [11.0, 12.0]);
}

#[test]
fn coalescing_sees_what_is_unset() {
    assert_values(&[
        ("v.a + 1", 1.0),
        ("v.a ?? t.b ?? c.d ?? 3", 3.0),
        ("v.a ?? v.b", 0.0),
        ("v.a + 1 ?? 5", 5.0),
        ("(v.a ?? v.b) + 1 ?? 5", 5.0),
        ("q.anything ?? 5", 0.0),
        ("c.other->v.n + 2", 2.0),
        ("c.other->q.health(1) ?? 5", 5.0),
        ("v.p.x = 1; return v.p ?? 5;", 0.0),
    ]);
}

#[test]
fn structs_are_copied_whole() {
    assert_values(&[
        ("v.a.x.y = 2; t.b = v.a; v.c = t.b.x; return v.c.y;", 2.0),
        ("v.a.x = 1; v.b.y = 2; v.b = v.a; return v.b.y ?? 7;", 7.0),
        ("v.a.x = 1; v.a = 3; return v.a + (v.a.x ?? 7);", 10.0),
        ("v.a = 3; v.a.x = 1; return v.a;", 0.0),
        ("v.a.x = 1; v.a.n.x = 2; v.a.n = v.a; return v.a.n.x * 10 + v.a.n.n.x;", 12.0),
        ("v.a.n.x = 1; v.a.n.n.x = 2; v.a = v.a.n; return v.a.x * 10 + v.a.n.x;", 12.0),
        ("v.a.x = 4; v.a = v.a; return v.a.x;", 4.0),
        ("v.a.x = 4; v.c = q.no ? v.b : v.a; return v.c.x;", 4.0),
        ("v.a.x = 4; v.c = v.c ?? v.a; v.a.x = 5; v.c = v.c ?? v.a; return v.c.x;", 4.0),
    ]);
}

#[test]
fn math_at_its_edges() {
    assert_values(&[
        ("math.sign(0)", 1.0),
        ("math.round(-0.5)", -1.0),
        ("math.mod(-7, 3)", -1.0),
        ("math.clamp(3, 2, 1)", 1.0),
        ("math.clamp(math.sqrt(-1), 2, 5)", 2.0),
        ("math.min(math.sqrt(-1), 2)", 2.0),
        ("math.max(2, math.sqrt(-1))", f32::NAN),
        ("math.min_angle(180)", -180.0),
        ("math.min_angle(-540)", -180.0),
        ("math.lerprotate(350, 30, 0.5)", 370.0),
        ("math.acos(-1.0002) + math.atan(1)", 225.0),
        ("math.asin(1.01)", f32::NAN),
        ("math.die_roll(2.9, 5, 5) + math.die_roll(-1, 5, 5) + math.die_roll(3e9, 5, 5)", 10.0),
        ("math.ease_in_expo(0, 1024, 0)", 1.0),
        ("math.ease_in_out_quad(0, 8, 0.75)", 7.0),
        ("math.ease_out_sine(0, 2, 1 / 3)", 1.0),
        ("math.ease_in_circ(0, 1, 0.6)", 0.2),
        ("math.ease_in_back(0, 1, 0.5)", -0.087_697_5),
        ("math.ease_in_out_back(0, 1, 0.25)", -0.099_681_84),
        ("math.ease_out_bounce(0, 1, 0.5)", 0.765_625),
        ("math.ease_out_elastic(0, 1, 0.3)", 0.875),
    ]);
}

#[test]
fn random_integers_reach_both_bounds_and_follow_the_seed() {
    let draws = |seed| {
        let mut fixture = Fixture::new("math.random_integer(2, -1)");
        fixture.random = Random::new(seed);
        (0..400).map(|_| fixture.number()).collect::<Vec<_>>()
    };
    let counts = [-1.0, 0.0, 1.0, 2.0].map(|face| draws(1).iter().filter(|draw| **draw == face).count());
    assert_eq!(counts.iter().sum::<usize>(), 400);
    assert!(counts.iter().all(|count| (70..130).contains(count)), "{counts:?}");
    assert_ne!(draws(1), draws(2));
}

#[test]
fn old_packs_keep_their_rules() {
    for (source, last_old, old, new) in [
        ("1 ? 2 : 0 ? 3 : 4", [1, 18, 9], 3.0, 2.0),
        ("1 || 0 && 0", [1, 18, 19], 0.0, 1.0),
        ("3 == 3 < 2", [1, 18, 19], 1.0, 0.0),
        ("v.d = -2; return 6 / v.d + 8 / -4;", [1, 19, 59], 1.0, -5.0),
    ] {
        let value = |engine| Fixture::in_dialect(source, Dialect::for_engine_version(engine)).number();
        let [major, minor, patch] = last_old;
        assert_eq!([value(last_old), value([major, minor, patch + 1])], [old, new], "{source}");
    }
    let lenient = Dialect::for_engine_version([1, 17, 30]);
    assert_eq!(Fixture::in_dialect("'a' + 1", lenient).number(), 1.0);
    assert_eq!(Fixture::in_dialect(" ", lenient).number(), 0.0);
    assert_eq!(Fixture::in_dialect("'A' == 'a'", lenient.with_lower_case_text()).number(), 1.0);
    assert_eq!(Dialect::for_molang_version(13), Dialect::LATEST);
}

#[test]
fn errors_point_at_their_cause() {
    for (source, culprit, cause) in [
        ("", "", "expected a value"),
        ("+1", "+", "expected a value"),
        ("(1 + 2", "", "expected `)`"),
        ("1 2", "2", "expected an operator"),
        ("5 % 2", "%", "math.mod"),
        ("1 + é", "é", "not part of Molang"),
        ("0x10", "0x10", "not a number"),
        ("q.a == 'b", "'b", "no closing"),
        ("q.1", "q.1", "must follow"),
        ("2 * 'b'", "'b'", "a string cannot"),
        ("math.abs('b')", "'b'", "a string cannot"),
        ("v.a = (v.b = 1) + 1;", "(v.b = 1)", "an assignment cannot"),
        ("is_baby", "is_baby", "needs a namespace"),
        ("m.abs(1)", "m.abs", "not one of"),
        ("Array.skins[0]", "Array.skins", "render controllers"),
        ("math.flor(1)", "math.flor", "`math.floor`"),
        ("math.min(1, 2, 3)", "math.min(1, 2, 3)", "takes 2 arguments"),
        ("math.abs(1,)", ")", "expected a value"),
        ("q.anim_time(1).x", "q.anim_time(1).x", "no members"),
        ("v.a = 1", "", "must end in `;`"),
        ("return 1", "", "must end in `;`"),
        ("return 1; v.a = 2;", "v.a", "nothing may follow"),
        ("c.a = 1;", "c.a", "can be assigned"),
        ("c.a->v.b = 1;", "c.a->v.b", "can be assigned"),
        ("c.a->v.b->v.c", "->", "chained"),
        ("loop(3);", "loop(3)", "loop(count"),
        ("for_each(1, q.a, {});", "1", "first"),
    ] {
        let error = Expression::parse(source, Dialect::LATEST).expect_err(source);
        assert!(error.message.contains(cause), "{source}: {error}");
        assert_eq!(&source[error.range], culprit, "{source}");
    }
}
