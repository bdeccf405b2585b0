//! A geometry file and the animations that move it, parted by a zero byte.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    cueline_fuzz::load_and_run(
        ["a.geo.json", "a.animation.json"].into_iter().zip(bytes.split(|&byte| byte == 0)),
    );
});
