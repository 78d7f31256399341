//! Bare SGF points: `hhhgig`, one game a line.

use super::{from_top_left, lines};
use crate::{
    Assumption, ReadError,
    builder::Builder,
    intake::{Clues, Intake},
    text::simplify,
};

/// Many words look like pairs of letters, so the first must be near the centre.
pub(crate) fn recognise(text: &str) -> bool {
    lines(text).all(|line| {
        let letters = letters(line);
        let in_range = |range: std::ops::RangeInclusive<u8>, bytes: &[u8]| {
            bytes.iter().all(|b| range.contains(b))
        };
        letters.len() >= 4
            && letters.len().is_multiple_of(2)
            && in_range(b'a'..=b'v', &letters)
            && in_range(b'g'..=b'k', &letters[..2])
    })
}

fn letters(line: &str) -> Vec<u8> {
    simplify(line).bytes().filter(|byte| !b" ,".contains(byte)).collect()
}

pub(crate) fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    intake.assume(Assumption::LetterPairs);
    let extent = lines(text).flat_map(letters).max().map_or(0, |last| last - b'a' + 1);
    for line in lines(text) {
        let Some(variant) = intake.begin_game(Clues { extent, ..Clues::default() })? else {
            continue;
        };
        let mut builder = Builder::new(variant);
        builder.add_line(intake, letters(line).chunks_exact(2), |builder, pair| {
            let [x, y] = [pair[0], pair[1]].map(|letter| i64::from(letter - b'a'));
            Ok(builder.in_turn(from_top_left(
                x,
                y,
                variant.size(),
                &String::from_utf8_lossy(pair),
            )?))
        })?;
        intake.keep(builder.record);
    }
    Ok(())
}
