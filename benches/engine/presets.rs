//! The `player` and `mob` presets under changing facts.

use cueline::{Event, EventKind};

use crate::hand_written::{Happening, Players};
use crate::turns::{self, Tick};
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

fn hand_written(skips_quiet_players: bool) -> Tick<'static> {
    let mut players = checked_against_cueline(skips_quiet_players);
    Box::new(move || players.tick().iter().for_each(|event| _ = std::hint::black_box(event)))
}

pub(crate) fn run() {
    turns::compare([
        ("player", vec![crowd("player", ENTITIES, 5).into_tick()]),
        ("player_hand_written", vec![hand_written(false)]),
        ("player_hand_written_skipping", vec![hand_written(true)]),
        ("player_all_changing", vec![crowd("player", ENTITIES, 100).into_tick()]),
    ]);
    turns::compare([
        ("mob", vec![crowd("mob", ENTITIES, 5).into_tick()]),
        ("mob_million", vec![crowd("mob", 1_000_000, 5).into_tick()]),
    ]);
}
