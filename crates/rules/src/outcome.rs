use std::fmt;

use crate::{Color, Foul, Point};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Why it ended.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The winner made this row, listed from one end to the other.
    Line(Vec<Point>),
    /// Black played a forbidden point.
    Forbidden(Foul),
    /// No point is vacant.
    FullBoard,
    /// Black is to move and every vacant point is forbidden.
    OnlyForbiddenLeft,
    /// Both players passed in a row.
    TwoPasses,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The players agreed to a draw.
    Agreement,
    /// The loser left the game, and the winner claimed it.
    Abandonment,
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    /// A draw.
    pub fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }

    /// The row that won; empty if the game ended in another way.
    pub fn winning_line(&self) -> &[Point] {
        match &self.reason {
            Reason::Line(points) => points,
            _ => &[],
        }
    }
}

impl Reason {
    /// A stable name for programs, such as `"full_board"`.
    pub const fn name(&self) -> &'static str {
        match self {
            Reason::Line(_) => "line",
            Reason::Forbidden(_) => "forbidden",
            Reason::FullBoard => "full_board",
            Reason::OnlyForbiddenLeft => "only_forbidden_left",
            Reason::TwoPasses => "two_passes",
            Reason::Resignation => "resignation",
            Reason::Time => "time",
            Reason::Agreement => "agreement",
            Reason::Abandonment => "abandonment",
        }
    }

    /// Whether the moves alone ended the game, rather than a player's word or the clock.
    pub const fn follows_from_moves(&self) -> bool {
        !matches!(
            self,
            Reason::Resignation | Reason::Time | Reason::Agreement | Reason::Abandonment
        )
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ")?,
            None => f.write_str("Drawn ")?,
        }
        match &self.reason {
            Reason::Line(points) => {
                f.write_str("with the line")?;
                points.iter().try_for_each(|point| write!(f, " {point}"))
            }
            Reason::Forbidden(foul) => {
                write!(f, "because Black played the forbidden point {} ({foul})", foul.point)
            }
            Reason::FullBoard => f.write_str("because the board is full"),
            Reason::OnlyForbiddenLeft => {
                f.write_str("because Black has only forbidden points left")
            }
            Reason::TwoPasses => f.write_str("by two passes in a row"),
            Reason::Resignation => f.write_str("by resignation"),
            Reason::Time => f.write_str("on time"),
            Reason::Agreement => f.write_str("by agreement"),
            Reason::Abandonment => f.write_str("because the opponent left"),
        }
    }
}
