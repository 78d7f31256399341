//! The results of earlier searches, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{tuning::PLY, value};
use crate::board::Cell;

/// Four entries share half a cache line.
const BUCKET: usize = 4;
const DEPTH_STEP: i32 = PLY / 4;
const AGES: u8 = 16;
const KEY_BITS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub best: Cell,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Record {
    /// Whether its value lies on a known side of `threshold`.
    #[inline]
    pub fn decides(&self, threshold: i32) -> bool {
        self.bound != if self.value >= threshold { Bound::Upper } else { Bound::Lower }
    }

    #[inline]
    pub fn is_as_deep_as(&self, depth: i32) -> bool {
        self.depth / DEPTH_STEP >= depth / DEPTH_STEP
    }
}

/// One word, so that no thread sees half of another's write. From the lowest bit: 24 of the key,
/// 4 of age, 2 of bound, 9 of depth, 9 of move and 16 of value.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    #[inline]
    fn new(hash: u64, age: u8, record: Record) -> Packed {
        let depth = (record.depth / DEPTH_STEP).clamp(0, 511) as u64;
        Packed(
            (hash % (1 << KEY_BITS))
                | u64::from(age) << 24
                | (record.bound as u64) << 28
                | depth << 30
                | (record.best.index() as u64) << 39
                | u64::from(record.value as u16) << 48,
        )
    }

    #[inline]
    fn matches(self, hash: u64) -> bool {
        (self.0 ^ hash).is_multiple_of(1 << KEY_BITS) && self.0 != 0
    }

    #[inline]
    fn age(self) -> u8 {
        (self.0 >> 24) as u8 % AGES
    }

    #[inline]
    fn record(self) -> Record {
        Record {
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact]
                [(self.0 >> 28) as usize % 4],
            depth: (self.0 >> 30 & 511) as i32 * DEPTH_STEP,
            best: Cell((self.0 >> 39 & 511) as u16),
            value: i32::from((self.0 >> 48) as i16),
        }
    }
}

pub(crate) struct HashTable {
    words: Vec<AtomicU64>,
    /// The first word that is aligned to a bucket.
    start: usize,
    buckets: usize,
    age: u8,
}

impl HashTable {
    /// A table of at most `bytes`, or a smaller one if the system has not that much to give. The
    /// system zeroes its pages as they are first used, so a large table is no slower to make.
    pub fn new(bytes: usize) -> HashTable {
        let mut buckets = (bytes / (BUCKET * size_of::<AtomicU64>())).max(2) - 1;
        let words: Vec<AtomicU64> = loop {
            match bytemuck::allocation::try_zeroed_vec((buckets + 1) * BUCKET) {
                Ok(words) => break words,
                Err(()) => buckets = buckets.div_ceil(2),
            }
        };
        prefer_huge_pages(&words);
        let start = (words.as_ptr().addr() / size_of::<AtomicU64>()).wrapping_neg() % BUCKET;
        HashTable { words, start, buckets, age: 0 }
    }

    /// Marks everything stored so far as older than what follows.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let nth = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        &self.words[self.start + nth * BUCKET..][..BUCKET]
    }

    /// Starts loading a position's bucket, so that it arrives while its move is being made.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index::prefetch_index(self.bucket(hash), 0);
    }

    /// Wins are stored as a distance from their own node, which is `ply` stones from the root.
    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Record> {
        let mut entries = self.bucket(hash).iter().map(|word| Packed(word.load(Relaxed)));
        let record = entries.find(|entry| entry.matches(hash))?.record();
        Some(Record { value: value::delayed(record.value, ply as i32), ..record })
    }

    #[inline]
    pub fn store(&self, hash: u64, ply: usize, mut record: Record) {
        record.value = value::delayed(record.value, -(ply as i32));
        let bucket = self.bucket(hash);
        let (mut victim, mut least_worth) = (&bucket[0], i32::MAX);
        for word in bucket {
            let entry = Packed(word.load(Relaxed));
            let old = entry.record();
            let staleness = i32::from(self.age.wrapping_sub(entry.age()) % AGES);
            if entry.matches(hash) {
                let is_much_shallower = record.depth + 3 * PLY < old.depth && staleness == 0;
                if is_much_shallower
                    && record.bound != Bound::Exact
                    && !value::is_decisive(record.value)
                {
                    return;
                }
                if record.best == Cell::NONE {
                    record.best = old.best;
                }
                victim = word;
                break;
            }
            let worth = if entry.0 == 0 { i32::MIN } else { old.depth - 4 * PLY * staleness };
            if worth < least_worth {
                (victim, least_worth) = (word, worth);
            }
        }
        victim.store(Packed::new(hash, self.age, record).0, Relaxed);
    }
}

/// Probes land all over the table, and with small pages nearly each one misses the address cache.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(words: &[AtomicU64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE / size_of::<AtomicU64>();
    if let Some(aligned) = words.get(skipped..) {
        // SAFETY: the range is memory that `words` owns, and this advice never changes its contents.
        unsafe {
            libc::madvise(
                aligned.as_ptr().cast_mut().cast(),
                size_of_val(aligned),
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_words: &[AtomicU64]) {}
