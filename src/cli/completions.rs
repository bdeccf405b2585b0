//! `cueline completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Arguments, Console, Failure};

/// Prints a script that completes commands and flags in a shell.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(cueline completions bash)
  cueline completions zsh > ~/.zfunc/_cueline
  cueline completions fish > ~/.config/fish/completions/cueline.fish
  cueline completions powershell | Out-String | Invoke-Expression")]
pub(super) struct Completions {
    /// The shell to write it for.
    shell: Shell,
}

impl Completions {
    pub(super) fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "cueline", &mut script);
        Ok(console.print_own(&script)?)
    }
}
