//! The network in real numbers, forwards and backwards, for one position at a time.

mod focus;
mod layers;
mod moves;
mod revival;
mod sums;
mod zones;

use wuzi_engine::training::network::{Inputs, Part, ROW_BLOCKS, WIDTH};

pub(super) use self::revival::Activity;
use self::{focus::Focus, layers::Layers, moves::Moves, sums::Sums};
use super::vector::Vector;

/// The weights for one rule and side to move, or their derivatives. The mover's view is first.
#[derive(Default)]
pub(super) struct Model {
    /// The features, the gates and the gates for reading of each row.
    pub rows: Vec<[Vector; ROW_BLOCKS]>,
    /// What each feature adds to the units of a zone.
    pub zones: Vec<Vector>,
    pub head: Vec<Vector>,
}

impl Model {
    #[inline(always)]
    fn gates(&self, row: u16) -> Vector {
        self.rows[usize::from(row)][1]
    }

    #[inline(always)]
    fn reading_gates(&self, row: u16) -> Vector {
        self.rows[usize::from(row)][2]
    }

    #[inline(always)]
    fn at(&self, part: Part, nth: usize) -> Vector {
        self.head[part.start() + nth]
    }

    /// One of a part's runs of a vector for each input.
    #[inline(always)]
    fn matrix(&self, part: Part, nth: usize) -> &[Vector] {
        &self.head[part.start() + nth * WIDTH..][..WIDTH]
    }

    #[inline(always)]
    fn add(&mut self, part: Part, nth: usize, slope: Vector) {
        self.head[part.start() + nth] += slope;
    }
}

/// Everything that the forward pass works out and the backward pass needs again.
#[derive(Default)]
pub(super) struct Calculation {
    sums: Sums,
    layers: Layers,
    focus: Focus,
    moves: Moves,
    /// The log odds of winning.
    pub value: f32,
    /// The same without the focus.
    pub rough_value: f32,
    /// The log odds of each move. The backward pass expects their derivatives here.
    pub scores: Vec<f32>,
}

impl Calculation {
    /// Gets ready to go backwards through `model`.
    pub fn prepare(&mut self, model: &Model) {
        self.sums.zones.by_unit = Vector::transposed(&model.zones);
        self.focus.prepare(model);
    }

    #[inline(always)]
    pub fn forward(&mut self, model: &Model, inputs: &Inputs) {
        let totals = self.sums.forward(model, inputs);
        self.rough_value = self.layers.forward(model, inputs, totals);
        self.value =
            self.rough_value + self.focus.forward(model, inputs, &self.sums, self.layers.first);
        self.moves.forward(model, inputs, &self.sums, self.layers.first[0], &mut self.scores);
        let weights = model.at(Part::FocusOutputs, 0);
        for (score, input) in self.scores.iter_mut().zip(&inputs.moves) {
            if let Some(hot) = input.hot {
                *score += (weights * self.focus.units.values[usize::from(hot)]).sum();
            }
        }
    }

    /// Adds to `slopes` the loss's derivative for each weight, given those for the value and the rough value.
    #[inline(always)]
    pub fn backward(
        &mut self,
        model: &Model,
        inputs: &Inputs,
        [value, rough]: [f32; 2],
        slopes: &mut Model,
    ) {
        self.sums.clear_slopes(inputs);
        self.focus.clear_slopes();
        for (&slope, input) in self.scores.iter().zip(&inputs.moves) {
            if let Some(hot) = input.hot.map(usize::from) {
                self.focus.units.slopes[hot] = model.at(Part::FocusOutputs, 0) * slope;
                slopes.add(Part::FocusOutputs, 0, self.focus.units.values[hot] * slope);
            }
        }
        let from_moves = self.moves.backward(model, inputs, &self.scores, &mut self.sums, slopes);
        let mut banks = self.focus.backward(model, inputs, value, &mut self.sums, slopes);
        banks[0] += from_moves;
        let totals = self.layers.backward(model, inputs, value + rough, banks, slopes);
        self.sums.backward(model, inputs, totals, slopes);
    }
}

/// Values with their derivatives.
#[derive(Default)]
struct Tracked {
    values: Vec<Vector>,
    slopes: Vec<Vector>,
}

#[inline(always)]
fn reset(vectors: &mut Vec<Vector>, length: usize) {
    vectors.clear();
    vectors.resize(length, Vector::ZERO);
}

/// The real number that 1 stands for, with this many binary places.
const fn unit(places: u32) -> f32 {
    1.0 / (1 << places) as f32
}

#[inline(always)]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
