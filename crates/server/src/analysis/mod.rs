//! The engine's answers for the analysis board. Its searches take only the pool's spare time.

mod estimates;
mod facts;
mod proofs;

use std::time::Duration;

pub use estimates::estimates;
pub use facts::facts;
pub use proofs::{defences, proof};
use wuzi_rules::{Color, Game, Point};

use crate::{
    pool::Topic,
    wire::{Position, Problem, Stone},
};

const TOPIC: Topic = Topic("analysis", 0);
const MAX_MILLIS: u32 = 10 * 60 * 1000;

/// A position that has a move to look for, and how long to look.
fn check(position: &Position, millis: u32) -> Result<(Game, Duration), Problem> {
    let game = Game::try_from(position)?;
    if game.outcome().is_some() {
        return Err(Problem::GameOver);
    }
    if !(1..=MAX_MILLIS).contains(&millis) {
        return Err(Problem::bad_request(format!("millis must be from 1 to {MAX_MILLIS}")));
    }
    Ok((game, Duration::from_millis(millis.into())))
}

/// Gives a line its colours. It begins with `first`'s turn, or with what is left of it in `game`.
fn colored(game: &Game, first: Color, line: &[Point]) -> Vec<Stone> {
    let turn = game.variant().rule().stones_per_turn();
    let placed = if first == game.to_move() { turn - game.stones_left() } else { 0 };
    let stones = (usize::from(placed)..).zip(line).map(|(index, &point)| {
        let is_first = (index / usize::from(turn)).is_multiple_of(2);
        (point, if is_first { first } else { first.opponent() }).into()
    });
    stones.collect()
}
