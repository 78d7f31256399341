//! What a node's threats settle before any move is searched.

use wuzi_rules::Color;

use super::{
    Searcher,
    fours::{self, FoursWin},
    value::{DRAW, EVERY_VALUE, WIN},
};
use crate::{
    board::{CellSet, MAX_PLY},
    pattern::Threats,
};

/// The kind of search that a position needs.
pub(super) enum Standing {
    /// Its value is known.
    Settled(i32),
    /// Only a block avoids losing, so blocking uses up no depth.
    Forced,
    /// A Connect6 turn is half played, and cannot be evaluated yet.
    MidTurn,
    /// The evaluation means something here.
    Quiet,
}

impl Searcher<'_> {
    /// The value of winning with the stone that is this many from now.
    #[inline]
    pub(super) fn win_in(&self, stones: i32) -> i32 {
        WIN - self.board.ply() as i32 - stones
    }

    #[inline]
    pub(super) fn standing(&mut self) -> Standing {
        let board = &self.board;
        if board.threats(board.to_move()).has(Threats::FIVE) {
            Standing::Settled(self.win_in(1))
        } else if board.vacant_count() == 0 {
            Standing::Settled(DRAW)
        } else if board.ply() + 1 >= MAX_PLY {
            Standing::Settled(self.evaluate(EVERY_VALUE))
        } else if self.has_two_stone_turns {
            self.standing_with_two_stones()
        } else {
            self.standing_with_one_stone()
        }
    }

    #[inline]
    fn standing_with_one_stone(&mut self) -> Standing {
        let us = self.board.to_move();
        let (ours, theirs) = (self.board.threats(us), self.board.threats(us.opponent()));
        if theirs.has(Threats::FIVE) {
            return Standing::Forced;
        }
        if ours.has(Threats::WINNING_FOUR)
            && (!ours.has(Threats::SUSPECT) || self.has_legal_winning_four())
        {
            return Standing::Settled(self.win_in(3));
        }
        if ours.has(Threats::DOUBLE_THREE)
            && !theirs.has(Threats::FOUR)
            && self.sight.sees_double_threes
        {
            return Standing::Settled(self.win_in(5));
        }
        Standing::Quiet
    }

    fn has_legal_winning_four(&mut self) -> bool {
        let us = self.board.to_move();
        self.board
            .cells_with(us, Threats::WINNING_FOUR)
            .into_iter()
            .any(|cell| !self.board.is_foul(cell, us))
    }

    fn standing_with_two_stones(&self) -> Standing {
        let (us, stones) = (self.board.to_move(), self.board.stones_left());
        if stones == 2 && self.board.threats(us).has(Threats::FOUR) {
            return Standing::Settled(self.win_in(2));
        }
        let is_threatened = self.board.threats(us.opponent()).has(Threats::FIVE | Threats::FOUR);
        let blocks =
            if is_threatened { self.board.open_rows(us.opponent()).blocks_needed() } else { 0 };
        if blocks > stones {
            Standing::Settled(-self.win_in(i32::from(stones) + 2))
        } else if blocks == stones {
            Standing::Forced
        } else if stones == 1 {
            Standing::MidTurn
        } else {
            Standing::Quiet
        }
    }

    /// The value of a quiet position's win by forcing moves alone, if one is found.
    #[inline]
    pub(super) fn forcing_win(&mut self, depth: i32) -> Option<i32> {
        if self.has_two_stone_turns {
            return self.win_by_double_threats(depth).map(|stones| self.win_in(stones));
        }
        self.win_by_fours(self.board.to_move()).map(|win| self.win_in(win.stones))
    }

    #[inline]
    fn win_by_fours(&mut self, attacker: Color) -> Option<FoursWin> {
        let mut budget = self.tuning.fours_budget;
        let win =
            fours::win_by_fours(&mut self.board, attacker, self.sight.forcing_moves, &mut budget);
        self.meter.unreported += u64::from(self.tuning.fours_budget.abs_diff(budget));
        win
    }

    /// If the opponent threatens to win by fours, the moves that might stop it.
    #[inline]
    pub(super) fn defences_to_fours(&mut self) -> Option<CellSet> {
        if self.has_two_stone_turns {
            return None;
        }
        let us = self.board.to_move();
        let win = self.win_by_fours(us.opponent())?;
        Some(win.defences | self.board.cells_with(us, Threats::FOUR))
    }
}
