use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use wuzi_arena::training::{Fit, Samples};
use wuzi_engine::training::Weights;
use wuzi_rules::Rule;

use crate::{progress, variant_args::rule_parser};

/// Fit one rule's evaluation and move ordering to self-play games
///
/// The weights are saved after every pass; give them to --from to resume.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wuzi train --rule renju --out renju.weights games")]
pub struct Args {
    /// The rule whose games are read, of any board size
    #[arg(long, default_value_t, ignore_case = true, value_parser = rule_parser())]
    rule: Rule,

    /// Folders that `wuzi selfplay` wrote
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// Where to save the weights
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Start from these weights, which may be another rule's [default: rough guesses]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    passes: u32,

    /// Read the newest files, until there are this many positions (about 1 GB a million)
    #[arg(long, value_name = "N", default_value_t = 4_000_000)]
    positions: usize,

    /// Shuffles the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let start = match &args.from {
        Some(path) => read_weights(args.rule, path)?,
        None => Weights::rough(args.rule),
    };
    let mut samples = read_samples(args)?;
    println!("{} positions from {} games", samples.positions(), samples.games());
    let mut fit = Fit::new(start, args.seed);
    let bar = progress::bar(args.passes.into(), "passes");
    for passes_made in 0..=args.passes {
        if passes_made > 0 {
            fit.pass(&mut samples, passes_made - 1, args.passes);
            save(&fit.weights(), &args.out)?;
            bar.inc(1);
        }
        let losses = fit.held_out_losses(&samples);
        bar.suspend(|| {
            println!(
                "pass {passes_made}: held-out loss {:.4} value, {:.4} ordering",
                losses.value, losses.policy
            );
        });
    }
    bar.finish_and_clear();
    Ok(ExitCode::SUCCESS)
}

fn read_samples(args: &Args) -> anyhow::Result<Samples> {
    let files = Samples::files(args.rule, &args.folders)?;
    let bar = progress::bar(files.len() as u64, "files");
    let mut samples = Samples::new(args.rule);
    for file in bar.wrap_iter(files.iter()) {
        samples.read(file)?;
        if samples.positions() >= args.positions {
            break;
        }
    }
    bar.finish_and_clear();
    anyhow::ensure!(samples.positions() > 0, "the games have no position to learn from");
    Ok(samples)
}

/// Replaces the file in one step, so that stopping never leaves half of it.
fn save(weights: &Weights, path: &Path) -> anyhow::Result<()> {
    let unfinished = path.with_added_extension("part");
    let written =
        fs::write(&unfinished, weights.to_bytes()).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_weights(rule: Rule, path: &Path) -> anyhow::Result<Weights> {
    let read = || anyhow::Ok(Weights::from_bytes(rule, &fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
