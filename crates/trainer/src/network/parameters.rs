//! What the optimiser (Adam, with decay) moves.
//!
//! Each block of weights is its starting value, plus terms shared with similar blocks, plus a
//! remainder of its own. The remainder decays fastest, so a rare block follows its relatives.

use std::collections::HashMap;

use fastrand::Rng;
use wuzi_engine::{
    Network,
    training::network::{Block, Family, LANES, Part, Role, bits, kinships},
};

use super::vector::{Vector, add_block, block, block_mut};

const RATE: f32 = 0.005;
/// Many cells add up the same rows, so those take smaller steps. So do the heads' remainders.
const CAUTIOUS_RATE: f32 = 0.35 * RATE;
/// Full-sized steps would shake a trained network out of what it knows.
const TRAINED_PACE: f32 = 0.4;
const SHARED_DECAY: f32 = 0.05;
const REMAINDER_DECAY: f32 = 2.0;
const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Keeps a parameter that has hardly been seen from taking full-sized steps.
const DAMPING: f32 = 0.003;
/// Keeps averages that are fading away from becoming subnormal, which is very slow.
const TRACE: f32 = 1e-20;
const LARGEST: f32 = i16::MAX as f32;

struct Parameter {
    value: Block<f32>,
    gradient: Block<f32>,
    momentum: Block<f32>,
    variance: Block<f32>,
    rate: f32,
    decay: f32,
}

struct Sum {
    start: Block<f32>,
    terms: Vec<usize>,
    /// The integer that stands for 1.
    scale: f32,
}

pub(super) struct Parameters {
    family: Family,
    parameters: Vec<Parameter>,
    sums: Vec<Sum>,
    steps: i32,
    full_pace: f32,
}

impl Parameters {
    /// Begins from `start`, which the decay also pulls back to, or else from random weights.
    pub fn new(family: Family, start: Option<&Network>, rng: &mut Rng) -> Parameters {
        let (mut parameters, mut numbers, mut sums) = (Vec::new(), HashMap::new(), Vec::new());
        let mut add = |value, rate, decay| {
            let [gradient, momentum, variance] = [[0.0; LANES]; 3];
            parameters.push(Parameter { value, gradient, momentum, variance, rate, decay });
            parameters.len() - 1
        };
        for (nth, kinship) in kinships(family).into_iter().enumerate() {
            let role = kinship.role;
            let is_row = matches!(role, Role::Features | Role::Gates);
            let rate = if is_row { CAUTIOUS_RATE } else { RATE };
            let start = start.map(|network| network.blocks()[nth]);
            // The units that an earlier format lacks would never learn from zero.
            let feeds_units = matches!(
                role,
                Role::Zones | Role::Head(Part::First | Part::Focus | Part::Correction)
            );
            let is_new = start.is_none_or(|block| feeds_units && block == [0; LANES]);
            let mut terms = vec![add([0.0; LANES], CAUTIOUS_RATE, REMAINDER_DECAY)];
            for (names, is_random) in [(kinship.general, is_new), (kinship.special, false)] {
                let (mean, spread) = if is_random { first_guess(role) } else { (0.0, 0.0) };
                let mut guess = || [0; LANES].map(|_| mean + spread * (2.0 * rng.f32() - 1.0));
                terms.extend(names.into_iter().map(|name| {
                    *numbers.entry(name).or_insert_with(|| add(guess(), rate, SHARED_DECAY))
                }));
            }
            let scale = (1 << binary_places(role)) as f32;
            let start = start.unwrap_or_default().map(|weight| f32::from(weight) / scale);
            sums.push(Sum { start, terms, scale });
        }
        let full_pace = start.map_or(1.0, |_| TRAINED_PACE);
        Parameters { family, parameters, sums, steps: 0, full_pace }
    }

