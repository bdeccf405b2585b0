//! The `cueline` program.

fn main() -> std::process::ExitCode {
    cueline::cli::main()
}
