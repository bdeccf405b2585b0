//! Facts, variables, and Molang that the host evaluates.

use cueline::{Error, Fact, Value};

use crate::support::Host;

#[track_caller]
fn evaluate(host: &Host, expression: &str) -> Value<'static> {
    host.engine.evaluate(host.entity, expression, &[]).unwrap()
}

#[test]
fn an_entity_starts_alive_on_the_ground_and_far_from_players() {
    let expression =
        "q.is_alive && q.is_on_ground && !q.is_moving && q.player_distance > 1000000 && !q.anything_else";
    assert_eq!(evaluate(&Host::new(), expression), true.into());
}

#[test]
fn a_fact_stays_and_a_pulse_lasts_one_step() {
    let mut host = Host::new();
    host.batch.set_fact(0, Fact::named("q.Property('demo:phase')").unwrap(), "angry").unwrap();
    host.run_to(1).set_fact("hurt", true);
    assert_eq!(evaluate(&host, "q.hurt"), true.into());
    host.run_to(2);
    assert_eq!(evaluate(&host, "!q.hurt && q.property('demo:phase') == 'angry'"), true.into());
}

#[test]
fn facts_of_a_batch_may_come_in_any_order_and_the_last_wins() {
    let mut host = Host::new();
    let other = host.engine.spawn(0).unwrap();
    let (position, health) = (host.batch.push(other), Fact::named("health").unwrap());
    for (position, value) in [(position, 1.0), (0, 2.0), (position, 3.0)] {
        host.batch.set_fact(position, health, value).unwrap();
    }
    host.run_to(1);
    assert_eq!(
        [host.entity, other].map(|it| host.engine.evaluate(it, "q.health", &[]).unwrap()),
        [2.0.into(), 3.0.into()]
    );
}

#[test]
fn variables_read_back_as_they_were_set() {
    let host = Host::new();
    for value in [Value::from(0.25), "暴怒".into(), Value::Unset] {
        host.set_variable("v.Mood.now", value.clone());
        assert_eq!(host.engine.variable(host.entity, "mood.now"), Ok(value));
    }
}

#[test]
fn bad_facts_and_values_are_refused() {
    let mut host = Host::new();
    let health = Fact::named("health").unwrap();
    let refusals = [
        Fact::named("anim_time").map(drop),
        Fact::named("two words").map(drop),
        host.engine.set_fact(host.entity, health, f32::NAN),
        host.engine.set_variable(host.entity, "a", f32::INFINITY),
        host.engine.set_variable(host.entity, " ", 1.0),
        host.batch.set_fact(1, health, 1.0),
    ];
    assert!(refusals.iter().all(|refusal| matches!(refusal, Err(Error::Invalid(_)))), "{refusals:?}");
}

#[test]
fn an_entity_holds_a_bounded_number_of_values() {
    let host = Host::new();
    let stored =
        (0..9999).take_while(|n| host.engine.set_variable(host.entity, &format!("n{n}"), 1.0).is_ok());
    assert_eq!(stored.count(), 4096);
}

#[test]
fn an_evaluation_can_borrow_facts_and_leaves_no_assignment_behind() {
    let host = Host::new();
    host.set_variable("limit", 5.0);
    let expression = "v.limit = v.limit * 2; return q.health < v.limit && !q.is_sneaking ? 'weak' : 'well';";
    assert_eq!(host.engine.facts_in(expression).unwrap(), ["health", "is_sneaking"]);
    let with_health = |health: f32| {
        host.engine.evaluate(host.entity, expression, &[(Fact::named("health").unwrap(), health.into())])
    };
    assert_eq!([9.0, 11.0].map(with_health), [Ok("weak".into()), Ok("well".into())]);
    assert_eq!(evaluate(&host, "v.limit + q.health"), 5.0.into());
    assert!(host.engine.facts_in("1 +* 2").unwrap_err().to_string().ends_with("(column 4)"));
}

#[test]
fn an_evaluation_that_runs_out_of_steps_is_refused_each_time_and_draws_nothing() {
    let (host, untouched) = (Host::new(), Host::new());
    let endless = "loop(1024, { loop(1024, { t.a = math.random(0, 1); }); }); return 1;";
    for _ in 0..2 {
        let refusal = Error::Limit("the expression takes too many steps".to_owned());
        assert_eq!(host.engine.evaluate(host.entity, endless, &[]), Err(refusal));
    }
    assert_eq!(evaluate(&host, "math.random(0, 1)"), evaluate(&untouched, "math.random(0, 1)"));
}

#[test]
fn random_numbers_follow_the_seed() {
    let draws = |seed: Option<u64>| {
        let host = Host::new();
        seed.inspect(|seed| host.engine.set_seed(host.entity, *seed).unwrap());
        [(); 2].map(|()| evaluate(&host, "math.random(0, 1)"))
    };
    assert_eq!(draws(None), draws(None));
    assert_eq!(draws(Some(5)), draws(Some(5)));
    assert_ne!(draws(Some(5)), draws(Some(6)));
    assert_ne!(draws(None)[0], draws(None)[1]);
}

#[test]
fn a_newer_pulse_lasts_one_step_and_leaves_a_hosts_fact_of_its_name_alone() {
    let mut host = Host::new();
    let states = "cast: {animation: cast, when: q.right_click}, rest: {animation: rest}";
    host.load("ai.yml", &format!("main: {{initial_state: rest, states: {{{states}}}}}"));
    host.load("moves.yml", "animations: {cast: {duration: 4}, rest: {duration: 9, loop: loop}}");
    host.attach("ai", None);
    assert!(host.engine.facts_read(host.entity).unwrap().contains(&"pulse:right_click".to_owned()));
    host.run_to(2).set_fact("pulse:right_click", true);
    host.run_to(10).set_fact("right_click", 7.0);
    host.run_to(30).expect_only(
        &["state"],
        &["0 state main rest", "2 state main cast", "6 state main rest", "10 state main cast"],
    );
    assert_eq!(host.engine.evaluate(host.entity, "q.right_click", &[]), Ok(7.0.into()));
}
