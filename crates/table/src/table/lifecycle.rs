//! Where tables come from: new games, further games of a run, and storage.

use std::time::Duration;

use wuzi_rules::{Game, Move, MoveError, Outcome, Reason, SetupError};

use super::Table;
use crate::{Refusal, SavedClock, Score, Settings, clock::Clock};

/// All that must be stored to bring a table back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// What stays the same throughout the game.
    pub settings: Settings,
    /// The moves on the board.
    pub moves: Vec<Move>,
    /// The moves that redo would make, in order.
    pub undone: Vec<Move>,
    /// A result that does not follow from the moves.
    pub declared: Option<Outcome>,
    /// The clock of a timed game.
    pub clock: Option<SavedClock>,
    /// The running score before this game.
    pub earlier_games: Score,
    /// See [`Table::revision`].
    pub revision: u32,
}

/// A position that a table cannot start from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// The arranged stones are impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// One of the moves after them is.
    #[error(transparent)]
    Move(#[from] MoveError),
}

impl Table {
    /// A table at the position that `moves` lead to from the set-up.
    pub fn new(settings: Settings, moves: &[Move]) -> Result<Table, StartError> {
        let mut game = Game::from_setup(settings.variant, settings.setup.clone())?;
        for &mv in moves {
            game.play_as(game.to_move(), mv)?;
        }
        Ok(Table::around(settings, game, Score::default()))
    }

    fn around(settings: Settings, game: Game, earlier_games: Score) -> Table {
        let line: Vec<Move> = game.moves().iter().map(|played| played.mv).collect();
        let clock = settings.time_control.map(|control| Clock::new(control, line.len()));
        let (revision, screen_revision, attended) = (0, 0, true);
        Table { settings, game, line, clock, earlier_games, revision, screen_revision, attended }
    }

    /// The next game with the same colours. An unfinished game does not count in the score.
    pub fn restart(&self) -> Result<Table, Refusal> {
        if !self.allowed().restart {
            return Err(Refusal::NotAvailable);
        }
        let game = Game::from_setup(self.settings.variant, self.settings.setup.clone())
            .map_err(|_| Refusal::NotAvailable)?;
        Ok(Table::around(self.settings.clone(), game, self.score()))
    }

    /// The next game with colours swapped, once this one has ended.
    pub fn rematch(&self) -> Result<Table, Refusal> {
        if !self.allowed().rematch {
            return Err(Refusal::NotAvailable);
        }
        let mut next = self.restart()?;
        next.settings.seats.reverse();
        next.earlier_games.wins.reverse();
        Ok(next)
    }

    /// The table as it stands at `now`, with its clock stopped.
    pub fn save(&self, now: Duration) -> Saved {
        let (moves, undone) = self.line.split_at(self.game.moves().len());
        Saved {
            settings: self.settings.clone(),
            moves: moves.to_vec(),
            undone: undone.to_vec(),
            declared: self.game.outcome().filter(|end| !end.reason.follows_from_moves()).cloned(),
            clock: self.clock.as_ref().map(|clock| clock.save(now)),
            earlier_games: self.earlier_games,
            revision: self.revision,
        }
    }

    /// Brings a table back. Its clock runs on from `now`, so nobody pays for the time between.
    pub fn restore(saved: Saved, now: Duration) -> Result<Table, StartError> {
        let mut table = Table::new(saved.settings, &saved.moves)?;
        match saved.declared {
            Some(Outcome { winner: Some(winner), reason: Reason::Time }) => {
                table.game.lose_on_time(winner.opponent())?;
            }
            Some(Outcome { winner: Some(winner), .. }) => table.game.resign(winner.opponent())?,
            Some(Outcome { winner: None, .. }) => table.game.agree_draw()?,
            None => {}
        }
        table.line.extend(saved.undone);
        if let Some((control, clock)) = table.settings.time_control.zip(saved.clock) {
            table.clock = Some(Clock::restore(control, clock));
        }
        table.earlier_games = saved.earlier_games;
        table.revision = saved.revision;
        table.screen_revision = saved.revision;
        table.run_clock(now);
        Ok(table)
    }
}
