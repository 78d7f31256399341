use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
};

use clap::value_parser;
use wuzi_rules::Rule;
use wuzi_trainer::{Branching, unbranched_files};

use crate::{evaluator_args::EvaluatorArgs, progress};

/// Add short games that start inside the search of self-play positions, for `wuzi train network`
///
/// Each file of games gets a file of branches beside it. Run the same command again to resume it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wuzi branch games --concurrency 2")]
pub struct Args {
    /// Folders of games from `wuzi selfplay`
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// The most branches from one game
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=1000))]
    branches: u16,

    /// The search for each of their turns
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,

    /// Files branched at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,

    #[command(flatten)]
    evaluator: EvaluatorArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let files = unbranched_files(&Rule::ALL, &args.folders)?;
    let rules: Vec<Rule> = files.iter().map(|&(rule, _)| rule).collect();
    let branching = Branching {
        each: args.branches.into(),
        nodes: args.nodes,
        concurrency: args.concurrency.get(),
        evaluator: args.evaluator.read(&rules)?,
    };
    let bar = progress::bar(files.len() as u64, "files");
    branching.run(&files, &|_| bar.inc(1))?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "Files of branches added: {}", files.len())?;
    Ok(())
}
