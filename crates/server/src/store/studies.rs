//! Studies: the games of the library that are changed in place.

use rusqlite::{OptionalExtension, params};

use super::{GameId, NewRecord, Player, Result, Store};

impl Store {
    /// Its revision is 0.
    pub async fn add_study(&self, player: Player, record: NewRecord) -> Result<GameId> {
        self.write(move |db| {
            let id = record.entry.insert(db, player, None, &record.info)?;
            db.execute("UPDATE games SET revision = 0 WHERE id = ?", [id])?;
            record.entry.write_contents(db, id, None, Some(&record.sgf))?;
            Ok(id)
        })
        .await
    }

    /// Returns false, having changed nothing, if the study is no longer at `revision`.
    pub async fn revise_study(
        &self,
        player: Player,
        id: GameId,
        revision: u32,
        NewRecord { entry, sgf, .. }: NewRecord,
    ) -> Result<bool> {
        self.write(move |db| {
            let changed = db.execute(
                "UPDATE games SET revision = revision + 1, move_count = ?, result = ?
                 WHERE id = ? AND player = ? AND revision = ?",
                params![entry.move_count as i64, entry.result_name(), id, player.0, revision],
            )?;
            if changed > 0 {
                let keep =
                    "REPLACE INTO earlier_studies SELECT game, sgf FROM contents WHERE game = ?";
                db.execute(keep, [id])?;
                entry.write_contents(db, id, None, Some(&sgf))?;
            }
            Ok(changed > 0)
        })
        .await
    }

    /// The study's SGF before its latest change, if it has had one.
    pub async fn earlier_study(&self, player: Player, id: GameId) -> Result<Option<String>> {
        let sql =
            "SELECT sgf FROM earlier_studies JOIN games ON game = id WHERE id = ? AND player = ?";
        self.read(move |db| Ok(db.query_one(sql, [id, player.0], |row| row.get(0)).optional()?))
            .await
    }
}
