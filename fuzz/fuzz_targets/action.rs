//! Action lines. What follows the first line break is filled into each argument.

#![no_main]

use cueline::ActionLine;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (line, filled) = text.split_once('\n').unwrap_or((text, "1"));
    match ActionLine::parse(line) {
        Ok(parsed) => {
            for stage in parsed.stages() {
                for argument in stage.arguments() {
                    let _may_not_suit = stage.resolve_argument(argument.name(), filled);
                }
            }
        }
        Err(error) => assert!((1..=line.len() + 1).contains(&error.column()), "{error}"),
    }
});
