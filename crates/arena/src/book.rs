//! Openings from a file.

use wuzi_rules::{Game, Move, Symmetry, Variant, parse_moves};

/// A book that a match cannot be played from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// One of its lines is no opening.
    #[error("line {number}: {cause}")]
    Line {
        /// Which line, from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// It has only blank lines and comments.
    #[error("there is no opening in it")]
    Empty,
}

/// Reads one opening a line, as `h8 i9 ...`. A `#` starts a comment.
pub fn read_book(text: &str, variant: Variant) -> Result<Vec<Game>, BookError> {
    let mut book = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let moves = line.split_once('#').map_or(line, |(moves, _)| moves).trim();
        if !moves.is_empty() {
            book.push(
                read_opening(moves, variant).map_err(|cause| BookError::Line { number, cause })?,
            );
        }
    }
    if book.is_empty() { Err(BookError::Empty) } else { Ok(book) }
}

fn read_opening(text: &str, variant: Variant) -> Result<Game, String> {
    let moves = parse_moves(text).map_err(|error| error.to_string())?;
    let game = Game::replay(variant, &moves).map_err(|error| error.to_string())?;
    if moves.contains(&Move::Pass) {
        Err("the protocols cannot express a pass".into())
    } else if game.outcome().is_some() {
        Err("the game is over already".into())
    } else if game.stones_left() != variant.rule().stones_per_turn() {
        Err("the opening ends in the middle of a turn".into())
    } else {
        Ok(game)
    }
}

/// The openings in order, without end. Each round is turned or mirrored differently, so that
/// deterministic brains do not simply repeat their games.
pub fn repeat_book(book: Vec<Game>) -> impl Iterator<Item = Game> + Send {
    let symmetries: Vec<Symmetry> = Symmetry::all().collect();
    (0..).map_while(move |index: usize| {
        let game = book.get(index.checked_rem(book.len())?)?;
        let symmetry = symmetries[index / book.len() % symmetries.len()];
        let points = game.moves().iter().filter_map(|played| played.mv.point());
        let moves: Vec<Move> =
            points.map(|point| symmetry.apply(point, game.variant().size()).into()).collect();
        Game::replay(game.variant(), &moves).ok()
    })
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Rule;

    use super::*;

    #[test]
    fn a_bad_line_is_named() {
        let error = |text, rule| read_book(text, Variant::usual(rule)).unwrap_err().to_string();
        assert_eq!(error("h8\n\nh8 h8", Rule::Freestyle), "line 3: move 2 (h8): h8 is occupied");
        assert_eq!(
            error("j10 k10", Rule::Connect6),
            "line 1: the opening ends in the middle of a turn"
        );
        assert_eq!(
            error("h8 i9 j9 pass", Rule::Renju),
            "line 1: the protocols cannot express a pass"
        );
        assert_eq!(error("a1 b1 a2 b2 a3 b3 a4", Rule::Four), "line 1: the game is over already");
        assert_eq!(error("# nothing\n", Rule::Freestyle), "there is no opening in it");
    }

    #[test]
    fn the_second_round_is_mirrored() {
        let book = read_book("a1 # corner\r\nb3\n", Variant::default()).unwrap();
        let firsts = repeat_book(book).take(4).map(|game| game.moves()[0].mv.to_string());
        assert_eq!(firsts.collect::<Vec<_>>(), ["a1", "b3", "o1", "n3"]);
    }
}
