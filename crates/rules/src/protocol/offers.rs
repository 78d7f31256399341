use crate::{Board, Color, Point, Symmetry};

/// Whether a rotation or reflection maps the stones onto themselves and `first` onto `second`. Its
/// axis or pivot may lie anywhere, and the edges of the board are ignored.
pub fn are_equivalent(board: &Board, first: Point, second: Point) -> bool {
    // The stones as seen from a point, which takes any shift out of the comparison.
    let seen_from = |from: Point, symmetry: Symmetry| {
        let from = symmetry.apply(from, board.size());
        let offset = |(point, color): (Point, Color)| {
            let point = symmetry.apply(point, board.size());
            let steps = |to: u8, from: u8| i16::from(to) - i16::from(from);
            (steps(point.col, from.col), steps(point.row, from.row), color.index())
        };
        let mut offsets: Vec<_> = board.stones().map(offset).collect();
        offsets.sort_unstable();
        offsets
    };
    let wanted = seen_from(second, Symmetry::default());
    Symmetry::all().any(|symmetry| seen_from(first, symmetry) == wanted)
}
