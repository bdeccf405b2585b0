use proptest::prelude::*;

use super::builtin::BUILTINS;
use super::*;
use crate::limits::{MAX_ACTION_LINE_BYTES, MAX_ACTION_STAGES};

/// A line as `stage(name=value, ...) ...`.
fn shown(text: &str) -> String {
    let line = ActionLine::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let stages = line.stages().iter().map(|stage| {
        let arguments =
            stage.arguments().iter().map(|argument| format!("{}={}", argument.name(), argument.value()));
        format!("{}({})", stage.name(), arguments.collect::<Vec<_>>().join(", "))
    });
    stages.collect::<Vec<_>>().join(" ")
}

#[test]
fn words_quotes_and_pipes() {
    for (text, expected) in [
        ("", ""),
        ("  # it's | a note", ""),
        ("SELF|Glow Colour=Red", "self() glow(colour=Red)"),
        ("glow a||b x>=1 y==2 z!=3", "glow(=a||b, =x>=1, =y==2, =z!=3)"),
        ("glow a=b=c d= e=f==g", "glow(a=b=c, d=, e=f==g)"),
        (r#"glow a=x"| [y] "z 'k=v' b="it's""#, "glow(a=x| [y] z, =k=v, b=it's)"),
        (r#"glow a="\n\t\"\\\q" b=\n #c"#, "glow(a=\n\t\"\\q, b=\\n, =#c)"),
    ] {
        assert_eq!(shown(text), expected);
    }
}

#[test]
fn builtin_arguments_are_normalised() {
    for (text, expected) in [
        ("play_sound volume=2.50 sound=a:b", "play_sound(sound=a:b, volume=2.5, pitch=1, category=master)"),
        ("play_sound category=Hostile sound=a", "play_sound(sound=a, volume=1, pitch=1, category=hostile)"),
        (
            "damage ignore_immunity=TRUE type=magic amount=2",
            "damage(amount=2, type=magic, ignore_immunity=true)",
        ),
        ("nearby include_players=TRUE", "nearby(radius=1, limit=1, include_players=true)"),
        ("after 1.5s | after 130ms | after 7T", "after(delay=30) after(delay=3) after(delay=7)"),
        ("after -2 | after delay=2 | after 2 s", "after(delay=0) after(delay=2) after(delay=40)"),
        ("chance 12.5% | chance 1/4", "chance(chance=0.125) chance(chance=0.25)"),
        ("sort_by Health", "sort_by(key=health, order=asc)"),
        ("set_state Big speed=2 Swing", "set_state(state=Big Swing, layer=main, speed=2)"),
        ("heal amount=1 | after 2 | heal amount=-0", "heal(amount=1) after(delay=2) heal(amount=0)"),
        ("where q.main_hand == 'bow' || q.hurt", "where(condition=q.main_hand == 'bow' || q.hurt)"),
        (r#"where "q.vehicle == 'pig'""#, "where(condition=q.vehicle == 'pig')"),
        ("where condition=q.vehicle=='pig'", "where(condition=q.vehicle=='pig')"),
        ("where %var.hp% > 2 | after %var.d%s", "where(condition=%var.hp% > 2) after(delay=%var.d%s)"),
    ] {
        assert_eq!(shown(text), expected);
    }
}

#[test]
fn numbers_are_brought_within_their_ranges() {
    for (text, expected) in [
        ("nearby_players radius=500 limit=-3", "nearby_players(radius=64, limit=0)"),
        ("offset x=-65 y=64.5 z=-3", "offset(x=-64, y=64, z=-3, relative=false)"),
        ("looking_at range=-1 width=99", "looking_at(range=0, width=64)"),
        ("play_sound sound=a volume=100 pitch=3", "play_sound(sound=a, volume=64, pitch=2, category=master)"),
        (
            "damage amount=-2 | heal amount=1e30",
            "damage(amount=0, ignore_immunity=false) heal(amount=1000000000)",
        ),
        ("knockback strength=-9 up=4", "knockback(strength=-3.9, up=3.9)"),
        ("play_animation a speed=500", "play_animation(animation=a, speed=500, channel=main)"),
    ] {
        assert_eq!(shown(text), expected);
    }
    let line = ActionLine::parse("spawn_particle particle=a | give_potion_effect type=a level=0 duration=1")
        .unwrap();
    let [particle, potion] = line.stages() else { panic!("{line:?}") };
    assert_eq!(particle.resolve_argument("count", "2000000").unwrap(), "1000");
    assert_eq!(particle.resolve_argument("extra", "-101").unwrap(), "-100");
    assert_eq!(potion.argument("level"), Some("1"));
    assert_eq!(potion.resolve_argument("level", "999").unwrap(), "256");
}

#[test]
fn particle_data_is_normalised_and_absent_unless_written() {
    let line = ActionLine::parse(
        "spawn_particle particle=a color=#FF8800 to_color=00aaFF size=9 block='oak_log[axis=x]' duration=2s",
    )
    .unwrap();
    let particle = &line.stages()[0];
    assert_eq!(
        ["color", "to_color", "size", "block", "item", "duration"].map(|name| particle.argument(name)),
        [Some("#ff8800"), Some("#00aaff"), Some("4"), Some("oak_log[axis=x]"), None, Some("40")]
    );
    assert_eq!(particle.resolve_argument("size", "0").unwrap(), "0.01");
}

#[test]
fn an_action_may_be_followed_by_actions_and_delays() {
    assert_eq!(
        ActionLine::parse("damage amount=1 | knockback | after 2 | ignite").unwrap().stages().len(),
        4
    );
}

#[test]
fn defaults_are_in_normal_form() {
    for parameter in BUILTINS.iter().flat_map(|builtin| builtin.parameters) {
        if let Some(default) = parameter.default {
            assert_eq!(parameter.normalise(default).ok().as_deref(), Some(default));
        }
    }
}

#[test]
fn faults_have_a_column_and_a_cause() {
    for (text, column, cause) in [
        ("glow a='é", 8, "never closed"),
        ("| self", 1, "missing before"),
        ("glow é=ü |", 10, "missing after"),
        ("self || heal amount=1", 6, "bare word `||`"),
        ("self||heal", 1, "single `|`"),
        ("amount=1", 1, "begins with its name"),
        ("self heal amount=1", 6, "`|` missing"),
        ("glow a=1 A=2", 10, "given twice"),
        ("after delay=1 2", 15, "given twice"),
        ("heal amount = 1", 13, "without spaces"),
        ("self | if q.hurt [heal amount=1]", 8, "not supported"),
        ("run intro", 1, "not supported"),
        ("send_message text=[x]", 19, "not supported"),
        ("send_message text=hi there", 22, "quotes"),
        ("self | damage", 8, "needs `amount=`"),
        ("damage amuont=1", 8, "did you mean `amount`"),
        ("damage amount=NaN", 8, "must be a number"),
        ("limit 1.5", 7, "whole number"),
        ("chance 50", 8, "from 0 to 1"),
        ("chance 0/0", 8, "from 0 to 1"),
        ("chance 5%6%", 8, "from 0 to 1"),
        ("after 1e12s", 7, "at most"),
        ("sort_by age", 9, "`distance` or `health`"),
        ("play_sound sound=", 12, "must be a name"),
        ("play_sound sound=a category=loud", 20, "`player`, `ambient` or `voice`"),
        ("damage amount=1 ignore_immunity=yes", 17, "`true` or `false`"),
        ("spawn_particle particle=a color=red", 27, "such as `#ff8800`"),
        ("spawn_particle particle=a color=#f80", 27, "six hexadecimal digits"),
        ("spawn_particle particle=a color=+12345", 27, "six hexadecimal digits"),
        ("spawn_particle particle=a colour=#ff8800", 27, "did you mean `color`"),
        ("self | origin", 8, "one source"),
        ("ignite | self", 10, "before the action"),
        ("ignite | limit 1", 10, "before the action"),
        ("where q.a  +  * 2", 15, "expected a value"),
        (r#"where "'é' == \'b\' ) 1""#, 21, "found `)`"),
    ] {
        let error = ActionLine::parse(text).expect_err(text);
        assert!(error.message().contains(cause), "{text}: {error}");
        assert_eq!(error.column(), column, "{text}: {error}");
    }
}

#[test]
fn stages_know_their_kind_and_place() {
    let line = ActionLine::parse("self | limit 2 | glöw | knockback up=1").unwrap();
    let found: Vec<_> = line.stages().iter().map(|stage| (stage.kind(), stage.column())).collect();
    use StageKind::{Action, Custom, Gate, Source};
    assert_eq!(found, [(Source, 1), (Gate, 8), (Custom, 18), (Action, 25)]);
    let columns: Vec<_> = line.stages()[3].arguments().iter().map(Argument::column).collect();
    assert_eq!(columns, [25, 35]);
}

#[test]
fn filled_placeholders_get_the_same_check() {
    let line = ActionLine::parse("ignite duration=%var.time% | glow a=%b%").unwrap();
    let [ignite, glow] = line.stages() else { panic!("{line:?}") };
    assert_eq!(ignite.resolve_argument("duration", "2s").unwrap(), "40");
    assert_eq!(ignite.resolve_argument("duration", "1 | heal").unwrap_err().column(), 8);
    assert!(ignite.resolve_argument("duration", "%var.time%").is_err());
    assert!(ignite.resolve_argument("colour", "red").is_err());
    assert_eq!(glow.resolve_argument("a", "'x' | y").unwrap(), "'x' | y");
}

#[test]
fn limits_are_exact() {
    let stages = |count| vec!["glow"; count].join("|");
    assert!(ActionLine::parse(&stages(MAX_ACTION_STAGES)).is_ok());
    assert!(ActionLine::parse(&stages(MAX_ACTION_STAGES + 1)).is_err());
    assert!(ActionLine::parse(&"x".repeat(MAX_ACTION_LINE_BYTES)).is_ok());
    assert!(ActionLine::parse(&"x".repeat(MAX_ACTION_LINE_BYTES + 1)).is_err());
}

#[test]
fn a_newer_builtin_parses_as_written_and_is_checked_apart() {
    for (text, index, written, reading) in [
        (
            "cone angle=900 radius=5.0",
            0,
            "angle=900 radius=5.0",
            "radius=5 angle=360 limit=0 include_players=true",
        ),
        ("cone size=3 wide", 0, "size=3 =wide", "column 6: `cone` has no argument `size`"),
        ("hitbox | ignite", 0, "", "column 1: `hitbox` needs `bone=`"),
        ("self | cone size=3", 1, "size=3", "column 8: a line has one source, and `self` came before `cone`"),
        ("ignite | at bone=a", 1, "bone=a", "column 10: `at` must come before the action `ignite`"),
        ("at bone=a | self", 0, "bone=a", "column 13: a line has one source, and `at` came before `self`"),
        ("at bone=a | at bone=b", 1, "bone=b", "column 13: a line has one source"),
    ] {
        let spell = |stage: &Stage| {
            Vec::from_iter(stage.arguments().iter().map(|it| format!("{}={}", it.name(), it.value())))
                .join(" ")
        };
        let line = ActionLine::parse(text).unwrap();
        let stage = &line.stages()[index];
        assert_eq!((stage.kind(), spell(stage).as_str()), (StageKind::Custom, written));
        let found = stage.as_builtin().unwrap().map_or_else(|fault| fault.to_string(), spell);
        assert!(found.starts_with(reading), "{text}: {found}");
    }
}

#[test]
fn only_the_first_release_reserves_names() {
    assert_eq!(
        BUILTINS.iter().filter(|builtin| !builtin.yields_name).count(),
        26,
        "a new stage must be `yielding`"
    );
}

#[test]
fn only_near_names_are_suggested() {
    assert_eq!(nearest_builtin_stage("play_suond"), Some("play_sound"));
    assert_eq!(nearest_builtin_stage("teleport"), None);
}

proptest! {
    #[test]
    fn any_line_parses_or_has_a_fault_within_it(
        text in r#"(where |after |heal )?(amount=|q\.a|[ |='"\\\[%é1s<]|\PC){0,16}"#,
    ) {
        if let Err(error) = ActionLine::parse(&text) {
            prop_assert!(text.get(error.range()).is_some());
            prop_assert_eq!(error.column(), text[..error.range().start].chars().count() + 1);
        }
    }
}
