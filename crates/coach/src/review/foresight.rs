//! Analysis that was done before the review, and is deeper than its own.

use wuzi_rules::{Game, PlayedMove, Point};

use super::assessment::{Assessment, Chance};

/// What is known of a position of the game. Win rates are the mover's, and 0 or 1 only if proved.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Foreseen {
    /// How many of the game's moves lead to it.
    pub after: usize,
    pub win_rate: Option<f32>,
    /// Best first, with mirror images.
    pub moves: Vec<(Point, f32)>,
}

#[derive(Default)]
pub(super) struct Foresight {
    pub line: Vec<PlayedMove>,
    pub positions: Vec<Foreseen>,
}

impl Foresight {
    /// The review's own `estimate` of `game`, with what is known in place of its chance and its move.
    pub fn correct(&self, game: &Game, estimate: Assessment) -> Assessment {
        let Some((win_rate, best)) = self.of(game).filter(|_| !estimate.chance.is_forced()) else {
            return estimate;
        };
        // A review gives no proof that it cannot show, so it is left to find this one again.
        let chance = match win_rate {
            0.0 => Chance::SEEN_LOST,
            1.0 => Chance::SEEN_WON,
            _ => Chance::between_people(win_rate),
        };
        // One stone is only half of a Connect6 turn.
        match best.filter(|&best| game.stones_left() == 1 && estimate.first_turn() != [best]) {
            Some(best) => Assessment::new(game, chance, &[best]),
            None => Assessment { chance, by_depth: Vec::new(), ..estimate },
        }
    }

    fn at(&self, moves: &[PlayedMove]) -> Option<&Foreseen> {
        self.positions
            .iter()
            .find(|known| known.after == moves.len() && self.line.starts_with(moves))
    }

    fn of(&self, game: &Game) -> Option<(f32, Option<Point>)> {
        if let Some(&Foreseen { win_rate: Some(rate), ref moves, .. }) = self.at(game.moves()) {
            return Some((rate, moves.first().filter(|best| best.1 >= rate).map(|best| best.0)));
        }
        let (last, earlier) = game.moves().split_last()?;
        let &(_, rate) = self.at(earlier)?.moves.iter().find(|known| last.mv == known.0.into())?;
        Some((if last.color == game.to_move() { rate } else { 1.0 - rate }, None))
    }
}
