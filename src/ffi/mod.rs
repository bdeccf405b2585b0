//! The C ABI. It only translates, and its doc comments become `include/cueline.h`.
//!
//! The header's conventions are the safety contract of every export: a pointer is null or valid for
//! what its type and count say, until the call returns.

#![allow(unsafe_code, reason = "this is the boundary")]
#![allow(non_camel_case_types, unreachable_pub, reason = "cbindgen copies names, and only public ones")]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above")]

// The header lists the functions in this order, which the blank line keeps from being sorted.
mod status;

mod calls;
#[cfg(test)]
mod tests;
mod types;
