//! The `player` and `mob` presets under changing facts.

use std::cell::LazyCell;

use criterion::Criterion;
use cueline::{Event, EventKind};

use crate::hand_written::{Happening, Players};
use crate::workload::{Crowd, ENTITIES, spawn_on};

fn crowd(preset: &str, count: usize, percent_changing: usize) -> Crowd {
    let (engine, entities) = spawn_on(preset, count);
    Crowd::new(&engine, entities, percent_changing)
}

fn as_happening(event: Event<'_>) -> (u32, Happening<'_>) {
    let happening = match event.kind {
        EventKind::State { to: Some(state), .. } => Happening::State(state),
        EventKind::Play(playback, play) => {
            Happening::Play(playback.animation.id(), play.blend_ticks, play.weight)
        }
        EventKind::Stop(playback, reason) => Happening::Stop(playback.animation.id(), reason),
        other => panic!("the hand-written machine has no {other:?}"),
    };
    (event.tag as u32, happening)
}

/// A baseline counts only if it does the same work.
fn checked_against_cueline(skips_quiet_players: bool) -> Players {
    let (mut crowd, mut players) =
        (crowd("player", ENTITIES, 5), Players::new(ENTITIES, 5, skips_quiet_players));
    for tick in 0..400 {
        crowd.step();
        for &expected in players.tick() {
            assert_eq!(crowd.batch.next_event().map(as_happening), Some(expected), "on tick {tick}");
        }
        assert!(crowd.batch.next_event().is_none(), "on tick {tick}");
    }
    players
}

pub(crate) fn run(criterion: &mut Criterion) {
    let crowds = [
        ("player", "player", ENTITIES, 5),
        ("player_all_changing", "player", ENTITIES, 100),
        ("mob", "mob", ENTITIES, 5),
        ("mob_million", "mob", 1_000_000, 5),
        ("mob_still", "mob", ENTITIES, 0),
        ("mob_million_still", "mob", 1_000_000, 0),
    ];
    for (name, preset, count, percent_changing) in crowds {
        let mut crowd = LazyCell::new(|| crowd(preset, count, percent_changing).settled());
        criterion.bench_function(name, |bencher| {
            let crowd: &mut Crowd = &mut crowd;
            bencher.iter(|| crowd.tick());
        });
    }
    for (name, skips_quiet_players) in
        [("player_hand_written", false), ("player_hand_written_skipping", true)]
    {
        let mut players = LazyCell::new(|| checked_against_cueline(skips_quiet_players));
        criterion.bench_function(name, |bencher| {
            let players: &mut Players = &mut players;
            bencher.iter(|| players.tick().iter().for_each(|event| _ = std::hint::black_box(event)));
        });
    }
}
