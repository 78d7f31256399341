use std::time::Duration;

use wuzi_rules::Point;

/// What a search has found, at its end or along the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// The stones to play in this turn, in order: one, or two in Connect6 unless the first ends
    /// the game. Always legal, and never forbidden.
    pub moves: Vec<Point>,
    /// The value of those moves.
    pub score: Score,
    /// The best lines found, best first. A weaker level may play another than the first.
    pub lines: Vec<Line>,
    /// The deepest iteration that was finished.
    pub depth: u32,
    /// The number of stones placed while searching.
    pub nodes: u64,
    /// The time taken, by the clock that the search was handed.
    pub elapsed: Duration,
}

/// A move with the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The stones of both sides in order, starting with the move itself.
    pub stones: Vec<Point>,
    /// The value of the move.
    pub score: Score,
}

/// The value of a position to the side to move.
///
/// The search looks only at defences near the stones, so its wins and losses are not proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An evaluation: 0 is even, and [`Score::win_rate`] gives the scale.
    Estimate(i32),
    /// The search found a win within this many stones, counting both sides'.
    Win(u32),
    /// The search found no way to last longer than this many stones.
    Loss(u32),
}

impl Score {
    /// The estimate that multiplies the odds of winning by e.
    pub const SCALE: f32 = 200.0;

    /// The expected result from 0 to 1, where a draw counts a half.
    pub fn win_rate(self) -> f32 {
        match self {
            Score::Estimate(value) => 1.0 / (1.0 + (-(value as f32) / Score::SCALE).exp()),
            Score::Win(_) => 1.0,
            Score::Loss(_) => 0.0,
        }
    }
}
