//! Two blocks of real numbers: both views of something, or one layer.

use std::{
    array::from_fn,
    ops::{Add, AddAssign, Mul},
};

use wuzi_engine::training::network::{Block, LANES, WIDTH};

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: Vector, operation: impl Fn(f32, f32) -> f32) -> Vector {
        for lane in 0..WIDTH {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, operation: impl Fn(f32) -> f32) -> Vector {
        self.zip(self, |value, _| operation(value))
    }

    /// Zero wherever `input` is not above `threshold`, as a rectifier's derivative is.
    #[inline(always)]
    pub fn where_above(self, input: Vector, threshold: f32) -> Vector {
        self.zip(input, |value, input| if input > threshold { value } else { 0.0 })
    }

    /// Drops all but `bits` binary places, as the engine's shifts do.
    #[inline(always)]
    pub fn floor_to(self, bits: u32) -> Vector {
        let scale = (1 << bits) as f32;
        (self * scale).map(f32::floor) * scale.recip()
    }

    #[inline(always)]
    pub fn lanes_above_zero(self) -> impl Iterator<Item = usize> {
        let mut lanes: u32 = (0..WIDTH).map(|lane| u32::from(self.0[lane] > 0.0) << lane).sum();
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
            lanes &= lanes.wrapping_sub(1);
            lane
        })
    }

    /// The sum of `vectors`, each times one of its lanes.
    #[inline(always)]
    pub fn blend(&self, vectors: &[Vector]) -> Vector {
        // Two sums, so that each addition need not wait for the one before.
        let [mut even, mut odd] = [Vector::ZERO; 2];
        for (vectors, lanes) in vectors.as_chunks::<2>().0.iter().zip(self.0.as_chunks::<2>().0) {
            even += vectors[0] * lanes[0];
            odd += vectors[1] * lanes[1];
        }
        even + odd
    }

    pub fn transposed(vectors: &[Vector]) -> [Vector; WIDTH] {
        from_fn(|lane| Vector(from_fn(|nth| vectors[nth].0[lane])))
    }

    /// Adds by halves, an order that vectorises.
    #[inline(always)]
    pub fn sum(self) -> f32 {
        let mut eights = [0.0; 8];
        for run in self.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                eights[lane] += run[lane];
            }
        }
        // Otherwise the compiler works back from the last addition, and takes two lanes at a time.
        let [a, b, c, d, e, f, g, h] = std::hint::black_box(eights);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

/// Block number `block` of a run of vectors.
#[inline(always)]
pub(super) fn block(vectors: &[Vector], block: usize) -> &Block<f32> {
    &vectors[block / 2].0.as_chunks().0[block % 2]
}

#[inline(always)]
pub(super) fn block_mut(vectors: &mut [Vector], block: usize) -> &mut Block<f32> {
    &mut vectors[block / 2].0.as_chunks_mut().0[block % 2]
}

#[inline(always)]
pub(super) fn add_block(sum: &mut Block<f32>, term: Block<f32>) {
    let mut total = *sum;
    for lane in 0..LANES {
        total[lane] += term[lane];
    }
    *sum = total;
}

impl Add for Vector {
    type Output = Vector;

    #[inline(always)]
    fn add(self, other: Vector) -> Vector {
        self.zip(other, f32::add)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Vector) {
        *self = *self + other;
    }
}

impl Mul for Vector {
    type Output = Vector;

    #[inline(always)]
    fn mul(self, other: Vector) -> Vector {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    #[inline(always)]
    fn mul(self, factor: f32) -> Vector {
        self.map(|value| value * factor)
    }
}
