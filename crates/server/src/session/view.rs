//! From a table to what the page draws.

use std::time::Duration;

use wuzi_rules::Color;
use wuzi_table::Table;

use super::search::Purpose;
use crate::wire::{Allowed, Clocks, Foul, GameState, Outcome, Point, Score, Seat, Tag};

pub fn state(
    tag: Tag,
    table: &Table,
    searching: Option<Purpose>,
    hint: &[wuzi_rules::Point],
    now: Duration,
) -> GameState {
    let (game, settings, score) = (table.game(), table.settings(), table.score());
    let black_chooses = game.outcome().is_none() && game.to_move() == Color::Black;
    let forbidden = if black_chooses { game.forbidden_points() } else { Vec::new() };
    let last_turn = game.last_turn().iter().filter_map(|played| played.mv.point());
    let clocks = table.readings(now).map(|readings| Clocks {
        remaining_ms: readings.map(|left| left.as_millis() as u64).into(),
        running: table.running_clock().map(Into::into),
    });
    GameState {
        tag,
        variant: game.variant().into(),
        setup: game.setup().into(),
        moves: game.moves().iter().map(|&played| played.into()).collect(),
        to_move: game.to_move().into(),
        stones_left: game.stones_left(),
        last_turn: last_turn.map(Point::from).collect(),
        forbidden: forbidden.iter().map(|foul| Foul::in_game(foul, game)).collect(),
        outcome: game.outcome().map(Outcome::from),
        seats: settings.seats.map(Seat::from).into(),
        time_control: settings.time_control.into(),
        clocks,
        thinking: table.computer_to_move().is_some(),
        hinting: searching == Some(Purpose::Hint),
        hint: Point::list(hint),
        can: allowed(table),
        score: Score { wins: score.wins.into(), draws: score.draws },
    }
}

fn allowed(table: &Table) -> Allowed {
    let wuzi_table::Allowed { place, pass, undo, redo, resign, draw, restart, rematch } =
        table.allowed();
    Allowed { place, pass, undo, redo, restart, resign, draw, hint: place, rematch }
}
