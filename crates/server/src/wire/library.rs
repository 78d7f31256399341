//! The library: "My games".

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Color, Point, Rule, Sides, Variant};

/// The query of `GET /api/games`, and of an export of many games. Every given part must match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GameFilter {
    /// Words that must all occur in the title, names, event or date, in any case.
    pub search: Option<String>,
    pub rule: Option<Rule>,
    pub kind: Option<GameKind>,
    pub result: Option<ResultFilter>,
    /// The computer's level.
    pub level: Option<u8>,
    /// The games of one import.
    pub import: Option<i64>,
}

/// The rest of the query of `GET /api/games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Paging {
    /// How many games to skip.
    pub offset: Option<u32>,
    /// How many to give: 24 unless stated, and at most 100.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Computer,
    TwoPlayers,
    /// Finished in a room.
    Online,
    Imported,
    /// Made on the analysis board.
    Study,
}

impl GameKind {
    pub(crate) fn was_played_here(self) -> bool {
        matches!(self, GameKind::Computer | GameKind::TwoPlayers)
    }
}

/// `won` and `lost` are mine, against the computer or online.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ResultFilter {
    Black,
    White,
    Draw,
    Unfinished,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Black,
    White,
    Draw,
}

/// The answer to `GET /api/games`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GamePage {
    /// Newest first.
    pub games: Vec<GameSummary>,
    /// How many games match, on all pages together.
    pub total: u32,
}

/// A game in the list. An empty text is an unknown one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameSummary {
    pub id: i64,
    pub kind: GameKind,
    pub variant: Variant,
    pub title: String,
    /// Empty for a game played at this screen, whose players the page names.
    pub players: Sides<String>,
    /// Null unless the game is against the computer.
    pub computer: Option<ComputerSeat>,
    /// Null unless the game is against the computer or online.
    pub my_color: Option<Color>,
    pub event: String,
    /// The day of play: `YYYY-MM-DD`, or whatever a file said.
    pub date: String,
    /// When it was begun or imported, in milliseconds since 1970.
    pub created_at: i64,
    pub result: Option<GameResult>,
    pub move_count: u32,
    /// The last position, for a thumbnail.
    pub stones: Sides<Vec<Point>>,
    /// Whether it was played here and is unfinished, so that `continue` should be offered.
    pub can_continue: bool,
    /// How often a study has been changed; null for any other game.
    pub revision: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ComputerSeat {
    pub level: u8,
    pub color: Color,
}

/// The body of `PATCH /api/games/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rename {
    pub title: String,
}

/// `GET /api/scores` gives one for each level at which a game in the library has been finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LevelScore {
    pub level: u8,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}
