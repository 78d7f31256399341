//! What the library keeps of every game to list it, however the game came.

use rusqlite::{Transaction, params};
use wuzi_rules::{Color, Point, Variant};

use super::{GameId, Player, Result, now_ms};

pub struct Entry {
    pub variant: Variant,
    pub move_count: usize,
    /// The winner, `Some(None)` for a draw, or `None` if the game has no result.
    pub result: Option<Option<Color>>,
    /// The last position.
    pub stones: Vec<(Point, Color)>,
}

impl Entry {
    pub(super) fn insert(&self, db: &Transaction, player: Player) -> Result<GameId> {
        let mut insert = db.prepare_cached(
            "INSERT INTO games (player, created_at, untouched, rule, size, move_count, result)
             VALUES (?, ?, 0, ?, ?, ?, ?)",
        )?;
        let (rule, size) = (self.variant.rule().name(), self.variant.size());
        let count = self.move_count as i64;
        Ok(insert.insert(params![player.0, now_ms(), rule, size, count, self.result_name()])?)
    }

    pub(super) fn result_name(&self) -> Option<&'static str> {
        self.result.map(|winner| winner.map_or("draw", Color::name))
    }

    /// Black's stones and White's, each as `h8 i9`.
    pub(super) fn stone_lists(&self) -> [String; 2] {
        stone_lists(&self.stones)
    }
}

pub(super) fn stone_lists(stones: &[(Point, Color)]) -> [String; 2] {
    Color::ALL.map(|wanted| {
        words(stones.iter().filter(|(_, color)| *color == wanted).map(|(point, _)| point))
    })
}

pub(super) fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
