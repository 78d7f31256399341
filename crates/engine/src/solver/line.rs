//! Reading a proof's main line out of the table.

use wuzi_rules::Point;

use super::{FIRST_ALLOWANCE, Solver, choices::Choices};
use crate::{
    board::{Cell, CellSet},
    pattern::Threats,
};

impl Solver<'_> {
    /// The line of the win that has just been proved. It stops short only if the table was too
    /// small to keep the proof.
    pub(super) fn line(&mut self) -> Vec<Point> {
        let Some(cell) = self.proved_move() else { return Vec::new() };
        let wins = self.board.threats_at(cell, self.board.to_move()).has(Threats::FIVE);
        let mut line = if wins { Vec::new() } else { self.after(cell, Self::line) };
        line.insert(0, self.point(cell));
        line
    }

    fn proved_move(&mut self) -> Option<Cell> {
        let choices = self.choices();
        let stored = self.stored_proof(self.key()).map(|proof| proof.best);
        match choices {
            Choices::Lost => None,
            Choices::Won(proof) if self.attacks() => Some(proof.best),
            // A win by fours stores nothing for the blocks that it answers with a four.
            Choices::Blocks(cells) if stored.is_none() && self.attacks() => {
                (cells & self.board.cells_with(self.attacker, Threats::FOUR)).into_iter().next()
            }
            // Nor does it store its later fours, which the quick search may not find a second time.
            _ if self.attacks() => {
                stored.or_else(|| Some(self.prove_by_threats(FIRST_ALLOWANCE)?.best))
            }
            Choices::Blocks(cells) | Choices::Defences(cells, _) => {
                stored.filter(|&cell| cell != Cell::NONE).or_else(|| self.token_defence(cells))
            }
            _ => stored
                .filter(|&cell| cell != Cell::NONE)
                .or_else(|| self.token_defence(CellSet::default())),
        }
    }

    /// The most natural move where nothing lasts longer than anything else.
    fn token_defence(&mut self, defences: CellSet) -> Option<Cell> {
        let attackers = |kind| self.board.cells_with(self.attacker, kind);
        let fours = self.board.cells_with(self.board.to_move(), Threats::FOUR);
        let preferences = [
            defences - fours,
            defences,
            attackers(Threats::FIVE),
            attackers(Threats::WINNING_FOUR) & attackers(Threats::FOUR),
            attackers(Threats::FOUR),
            self.board.candidates() - fours,
            *self.board.vacant(),
        ];
        preferences.into_iter().find_map(|cells| self.legal(cells).into_iter().next())
    }
}
