//! The files of a Bedrock pack, which refer to each other. A zero byte ends each one.

#![no_main]

const NAMES: [&str; 4] = ["a.animation.json", "b.json", "c.json", "d.json"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    cueline_fuzz::load_and_run(NAMES.into_iter().zip(bytes.split(|&byte| byte == 0)));
});
