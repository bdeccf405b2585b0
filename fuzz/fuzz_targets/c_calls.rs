//! Sequences of C calls, made by `tests/calls/calls.c`.

#![no_main]

use std::ffi::c_void;

// Links the library, and the host that its build script has compiled.
use {cueline as _, cueline_fuzz as _};

unsafe extern "C" {
    fn run_calls(bytes: *const u8, byte_count: usize, trace: *mut c_void);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // SAFETY: the host reads only `bytes`, takes a null trace, and is called on one thread.
    unsafe { run_calls(bytes.as_ptr(), bytes.len(), std::ptr::null_mut()) }
});
