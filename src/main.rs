//! The `wuzi` command: argument parsing and printing.

mod commands;
mod evaluator_args;
mod positions;
mod progress;
mod record_args;
mod variant_args;

use std::{io, process::ExitCode};

use clap::Parser;

/// Play, study and program five-in-a-row: Gomoku, Renju, Caro, Connect6 and four in a row.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    match Cli::parse().command.unwrap_or_default().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => match error.downcast::<clap::Error>() {
            Ok(usage) => usage.exit(),
            Err(error) => {
                eprintln!("error: {error:#}");
                ExitCode::FAILURE
            }
        },
    }
}

/// A reader that has seen enough, as in `wuzi judge | head`, is not a failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
