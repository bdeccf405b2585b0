//! Compiles the C host that the target `c_calls` drives.

fn main() {
    println!("cargo::rerun-if-changed=../tests/calls");
    cc::Build::new().file("../tests/calls/calls.c").include("../include").compile("calls");
}
