//! Listing, searching and tidying the library.

use std::time::Duration;

use rusqlite::{Connection, Row, params, params_from_iter, types::Value};
use wuzi_rules::Rule;

use super::{GameId, Player, Result, Store, StoreError, entry::search_text, now_ms};
use crate::wire::{
    Color, ComputerSeat, GameFilter, GameKind, GamePage, GameResult, GameSummary, LevelScore,
    Point, ResultFilter, Sides, Variant,
};

/// How long a deleted game can be brought back.
const KEEP_DELETED: Duration = Duration::from_secs(30 * 24 * 60 * 60);

const SUMMARIES: &str =
    "SELECT games.*, black_stones, white_stones FROM games JOIN contents ON game = id";

/// One game, given its id and its player. A game at the table can be read even if it was deleted.
pub(super) const ONE_GAME: &str = "id = ?1 AND player = ?2
    AND (deleted_at IS NULL OR id = (SELECT current_game FROM players WHERE id = ?2))";

/// Some of a player's games, as SQL in which every user's text is a parameter.
#[derive(Clone)]
pub struct Selection {
    pub(super) condition: String,
    pub(super) values: Vec<Value>,
}

impl Selection {
    pub fn new(player: Player, filter: &GameFilter) -> Selection {
        let mut tests = vec![player.test_of_games(), "deleted_at IS NULL", "NOT untouched"];
        let mut values = vec![Value::from(player.0)];
        let words = filter.search.iter().flat_map(|search| search.split_whitespace());
        let with_values = [
            ("rule = ?", filter.rule.map(|rule| Rule::from(rule).name().to_owned().into())),
            ("level = ?", filter.level.map(Value::from)),
            ("import = ?", filter.import.map(Value::from)),
        ];
        let searches = words.map(|word| ("instr(search, ?)", Some(word.to_lowercase().into())));
        for (test, value) in with_values.into_iter().chain(searches) {
            tests.extend(value.is_some().then_some(test));
            values.extend(value);
        }
        tests.extend(filter.kind.map(|kind| match kind {
            GameKind::Computer => "level IS NOT NULL",
            GameKind::TwoPlayers => {
                "level ISNULL AND import ISNULL AND revision ISNULL AND NOT online"
            }
            GameKind::Online => "online",
            GameKind::Study => "revision IS NOT NULL",
            GameKind::Imported => "import IS NOT NULL",
        }));
        tests.extend(filter.result.map(|result| match result {
            ResultFilter::Black => "result = 'black'",
            ResultFilter::White => "result = 'white'",
            ResultFilter::Draw => "result = 'draw'",
            ResultFilter::Unfinished => "result IS NULL",
            ResultFilter::Won => "result = my_color",
            ResultFilter::Lost => "result <> my_color AND result <> 'draw'",
        }));
        Selection { condition: tests.join(" AND "), values }
    }
}

/// What is deleted or brought back.
#[derive(Clone, Copy)]
pub enum Scope {
    Game(GameId),
    Import(i64),
}

impl Scope {
    fn column_and_id(self) -> (&'static str, i64) {
        match self {
            Scope::Game(id) => ("id", id),
            Scope::Import(id) => ("import", id),
        }
    }
}

impl Store {
    pub async fn page(&self, selection: Selection, offset: u32, limit: u32) -> Result<GamePage> {
        self.read(move |db| {
            let Selection { condition, values } = selection;
            // One pass over the narrow rows gives both the count and the page.
            let mut matching =
                db.prepare(&format!("SELECT id FROM games WHERE {condition} ORDER BY id DESC"))?;
            let ids = matching.query_map(params_from_iter(values), |row| row.get(0))?;
            let ids: Vec<GameId> = ids.collect::<rusqlite::Result<_>>()?;

            let mut one = db.prepare_cached(&format!("{SUMMARIES} WHERE id = ?"))?;
            let shown = ids.iter().skip(offset as usize).take(limit as usize);
            let games = shown.map(|&id| one.query_one([id], |row| Ok(summary(row)))?);
            Ok(GamePage { games: games.collect::<Result<_>>()?, total: ids.len() as u32 })
        })
        .await
    }

    pub async fn summary(&self, player: Player, id: GameId) -> Result<GameSummary> {
        let sql = format!("{SUMMARIES} WHERE {ONE_GAME}");
        self.read(move |db| db.query_one(&sql, [id, player.0], |row| Ok(summary(row)))?).await
    }

