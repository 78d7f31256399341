use std::{fmt, str::FromStr};

use crate::{ParsePointError, Point};

const PASS: &str = "pass";

/// One stone, or a pass. A Connect6 turn is two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A stone on this point.
    Place(Point),
    /// No stone. Only Renju allows it.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Pass => f.write_str(PASS),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Move, ParsePointError> {
        if text.eq_ignore_ascii_case(PASS) { Ok(Move::Pass) } else { text.parse().map(Move::Place) }
    }
}

/// A list of moves that holds something else.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct ParseMovesError {
    /// Which move could not be read, from 1.
    pub number: usize,
    /// What stood there.
    pub cause: ParsePointError,
}

/// Reads moves written as `h8 i9 pass`, `h8,i9` or `h8i9`, in either case.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseMovesError> {
    let mut moves = Vec::new();
    for mut word in text.split(|c: char| c.is_whitespace() || c == ',') {
        while !word.is_empty() {
            let (first, rest) = word.split_at(first_move_length(word));
            let number = moves.len() + 1;
            moves.push(first.parse().map_err(|cause| ParseMovesError { number, cause })?);
            word = rest;
        }
    }
    Ok(moves)
}

/// Where the first move of a word ends: after `pass`, or at the first letter that follows a digit.
fn first_move_length(word: &str) -> usize {
    if word.get(..PASS.len()).is_some_and(|start| start.eq_ignore_ascii_case(PASS)) {
        return PASS.len();
    }
    let ends_move = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
    word.as_bytes().windows(2).position(ends_move).map_or(word.len(), |at| at + 1)
}
