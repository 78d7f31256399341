//! What the threats on the board settle, and which moves they leave. A proof is as sound as the
//! defender's lists here are complete.

use wuzi_rules::{Color, Rule};

use super::{Proof, Solver};
use crate::{
    board::{Cell, CellSet, MAX_PLY, Pressure},
    pattern::{Shape, Threats},
    search::{FoursWin, win_starting_with},
};

/// The stones that one search for a win by fours may place. Longer wins are proved move by move.
const FOURS_BUDGET: i32 = 200;
const MOST_FOURS: u32 = 40;
/// Leaves the main search some room below the deepest node.
const DEEPEST: usize = MAX_PLY - 16;
/// Renju is drawn when Black has only forbidden points left, which a win by fours does not check.
/// With this many points left over it cannot happen.
const SPARE_POINTS: usize = 24;

pub(super) enum Choices {
    Won(Proof),
    /// The attacker does not win, or not within the solver's depth.
    Lost,
    /// Only these legal moves avoid losing, for either side.
    Blocks(CellSet),
    /// The attacker may play anywhere.
    Attacks,
    /// Any other move of the defender's loses within this many stones.
    Defences(CellSet, u16),
    /// The defender has a stone that no threat constrains.
    Free,
}

impl Solver<'_> {
    pub(super) fn choices(&mut self) -> Choices {
        let (us, stones) = (self.board.to_move(), self.board.stones_left());
        let finishing = if stones == 2 { Threats::FIVE | Threats::FOUR } else { Threats::FIVE };
        if self.board.threats(us).has(finishing) {
            return if self.attacks() { Choices::Won(self.finish()) } else { Choices::Lost };
        }
        if self.board.ply() >= DEEPEST || !self.has_legal_move() {
            return Choices::Lost;
        }
        if self.board.rule().stones_per_turn() > 1 {
            return self.choices_with_two_stones();
        }
        if self.board.threats(us.opponent()).has(Threats::FIVE) {
            let blocks = self.board.sensible_moves().0;
            return self.blocks(blocks, 2);
        }
        if self.attacks() {
            let win = self.quickest_win_by_fours();
            return win.map_or(Choices::Attacks, |win| {
                Choices::Won(Proof { best: win.first, stones: win.stones as u16 })
            });
        }
        self.defences_to_fours()
    }

    fn finish(&self) -> Proof {
        let first = |kind| self.board.cells_with(self.attacker, kind).into_iter().next();
        match first(Threats::FIVE) {
            Some(best) => Proof { best, stones: 1 },
            None => Proof { best: first(Threats::FOUR).unwrap_or(Cell::NONE), stones: 2 },
        }
    }

    fn has_legal_move(&mut self) -> bool {
        let us = self.board.to_move();
        self.board.vacant_count() > SPARE_POINTS
            || self.board.vacant().into_iter().any(|cell| !self.board.is_foul(cell, us))
    }

    pub(super) fn legal(&mut self, mut cells: CellSet) -> CellSet {
        let us = self.board.to_move();
        if self.board.threats(us).has(Threats::SUSPECT) {
            for cell in cells & self.board.cells_with(us, Threats::SUSPECT) {
                if self.board.is_foul(cell, us) {
                    cells.remove(cell);
                }
            }
        }
        cells
    }

    /// Without a block the side to move has lost, in `stones`.
    fn blocks(&mut self, cells: CellSet, stones: u16) -> Choices {
        let blocks = self.legal(cells);
        match (blocks.is_empty(), self.attacks()) {
            (false, _) => Choices::Blocks(blocks),
            (true, true) => Choices::Lost,
            (true, false) => Choices::Won(Proof { best: Cell::NONE, stones }),
        }
    }

    fn choices_with_two_stones(&mut self) -> Choices {
        let stones = self.board.stones_left();
        let rows = self.board.open_rows(self.board.to_move().opponent());
        let needed = rows.blocks_needed();
        if needed >= stones || (needed > 0 && self.attacks()) {
            self.blocks(rows.first_blocks(stones), u16::from(stones) + 2)
        } else if self.attacks() {
            Choices::Attacks
        } else {
            Choices::Free
        }
    }

    fn defences_to_fours(&mut self) -> Choices {
        let Some(threat) = self.quickest_win_by_fours() else { return Choices::Free };
        let fours = self.board.cells_with(self.attacker.opponent(), Threats::FOUR);
        let mut defences = threat.defences | fours;
        if threat.rests_on_fouls {
            // A stone far from the win can change what is forbidden, so each is tried.
            for cell in *self.board.vacant() - defences {
                if self.after(cell, |this| this.wins_by_fours(MOST_FOURS)).is_none() {
                    defences.insert(cell);
                }
            }
        }
        Choices::Defences(self.legal(defences), threat.stones as u16 + 1)
    }

    /// The attacker's win by fours, were it to move. A short one leaves fewer defences.
    fn quickest_win_by_fours(&mut self) -> Option<FoursWin> {
        let mut win = self.wins_by_fours(MOST_FOURS)?;
        while win.stones > 5
            && let Some(quicker) = self.wins_by_fours((win.stones as u32 - 5) / 2)
        {
            win = quicker;
        }
        Some(win)
    }

    fn wins_by_fours(&mut self, most_fours: u32) -> Option<FoursWin> {
        // White's bare fours can make the forbidden point that a later one needs.
        let sets_traps = self.board.rule() == Rule::Renju && self.attacker == Color::White;
        let wanted = if sets_traps { Threats::FOUR } else { Threats::SUPPORTED };
        let win = self.winning_four().or_else(|| {
            let mut budget = FOURS_BUDGET;
            let win =
                win_starting_with(&mut self.board, self.attacker, wanted, most_fours, &mut budget);
            self.meter.unreported += u64::from(FOURS_BUDGET.abs_diff(budget));
            win
        })?;
        let may_run_out =
            sets_traps && self.board.vacant_count() < win.stones as usize + SPARE_POINTS;
        (!may_run_out).then_some(win)
    }

    fn winning_four(&mut self) -> Option<FoursWin> {
        let (board, attacker) = (&mut self.board, self.attacker);
        if !board.threats(attacker).has(Threats::WINNING_FOUR) {
            return None;
        }
        let cells = board.cells_with(attacker, Threats::WINNING_FOUR);
        Some(FoursWin {
            first: cells.into_iter().find(|&cell| !board.is_foul(cell, attacker))?,
            stones: 3,
            defences: board.defences(attacker, Threats::WINNING_FOUR, Shape::Four)?,
            rests_on_fouls: !(cells & board.cells_with(attacker, Threats::SUSPECT)).is_empty(),
        })
    }

    /// The attacker's moves that might threaten something, as a win by threats needs.
    pub(super) fn likely_threats(&mut self) -> CellSet {
        let attacker = self.attacker;
        if self.board.rule().stones_per_turn() > 1 {
            return self.likely_double_threats();
        }
        let has_fours = self.board.threats(attacker).has(Threats::FOUR);
        // A two threatens only by strengthening a four.
        let least = if has_fours { Shape::OpenTwo } else { Shape::ClosedThree };
        let is_strong = |&cell: &Cell| {
            self.board.model.entry(attacker, self.board.key(cell, attacker)).best_shape
                >= least as u8
        };
        let strong: CellSet = self.board.candidates().into_iter().filter(is_strong).collect();
        let cells = match self.board.sensible_moves() {
            (_, Pressure::Free) => strong,
            (defences, _) => defences,
        };
        self.legal(cells)
    }

    fn likely_double_threats(&self) -> CellSet {
        let making = |kinds| self.board.cells_with(self.attacker, kinds);
        let building = making(Threats::THREE | Threats::PREPARES);
        match (self.board.stones_left(), self.board.open_rows(self.attacker).blocks_needed()) {
            (1, 0) => making(Threats::DOUBLE_THREE),
            (1, 1) => making(Threats::THREE),
            (1, _) if building.is_empty() => self.board.candidates(),
            _ => building,
        }
    }
}
