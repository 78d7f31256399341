//! Numbers the windows of four cells each way, as one colour sees them.
//!
//! A half is cut where it has become closed to both colours, and mirror images share a number,
//! which leaves few enough windows for nearly all of them to be seen in training.

use std::sync::LazyLock;

use wuzi_rules::Color;

use crate::pattern::Window;

const REACH: usize = 4;
const HALVES: usize = 57;
/// The number of windows.
pub const WINDOWS: usize = HALVES * (HALVES + 1) / 2;
/// The windows that show no stone have the numbers below this.
pub(super) const BARE_WINDOWS: usize = (REACH + 1) * (REACH + 2) / 2;

/// A cell of a half. The bits say whom it stops: a stone of ours stops them.
pub type Code = u8;
/// The viewer's stone.
pub const OURS: Code = 1;
/// The opponent's stone.
pub const THEIRS: Code = 2;
const CLOSED: Code = OURS | THEIRS;

struct Halves {
    /// Each half's cells from the centre outwards; those without a stone first.
    cells: Vec<Vec<Code>>,
    /// The number of the half that four codes make, the innermost in the lowest bits.
    numbers: [u8; 1 << (2 * REACH)],
}

static ALL_HALVES: LazyLock<Halves> = LazyLock::new(|| {
    let mut cells: Vec<Vec<Code>> = (0..1 << (2 * REACH)).map(cut).collect();
    let has_stone = |half: &Vec<Code>| half.iter().any(|&code| code == OURS || code == THEIRS);
    cells.sort_by_key(|half| (has_stone(half), half.clone()));
    cells.dedup();
    let number = |codes| cells.iter().position(|half| *half == cut(codes)).unwrap_or_default();
    Halves { numbers: std::array::from_fn(|codes| number(codes) as u8), cells }
});

fn cut(codes: usize) -> Vec<Code> {
    let (mut half, mut stopped) = (Vec::new(), 0);
    for nth in 0..REACH {
        let code = (codes >> (2 * nth)) as Code & CLOSED;
        stopped |= code;
        half.push(if stopped == CLOSED { CLOSED } else { code });
        if stopped == CLOSED {
            break;
        }
    }
    half
}

/// The number of one half of `window`, as `viewer` sees it: the half at negative offsets if `sign`
/// is -1, and the other if it is 1.
pub(super) fn half_number(window: Window, sign: i32, viewer: Color) -> usize {
    let seen = |code: u64| match viewer {
        Color::Black => code,
        Color::White => code >> 1 | (code & 1) << 1,
    };
    let codes = (0..REACH).map(|nth| seen(window.code_at(sign * (nth as i32 + 1))) << (2 * nth));
    ALL_HALVES.numbers[codes.sum::<u64>() as usize].into()
}

/// The number of the window that two halves make.
pub(super) fn window_number(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// The two halves of each window, in the order of their numbers.
pub fn each_window() -> impl Iterator<Item = [&'static [Code]; 2]> {
    let cells = &ALL_HALVES.cells;
    (0..cells.len()).flat_map(move |a| (0..=a).map(move |b| [&cells[a][..], &cells[b][..]]))
}
