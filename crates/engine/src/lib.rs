//! Wuzi's engine. It does no I/O, is handed its clock, and knows no protocol.
#![warn(missing_docs)]

#[doc(hidden)]
pub mod bench;
mod board;
mod control;
mod dispatch;
mod engine;
mod eval;
mod evaluator;
mod handicap;
mod insight;
mod level;
mod negotiator;
mod network;
mod pattern;
pub mod puzzles;
mod request;
pub mod review;
mod search;
mod solver;
mod thought;
#[doc(hidden)]
pub mod training;
mod turn;
mod weight_method;

pub use control::{Clock, Control, Stop};
#[doc(hidden)]
pub use dispatch::with_best_instructions;
pub use engine::{Engine, Options, ThinkError};
pub use evaluator::Evaluator;
pub use insight::{Threat, ThreatKind, heat_map, threats};
pub use level::{Level, LevelError};
pub use network::{Network, NetworkError};
pub use request::{GameClock, Limits, Request};
pub use solver::{Defences, Solution, Verdict};
pub use thought::{Line, Score, Thought};
