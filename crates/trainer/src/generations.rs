//! The loop that improves the network: self-play, branch, train, match and promote.
//!
//! All that it knows is in one folder, so it can be stopped at any moment and run again.

use std::{fs, path::PathBuf};

use anyhow::Result;
use wuzi_engine::{Evaluator, Network};

use super::{
    Branching, Duel, Duellist, Learner, Losses, NetworkTrainer, Pass, Samples, SelfPlay,
    game_files, read_network, save, unbranched_files,
};
use wuzi_arena::Pairs;

/// A network is promoted when its score is this many standard errors above a half.
const PROMOTION_MARGIN: f64 = 1.0;

pub struct Generations {
    pub folder: PathBuf,
    /// The network that the first generation plays with and has to beat.
    pub start: Network,
    /// The number of generations that the finished run has.
    pub generations: u32,
    /// The self-play games of each generation, for each of the match's variants.
    pub games: u64,
    /// The search for each of their turns.
    pub nodes: u64,
    /// The most branches from each of those games. Their turns have half the nodes.
    pub branches: usize,
    /// Training reads the newest games, until it has this many positions.
    pub positions: usize,
    pub passes: u32,
    /// Whether it begins from random weights, and not from the best network.
    pub trains_afresh: bool,
    /// The match. Its variants, concurrency and seed are also those of the self-play.
    pub duel: Duel,
}

/// How far a generation has come.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// This many more self-play games have been played or found.
    Played(u64),
    /// This share of the files of games has been given branches.
    Branching(f32),
    /// This share of the training is done.
    Training(f32),
    /// This many passes have been made over this many positions.
    Trained(u32, usize, Losses),
    /// The match stands at this.
    Playing(Pairs),
    /// The match is over, and the network has been promoted or not.
    Judged(Pairs, bool),
}

impl Generations {
    /// Does what the folder lacks, telling `report` each generation's number and stages.
    pub fn run(&self, report: &(dyn Fn(u32, Stage) + Sync)) -> Result<()> {
        let mut best = self.start.clone();
        for number in 1..=self.generations {
            let report = |stage| report(number, stage);
            let seed = self.duel.seed.wrapping_mul(1000).wrapping_add(number.into());
            let [trained, judged] =
                ["network", "match"].map(|kind| self.folder.join(format!("{number}.{kind}")));
            if !trained.exists() {
                self.play(&best, seed, &report)?;
                self.branch(&best, &report)?;
                save(&trained, self.train(&best, seed, &report)?.to_bytes())?;
            }
            let candidate = read_network(&trained)?;
            let kept = fs::read_to_string(&judged).ok().and_then(|text| parse_pairs(&text));
            let pairs = kept.unwrap_or_else(|| {
                let rivals = [&candidate, &best].map(|net| Duellist {
                    evaluator: Evaluator::Network(net.clone()),
                    tuning: None,
                });
                let duel = Duel { seed, ..self.duel.clone() };
                duel.run(&rivals, None, &|pairs| report(Stage::Playing(pairs)))
            });
            save(&judged, pairs.0.map(|count| count.to_string()).join(" ") + "\n")?;
            let is_promoted = pairs.standard_errors_ahead() >= PROMOTION_MARGIN;
            if is_promoted {
                save(&self.folder.join("best.network"), candidate.to_bytes())?;
                best = candidate;
            }
            report(Stage::Judged(pairs, is_promoted));
        }
        Ok(())
    }

    fn play(&self, best: &Network, seed: u64, report: &(dyn Fn(Stage) + Sync)) -> Result<()> {
        self.duel.variants.iter().try_for_each(|&variant| {
            let selfplay = SelfPlay {
                variant,
                folder: self.folder.join("games"),
                seed,
                games: self.games,
                nodes: self.nodes,
                concurrency: self.duel.concurrency,
                evaluator: Evaluator::Network(best.clone()),
                weights: None,
            };
            selfplay.run(&|games| report(Stage::Played(games)))
        })
    }

    fn branch(&self, best: &Network, report: &(dyn Fn(Stage) + Sync)) -> Result<()> {
        if self.branches == 0 {
            return Ok(());
        }
        let files = unbranched_files(&best.family().rules(), &[self.folder.join("games")])?;
        let branching = Branching {
            each: self.branches,
            nodes: self.nodes / 2,
            concurrency: self.duel.concurrency,
            evaluator: Evaluator::Network(best.clone()),
        };
        branching.run(&files, &|share| report(Stage::Branching(share)))
    }

    fn train(&self, best: &Network, seed: u64, report: &dyn Fn(Stage)) -> Result<Network> {
        let files = game_files(&best.family().rules(), &[self.folder.join("games")])?;
        let mut samples = Samples::read(files.into_iter(), self.positions)?;
        let mut trainer = if self.trains_afresh {
            NetworkTrainer::afresh(best.family(), seed)
        } else {
            NetworkTrainer::resume(best, seed)
        };
        let positions = samples.positions();
        report(Stage::Trained(0, positions, trainer.held_out_losses(&samples)));
        for earlier in 0..self.passes {
            let pass = Pass { earlier, total: self.passes };
            let mut progress = |share| report(Stage::Training(pass.done(share)));
            trainer.pass(&mut samples, pass, &mut progress);
            report(Stage::Trained(earlier + 1, positions, trainer.held_out_losses(&samples)));
        }
        Ok(trainer.network())
    }
}

fn parse_pairs(text: &str) -> Option<Pairs> {
    let counts: Vec<u32> =
        text.split_whitespace().map(|n| n.parse().ok()).collect::<Option<_>>()?;
    Some(Pairs(counts.try_into().ok()?))
}
