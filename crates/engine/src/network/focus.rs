//! A closer look at the [hot cells](Board::hot_cells). Sums over lines and zones cannot tell that one
//! cell joins two useful lines, or that both colours want it; a layer for each such cell can.
//! It is not kept up to date, so the search asks for it only where the value matters.

use std::array::from_fn;

use fearless_simd::{i32x16, prelude::*};
use wuzi_rules::Color;

use super::{
    frame::{Context, Frame, Versions},
    heads::to_score,
    lanes::{Matrix, Stored, Vector, WideMatrix, halves, narrow, plus},
    layout::{BANKS, Block, LANES, Part, WIDTH, bits},
};
use crate::board::{Cell, CellSet};

/// The weights for one colour to move, turned so that Black's view always comes first.
pub(super) struct FocusLayers {
    /// From a cell's features, and from what its lines hold.
    cell: WideMatrix,
    context: Matrix,
    /// From the cells' total, their greatest and each bank.
    correction: [Matrix; 2 + BANKS],
    cell_bias: Stored,
    correction_bias: Stored,
    pub move_weights: Stored,
    value_weights: Stored,
}

/// What the closer look at one position found.
#[derive(Clone, Default)]
pub(super) struct Focus {
    /// The position's hash.
    pub hash: Option<u64>,
    pub cells: CellSet,
    /// Those of each cell, in order.
    pub units: Vec<Stored>,
}

impl FocusLayers {
    /// `None` if they would add nothing.
    pub fn new(head: &[Block<i16>], mover: Color) -> Option<FocusLayers> {
        let weight = |part: Part, nth: usize, lane: usize| {
            head[2 * (part.start() + nth) + lane / LANES][lane % LANES]
        };
        let layer = |part: Part, nth: usize| Stored(from_fn(|lane| weight(part, nth, lane)));
        let matrix = |part: Part, nth: usize, turn: usize| {
            Matrix::from_fn(|input, unit| weight(part, nth * WIDTH + (input ^ turn), unit))
        };
        let outputs @ [move_weights, value_weights] = from_fn(|nth| layer(Part::FocusOutputs, nth));
        outputs.iter().any(|weights| weights.0 != Stored::ZERO.0).then(|| FocusLayers {
            cell: WideMatrix::new(from_fn(|nth| matrix(Part::Focus, nth, mover.index() * LANES))),
            context: matrix(Part::Focus, 2, 0),
            correction: from_fn(|nth| matrix(Part::Correction, nth, 0)),
            cell_bias: layer(Part::FocusBias, 0),
            correction_bias: layer(Part::FocusBias, 1),
            move_weights,
            value_weights,
        })
    }

    /// Makes `focus` that of the board's position, which is `frame`'s. `inputs` is room to work in.
    #[inline(always)]
    pub fn look<S: Simd>(
        &self,
        context: Context<S>,
        (frame, versions): (&Frame, &Versions),
        inputs: &mut Vec<[Stored; 2]>,
        focus: &mut Focus,
    ) {
        let Context { simd, board, .. } = context;
        if focus.hash.replace(board.hash()) == Some(board.hash()) {
            return;
        }
        focus.cells = board.hot_cells(simd);
        inputs.clear();
        for cell in focus.cells {
            inputs.push(cell_inputs(context, frame, versions, cell));
        }
        let count = inputs.len();
        inputs.push([Stored::ZERO; 2]);
        let from_board = self.context.times(simd, &frame.first_layer[0]);
        let bias = narrow(from_board, bits::LAYER).saturating_add(self.cell_bias.load(simd))
            >> (bits::HIDDEN - bits::FOCUS);
        focus.units.clear();
        for two in inputs.as_chunks().0 {
            for sums in self.cell.times_both(simd, two) {
                let weighted = narrow(sums, bits::LINE + bits::LAYER - bits::FOCUS);
                focus.units.push(Stored::of(weighted.saturating_add(bias).max(0)));
            }
        }
        focus.units.truncate(count);
    }

    /// What to add to the position's score.
    #[inline(always)]
    pub fn correction<S: Simd>(&self, simd: S, focus: &Focus, first: &[Stored; BANKS]) -> i32 {
        let [mut total, mut greatest] = [Vector::splat(simd, 0); 2];
        for units in &focus.units {
            total = total.saturating_add(units.load(simd));
            greatest = greatest.max(units.load(simd));
        }
        let pooled = [Stored::of(total), Stored::of(greatest << (bits::HIDDEN - bits::FOCUS))];
        let mut sums = [i32x16::splat(simd, 0); 2];
        for (weights, input) in self.correction.iter().zip(pooled.iter().chain(first)) {
            sums = plus(sums, weights.times(simd, input));
        }
        let units =
            narrow(sums, bits::LAYER).saturating_add(self.correction_bias.load(simd)).max(0);
        to_score(units.pairwise_dot_product(self.value_weights.load(simd)).reduce_sum())
    }
}

/// A cell's features, and its lines' sums through its gates, both with a line's binary places.
#[inline(always)]
fn cell_inputs<S: Simd>(
    Context { simd, model, board }: Context<S>,
    frame: &Frame,
    versions: &Versions,
    cell: Cell,
) -> [Stored; 2] {
    let (features, rows) = frame.cell(simd, versions, cell);
    let (lines, mut held) = (board.lines.geometry.lines_through(cell), [Vector::splat(simd, 0); 4]);
    for ((held, line), row) in held.iter_mut().zip(lines).zip(rows) {
        let [half, rest] = halves(frame.line(line).load(simd) >> bits::GATE);
        let gates = model.reading_gates(simd, row);
        *held = (half * gates).saturating_add(rest * gates);
    }
    // The straight lines and the diagonals go in pairs, so that saturating keeps the symmetry.
    let along_lines =
        held[0].saturating_add(held[1]).saturating_add(held[2].saturating_add(held[3]));
    [Stored::of(features << bits::GATE), Stored::of(along_lines)]
}
