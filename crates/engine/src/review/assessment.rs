//! What a position is worth, and the line that shows it.

use wuzi_rules::{Color, Game, Point};

use crate::Score;

/// A stone of a line.
pub type Stone = (Point, Color);

/// One side's expected result in percent, a draw counting a half. 0 and 100 are proved, and
/// everything between is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub u8);

impl Chance {
    /// A proved loss.
    pub const LOST: Chance = Chance(0);
    /// The search found a forced loss, which the solver has not proved.
    pub(super) const SEEN_LOST: Chance = Chance(1);
    pub(super) const EVEN: Chance = Chance(50);
    pub(super) const SEEN_WON: Chance = Chance(99);
    /// A proved win.
    pub const WON: Chance = Chance(100);

    pub(super) fn estimated(score: Score) -> Chance {
        match score {
            Score::Win(_) => Chance::SEEN_WON,
            Score::Loss(_) => Chance::SEEN_LOST,
            Score::Estimate(_) => Chance(((score.win_rate() * 100.0).round() as u8).clamp(2, 98)),
        }
    }

    /// The other side's.
    pub fn opposite(self) -> Chance {
        Chance(Chance::WON.0.saturating_sub(self.0))
    }

    /// Whether it is a proved win or loss.
    pub fn is_proved(self) -> bool {
        self == Chance::WON || self == Chance::LOST
    }

    pub(super) fn is_forced_win(self) -> bool {
        self >= Chance::SEEN_WON
    }

    pub(super) fn is_forced_loss(self) -> bool {
        self <= Chance::SEEN_LOST
    }
}

#[derive(Clone, Debug)]
pub(super) struct Assessment {
    /// Whose chance it is.
    pub color: Color,
    pub chance: Chance,
    /// The play expected from the position; to the end of the game if the chance is proved.
    pub line: Vec<Stone>,
}

impl Assessment {
    /// For the side to move, with each point of `line` given to whoever would play it.
    pub fn new(game: &Game, chance: Chance, line: &[Point]) -> Assessment {
        let mut ahead = game.clone();
        let line = line.iter().map_while(|&point| {
            let color = ahead.to_move();
            ahead.play(point).ok().map(|()| (point, color))
        });
        Assessment { color: game.to_move(), chance, line: line.collect() }
    }

    pub fn of_result(game: &Game) -> Option<Assessment> {
        let chance = match game.outcome()?.winner {
            Some(winner) if winner == game.to_move() => Chance::WON,
            Some(_) => Chance::LOST,
            None => Chance::EVEN,
        };
        Some(Assessment::new(game, chance, &[]))
    }

    pub fn seen_by(self, color: Color) -> Assessment {
        let chance = if color == self.color { self.chance } else { self.chance.opposite() };
        Assessment { color, chance, ..self }
    }

    /// The same line, begun earlier with these stones of its own side.
    pub fn preceded_by(mut self, stones: &[Point]) -> Assessment {
        self.line.splice(..0, stones.iter().map(|&point| (point, self.color)));
        self
    }

    /// The stones of the line's first turn.
    pub fn first_turn(&self) -> Vec<Point> {
        self.turns().next().unwrap_or_default().iter().map(|&(point, _)| point).collect()
    }

    /// How many turns `color` takes in the line.
    pub fn turns_of(&self, color: Color) -> usize {
        self.turns().filter(|turn| turn[0].1 == color).count()
    }

    fn turns(&self) -> impl Iterator<Item = &[Stone]> {
        self.line.chunk_by(|a, b| a.1 == b.1)
    }
}

/// The two stones of a Connect6 turn may come in either order.
pub(super) fn is_same_turn(a: &[Point], b: &[Point]) -> bool {
    a.len() == b.len() && a.iter().all(|point| b.contains(point))
}

/// The game after these stones, or after as many of them as can be played.
pub(super) fn game_after(game: &Game, stones: &[Point]) -> Game {
    let mut after = game.clone();
    stones.iter().try_for_each(|&point| after.play(point)).ok();
    after
}
