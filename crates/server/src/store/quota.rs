//! How much is stored.

use super::{NewRecord, Player, Result, Store};

/// What a game counts for besides its text: its row, its last position and their indexes.
pub const GAME_BYTES: u64 = 512;
/// Games are removed this many at a time, so that a move never waits long for the database.
const BATCH: i64 = 200;

impl NewRecord {
    /// What it will add to [`Store::bytes_of`] its player.
    pub fn stored_bytes(&self) -> u64 {
        self.sgf.len() as u64 + GAME_BYTES
    }
}

impl Store {
    /// The size of a player's games, deleted ones too, with their reviews and earlier versions.
    pub async fn bytes_of(&self, player: Player) -> Result<u64> {
        let sql = "SELECT total(?1 + ifnull(octet_length(contents.play), 0)
                + ifnull(octet_length(contents.sgf), 0) + ifnull(octet_length(turns), 0)
                + ifnull(octet_length(earlier_studies.sgf), 0))
            FROM games JOIN contents ON contents.game = id LEFT JOIN reviews ON reviews.game = id
            LEFT JOIN earlier_studies ON earlier_studies.game = id WHERE player = ?2";
        self.read(move |db| {
            let values = [GAME_BYTES as i64, player.0];
            Ok(db.prepare_cached(sql)?.query_one(values, |row| row.get::<_, f64>(0))? as u64)
        })
        .await
    }

    /// The size of the database, less the space in it that is free.
    pub async fn bytes_in_all(&self) -> Result<u64> {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.read(move |db| Ok(db.query_one(sql, [], |row| row.get::<_, i64>(0))? as u64)).await
    }

    /// Removes a player's deleted games for good.
    pub async fn empty_bin(&self, player: Player) -> Result<()> {
        let games = "DELETE FROM games WHERE id IN (SELECT id FROM games
            WHERE player = ?1 AND deleted_at NOTNULL
            AND id IS NOT (SELECT current_game FROM players WHERE id = ?1) LIMIT ?2)";
        while self.write(move |db| Ok(db.execute(games, [player.0, BATCH])?)).await? > 0 {}
        let imports = "DELETE FROM imports WHERE player = ? AND complete
            AND NOT EXISTS (SELECT 1 FROM games WHERE import = imports.id)";
        self.write(move |db| Ok(db.execute(imports, [player.0]).map(drop)?)).await
    }
}
