use crate::Point;

/// One of the eight rotations and reflections of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry {
    transpose: bool,
    mirror_columns: bool,
    mirror_rows: bool,
}

impl Symmetry {
    /// A quarter turn to the right.
    pub const CLOCKWISE: Symmetry =
        Symmetry { transpose: true, mirror_columns: false, mirror_rows: true };
    /// A quarter turn to the left.
    pub const ANTICLOCKWISE: Symmetry =
        Symmetry { transpose: true, mirror_columns: true, mirror_rows: false };
    /// Swaps left and right.
    pub const LEFT_RIGHT: Symmetry =
        Symmetry { transpose: false, mirror_columns: true, mirror_rows: false };
    /// Swaps top and bottom.
    pub const TOP_BOTTOM: Symmetry =
        Symmetry { transpose: false, mirror_columns: false, mirror_rows: true };

    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits| Symmetry {
            transpose: bits & 4 != 0,
            mirror_columns: bits & 1 != 0,
            mirror_rows: bits & 2 != 0,
        })
    }

    /// Where `point` goes on a board of this size. A point off the board stays where it is.
    pub fn apply(self, point: Point, size: u8) -> Point {
        if !point.is_on_board(size) {
            return point;
        }
        let mirror = |value: u8, mirrored: bool| if mirrored { size - 1 - value } else { value };
        let (col, row) =
            if self.transpose { (point.row, point.col) } else { (point.col, point.row) };
        Point::new(mirror(col, self.mirror_columns), mirror(row, self.mirror_rows))
    }
}
