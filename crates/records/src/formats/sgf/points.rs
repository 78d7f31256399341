//! Points as SGF writes them: `hh`, or Little Golem's `j8k11`.

use wuzi_rules::{Move, Point, parse_moves};

use crate::{Damage, text::fold};

/// Up to this size `tt` is a pass; beyond it, a point.
const LARGEST_BOARD_WITHOUT_TT: u8 = 19;

/// The column, and the row from the top.
pub(super) fn letter_pair(raw: &str) -> Option<(u8, u8)> {
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *fold(raw).trim().as_bytes() {
        [col, row] => index(col).zip(index(row)),
        _ => None,
    }
}

pub(super) fn point(raw: &str, size: u8) -> Option<Point> {
    let (x, y) = letter_pair(raw)?;
    Point::from_top_left(x.into(), y.into(), size)
}

/// One point, or the rectangle `aa:cc`.
pub(super) fn rectangle(raw: &str, size: u8) -> Option<Vec<Point>> {
    let (from, to) = raw.split_once([':', '：']).unwrap_or((raw, raw));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let rows = from.row.min(to.row)..=from.row.max(to.row);
    let cols = from.col.min(to.col)..=from.col.max(to.col);
    Some(cols.flat_map(|col| rows.clone().map(move |row| Point::new(col, row))).collect())
}

/// The one or two moves of a value in letter-and-number form.
pub(super) fn numbered(raw: &str) -> Option<(Move, Option<Move>)> {
    match *parse_moves(&fold(raw)).ok()? {
        [first] => Some((first, None)),
        [first, second] => Some((first, Some(second))),
        _ => None,
    }
}

/// The one or two moves of a `B` or `W`.
pub(super) fn moves(raw: &str, size: u8) -> Result<(Move, Option<Move>), Damage> {
    match letter_pair(raw) {
        Some((19, 19)) if size <= LARGEST_BOARD_WITHOUT_TT => Ok((Move::Pass, None)),
        Some(_) => {
            let point = point(raw, size).ok_or_else(|| Damage::off_board(raw, size))?;
            Ok((point.into(), None))
        }
        None if raw.trim().is_empty() => Ok((Move::Pass, None)),
        None => numbered(raw).ok_or_else(|| Damage::not_a_move(raw)),
    }
}

pub(super) fn push_point(out: &mut String, point: Point, size: u8) {
    let (x, y) = point.to_top_left(size);
    out.extend([x, y].map(|index| char::from(b'a' + index.min(25))));
}
