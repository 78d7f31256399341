//! What the library keeps of every game to list it, however the game came.

use rusqlite::{Transaction, params};
use wuzi_records::Info;
use wuzi_rules::{Color, Point, Variant};

use super::{GameId, Player, Result, now_ms};

/// The most characters of a text that are listed and searched. A record keeps the whole of it.
pub const MAX_TEXT_CHARS: usize = 200;

pub(super) struct Entry {
    pub variant: Variant,
    pub move_count: usize,
    /// The winner, `Some(None)` for a draw, or `None` if the game has no result.
    pub result: Option<Option<Color>>,
    /// The last position.
    pub stones: Vec<(Point, Color)>,
}

impl Entry {
    pub fn insert(
        &self,
        db: &Transaction,
        player: Player,
        import: Option<i64>,
        info: &Info,
    ) -> Result<GameId> {
        let mut insert = db.prepare_cached(
            "INSERT INTO games (player, import, created_at, untouched, rule, size, move_count,
                 result, title, black, white, event, date, search)
             VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        let texts = [&info.title, &info.black, &info.white, &info.event, &info.date];
        let texts @ [title, black, white, event, date] = texts.map(|text| listed_part(text));
        Ok(insert.insert(params![
            player.0,
            import,
            now_ms(),
            self.variant.rule().name(),
            self.variant.size(),
            self.move_count as i64,
            self.result_name(),
            title,
            black,
            white,
            event,
            date,
            search_text(texts),
        ])?)
    }

    pub fn result_name(&self) -> Option<&'static str> {
        self.result.map(|winner| winner.map_or("draw", Color::name))
    }

    /// Stores the last position with either a table's JSON or a record's SGF.
    pub fn write_contents(
        &self,
        db: &Transaction,
        id: GameId,
        play: Option<&str>,
        sgf: Option<&str>,
    ) -> Result<()> {
        let [black, white] = Color::ALL.map(|wanted| {
            words(self.stones.iter().filter(|(_, color)| *color == wanted).map(|(point, _)| point))
        });
        let sql = "REPLACE INTO contents (game, black_stones, white_stones, play, sgf)
                   VALUES (?, ?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute(params![id, black, white, play, sgf])?;
        Ok(())
    }
}

pub(super) fn listed_part(text: &str) -> &str {
    text.char_indices().nth(MAX_TEXT_CHARS).map_or(text, |(end, _)| &text[..end])
}

/// Lowered here because SQLite knows the case of ASCII letters only.
pub(super) fn search_text(texts: [&str; 5]) -> String {
    texts.join("\n").to_lowercase()
}

pub(super) fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
