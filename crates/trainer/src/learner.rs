//! What the tables and the network have in common as pupils.

use std::fmt;

use wuzi_engine::training::Features;
use wuzi_rules::{Game, Point};

use super::Samples;

/// Weights that are being fitted to self-play games.
pub trait Learner: Sized {
    /// What it keeps of one position.
    type Sample;
    /// How much of a position's target comes from what followed it, rather than from its own score.
    const HINDSIGHT: f32;

    /// The lesson of a position, if it has one. `result` is what the side to move should expect,
    /// and `best` is the search's choice, if that is worth learning.
    fn sample(
        features: &mut Features,
        game: &Game,
        result: f32,
        best: Option<Point>,
    ) -> Option<Self::Sample>;

    /// Goes over the training positions, and tells `progress` the share of that which is done.
    /// The steps shrink to nothing by the end of the last pass.
    fn pass(&mut self, samples: &mut Samples<Self>, pass: Pass, progress: &mut dyn FnMut(f32));

    /// The losses on the games that were held out; zero if there are none.
    fn held_out_losses(&mut self, samples: &Samples<Self>) -> Losses;

    /// The file of the weights as they stand.
    fn to_bytes(&self) -> Vec<u8>;
}

/// One of `total` passes over the positions, with `earlier` ones before it.
#[derive(Clone, Copy)]
pub struct Pass {
    pub earlier: u32,
    pub total: u32,
}

impl Pass {
    /// The share of the whole training that is done once this share of the pass is.
    pub(crate) fn done(self, share: f32) -> f32 {
        (self.earlier as f32 + share) / self.total as f32
    }
}

/// Mean cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// Of the evaluation against the expected result.
    pub value: f64,
    /// Of the move ordering against the search's choice.
    pub policy: f64,
}

impl Losses {
    /// The means of those value losses and ordering losses that there are.
    pub(crate) fn mean(each: impl Iterator<Item = [Option<f32>; 2]>) -> Losses {
        let (mut sums, mut counts) = ([0.0; 2], [0.0_f64; 2]);
        for (kind, loss) in each.flat_map(|losses| losses.into_iter().enumerate()) {
            sums[kind] += f64::from(loss.unwrap_or_default());
            counts[kind] += f64::from(loss.is_some());
        }
        Losses { value: sums[0] / counts[0].max(1.0), policy: sums[1] / counts[1].max(1.0) }
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "held-out loss {:.4} value, {:.4} ordering", self.value, self.policy)
    }
}

/// The loss of these log odds against the expected `result`, and its derivative.
pub(crate) fn logistic_loss(log_odds: f32, result: f32) -> (f32, f32) {
    let log_odds = log_odds.clamp(-30.0, 30.0);
    (log_odds.exp().ln_1p() - result * log_odds, 1.0 / (1.0 + (-log_odds).exp()) - result)
}

/// The loss of these scores when number `chosen` is right. Each is replaced by its derivative.
pub(crate) fn softmax_loss(scores: &mut [f32], chosen: usize) -> f32 {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let shortfall = top - scores[chosen];
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    scores[chosen] -= 1.0;
    sum.ln() + shortfall
}
