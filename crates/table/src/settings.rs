use wuzi_rules::{Setup, Variant};

use crate::TimeControl;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at the screen.
    Person {
        /// Tells two people apart when they swap colours.
        number: u8,
    },
    /// The engine.
    Computer {
        /// How well it plays.
        level: u8,
    },
}

impl Seat {
    /// The level, if this is the computer's seat.
    pub fn level(self) -> Option<u8> {
        match self {
            Seat::Person { .. } => None,
            Seat::Computer { level } => Some(level),
        }
    }
}

/// What stays the same throughout a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The rule and the board size.
    pub variant: Variant,
    /// The position before the first move.
    pub setup: Setup,
    /// Black's seat and White's.
    pub seats: [Seat; 2],
    /// `None` for an untimed game.
    pub time_control: Option<TimeControl>,
}

impl Settings {
    /// A game from the empty board with no clock.
    pub fn untimed(variant: Variant, seats: [Seat; 2]) -> Settings {
        Settings { variant, setup: Setup::default(), seats, time_control: None }
    }
}
