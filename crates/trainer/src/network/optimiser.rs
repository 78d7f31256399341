//! Adam with decay. In a layer it runs along the principal axes of the recent gradients, a method
//! known as SOAP: a layer's inputs rise and fall together, and plain Adam learns little else.

use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip};
use wuzi_engine::training::network::{Block, LANES};

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.99;
/// Keeps a parameter that has hardly been seen from taking full-sized steps.
const DAMPING: f32 = 0.003;
/// Keeps averages that are fading away from becoming subnormal, which is very slow.
const TRACE: f32 = 1e-20;
/// The steps between two corrections of the axes.
const AXES_INTERVAL: i32 = 20;
/// The share of the spread that is still remembered after each.
const SPREAD_KEPT: f32 = 0.9;

/// Orthonormal rows that follow the eigenvectors of `spread`.
struct Axes {
    spread: Array2<f32>,
    rows: Array2<f32>,
}

impl Axes {
    fn new(size: usize) -> Axes {
        Axes { spread: Array2::zeros((size, size)), rows: Array2::eye(size) }
    }

    /// One round of orthogonal iteration.
    fn correct(&mut self) {
        // An axis without any gradient would otherwise vanish.
        let ridge = 1e-6 * self.spread.diag().sum() + TRACE;
        let mut rows = (self.rows.dot(&self.spread) + &self.rows * ridge).mapv(f64::from);
        for nth in 0..rows.nrows() {
            let (mut done, mut rest) = rows.view_mut().split_at(Axis(0), nth + 1);
            let mut axis = done.row_mut(nth);
            axis /= axis.dot(&axis).sqrt();
            for mut later in rest.rows_mut() {
                let overlap = later.dot(&axis);
                later.scaled_add(-overlap, &axis);
            }
        }
        self.rows = rows.mapv(|x| x as f32);
        self.spread *= SPREAD_KEPT;
    }
}

/// The axes of a layer's columns and of its rows.
struct Frame {
    down: Axes,
    across: Axes,
}

impl Frame {
    fn onto(&self, matrix: ArrayView2<f32>) -> Array2<f32> {
        self.down.rows.dot(&matrix.dot(&self.across.rows.t()))
    }

    fn off(&self, matrix: ArrayView2<f32>) -> Array2<f32> {
        self.down.rows.t().dot(&matrix.dot(&self.across.rows))
    }

    fn note(&mut self, gradient: ArrayView2<f32>) {
        self.down.spread += &gradient.dot(&gradient.t());
        self.across.spread += &gradient.t().dot(&gradient);
    }

    /// `momentum` lies along the axes, and keeps its direction as they turn.
    fn correct(&mut self, momentum: &mut Array2<f32>) {
        let direction = self.off(momentum.view());
        self.down.correct();
        self.across.correct();
        *momentum = self.onto(direction.view());
    }
}

/// A matrix of parameters, row by row, with the derivatives gathered for its next step.
pub(super) struct Sheet {
    pub values: Vec<Block<f32>>,
    pub gradient: Vec<Block<f32>>,
    momentum: Array2<f32>,
    variance: Array2<f32>,
    frame: Option<Frame>,
    rate: f32,
    decay: f32,
    steps: i32,
}

impl Sheet {
    /// A layer has `columns`. Without them it is a table, which gains nothing from axes.
    pub fn new(values: Vec<Block<f32>>, columns: Option<usize>, rate: f32, decay: f32) -> Sheet {
        let width = columns.unwrap_or(LANES);
        let shape = (values.len() * LANES / width, width);
        Sheet {
            gradient: vec![[0.0; LANES]; values.len()],
            values,
            momentum: Array2::zeros(shape),
            variance: Array2::zeros(shape),
            frame: columns.map(|_| Frame { down: Axes::new(shape.0), across: Axes::new(width) }),
            rate,
            decay,
            steps: 0,
        }
    }

    /// Takes a step of `pace` times the full size, unless there is nothing to learn.
    #[inline(always)]
    pub fn step(&mut self, pace: f32) {
        let Sheet { values, gradient, momentum, variance, frame, steps, .. } = self;
        if gradient.as_flattened().iter().all(|&slope| slope == 0.0) {
            return;
        }
        let [mut values, mut slopes] = [values, gradient].map(|blocks| {
            ArrayViewMut2::from_shape(momentum.dim(), blocks.as_flattened_mut())
                .expect("a layer's blocks fill its rows")
        });
        if let Some(frame) = frame {
            frame.note(slopes.view());
            if *steps < AXES_INTERVAL || *steps % AXES_INTERVAL == 0 {
                frame.correct(momentum);
            }
            frame.onto(slopes.view()).assign_to(&mut slopes);
        }
        *steps += 1;
        let [momentum_bias, variance_bias] =
            [MOMENTUM_DECAY, VARIANCE_DECAY].map(|decay| 1.0 - decay.powi(*steps));
        let stride = pace * self.rate * variance_bias.sqrt() / momentum_bias;
        Zip::from(&mut slopes).and(momentum).and(variance).for_each(|slope, momentum, variance| {
            *momentum += (1.0 - MOMENTUM_DECAY) * (*slope + TRACE - *momentum);
            *variance += (1.0 - VARIANCE_DECAY) * (*slope * *slope + TRACE - *variance);
            // An axis that has just turned may have more momentum than its variance allows for.
            *slope = stride * (*momentum / (variance.sqrt() + DAMPING)).clamp(-1.0, 1.0);
        });
        if let Some(frame) = frame {
            frame.off(slopes.view()).assign_to(&mut slopes);
        }
        let kept = 1.0 - pace * self.rate * self.decay;
        Zip::from(&mut values).and(&mut slopes).for_each(|value, change| {
            *value = kept * *value - std::mem::take(change);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left of a linear fit's error after a few steps, where all inputs move nearly as one.
    fn error_left(columns: Option<usize>) -> f32 {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut random = |shape| Array2::from_shape_simple_fn(shape, || rng.f32() - 0.5);
        let wanted = random((LANES, LANES));
        let mut sheet = Sheet::new(vec![[0.0; LANES]; LANES], columns, 0.05, 0.0);
        let error = |sheet: &Sheet| ndarray::aview2(&sheet.values).to_owned() - &wanted;
        for step in 0..300 {
            let inputs = random((64, LANES)) + random((64, 1)) * 30.0;
            let gradient = inputs.t().dot(&inputs.dot(&error(&sheet)));
            sheet.gradient.as_flattened_mut().iter_mut().zip(&gradient).for_each(|(a, b)| *a = *b);
            sheet.step(1.0 - step as f32 / 300.0);
        }
        error(&sheet).pow2().sum() / wanted.pow2().sum()
    }

    #[test]
    fn a_layer_learns_what_its_inputs_do_not_share_and_a_table_does_not() {
        let [layer, table] = [Some(LANES), None].map(error_left);
        assert!(layer < 0.05 && table > 0.5, "{layer} and {table}");
    }
}
