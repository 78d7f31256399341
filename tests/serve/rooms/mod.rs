//! Online play.

mod absence;
mod games;
mod limits;
mod restarts;
mod seats;
pub mod support;
