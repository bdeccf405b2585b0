//! Holds `docs/reference/limits.md` against the constants of `src/limits.rs` and of the Java modules.

use std::collections::BTreeMap;
use std::fs::read_to_string;

use walkdir::WalkDir;

use crate::in_repository;

/// Expressions by name. A Java name begins with its class.
type Constants = BTreeMap<String, String>;

/// The constants whose declarations have this keyword.
fn declared<'a>(source: &'a str, keyword: &'a str) -> impl Iterator<Item = (&'a str, String)> {
    source.lines().filter_map(move |line| {
        let (left, expression) = line.split_once(keyword)?.1.split_once(" = ")?;
        let name = left.split(':').next()?.rsplit(' ').next()?;
        Some((name, expression.trim_end_matches(';').to_owned()))
    })
}

fn constants() -> Constants {
    let rust = read_to_string(in_repository("src/limits.rs")).unwrap();
    let mut constants: Constants = declared(&rust, "const ").map(|(name, it)| (name.into(), it)).collect();
    assert_eq!(constants.len(), rust.matches("const ").count(), "a declaration was not understood");
    for module in ["api", "core", "host", "paper"] {
        let files = WalkDir::new(in_repository(&format!("java-bindings/{module}/src/main/java")));
        for file in files.into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file()) {
            let class = file.path().file_stem().unwrap().display();
            let java = read_to_string(file.path()).unwrap();
            constants
                .extend(declared(&java, "static final ").map(|(name, it)| (format!("{class}.{name}"), it)));
        }
    }
    constants
}

/// Works from left to right, which is enough for what is declared.
fn value_of(name: &str, constants: &Constants) -> f64 {
    let operand = |word: &str| {
        let in_same_class = name.split_once('.').map(|(class, _)| format!("{class}.{word}"));
        let other = in_same_class.as_deref().filter(|it| constants.contains_key(*it)).unwrap_or(word);
        word.replace('_', "").parse().unwrap_or_else(|_| value_of(other, constants))
    };
    let expression = constants.get(name).unwrap_or_else(|| panic!("there is no constant `{name}`"));
    let words: Vec<_> = expression.split(' ').collect();
    words[1..].chunks(2).fold(operand(words[0]), |left: f64, step| match step[0] {
        "*" => left * operand(step[1]),
        "/" => left / operand(step[1]),
        "<<" => left * operand(step[1]).exp2(),
        other => panic!("`{name}` has the operator `{other}`"),
    })
}

/// Reads `8 MiB` or `4,096 bytes`.
fn figure(cell: &str) -> f64 {
    let mut words = cell.split_whitespace();
    let number: f64 = words.next().unwrap().replace(',', "").parse().unwrap();
    let power = ["KiB", "MiB", "GiB"].iter().position(|unit| words.clone().next() == Some(unit));
    number * 1024_f64.powi(power.map_or(0, |power| power as i32 + 1))
}

#[test]
fn the_page_states_every_limit_once_with_its_value() {
    let (constants, page) = (constants(), read_to_string(in_repository("docs/reference/limits.md")).unwrap());
    let mut stated = Vec::new();
    for row in page.lines().filter(|line| line.ends_with("` |")) {
        let cells: Vec<_> = row.trim_matches('|').split('|').collect();
        for name in cells[cells.len() - 1].split(',').map(|name| name.trim().trim_matches('`')) {
            assert_eq!(figure(cells[1]), value_of(name, &constants), "the page's value of `{name}`");
            stated.push(name);
        }
    }
    for name in constants.keys().filter(|name| !name.contains('.') || name.contains(".MAX_")) {
        assert_eq!(stated.iter().filter(|it| *it == name).count(), 1, "the page's rows for `{name}`");
    }
}
