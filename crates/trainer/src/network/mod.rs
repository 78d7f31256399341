//! Trains a network on the games of all its rules at once.

mod calculation;
mod optimiser;
mod parameters;
#[cfg(test)]
mod tests;
mod vector;

use std::{collections::BTreeMap, fs, ops::Range, path::Path};

use anyhow::{Context, Result};
use fastrand::Rng;
use wuzi_engine::{
    Network,
    training::{
        Features,
        network::{
            Family, HEAD_VECTORS, Inputs, LANES, Position, ROW_BLOCKS, Rows, WIDTH, head_block,
            side, zone_block,
        },
    },
    with_best_instructions,
};
use wuzi_rules::{Color, Game, Point, Rule};

use self::{
    calculation::{Activity, Calculation, Model},
    parameters::Parameters,
    vector::{Vector, add_block, block, block_mut},
};
use super::{
    Learner, Losses, Pass, Samples,
    learner::{logistic_loss, softmax_loss},
};

const BATCH: usize = 384;
/// How much the ordering's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.15;
/// And the loss of the rough value, which the search makes do with far from its window.
const ROUGH_WEIGHT: f32 = 0.3;
/// A move that is less likely than this teaches too little to be worth the time.
const LEAST_CHANCE: f32 = 3e-4;
/// The steps grow to their full size over this share of the training.
const WARM_UP: f32 = 0.02;

pub fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(&fs::read(path)?)?);
    read().with_context(|| path.display().to_string())
}

pub struct Sample {
    position: Position,
    seat: Seat,
    result: f32,
    best: Option<Point>,
}

/// The positions of a batch have this in common, so that one [`Model`] serves them all.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Seat {
    rule: Rule,
    mover: Color,
    stones_left: u8,
}

impl Seat {
    fn of(game: &Game) -> Seat {
        Seat { rule: game.variant().rule(), mover: game.to_move(), stones_left: game.stones_left() }
    }

    /// Its head's place among a network's vectors.
    fn head(self) -> Range<usize> {
        let start = head_block(side(self.rule, self.mover, self.stones_left)) / 2;
        start..start + HEAD_VECTORS
    }

    /// Calls `link` with each block of a model's rows and a block of weights that adds to it.
    #[inline(always)]
    fn for_each_link(self, mut link: impl FnMut(usize, usize)) {
        for (row, sources) in Rows::of(self.rule).sources().iter().enumerate() {
            for view in 0..2 {
                for source in sources[view ^ self.mover.index()] {
                    // The gates for reading are the sum of the last two blocks.
                    for (vector, step) in [(0, 0), (1, 1), (2, 1), (2, 2)] {
                        link(2 * (ROW_BLOCKS * row + vector) + view, source + step);
                    }
                }
            }
        }
    }
}

/// Each block of a model's zones, with the block of weights that it is. Both views have the same.
fn zone_links() -> impl Iterator<Item = (usize, usize)> {
    (0..2 * WIDTH).map(|block| (block, zone_block((block / 2) ^ (block % 2 * LANES))))
}

pub struct NetworkTrainer {
    parameters: Parameters,
    /// Every weight, or every weight's derivative.
    blocks: Vec<Vector>,
    model: Model,
    slopes: Model,
    inputs: Inputs,
    calculation: Box<Calculation>,
    rng: Rng,
}

impl NetworkTrainer {
    /// Begins from random weights.
    pub fn afresh(family: Family, seed: u64) -> NetworkTrainer {
        NetworkTrainer::new(family, None, seed)
    }

    pub fn resume(start: &Network, seed: u64) -> NetworkTrainer {
        NetworkTrainer::new(start.family(), Some(start), seed)
    }

    fn new(family: Family, start: Option<&Network>, seed: u64) -> NetworkTrainer {
        let mut rng = Rng::with_seed(seed);
        NetworkTrainer {
            parameters: Parameters::new(family, start, &mut rng),
            blocks: vec![Vector::ZERO; family.blocks() / 2],
            model: Model::default(),
            slopes: Model::default(),
            inputs: Inputs::default(),
            calculation: Box::default(),
            rng,
        }
    }

    pub fn network(&self) -> Network {
        self.parameters.network()
    }

