//! Wuzi's server: the page, its WebSocket, storage and the pool of searches.
//!
//! [`launch`] claims a data folder and a port, and [`Server::run`] serves until it is interrupted.
#![forbid(unsafe_code)]

mod analysis;
mod folder;
mod http;
mod launch;
mod library;
mod pool;
mod puzzles;
mod session;
mod store;
pub mod wire;

pub use launch::{Config, DEFAULT_PORT, Launch, LaunchError, Server, launch};
pub use store::OpenError;
