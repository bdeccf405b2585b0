//! Sleeping, and skipping states whose inputs did not change, must be invisible to the host.

use proptest::prelude::*;

use super::random_machine::{Choices, LAYERS};
use super::twin::{Twin, random_controller};
use crate::{Batch, Engine};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn skipping_gives_the_events_of_evaluating_everything_on_every_tick(
        blueprint in prop::collection::vec(any::<u8>(), 4000),
        script in prop::collection::vec(any::<u8>(), 400),
    ) {
        let mut choices = Choices(blueprint.iter());
        let root_count = 1 + choices.below(LAYERS.len());
        let links = ["first", "second"].map(|model| random_controller(&mut choices, root_count, model));
        let (mut lazy, mut eager) = (Twin::new(&links[0]), Twin::new(&links[0]));
        let mut script = Choices(script.iter());
        for tick in 0..160 {
            while script.one_in(5) {
                lazy.disturb(&mut Choices(script.0.clone()), &links);
                eager.disturb(&mut script, &links);
            }
            eager.edit(|entity| {
                let extension = entity.extended();
                extension.machine.as_mut().unwrap().forget_what_is_unchanged(&mut extension.memory);
            });
            lazy.batch.step().unwrap();
            eager.batch.step().unwrap();
            prop_assert_eq!(lazy.events(), eager.events(), "on tick {}", tick);
            prop_assert_eq!(lazy.positions(), eager.positions(), "on tick {}", tick);
            prop_assert_eq!(lazy.paused_state_ticks(), eager.paused_state_ticks(), "on tick {}", tick);
        }
        lazy.batch.remove(lazy.entity).unwrap();
        lazy.events();
        prop_assert!(lazy.open_playbacks.is_empty());
    }
}

#[test]
fn a_revocation_wakes_only_the_entities_of_that_owner() {
    let engine = Engine::new();
    let owners = [(); 2].map(|()| engine.create_owner().unwrap());
    engine.register(owners[0], &crate::Definition::new("bow").duration_ticks(100.0)).unwrap();
    let entities = owners.map(|owner| {
        let [player, mob] = [0, 1].map(|tag| engine.spawn(tag).unwrap());
        engine.play(owner, player, "bow").unwrap();
        engine.attach(owner, mob, "mob", None).unwrap();
        [player, mob]
    });
    let mut batch = Batch::new(&engine);
    batch.extend(entities.concat());
    batch.step().unwrap();
    engine.revoke_owner(owners[1]).unwrap();
    let is_awake = |id| !engine.0.slots.sweep()(id);
    assert_eq!(entities.map(|own| own.map(is_awake)), [[false, false], [true, true]]);
}