    /// Lays out the present weights for `seat`, and clears their derivatives.
    fn sit_at(&mut self, seat: Seat) {
        for model in [&mut self.model, &mut self.slopes] {
            model.rows.clear();
            model.rows.resize(Rows::of(seat.rule).sources().len(), [Vector::ZERO; ROW_BLOCKS]);
            model.zones = vec![Vector::ZERO; WIDTH];
            model.head = vec![Vector::ZERO; HEAD_VECTORS];
        }
        with_best_instructions(
            #[inline(always)]
            || {
                self.parameters.add_up(&mut self.blocks);
                let rows = self.model.rows.as_flattened_mut();
                seat.for_each_link(|to, from| {
                    add_block(block_mut(rows, to), *block(&self.blocks, from));
                });
            },
        );
        for (to, from) in zone_links() {
            *block_mut(&mut self.model.zones, to) = *block(&self.blocks, from);
        }
        self.model.head.copy_from_slice(&self.blocks[seat.head()]);
        self.calculation.prepare(&self.model);
    }

    /// The sample's losses in value and ordering. If `learns`, their derivatives are noted.
    fn study(&mut self, sample: &Sample, learns: bool) -> [Option<f32>; 2] {
        let NetworkTrainer { model, slopes, inputs, calculation, .. } = self;
        sample.position.read(inputs);
        let best = inputs.moves.iter().position(|input| Some(input.point) == sample.best);
        let best = best.filter(|_| inputs.moves.len() > 1);
        if best.is_none() && learns {
            inputs.moves.clear();
        }
        with_best_instructions(
            #[inline(always)]
            || {
                calculation.forward(model, inputs);
                let (value_loss, value_slope) = logistic_loss(calculation.value, sample.result);
                let policy_loss = best.map(|best| softmax_loss(&mut calculation.scores, best));
                if learns {
                    best.inspect(|&best| weigh_policy_slopes(&mut calculation.scores, best));
                    let rough_slope =
                        ROUGH_WEIGHT * logistic_loss(calculation.rough_value, sample.result).1;
                    calculation.backward(model, inputs, [value_slope, rough_slope], slopes);
                }
                [Some(value_loss), policy_loss]
            },
        )
    }

    fn learn(&mut self, batch: &[&Sample], pace: f32) {
        let seat = batch[0].seat;
        self.sit_at(seat);
        let mut activity = Activity::default();
        for sample in batch {
            self.study(sample, true);
            activity.note(&self.calculation);
        }
        activity.revive(&mut self.slopes);
        self.blocks.fill(Vector::ZERO);
        self.blocks[seat.head()].copy_from_slice(&self.slopes.head);
        for (from, to) in zone_links() {
            add_block(block_mut(&mut self.blocks, to), *block(&self.slopes.zones, from));
        }
        with_best_instructions(
            #[inline(always)]
            || {
                let rows = self.slopes.rows.as_flattened();
                seat.for_each_link(|from, to| {
                    add_block(block_mut(&mut self.blocks, to), *block(rows, from));
                });
                self.parameters.step(&self.blocks, pace);
            },
        );
    }
}

/// Drops the unlikely moves' derivatives. The rest must still add up to nothing, or the optimiser
/// would raise every score without end.
#[inline(always)]
fn weigh_policy_slopes(slopes: &mut [f32], best: usize) {
    for slope in &mut *slopes {
        *slope *= if *slope < LEAST_CHANCE { 0.0 } else { POLICY_WEIGHT };
    }
    slopes[best] = -slopes.iter().sum::<f32>();
}

fn by_seat(samples: &[Sample]) -> Vec<Vec<&Sample>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for sample in samples {
        let Seat { rule, mover, stones_left } = sample.seat;
        groups.entry((rule as usize, mover, stones_left)).or_default().push(sample);
    }
    groups.into_values().collect()
}

impl Learner for NetworkTrainer {
    type Sample = Sample;
    const HINDSIGHT: f32 = 0.88;

    fn sample(
        features: &mut Features,
        game: &Game,
        result: f32,
        best: Option<Point>,
    ) -> Option<Sample> {
        Some(Sample { position: features.position(game)?, seat: Seat::of(game), result, best })
    }

    fn pass(&mut self, samples: &mut Samples<Self>, pass: Pass, progress: &mut dyn FnMut(f32)) {
        self.rng.shuffle(&mut samples.training);
        let groups = by_seat(&samples.training);
        let mut batches: Vec<_> = groups.iter().flat_map(|group| group.chunks(BATCH)).collect();
        self.rng.shuffle(&mut batches);
        for (nth, batch) in batches.iter().enumerate() {
            let share = (nth as f32 + 0.5) / batches.len() as f32;
            let done = pass.done(share);
            self.learn(batch, (done / WARM_UP).min(1.0 - done));
            progress(share);
        }
    }

    fn held_out_losses(&mut self, samples: &Samples<Self>) -> Losses {
        let mut losses = Vec::new();
        for group in by_seat(&samples.held_out) {
            self.sit_at(group[0].seat);
            losses.extend(group.iter().map(|sample| self.study(sample, false)));
        }
        Losses::mean(losses.into_iter())
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.network().to_bytes()
    }
}
