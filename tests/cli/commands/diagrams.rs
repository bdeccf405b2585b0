//! `cueline graph`, and what can be said of `cueline run --html` without a browser.

use std::fs;

use crate::support::{Folder, NESTING_ENTITY, cueline};

#[test]
fn a_graph_is_a_flowchart_whose_names_stay_text() {
    let file = r#"g:
      layers: [{name: legs, default: end}, {name: head}]
      states:
        - {name: end, layer: legs, clip: a}
        - {name: "<b>\"%%", layer: legs, clip: b}
        - {name: nod, layer: head, clip: c}
      transitions:
        - {from: end, to: "<b>\"%%", condition: v.a < 1}
        - {from: end, to: nod, condition: q.hurt}"#;
    let outcome = Folder::with(&[("g.yml", file)]).cueline(&["graph", "g.yml"]);
    insta::assert_snapshot!(outcome.expect(0, &[]).stdout, @r##"
    flowchart LR
      subgraph L0["legs"]
        L0S0("end")
        L0S1("#60;b#62;#34;#37;#37;")
        L0S0 -->|"v.a #60; 1"| L0S1
        L0R((start)) --> L0S0
      end
      subgraph L1["head"]
        L1S0("nod")
        L1R -->|"q.hurt, while legs is in end"| L1S0
        L1R((rest))
      end
    "##);
}

#[test]
fn a_preset_is_drawn_as_its_ranking() {
    let chart = cueline(&["graph", "first_person"]).expect(0, &[]).stdout.clone();
    for part in ["L0R{select}", "L0S1[[\"draw\"]]", "L0R -->|\"4: true\"| L0S5"] {
        assert!(chart.contains(part), "no `{part}` in:\n{chart}");
    }
}

#[test]
fn one_of_several_controllers_must_be_named_and_nested_ones_are_drawn() {
    let file = r#"{"format_version": "1.10.0", "animation_controllers": {
        "controller.animation.outer": {"states": {"default": {"animations": ["inner"]}}},
        "controller.animation.inner": {"states": {"default": {}}}}}"#;
    let folder = Folder::with(&[("c.json", file), ("it.json", NESTING_ENTITY)]);
    folder.cueline(&["graph", "c.json"]).expect(1, &["several controllers"]);
    folder.cueline(&["graph", "c.json", "controller.animation.outr"]).expect(1, &["did you mean"]);
    let outcome = folder.cueline(&["graph", ".", "demo:it"]);
    assert!(outcome.expect(0, &[]).stdout.contains("L0S0 -.->|\"runs\"| L1"), "{}", outcome.stdout);
}

fn page_bytes(ticks: u32) -> u64 {
    let scenario = format!(
        "models: {{m: {{idle: {{duration: 9, loop: loop}}}}}}\nticks: {ticks}\nentities: {{it: {{controller: mob, model: m}}}}"
    );
    let folder = Folder::with(&[("scene.yml", &scenario)]);
    folder.cueline(&["run", "scene.yml", "--html", "page.html"]).expect(0, &[]);
    fs::metadata(folder.path().join("page.html")).unwrap().len()
}

#[test]
fn ticks_in_which_nothing_changes_add_nothing_to_a_page() {
    assert_eq!(page_bytes(9999), page_bytes(1000));
}

#[test]
fn a_page_that_is_too_long_or_cannot_be_written_is_an_error() {
    let folder =
        Folder::with(&[("long.yml", "ticks: 100001\nentities: {}"), ("short.yml", "ticks: 1\nentities: {}")]);
    folder.cueline(&["run", "long.yml", "--html", "page.html"]).expect(1, &["at most 100000 ticks"]);
    folder.cueline(&["run", "short.yml", "--html", "no/page.html"]).expect(1, &["cannot be written"]);
}
