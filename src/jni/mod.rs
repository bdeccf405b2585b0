//! The native methods of `dev.cueline.Native`. They translate, and decide nothing.
//!
//! That class is package-private, and its callers promise one thing: an address that they pass is
//! that of a direct buffer, which stays reachable and untouched until the call returns. Every handle,
//! code and buffer content is checked here.

#![allow(unsafe_code)]

mod authoring;
mod batch;
mod bridge;
mod config;
mod describe;
mod entity;
mod posing;
mod probes;
mod records;
mod registry;
mod wire;

use jni::objects::JByteBuffer;

use bridge::{Call, natives};

/// Changes with any native signature or layout. `Native.ABI_VERSION` must equal it.
const ABI_VERSION: u32 = 7;

natives! {
    fn abiVersion() -> u32 {
        Ok(ABI_VERSION)
    }

    fn addressOf[call](buffer: JByteBuffer<'_>) -> u64 {
        call.with_env(|env| Ok(env.get_direct_buffer_address(&buffer)?.expose_provenance() as u64))
    }
}
