//! The rules of Gomoku, Renju, Caro, Connect6 and four in a row.
//!
//! This crate is the referee for the rest of Wuzi, so it prefers plain code to fast code.
//!
//! ```
//! use wuzi_rules::{Color, Game, Rule, Variant, parse_moves};
//!
//! let variant = Variant::new(Rule::Freestyle, 15)?;
//! let game = Game::replay(variant, &parse_moves("h8 a1 i8 a2 j8 a3 k8 a4 l8")?)?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod color;
mod game;
mod moves;
mod opening;
mod outcome;
mod point;
mod protocol;
mod renju;
mod setup;
mod symmetry;
mod variant;
mod win;

pub use board::Board;
pub use color::Color;
pub use game::{Game, MoveError, PlayedMove, ReplayError};
pub use moves::{Move, ParseMovesError, parse_moves};
pub use opening::Opening;
pub use outcome::{Outcome, Reason};
pub use point::{Direction, ParsePointError, Point};
pub use protocol::{
    Act, ActError, Branch, Negotiation, ParseActError, ParseProtocolError, Player, Protocol, Step,
    UnsuitedVariant, Zone, are_equivalent,
};
pub use renju::{Foul, FoulKind};
pub use setup::{Setup, SetupError};
pub use symmetry::Symmetry;
pub use variant::{ParseRuleError, Rule, SizeError, Variant};
