//! What goes into an entity's pose, and with which weight.

use cueline::{Bone, Definition, Error, Placement, PlayOptions};
use serde_json::json;

use super::{clip, key, model, posed, still};
use crate::support::Host;

fn slide(name: &str, mode: &str) -> serde_json::Value {
    clip(name, mode, 4.0, "position", [[0.0; 3], [4.0, 0.0, 0.0]])
}

#[test]
fn a_pose_is_placed_by_feet_yaw_and_scale_even_far_from_the_origin() {
    let host = posed(&model(&[]));
    let placement = Placement::new(host.entity).feet([29_999_000.25, 64.0, 5.0]).yaw_degrees(90.0).scale(2.0);
    let tip = host.engine.locate(&placement, Bone::named(" TIP")).unwrap();
    assert_eq!(tip.position, [29_998_996.25, 66.0, 5.0]);
    assert_eq!(tip.rotation, [0.0, 0.5_f32.sqrt(), 0.0, 0.5_f32.sqrt()]);
}

#[test]
fn a_question_that_has_no_answer_says_why() {
    let host = posed(&model(&[]));
    let (placement, tip) = (Placement::new(host.entity), Bone::named("tip"));
    assert!(matches!(host.engine.locate(&placement, Bone::named("tpi")), Err(Error::NotFound(_))));
    assert!(matches!(host.engine.locate(&placement.scale(f32::NAN), tip), Err(Error::Invalid(_))));
    let bare = Placement::new(host.engine.spawn(0).unwrap());
    assert_eq!(
        host.engine.locate(&bare, tip),
        Err(Error::NotFound("the entity has no model with bones".into()))
    );
}

#[test]
fn each_loop_mode_shows_its_last_frame_on_its_last_tick() {
    for (mode, expected) in [("once", [3.0, 4.0, 0.0]), ("hold", [3.0, 4.0, 4.0]), ("loop", [3.0, 4.0, 1.0])]
    {
        let mut host = posed(&model(&[slide("slide", mode)]));
        host.play("slide");
        assert_eq!(host.run_to(3).offsets(3), expected, "{mode}");
    }
}

#[test]
fn a_call_shows_only_after_the_next_step() {
    let mut host = posed(&model(&[slide("slide", "loop")]));
    let playback = host.play("slide");
    host.run_to(3).engine.cancel(playback);
    assert_eq!((host.place("arm")[0], host.offsets(1)), (2.0, vec![0.0]));
}

#[test]
fn where_one_clip_follows_another_each_sees_its_own_frame() {
    let mut host = posed(&model(&[slide("slide", "loop"), still("rest", -9.0)]));
    let first = host.play("slide");
    let second = host.engine.queue(host.owner, host.entity, "rest", &PlayOptions::default()).unwrap();
    host.run_to(5);
    assert_eq!(
        [Some(first), Some(second), None].map(|asker| host.place_for("arm", asker)[0]),
        [4.0, -9.0, -9.0]
    );
}

#[test]
fn channels_add_and_a_replaced_playback_fades_out_as_the_new_one_fades_in() {
    let mut host = posed(&model(&[still("a", 8.0), still("b", 16.0), still("c", 100.0)]));
    host.play("a");
    host.try_play("c", PlayOptions::default().channel("side")).unwrap();
    assert_eq!(host.offsets(1), [108.0]);
    host.try_play("b", PlayOptions::default().blend_ticks(4.0)).unwrap();
    assert_eq!(host.offsets(6), [108.0, 110.0, 112.0, 114.0, 116.0, 116.0]);
}

#[test]
fn a_state_fades_into_the_next_and_an_interrupted_blend_does_not_jump() {
    let mut host = posed(&model(&[still("idle", 10.0), still("walk", 20.0)]));
    host.attach("mob", Some("ogre"));
    host.run_to(3).set_fact("is_moving", true);
    assert_eq!(host.offsets(3), [10.0, 12.0, 14.0]);
    host.set_fact("is_moving", false);
    assert_eq!(host.offsets(7), [14.0, 13.2, 12.4, 11.6, 10.8, 10.0, 10.0]);
}

