//! Which of the network's weights are alike.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use crate::{
    network::{
        layout::*,
        windows::{Code, OURS, THEIRS, each_window},
    },
    pattern::Shape,
};

/// What a block of weights is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The features of a window, or of its shapes.
    Features,
    /// Their gates.
    Gates,
    /// What is added to those for reading a line.
    ReadingGates,
    /// The zones' layer.
    Zones,
    Head(Part),
}

/// A block of weights, for a trainer.
#[derive(Clone)]
pub struct Kinship {
    pub role: Role,
    /// Names the terms that it has in common with similar blocks, which keep it sane if it is
    /// rarely seen. Only equality has any meaning.
    pub general: Vec<u64>,
    /// The same for terms that only tell sides, or kinds of line, apart. They start from zero.
    pub special: Vec<u64>,
}

/// One for each block.
pub fn kinships(family: Family) -> Vec<Kinship> {
    let mut all = BTreeMap::new();
    let mut relate = |block: usize, role: Role, general: &[u64], special: &[u64]| {
        let named = |terms: &[u64]| terms.iter().map(|term| name((role, term))).collect();
        all.insert(block, Kinship { role, general: named(general), special: named(special) });
    };
    let mut relate_row = |block: usize, general: &[u64], kind: usize| {
        let special = [0, 1].map(|who| name((general[who], kind)));
        for (step, role) in
            [Role::Features, Role::Gates, Role::ReadingGates].into_iter().enumerate()
        {
            relate(block + step, role, general, &special);
        }
    };
    for (number, halves) in each_window().enumerate() {
        let general = [OURS, THEIRS].map(|stone| name((stone, arms(halves, stone))));
        for diagonal in [false, true] {
            relate_row(window_block(diagonal, number), &general, diagonal.into());
        }
    }
    let sides = 0..family.sides();
    for (side, pair) in sides.clone().flat_map(|s| (0..Shape::COUNT.pow(2)).map(move |p| (s, p))) {
        let [ours, theirs] = [pair / Shape::COUNT, pair % Shape::COUNT];
        let general = [name(("ours", ours)), name(("theirs", theirs)), name(("both", pair))];
        relate_row(shapes_block(side, ours, theirs), &general, side);
    }
    (0..WIDTH).for_each(|feature| relate(zone_block(feature), Role::Zones, &[name(feature)], &[]));
    for (side, part) in sides.flat_map(|side| Part::ALL.map(|part| (side, part))) {
        for nth in 0..2 * part.length() {
            let (block, role) = (head_block(side) + 2 * part.start() + nth, Role::Head(part));
            if part == Part::Threats {
                let bank = nth / (2 * 2 * THREAT_SETS);
                relate(block, role, &threat_terms(nth), &[name((side, bank, nth % 2))]);
            } else {
                relate(block, role, &[name(nth)], &[]);
            }
        }
    }
    all.into_values().collect()
}

/// A term for each kind of threat in a set, and one that every set has.
fn threat_terms(block: usize) -> Vec<u64> {
    let (row, column) = (block / 2, block % 2);
    let (who, set) = (row / THREAT_SETS, row % THREAT_SETS + THREAT_SETS);
    let kinds = (0..=THREAT_SETS.ilog2()).filter(|kind| set >> kind & 1 != 0);
    kinds.map(|kind| name((who, kind, column))).collect()
}

/// The cells on each side that the owner of `stone` can use, the same in a mirror.
fn arms(halves: [&[Code]; 2], stone: Code) -> [&[Code]; 2] {
    let mut arms = halves
        .map(|half| &half[..half.iter().take_while(|&&code| code == 0 || code == stone).count()]);
    arms.sort();
    arms
}

fn name(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}
