//! The closer look at the hot cells.

use std::array::from_fn;

use wuzi_engine::training::network::{BANKS, Inputs, Part, WIDTH, bits};

use super::{Model, Tracked, Vector, rectify, reset, sums::Sums, unit};

/// What the correction multiplies the hot cells' total by.
const TOTAL_SCALE: f32 = unit(bits::HIDDEN - bits::FOCUS);
/// Where the engine saturates what a cell's lines hold.
const MOST_HELD: f32 = i16::MAX as f32 * unit(bits::LINE);
/// The matrix of [`Part::Focus`] that the first bank passes through.
const CONTEXT: usize = 2;

#[derive(Default)]
pub(super) struct Focus {
    /// Each hot cell's features, and what its lines hold.
    inputs: Vec<[Vector; 2]>,
    pub units: Tracked,
    /// The cells' total, their greatest, and the banks.
    pub pooled: [Vector; 2 + BANKS],
    pub correction: Vector,
    /// The weights on a cell's inputs by unit. A [`Model`] has them by input.
    by_unit: [[Vector; WIDTH]; 2],
}

impl Focus {
    pub fn prepare(&mut self, model: &Model) {
        self.by_unit = from_fn(|kind| Vector::transposed(model.matrix(Part::Focus, kind)));
    }

    /// Returns what it adds to the value.
    #[inline(always)]
    pub fn forward(
        &mut self,
        model: &Model,
        inputs: &Inputs,
        sums: &Sums,
        first: [Vector; BANKS],
    ) -> f32 {
        let bias =
            first[0].blend(model.matrix(Part::Focus, CONTEXT)) + model.at(Part::FocusBias, 0);
        let bias = bias.floor_to(bits::FOCUS);
        let [mut total, mut greatest] = [Vector::ZERO; 2];
        self.inputs.clear();
        self.units.values.clear();
        for (cell, place) in &inputs.hot {
            let features = place.map_or(Vector::ZERO, |at| sums.features.values[usize::from(at)]);
            let mut held = [Vector::ZERO; 4];
            for (direction, held) in held.iter_mut().enumerate() {
                let line = sums.lines.values[usize::from(cell.lines[direction])];
                let gates = model.reading_gates(cell.rows[direction]);
                *held = saturate(line.floor_to(bits::FEATURE) * gates);
            }
            let along_lines = saturate(saturate(held[0] + held[1]) + saturate(held[2] + held[3]));
            let weighted = features.blend(model.matrix(Part::Focus, 0))
                + along_lines.blend(model.matrix(Part::Focus, 1));
            let units = (weighted.floor_to(bits::FOCUS) + bias).map(rectify);
            total += units;
            greatest = greatest.zip(units, |a, b| if a > b { a } else { b });
            self.inputs.push([features, along_lines]);
            self.units.values.push(units);
        }
        self.pooled = [total * TOTAL_SCALE, greatest, first[0], first[1]];
        let mut correction = model.at(Part::FocusBias, 1);
        for (nth, input) in self.pooled.iter().enumerate() {
            correction += input.blend(model.matrix(Part::Correction, nth));
        }
        self.correction = correction.map(rectify);
        (self.correction * model.at(Part::FocusOutputs, 1)).sum()
    }

    #[inline(always)]
    pub fn clear_slopes(&mut self) {
        reset(&mut self.units.slopes, self.inputs.len());
    }

    /// Given the derivative for the value, returns those for the banks.
    #[inline(always)]
    pub fn backward(
        &mut self,
        model: &Model,
        inputs: &Inputs,
        value: f32,
        sums: &mut Sums,
        slopes: &mut Model,
    ) -> [Vector; BANKS] {
        slopes.add(Part::FocusOutputs, 1, self.correction * value);
        let correction =
            (model.at(Part::FocusOutputs, 1) * value).where_above(self.correction, 0.0);
        slopes.add(Part::FocusBias, 1, correction);
        let mut pooled = [Vector::ZERO; 2 + BANKS];
        for (nth, slope) in pooled.iter_mut().enumerate() {
            *slope =
                back_through(model, (Part::Correction, nth), self.pooled[nth], correction, slopes);
        }
        let [total, mut greatest, first, other] = pooled;
        let mut bias = Vector::ZERO;
        for (slope, &units) in self.units.slopes.iter_mut().zip(&self.units.values) {
            // Of equal cells, only the first counts as the greatest.
            let as_greatest = greatest.where_above(units + self.pooled[1] * -1.0, -f32::EPSILON);
            greatest += as_greatest * -1.0;
            *slope = (*slope + total * TOTAL_SCALE + as_greatest).where_above(units, 0.0);
            bias += *slope;
        }
        slopes.add(Part::FocusBias, 0, bias);
        self.back_through_cells(model, inputs, sums, slopes);
        [first + back_through(model, (Part::Focus, CONTEXT), self.pooled[2], bias, slopes), other]
    }

    #[inline(always)]
    fn back_through_cells(
        &self,
        model: &Model,
        inputs: &Inputs,
        sums: &mut Sums,
        slopes: &mut Model,
    ) {
        for ((cell, place), slope) in inputs.hot.iter().zip(&self.units.slopes) {
            if let Some(place) = place {
                sums.features.slopes[usize::from(*place)] += slope.blend(&self.by_unit[0]);
            }
            sums.back_along_lines(model, cell, slope.blend(&self.by_unit[1]), slopes);
        }
        for lane in 0..WIDTH {
            let [mut on_features, mut on_lines] = [Vector::ZERO; 2];
            for (&slope, [features, lines]) in self.units.slopes.iter().zip(&self.inputs) {
                on_features += slope * features.0[lane];
                on_lines += slope * lines.0[lane];
            }
            slopes.add(Part::Focus, lane, on_features);
            slopes.add(Part::Focus, WIDTH + lane, on_lines);
        }
    }
}

#[inline(always)]
fn saturate(held: Vector) -> Vector {
    held.map(|sum| sum.clamp(-MOST_HELD, MOST_HELD))
}

/// Given the derivative for a matrix's output, returns that for its input, which was rectified.
#[inline(always)]
fn back_through(
    model: &Model,
    (part, nth): (Part, usize),
    input: Vector,
    output: Vector,
    slopes: &mut Model,
) -> Vector {
    let mut slope = Vector::ZERO;
    for lane in input.lanes_above_zero() {
        slope.0[lane] = (model.at(part, nth * WIDTH + lane) * output).sum();
        slopes.add(part, nth * WIDTH + lane, output * input.0[lane]);
    }
    slope
}
