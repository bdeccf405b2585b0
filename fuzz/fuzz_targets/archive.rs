//! Zipped packs.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cueline_fuzz::load_and_run([("pack.zip", bytes)]));
