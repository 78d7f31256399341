//! What the solver knows about positions. Unlike the search's table it keeps whole 64-bit keys,
//! since a proof must not rest on two positions being confused.

use crate::board::Cell;

const BUCKET: usize = 4;

/// A proved win for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    /// The attacker's winning move or the defender's longest; none if no defence had to be tried.
    pub best: Cell,
    /// Both sides' stones up to the end.
    pub stones: u16,
}

impl Proof {
    /// The proof of the position one move earlier, where `cell` led to this one.
    pub fn reached_by(self, cell: Cell) -> Proof {
        Proof { best: cell, stones: self.stones + 1 }
    }

    pub fn longer(self, other: Proof) -> Proof {
        if other.stones > self.stones { other } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Proved(Proof),
    /// Estimates of the work left to prove the win, and to refute it.
    Open {
        proof: u32,
        disproof: u32,
    },
    /// There is no win by threats alone. There may be one with a quiet move.
    Refuted,
}

impl Status {
    pub fn proof(self) -> Option<Proof> {
        if let Status::Proved(proof) = self { Some(proof) } else { None }
    }
}

/// The key, then the status packed so that a zeroed table is an empty one.
type Slot = [u64; 2];

/// The largest number that [`Status::Open`] can store.
pub(super) const MAX_NUMBER: u32 = (1 << 27) - 1;

pub(crate) struct ProofTable {
    buckets: Vec<[Slot; BUCKET]>,
    age: u8,
}

impl ProofTable {
    pub fn new(bytes: usize) -> ProofTable {
        let count = (bytes / size_of::<[Slot; BUCKET]>()).max(1);
        ProofTable { buckets: bytemuck::zeroed_vec(count), age: 0 }
    }

    /// Marks everything stored so far as the first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub(super) fn probe(&self, key: u64) -> Option<Status> {
        let [_, word] = self.buckets[self.index(key)].into_iter().find(|slot| slot[0] == key)?;
        unpack(word)
    }

    pub(super) fn store(&mut self, key: u64, status: Status) {
        let (index, age) = (self.index(key), self.age);
        let worth = |[stored, word]: &Slot| {
            let work = match unpack(*word) {
                None => 0,
                Some(Status::Refuted) => 16,
                Some(Status::Open { proof, disproof }) => proof.min(disproof),
                Some(Status::Proved(proof)) => MAX_NUMBER + u32::from(proof.stones),
            };
            (*stored != key, *word != 0, *word as u8 == age, work)
        };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(|slot| worth(slot)) {
            *slot = [key, pack(status, age)];
        }
    }
}

/// From the lowest bit: 8 of age, 2 of kind, and two numbers of 27.
fn pack(status: Status, age: u8) -> u64 {
    let (kind, first, second) = match status {
        Status::Proved(proof) => (1, proof.best.0.into(), proof.stones.into()),
        Status::Open { proof, disproof } => (2, proof.min(MAX_NUMBER), disproof.min(MAX_NUMBER)),
        Status::Refuted => (3, 0, 0),
    };
    u64::from(age) | kind << 8 | u64::from(first) << 10 | u64::from(second) << 37
}

fn unpack(word: u64) -> Option<Status> {
    let (first, second) = ((word >> 10) as u32 & MAX_NUMBER, (word >> 37) as u32);
    match word >> 8 & 3 {
        0 => None,
        1 => Some(Status::Proved(Proof { best: Cell(first as u16), stones: second as u16 })),
        2 => Some(Status::Open { proof: first, disproof: second }),
        _ => Some(Status::Refuted),
    }
}
