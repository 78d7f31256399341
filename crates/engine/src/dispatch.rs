//! Runs a hot function as AVX2 code where the processor has it. Both versions are compiled from
//! the same integer arithmetic, so their results are identical.

/// `work`, and whatever is inlined into it, is compiled once for each kind of processor.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}
