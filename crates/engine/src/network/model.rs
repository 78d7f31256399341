//! A network's weights laid out for searching one rule.

use std::array::from_fn;

use fearless_simd::prelude::*;
use wuzi_rules::{Color, Rule};

use super::{
    heads::Head,
    lanes::{Stored, Vector},
    layout::{Block, LANES, bits, head_block, side},
    rows::Rows,
    zones::ZoneLayer,
};
use crate::board::Board;

/// Room for any rule's rows. A power of two, so that masking replaces bounds checks.
const MOST_ROWS: usize = 1 << 14;

/// What one window gives its cell, in Black's view and White's.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Row {
    features: Stored,
    gates: Stored,
}

pub(crate) struct NetworkModel {
    pub(super) rows: &'static Rows,
    table: Box<[Row; MOST_ROWS]>,
    /// Apart from the table, since placing a stone has no use for them.
    reading_gates: Box<[Stored; MOST_ROWS]>,
    /// A network of the first format has none, and is spared the work.
    pub(super) zones: Option<ZoneLayer>,
    /// By the stones left in the turn, and then by the colour to move.
    heads: Vec<Head>,
}

impl NetworkModel {
    pub(super) fn new(blocks: &[Block<i16>], rule: Rule) -> NetworkModel {
        let rows = Rows::of(rule);
        let sum = |sources: &[[usize; 2]; 2], steps: &[usize]| {
            Stored::from_blocks(sources.map(|[window, shapes]| {
                let terms = steps.iter().flat_map(|step| [window + step, shapes + step]);
                terms.fold([0i16; LANES], |sum, term| {
                    from_fn(|lane| sum[lane].wrapping_add(blocks[term][lane]))
                })
            }))
        };
        let mut table: Box<[Row; MOST_ROWS]> = bytemuck::zeroed_box();
        let mut reading_gates: Box<[Stored; MOST_ROWS]> = bytemuck::zeroed_box();
        for (row, sources) in rows.sources().iter().enumerate() {
            table[row] = Row { features: sum(sources, &[0]), gates: sum(sources, &[1]) };
            reading_gates[row] = sum(sources, &[1, 2]);
        }
        let seats = (1..=rule.stones_per_turn()).flat_map(|left| Color::ALL.map(|c| (c, left)));
        let zones = ZoneLayer::new(blocks);
        let head = |(color, left)| {
            Head::new(&blocks[head_block(side(rule, color, left))..], color, zones.is_some())
        };
        NetworkModel { rows, table, reading_gates, heads: seats.map(head).collect(), zones }
    }

    #[inline(always)]
    pub(super) fn head(&self, board: &Board) -> &Head {
        &self.heads[2 * usize::from(board.stones_left() - 1) + board.to_move().index()]
    }

    #[inline(always)]
    fn row(&self, row: u16) -> &Row {
        &self.table[usize::from(row) % MOST_ROWS]
    }

    #[inline(always)]
    pub(super) fn gates<S: Simd>(&self, simd: S, row: u16) -> Vector<S> {
        self.row(row).gates.load(simd)
    }

    #[inline(always)]
    pub(super) fn reading_gates<S: Simd>(&self, simd: S, row: u16) -> Vector<S> {
        self.reading_gates[usize::from(row) % MOST_ROWS].load(simd)
    }

    /// The features of an empty cell with these rows.
    #[inline(always)]
    pub(super) fn features<S: Simd>(&self, simd: S, rows: [u16; 4]) -> Vector<S> {
        let mut sum = Vector::splat(simd, 0);
        for row in rows {
            sum += self.row(row).features.load(simd);
        }
        sum.max(0).min(i16::from(self.rows.is_active(rows)) << bits::FEATURE)
    }
}
