//! Sequences of C calls, made by `tests/calls/calls.c`.

#![no_main]

use std::ffi::c_void;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

// Links the library, and the host that its build script has compiled.
use {cueline as _, cueline_fuzz as _};

/// One input in so many gets an engine of its own, which it may reload, revoke and close.
const INPUTS_PER_NEW_ENGINE: u64 = 256;
/// Such an input is read several times over, to make the most of that engine.
const READINGS_ON_NEW_ENGINE: usize = 8;

unsafe extern "C" {
    fn run_calls(bytes: *const u8, byte_count: usize, trace: *mut c_void);
    fn run_calls_on_kept_engine(bytes: *const u8, byte_count: usize, trace: *mut c_void);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A hash decides, since the fuzzer would learn to ask for a new engine every time.
    if BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes).is_multiple_of(INPUTS_PER_NEW_ENGINE) {
        let bytes = bytes.repeat(READINGS_ON_NEW_ENGINE);
        // SAFETY: the host reads only `bytes`, takes a null trace, and is called on one thread.
        unsafe { run_calls(bytes.as_ptr(), bytes.len(), std::ptr::null_mut()) }
    } else {
        // SAFETY: as above.
        unsafe { run_calls_on_kept_engine(bytes.as_ptr(), bytes.len(), std::ptr::null_mut()) }
    }
});
