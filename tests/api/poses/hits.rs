//! What shapes touch.

use cueline::{Bone, Bounds, Error, LoopMode, Placement, PlayOptions, PlaybackId, Shape, Target};

use super::{clip, model, posed};
use crate::support::Host;

fn targets(places: &[[f64; 3]]) -> Vec<Target> {
    (0..).zip(places).map(|(id, feet)| Target { id, bounds: Bounds::standing(*feet, 0.1, 1.8) }).collect()
}

fn blade() -> Shape {
    Shape::Cubes(Bone::named("arm"))
}

/// The blade starts ahead, and turns to the entity's left.
fn spinning(mode: &str, ticks: f64, degrees: f64) -> (Host, PlaybackId) {
    let host = posed(&model(&[clip("spin", mode, ticks, "rotation", [[0.0; 3], [0.0, degrees, 0.0]])]));
    let playback = host.play("spin");
    (host, playback)
}

impl Host {
    fn hits(
        &self,
        playback: PlaybackId,
        shape: Shape,
        places: &[[f64; 3]],
        once_at_tick: Option<f64>,
    ) -> Vec<usize> {
        let placement = Placement::new(self.entity).playback(playback);
        self.engine.hits(&placement, shape, &targets(places), once_at_tick).unwrap()
    }
}

#[test]
fn a_whole_turn_in_one_tick_hits_all_round_and_the_nearest_first() {
    let (mut host, playback) = spinning("once", 1.0, 360.0);
    let places = [[0.0, 0.0, -1.9], [1.0, 0.0, 0.0], [0.0, 0.0, 2.2], [-1.5, 0.0, 0.0], [1.0, 1.1, 0.0]];
    assert_eq!(host.run_to(1).hits(playback, blade(), &places, None), [0; 0]);
    let wide: Vec<_> =
        (0..).zip(places).map(|(id, it)| Target { id, bounds: Bounds::standing(it, 0.3, 1.8) }).collect();
    host.run_to(2);
    assert_eq!(host.engine.hits(&Placement::new(host.entity), blade(), &wide, None).unwrap(), [1, 3, 0]);
}

#[test]
fn a_slanted_blade_misses_what_only_its_bounds_would_touch() {
    let host = &mut posed(&model(&[clip("aim", "loop", 9.0, "rotation", [[0.0, 45.0, 0.0]; 2])]));
    let playback = host.play("aim");
    assert_eq!(host.run_to(3).hits(playback, blade(), &[[0.2, 0.0, 1.2], [1.0, 0.0, 1.0]], None), [1]);
}

#[test]
fn a_sphere_follows_its_locator_between_two_ticks() {
    let (mut host, playback) = spinning("once", 1.0, 180.0);
    let sphere = Shape::Sphere { bone: Bone::named("tip"), radius_blocks: 0.3 };
    assert_eq!(
        host.run_to(2).hits(playback, sphere, &[[1.0, 0.0, 0.0], [2.2, 0.0, 0.0], [-2.0, 0.0, 0.0]], None),
        [1]
    );
    let reach = host.engine.reach(&Placement::new(host.entity), sphere).unwrap();
    assert_eq!(
        [reach.min, reach.max].map(|it| it.map(|axis| (axis * 10.0).round())),
        [[-3.0, 7.0, -23.0], [23.0, 13.0, 23.0]]
    );
}

#[test]
fn a_seek_sweeps_nothing_that_it_passes_over() {
    let (mut host, playback) = spinning("once", 10.0, 180.0);
    host.run_to(2).engine.seek(playback, 10.0).unwrap();
    assert_eq!(host.run_to(3).hits(playback, blade(), &[[1.0, 0.0, 0.0], [0.0, 0.0, -1.0]], None), [1]);
}

#[test]
fn a_target_is_selected_once_in_each_pass() {
    for (mode, expected) in [(LoopMode::Loop, [0, 4, 8]), (LoopMode::PingPong, [0, 5, 8])] {
        let mut host = posed(&model(&[clip("still", "loop", 4.0, "rotation", [[0.0; 3]; 2])]));
        let playback = host.try_play("still", PlayOptions::default().loop_mode(mode)).unwrap();
        let selected = (0..10).filter(|&tick| {
            let position_ticks =
                host.run_to(tick + 1).engine.playing(playback.entity()).unwrap()[0].position_ticks;
            !host.hits(playback, blade(), &[[0.0, 0.0, 1.0]], Some(position_ticks)).is_empty()
        });
        assert_eq!(selected.collect::<Vec<_>>(), expected, "{mode:?}");
    }
}

#[test]
fn a_keyframe_at_the_end_of_a_loop_belongs_to_the_pass_that_ended() {
    let (mut host, playback) = spinning("loop", 4.0, 0.0);
    let mut asks = |tick: u32, keyframe_tick| {
        host.run_to(tick + 1).hits(playback, blade(), &[[0.0, 0.0, 1.0]], Some(keyframe_tick)).len()
    };
    assert_eq!([asks(3, 3.0), asks(4, 4.0), asks(4, 0.0), asks(7, 3.0)], [1, 0, 1, 0]);
}

#[test]
fn a_cone_takes_a_box_by_its_centre_and_needs_no_model() {
    let host = Host::new();
    let cone = |angle_degrees| {
        let places =
            [[-2.0, 0.0, 2.0], [-1.0, 3.0, 0.0], [2.0, 0.0, 0.0], [-5.0, 0.0, 0.0], [-1.0, 0.0, 1.1]];
        let placement = Placement::new(host.entity).yaw_degrees(90.0);
        host.engine.hits(
            &placement,
            Shape::Cone { radius_blocks: 5.0, angle_degrees },
            &targets(&places),
            None,
        )
    };
    assert_eq!((cone(90.0), cone(360.0)), (Ok(vec![0, 1]), Ok(vec![4, 2, 0, 1])));
    assert_eq!(cone(361.0), Err(Error::Invalid("an angle must be from 0 to 360, not 361".into())));
}

#[test]
fn a_search_that_cannot_work_is_refused() {
    let host = posed(&model(&[]));
    let search = |shape, count| {
        host.engine.hits(&Placement::new(host.entity), shape, &targets(&vec![[0.0; 3]; count]), None)
    };
    let no_cubes = Error::Invalid("`tip` has no cubes of its own, so a hit there needs a radius".into());
    assert_eq!(search(Shape::Cubes(Bone::named("tip")), 1), Err(no_cubes));
    assert!(search(blade(), 4096).is_ok() && matches!(search(blade(), 4097), Err(Error::Limit(_))));
}
