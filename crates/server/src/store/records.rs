//! Games as records: imported ones going in, and any coming out.

use std::{collections::BTreeMap, time::Duration};

use rusqlite::{Row, params_from_iter};
use wuzi_records::{Info, Record};
use wuzi_table::Seat;

use super::{
    GameId, Play, Player, Result, Selection, Store, StoreError,
    entry::{Entry, listed_part},
    listing::ONE_GAME,
};

const RECORDS: &str =
    "SELECT id, title, date, black, white, play, sgf FROM games JOIN contents ON game = id";

/// A record made ready for the database. That takes time, so it is done before any lock is taken.
pub struct NewRecord {
    pub(super) entry: Entry,
    pub(super) info: Info,
    pub(super) sgf: String,
}

impl From<Record> for NewRecord {
    fn from(record: Record) -> NewRecord {
        let mut board = BTreeMap::new();
        for node in record.tree.main_line().map(|id| &record.tree[id]) {
            board.extend(node.notes().setup.iter().copied());
            board.extend(node.mv.and_then(|played| Some((played.mv.point()?, Some(played.color)))));
        }
        let shown = || record.replay().game.outcome().map(|outcome| outcome.winner);
        let entry = Entry {
            variant: record.variant,
            move_count: record.tree.main_moves().count(),
            result: record.info.result.map(|stated| stated.winner).or_else(shown),
            stones: board.into_iter().filter_map(|(point, stone)| Some((point, stone?))).collect(),
        };
        NewRecord { entry, sgf: record.to_sgf(), info: record.info }
    }
}

/// A game as it lies in the database, not yet parsed.
pub struct StoredRecord {
    pub id: GameId,
    title: String,
    date: String,
    /// Black's and White's; empty unless known.
    names: [String; 2],
    play: Option<String>,
    sgf: Option<String>,
}

impl StoredRecord {
    fn from_row(row: &Row) -> rusqlite::Result<StoredRecord> {
        let (id, title, date, black, white, play, sgf) = row.try_into()?;
        Ok(StoredRecord { id, title, date, names: [black, white], play, sgf })
    }

    pub fn parse(self) -> Result<Record> {
        let mut record = match self.play {
            Some(json) => played_record(&Play::decode(&json, Duration::ZERO)?, self.date),
            None => {
                Record::from_sgf(&self.sgf.unwrap_or_default()).map_err(StoreError::unreadable)?
            }
        };
        for (name, listed) in
            [&mut record.info.black, &mut record.info.white].into_iter().zip(self.names)
        {
            if !listed.is_empty() && listed != listed_part(name) {
                *name = listed;
            }
        }
        let was_renamed = self.title != listed_part(&record.info.title);
        if was_renamed {
            record.info.title = self.title;
        }
        Ok(record)
    }
}

fn played_record(play: &Play, date: String) -> Record {
    let mut record = Record::from(play.table.game());
    [record.info.black, record.info.white] = play.table.seats_by_color().map(|seat| match seat {
        Seat::Person { number } | Seat::Remote { number } => format!("Player {number}"),
        Seat::Computer { level } => format!("Wuzi level {level}"),
    });
    record.info.date = date;
    if let Some(opening) = play.table.negotiation() {
        record.set_opening(opening);
    }
    record
}

impl Store {
    pub async fn record(&self, player: Player, id: GameId) -> Result<StoredRecord> {
        let sql = format!("{RECORDS} WHERE {ONE_GAME}");
        self.read(move |db| Ok(db.query_one(&sql, [id, player.0], StoredRecord::from_row)?)).await
    }

    /// The next `count` games after the one with the id `after`, oldest first.
    pub async fn records(
        &self,
        selection: &Selection,
        after: GameId,
        count: u32,
    ) -> Result<Vec<StoredRecord>> {
        let Selection { condition, mut values } = selection.clone();
        let sql = format!("{RECORDS} WHERE {condition} AND id > ? ORDER BY id LIMIT ?");
        values.extend([after.into(), count.into()]);
        self.read(move |db| {
            let mut select = db.prepare(&sql)?;
            let records = select.query_map(params_from_iter(values), StoredRecord::from_row)?;
            Ok(records.collect::<rusqlite::Result<_>>()?)
        })
        .await
    }

    /// Unless [`Store::finish_import`] follows, the import's games are gone after the next start.
    pub async fn begin_import(&self, player: Player) -> Result<i64> {
        let sql = "INSERT INTO imports (player) VALUES (?)";
        self.write(move |db| Ok(db.prepare(sql)?.insert([player.0])?)).await
    }

    pub async fn add_records(
        &self,
        player: Player,
        import: i64,
        records: Vec<NewRecord>,
    ) -> Result<Vec<GameId>> {
        self.write(move |db| {
            let add = |NewRecord { entry, info, sgf }| {
                let id = entry.insert(db, player, Some(import), &info)?;
                entry.write_contents(db, id, None, Some(&sgf))?;
                Ok(id)
            };
            records.into_iter().map(add).collect()
        })
        .await
    }

    pub async fn finish_import(&self, player: Player, import: i64) -> Result<()> {
        let sql = "UPDATE imports SET complete = 1 WHERE id = ? AND player = ?";
        self.write(move |db| Ok(db.execute(sql, [import, player.0]).map(drop)?)).await
    }
}