    pub async fn scores(&self, player: Player) -> Result<Vec<LevelScore>> {
        self.read(move |db| {
            let mut levels = db.prepare(&format!(
                "SELECT level, sum(result = my_color), sum(result = 'draw'), count(*) FROM games
                 WHERE {} AND deleted_at IS NULL AND level NOTNULL AND result NOTNULL
                 GROUP BY level ORDER BY level",
                player.test_of_games()
            ))?;
            let scores = levels.query_map([player.0], |row| {
                let (level, wins, draws, games): (u8, u32, u32, u32) = row.try_into()?;
                Ok(LevelScore { level, wins, losses: games - wins - draws, draws })
            })?;
            Ok(scores.collect::<rusqlite::Result<_>>()?)
        })
        .await
    }

    pub async fn rename(&self, player: Player, id: GameId, title: String) -> Result<()> {
        let sql = format!("SELECT black, white, event, date FROM games WHERE {ONE_GAME}");
        self.write(move |db| {
            let (black, white, event, date): (String, String, String, String) =
                db.query_one(&sql, [id, player.0], |row| row.try_into())?;
            let search = search_text([&title, &black, &white, &event, &date]);
            db.execute(
                "UPDATE games SET title = ?, search = ? WHERE id = ?",
                params![title, search, id],
            )?;
            Ok(())
        })
        .await
    }

    /// Hides games until they are restored, or purged a month later.
    pub async fn delete(&self, player: Player, scope: Scope) -> Result<()> {
        let (column, id) = scope.column_and_id();
        let sql = format!(
            "UPDATE games SET deleted_at = ?3 WHERE {column} = ?1 AND player = ?2 AND deleted_at ISNULL"
        );
        self.write(move |db| some_changed(db.execute(&sql, [id, player.0, now_ms()])?)).await
    }

    /// Undoes the scope's latest deletion, so an import comes back without games deleted earlier.
    pub async fn restore(&self, player: Player, scope: Scope) -> Result<()> {
        let (column, id) = scope.column_and_id();
        let sql = format!(
            "UPDATE games SET deleted_at = NULL WHERE {column} = ?1 AND player = ?2
             AND deleted_at = (SELECT max(deleted_at) FROM games WHERE {column} = ?1)"
        );
        self.write(move |db| some_changed(db.execute(&sql, [id, player.0])?)).await
    }
}

pub(super) fn some_changed(rows: usize) -> Result<()> {
    if rows > 0 { Ok(()) } else { Err(StoreError::NotFound) }
}

/// Removes games deleted long ago, and those of imports that were interrupted.
pub(super) fn purge(db: &Connection) -> rusqlite::Result<()> {
    db.execute(
        "DELETE FROM games WHERE import IN (SELECT id FROM imports WHERE NOT complete)
         OR deleted_at < ? AND NOT EXISTS (SELECT 1 FROM players WHERE current_game = games.id)",
        [now_ms() - KEEP_DELETED.as_millis() as i64],
    )?;
    db.execute_batch(
        "DELETE FROM imports WHERE NOT EXISTS (SELECT 1 FROM games WHERE import = imports.id)",
    )
}

fn summary(row: &Row) -> Result<GameSummary> {
    let text = |column: &str| row.get::<_, String>(column);
    let name = |column: &str| row.get::<_, Option<String>>(column);
    let points = |list: String| list.split_whitespace().map(|point| Point(point.into())).collect();

    let rule: Rule = text("rule")?.parse().map_err(StoreError::unreadable)?;
    let my_color =
        name("my_color")?.map(|mine| if mine == "black" { Color::Black } else { Color::White });
    let color = if my_color == Some(Color::Black) { Color::White } else { Color::Black };
    let computer = row.get::<_, Option<u8>>("level")?.map(|level| ComputerSeat { level, color });
    let revision: Option<u32> = row.get("revision")?;
    let kind = match (row.get::<_, Option<i64>>("import")?, computer) {
        _ if revision.is_some() => GameKind::Study,
        _ if row.get("online")? => GameKind::Online,
        (Some(_), _) => GameKind::Imported,
        (None, Some(_)) => GameKind::Computer,
        (None, None) => GameKind::TwoPlayers,
    };
    let result = name("result")?.map(|result| match result.as_str() {
        "black" => GameResult::Black,
        "white" => GameResult::White,
        _ => GameResult::Draw,
    });
    Ok(GameSummary {
        id: row.get("id")?,
        kind,
        variant: Variant { rule: rule.into(), size: row.get("size")? },
        title: text("title")?,
        players: Sides { black: text("black")?, white: text("white")? },
        computer,
        my_color,
        event: text("event")?,
        date: text("date")?,
        created_at: row.get("created_at")?,
        result,
        move_count: row.get("move_count")?,
        stones: [text("black_stones")?, text("white_stones")?].map(points).into(),
        can_continue: kind.was_played_here() && result.is_none(),
        revision,
    })
}
