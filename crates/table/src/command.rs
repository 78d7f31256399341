use wuzi_rules::{Color, Move, MoveError, Outcome, PlayedMove};

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// The screen, which acts for every [`Seat::Person`](crate::Seat::Person).
    Screen,
    /// The holder of one colour, away from the screen. It may only move and resign.
    Seat(Color),
}

/// What an [`Actor`] asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// One or more moves of a single turn. Either all are made or none.
    Play(Vec<Move>),
    /// Withdraws a resignation, an agreed draw or a loss on time, or else takes back a move.
    /// Against the computer it goes on back to the person's last turn.
    Undo,
    /// Makes again what one [`Command::Undo`] took back.
    Redo,
    /// Gives up. With two people at the screen, it is the side to move that does.
    Resign,
    /// Two people at the screen agree to a draw.
    Draw,
}

/// What happened at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made, or made again.
    Moved(PlayedMove),
    /// A move was taken back, and with it any result.
    TakenBack(PlayedMove),
    /// The game ended.
    Ended(Outcome),
    /// A resignation, an agreed draw or a loss on time was withdrawn.
    Reopened,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The command answers a position that has passed.
    #[error("the position has changed")]
    Stale,
    /// The rules do not allow it.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The actor has made no move.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// This actor cannot do that at this table, or not now.
    #[error("that is not possible now")]
    NotAvailable,
}

/// What the screen may do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    /// Place a stone, or ask where to.
    pub place: bool,
    /// Pass.
    pub pass: bool,
    /// [`Command::Undo`].
    pub undo: bool,
    /// [`Command::Redo`].
    pub redo: bool,
    /// [`Command::Resign`].
    pub resign: bool,
    /// [`Command::Draw`].
    pub draw: bool,
    /// [`Table::restart`](crate::Table::restart).
    pub restart: bool,
    /// [`Table::rematch`](crate::Table::rematch).
    pub rematch: bool,
}
