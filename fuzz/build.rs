//! Compiles the C host that the target `c_calls` drives.

fn main() {
    println!("cargo::rerun-if-changed=../tests/calls");
    let sources = ["calls", "draw", "trace"].map(|name| format!("../tests/calls/{name}.c"));
    cc::Build::new().files(sources).include("../include").compile("calls");
}
