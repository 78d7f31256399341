//! Wuzi's server: the page, its WebSocket, storage and the pool of searches.
//!
//! **Internal to Wuzi:** anything here may change in any release.
//!
//! [`launch`] claims a data folder and a port, and [`Server::run`] serves until it is interrupted.
#![forbid(unsafe_code)]

mod analysis;
mod folder;
mod hosting;
mod http;
mod launch;
mod library;
mod limits;
mod pool;
mod puzzles;
mod reply;
mod rooms;
mod session;
mod store;
mod visitor;
pub mod wire;

pub use hosting::{BadPublicUrl, PublicUrl};
pub use launch::{
    Config, DEFAULT_GUEST_ADDRESS, DEFAULT_PORT, Launch, LaunchError, Server, launch,
};
pub use limits::{Limit, LimitChoice, Limits};
pub use rooms::Waits;
pub use store::OpenError;
