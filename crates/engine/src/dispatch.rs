//! Runs a hot function with the widest vectors that the processor has: AVX-512 or AVX2 where they
//! are found at run time, and otherwise SSE or Arm's Neon. Every version is compiled from the same
//! integer arithmetic, so their results are identical.

use fearless_simd::{Level, dispatch};

/// `work`, and whatever is inlined into it, is compiled once for each kind of processor.
#[inline(always)]
pub fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    dispatch!(Level::new(), _ => work())
}
