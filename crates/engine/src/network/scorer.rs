//! The scores of one position's moves.

use fearless_simd::{i32x16, prelude::*};

use super::{
    frame::{Context, Frame, Versions},
    heads::Head,
    lanes::{Stored, Vector, halves},
    layout::bits,
};
use crate::{
    board::{Cell, MAX_PATCHES},
    eval::POLICY_UNIT,
};

/// The binary places of a score's terms, which are those of the lines' terms.
const PLACES: u32 = bits::MOVE + bits::GATE + bits::LINE;

pub(super) struct Scorer<'a, S: Simd> {
    context: Context<'a, S>,
    frame: &'a Frame,
    versions: &'a Versions,
    head: &'a Head,
    recent: [Cell; 2],
    for_cell: Vector<S>,
    for_lines: [Vector<S>; 2],
    for_zones: Option<Vector<S>>,
    around: &'a [Stored; MAX_PATCHES],
}

impl<'a, S: Simd> Scorer<'a, S> {
    /// `around` is room for the units of each patch's zones.
    #[inline(always)]
    pub fn new(
        context: Context<'a, S>,
        frame: &'a Frame,
        versions: &'a Versions,
        around: &'a mut [Stored; MAX_PATCHES],
    ) -> Scorer<'a, S> {
        let Context { simd, model, board } = context;
        let (head, first, recent) = (model.head(board), &frame.first_layer[0], board.recent());
        let for_cell = head.move_weights(simd, first, 0);
        let for_lines = halves(head.move_weights(simd, first, 1));
        let mut for_zones = None;
        if model.zones.is_some() {
            for_zones = Some(head.move_weights(simd, first, 2));
            frame.areas.spread(simd, &board.lines.geometry.patches, around);
        }
        Scorer { context, frame, versions, head, recent, for_cell, for_lines, for_zones, around }
    }

    /// The score of an empty cell, given the terms that the focus adds.
    #[inline(always)]
    pub fn score(&self, cell: Cell, from_focus: i32x16<S>) -> i32 {
        let Context { simd, model, board } = self.context;
        let (geometry, offsets) = (board.lines.geometry, &self.head.offsets);
        let (features, rows) = self.frame.cell(simd, self.versions, cell);
        let weights = self.for_cell
            + offsets[0][geometry.offset_class(cell, self.recent[0])].load(simd)
            + offsets[1][geometry.offset_class(cell, self.recent[1])].load(simd);
        let mut terms = from_focus << (PLACES - bits::HIDDEN - bits::FOCUS);
        terms += weights.pairwise_dot_product(features) << (PLACES - bits::MOVE - bits::FEATURE);
        if let Some(for_zones) = self.for_zones {
            let in_zones = features * self.around[geometry.patches.of(cell)].load(simd);
            terms += for_zones.pairwise_dot_product(in_zones)
                << (PLACES - bits::MOVE - 2 * bits::FEATURE);
        }
        for (line, row) in geometry.lines_through(cell).into_iter().zip(rows) {
            let (gates, sums) = (model.reading_gates(simd, row), self.frame.line(line).load(simd));
            for half in self.for_lines {
                terms += (half * gates).pairwise_dot_product(sums);
            }
        }
        terms.reduce_sum() >> (PLACES - POLICY_UNIT.ilog2())
    }
}
