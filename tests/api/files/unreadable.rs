//! Loading a folder again when a part of it cannot be read. Links make the failures, as permissions do not bind root.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::sync::Arc;

use super::{folder, summary};
use crate::support::Host;

const SLAM: &str = "animations: {slam: {duration: 30}}";
const MANIFEST: &str = r#"{"format_version": 2, "header": {"min_engine_version": [1, 16, 0]}}"#;
const WALK: &str = r#"{"format_version": "1.8.0", "animations": {"walk": {"animation_length": 1}}}"#;

/// Each puts something that cannot be read at a free path.
const BREAKAGES: [fn(&Path); 3] = [
    |path| symlink("nowhere", path).unwrap(),
    |path| symlink(path, path).unwrap(),
    |path| symlink(std::env::current_exe().unwrap().join("under_a_file"), path).unwrap(),
];

fn remove(path: &Path) {
    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
}

#[test]
fn what_cannot_be_read_is_reported_and_kept_until_it_is_deleted() {
    for broken in ["bosses", "bosses/v1.2", "bosses/v1.2/slam.yml"] {
        for breakage in BREAKAGES {
            let root =
                folder(&[("bosses/v1.2/slam.yml", SLAM), ("bosses.yml", "animations: {a: {duration: 1}}")]);
            let (host, broken) = (Host::new(), root.path().join(broken));
            host.load_path(root.path());
            remove(&broken);
            breakage(&broken);
            fs::write(root.path().join("bosses.yml"), "animations: {b: {duration: 1}}").unwrap();
            for _ in 0..2 {
                let report = host.load_path(root.path());
                assert_eq!(summary(&report), ["error unreadable"]);
                assert_eq!(report.diagnostics()[0].file(), broken.to_str());
                assert_eq!(host.engine.animation_ids(), ["b", "slam"]);
            }
            remove(&broken);
            assert_eq!(summary(&host.load_path(root.path())), [""; 0]);
            assert_eq!(host.engine.animation_ids(), ["b"]);
        }
    }
}

#[test]
fn a_linked_folder_is_kept_while_its_target_is_away() {
    let outer = folder(&[("shared/slam.yml", SLAM), ("root/notes.txt", "")]);
    let [root, shared, away] = ["root", "shared", "away"].map(|name| outer.path().join(name));
    symlink(&shared, root.join("linked")).unwrap();
    let host = Host::new();
    host.load_path(&root);

    fs::rename(&shared, &away).unwrap();
    let report = host.load_path(&root);
    assert_eq!(summary(&report), ["error unreadable"]);
    assert_eq!(report.diagnostics()[0].message(), "this is a link to something that is not there");
    assert_eq!(host.duration_of("slam"), Some(30.0));

    fs::write(away.join("slam.yml"), SLAM.replace("30", "5")).unwrap();
    fs::rename(&away, &shared).unwrap();
    assert_eq!(summary(&host.load_path(&root)), [""; 0]);
    assert_eq!(host.duration_of("slam"), Some(5.0));
}

#[test]
fn a_broken_link_that_never_gave_anything_is_a_warning() {
    for breakage in BREAKAGES {
        let root = folder(&[("slam.yml", SLAM)]);
        breakage(&root.path().join("linked"));
        let host = Host::new();
        assert_eq!(summary(&host.load_path(root.path())), ["warning unreadable"]);
        assert_eq!(host.duration_of("slam"), Some(30.0));
    }
}

#[test]
fn a_pack_keeps_its_dialect_while_its_manifest_cannot_be_read() {
    let cut_short: fn(&Path) = |path| fs::write(path, &MANIFEST[..MANIFEST.len() - 1]).unwrap();
    let cases = BREAKAGES.into_iter().flat_map(|breakage| [("", breakage), ("animations", breakage)]);
    for (loaded, breakage) in cases.chain([("", cut_short)]) {
        let pack = folder(&[("manifest.json", MANIFEST), ("animations/golem.json", WALK)]);
        let (host, loaded, manifest) =
            (Host::new(), pack.path().join(loaded), pack.path().join("manifest.json"));
        let walk = || host.engine.animation(host.owner, "golem/walk").unwrap();
        host.load_path(&loaded);
        let before = walk();
        remove(&manifest);
        breakage(&manifest);
        let report = host.load_path(&loaded);
        assert_eq!(
            Vec::from_iter(report.diagnostics().iter().map(|found| found.file())),
            [manifest.to_str()]
        );
        assert!(Arc::ptr_eq(&before, &walk()), "the clip was read again in another dialect");

        remove(&manifest);
        assert_eq!(summary(&host.load_path(&loaded)), [""; 0]);
        assert!(!Arc::ptr_eq(&before, &walk()), "the deleted manifest still counts");
    }
}
