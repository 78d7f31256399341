//! One module a subcommand.

mod best;
mod judge;
mod serve;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Judge(judge::Args),
    Best(best::Args),
}

impl Default for Command {
    fn default() -> Command {
        Command::Serve(serve::Args::default())
    }
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Serve(args) => serve::run(&args),
            Command::Judge(args) => judge::run(&args),
            Command::Best(args) => best::run(&args),
        }
    }
}
