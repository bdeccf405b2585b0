//! Loading a Bedrock pack from a folder, or a Blockbench model, into a new engine.

use std::fs;

use cueline::Engine;
use tempfile::TempDir;

use crate::rig;
use crate::turns::Workload;

/// Three files for each entity, with `walker` replaced by its name.
const TEMPLATES: [(&str, &str); 3] = [
    ("entity", include_str!("../data/walker.entity.json")),
    ("animation_controllers", include_str!("../data/walker.controller.json")),
    ("animations", include_str!("../data/walker.animation.json")),
];

fn write_pack(entities: usize, edit_entity: fn(&str) -> String) -> TempDir {
    let root = TempDir::new().unwrap();
    for (folder, template) in TEMPLATES {
        let template = if folder == "entity" { edit_entity(template) } else { template.to_owned() };
        fs::create_dir(root.path().join(folder)).unwrap();
        for name in (0..entities).map(|number| format!("walker{number}")) {
            fs::write(root.path().join(format!("{folder}/{name}.json")), template.replace("walker", &name))
                .unwrap();
        }
    }
    root
}

pub(crate) fn workload(entities: usize) -> Workload {
    of_pack(write_pack(entities, str::to_owned), entities, 0)
}

/// Each entity maps two more ids: a slip for one of its own, and one that is like no other.
pub(crate) fn with_unknown_ids(entities: usize) -> Workload {
    let add_ids = |entity: &str| {
        let unknown =
            r#""animations": {"slip": "animation.walker.wlak", "stray": "animation.walker_kin.rest","#;
        entity.replacen(r#""animations": {"#, unknown, 1)
    };
    of_pack(write_pack(entities, add_ids), entities, 2 * entities)
}

fn of_pack(pack: TempDir, entities: usize, warnings: usize) -> Workload {
    let load = move || {
        let engine = Engine::new();
        let owner = engine.create_owner().unwrap();
        let report = engine.load(owner, [pack.path()]).unwrap();
        assert_eq!(report.diagnostics().len(), warnings, "{:?}", report.diagnostics().first());
        engine.revoke_owner(owner).unwrap();
    };
    Workload { entities, jobs: vec![Box::new(load)] }
}

/// Its figure is for one bone.
pub(crate) fn of_model(bones: usize) -> Workload {
    let model = rig::bbmodel(bones);
    let load = move || {
        let engine = Engine::new();
        let report =
            engine.load_bytes(engine.create_owner().unwrap(), "rig.bbmodel", model.as_str()).unwrap();
        assert!(report.diagnostics().is_empty(), "{:?}", report.diagnostics());
    };
    Workload { entities: bones, jobs: vec![Box::new(load)] }
}
