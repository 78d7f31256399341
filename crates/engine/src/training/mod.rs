//! Internal: what a trainer needs from the engine. It changes whenever the evaluation does.

mod kinship;
mod leaves;
pub mod network;
pub mod tables;

use wuzi_rules::{Game, Point};

pub use self::leaves::leaves;
pub use crate::search::{Knob, Tuning};
use crate::{
    board::Board,
    pattern::Threats,
    search::{Sight, win_by_fours},
    tables::Model,
};

/// A game's position, as the engine sees it.
pub struct Features {
    board: Board,
    /// The search settles it without evaluating or ordering anything.
    is_sharp: bool,
}

impl Features {
    /// Describes the position that `game` has reached.
    pub fn of(game: &Game) -> Features {
        let mut board = Board::new(game, Model::built_in(game.variant().rule()));
        Features { is_sharp: is_sharp(&mut board), board }
    }

    /// Moves on by a stone, which must be legal.
    pub fn play(&mut self, point: Point) {
        self.board.place(self.board.cell(point));
        self.is_sharp = is_sharp(&mut self.board);
    }
}

fn is_sharp(board: &mut Board) -> bool {
    let (ours, theirs) =
        (board.threats(board.to_move()), board.threats(board.to_move().opponent()));
    if board.rule().stones_per_turn() > 1 {
        return ours.has(Threats::FIVE) || (board.stones_left() > 1 && ours.has(Threats::FOUR));
    }
    let mut budget = Tuning::TABLES.fours_budget;
    ours.has(Threats::FIVE | Threats::WINNING_FOUR)
        || theirs.has(Threats::FIVE)
        || win_by_fours(board, board.to_move(), Sight::FULL.forcing_moves, &mut budget).is_some()
}
