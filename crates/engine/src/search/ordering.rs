//! Move lists, ordered by the fitted policy and by what has refuted other moves.

use super::Searcher;
use crate::{
    board::{Board, CELLS, Cell, CellMap, CellSet, MAX_PLY, Pressure},
    dispatch::with_best_instructions,
    eval::{POLICY_UNIT, Policy},
    pattern::Threats,
};

const HISTORY_LIMIT: i32 = 1 << 12;

/// The moves that have caused cut-offs in this search.
pub(super) struct History {
    /// By colour, and by whether the move makes a threat.
    success: [[CellMap<i16>; 2]; 2],
    counters: [CellMap<Cell>; 2],
    killers: [Cell; MAX_PLY],
}

impl History {
    pub fn new() -> History {
        History {
            success: [(); 2].map(|()| [(); 2].map(|()| CellMap::filled(0))),
            counters: [(); 2].map(|()| CellMap::filled(Cell::NONE)),
            killers: [Cell::NONE; MAX_PLY],
        }
    }

    /// Credits `best` with a cut-off, and debits the moves tried before it.
    pub fn reward(&mut self, board: &Board, best: Cell, tried: &[Cell], bonus: i32) {
        let side = board.to_move().index();
        let bonus = bonus.min(HISTORY_LIMIT / 3);
        for (cell, change) in tried.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
            let entry = &mut self.success[side][attacks(board, cell)][cell];
            *entry += (change - i32::from(*entry) * bonus / HISTORY_LIMIT) as i16;
        }
        self.counters[side][board.recent()[0]] = best;
        self.killers[board.ply() % MAX_PLY] = best;
    }
}

#[inline]
fn attacks(board: &Board, cell: Cell) -> usize {
    usize::from(board.threats_at(cell, board.to_move()).has(Threats::THREE | Threats::FOUR))
}

/// One node's remaining moves, each packed under its ordering score.
#[derive(Clone)]
pub(super) struct MoveList {
    scored: [i32; CELLS],
    length: usize,
    /// The score that a move would have if it were certain to be best.
    certainty: i32,
}

/// A move with minus the logarithm of its chance of being best, in policy units.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub surprise: i32,
}

impl MoveList {
    pub const EMPTY: MoveList = MoveList { scored: [0; CELLS], length: 0, certainty: 0 };

    /// Removes the best move. Most nodes look at few, so this is cheaper than sorting.
    #[inline]
    pub fn pop(&mut self) -> Option<Candidate> {
        with_best_instructions(
            #[inline(always)]
            || self.take_best(),
        )
    }

    #[inline(always)]
    fn favour(&mut self, cell: Cell, bonus: i32) {
        for entry in &mut self.scored[..self.length] {
            *entry += if *entry & CELL_MASK == i32::from(cell.0) { bonus << CELL_BITS } else { 0 };
        }
    }

    #[inline(always)]
    fn find_certainty(&mut self) {
        let scores = self.scored[..self.length].iter().map(|entry| entry >> CELL_BITS);
        let top = scores.clone().fold(i32::MIN, i32::max);
        let odds: u32 = scores.map(|score| odds(top - score)).sum();
        self.certainty = top.saturating_add(log(odds.max(ODDS_OF_TOP)) - log(ODDS_OF_TOP));
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Candidate> {
        let scored = &mut self.scored[..self.length];
        let last = *scored.last()?;
        // Two passes without an early exit vectorise; a search for the best one's place would not.
        let best = scored.iter().fold(last, |best, &entry| best.max(entry));
        scored.iter_mut().for_each(|entry| *entry = if *entry == best { last } else { *entry });
        self.length -= 1;
        Some(Candidate {
            cell: Cell((best & CELL_MASK) as u16),
            surprise: self.certainty - (best >> CELL_BITS),
        })
    }
}

const CELL_BITS: u32 = CELLS.ilog2();
const CELL_MASK: i32 = CELLS as i32 - 1;

impl Searcher<'_> {
    /// Fills the move list numbered `slot`.
    pub(super) fn order(&mut self, slot: usize, moves: CellSet, pressure: Pressure) {
        let (board, history, tuning) = (&self.board, &self.history, &self.tuning);
        let side = board.to_move().index();
        let counter = history.counters[side][board.recent()[0]];
        let killer = history.killers[board.ply() % MAX_PLY];
        if self.lists.len() <= slot {
            // Within the reserved capacity: a short search should not pay to clear every list.
            self.lists.resize(slot + 1, MoveList::EMPTY);
        }
        let (list, mut length) = (&mut self.lists[slot], 0);
        let mut add = |cell: Cell, policy: i32| {
            let success = i32::from(history.success[side][attacks(board, cell)][cell]);
            let score = policy + success * tuning.history_weight / HISTORY_LIMIT;
            list.scored[length % CELLS] = score << CELL_BITS | i32::from(cell.0);
            length += 1;
        };
        if let Some(network) = &mut self.network {
            network.score_moves(board, moves, add);
        } else {
            let policy = Policy::new(board, pressure);
            moves.into_iter().for_each(|cell| add(cell, policy.score(cell)));
        }
        list.length = length;
        with_best_instructions(
            #[inline(always)]
            || {
                list.favour(counter, tuning.counter_bonus);
                list.favour(killer, tuning.killer_bonus);
                list.find_certainty();
            },
        );
    }
}

const ODDS_OF_TOP: u32 = 1 << 16;
/// The policy units that double the odds.
const DOUBLING: i32 = POLICY_UNIT * 693 / 1000;

/// About `ODDS_OF_TOP / e^(shortfall / POLICY_UNIT)`, in integers so that every machine agrees.
#[inline]
fn odds(shortfall: i32) -> u32 {
    let halvings = (shortfall as u32).min(16 * DOUBLING as u32) * (65536 / DOUBLING as u32) / 256;
    (ODDS_OF_TOP - halvings % 256 * (ODDS_OF_TOP / 512)) >> (halvings / 256)
}

/// About the natural logarithm, in policy units.
#[inline]
pub(super) fn log(value: u32) -> i32 {
    let doublings = value.max(1).ilog2();
    let fraction = ((u64::from(value) << 8 >> doublings) % 256) as i32;
    (256 * doublings as i32 + fraction) * DOUBLING / 256
}
