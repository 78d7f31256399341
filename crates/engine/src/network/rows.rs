//! Gives each window that the network tells apart under one rule a row of its own, so that a single
//! look-up fetches both the window's weights and those of its shapes.

use std::sync::OnceLock;

use wuzi_rules::{Color, Rule};

use super::{
    layout::{shapes_block, side, window_block},
    windows::{BARE_WINDOWS, half_number, window_number},
};
use crate::{
    board::{Cell, Lines},
    pattern::{PAIRS, PatternTable, Shape, Window},
};

/// The rows of one rule. Even rows are for the straight lines, and odd ones for the diagonals.
pub struct Rows {
    patterns: &'static PatternTable,
    /// The straight row, by the pattern table's number for the window.
    straight: Box<[u16; PAIRS]>,
    /// The rows that show no stone are those below this.
    bare: u16,
    sources: Vec<[[usize; 2]; 2]>,
}

/// The window's number as each colour sees it, and the shapes of both.
type Sight = ([u16; 2], u8);

impl Rows {
    /// They are worked out when first wanted.
    pub fn of(rule: Rule) -> &'static Rows {
        static ALL: [OnceLock<Rows>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let sides = Color::ALL.map(|color| side(rule, color, rule.stones_per_turn()));
        ALL[rule as usize].get_or_init(|| Rows::new(PatternTable::of(rule), sides))
    }

    fn new(patterns: &'static PatternTable, sides: [usize; 2]) -> Rows {
        let [befores, afters] = [-1, 1].map(|sign| {
            let numbered = |half| (half, Color::ALL.map(|color| half_number(half, sign, color)));
            patterns.each_half(sign).map(numbered).collect::<Vec<_>>()
        });
        let mut seen: Vec<(Sight, u32)> = Vec::with_capacity(befores.len() * afters.len());
        for (before, first) in &befores {
            for (after, second) in &afters {
                let window = Window(before.0 | after.0);
                let numbers = [0, 1].map(|view| window_number(first[view], second[view]) as u16);
                let sight = (numbers, patterns.shapes(window) as u8);
                seen.push((sight, patterns.number(window) as u32));
            }
        }
        // Black's number settles White's, and puts the bare windows first.
        seen.sort_unstable_by_key(|&(([black, _], shapes), _)| {
            u32::from(black) << 8 | u32::from(shapes)
        });
        let mut rows =
            Rows { patterns, straight: bytemuck::zeroed_box(), bare: 0, sources: Vec::new() };
        for alike in seen.chunk_by(|a, b| a.0 == b.0) {
            let (sight, row) = (alike[0].0, rows.sources.len() as u16);
            alike.iter().for_each(|&(_, number)| rows.straight[number as usize] = row);
            rows.sources.extend([false, true].map(|diagonal| sources(sight, diagonal, sides)));
            rows.bare += 2 * u16::from(usize::from(sight.0[0]) < BARE_WINDOWS);
        }
        rows
    }

    /// For each row, and in it for Black's view and White's, the two blocks that add up to its
    /// features. The blocks after those add up to its two kinds of gates.
    pub fn sources(&self) -> &[[[usize; 2]; 2]] {
        &self.sources
    }

    #[inline(always)]
    pub(crate) fn row(&self, window: Window, direction: usize) -> u16 {
        self.straight[self.patterns.number(window)] + direction as u16 / 2
    }

    /// The rows of an empty cell.
    #[inline(always)]
    pub(crate) fn at(&self, lines: &Lines, cell: Cell) -> [u16; 4] {
        let row = |direction| self.row(lines.window(cell, direction), direction);
        [row(0), row(1), row(2), row(3)]
    }

    /// Whether a cell with these rows sees a stone. One that does not has no features, so that
    /// open space counts for nothing on any size of board.
    #[inline(always)]
    pub(crate) fn is_active(&self, [a, b, c, d]: [u16; 4]) -> bool {
        a.max(b).max(c.max(d)) >= self.bare
    }
}

fn sources((numbers, shapes): Sight, is_diagonal: bool, sides: [usize; 2]) -> [[usize; 2]; 2] {
    let shapes = [usize::from(shapes) % Shape::COUNT, usize::from(shapes) / Shape::COUNT];
    [0, 1].map(|view| {
        [
            window_block(is_diagonal, numbers[view].into()),
            shapes_block(sides[view], shapes[view], shapes[1 - view]),
        ]
    })
}
