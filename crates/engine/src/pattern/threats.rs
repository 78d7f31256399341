use std::ops::BitOr;

use wuzi_rules::{Color, Rule};

use super::Shape;

/// The kinds of threat that a stone on one cell would make, or on any cell of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threats(pub u8);

impl Threats {
    pub const NONE: Threats = Threats(0);
    /// An open three. In Connect6: at least one threat.
    pub const THREE: Threats = Threats(1);
    /// Two open threes. In Connect6: threats that take two stones to block.
    pub const DOUBLE_THREE: Threats = Threats(1 << 1);
    /// Any four. In Connect6: a row that the turn's second stone completes.
    pub const FOUR: Threats = Threats(1 << 2);
    /// A four that also builds on another line. In Connect6: a threat that does.
    pub const SUPPORTED: Threats = Threats(1 << 3);
    /// A four with an open three. In Connect6: threats that take three stones to block.
    pub const FOUR_THREE: Threats = Threats(1 << 4);
    /// An open four or a double four, which no one reply stops.
    pub const WINNING_FOUR: Threats = Threats(1 << 5);
    /// Connect6 uses that bit for a stone after which one more on its line makes a double threat.
    pub const PREPARES: Threats = Threats::WINNING_FOUR;
    pub const FIVE: Threats = Threats(1 << 6);
    /// The cell may be forbidden to Black, and has to be checked before it is played.
    pub const SUSPECT: Threats = Threats(1 << 7);

    /// Whether it has any of `kinds`.
    #[inline]
    pub fn has(self, kinds: Threats) -> bool {
        self.0 & kinds.0 != 0
    }

    pub fn of(rule: Rule, color: Color, shapes: [Shape; 4]) -> Threats {
        let count = |kind: Shape| shapes.iter().filter(|shape| shape.kind() == kind).count();
        let is_supported = shapes.iter().filter(|&&shape| shape >= Shape::OpenTwo).count() >= 2;
        let fours = count(Shape::Four) + count(Shape::OpenFour);
        let threes = count(Shape::OpenThree);
        let has_fouls = rule == Rule::Renju && color == Color::Black;
        if count(Shape::Five) > 0 {
            Threats::FIVE
        } else if rule == Rule::Connect6 {
            let blocks = 2 * threes + count(Shape::ClosedThree);
            Threats::FOUR.when(fours > 0)
                | Threats::THREE.when(blocks > 0)
                | Threats::PREPARES.when(count(Shape::OpenTwo) > 0)
                | Threats::SUPPORTED.when(blocks > 0 && is_supported)
                | Threats::DOUBLE_THREE.when(blocks >= 2)
                | Threats::FOUR_THREE.when(blocks >= 3)
        } else if has_fouls && (count(Shape::Foul) > 0 || fours >= 2) {
            Threats::SUSPECT
        } else {
            Threats::FOUR.when(fours > 0)
                | Threats::WINNING_FOUR.when(fours >= 2 || count(Shape::OpenFour) > 0)
                | Threats::FOUR_THREE.when(fours > 0 && threes > 0)
                | Threats::SUPPORTED.when(fours > 0 && is_supported)
                | Threats::THREE.when(threes == 1 || (threes > 1 && !has_fouls))
                | Threats::DOUBLE_THREE.when(threes >= 2 && !has_fouls)
                | Threats::SUSPECT.when(threes >= 2 && has_fouls)
        }
    }

    fn when(self, condition: bool) -> Threats {
        if condition { self } else { Threats::NONE }
    }
}

impl BitOr for Threats {
    type Output = Threats;

    #[inline]
    fn bitor(self, other: Threats) -> Threats {
        Threats(self.0 | other.0)
    }
}
