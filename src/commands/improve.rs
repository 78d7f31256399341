use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::value_parser;
use wuzi_engine::{Evaluator, Network};
use wuzi_trainer::{Generations, Stage, read_network};

use super::{
    duel::{DuelArgs, standing},
    train::Amount,
};
use crate::progress;

/// Improve a network by generations of self-play, branching, training and a match against the best so far
///
/// Run the same command again to resume it. The latest winner is kept as DIR/best.network.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wuzi improve work --generations 5 --concurrency 2")]
pub struct Args {
    /// The folder for the games, networks and results
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// How many generations the finished run has
    #[arg(long, value_name = "N", default_value_t = 1)]
    generations: u32,

    /// The network to start from [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    #[command(flatten)]
    duel: DuelArgs,

    /// Self-play games of each variant in each generation
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=100_000_000))]
    games: u64,

    /// The search for each turn of self-play
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,

    /// The most branches from each of those games, as in `wuzi branch`
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(0..=1000))]
    branches: u16,

    #[command(flatten)]
    amount: Amount,

    /// Train each generation from random weights, which needs many games, and not from the best
    #[arg(long)]
    afresh: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (duel, rules) = (args.duel.duel(), args.duel.rules());
    let start = match &args.from {
        Some(path) => read_network(path)?,
        None => Network::built_in_for(rules[0])
            .with_context(|| format!("no network plays {}", rules[0]))?,
    };
    rules.iter().try_for_each(|&rule| Evaluator::Network(start.clone()).check(rule))?;
    let bar = progress::bar(args.games * rules.len() as u64, "games");
    let generations = Generations {
        folder: args.folder.clone(),
        start,
        generations: args.generations,
        games: args.games,
        nodes: args.nodes,
        branches: args.branches.into(),
        positions: args.amount.positions,
        passes: args.amount.passes,
        trains_afresh: args.afresh,
        duel,
    };
    generations.run(&|number, stage| {
        // Hours of work go on even if nobody reads of it.
        let say = |news: String| {
            bar.suspend(|| writeln!(io::stdout(), "generation {number}: {news}")).ok();
        };
        match stage {
            Stage::Played(games) => bar.inc(games),
            Stage::Branching(share) => bar.set_message(format!("branching, {:.0}%", 100.0 * share)),
            Stage::Training(share) => bar.set_message(format!("training, {:.0}%", 100.0 * share)),
            Stage::Trained(pass, positions, losses) => {
                say(format!("{positions} positions, pass {pass}: {losses}"));
            }
            Stage::Playing(pairs) => bar.set_message(standing(pairs)),
            Stage::Judged(pairs, is_promoted) => {
                let verdict = if is_promoted { "promoted" } else { "not promoted" };
                say(format!("{}: {verdict}", standing(pairs)));
                bar.set_message("");
                bar.reset();
            }
        }
    })?;
    bar.finish_and_clear();
    Ok(())
}
