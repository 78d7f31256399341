//! From a tab's choices to a table.

use fastrand::Rng;
use wuzi_engine::Level;
use wuzi_rules::{Setup, Variant};
use wuzi_table::{Seat, Settings, Table};

use crate::wire::{ColorChoice, NewGame, Opponent, Point, Problem, TimeControl};

const FIRST_LEVEL: u8 = 3;

/// The board that a new player sees.
pub fn first() -> NewGame {
    NewGame {
        variant: Variant::default().into(),
        opponent: Opponent::Computer { level: FIRST_LEVEL, my_color: ColorChoice::Black },
        time_control: TimeControl::None,
        setup: None,
        moves: None,
    }
}

pub fn table(choices: &NewGame, rng: &mut Rng) -> Result<Table, Problem> {
    let settings = Settings {
        variant: choices.variant.try_into()?,
        setup: choices.setup.as_ref().map(Setup::try_from).transpose()?.unwrap_or_default(),
        seats: seats(choices.opponent, rng)?,
        time_control: choices.time_control.try_into()?,
    };
    Ok(Table::new(settings, &Point::parse_moves(choices.moves.as_deref().unwrap_or_default())?)?)
}

fn seats(opponent: Opponent, rng: &mut Rng) -> Result<[Seat; 2], Problem> {
    let me = Seat::Person { number: 1 };
    let Opponent::Computer { level, my_color } = opponent else {
        return Ok([me, Seat::Person { number: 2 }]);
    };
    let computer = Seat::Computer { level: Level::new(level)?.number() };
    let i_am_black = match my_color {
        ColorChoice::Black => true,
        ColorChoice::White => false,
        ColorChoice::Random => rng.bool(),
    };
    Ok(if i_am_black { [me, computer] } else { [computer, me] })
}
