//! Which moves still hold against the opponent's threat.

use wuzi_rules::Point;

use super::Solver;
use crate::{
    board::{Cell, CellSet},
    pattern::Threats,
};

/// A threat is looked for in at most this many rounds, to leave time for the defences.
const THREAT_ROUNDS: usize = 7;
/// The moves that survive this many rounds are taken to hold.
const DEFENCE_ROUNDS: usize = 6;

/// A threat, and the moves that may meet it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defences {
    /// How the opponent would win if it were to move now.
    pub threat: Vec<Point>,
    /// The legal points that are not proved to lose. In Connect6, for the next stone.
    pub holding: Vec<Point>,
    /// Whether every point was looked at before the limits ran out.
    pub is_complete: bool,
}

impl Solver<'_> {
    pub fn defences(mut self) -> Option<Defences> {
        let us = self.board.to_move();
        self.attacker = us.opponent();
        let threat = self.threat()?;
        let passed = self.after(Cell::NONE, |this| this.key());
        let mut holding = self.legal(*self.board.vacant());
        let wins = self.board.cells_with(us, Threats::FIVE);
        let mut is_complete = false;
        self.allowance = super::FIRST_ALLOWANCE;
        for _ in 0..DEFENCE_ROUNDS {
            let losing: CellSet =
                (holding - wins).into_iter().filter(|&cell| self.loses(cell, passed)).collect();
            holding = holding - losing;
            is_complete |= !self.meter.is_spent();
            if !self.next_round() {
                break;
            }
        }
        let holding = holding.into_iter().map(|cell| self.point(cell)).collect();
        Some(Defences { threat, holding, is_complete })
    }

    /// The attacker's winning line after the rest of this turn is passed.
    fn threat(&mut self) -> Option<Vec<Point>> {
        if !self.attacks() {
            return self.after(Cell::NONE, Self::threat);
        }
        let attacker = [self.attacker];
        for _ in 0..THREAT_ROUNDS {
            if self.try_to_prove(&attacker).is_some() {
                return Some(self.line());
            }
            if !self.next_round() {
                break;
            }
        }
        None
    }

    fn loses(&mut self, cell: Cell, passed: u64) -> bool {
        let attacker = [self.attacker];
        !self.meter.is_spent()
            && self.after(cell, |this| {
                this.replay_win(passed) || this.try_to_prove(&attacker).is_some()
            })
    }
}
