//! Input past a limit is refused, within a memory cap and on a stack as small as a server's smallest.

use std::io::Cursor;

use allocation_counter::measure;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{codes, folder, zipped};
use crate::support::Host;

/// What a load may allocate, beyond the bytes that it is given.
const MEMORY_CAP_BYTES: u64 = 128 << 20;

/// The codes that loading gives.
fn on_small_stack(name: &'static str, bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let bytes = bytes.into();
    let load = move || {
        let mut report = None;
        let peak_bytes = measure(|| report = Some(Host::new().try_load(name, bytes))).bytes_max;
        println!("{peak_bytes} bytes at the peak");
        assert!(peak_bytes < MEMORY_CAP_BYTES);
        codes(&report.unwrap()).into_iter().map(str::to_owned).collect()
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(load).unwrap().join().unwrap()
}

fn nested(open: &str, close: &str, depth: usize) -> String {
    format!("{}1{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn json_nesting() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
        let model = |depth| format!("{{\"outliner\": {}}}", nested(open, close, depth));
        assert_eq!(on_small_stack("a.bbmodel", model(255)), [""; 0]);
        assert_eq!(on_small_stack("a.bbmodel", model(256)), ["limit"]);
        assert_eq!(on_small_stack("a.bbmodel", model(100_000)), ["limit"]);
    }
}

#[test]
fn yaml_nesting() {
    for (open, close) in [("[", "]"), ("{a: ", "}"), ("- ", "")] {
        let file = |depth| format!("animations: {{}}\nx-deep:\n  {}", nested(open, close, depth));
        assert_eq!(on_small_stack("a.yml", file(31)), [""; 0]);
        assert_eq!(on_small_stack("a.yml", file(32)), ["limit"]);
        assert_eq!(on_small_stack("a.yml", file(20_000)), ["limit"]);
    }
    assert_eq!(on_small_stack("a.yml", "animations: &self {a: *self}"), ["limit"]);
}

#[test]
fn yaml_aliases() {
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    let wide = format!("a: &a {}\nanimations: {}", list("1", 1100), list("*a", 1100));
    let long = format!("a: &a {}\nanimations: {}", "x".repeat(100_000), list("*a", 1000));
    let levels: String = (1..9)
        .map(|level| format!("l{level}: &l{level} {}\n", list(&format!("*l{}", level - 1), 9)))
        .collect();
    for text in [wide, long, format!("animations: &l0 [1]\n{levels}")] {
        assert_eq!(on_small_stack("a.yml", text), ["limit"]);
    }
}

#[test]
fn keyframes_and_names() {
    let crowded = format!("animations: {{a: {{duration: 1, keyframes: [{}]}}}}", "{tick: 0},".repeat(16_385));
    assert_eq!(on_small_stack("a.yml", crowded), ["limit"]);
    assert_eq!(
        on_small_stack("a.json", format!(r#"{{"animations": {{"{}": {{}}}}}}"#, "x".repeat(2000))),
        ["limit"]
    );
}

#[test]
fn archives_inside_archives() {
    let wrapped =
        |depth| (0..depth).fold(zipped(&[("a.txt", "")]), |inner, _| zipped(&[("inner.zip", inner)]));
    assert_eq!(on_small_stack("a.zip", wrapped(2)), [""; 0]);
    assert_eq!(on_small_stack("a.zip", wrapped(3)), ["limit"]);
}

#[test]
fn a_huge_file_is_refused_by_its_size() {
    let root = folder(&[]);
    std::fs::File::create(root.path().join("a.bbmodel")).unwrap().set_len(129 << 20).unwrap();
    assert_eq!(codes(&Host::new().load_path(root.path())), ["limit"]);
}

#[test]
fn folders_inside_folders() {
    let root = folder(&[(&format!("{}a.yml", "d/".repeat(40)), "animations: {}")]);
    assert_eq!(codes(&Host::new().load_path(root.path())), ["limit"]);
}

#[test]
fn json_values() {
    assert_eq!(
        on_small_stack("a.json", format!("{{\"animations\": [{}]}}", "0,".repeat(4_000_000))),
        ["limit"]
    );
    let commas_in_text = format!("{{\"animations\": {{}}, \"_\": \"{}\"}}", ",".repeat(4_000_000));
    assert_eq!(on_small_stack("a.json", commas_in_text), [""; 0]);
}

#[test]
fn yaml_size() {
    assert_eq!(on_small_stack("a.yml", format!("animations: {{}}\n#{}", " ".repeat(8 << 20))), ["limit"]);
}

#[test]
fn files_in_an_archive() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for number in 0..=200_000 {
        archive.start_file(number, stored).unwrap();
    }
    assert_eq!(on_small_stack("a.zip", archive.finish().unwrap().into_inner()), ["limit"]);
}

#[test]
fn unpacked_size() {
    let mut source = ZipArchive::new(Cursor::new(zipped(&[("a", vec![b' '; 1 << 20])]))).unwrap();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..=512 {
        archive.raw_copy_file_rename(source.by_index_raw(0).unwrap(), format!("{number}.json")).unwrap();
    }
    assert_eq!(on_small_stack("a.zip", archive.finish().unwrap().into_inner()), ["limit"]);
}
