//! The scores of the moves.

use wuzi_engine::training::network::{Inputs, MoveInput, OFFSETS, Part, bits};

use super::{Model, Vector, sums::Sums};

#[derive(Default)]
pub(super) struct Moves {
    /// The units that made the weights.
    first: Vector,
    /// On a move's cell, its lines and its zones.
    weights: [Vector; 3],
    /// What each move's four lines hold.
    along_lines: Vec<Vector>,
}

impl Moves {
    #[inline(always)]
    pub fn forward(
        &mut self,
        model: &Model,
        inputs: &Inputs,
        sums: &Sums,
        first: Vector,
        scores: &mut Vec<f32>,
    ) {
        let mut made = [Vector::ZERO; 3];
        for unit in first.lanes_above_zero() {
            for (made, (part, nth)) in made.iter_mut().zip(makers(unit)) {
                *made += model.at(part, nth) * first.0[unit];
            }
        }
        for (kind, made) in made.into_iter().enumerate() {
            self.weights[kind] = made.floor_to(bits::MOVE) + model.at(Part::MoveBias, kind);
        }
        self.first = first;
        scores.resize(inputs.moves.len(), 0.0);
        self.along_lines.resize(inputs.moves.len(), Vector::ZERO);
        for (nth, input) in inputs.moves.iter().enumerate() {
            let mut along_lines = Vector::ZERO;
            for direction in 0..4 {
                let line = sums.lines.values[usize::from(input.cell.lines[direction])];
                along_lines += model.reading_gates(input.cell.rows[direction]) * line;
            }
            let mut terms = self.weights[1] * along_lines;
            if let Some(place) = input.place.map(usize::from) {
                terms += self.cell_weights(model, sums, input) * sums.features.values[place];
            }
            (scores[nth], self.along_lines[nth]) = (terms.sum(), along_lines);
        }
    }

    #[inline(always)]
    fn cell_weights(&self, model: &Model, sums: &Sums, input: &MoveInput) -> Vector {
        let [latest, earlier] = offset_rows(input);
        self.weights[0]
            + model.at(Part::Offsets, latest)
            + model.at(Part::Offsets, earlier)
            + self.weights[2] * sums.zones.around.values[usize::from(input.cell.patch)]
    }

    /// Given the derivative for each score, returns that for the first bank.
    #[inline(always)]
    pub fn backward(
        &self,
        model: &Model,
        inputs: &Inputs,
        scores: &[f32],
        sums: &mut Sums,
        slopes: &mut Model,
    ) -> Vector {
        let mut weights = [Vector::ZERO; 3];
        for (nth, input) in inputs.moves.iter().enumerate() {
            let (slope, patch) = (scores[nth], usize::from(input.cell.patch));
            if slope == 0.0 {
                continue;
            }
            if let Some(place) = input.place.map(usize::from) {
                let for_cell = sums.features.values[place] * slope;
                weights[0] += for_cell;
                weights[2] += for_cell * sums.zones.around.values[patch];
                for row in offset_rows(input) {
                    slopes.add(Part::Offsets, row, for_cell);
                }
                sums.zones.around.slopes[patch] += for_cell * self.weights[2];
                sums.features.slopes[place] = self.cell_weights(model, sums, input) * slope;
            }
            weights[1] += self.along_lines[nth] * slope;
            sums.back_along_lines(model, &input.cell, self.weights[1] * slope, slopes);
        }
        for (kind, weights) in weights.into_iter().enumerate() {
            slopes.add(Part::MoveBias, kind, weights);
        }
        let mut first = Vector::ZERO;
        for unit in self.first.lanes_above_zero() {
            let mut products = Vector::ZERO;
            for ((part, nth), weights) in makers(unit).into_iter().zip(weights) {
                products += model.at(part, nth) * weights;
                slopes.add(part, nth, weights * self.first.0[unit]);
            }
            first.0[unit] = products.sum();
        }
        first
    }
}

/// Where a unit has what it adds to each kind of weight.
#[inline(always)]
fn makers(unit: usize) -> [(Part, usize); 3] {
    [(Part::Maker, 2 * unit), (Part::Maker, 2 * unit + 1), (Part::ZoneMaker, unit)]
}

#[inline(always)]
fn offset_rows(input: &MoveInput) -> [usize; 2] {
    [usize::from(input.offsets[0]), OFFSETS + usize::from(input.offsets[1])]
}
