//! From the windows to the totals over cells, lines and zones.

use wuzi_engine::training::network::{CellInput, Inputs, THRESHOLD, bits};

use super::{Model, Tracked, Vector, rectify, reset, unit, zones::Zones};

const LINE_THRESHOLD: f32 = THRESHOLD as f32 * unit(bits::LINE);
/// What a layer multiplies sums of features by, and the lines' total.
pub(super) const FEATURE_SCALE: f32 = unit(bits::TOTAL - bits::FEATURE);
const SCALES: [f32; 3] = [FEATURE_SCALE, unit(bits::TOTAL - bits::EXCESS), FEATURE_SCALE];

#[derive(Default)]
pub(super) struct Sums {
    pub features: Tracked,
    pub lines: Tracked,
    pub zones: Zones,
}

impl Sums {
    #[inline(always)]
    pub fn forward(&mut self, model: &Model, inputs: &Inputs) -> [Vector; 3] {
        let (mut cells_total, mut lines_total) = (Vector::ZERO, Vector::ZERO);
        let (lines, patches) = (&mut self.lines.values, &mut self.zones.patches.values);
        self.features.values.resize(inputs.cells.len(), Vector::ZERO);
        reset(lines, inputs.line_count + 1);
        reset(patches, inputs.patch_count);
        for (cell, kept) in inputs.cells.iter().zip(&mut self.features.values) {
            let row = |direction: usize| &model.rows[usize::from(cell.rows[direction])];
            let features =
                (row(0)[0] + row(1)[0] + row(2)[0] + row(3)[0]).map(|x| x.clamp(0.0, 1.0));
            for direction in 0..4 {
                lines[usize::from(cell.lines[direction])] += features * row(direction)[1];
            }
            patches[usize::from(cell.patch)] += features;
            cells_total += features;
            *kept = features;
        }
        for line in &lines[..inputs.line_count] {
            lines_total += line.map(|sum| rectify(sum - LINE_THRESHOLD)).floor_to(bits::EXCESS);
        }
        let zones_total = self.zones.forward(model, inputs);
        [cells_total * SCALES[0], lines_total * SCALES[1], zones_total * SCALES[2]]
    }

    #[inline(always)]
    pub fn clear_slopes(&mut self, inputs: &Inputs) {
        reset(&mut self.features.slopes, inputs.cells.len());
        reset(&mut self.lines.slopes, inputs.line_count + 1);
        reset(&mut self.zones.around.slopes, inputs.patch_count);
    }

    /// Passes on the derivative for what a cell's lines hold, through its gates.
    #[inline(always)]
    pub fn back_along_lines(
        &mut self,
        model: &Model,
        cell: &CellInput,
        slope: Vector,
        slopes: &mut Model,
    ) {
        for direction in 0..4 {
            let (row, line) = (cell.rows[direction], usize::from(cell.lines[direction]));
            slopes.rows[usize::from(row)][2] += slope * self.lines.values[line];
            self.lines.slopes[line] += slope * model.reading_gates(row);
        }
    }

    #[inline(always)]
    pub fn backward(
        &mut self,
        model: &Model,
        inputs: &Inputs,
        totals: [Vector; 3],
        slopes: &mut Model,
    ) {
        let (cells_total, lines_total) = (totals[0] * SCALES[0], totals[1] * SCALES[1]);
        self.zones.backward(inputs, totals[2] * SCALES[2], slopes);
        let Tracked { values: lines, slopes: line_slopes } = &mut self.lines;
        for (slope, &line) in line_slopes.iter_mut().zip(&lines[..inputs.line_count]) {
            *slope += lines_total.where_above(line, LINE_THRESHOLD);
        }
        for (nth, cell) in inputs.cells.iter().enumerate() {
            let features = self.features.values[nth];
            let patch = self.zones.patches.slopes[usize::from(cell.patch)];
            let mut slope = self.features.slopes[nth] + cells_total + patch;
            for direction in 0..4 {
                let line = line_slopes[usize::from(cell.lines[direction])];
                slope += line * model.gates(cell.rows[direction]);
                slopes.rows[usize::from(cell.rows[direction])][1] += line * features;
            }
            let unclipped = slope.where_above(features * features.map(|x| 1.0 - x), 0.0);
            for row in cell.rows {
                slopes.rows[usize::from(row)][0] += unclipped;
            }
        }
    }
}
