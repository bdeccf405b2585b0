//! Bones as each kind of file has them.

use cueline::NodeKind;
use serde_json::{Value as Json, json};

use super::{clip, key, model, numbers, posed};
use crate::support::Host;

fn with_keys(keyframes: &[Json]) -> Json {
    model(&[json!({"name": "it", "length": 1, "loop": "hold", "animators": {"a": {"keyframes": keyframes}}})])
}

fn at_tick(model: &Json, tick: u32) -> Host {
    let mut host = posed(model);
    host.play("it");
    host.run_to(tick + 1);
    host
}

fn warnings(host: &Host) -> Vec<String> {
    host.engine.pose_warnings(host.entity).unwrap()
}

#[test]
fn old_formats_have_their_own_signs_and_shapes() {
    let old = |format: &str| {
        json!({
            "meta": {"format_version": format},
            "cubes": [{"uuid": "l", "name": "tip", "type": "locator", "from": [10, 0, 0]}],
            "outliner": [{"uuid": "a", "name": "arm", "rotation": [0, 0, 90], "children": ["l"]}],
            "animations": [{"name": "it", "length": 1, "bones": {"ARM": [{"channel": "position", "time": 0, "x": "1", "y": 2, "z": ""}]}}],
        })
    };
    assert_eq!(at_tick(&old("3.0"), 0).place("tip"), [-1.0, -8.0, 0.0]);
    assert_eq!(at_tick(&old("4.10"), 0).place("tip"), [-1.0, 12.0, 0.0]);
}

#[test]
fn namesakes_each_follow_their_own_track() {
    let track = |x| json!({"name": "arm", "keyframes": [key("position", 0.0, numbers([x, 0.0, 0.0]))]});
    let file = json!({
        "groups": [{"uuid": "1", "name": "arm"}, {"uuid": "2", "name": "Arm"}],
        "outliner": [{"uuid": "1"}, {"uuid": "2"}],
        "animations": [{"name": "it", "length": 1, "animators": {"2": track(7.0), "1": track(3.0)}}],
    });
    let (host, mut matrices) = (at_tick(&file, 0), [[0.0; 12]; 2]);
    host.engine.pose(host.entity, &mut matrices).unwrap();
    assert_eq!((matrices.map(|matrix| matrix[9]), host.place("Arm")[0]), ([3.0, 7.0], 3.0));
}

#[test]
fn a_placeholder_stands_in_for_a_name_until_the_entity_has_it() {
    let mut file =
        with_keys(&[key("position", 0.0, ["Reach + 1", "v.lift", "q.mood == 'reach'"].map(Json::from))]);
    file["animation_variable_placeholders"] =
        "reach = half * 2\nhalf=v.lift;\nv.lift = 4\nloose = slider('x')".into();
    let host = at_tick(&file, 0);
    assert_eq!(host.place("arm"), [9.0, 20.0, 0.0]);
    host.set_variable("lift", 0.0);
    host.set_fact("mood", "reach");
    assert_eq!((host.place("arm"), warnings(&host)), ([1.0, 16.0, 1.0], vec![]));
}

#[test]
fn a_bad_value_counts_as_0_and_is_told_only_to_who_asks() {
    for (bad, cause) in [
        (json!("1 +"), "this Molang counts as 0"),
        (json!("loop(9, {t.a = 1;}); return 3;"), "may not have a loop"),
        (json!(1e30), "this is not a number of at most 1000000"),
        (json!([1]), "this is not a number"),
    ] {
        let file = with_keys(&[key("position", 0.0, [bad, json!(2), json!(null)])]);
        let quiet = Host::new();
        assert!(
            quiet
                .engine
                .load_bytes(quiet.owner, "a.bbmodel", file.to_string())
                .unwrap()
                .diagnostics()
                .is_empty()
        );
        let host = at_tick(&file, 0);
        assert_eq!(host.place("arm"), [0.0, 18.0, 0.0]);
        assert!(
            matches!(&warnings(&host)[..], [it] if it.starts_with("ogre.bbmodel:1:") && it.contains(cause)),
            "{cause}"
        );
    }
}

