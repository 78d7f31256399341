//! Arithmetic on many 16-bit numbers at once. It wraps on overflow, so taking away what was added
//! always restores a sum.

use std::array::from_fn;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::layout::{Block, LANES, WIDTH};

/// A block for each of two views, or one layer, in registers.
pub(super) type Vector<S> = i16x32<S>;

/// The same in memory, where it fills one cache line.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Stored(pub [i16; WIDTH]);

impl Stored {
    pub const ZERO: Stored = Stored([0; WIDTH]);

    pub fn from_blocks(blocks: [Block<i16>; 2]) -> Stored {
        Stored(bytemuck::cast(blocks))
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: Vector<S>) -> Stored {
        Stored(vector.to_array())
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    /// Two neighbouring lanes, all along a vector.
    #[inline(always)]
    pub fn repeat_pair<S: Simd>(&self, simd: S, nth: usize) -> Vector<S> {
        let pairs: &[i32; WIDTH / 2] = bytemuck::cast_ref(self);
        i32x16::splat(simd, pairs[nth]).bitcast()
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, term: Vector<S>) {
        *self = Stored::of(self.load(term.simd) + term);
    }
}

/// The weights from one vector to another. Those of two inputs lie side by side, since one
/// instruction multiplies and adds such a pair.
pub(super) struct Matrix([[Stored; 2]; WIDTH / 2]);

/// A vector's worth of wider sums.
pub(super) type Sums<S> = [i32x16<S>; 2];

impl Matrix {
    /// `weight` is given the input's lane and the output's.
    pub fn from_fn(weight: impl Fn(usize, usize) -> i16) -> Matrix {
        let half = |pair: usize, first_output: usize| {
            Stored(from_fn(|lane| weight(2 * pair + lane % 2, first_output + lane / 2)))
        };
        Matrix(from_fn(|pair| [half(pair, 0), half(pair, LANES)]))
    }

    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, input: &Stored) -> Sums<S> {
        let mut sums = [[i32x16::splat(simd, 0); 2]];
        self.add_times(simd, [input], &mut sums);
        sums[0]
    }

    /// Adds its product with each input to that input's sums.
    #[inline(always)]
    pub fn add_times<S: Simd, const N: usize>(
        &self,
        simd: S,
        inputs: [&Stored; N],
        sums: &mut [Sums<S>; N],
    ) {
        for (nth, weights) in self.0.iter().enumerate() {
            for (input, [low, high]) in inputs.iter().zip(&mut *sums) {
                let pair = input.repeat_pair(simd, nth);
                *low += pair.pairwise_dot_product(weights[0].load(simd));
                *high += pair.pairwise_dot_product(weights[1].load(simd));
            }
        }
    }
}

#[inline(always)]
pub(super) fn plus<S: Simd>(a: Sums<S>, b: Sums<S>) -> Sums<S> {
    [a[0] + b[0], a[1] + b[1]]
}

/// Drops `bits` binary places, and saturates.
#[inline(always)]
pub(super) fn narrow<S: Simd>([low, high]: Sums<S>, bits: u32) -> Vector<S> {
    (low >> bits).saturating_narrow(high >> bits)
}
