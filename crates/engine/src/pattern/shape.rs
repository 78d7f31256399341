/// What a stone would make along one line, weakest first.
///
/// The names suit five in a row. In general a "five" is a winning row, a "four" lacks one stone
/// and a "three" lacks two, so a Connect6 "three" is a threat and an open one is a double threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No room for a winning row.
    Dead,
    /// An overline, or two fours on one line, for Black in Renju.
    Foul,
    ClosedOne,
    OpenOne,
    /// Can only become a closed three.
    ClosedTwo,
    /// A closed two with more than three ways to grow.
    WideClosedTwo,
    /// Becomes an open three on one or two cells, as `X..X` does.
    OpenTwo,
    /// On three cells, as `X.X` does.
    WideOpenTwo,
    /// On four or more, as `XX` does.
    WidestOpenTwo,
    /// Can only become a four.
    ClosedThree,
    /// A closed three with more than two ways to grow.
    WideClosedThree,
    /// Becomes an open four on one cell, as `.X.XX.` does.
    OpenThree,
    /// On two or more, as `..XXX..` does.
    WideOpenThree,
    /// Threatens to win, and one reply stops it.
    Four,
    /// Threatens to win, and no one reply stops it.
    OpenFour,
    Five,
}

impl Shape {
    pub const COUNT: usize = 16;

    pub const ALL: [Shape; Shape::COUNT] = [
        Shape::Dead,
        Shape::Foul,
        Shape::ClosedOne,
        Shape::OpenOne,
        Shape::ClosedTwo,
        Shape::WideClosedTwo,
        Shape::OpenTwo,
        Shape::WideOpenTwo,
        Shape::WidestOpenTwo,
        Shape::ClosedThree,
        Shape::WideClosedThree,
        Shape::OpenThree,
        Shape::WideOpenThree,
        Shape::Four,
        Shape::OpenFour,
        Shape::Five,
    ];

    /// The shape in the lowest four bits.
    #[inline]
    pub fn from_bits(bits: u32) -> Shape {
        Shape::ALL[bits as usize % Shape::COUNT]
    }

    /// The narrowest shape of the same kind.
    pub fn kind(self) -> Shape {
        match self {
            Shape::WideClosedTwo => Shape::ClosedTwo,
            Shape::WideOpenTwo | Shape::WidestOpenTwo => Shape::OpenTwo,
            Shape::WideClosedThree => Shape::ClosedThree,
            Shape::WideOpenThree => Shape::OpenThree,
            other => other,
        }
    }

    #[inline]
    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideOpenThree)
    }
}
