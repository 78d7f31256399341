//! Which puzzles a player has solved or failed.

use std::collections::HashMap;

use super::{Player, Result, Store, now_ms};
use crate::wire::PuzzleStatus;

/// The latest attempt at each puzzle that has had one, by the puzzle's id.
pub type Progress = HashMap<String, Attempt>;

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub status: PuzzleStatus,
    pub tried_at: i64,
}

impl Store {
    pub async fn progress(&self, player: Player) -> Result<Progress> {
        self.read(move |db| {
            let mut query = db
                .prepare("SELECT puzzle, solved, tried_at FROM puzzle_progress WHERE player = ?")?;
            let rows = query.query_map([player.0], |row| {
                let (puzzle, solved, tried_at) = row.try_into()?;
                let status = if solved { PuzzleStatus::Solved } else { PuzzleStatus::Failed };
                Ok((puzzle, Attempt { status, tried_at }))
            })?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
        .await
    }

    pub async fn note_attempt(
        &self,
        player: Player,
        puzzle: String,
        status: PuzzleStatus,
    ) -> Result<()> {
        self.write(move |db| {
            db.execute(
                "INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?)",
                (player.0, puzzle, status == PuzzleStatus::Solved, now_ms()),
            )?;
            Ok(())
        })
        .await
    }
}
