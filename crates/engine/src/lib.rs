//! Wuzi's engine. It does no I/O, is handed its clock, and knows no protocol.
#![warn(missing_docs)]

mod control;
mod engine;
mod level;
mod request;
mod thought;
mod weight_method;

pub use control::{Clock, Control, Stop};
pub use engine::{Engine, Options, ThinkError};
pub use level::{Level, LevelError};
pub use request::{GameClock, Limits, Request};
pub use thought::{Line, Score, Thought};
