//! Which moves are worth trying when the opponent threatens something.

use wuzi_rules::Color;

use super::{Board, Cell, CellSet};
use crate::pattern::{Offsets, Shape, Threats};

/// How much the opponent's threats narrow the choice of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pressure {
    Free,
    /// The opponent could make a winning four, or in Connect6 has threats that must be blocked.
    Threatened,
    /// The opponent could win with one stone. Connect6 does not use this.
    Forced,
}

impl Board {
    /// The moves that do not lose at once to the opponent's threats. Some may be forbidden.
    #[inline]
    pub fn sensible_moves(&mut self) -> (CellSet, Pressure) {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        let theirs = self.threats(them);
        if self.rule().stones_per_turn() > 1 {
            if theirs.has(Threats::FIVE | Threats::FOUR) {
                return (
                    self.open_rows(them).first_blocks(self.stones_left()),
                    Pressure::Threatened,
                );
            }
        } else if theirs.has(Threats::FIVE) {
            return (
                self.defences(them, Threats::FIVE, Shape::Five).unwrap_or_default(),
                Pressure::Forced,
            );
        } else if theirs.has(Threats::WINNING_FOUR)
            && let Some(defences) = self.defences(them, Threats::WINNING_FOUR, Shape::Four)
        {
            return (defences | self.cells_with(us, Threats::FOUR), Pressure::Threatened);
        }
        (self.candidates(), Pressure::Free)
    }

    /// The cells that spoil every legal move of this kind that `them` has, if it has any.
    /// Where two lines make the threat, spoiling either counts, which errs towards more defences.
    pub fn defences(&mut self, them: Color, kind: Threats, least: Shape) -> Option<CellSet> {
        let mut common: Option<CellSet> = None;
        for cell in self.cells_with(them, kind) {
            if self.is_foul(cell, them) {
                continue;
            }
            let mut defences = CellSet::default();
            defences.insert(cell);
            let key = self.key(cell, them);
            for direction in (0..4).filter(|&direction| key.shape(direction) >= least) {
                self.lines.spoilers(cell, direction, them).for_each(|at| defences.insert(at));
            }
            common = Some(common.map_or(defences, |common| common & defences));
        }
        common
    }

    /// The Connect6 rows that `color` could complete in one turn.
    pub fn open_rows(&self, color: Color) -> OpenRows {
        let mut rows = OpenRows { gaps: [[Cell::NONE; 2]; _], count: 0 };
        for cell in self.cells_with(color, Threats::FIVE | Threats::FOUR) {
            let key = self.key(cell, color);
            for direction in (0..4).filter(|&direction| key.shape(direction) >= Shape::Four) {
                let window = self.lines.window(cell, direction);
                for row in (-5..=0).map(Offsets::six_from) {
                    let gaps = window.empty().and(row);
                    if gaps.len() <= 2 && gaps.len() + window.stones(color).and(row).len() == 6 {
                        let mut gaps = self.lines.cells(cell, direction, gaps);
                        // Each row is met from both of its gaps, and kept from the first.
                        if gaps.next() == Some(cell) {
                            rows.push([cell, gaps.next().unwrap_or(cell)]);
                        }
                    }
                }
            }
        }
        rows
    }
}

/// Rows of six that lack one or two stones, each given by its gaps.
pub(crate) struct OpenRows {
    /// Rows beyond this many are dropped: two stones have lost to far fewer.
    gaps: [[Cell; 2]; 24],
    count: usize,
}

impl OpenRows {
    fn push(&mut self, gaps: [Cell; 2]) {
        if let Some(slot) = self.gaps.get_mut(self.count) {
            *slot = gaps;
            self.count += 1;
        }
    }

    fn left_by(&self, blocks: [Cell; 2]) -> impl Iterator<Item = [Cell; 2]> {
        let rows = self.gaps[..self.count].iter().copied();
        rows.filter(move |gaps| !gaps.contains(&blocks[0]) && !gaps.contains(&blocks[1]))
    }

    /// The gaps from which `stones` stones, one or two, can block every row.
    pub fn first_blocks(&self, stones: u8) -> CellSet {
        let blocks_all = |blocks| self.left_by(blocks).next().is_none();
        let can_finish = |&first: &Cell| match self.left_by([first; 2]).next() {
            None => true,
            Some(gaps) => stones > 1 && gaps.into_iter().any(|second| blocks_all([first, second])),
        };
        self.gaps[..self.count].iter().flatten().copied().filter(can_finish).collect()
    }

    /// The pairs of gaps that block every row, when no one stone does.
    pub fn blocking_pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        let firsts = self.first_blocks(2);
        let pairs = firsts.into_iter().flat_map(move |a| firsts.into_iter().map(move |b| [a, b]));
        pairs.filter(|&pair| pair[0].0 < pair[1].0 && self.left_by(pair).next().is_none())
    }

    /// How many stones block every row: 0, 1, 2, or 3 for more than a turn has.
    pub fn blocks_needed(&self) -> u8 {
        if self.count == 0 {
            return 0;
        }
        (1..=2).find(|&stones| !self.first_blocks(stones).is_empty()).unwrap_or(3)
    }
}