#[test]
fn no_value_that_is_not_finite_reaches_the_host() {
    let deep = (0..9)
        .fold(json!({"name": "tip"}), |inner, _| json!({"name": "n", "uuid": "x", "children": [inner]}));
    let mut file =
        with_keys(&[key("position", 0.0, ["1 / 0", "math.sqrt(-q.anim_time - 1)", "0"].map(Json::from))]);
    assert_eq!(at_tick(&file, 0).place("arm"), [0.0, 16.0, 0.0]);

    let huge = json!({"keyframes": [key("scale", 0.0, numbers([1e6; 3]))]});
    let mut outliner = deep;
    let mut level = &mut outliner;
    for number in 0..9 {
        level["uuid"] = number.to_string().into();
        file["animations"][0]["animators"][number.to_string()] = huge.clone();
        level = &mut level["children"][0];
    }
    file["outliner"] = json!([outliner]);
    let (host, mut matrices) = (at_tick(&file, 0), [[f32::NAN; 12]; 10]);
    host.engine.pose(host.entity, &mut matrices).unwrap();
    assert!(matrices.as_flattened().iter().all(|it| it.is_finite()) && matrices[5][0] > 1e35);
}

#[test]
fn inverse_kinematics_is_a_warning_in_the_clips_that_use_it() {
    let mut file = model(&[
        clip("it", "loop", 9.0, "position", [[0.0; 3]; 2]),
        clip("reach", "loop", 9.0, "position", [[0.0; 3]; 2]),
    ]);
    file["elements"][1] = json!({"uuid": "l", "name": "grip", "type": "null_object", "ik_target": "a"});
    file["animations"][1]["animators"] =
        json!({"l": {"name": "grip", "keyframes": [key("position", 0.0, numbers([1.0; 3]))]}});
    let mut host = at_tick(&file, 0);
    assert_eq!(warnings(&host), [""; 0]);
    host.play("reach");
    assert!(warnings(host.run_to(2))[0].contains("`grip` drives inverse kinematics"));
}

#[test]
fn a_model_past_the_limits_still_loads_and_says_what_it_lost() {
    let host = posed(&json!({"outliner": vec![json!({"name": "b"}); 4100]}));
    assert_eq!(host.engine.skeleton(host.entity).unwrap().nodes().len(), 4096);
    assert!(warnings(&host)[0].ends_with("because a model has at most 4096 bones and locators"));
}

const GEOMETRY: &str = r#"{"format_version": "1.8.0",
    "geometry.troll:geometry.base": {"bones": [{"name": "Hand", "parent": "ARM", "pivot": [4, 0, 0], "locators": {"_null_grip": [6, 0, 0]}}]},
    "geometry.base": {"bones": [{"name": "arm", "cubes": [{"origin": [1, 0, 0], "size": [2, 1, 1]}]}]}}"#;

fn troll(channel: &str) -> Host {
    let host = Host::new();
    host.load("troll.geo.json", GEOMETRY);
    let clips = format!(
        r#"{{"animations": {{"animation.troll.it": {{"loop": "hold_on_last_frame", "bones": {{"arm": {{"position": {channel}}}}}}}}}}}"#
    );
    host.load("troll.animation.json", &clips);
    host.engine.set_model(host.owner, host.entity, "troll").unwrap();
    host
}

#[test]
fn a_geometry_shapes_the_model_of_its_name_with_the_bones_that_it_inherits() {
    let host = troll("0");
    let skeleton = host.engine.skeleton(host.entity).unwrap();
    let nodes: Vec<_> = skeleton.nodes().iter().map(|it| (it.name(), it.kind(), it.parent())).collect();
    assert_eq!(
        nodes,
        [
            ("arm", NodeKind::Bone, None),
            ("Hand", NodeKind::Bone, Some(0)),
            ("grip", NodeKind::NullObject, Some(1))
        ]
    );
    assert_eq!(skeleton.cubes()[0].matrix(), [2.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, -3.0, 0.0, 0.0]);
    assert_eq!(host.place("grip"), [-6.0, 0.0, 0.0]);
}

