//! Saving an entity and restoring it into a new one must change nothing that comes later.

use proptest::prelude::*;

use super::random_machine::Choices;
use super::twin::Twin;
use crate::engine::saved::with_checksum;

impl Twin {
    fn restart(&mut self) {
        let bytes = self.engine.save(self.entity).unwrap();
        self.batch.remove(self.entity).unwrap();
        self.events();
        self.entity = self.engine.spawn(0).unwrap();
        self.batch.clear();
        self.batch.push(self.entity);
        for (fact, value) in &self.facts {
            self.engine.set_fact(self.entity, *fact, value.clone()).unwrap();
        }
        let report = self.engine.restore(self.owner, self.entity, &bytes).unwrap();
        assert!(report.diagnostics().is_empty(), "{:?}", report.diagnostics());
    }

    fn step(&mut self) -> Vec<String> {
        self.batch.step().unwrap();
        self.events()
    }
}

/// Leaves out what a restored entity tells its host again.
fn without_repeats(mut events: Vec<String>) -> Vec<String> {
    let is_repeat = |event: &str| ["play", "queued", "Limits"].iter().any(|kind| event.starts_with(kind));
    events.retain(|event| !is_repeat(event) && !event.contains("from: None"));
    events
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_restart_at_any_step_changes_no_later_event(seed in any::<u64>()) {
        let mut dice = fastrand::Rng::with_seed(seed);
        let [blueprint, script] = [4000, 400].map(|length| Vec::from_iter((0..length).map(|_| dice.u8(..))));
        let [(mut restarted, its_links), (mut steady, links)] = [(); 2].map(|()| Twin::with_named_controllers(&blueprint));
        let mut script = Choices(script.iter());
        for tick in 0..160 {
            let restarts = dice.usize(..8) == 0;
            if restarts {
                restarted.restart();
            }
            while script.one_in(5) {
                restarted.disturb(&mut Choices(script.0.clone()), &its_links);
                steady.disturb(&mut script, &links);
            }
            let [one, other] = [restarted.step(), steady.step()].map(|it| if restarts { without_repeats(it) } else { it });
            prop_assert_eq!(one, other, "on tick {}, restarting: {}", tick, restarts);
            prop_assert_eq!(restarted.positions(), steady.positions(), "on tick {}", tick);
        }
    }

    /// A checksum stops accidents. Bytes that pass it may still say anything.
    #[test]
    fn bytes_that_no_engine_wrote_are_refused_or_run_without_an_internal_error(seed in any::<u64>()) {
        let mut dice = fastrand::Rng::with_seed(seed);
        let [blueprint, script] = [4000, 200].map(|length| Vec::from_iter((0..length).map(|_| dice.u8(..))));
        let (mut twin, links) = Twin::with_named_controllers(&blueprint);
        let mut script = Choices(script.iter());
        for _ in 0..20 {
            twin.disturb(&mut script, &links);
            twin.step();
        }
        let saved = twin.engine.save(twin.entity).unwrap();
        for _ in 0..60 {
            let mut content = saved[..saved.len() - 4].to_vec();
            let position = dice.usize(1..content.len());
            let longest_number = [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1];
            let edits: [&[u8]; 4] = [&[dice.u8(..)], &[dice.u8(..4)], &longest_number, &[0xff, 0xff, 0xff, 0xff, 15]];
            content.splice(position..=position, dice.choice(edits).unwrap().iter().copied());
            if twin.engine.restore(twin.owner, twin.entity, &with_checksum(content)).is_ok() {
                for _ in 0..8 {
                    twin.step();
                }
            }
        }
    }
}
