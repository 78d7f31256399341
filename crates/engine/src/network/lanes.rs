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
        let mut sums = [i32x16::splat(simd, 0); 2];
        for (nth, weights) in self.0.iter().enumerate() {
            add_products(&mut sums, input.repeat_pair(simd, nth), weights);
        }
        sums
    }
}

/// The weights from two vectors to one, for use in a loop. Their number is hidden from the compiler,
/// which would otherwise unroll the product and copy every weight to the stack before that loop.
pub(super) struct WideMatrix(Vec<[Stored; 2]>);

impl WideMatrix {
    pub fn new(halves: [Matrix; 2]) -> WideMatrix {
        WideMatrix(halves.into_iter().flat_map(|half| half.0).collect())
    }

    /// Takes two inputs at a time, so that each weight is fetched half as often.
    #[inline(always)]
    pub fn times_both<S: Simd>(&self, simd: S, inputs: &[[Stored; 2]; 2]) -> [Sums<S>; 2] {
        let [ones, others]: &[[[i32; 4]; WIDTH / 4]; 2] = bytemuck::cast_ref(inputs);
        let mut sums = [[i32x16::splat(simd, 0); 2]; 2];
        for ((weights, one), other) in self.0.as_chunks::<4>().0.iter().zip(ones).zip(others) {
            for nth in 0..4 {
                for (sums, pairs) in sums.iter_mut().zip([one, other]) {
                    add_products(sums, i32x16::splat(simd, pairs[nth]).bitcast(), &weights[nth]);
                }
            }
        }
        sums
    }
}

#[inline(always)]
fn add_products<S: Simd>([low, high]: &mut Sums<S>, pair: Vector<S>, weights: &[Stored; 2]) {
    *low += pair.pairwise_dot_product(weights[0].load(pair.simd));
    *high += pair.pairwise_dot_product(weights[1].load(pair.simd));
}

#[inline(always)]
pub(super) fn plus<S: Simd>(a: Sums<S>, b: Sums<S>) -> Sums<S> {
    [a[0] + b[0], a[1] + b[1]]
}

/// Two parts that add up to `whole`, to be multiplied one by one where its product could wrap.
#[inline(always)]
pub(super) fn halves<S: Simd>(whole: Vector<S>) -> [Vector<S>; 2] {
    let half = whole >> 1;
    [half, whole - half]
}

/// Drops `bits` binary places, and saturates.
#[inline(always)]
pub(super) fn narrow<S: Simd>([low, high]: Sums<S>, bits: u32) -> Vector<S> {
    (low >> bits).saturating_narrow(high >> bits)
}
