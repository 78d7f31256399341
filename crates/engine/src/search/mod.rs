//! Iterative-deepening alpha-beta over threat-aware move lists.

mod budget;
mod double_threats;
mod fours;
mod hash_table;
mod leaves;
mod move_loop;
mod node;
mod ordering;
mod root;
mod tactics;
mod team;
#[cfg(test)]
mod tests;
mod threads;
mod tuning;
pub(crate) mod value;

use std::ops::Range;

pub(crate) use budget::{Meter, SearchBudget};
pub(crate) use fours::{FoursWin, win_by_fours, win_starting_with};
pub(crate) use hash_table::{Bound, HashTable, Record};
use leaves::Leaves;
use ordering::{History, MoveList};
pub(crate) use root::{Findings, RootLine};
pub(crate) use threads::Job;
pub use tuning::{Knob, Tuning};

use crate::{
    board::{Board, Cell, MAX_PLY},
    eval::evaluate,
    network::Accumulator,
};

/// The tactics that a search is able to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    /// The longest series of fours, or of double threats, read beyond the horizon.
    pub forcing_moves: u32,
    /// Whether a double three counts as a win before it is played out.
    pub sees_double_threes: bool,
}

impl Sight {
    pub const FULL: Sight = Sight { forcing_moves: 24, sees_double_threes: true };
}

/// One thread's search of one position.
pub(crate) struct Searcher<'a> {
    board: Board,
    network: Option<Accumulator<'a>>,
    table: &'a HashTable,
    meter: Meter<'a>,
    tuning: Tuning,
    sight: Sight,
    has_two_stone_turns: bool,
    /// Mixed into evaluations, to vary play between games.
    noise: Option<u64>,
    history: History,
    /// Two for each ply: a search that leaves a move out has its own.
    lists: Vec<MoveList>,
    /// The latest evaluation made for each ply's side to move.
    evaluations: [i32; MAX_PLY],
    /// Gathered only for a trainer.
    leaves: Option<Leaves>,
}

impl<'a> Searcher<'a> {
    fn new(job: &Job<'a>) -> Searcher<'a> {
        let mut board = job.board.clone();
        if job.network.is_some() {
            board.stop_keeping_values();
        }
        Searcher {
            board,
            network: job.network.map(|model| Accumulator::new(model, job.board)),
            table: job.table,
            meter: Meter::new(job.budget),
            tuning: job.tuning,
            sight: job.sight,
            has_two_stone_turns: job.board.rule().stones_per_turn() > 1,
            noise: job.noise,
            history: History::new(),
            lists: Vec::with_capacity(2 * MAX_PLY),
            evaluations: [0; MAX_PLY],
            leaves: None,
        }
    }

    /// The value of a quiet position to the side to move. It may be rough if it is outside `close`.
    #[inline]
    fn evaluate(&mut self, close: Range<i32>) -> i32 {
        match &mut self.network {
            Some(network) => network.evaluate(&self.board, close),
            None => evaluate(&self.board),
        }
    }

    /// Runs `action` with a stone on `cell`.
    #[inline]
    fn after<T>(&mut self, cell: Cell, action: impl FnOnce(&mut Self) -> T) -> T {
        self.meter.unreported += 1;
        self.board.place(cell);
        let result = action(self);
        self.board.undo();
        result
    }
}