#[test]
fn a_command_blends_from_the_suspended_layers_and_they_blend_back_from_it() {
    let swing = clip("swing", "once", 4.0, "position", [[20.0, 0.0, 0.0]; 2]);
    let mut host = posed(&model(&[still("idle", 10.0), swing]));
    host.attach("mob", Some("ogre"));
    host.run_to(3).try_play("swing", PlayOptions::default().blend_ticks(2.0)).unwrap();
    assert_eq!(host.offsets(11), [10.0, 15.0, 20.0, 20.0, 20.0, 18.0, 16.0, 14.0, 12.0, 10.0, 10.0]);
}

fn on_graph(upper_layer: &str) -> Host {
    let host = posed(&model(&[still("base", 100.0), still("a", 10.0), still("b", 20.0)]));
    let graph = format!(
        "g:
  layers: [{{name: low, default: base}}, {{name: up, default: a, {upper_layer}}}]
  states: [{{name: base, layer: low}}, {{name: a, layer: up}}, {{name: b, layer: up}}]
  transitions: [{{from: a, to: b, condition: v.go, blendTime: 0.1}}]"
    );
    host.load("g.yml", &graph);
    host.attach("g", Some("ogre"));
    host
}

#[test]
fn an_override_layer_replaces_its_share_also_while_it_blends() {
    for (layer, expected) in [
        ("blend: ADDITIVE", [110.0, 115.0, 120.0]),
        ("blend: OVERRIDE", [10.0, 15.0, 20.0]),
        ("blend: OVERRIDE, weight: 0.5", [55.0, 57.5, 60.0]),
    ] {
        let mut host = on_graph(layer);
        host.run_to(2).set_variable("go", true);
        assert_eq!(host.offsets(3), expected, "{layer}");
    }
}

#[test]
fn a_weight_of_minus_one_replaces_the_whole_bone() {
    let turn = clip("turn", "loop", 20.0, "rotation", [[0.0, 90.0, 0.0]; 2]);
    for (weight, tip) in [(1, [68.0, 16.0, 0.0]), (-1, [-32.0, 16.0, 0.0])] {
        let mut host = posed(&model(&[still("base", 100.0), turn.clone()]));
        let layer = |clip, weight| {
            format!("{{initial_state: s, states: {{s: {{animation: {clip}, weight: {weight}}}}}}}")
        };
        host.load("ai.yml", &format!("legs: {}\narms: {}", layer("base", 1), layer("turn", weight)));
        host.attach("ai", Some("ogre"));
        assert_eq!(host.run_to(1).place("tip"), tip);
    }
}

#[test]
fn a_definition_moves_the_bones_of_the_clip_that_it_names() {
    for name in ["ogre/slide", "slide"] {
        let mut host = posed(&model(&[slide("slide", "once")]));
        host.engine.register(host.owner, &Definition::new("cut").clip(name).duration_ticks(4.0)).unwrap();
        host.play("cut");
        assert_eq!(host.offsets(3), [0.0, 1.0, 2.0], "{name}");
    }
}

#[test]
fn an_entity_with_no_model_borrows_that_of_its_clip() {
    let mut host = Host::new();
    host.load("ogre.bbmodel", &model(&[slide("slide", "once")]).to_string());
    host.play("ogre/slide");
    assert_eq!(host.offsets(2), [0.0, 1.0]);
}

#[test]
fn molang_in_a_bone_reads_the_entity_and_assigns_nothing() {
    let values =
        [json!("v.n = v.n + 1; return v.n;"), json!("q.is_moving * 5 + v.n"), json!("q.anim_time * 20")];
    let sway = json!({"name": "sway", "length": 1, "animators": {"a": {"keyframes": [key("position", 0.0, values)]}}});
    let mut host = posed(&model(&[sway]));
    host.play("sway");
    host.set_variable("n", 2.0);
    host.set_fact("is_moving", true);
    assert_eq!([host.run_to(4).place("arm"), host.place("arm")], [[3.0, 23.0, 3.0]; 2]);
    assert_eq!(host.engine.variable(host.entity, "n"), Ok(2.0.into()));
}

#[test]
fn a_whole_pose_fills_as_much_as_there_is_room_for() {
    let mut host = posed(&model(&[still("rest", 3.0)]));
    host.play("rest");
    host.run_to(1);
    let mut matrices = [[0.0; 12]];
    assert_eq!(host.engine.pose(host.entity, &mut matrices), Ok(2));
    assert_eq!(matrices, [[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 3.0, 16.0, 0.0]]);
}
