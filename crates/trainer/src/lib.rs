//! Improving the engine from its own games: self-play, fitting its tables, training its network and
//! tuning its search. The same games give the puzzles.
//!
//! **Internal to Wuzi:** anything here may change in any release.
#![forbid(unsafe_code)]

mod branching;
mod duel;
mod generations;
mod grading;
mod learner;
mod mine;
mod network;
mod samples;
mod scored_game;
mod selfplay;
mod tables;
mod tune;
mod workers;

use std::{fs, path::Path};

use anyhow::Context;

pub use branching::{Branching, unbranched_files};
pub use duel::{Duel, Duellist};
pub use generations::{Generations, Stage};
pub use grading::{Examination, graded};
pub use learner::{Learner, Losses, Pass};
pub use mine::{Mine, verify_puzzle};
pub use network::{NetworkTrainer, read_network};
pub use samples::{Samples, game_files};
pub use scored_game::{Ending, ScoredGame, ScoredStone};
pub use selfplay::SelfPlay;
pub use tables::TableFit;

/// Replaces a file in one step, so that stopping never leaves half of it.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let unfinished = path.with_added_extension("part");
    let saved = fs::write(&unfinished, contents).and_then(|()| fs::rename(&unfinished, path));
    saved.with_context(|| path.display().to_string())
}
