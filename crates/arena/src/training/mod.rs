//! Improving the engine from its own games: self-play, fitting its tables and tuning its search.
//! The same games give the puzzles.

mod fit;
mod mine;
mod samples;
mod scored_game;
mod selfplay;
mod tune;

use std::{io, path::PathBuf};

pub use fit::{Fit, Losses};
pub use mine::{Mine, Seam, verify_puzzle};
pub use samples::Samples;
pub use selfplay::SelfPlay;
pub use tune::Tuner;

/// Why training could not go on.
#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    /// A file or folder could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file of games has a line that is not a game.
    #[error("{}, line {line}: {cause}", path.display())]
    BadGame {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// There is nothing to fit.
    #[error("found no self-play games of {0}: make some with `wuzi selfplay --rule {0}`")]
    NoGames(wuzi_rules::Rule),
    /// The verifier found a hole in this puzzle's proof.
    #[error("the solver is wrong about the puzzle \"{0}\": {1}")]
    Unsound(String, wuzi_verifier::Doubt),
}

impl TrainingError {
    fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> TrainingError {
        |cause| TrainingError::Io { path: path.into(), cause }
    }
}
