//! One module a subcommand.

mod best;
mod judge;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Judge(judge::Args),
    Best(best::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Judge(args) => judge::run(&args),
            Command::Best(args) => best::run(&args),
        }
    }
}
