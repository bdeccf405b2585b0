//! An explanation must foretell the step, agree with itself, and leave no trace.

use proptest::prelude::*;
use serde_json::Value as Json;

use super::random_machine::{Choices, LAYERS};
use super::twin::{Twin, random_controller};
use crate::Fact;

/// Whether the candidates bear the stated reason out.
fn is_consistent(layer: &Json) -> bool {
    let first = layer["candidates"].as_array().unwrap().iter().find(|it| it["verdict"] == "first");
    match layer["reason"].as_str().unwrap() {
        "transition" | "self_transition" | "selected" => first.is_some_and(|it| it["to"] == layer["next"]),
        "none_holds" => first.is_none(),
        _ => true,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 80,
        rng_seed: prop::test_runner::RngSeed::Fixed(2),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_explanation_foretells_the_step_and_changes_nothing(
        blueprint in prop::collection::vec(any::<u8>(), 4000),
        script in prop::collection::vec(any::<u8>(), 400),
    ) {
        let mut choices = Choices(blueprint.iter());
        let root_count = 1 + choices.below(LAYERS.len());
        let links = ["first", "second"].map(|model| random_controller(&mut choices, root_count, model));
        let (mut asked, mut left_alone) = (Twin::new(&links[0]), Twin::new(&links[0]));
        let mut script = Choices(script.iter());
        for tick in 0..80 {
            let is_disturbed = script.one_in(4);
            if is_disturbed {
                asked.disturb(&mut Choices(script.0.clone()), &links);
                left_alone.disturb(&mut script, &links);
            } else if script.one_in(4) {
                let fact = Fact::named(script.pick(&["hurt", "swing_main_hand", "is_moving"])).unwrap();
                for twin in [&asked, &left_alone] {
                    twin.engine.set_fact(twin.entity, fact, true).unwrap();
                }
            }
            let explanation = asked.engine.explain(asked.entity).unwrap();
            asked.batch.step().unwrap();
            left_alone.batch.step().unwrap();
            prop_assert_eq!(asked.events(), left_alone.events(), "on tick {}", tick);

            let json: Json = serde_json::from_str(&explanation.to_json()).unwrap();
            let layers = json["layers"].as_array().unwrap();
            prop_assert!(layers.iter().all(is_consistent), "on tick {}: {}", tick, explanation);
            // A disturbance may be a fact in the batch, which an explanation cannot see.
            if !is_disturbed {
                let foretold: Vec<_> = layers.iter().map(|it| it["next"].as_str().map(str::to_owned)).collect();
                let states = asked.engine.states(asked.entity).unwrap();
                prop_assert_eq!(foretold, states.into_iter().map(|it| it.state).collect::<Vec<_>>());
            }
        }
    }
}
