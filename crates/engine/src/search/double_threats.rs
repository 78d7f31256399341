//! Connect6 wins in which every turn of the attacker's takes both of the defender's stones to block.

use super::{Searcher, tuning::PLY};
use crate::{
    board::{Cell, CellSet, MAX_PLY},
    pattern::Threats,
};

/// The attacker's two stones and the two blocks.
const ROUND: i32 = 4;
/// The attacker's last turn.
const FINISH: i32 = 2;
const MOST_TURNS: u32 = 8;

impl Searcher<'_> {
    /// The number of stones in which the side to move wins by double threats, if it finds a way
    /// with an effort that suits `depth`. It must have both stones of its turn to play.
    pub(super) fn win_by_double_threats(&mut self, depth: i32) -> Option<i32> {
        let plies = depth.max(0) / PLY + 1;
        let limit = self.meter.unreported
            + (self.tuning.double_threat_budget.max(0) * plies * plies) as u64;
        let turns = (plies as u32).min(MOST_TURNS).min(self.sight.forcing_moves);
        self.attack(turns, None, limit)
    }

    /// After the first turn, only attacks that use a line through the `previous` stones are tried.
    fn attack(&mut self, turns: u32, previous: Option<[Cell; 2]>, limit: u64) -> Option<i32> {
        let attacker = self.board.to_move();
        if self.board.threats(attacker).has(Threats::FIVE | Threats::FOUR) {
            return Some(FINISH);
        }
        let is_spent = turns == 0 || self.meter.unreported >= limit;
        if is_spent || self.board.ply() + ROUND as usize >= MAX_PLY {
            return None;
        }
        let groups = match self.required_blocks() {
            Some(blocks) => [blocks, CellSet::default()],
            None => {
                let related =
                    previous.map_or(*self.board.vacant(), |stones| self.in_line_with(stones));
                let threats = self.board.cells_with(attacker, Threats::THREE) & related;
                // Two stones on a fresh line make a double threat, but never the last and winning one.
                let kind = if turns > 1 { Threats::PREPARES } else { Threats::NONE };
                [threats, (self.board.cells_with(attacker, kind) & related) - threats]
            }
        };
        let mut tried = CellSet::default();
        groups.into_iter().flatten().find_map(|first| {
            if self.meter.unreported >= limit {
                return None;
            }
            tried.insert(first);
            self.after(first, |this| this.complete_attack(first, tried, turns, limit))
        })
    }

    fn complete_attack(
        &mut self,
        first: Cell,
        tried: CellSet,
        turns: u32,
        limit: u64,
    ) -> Option<i32> {
        let attacker = self.board.to_move();
        let made = self.board.open_rows(attacker).blocks_needed();
        let wanted: u8 = if turns > 1 { 2 } else { 3 };
        let making = |kind| self.board.cells_with(attacker, kind);
        let winning = making(threat_kind(3_u8.saturating_sub(made)));
        let mut enough = making(threat_kind(wanted.saturating_sub(made)));
        if made == 0 {
            enough = enough & self.in_line_with([first; 2]);
        }
        let groups = match self.required_blocks() {
            Some(blocks) => [blocks, CellSet::default()],
            None => [winning - tried, enough - winning - tried],
        };
        groups.into_iter().flatten().find_map(|second| {
            if self.meter.unreported >= limit {
                return None;
            }
            self.after(second, |this| this.defend([first, second], turns, limit))
        })
    }

    /// The attacker's stones to win against every pair of blocks, counted from before its turn.
    fn defend(&mut self, attack: [Cell; 2], turns: u32, limit: u64) -> Option<i32> {
        let rows = self.board.open_rows(self.board.to_move().opponent());
        match rows.blocks_needed() {
            0 | 1 => None,
            2 if turns == 1 => None,
            2 => rows.blocking_pairs().try_fold(0, |longest: i32, [first, second]| {
                let rest = self.after(first, |this| {
                    this.after(second, |this| this.attack(turns - 1, Some(attack), limit))
                });
                Some(longest.max(ROUND + rest?))
            }),
            _ => Some(ROUND + FINISH),
        }
    }

    /// Where the next stone has to go, if the opponent threatens to win.
    fn required_blocks(&self) -> Option<CellSet> {
        let them = self.board.to_move().opponent();
        let is_threatened = self.board.threats(them).has(Threats::FIVE | Threats::FOUR);
        is_threatened.then(|| self.board.open_rows(them).first_blocks(self.board.stones_left()))
    }

    fn in_line_with(&self, stones: [Cell; 2]) -> CellSet {
        let lines = &self.board.lines;
        let along =
            |stone| (0..4).flat_map(move |d| lines.cells(stone, d, lines.window(stone, d).empty()));
        stones.into_iter().flat_map(along).collect()
    }
}

/// The mark of the cells that add at least this many threats.
fn threat_kind(threats: u8) -> Threats {
    match threats {
        0 | 1 => Threats::THREE,
        2 => Threats::DOUBLE_THREE,
        _ => Threats::FOUR_THREE,
    }
}
