//! Scores inside the search: evaluations near zero, and wins counted in stones from the root.

use std::ops::Range;

use crate::Score;

pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITY: i32 = WIN + 1;
/// Every score at least this far from zero is a win or a loss.
pub(crate) const DECISIVE: i32 = WIN - 1000;
pub(crate) const DRAW: i32 = 0;
pub(crate) const EVERY_VALUE: Range<i32> = -INFINITY..INFINITY;

#[inline]
pub(crate) fn is_win(value: i32) -> bool {
    value >= DECISIVE
}

#[inline]
pub(crate) fn is_loss(value: i32) -> bool {
    value <= -DECISIVE
}

#[inline]
pub(crate) fn is_decisive(value: i32) -> bool {
    value.abs() >= DECISIVE
}

/// Moves a win or a loss this many stones further away.
#[inline]
pub(crate) fn delayed(value: i32, stones: i32) -> i32 {
    if is_decisive(value) { value - value.signum() * stones } else { value }
}

pub(crate) fn to_score(value: i32) -> Score {
    let stones = (WIN - value.abs()).unsigned_abs();
    match value {
        DECISIVE.. => Score::Win(stones),
        _ if is_loss(value) => Score::Loss(stones),
        _ => Score::Estimate(value),
    }
}
