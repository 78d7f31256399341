//! Wuzi's engine. It does no I/O, is handed its clock, and knows no protocol.
#![warn(missing_docs)]

#[doc(hidden)]
pub mod bench;
mod board;
mod control;
mod dispatch;
mod engine;
mod eval;
mod handicap;
mod level;
mod pattern;
mod request;
mod search;
mod thought;
#[doc(hidden)]
pub mod training;
mod turn;
mod weight_method;

pub use control::{Clock, Control, Stop};
pub use engine::{Engine, Options, ThinkError};
pub use level::{Level, LevelError};
pub use request::{GameClock, Limits, Request};
pub use thought::{Line, Score, Thought};
