//! What a position is worth, and the line that shows it.

use wuzi_rules::{Color, Game, Point};

use wuzi_engine::Score;

const DEPTHS_COMPARED: usize = 3;
/// A lead is less safe in people's hands, so the engine's odds are raised to this power. As they
/// are, they leave White no chance to lose after the first stone of freestyle.
const HUMAN_ODDS_POWER: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Stone {
    pub color: Color,
    pub point: Point,
}

impl From<(Point, Color)> for Stone {
    fn from((point, color): (Point, Color)) -> Stone {
        Stone { color, point }
    }
}

/// One side's expected result in percent, a draw counting a half. 0 and 100 are proved, and
/// everything between is an estimate for a game between people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Chance(pub u8);

impl Chance {
    /// A proved loss.
    pub const LOST: Chance = Chance(0);
    /// The search found a forced loss, which the solver has not proved.
    pub(super) const SEEN_LOST: Chance = Chance(1);
    pub(super) const EVEN: Chance = Chance(50);
    pub(super) const COMMANDING: Chance = Chance(90);
    pub(super) const SEEN_WON: Chance = Chance(99);
    /// A proved win.
    pub const WON: Chance = Chance(100);

    pub(super) fn estimated(score: Score) -> Chance {
        match score {
            Score::Win(_) => Chance::SEEN_WON,
            Score::Loss(_) => Chance::SEEN_LOST,
            Score::Estimate(_) => Chance::between_people(score.win_rate()),
        }
    }

    /// For a side that the engine would expect to score `win_rate` against itself.
    pub(super) fn between_people(win_rate: f32) -> Chance {
        let [ours, theirs] = [win_rate, 1.0 - win_rate].map(|rate| rate.powf(HUMAN_ODDS_POWER));
        Chance::rounded(ours / (ours + theirs))
    }

    fn rounded(rate: f32) -> Chance {
        Chance(((rate * 100.0).round() as u8).clamp(2, 98))
    }

    /// The other side's.
    pub fn opposite(self) -> Chance {
        Chance(Chance::WON.0.saturating_sub(self.0))
    }

    pub fn is_proved(self) -> bool {
        self == Chance::WON || self == Chance::LOST
    }

    /// By what factor the odds fall from this chance to `after`. So 12% to 2% weighs as much as
    /// 50% to 13%. A lead beyond [`Chance::COMMANDING`] may be given up for nothing.
    pub(super) fn fall_to(self, after: Chance) -> f32 {
        let odds = |chance: Chance| {
            let percent = f32::from(chance.clamp(Chance::SEEN_LOST, Chance::COMMANDING).0);
            percent / (100.0 - percent)
        };
        odds(self) / odds(after)
    }

    /// The estimate whose odds are `factor` times these.
    pub(super) fn raised_by(self, factor: f32) -> Chance {
        let (ours, theirs) = (f32::from(self.0) * factor, f32::from(self.opposite().0));
        Chance::rounded(ours / (ours + theirs))
    }

    pub(super) fn is_forced(self) -> bool {
        self.is_forced_win() || self.is_forced_loss()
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
    pub color: Color,
    pub chance: Chance,
    /// The play expected from the position; to the end of the game if the chance is proved.
    pub line: Vec<Stone>,
    /// The chance after each depth that the search finished; empty for a proof.
    pub by_depth: Vec<Chance>,
}

impl Assessment {
    /// For the side to move, with each point of `line` given to whoever would play it.
    pub fn new(game: &Game, chance: Chance, line: &[Point]) -> Assessment {
        let mut ahead = game.clone();
        let line = line.iter().map_while(|&point| {
            let color = ahead.to_move();
            ahead.play(point).ok().map(|()| Stone { color, point })
        });
        Assessment { color: game.to_move(), chance, line: line.collect(), by_depth: Vec::new() }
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
        if color == self.color {
            return self;
        }
        let by_depth = self.by_depth.into_iter().map(Chance::opposite).collect();
        Assessment { color, chance: self.chance.opposite(), by_depth, ..self }
    }

    /// The least factor by which its odds beat `other`'s, at each of the last depths that both
    /// searches finished. An estimate swings from one depth to the next, and a real lead does not.
    pub fn lead_at_equal_depth(&self, other: &Assessment) -> Option<f32> {
        let pairs = self.by_depth.iter().zip(&other.by_depth).rev().take(DEPTHS_COMPARED);
        pairs.map(|(ours, &theirs)| ours.fall_to(theirs)).min_by(f32::total_cmp)
    }

    /// The same line, begun earlier with these stones of its own side.
    pub fn preceded_by(mut self, stones: &[Point]) -> Assessment {
        self.line.splice(..0, stones.iter().map(|&point| Stone { color: self.color, point }));
        self
    }

    pub fn first_turn(&self) -> Vec<Point> {
        self.turns().next().unwrap_or_default().iter().map(|stone| stone.point).collect()
    }

    /// How many turns the opponent needs, if it has a proved win.
    pub fn turns_to_lose(&self) -> Option<usize> {
        (self.chance == Chance::LOST).then(|| self.turns_of(self.color.opponent()))
    }

    /// Whether the game is known to end sooner here than in `other`.
    pub fn loses_sooner_than(&self, other: &Assessment) -> bool {
        // A foul loses without a turn, but no sooner than a row that is left to be completed.
        let turns = self.turns_to_lose().map(|turns| turns.max(1));
        turns.is_some_and(|turns| other.turns_to_lose().is_none_or(|theirs| turns < theirs))
    }

    pub fn turns_of(&self, color: Color) -> usize {
        self.turns().filter(|turn| turn[0].color == color).count()
    }

    fn turns(&self) -> impl Iterator<Item = &[Stone]> {
        self.line.chunk_by(|a, b| a.color == b.color)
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
