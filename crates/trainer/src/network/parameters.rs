//! What the optimiser moves.
//!
//! Each block of weights is its starting value, plus terms shared with similar blocks, plus a
//! remainder of its own. The remainder decays fastest, so a rare block follows its relatives.

use std::collections::HashMap;

use fastrand::Rng;
use wuzi_engine::{
    Network,
    training::network::{Block, Family, LANES, Part, Role, WIDTH, bits, kinships, shapes_block},
};

use super::{
    optimiser::Sheet,
    vector::{Vector, add_block, block, block_mut},
};

/// Full-sized steps would shake a trained network out of what it knows.
const TRAINED_PACE: f32 = 0.4;
const SHARED_DECAY: f32 = 0.05;
const REMAINDER_DECAY: f32 = 2.0;
const LARGEST: f32 = i16::MAX as f32;

/// Which terms share a sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kin {
    Shared,
    /// The remainders of one side's head, or else of the blocks before the heads.
    Remainders(Option<usize>),
}

/// What a sheet is for, and its first values.
type Draft = ((Role, Kin), Vec<Block<f32>>);

#[derive(Clone, Copy)]
struct Term {
    sheet: usize,
    block: usize,
}

struct Sum {
    start: Block<f32>,
    terms: Vec<Term>,
    /// The integer that stands for 1.
    scale: f32,
}

pub(super) struct Parameters {
    family: Family,
    sheets: Vec<Sheet>,
    sums: Vec<Sum>,
    full_pace: f32,
}

impl Parameters {
    /// Begins from `start`, which the decay also pulls back to, or else from random weights.
    pub fn new(family: Family, start: Option<&Network>, rng: &mut Rng) -> Parameters {
        let (mut named, mut sums) = (HashMap::new(), Vec::new());
        let mut drafts: Vec<Draft> = Vec::new();
        let mut add = |key, value| {
            let sheet = drafts.iter().position(|draft| draft.0 == key).unwrap_or_else(|| {
                drafts.push((key, Vec::new()));
                drafts.len() - 1
            });
            drafts[sheet].1.push(value);
            Term { sheet, block: drafts[sheet].1.len() - 1 }
        };
        for (nth, kinship) in kinships(family).into_iter().enumerate() {
            let role = kinship.role;
            let side = (0..family.sides()).rfind(|&side| nth >= shapes_block(side, 0, 0));
            let start = start.map(|network| network.blocks()[nth]);
            // The units that an earlier format lacks would never learn from zero.
            let feeds_units = matches!(
                role,
                Role::Zones | Role::Head(Part::First | Part::Focus | Part::Correction)
            );
            let is_new = start.is_none_or(|block| feeds_units && block == [0; LANES]);
            let mut terms = vec![add((role, Kin::Remainders(side)), [0.0; LANES])];
            for (names, is_random) in [(kinship.general, is_new), (kinship.special, false)] {
                let (mean, spread) = if is_random { first_guess(role) } else { (0.0, 0.0) };
                let mut guess = || [0; LANES].map(|_| mean + spread * (2.0 * rng.f32() - 1.0));
                terms.extend(names.into_iter().map(|name| {
                    *named.entry(name).or_insert_with(|| add((role, Kin::Shared), guess()))
                }));
            }
            let scale = (1 << binary_places(role)) as f32;
            let start = start.unwrap_or_default().map(|weight| f32::from(weight) / scale);
            sums.push(Sum { start, terms, scale });
        }
        let full_pace = start.map_or(1.0, |_| TRAINED_PACE);
        let sheet = |((role, kin), values)| {
            let decay = if kin == Kin::Shared { SHARED_DECAY } else { REMAINDER_DECAY };
            Sheet::new(values, columns(role), rate(role, kin), decay)
        };
        Parameters { family, sheets: drafts.into_iter().map(sheet).collect(), sums, full_pace }
    }

    /// A block as the engine would have it.
    #[inline(always)]
    fn integers(&self, sum: &Sum) -> Block<f32> {
        let mut total = sum.start;
        for &term in &sum.terms {
            add_block(&mut total, self.sheets[term.sheet].values[term.block]);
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
                add_block(&mut self.sheets[term.sheet].gradient[term.block], *block(slopes, nth));
            }
        }
        for sheet in &mut self.sheets {
            sheet.step(pace * self.full_pace);
        }
    }
}

/// The size of a full step.
fn rate(role: Role, kin: Kin) -> f32 {
    let is_row = matches!(role, Role::Features | Role::Gates | Role::ReadingGates);
    match kin {
        Kin::Shared => 0.003,
        Kin::Remainders(_) if is_row => 0.001,
        Kin::Remainders(_) => 0.0003,
    }
}

/// The length of a row, if these blocks make up a layer.
fn columns(role: Role) -> Option<usize> {
    match role {
        Role::Zones => Some(LANES),
        Role::Head(Part::First | Part::Maker) => Some(2 * WIDTH),
        Role::Head(Part::FirstZones | Part::Second | Part::ZoneMaker) => Some(WIDTH),
        Role::Head(Part::Focus | Part::Correction | Part::Offsets) => Some(WIDTH),
        _ => None,
    }
}

fn binary_places(role: Role) -> u32 {
    match role {
        Role::Features => bits::FEATURE,
        Role::Gates | Role::ReadingGates => bits::GATE,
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
        Role::ReadingGates => (0.0, 0.0),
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