    /// A block as the engine would have it.
    #[inline(always)]
    fn integers(&self, sum: &Sum) -> Block<f32> {
        let mut total = sum.start;
        for &term in &sum.terms {
            add_block(&mut total, self.parameters[term].value);
        }
        for weight in &mut total {
            *weight = (*weight * sum.scale).round_ties_even().clamp(-LARGEST, LARGEST);
        }
        total
    }

    /// Writes every weight, rounded as in the file, so that training allows for the rounding.
    #[inline(always)]
    pub fn add_up(&self, weights: &mut [Vector]) {
        for (nth, sum) in self.sums.iter().enumerate() {
            let (mut rounded, unit) = (self.integers(sum), sum.scale.recip());
            for weight in &mut rounded {
                *weight *= unit;
            }
            *block_mut(weights, nth) = rounded;
        }
    }

    pub fn network(&self) -> Network {
        Network::from_fn(self.family, |nth| {
            self.integers(&self.sums[nth]).map(|weight| weight as i16)
        })
    }

    /// Takes a step of `pace` times the full size, given the derivative for each weight.
    #[inline(always)]
    pub fn step(&mut self, slopes: &[Vector], pace: f32) {
        for (nth, sum) in self.sums.iter().enumerate() {
            for &term in &sum.terms {
                add_block(&mut self.parameters[term].gradient, *block(slopes, nth));
            }
        }
        self.steps += 1;
        let pace = pace * self.full_pace;
        let [momentum_bias, variance_bias] =
            [MOMENTUM_DECAY, VARIANCE_DECAY].map(|decay| 1.0 - decay.powi(self.steps));
        let unbiased = variance_bias.sqrt() / momentum_bias;
        for p in &mut self.parameters {
            let (stride, kept) = (pace * p.rate * unbiased, 1.0 - pace * p.rate * p.decay);
            for lane in 0..LANES {
                let gradient = std::mem::take(&mut p.gradient[lane]);
                p.momentum[lane] += (1.0 - MOMENTUM_DECAY) * (gradient + TRACE - p.momentum[lane]);
                p.variance[lane] +=
                    (1.0 - VARIANCE_DECAY) * (gradient * gradient + TRACE - p.variance[lane]);
                p.value[lane] = kept * p.value[lane]
                    - stride * p.momentum[lane] / (p.variance[lane].sqrt() + DAMPING);
            }
        }
    }
}

fn binary_places(role: Role) -> u32 {
    match role {
        Role::Features => bits::FEATURE,
        Role::Gates => bits::GATE,
        Role::Zones | Role::Head(Part::First | Part::FirstZones | Part::Second) => bits::LAYER,
        Role::Head(Part::Focus | Part::Correction) => bits::LAYER,
        Role::Head(Part::FocusBias | Part::FocusOutputs) => bits::HIDDEN,
        Role::Head(Part::Threats | Part::Stages | Part::SecondBias | Part::Value) => bits::HIDDEN,
        Role::Head(Part::Maker | Part::ZoneMaker) => bits::MAKER,
        Role::Head(Part::MoveBias | Part::Offsets) => bits::MOVE,
    }
}

/// The mean and the spread of a random term.
fn first_guess(role: Role) -> (f32, f32) {
    match role {
        Role::Features => (0.0, 0.07),
        Role::Gates => (0.04, 0.14),
        Role::Zones => (0.02, 0.2),
        Role::Head(Part::First) => (0.0, 0.12),
        Role::Head(Part::FirstZones) => (0.0, 0.06),
        Role::Head(Part::Second | Part::SecondBias) => (0.0, 0.25),
        Role::Head(Part::Threats) => (0.03, 0.0),
        Role::Head(Part::Value | Part::Maker | Part::MoveBias) => (0.0, 0.04),
        Role::Head(Part::Focus) => (0.0, 0.2),
        Role::Head(Part::Correction) => (0.0, 0.12),
        Role::Head(Part::FocusBias | Part::FocusOutputs) => (0.0, 0.0),
        Role::Head(Part::Stages | Part::ZoneMaker | Part::Offsets) => (0.0, 0.0),
    }
}
