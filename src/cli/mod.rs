//! The `cueline` program. It lives in the library so that it can use what the public API leaves out.

mod check;
mod completions;
mod console;
mod eval;
mod export;
mod graph;
mod page;
mod plugin_folder;
mod pose;
mod preset;
mod run;
mod runner;
mod schema;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::Console;

/// Checks and runs animation timelines and controllers, without a server.
#[derive(Parser)]
#[command(
    name = "cueline",
    version,
    after_help = "Examples:
  cueline check plugins/Cueline    Find the mistakes in a folder
  cueline run duel.scenario.yml    See what plays, tick by tick
  cueline preset mob > golem.yml   Start a controller from a built-in one
  cueline help check               Read more about a command

Exit status: 0 fine, 1 the input has errors, 2 wrong usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Run(run::Run),
    Eval(eval::Eval),
    Preset(preset::Preset),
    Export(export::Export),
    Schema(schema::Schema),
    Completions(completions::Completions),
    Graph(graph::Graph),
    Pose(pose::Pose),
}

/// Why a command ended early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("the output cannot be written: {0}")]
    Output(#[from] std::io::Error),
    #[error(transparent)]
    Engine(#[from] crate::Error),
    #[error("{0}")]
    Input(String),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let mut console = Console::new();
    let outcome = match command {
        Command::Check(check) => check.execute(&mut console),
        Command::Run(run) => run.execute(&mut console),
        Command::Eval(eval) => eval.execute(&mut console),
        Command::Preset(preset) => preset.execute(&mut console),
        Command::Graph(graph) => graph.execute(&mut console),
        Command::Pose(pose) => pose.execute(&mut console),
        Command::Export(export) => export.execute(&mut console),
        Command::Schema(schema) => schema.execute(&mut console),
        Command::Completions(completions) => completions.execute(&mut console),
    };
    console.finish(outcome)
}
