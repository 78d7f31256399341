//! How the Connect6 protocols write a turn.

use wuzi_rules::Point;

/// The only board size that the protocols know.
pub(crate) const SIZE: u8 = 19;
const NO_STONE: &str = "@@";

/// The two families of Connect6 programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Cloudict and ConnectMore: row `A` is at the bottom, and a single stone is doubled.
    Cloudict,
    /// The SAU Game Platform: row `A` is at the top, and a single stone is padded.
    Sau,
}

impl Dialect {
    /// Reads one stone or two, whichever way a single one is written.
    pub fn read_turn(self, text: &str, size: u8) -> Result<Vec<Point>, String> {
        let letters = text.strip_suffix(NO_STONE).unwrap_or(text).to_ascii_uppercase().into_bytes();
        let last = char::from(b'A' + size - 1);
        let is_coordinate = |letter: &u8| ('A'..=last).contains(&char::from(*letter));
        if !matches!(letters.len(), 2 | 4) || !letters.iter().all(is_coordinate) {
            return Err(format!("a turn is two or four letters from A to {last}"));
        }
        let point = |pair: &[u8]| Point::new(pair[0] - b'A', self.row(pair[1] - b'A', size));
        let mut stones: Vec<Point> = letters.chunks(2).map(point).collect();
        stones.dedup();
        Ok(stones)
    }

    pub fn write_turn(self, stones: &[Point], size: u8) -> String {
        let letters = stones.iter().flat_map(|point| [point.col, self.row(point.row, size)]);
        let text: String = letters.map(|index| char::from(b'A' + index)).collect();
        match (stones.len(), self) {
            (1, Dialect::Cloudict) => text.repeat(2),
            (1, Dialect::Sau) => text + NO_STONE,
            _ => text,
        }
    }

    /// Converts between a row and its letter's index, in either direction.
    pub fn row(self, row: u8, size: u8) -> u8 {
        match self {
            Dialect::Cloudict => row,
            Dialect::Sau => size - 1 - row,
        }
    }
}
