//! Fits the evaluation by logistic regression and the move ordering by softmax, with Adam.
//!
//! Each weight is its starting value, plus terms shared with similar weights, plus a remainder of
//! its own. The remainder is penalised most, so a rare weight follows its relatives.

use std::collections::HashMap;

use fastrand::Rng;
use wuzi_engine::training::{
    Features,
    tables::{MoveFeatures, POLICY_SCALE, VALUE_SCALE, Weights, is_value_weight, shared_terms},
};
use wuzi_rules::{Game, Point};

use super::{
    Learner, Losses, Pass, Samples,
    learner::{logistic_loss, softmax_loss},
};

const BATCH: usize = 2048;
const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Keeps a parameter that has hardly been seen from taking full-sized steps.
const DAMPING: f32 = 1e-5;
/// A shared term is penalised this much less than a remainder.
const SHARED_PENALTY: f32 = 0.15;

/// How one kind of weight is fitted, in units of log odds.
struct Schedule {
    scale: f32,
    rate: f32,
    penalty: f32,
}

const VALUE: Schedule = Schedule { scale: VALUE_SCALE, rate: 0.002, penalty: 60.0 };
const POLICY: Schedule = Schedule { scale: POLICY_SCALE, rate: 0.02, penalty: 12.0 };

fn schedule(weight: usize) -> &'static Schedule {
    if is_value_weight(weight) { &VALUE } else { &POLICY }
}

#[derive(Default)]
struct Parameter {
    value: f32,
    gradient: f32,
    momentum: f32,
    variance: f32,
    rate: f32,
    penalty: f32,
}

pub struct Sample {
    /// The evaluation's weights, and the result to expect for the side to move.
    value: Option<(Box<[u16]>, f32)>,
    /// Each move's ordering weights, the search's choice first; empty if there is no lesson.
    moves: Box<[MoveFeatures]>,
}

pub struct TableFit {
    start: Weights,
    parameters: Vec<Parameter>,
    /// The parameters that each weight adds up.
    sums: Vec<Vec<usize>>,
    /// The weights as they stand, in log odds.
    current: Vec<f32>,
    steps: i32,
    rng: Rng,
}

impl TableFit {
    /// Begins from `start`, which the penalties also pull back to.
    pub fn new(start: Weights, seed: u64) -> TableFit {
        let mut parameters = Vec::new();
        let mut numbers = HashMap::new();
        let mut sums = Vec::new();
        for (weight, terms) in shared_terms(start.rule()).into_iter().enumerate() {
            let Schedule { rate, penalty, .. } = *schedule(weight);
            let mut add = |penalty| {
                parameters.push(Parameter { rate, penalty, ..Parameter::default() });
                parameters.len() - 1
            };
            let mut sum = vec![add(penalty)];
            for term in terms {
                sum.push(*numbers.entry(term).or_insert_with(|| add(penalty * SHARED_PENALTY)));
            }
            sums.push(sum);
        }
        let mut fit = TableFit {
            start,
            parameters,
            sums,
            current: Vec::new(),
            steps: 0,
            rng: Rng::with_seed(seed),
        };
        fit.add_up();
        fit
    }

    fn add_up(&mut self) {
        let weights = self.start.values().iter().zip(&self.sums).enumerate();
        let totals = weights.map(|(weight, (&start, sum))| {
            f32::from(start) / schedule(weight).scale
                + sum.iter().map(|&p| self.parameters[p].value).sum::<f32>()
        });
        self.current = totals.collect();
    }

    fn step(&mut self, pace: f32, positions: f32) {
        self.steps += 1;
        let [momentum_bias, variance_bias] =
            [MOMENTUM_DECAY, VARIANCE_DECAY].map(|d| 1.0 - d.powi(self.steps));
        for p in self.parameters.iter_mut().filter(|p| p.gradient != 0.0 || p.value != 0.0) {
            let gradient = std::mem::take(&mut p.gradient) + p.penalty * p.value / positions;
            p.momentum += (1.0 - MOMENTUM_DECAY) * (gradient - p.momentum);
            p.variance += (1.0 - VARIANCE_DECAY) * (gradient * gradient - p.variance);
            p.value -= pace * p.rate * p.momentum
                / momentum_bias
                / ((p.variance / variance_bias).sqrt() + DAMPING);
        }
        self.add_up();
    }

    fn total(&self, weights: &[u16]) -> f32 {
        weights.iter().map(|&weight| self.current[usize::from(weight)]).sum()
    }

    /// The sample's loss, if it has a value. `slope` is told the derivative for each weight.
    fn value_loss(&self, sample: &Sample, slope: &mut impl FnMut(u16, f32)) -> Option<f32> {
        let (weights, target) = sample.value.as_ref()?;
        let (loss, derivative) = logistic_loss(self.total(weights), *target);
        weights.iter().for_each(|&weight| slope(weight, derivative));
        Some(loss)
    }

    fn policy_loss(&self, sample: &Sample, slope: &mut impl FnMut(u16, f32)) -> Option<f32> {
        let mut scores: Vec<f32> = sample.moves.iter().map(|weights| self.total(weights)).collect();
        let loss = (!scores.is_empty()).then(|| softmax_loss(&mut scores, 0))?;
        for (weights, derivative) in sample.moves.iter().zip(scores) {
            weights.iter().for_each(|&weight| slope(weight, derivative));
        }
        Some(loss)
    }
}

impl Learner for TableFit {
    type Sample = Sample;
    const HINDSIGHT: f32 = 0.7;

    fn sample(
        features: &mut Features,
        _: &Game,
        result: f32,
        best: Option<Point>,
    ) -> Option<Sample> {
        let value = features.value().map(|weights| (weights.into(), result));
        let mut moves = features.moves();
        match moves.iter().position(|&(point, _)| Some(point) == best) {
            Some(place) if moves.len() > 1 => moves.swap(0, place),
            _ => moves.clear(),
        }
        let moves: Box<[_]> = moves.iter().map(|&(_, features)| features).collect();
        (value.is_some() || !moves.is_empty()).then_some(Sample { value, moves })
    }

    fn pass(&mut self, samples: &mut Samples<Self>, pass: Pass, progress: &mut dyn FnMut(f32)) {
        self.rng.shuffle(&mut samples.training);
        let (count, batches) = (samples.training.len() as f32, samples.training.chunks(BATCH));
        let per_pass = batches.len() as f32;
        for (nth, batch) in batches.enumerate() {
            let mut gradient = vec![0.0; self.current.len()];
            for sample in batch {
                let mut note = |weight: u16, slope: f32| gradient[usize::from(weight)] += slope;
                self.value_loss(sample, &mut note);
                self.policy_loss(sample, &mut note);
            }
            for (slope, sum) in
                gradient.into_iter().zip(&self.sums).filter(|&(slope, _)| slope != 0.0)
            {
                sum.iter().for_each(|&p| self.parameters[p].gradient += slope / BATCH as f32);
            }
            self.step(1.0 - pass.done(nth as f32 / per_pass), count);
            progress(nth as f32 / per_pass);
        }
    }

    fn held_out_losses(&mut self, samples: &Samples<Self>) -> Losses {
        Losses::mean(samples.held_out.iter().map(|sample| {
            [self.value_loss(sample, &mut |_, _| ()), self.policy_loss(sample, &mut |_, _| ())]
        }))
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut weights = self.start.clone();
        for (index, (weight, logit)) in
            weights.values_mut().iter_mut().zip(&self.current).enumerate()
        {
            *weight = (logit * schedule(index).scale).round() as i16;
        }
        weights.to_bytes()
    }
}