#[test]
fn a_bedrock_entity_has_its_default_geometry_until_that_file_changes() {
    let mut host = troll("[0, 5, 0]");
    let entity = r#"{"minecraft:client_entity": {"description": {"identifier": "demo:troll",
        "geometry": {"baby": "geometry.base", "default": "geometry.troll"},
        "animations": {"it": "animation.troll.it"}, "scripts": {"animate": ["it"]}}}}"#;
    host.load("troll.entity.json", entity);
    let other = host.engine.spawn(0).unwrap();
    (host.entity, _) = (other, host.batch.push(other));
    host.attach("demo:troll", None);
    assert_eq!(host.run_to(2).place("hand"), [-4.0, 5.0, 0.0]);
    host.load("unrelated.yml", "animations: {nod: {duration: 1}}");
    host.run_to(4).expect(&["0 play it"]);
    host.load("troll.geo.json", &GEOMETRY.replace("[4, 0, 0]", "[9, 0, 0]"));
    assert_eq!(host.run_to(6).place("hand"), [-9.0, 5.0, 0.0]);
}

#[test]
fn bones_whose_parents_form_a_circle_are_left_out() {
    let host = troll("0");
    host.load(
        "troll.geo.json",
        &GEOMETRY.replace(r#"{"name": "arm","#, r#"{"name": "arm", "parent": "hand","#),
    );
    assert_eq!(
        warnings(&host),
        ["troll.geo.json: `arm` is left out of poses, because its parents form a circle"]
    );
}

#[test]
fn an_easing_shapes_the_stretch_that_ends_at_its_keyframe() {
    // The hundredths reached after a quarter and after three quarters of the time.
    for (easing, expected) in [
        (r#""linear""#, [25.0, 75.0]),
        (r#""easeInQuad""#, [6.25, 56.25]),
        (r#""easeOutCubic""#, [57.81, 98.44]),
        (r#""easeInOutSine""#, [14.64, 85.36]),
        (r#""easeInQuint""#, [0.39, 31.64]),
        (r#""easeOutQuint""#, [76.27, 99.9]),
        (r#""easeInCirc""#, [3.18, 33.86]),
        (r#""easeInExpo""#, [0.55, 17.68]),
        (r#""easeInBack""#, [-6.41, 18.26]),
        (r#""easeInElastic""#, [44.24, 103.96]),
        (r#""easeInBounce""#, [47.27, 89.06]),
        (r#""step", "easingArgs": [3]"#, [0.0, 66.67]),
    ] {
        let mut host = troll(&format!(
            r#"{{"0": {{"vector": [0, 0, 0]}}, "0.2": {{"vector": [-100, 0, 0], "easing": {easing}}}}}"#
        ));
        host.play("it");
        let offsets = host.offsets(4);
        assert_eq!([offsets[1], offsets[3]], expected, "{easing}");
    }
}

#[test]
fn check_names_a_misspelt_bone_wherever_it_is_written() {
    let host = posed(&model(&[clip("it", "loop", 9.0, "position", [[0.0; 3]; 2])]));
    let messages = |name: &str, text: &str| {
        let report = host.engine.load_bytes(host.owner, name, text).unwrap();
        let of_bones = report.diagnostics().iter().filter(|it| it.code() == "unknown-bone");
        Vec::from_iter(of_bones.map(|it| format!("{}; {}", it.message(), it.suggestion().unwrap())))
    };
    let line = |keys: &str, bone: &str| {
        format!("animations: {{cut: {{{keys}, keyframes: [{{tick: 1, action: at bone={bone}}}]}}}}")
    };
    assert_eq!(messages("a.yml", &line("clip: ogre/it", "TIP")), [""; 0]);
    let of_ogre = ["the model `ogre` has no bone or locator `tpi`; did you mean `tip`?"];
    assert_eq!(messages("a.yml", &line("clip: ogre/it", "tpi")), of_ogre);
    assert_eq!(
        messages("a.yml", &line("duration: 5", "tpi")),
        ["no loaded model has a bone or locator `tpi`; did you mean `tip`?"]
    );
    let particle =
        json!({"channel": "particle", "time": 0, "data_points": [{"effect": "flame", "locator": "tpi"}]});
    let file = model(&[json!({"name": "it", "animators": {"effects": {"keyframes": [particle]}}})]);
    assert_eq!(messages("ogre.bbmodel", &file.to_string()), of_ogre);
}
