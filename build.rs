//! With the `header` feature, writes `cueline.h` into `OUT_DIR`. `make header` copies it into the tree.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    write_header().expect("the header could not be generated");
}

#[cfg(feature = "header")]
fn write_header() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?.write(&mut header);
    // `Chars` is a checked `const char *` in Rust, and a plain one in C.
    let header = String::from_utf8(header)?
        .replace("const Chars *", "const char *const *")
        .replace("Chars ", "const char *");
    Ok(std::fs::write(std::path::Path::new(&std::env::var("OUT_DIR")?).join("cueline.h"), header)?)
}
