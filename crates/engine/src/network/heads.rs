//! From the board's totals to its value, and to the weights that score its moves.

use std::array::from_fn;

use fearless_simd::{i32x16, prelude::*};
use wuzi_rules::Color;

use super::{
    focus::FocusLayers,
    lanes::{Matrix, Stored, Vector, narrow, plus},
    layout::{BANKS, Block, LANES, Part, STAGES, THREAT_SETS, WIDTH, bits},
};
use crate::{Score, tables::OFFSET_CLASSES};

/// The weights for one colour to move, turned so that Black's view always comes first.
pub(super) struct Head {
    /// Without any that would add nothing.
    banks: Vec<Bank>,
    second_bias: Stored,
    second_value: Stored,
    /// To a move's weights on its cell, its lines and its zones.
    makers: [Matrix; 3],
    move_bias: [Stored; 3],
    pub offsets: [[Stored; OFFSET_CLASSES]; 2],
    pub focus: Option<FocusLayers>,
}

/// What leads to and from one vector of the first layer's units.
struct Bank {
    /// From the totals over cells, lines and zones.
    first: Vec<Matrix>,
    threats: [[Stored; THREAT_SETS]; 2],
    stages: [Stored; STAGES],
    second: Matrix,
    value: Stored,
}

impl Head {
    pub fn new(blocks: &[Block<i16>], mover: Color, has_zones: bool) -> Head {
        let weight = |part: Part, nth: usize, lane: usize| {
            blocks[2 * (part.start() + nth) + lane / LANES][lane % LANES]
        };
        let turned =
            |part: Part, nth: usize, lane: usize| weight(part, nth, lane ^ (mover.index() * LANES));
        let layer = |part: Part, nth: usize| Stored(from_fn(|lane| weight(part, nth, lane)));
        let views = |part: Part, nth: usize| Stored(from_fn(|lane| turned(part, nth, lane)));
        // The weights for cells and lines take turns in one part, and the zones' have another.
        let of_kind = |[both, zones]: [Part; 2], kind: usize, unit: usize, lane: usize| match kind {
            0 | 1 => turned(both, 2 * unit + kind, lane),
            _ => turned(zones, unit, lane),
        };
        let bank = |bank: usize| Bank {
            first: Vec::from_iter((0..2 + usize::from(has_zones)).map(|kind| {
                let parts = [Part::First, Part::FirstZones];
                Matrix::from_fn(|lane, unit| of_kind(parts, kind, bank * WIDTH + unit, lane))
            })),
            threats: from_fn(|who| {
                from_fn(|set| layer(Part::Threats, (2 * bank + who) * THREAT_SETS + set))
            }),
            stages: from_fn(|stage| layer(Part::Stages, bank * STAGES + stage)),
            second: Matrix::from_fn(|lane, unit| weight(Part::Second, bank * WIDTH + unit, lane)),
            value: layer(Part::Value, 2 * bank),
        };
        let counts = |&bank: &usize| {
            let outputs = (0..WIDTH).map(|unit| layer(Part::Second, bank * WIDTH + unit));
            bank == 0
                || outputs.chain([layer(Part::Value, 2 * bank)]).any(|it| it.0 != Stored::ZERO.0)
        };
        Head {
            banks: (0..BANKS).filter(counts).map(bank).collect(),
            second_bias: layer(Part::SecondBias, 0),
            second_value: layer(Part::Value, 1),
            makers: from_fn(|kind| {
                let parts = [Part::Maker, Part::ZoneMaker];
                Matrix::from_fn(|unit, lane| of_kind(parts, kind, unit, lane))
            }),
            move_bias: from_fn(|kind| views(Part::MoveBias, kind)),
            offsets: from_fn(|age| from_fn(|at| views(Part::Offsets, age * OFFSET_CLASSES + at))),
            focus: FocusLayers::new(blocks, mover),
        }
    }

    /// The first layer, from the board's totals, the threats of both sides and the game's stage.
    #[inline(always)]
    pub fn first_layer<S: Simd>(
        &self,
        simd: S,
        totals: &[Stored; 3],
        threats: usize,
        stage: usize,
    ) -> [Stored; BANKS] {
        let mut layer = [Stored::ZERO; BANKS];
        for (units, bank) in layer.iter_mut().zip(&self.banks) {
            let mut sums = [i32x16::splat(simd, 0); 2];
            for (weights, total) in bank.first.iter().zip(totals) {
                sums = plus(sums, weights.times(simd, total));
            }
            let bias = bank.threats[0][threats % THREAT_SETS].load(simd)
                + bank.threats[1][threats / THREAT_SETS % THREAT_SETS].load(simd)
                + bank.stages[stage % STAGES].load(simd);
            let weighted = narrow(sums, bits::TOTAL + bits::LAYER - bits::HIDDEN);
            *units = Stored::of(weighted.saturating_add(bias).max(0));
        }
        layer
    }

    /// The position's score for the side to move.
    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, first: &[Stored; BANKS]) -> i32 {
        let (mut terms, mut sums) = (i32x16::splat(simd, 0), [i32x16::splat(simd, 0); 2]);
        for (units, bank) in first.iter().zip(&self.banks) {
            sums = plus(sums, bank.second.times(simd, units));
            terms += units.load(simd).pairwise_dot_product(bank.value.load(simd));
        }
        let second = narrow(sums, bits::LAYER).saturating_add(self.second_bias.load(simd)).max(0);
        terms += second.pairwise_dot_product(self.second_value.load(simd));
        to_score(terms.reduce_sum())
    }

    /// A move's weights on its cell if `kind` is 0, its lines if it is 1 and its zones if it is 2.
    #[inline(always)]
    pub fn move_weights<S: Simd>(&self, simd: S, first: &Stored, kind: usize) -> Vector<S> {
        narrow(self.makers[kind].times(simd, first), bits::MAKER + bits::HIDDEN - bits::MOVE)
            + self.move_bias[kind].load(simd)
    }
}

/// The points that a sum of units times the value's weights stands for.
#[inline(always)]
pub(super) fn to_score(sum: i32) -> i32 {
    ((sum >> bits::HIDDEN) * Score::SCALE as i32) >> bits::HIDDEN
}
